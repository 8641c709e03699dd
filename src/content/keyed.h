// A keyed level: several maps that share numbered areas, factions, variables and a clock.
// docs/keyed.md has the format.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/blueprint.h"
#include "content/piece.h"

namespace yendor {

inline constexpr size_t kMostKeyedMaps = 12;
inline constexpr size_t kMostFactions = 16;
inline constexpr int kMostMembers = 400;  // Of all the rosters together.

YD_ENUM(Standing, kAllied, kNeutral, kHostile)

// One line of a roster. Its members are made from its entry, which has their gear.
struct Troop {
  Placement entry;
  Species species = Species::kNone;
  std::vector<Species> also;  // What else one of them may serve as.
  int size = 1;
  // Indices of the level's variables.
  size_t drawn = 0;
  size_t dead = 0;

  bool Supplies(Species wanted) const {
    return wanted == species || std::ranges::count(also, wanted) > 0;
  }
};

struct Lore {
  Species species = Species::kNone;
  std::vector<Located<std::string>> areas;  // Whose secret doors it can use.
};

struct Faction {
  std::string name;
  std::string about;
  std::vector<Troop> troops;  // The first is its rank and file. With none, it has no limit.
  std::vector<Lore> knows;
  bool watches = true;  // Its members raise the alarm, and wander.
  bool preys = false;   // They attack whatever lives, of any faction or none.
  // Indices of the variables that hold its relation to each faction, and last to the hero.
  std::vector<size_t> relations;
  Location where;

  // Null if there is none.
  const Troop* TroopOf(Species species) const;
};

struct KeyedArea {
  std::string key;
  std::string title;
  std::string about;
  size_t map = 0;
  BitGrid squares;
  std::optional<size_t> owner;
  bool grey = false;     // No faction knows of it.
  bool stub = false;     // It is our invention.
  bool trapped = false;  // By a trigger.
  bool haunted = false;  // A trigger brings monsters.
  std::optional<Amount> post;
  bool steadfast = false;  // No alert draws on its post.
  std::vector<Placement> present;
  Point pad;
  BitGrid gates;
  ItemKind token = ItemKind::kNone;  // The gates open for whoever wears it.
  std::vector<Located<std::string>> links;
  std::vector<Located<std::string>> secret_links;
  std::vector<Located<std::string>> pad_links;
  Location where;
};

// One whom a single roll puts in one of several areas, or in none.
struct Leader {
  struct Haunt {
    Located<std::string> area;
    int faces = 0;
  };
  std::vector<Placement> party;  // Himself first.
  std::vector<Haunt> haunts;
  int die = 6;
  Location where;
};

// A stair between two maps.
struct Passage {
  std::string name;
  Point at;
  size_t to = 0;
  Point arrives;
  Location where;
};

struct KeyedMap {
  std::string title;
  Blueprint plan;
  std::vector<Passage> passages;
  std::vector<BitGrid> regions;  // For each of the level's; empty if it is on another map.
};

struct Wanderers {
  enum class From : uint8_t { kEntry, kOwner, kOther };
  struct Row {
    From from = From::kEntry;
    Placement entry;  // For the other two, only its `number` and `weight` count.
  };
  int every = 0;  // Turns; 0 for never.
  Odds chance;
  Odds alerted;
  std::vector<Row> table;
};

struct KeyedLevel {
  std::string title;
  Piece piece;  // The variables, regions and triggers of all its files.
  std::vector<KeyedMap> maps;
  std::vector<BitGrid> nowhere;  // The regions, for a hero who is elsewhere.
  std::vector<KeyedArea> areas;
  std::vector<Faction> factions;
  std::vector<Leader> leaders;
  Wanderers wanderers;

  // Null if there is none.
  const KeyedArea* FindArea(std::string_view key) const;
  const KeyedArea* AreaAt(size_t map, Point at) const;
  std::optional<size_t> FindFaction(std::string_view name) const;
};

// The region that triggers know an area by.
std::string RegionOfArea(std::string_view key);

// Call it within CatchBadInput.
KeyedLevel ReadKeyedLevel(const Content& content, std::span<const Node> documents);

}  // namespace yendor
