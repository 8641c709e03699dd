#include "content/terms.h"

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "base/catalog.h"
#include "base/declarations.h"
#include "content/kind_reader.h"

namespace yendor {
namespace {

constexpr int kMostRepeats = 1000;
constexpr int kHeaviestWeight = 10'000;
constexpr int kLongestOdds = 1'000'000;

// Those of the tables, and those that the file of `outer` declares.
template <class Entry>
const Entry& ReadDeclared(const Node& node, const char* what, std::span<const Entry* const> tabled,
                          const std::deque<Entry>* own, const char* Entry::* name) {
  std::vector<const Entry*> entries(tabled.begin(), tabled.end());
  for (size_t index = 0; own != nullptr && index < own->size(); ++index) {
    entries.push_back(&(*own)[index]);
  }
  for (const Entry* entry : entries) {
    if (node.Text() == entry->*name) return *entry;
  }
  std::vector<std::string> names;
  for (const Entry* entry : entries) {
    if (NormalizeName(node.text) == NormalizeName(entry->*name)) return *entry;
    names.emplace_back(entry->*name);
  }
  node.RefuseUnknown(what, node.text, names);
}

Proviso ReadProviso(const Content& content, const Node& node) {
  TableReader table(node);
  Proviso proviso;
  for (const Node& role : table.List("role")) proviso.roles.push_back(ReadRole(content, role));
  table.Set("level", "level", proviso.levels);
  if (const Node* depths = table.Find("depth")) proviso.depths = ReadSpan(*depths);
  for (const Option option : AllOf<Option>()) {
    if (const Node* setting = table.Find(NameOf(option))) {
      proviso.options.emplace_back(option, ReadSetting(option, *setting));
    }
  }
  table.Finish();
  return proviso;
}

Amount ReadDiceAmount(const Node& node, int least, int most) {
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(node.text, absl::MaxSplits('+', 1));
  const std::optional<Dice> dice = ParseDice(parts.first);
  int bonus = 0;
  const bool has_bonus = node.text.find('+') != std::string::npos;
  if (!dice || (has_bonus && !absl::SimpleAtoi(parts.second, &bonus)) || bonus < 0 ||
      bonus > most - dice->count * dice->sides || dice->count + bonus < least) {
    node.Refuse(absl::StrCat(Quoted(node.key), " must be a whole number from ", least, " to ", most,
                             R"(, a range such as [2, 4], or dice such as "2d4")"));
  }
  Amount amount(dice->count + bonus, dice->count * dice->sides + bonus);
  amount.dice = *dice;
  return amount;
}

}  // namespace

std::optional<Dice> ParseDice(std::string_view text) {
  const std::vector<std::string> parts = absl::StrSplit(std::string(text), absl::ByAnyChar("dD"));
  Dice dice{.count = 1};
  const bool parsed = parts.size() == 2 && absl::SimpleAtoi(parts[1], &dice.sides) &&
                      (NormalizeName(parts[0]).empty() || absl::SimpleAtoi(parts[0], &dice.count));
  const bool in_range =
      dice.count >= 1 && dice.count <= kMostDice && dice.sides >= 1 && dice.sides <= kMostSides;
  return parsed && in_range ? std::optional(dice) : std::nullopt;
}

Terms ReadTerms(const Content& content, TableReader& table, const Rule* outer) {
  Terms terms{.cites = ReadCitation(table, outer)};
  if (const Node* when = table.Find("when")) terms.when = ReadProviso(content, *when);
  if (const Node* number = table.Find("number"))
    terms.number = ReadAmount(*number, 0, kMostRepeats);
  if (const Node* chance = table.Find("chance")) terms.odds = ReadOdds(*chance);
  return terms;
}

Citation ReadCitation(TableReader& table, const Rule* outer) {
  Citation cites{.rule = outer};
  if (const Node* rule = table.Find("rule")) cites.rule = &ReadRule(*rule, outer);
  if (const Node* rolls = table.Find("roll")) {
    for (const Node& entry : rolls->Entries()) {
      cites.rolls[entry.Choose<Decision>("key", entry.key)] = &ReadRoll(entry, outer);
    }
  }
  return cites;
}

Amount ReadAmount(const Node& node, int least, int most) {
  if (node.Is(Node::Type::kText)) return ReadDiceAmount(node, least, most);
  if (!node.Is(Node::Type::kList)) return node.Integer(least, most);
  if (node.children.size() != 2) node.Refuse("a range is written as [least, most]");
  const int low = node.children[0].Integer(least, most);
  return {low, node.children[1].Integer(low, most)};
}

Odds ReadOdds(const Node& node) {
  std::string fraction(absl::StripAsciiWhitespace(node.text));
  if (fraction.ends_with('%')) fraction.replace(fraction.size() - 1, 1, "/100");
  const std::vector<std::string> parts = absl::StrSplit(fraction, '/');
  Odds odds;
  if (parts.size() != 2 || !absl::SimpleAtoi(parts[0], &odds.chances) ||
      !absl::SimpleAtoi(parts[1], &odds.out_of) || odds.chances < 1 || odds.chances > odds.out_of ||
      odds.out_of > kLongestOdds) {
    node.Refuse(R"(a chance is written as "75%" or "1/3", above none and at most certain)");
  }
  return odds;
}

Span ReadSpan(const Node& node) {
  constexpr int kDeepest = 255;
  if (!node.Is(Node::Type::kText)) {
    const Amount range = ReadAmount(node, 1, kDeepest);
    return {range.least, range.most};
  }
  Span span;
  if (NormalizeName(node.text) == "any") return span;
  const std::vector<std::string> ends = absl::StrSplit(node.text, absl::ByAnyChar("-+"));
  const bool is_open = node.text.find('+') != std::string::npos;
  if (ends.size() > 2 || !absl::SimpleAtoi(ends.front(), &span.least) ||
      (is_open ? !NormalizeName(ends.back()).empty()
               : !absl::SimpleAtoi(ends.back(), &span.most)) ||
      span.least < 1 || span.least > span.most) {
    node.Refuse(R"(depths are written as 5, "2-5", "9+" or "any")");
  }
  return span;
}

bool ReadSetting(Option option, const Node& node) {
  if (kSwitches.Has(option) && node.Is(Node::Type::kFlag)) return node.Flag();
  return node.Choose("setting", node.Text(),
                     {NameOfSetting(option, false), NameOfSetting(option, true)}) == 1;
}

const Rule& ReadRule(const Node& node, const Rule* outer) {
  const Declarations* file = outer != nullptr ? outer->file : nullptr;
  return ReadDeclared(node, "rule", AllRules(), file != nullptr ? &file->rules() : nullptr,
                      &Rule::id);
}

const Roll& ReadRoll(const Node& node, const Rule* outer) {
  const Declarations* file = outer != nullptr ? outer->file : nullptr;
  if (file == nullptr) return ReadDeclared<Roll>(node, "roll", AllRolls(), nullptr, &Roll::name);
  // A file's own rolls go by the part after the colon.
  Node whole = node;
  if (node.Text().find_first_of(".:") == std::string::npos) {
    whole.text = file->rule().id + (":" + NormalizeName(node.text));
  }
  return ReadDeclared(whole, "roll", AllRolls(), &file->rolls(), &Roll::name);
}

void ReadWeight(TableReader& table, int& weight) {
  table.Integer("weight", weight, 1, kHeaviestWeight);
}

}  // namespace yendor
