// One script line, parsed. Its names are known to exist, but pick out things only when it is
// played.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "query/condition.h"
#include "state/action.h"

namespace yendor::lab {

inline constexpr int kMostRepeats = 100'000;
inline constexpr size_t kLongestLine = 2048;  // In bytes.

// Exactly one of `letter`, `position`, `pattern` and `looks_like` picks the item.
struct ItemName {
  std::string typed;   // Empty if the line names no item.
  uint8_t letter = 0;  // `b`, or 'b' where a tag has that name; `$` is the purse.
  int position = 0;    // `@1` is the top of the pile, or the first thing in a container.
  std::optional<query::ItemPattern> pattern;
  std::string looks_like;  // A normalized appearance, or a class such as "potion".

  bool given() const { return !typed.empty(); }
};

// Exactly one of `direction`, `monster` and `square` is set.
struct TargetName {
  std::string typed;  // Empty if the line names no target.
  Direction direction = Direction::kNone;
  std::optional<query::MonsterPattern> monster;
  std::optional<Point> square;  // From the map's origin.
};

// A line that makes the hero act.
struct Order {
  Verb verb = Verb::kNone;
  ItemName object;
  ItemName second;  // The container of `put`, the potion of `dip`, or what `take` takes.
  TargetName target;
  int count = 0;
  int repeats = 1;
  std::string text;  // An answer.
};

// `expect RULE` or `expect not RULE`.
struct RuleCheck {
  const Rule* rule = nullptr;
  bool wanted = true;
};

// A comment or a blank line is the monostate.
using Command = std::variant<std::monostate, Order, RuleCheck, query::Condition>;

absl::StatusOr<Command> ParseCommand(const query::Vocabulary& known, std::string_view line);

// Nothing if it is no name for an item.
std::optional<ItemName> ParseItemName(const query::Vocabulary& known, std::string_view typed);
// `X Y` or `X, Y`. Nothing if it is not two numbers small enough to be coordinates.
std::optional<Point> ParseCoordinates(std::string_view typed);

}  // namespace yendor::lab
