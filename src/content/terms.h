// Whether and how often an entry of a blueprint is made, and which rule it serves.
#pragma once

#include <vector>

#include <limits>
#include <optional>
#include "base/rulebook.h"
#include "content/ruleset.h"

namespace yendor {

class TableReader;
struct Node;

// A number that may be left to the dice. Both ends are included.
struct Amount {
  int least = 1;
  int most = 1;
  Dice dice;  // If it has any, they are rolled and not the range.

  Amount() = default;
  Amount(int exactly) : least(exactly), most(exactly) {}  // NOLINT(*-explicit-*): most are exact.
  Amount(int low, int high) : least(low), most(high) {}
  bool operator==(const Amount&) const = default;
};

struct Odds {
  int chances = 1;
  int out_of = 1;
};

// Some depths or levels. Both ends are included.
struct Span {
  int least = std::numeric_limits<int>::min();
  int most = std::numeric_limits<int>::max();

  bool Has(int number) const { return number >= least && number <= most; }
};

// What an entry may leave to the dice.
YD_ENUM(Decision, kChance, kNumber, kChoice, kCount, kSquare)

// A null pointer leaves it to the piece's own rule, or else to rule level.fixed.
struct Citation {
  const Rule* rule = nullptr;
  EnumArray<Decision, const Roll*> rolls;
};

// All of it must hold. An empty list allows any.
struct Proviso {
  std::vector<std::pair<Option, bool>> options;  // Whether each is altered.
  Span depths;
  std::vector<Role> roles;
  EnumSet<Special> levels;
};

struct Terms {
  Proviso when;
  Amount number;
  Odds odds;
  int weight = 1;  // Among the entries of a `one_of`.
  Citation cites;
};

inline constexpr int kMostDice = 1000;
inline constexpr int kMostSides = 1000;

// "2d6", or "d6" for one die.
std::optional<Dice> ParseDice(std::string_view text);

// Call these within CatchBadInput.

// Takes `when`, `number`, `chance`, `rule` and `roll`. Without `rule`, it serves `outer`.
Terms ReadTerms(const Content& content, TableReader& table, const Rule* outer);
// Takes `rule` and `roll` alone.
Citation ReadCitation(TableReader& table, const Rule* outer);
// A number, [least, most], or dice such as "2d4" or "d3+1".
Amount ReadAmount(const Node& node, int least, int most);
// "75%" or "1/3".
Odds ReadOdds(const Node& node);
// 5, "2-5", "9+", [2, 5] or "any".
Span ReadSpan(const Node& node);
// Whether the option is altered.
bool ReadSetting(Option option, const Node& node);
// Each takes one of the tables', or one that the file of `outer` declares.
const Rule& ReadRule(const Node& node, const Rule* outer = nullptr);
const Roll& ReadRoll(const Node& node, const Rule* outer);
// Takes `weight`.
void ReadWeight(TableReader& table, int& weight);

}  // namespace yendor
