// A drawn map and the things on it, as plain data. worldgen/blueprint.h builds it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/bit_grid.h"
#include "content/location.h"
#include "content/terms.h"

namespace yendor {

class TableReader;

// In each of these, an empty optional means as for a new one of its kind.
struct ItemSpec {
  ItemKind kind = ItemKind::kNone;            // kNone for a random one.
  ItemClass random_class = ItemClass::kNone;  // kNone for any.
  bool role_artifact = false;
  Species species = Species::kNone;
  bool random_species = false;
  std::optional<Buc> buc;  // Uncursed, unless the item is random.
  Amount count;
  int enchantment = 0;
  int candles = 0;
  int age = 0;
  std::optional<int> charges;
  std::optional<int> fuel;
  bool known = false;
  bool worn = false;
  bool lit = false;
  bool locked = false;
  bool buried = false;
  std::string name;
  std::string tag;
  std::vector<ItemSpec> contents;
  std::vector<ItemSpec> one_of;  // If there are any, one of them is made instead.
  Terms terms;
  Location where;
};

// How a monster's species is settled.
YD_ENUM(Casting, kNamed, kListed, kRandom, kLeader, kNemesis, kGuardian, kEnemy)

struct MonsterSpec {
  Species species = Species::kNone;
  Casting casting = Casting::kNamed;
  std::vector<Species> listed;
  Alignment alignment = Alignment::kNone;
  std::optional<int> hp;
  std::optional<int> max_hp;
  std::optional<int> level;
  std::optional<int> tougher;  // For a random one: its difficulty, less the level's.
  std::optional<bool> hostile;
  bool partisan = false;  // Peaceful toward a hero of its alignment, and hostile to any other.
  bool tame = false;
  bool asleep = false;
  int frozen = 0;
  int fleeing = 0;
  Stance stance = Stance::kFree;
  ItemKind disguise = ItemKind::kNone;
  std::string faction;  // Of the keyed level.
  std::string name;
  std::string tag;
  std::vector<ItemSpec> items;
};

struct RoomSpec {
  RoomKind kind = RoomKind::kOrdinary;
  bool fill = false;
  Trade shop = Trade::kNone;
  bool keeper = true;
};

// Whose an altar is.
YD_ENUM(Dedication, kNamed, kRandom, kHero,
        kGod,       // That for which the piece was drawn.
        kOtherGod)  // Any that has no altar on the level yet.

struct AltarSpec {
  Dedication dedication = Dedication::kNamed;
  Alignment alignment = Alignment::kNone;
  std::string god;  // Empty for the role's god of that alignment.
};

struct PieceSpec {
  Located<std::string> id;  // Looked up later, since pieces may name each other.
  int variant = 0;          // From 1; 0 to draw one.
};

struct EngravingSpec {
  std::string text;
};

struct TrapSpec {
  std::vector<TrapKind> kinds;  // To choose from; none for those that suit the depth.
  bool seen = false;
  bool into_vault = false;
  BitGrid leads_to;  // A teleport trap keeps to one of these squares, if there are any.

  bool is_portal() const { return kinds.size() == 1 && kinds[0] == TrapKind::kMagicPortal; }
};

// The stair or portal to another branch, or else the level's usual stair.
struct ExitSpec {
  std::optional<Branch> branch;
  bool rises = false;
};

struct Placement;

YD_ENUM(Grouping, kAll, kOneOf, kShuffle)

struct GroupSpec {
  Grouping grouping = Grouping::kAll;
  std::vector<Placement> entries;
};

// Things are built in the order of these alternatives.
using ThingSpec = std::variant<Terrain, PieceSpec, RoomSpec, AltarSpec, ExitSpec, TrapSpec,
                               MonsterSpec, ItemSpec, EngravingSpec, GroupSpec>;

YD_ENUM(Siting,
        kOuter,  // On the square of the group that it is in.
        kHero,   // Wherever the hero starts.
        kEvery,  // On each of its squares.
        kAny)    // On a random one of them.

struct Placement {
  Siting siting = Siting::kHero;
  BitGrid squares;
  ThingSpec thing;
  Terms terms;
  Location where;
};

struct Region {
  BitGrid squares;
  std::optional<bool> lit;
  std::optional<bool> undiggable;
  std::optional<bool> sealed;
  bool from_above = false;
  bool from_below = false;
  bool entrances = false;
};

struct NamedArea {
  std::string name;  // A region's, or a character of the map.
  BitGrid squares;
};

struct MazeSpec {
  BitGrid squares;
  BitGrid joins;
  bool fill = false;
  Location where;
};

// Every square in it is one of the level's grid.
struct Blueprint {
  Point origin;   // Under the map's top left corner.
  int width = 0;  // 0 if there is no map, only things to add to a generated level.
  int height = 0;
  std::vector<Terrain> terrain;  // Row by row.
  std::vector<Location> rows;
  std::optional<Point> hero;
  bool dark = false;
  bool bubbles = false;
  std::vector<Region> regions;
  std::optional<MazeSpec> maze;
  std::vector<Placement> placements;
  std::vector<NamedArea> areas;  // Those that triggers may name.
  Location where;

  // Empty if there is none.
  BitGrid AreaNamed(std::string_view name) const;
  bool drawn() const { return width > 0; }
  Rectangle bounds() const {
    return {.low = origin, .high = origin + Point(width - 1, height - 1)};
  }
  // The square must lie within the bounds.
  Terrain TerrainAt(Point at) const { return terrain[(at.y - origin.y) * width + at.x - origin.x]; }
  const Location& RowOf(Point at) const { return rows[at.y - origin.y]; }
};

// What a room, or a region `around` a square, spreads over.
constexpr bool IsInsideRooms(Terrain terrain) {
  return !IsSolid(terrain) && terrain != Terrain::kCorridor && terrain != Terrain::kDoorway &&
         terrain != Terrain::kOpenDoor;
}

// Every entry that places a thing, from within groups too.
std::vector<const Placement*> LeavesOf(const std::vector<Placement>& placements);

inline constexpr std::array kBlueprintKeys{"map",  "legend", "room",   "place",
                                           "dark", "origin", "region", "maze"};

inline constexpr size_t kMostPlacements = 2000;

// A piece's squares are mapped onto a level's when it is laid. With no map it is a fill, and these
// stand for the floor and the walls of its room.
enum class Canvas : uint8_t { kLevel, kPiece };
inline constexpr Point kFloorOfFill{2, 1};
inline constexpr Point kWallOfFill{3, 1};
inline constexpr Point kOutsidePiece{1, 0};

// Takes those keys from a file. Entries that name no rule serve `rule`, which may be null. Call it
// within CatchBadInput.
Blueprint ReadBlueprint(const Content& content, TableReader& file, const Rule* rule = nullptr,
                        Canvas canvas = Canvas::kLevel);
// An entry that is given its square when it is made, as a trigger's `spawn` is.
Placement ReadLooseEntry(const Content& content, const Node& entry, const Rule* rule);

}  // namespace yendor
