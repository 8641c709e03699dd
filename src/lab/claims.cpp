#include "lab/claims.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <limits>

#include "absl/strings/str_cat.h"
#include "lab/script_command.h"
#include "state/hash.h"

namespace yendor::lab {
namespace {

uint64_t Chain(uint64_t key, uint64_t value) { return Stream{Stream{key}.Next() ^ value}.Next(); }

bool IsOutsideSituation(const query::Value& value) {
  const std::string name = NormalizeName(value.name());
  return value.counts_events() || name.ends_with("game.steps") ||
         name.ends_with("game.dice.position");
}

}  // namespace

Claims::Claims(const Scenario& scenario, const query::Vocabulary& known)
    : origin_(scenario.origin),
      invariants_(Read(scenario.invariants, scenario.file_name, known)),
      goal_(Read(scenario.goal, scenario.file_name, known)) {
  for (const ScriptLine& line : scenario.proof_state) {
    const absl::StatusOr<query::Value> value = query::Value::Parse(known, line.text);
    const Location where{scenario.file_name, line.line};
    if (!value.ok()) where.Refuse(std::string(value.status().message()));
    if (value->is_literal())
      where.Refuse(Quoted(line.text) + " is no variable or value" +
                   SuggestionFor(line.text, known.tags.variables));
    essentials_.push_back(*value);
  }
  for (const Claim& claim : invariants_) {
    std::ranges::copy(claim.condition.comparisons(), std::back_inserter(comparisons_));
  }
}

std::vector<Claims::Claim> Claims::Read(const std::vector<ScriptLine>& lines,
                                        const std::string& file, const query::Vocabulary& known) {
  std::vector<Claim> claims;
  for (const ScriptLine& line : lines) {
    const Location where{file, line.line};
    const absl::StatusOr<Command> command = ParseCommand(known, "expect " + line.text);
    if (!command.ok()) where.Refuse(std::string(command.status().message()));
    const auto* condition = std::get_if<query::Condition>(&*command);
    if (condition == nullptr) where.Refuse("a search needs a comparison, such as fired(RULE) > 0");
    for (const query::Comparison& comparison : condition->comparisons()) {
      Watch(comparison.left, comparison.right);
      Watch(comparison.right, comparison.left);
    }
    claims.push_back({*condition, where});
  }
  return claims;
}

// A count of events never falls, so once it is past a literal its size no longer matters.
void Claims::Watch(const query::Value& value, const query::Value& other) {
  for (const query::Value& operand : value.operands()) Watch(operand, value);
  if (!value.operands().empty() || !IsOutsideSituation(value)) return;
  constexpr int64_t kLargest = std::numeric_limits<int64_t>::max();
  const bool saturates = value.counts_events() && other.is_literal() && other.literal() < kLargest;
  watched_.push_back({value, saturates ? other.literal() + 1 : kLargest});
}

std::optional<Breach> Claims::CheckStart(const Position& start) const {
  if (const std::optional<Violation> violation = AuditState(start.game))
    return BreachOf(*violation);
  return CheckInvariants(start);
}

std::optional<Breach> Claims::CheckStep(const Game& before, const EventLog& log,
                                        const Position& after) const {
  if (const auto violation = AuditStep(before, log, after.game)) return BreachOf(*violation);
  return CheckInvariants(after);
}

std::optional<Breach> Claims::CheckInvariants(const Position& position) const {
  const query::Context context = ContextOf(position);
  for (const auto& [condition, where] : invariants_) {
    if (condition.Holds(context)) continue;
    return Breach{
        condition.text(),
        Printable(absl::StrCat(where.file, ":", where.line, ": an invariant broke on turn ",
                               position.game.turn, ": expected ", condition.text(), ", but found ",
                               condition.Findings(context))),
        /*of_invariant=*/true};
  }
  return std::nullopt;
}

bool Claims::MeetsGoal(const Game& game, const query::Tally& fired) const {
  const query::Context context{.game = game, .origin = origin_, .fired = &fired};
  const auto holds = [&](const Claim& claim) { return claim.condition.Holds(context); };
  return has_goal() && std::ranges::all_of(goal_, holds);
}

uint64_t Claims::KeyOf(const Position& position) const {
  uint64_t key = essentials_.empty() ? HashSituation(position.game) : IndexOf(position.game.status);
  for (const query::Value& value : essentials_)
    key = Chain(key, static_cast<uint64_t>(value.Read(ContextOf(position)).value_or(-1)));
  for (const ForcedRoll& forced : position.game.forced) key = Chain(key, forced.next);
  for (const auto& [value, ceiling] : watched_) {
    const int64_t number = std::min(value.Read(ContextOf(position)).value_or(0), ceiling);
    key = Chain(key, static_cast<uint64_t>(number));
  }
  const Remainder& remainder = position.remainder;
  if (!remainder.any()) return key;
  return Chain(Chain(key, remainder.line), static_cast<uint64_t>(remainder.repeats));
}

uint64_t Claims::Signature(const Position& position) const {
  const query::Context context = ContextOf(position);
  uint64_t key = 0;
  for (const query::Comparison& comparison : comparisons_) {
    // Unsigned, so that the difference of any two values is defined.
    const auto gap = static_cast<uint64_t>(comparison.left.Read(context).value_or(0)) -
                     static_cast<uint64_t>(comparison.right.Read(context).value_or(0));
    const auto size = static_cast<uint64_t>(std::bit_width(std::min(gap, -gap)));
    key = Chain(key, 2 * size + (comparison.Holds(context) ? 1 : 0));
  }
  return key;
}

Breach BreachOf(const Violation& violation) {
  return {violation.audit, absl::StrCat(violation.audit, " failed: ", violation.detail)};
}

Breach BreachOf(const std::exception& thrown) {
  return {thrown.what(), absl::StrCat("the engine failed: ", thrown.what())};
}

}  // namespace yendor::lab
