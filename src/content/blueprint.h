// A drawn map and the things on it, as plain data. worldgen/blueprint.h builds it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/geometry.h"
#include "content/content.h"
#include "content/location.h"

namespace yendor {

class TableReader;

// In each of these, an empty optional means as for a new one of its kind.
struct ItemSpec {
  ItemKind kind = ItemKind::kNone;
  Species species = Species::kNone;
  Buc buc = Buc::kUncursed;
  int count = 1;
  int enchantment = 0;
  int candles = 0;
  int age = 0;
  std::optional<int> charges;
  std::optional<int> fuel;
  bool known = false;
  bool worn = false;
  bool lit = false;
  bool locked = false;
  std::string name;
  std::string tag;
  std::vector<ItemSpec> contents;
  Location where;
};

struct MonsterSpec {
  Species species = Species::kNone;
  Alignment alignment = Alignment::kNone;
  std::optional<int> hp;
  std::optional<int> max_hp;
  std::optional<int> level;
  std::optional<bool> hostile;
  bool tame = false;
  bool asleep = false;
  int frozen = 0;
  int fleeing = 0;
  std::string name;
  std::string tag;
  std::vector<ItemSpec> items;
};

struct AltarSpec {
  Alignment alignment = Alignment::kNone;
};

struct TrapSpec {
  TrapKind kind = TrapKind::kArrowTrap;
  bool seen = false;
  bool into_vault = false;
};

// The stair or portal to another branch.
struct ExitSpec {
  Branch branch = Branch::kMain;
};

using ThingSpec =
    std::variant<Terrain, RoomKind, AltarSpec, ExitSpec, TrapSpec, MonsterSpec, ItemSpec>;

struct Placement {
  std::vector<Point> cells;  // Within the map; none means wherever the hero starts.
  ThingSpec thing;
  Location where;
};

struct Blueprint {
  int width = 0;  // 0 if there is no map, only things to add to a generated level.
  int height = 0;
  std::vector<Terrain> terrain;  // Row by row.
  std::vector<Location> rows;
  std::optional<Point> hero;
  bool dark = false;
  // In the order of ThingSpec's alternatives, which is the order in which they are built.
  std::vector<Placement> placements;

  bool drawn() const { return width > 0; }
};

inline constexpr std::array kBlueprintKeys{"map", "legend", "room", "place", "dark"};

// Takes those keys from a file. Call it within CatchBadInput.
Blueprint ReadBlueprint(const Content& content, TableReader& file);

}  // namespace yendor
