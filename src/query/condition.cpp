#include "query/condition.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "base/text.h"

namespace yendor::query {
namespace {

// In the order of Relation.
constexpr std::array<std::string_view, 6> kSigns{"==", "!=", "<=", ">=", "<", ">"};
constexpr std::string_view kSignLetters = "=!<>";

// The same length as the text, in lower case, with plain spaces, and with quoted parts blanked out,
// so that a search finds only the condition's own keywords and signs.
std::string Skeleton(std::string_view text) {
  std::string skeleton;
  bool quoted = false;
  for (const char letter : text) {
    if (letter == '"') quoted = !quoted;
    const char plain = absl::ascii_isspace(letter) ? ' ' : absl::ascii_tolower(letter);
    skeleton += quoted ? '_' : plain;
  }
  return skeleton;
}

std::vector<std::string_view> SplitAt(std::string_view text, std::string_view keyword) {
  const std::string skeleton = Skeleton(text);
  std::vector<std::string_view> parts;
  size_t start = 0;
  for (size_t end = 0; (end = skeleton.find(keyword, start)) != std::string::npos;) {
    parts.push_back(text.substr(start, end - start));
    start = end + keyword.size();
  }
  parts.push_back(text.substr(start));
  return parts;
}

absl::Status MatchTypes(const Vocabulary& known, Comparison& comparison) {
  auto& [left, relation, right] = comparison;
  if (absl::Status status = left.ReadAs(known, right); !status.ok()) return status;
  if (absl::Status status = right.ReadAs(known, left); !status.ok()) return status;
  if (left.words() != right.words()) {
    return absl::InvalidArgumentError(Quoted(left.name()) + " and " + Quoted(right.name()) +
                                      " are different sorts of value");
  }
  if (left.words() != nullptr && relation != Relation::kEqual && relation != Relation::kUnequal) {
    return absl::InvalidArgumentError("words can only be compared with == or !=");
  }
  return absl::OkStatus();
}

absl::StatusOr<Comparison> ParseComparison(const Vocabulary& known, std::string_view typed) {
  const std::string skeleton = Skeleton(typed);
  const size_t first = std::min(skeleton.find_first_of(kSignLetters), typed.size());
  const size_t end = first == typed.size() ? first : skeleton.find_last_of(kSignLetters) + 1;
  const auto* const sign = std::ranges::find(kSigns, typed.substr(first, end - first));
  if (sign == kSigns.end()) {
    return absl::InvalidArgumentError(
        Quoted(Trimmed(typed)) + " should be two values with ==, !=, <, <=, > or >= between them");
  }
  absl::StatusOr<Value> left = Value::Parse(known, typed.substr(0, first));
  if (!left.ok()) return left.status();
  absl::StatusOr<Value> right = Value::Parse(known, typed.substr(end));
  if (!right.ok()) return right.status();

  Comparison comparison{.left = *std::move(left),
                        .relation = static_cast<Relation>(sign - kSigns.begin()),
                        .right = *std::move(right)};
  if (absl::Status status = MatchTypes(known, comparison); !status.ok()) return status;
  return comparison;
}

absl::Status ParseConjunction(const Vocabulary& known, std::string_view typed,
                              std::vector<Comparison>& comparisons) {
  for (const std::string_view part : SplitAt(typed, " and ")) {
    absl::StatusOr<Comparison> comparison = ParseComparison(known, part);
    if (!comparison.ok()) return comparison.status();
    comparisons.push_back(*std::move(comparison));
  }
  return absl::OkStatus();
}

bool AllHold(const std::vector<Comparison>& comparisons, const Context& context) {
  return std::ranges::all_of(comparisons,
                             [&](const Comparison& each) { return each.Holds(context); });
}

void NoteFinding(const Value& value, const Context& context, std::vector<std::string>& findings) {
  if (value.is_literal()) return;
  const std::optional<std::string> found = value.Spell(context);
  std::string finding = "no " + value.owner() + " here";
  if (found)
    finding = value.name() + " = " + (value.words() == &kFreeText ? Quoted(*found) : *found);
  if (std::ranges::count(findings, finding) == 0) findings.push_back(finding);
}

}  // namespace

bool Comparison::Holds(const Context& context) const {
  const std::optional<int64_t> first = left.Read(context);
  const std::optional<int64_t> second = right.Read(context);
  if (!first || !second) return false;
  if (left.words() == &kFreeText) {
    return SameWord(left.TextOf(context.game, *first), right.TextOf(context.game, *second)) ==
           (relation == Relation::kEqual);
  }
  switch (relation) {
    case Relation::kEqual:
      return *first == *second;
    case Relation::kUnequal:
      return *first != *second;
    case Relation::kAtMost:
      return *first <= *second;
    case Relation::kAtLeast:
      return *first >= *second;
    case Relation::kLess:
      return *first < *second;
    case Relation::kGreater:
      return *first > *second;
  }
  return false;
}

absl::StatusOr<Condition> Condition::Parse(const Vocabulary& known, std::string_view typed) {
  const std::vector<std::string_view> sides = SplitAt(typed, " implies ");
  if (sides.size() > 2) return absl::InvalidArgumentError("there can be only one \"implies\"");
  Condition condition;
  condition.text_ = Trimmed(typed);
  absl::Status status;
  if (sides.size() == 2) status = ParseConjunction(known, sides.front(), condition.premises_);
  status.Update(ParseConjunction(known, sides.back(), condition.claims_));
  if (!status.ok()) return status;
  return condition;
}

bool Condition::Holds(const Context& context) const {
  return !AllHold(premises_, context) || AllHold(claims_, context);
}

std::vector<Comparison> Condition::comparisons() const {
  std::vector<Comparison> all = premises_;
  all.insert(all.end(), claims_.begin(), claims_.end());
  return all;
}

std::string Condition::Findings(const Context& context) const {
  std::vector<std::string> findings;
  for (const Comparison& claim : claims_) {
    if (claim.Holds(context)) continue;
    NoteFinding(claim.left, context, findings);
    NoteFinding(claim.right, context, findings);
  }
  return findings.empty() ? "it false" : Printable(absl::StrJoin(findings, ", "));
}

}  // namespace yendor::query
