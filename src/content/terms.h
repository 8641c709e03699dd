// Whether and how often an entry of a blueprint is made, and which rule it serves.
#pragma once

#include <vector>

#include "base/rulebook.h"
#include "content/ruleset.h"

namespace yendor {

class TableReader;
struct Node;

// A number that may be left to the dice. Both ends are included.
struct Amount {
  int least = 1;
  int most = 1;

  Amount() = default;
  Amount(int exactly) : least(exactly), most(exactly) {}  // NOLINT(*-explicit-*): most are exact.
  Amount(int low, int high) : least(low), most(high) {}
  bool operator==(const Amount&) const = default;
};

// What an entry may leave to the dice.
YD_ENUM(Decision, kChance, kNumber, kChoice, kCount, kSquare)

// A null pointer leaves it to rule level.fixed.
struct Citation {
  const Rule* rule = nullptr;
  EnumArray<Decision, const Roll*> rolls;
};

// All of it must hold. An empty list allows any.
struct Proviso {
  std::vector<std::pair<Option, Preset>> options;
  std::vector<Role> roles;
  EnumSet<Special> levels;
};

struct Terms {
  Proviso when;
  Amount number;
  int chances = 1;
  int out_of = 1;
  int weight = 1;  // Among the entries of a `one_of`.
  Citation cites;
};

// Call these within CatchBadInput.

// Takes `when`, `number`, `chance`, `rule` and `roll`. Without `rule`, it serves `outer`.
Terms ReadTerms(const Content& content, TableReader& table, const Rule* outer);
// A number, or [least, most].
Amount ReadAmount(const Node& node, int least, int most);
const Rule& ReadRule(const Node& node);
// Takes `weight`.
void ReadWeight(TableReader& table, int& weight);

}  // namespace yendor
