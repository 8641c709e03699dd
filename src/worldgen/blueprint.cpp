#include "worldgen/blueprint.h"

#include <algorithm>
#include <map>

#include "content/fixed_level.h"
#include "world/creatures.h"
#include "world/sight.h"
#include "world/terrain.h"
#include "worldgen/blueprint_things.h"
#include "worldgen/bubbles.h"
#include "worldgen/carving.h"
#include "worldgen/layout.h"
#include "worldgen/mazes.h"
#include "worldgen/scatter.h"
#include "worldgen/shops.h"
#include "worldgen/special_rooms.h"
#include "worldgen/stamp.h"
#include "worldgen/supplies.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr EnumSet<Terrain> kFeatureless{Terrain::kFloor, Terrain::kCorridor, Terrain::kAir,
                                        Terrain::kCloud, Terrain::kWater,    Terrain::kLava};
constexpr EnumSet<Terrain> kBorders{
    Terrain::kVerticalWall, Terrain::kHorizontalWall, Terrain::kDoorway,   Terrain::kOpenDoor,
    Terrain::kClosedDoor,   Terrain::kLockedDoor,     Terrain::kSecretDoor};

// In the order of building, which but for portals is that of ThingSpec.
enum class Stage : uint8_t { kTerrain, kRooms, kAltars, kExits, kTraps, kMonsters, kItems };

Stage StageOf(const ThingSpec& thing) {
  const auto* trap = std::get_if<TrapSpec>(&thing);
  return trap != nullptr && trap->is_portal() ? Stage::kExits : static_cast<Stage>(thing.index());
}

BitGrid SquaresOfKind(const Level& level, EnumSet<Terrain> kinds, const BitGrid& among) {
  BitGrid squares;
  among.ForEach([&](Point at) { squares.Set(at, kinds.Has(level.terrain[at])); });
  return squares;
}

BitGrid ExitSquares(const Level& level) {
  BitGrid squares;
  for (const Exit& exit : level.exits) squares.Add(exit.at);
  return squares;
}

// Those of the squares that could take the thing. A monster whose species is open is taken to walk.
BitGrid Suiting(const Game& game, const ThingSpec& thing, Species species, const BitGrid& squares) {
  const Caches& caches = game.caches;
  const BitGrid clear = squares - caches.trapped - ExitSquares(game.level);
  switch (StageOf(thing)) {
    case Stage::kTerrain:
      return clear - caches.occupied - caches.littered;
    case Stage::kRooms:
      return SquaresOfKind(game.level, {Terrain::kFloor}, squares);
    case Stage::kMonsters:
      if (species == Species::kNone) species = std::get<MonsterSpec>(thing).species;
      return squares & (species == Species::kNone ? FreeSquares(game)
                                                  : SquaresFor(game, game.content()[species]));
    case Stage::kItems:
      return caches.ground &
             (std::get<ItemSpec>(thing).kind == ItemKind::kBoulder ? clear : squares);
    default:
      return SquaresOfKind(game.level, kBareGround, clear);
  }
}

BitGrid Preferring(const BitGrid& squares, const BitGrid& better) {
  return squares.Meets(better) ? squares & better : squares;
}

void Overwrite(BitGrid& flags, const BitGrid& squares, std::optional<bool> value) {
  if (value) flags = *value ? flags | squares : flags - squares;
}

class Construction {
 public:
  Construction(Turn& turn, const Blueprint& plan, Author author)
      : turn_(turn), level_(turn.level()), plan_(plan), decider_(turn, author) {}

  void LayTerrain() {
    plan_.bounds().ForEach(
        [&](Point at) { SetTerrain(turn_, kFixedLevel, at, plan_.TerrainAt(at)); });
    if (plan_.maze) DigOutskirts(*plan_.maze);
    if (plan_.bubbles) BlowBubbles(turn_);
    work_ = SettleOrders(decider_, plan_.placements);
    for (const Site& site : work_.sites) {
      const auto takes_space = [](const ThingSpec* thing) {
        return StageOf(*thing) != Stage::kRooms;
      };
      if (site.area == nullptr && std::ranges::any_of(site.things, takes_space))
        claimed_.Add(site.at);
    }
    for (const Stage stage : {Stage::kTerrain, Stage::kRooms, Stage::kAltars, Stage::kExits}) {
      Build(stage, /*fixed=*/true);
      Build(stage, /*fixed=*/false);
    }
    if (!plan_.drawn()) return;
    ConnectStairs();
    MarkRegions();
    LayMissingExits();
  }

  void AddContents() {
    for (const Stage stage : {Stage::kTraps, Stage::kMonsters, Stage::kItems})
      Build(stage, /*fixed=*/true);
    FillRooms();
    RebuildCaches(turn_.game());
    for (const Stage stage : {Stage::kTraps, Stage::kMonsters, Stage::kItems})
      Build(stage, /*fixed=*/false);
    if (plan_.maze && plan_.maze->fill) {
      RebuildCaches(turn_.game());
      PopulateMaze(turn_, maze_floor_ - claimed_);
    }
    if (plan_.drawn()) AdoptDrawnShops(turn_);
  }

 private:
  void DigOutskirts(const MazeSpec& maze) {
    DigMaze(turn_, maze.squares);
    maze_floor_ = SquaresOfKind(level_, {Terrain::kFloor}, maze.squares);
    const BitGrid diggable = maze.squares & BitGrid::Of(kWholeMap.Grown(-1, -1));
    maze.joins.ForEach([&](Point at) {
      const BitGrid join = BitGrid::Of({.low = at, .high = at});
      maze_floor_ = JoinParts(maze_floor_ | join, diggable) & diggable;
      if (!join.Grown().Meets(maze_floor_)) {
        maze.where.Refuse(
            "the maze cannot reach one of its \"joins\", each of which must touch its rock");
      }
    });
    Carve(level_, maze_floor_);
    RebuildCaches(turn_.game());
  }

  void Build(Stage stage, bool fixed) {
    for (const Order& order : work_.orders) {
      Site& site = work_.sites[order.site];
      if (StageOf(order.entry->thing) == stage && (site.area == nullptr) == fixed)
        Build(*order.entry, site);
    }
  }

  void Build(const Placement& entry, Site& site) {
    // The species comes first, since it decides which squares suit.
    const bool is_monster = StageOf(entry.thing) == Stage::kMonsters;
    const Species species = is_monster ? Cast(decider_, entry) : Species::kNone;
    if (site.at == kNowhere) site.at = DrawSquare(site, entry.thing, species);
    if (site.at == kNowhere) return;
    turn_.Mark(RuleOf(entry.terms.cites));
    if (is_monster) return BuildMonster(decider_, entry, species, site.at);
    std::visit(Stamp(decider_, entry, site.at, plan_.drawn()), entry.thing);
    const auto* room = std::get_if<RoomSpec>(&entry.thing);
    if (room != nullptr && room->fill) rooms_to_fill_[level_.room_numbers[site.at]] = room;
  }

  Point DrawSquare(const Site& site, const ThingSpec& first, Species species) {
    const Game& game = turn_.game();
    BitGrid squares = Suiting(game, first, species, site.area->squares);
    // New terrain changes what suits the others.
    if (StageOf(first) != Stage::kTerrain && site.things.size() > 1) {
      for (const ThingSpec* other : site.things) {
        if (other != &first)
          squares = Preferring(squares, Suiting(game, *other, Species::kNone, squares));
      }
    }
    const Point at =
        turn_.AnyOf(RollOf(site.area->terms.cites, Decision::kSquare), Emptiest(squares));
    if (at != kNowhere && StageOf(first) != Stage::kRooms) claimed_.Add(at);
    return at;
  }

  BitGrid Emptiest(const BitGrid& squares) const {
    const Caches& caches = turn_.game().caches;
    BitGrid empty = squares - claimed_ - caches.occupied - caches.littered - caches.trapped;
    empty.Remove(turn_.hero().at);
    return Preferring(Preferring(squares, empty), SquaresOfKind(level_, kFeatureless, empty));
  }

  // After the entries, so that a stair which one led into a branch is not taken for the usual one.
  void ConnectStairs() {
    const BitGrid stairs =
        SquaresOfKind(level_, {Terrain::kUpStair, Terrain::kDownStair}, BitGrid::Of(kWholeMap));
    (stairs - ExitSquares(level_)).ForEach([&](Point at) {
      const ExitSpec stair{.rises = level_.terrain[at] == Terrain::kUpStair};
      const Placement entry{.where =
                                plan_.bounds().Contains(at) ? plan_.RowOf(at) : plan_.rows.front()};
      Stamp(decider_, entry, at, /*on_map=*/true)(stair);
    });
  }

  void MarkRegions() {
    const BitGrid rock = SquaresOfKind(level_, {Terrain::kRock}, BitGrid::Of(kWholeMap));
    if (!plan_.dark)
      level_.lit = BitGrid::Of(plan_.bounds()) - (plan_.maze ? plan_.maze->squares : BitGrid{});
    for (const Region& region : plan_.regions) {
      const BitGrid reach =
          region.squares | SquaresOfKind(level_, kBorders, region.squares.Grown());
      Overwrite(level_.lit, reach, region.lit);
      Overwrite(level_.undiggable, reach, region.undiggable);
      Overwrite(level_.sealed, reach, region.sealed);
      if (region.from_above) level_.landing_from_above = level_.landing_from_above | region.squares;
      if (region.from_below) level_.landing_from_below = level_.landing_from_below | region.squares;
      if (region.entrances) entrances_ = entrances_ | region.squares;
    }
    level_.lit = level_.lit - rock;
  }

  // Rule place.branch. A scenario has only the exits that it asks for.
  void LayMissingExits() {
    if (decider_.strict() && entrances_.empty()) return;
    for (Exit exit : MissingExits(turn_.game())) {
      exit.at = turn_.AnyOf(kEntrySquare, EntranceSites());
      if (exit.at == kNowhere)
        plan_.rows.front().Refuse("the map has no bare floor left for an exit");
      AddExit(turn_, kPlaceBranch, exit);
    }
  }

  BitGrid EntranceSites() const {
    const BitGrid bare =
        Suiting(turn_.game(), ExitSpec{}, Species::kNone, BitGrid::Of(kWholeMap)) - claimed_;
    BitGrid common = bare - level_.sealed;
    bare.ForEach([&](Point at) {
      const Room* room = level_.RoomAt(at);
      if (room != nullptr && room->kind != RoomKind::kOrdinary) common.Remove(at);
    });
    const BitGrid sites = Preferring(Preferring(Preferring(bare, entrances_), maze_floor_), common);
    return Preferring(Emptiest(sites), SquaresOfKind(level_, {Terrain::kFloor}, sites));
  }

  void FillRooms() {
    if (!rooms_to_fill_.empty()) RebuildCaches(turn_.game());
    for (const auto& [number, spec] : rooms_to_fill_) {
      const Room& room = level_.rooms[number - 1];
      spec->keeper ? FillRoom(turn_, room) : StockShop(turn_, room);
    }
  }

  Turn& turn_;
  Level& level_;
  const Blueprint& plan_;
  Decider decider_;
  Orders work_;
  BitGrid claimed_;  // By an entry, whether or not it has been built yet.
  BitGrid maze_floor_;
  BitGrid entrances_;
  std::map<uint8_t, const RoomSpec*> rooms_to_fill_;  // By room number.
};

const FixedLevel& DrawVariant(Turn& turn,
                              const std::vector<std::shared_ptr<const FixedLevel>>& variants) {
  std::vector<int> weights;
  for (const auto& variant : variants) weights.push_back(variant->weight);
  Citation cites;
  cites.rolls[Decision::kChoice] = &kWhichVariant;
  return *variants[Decider(turn, Author::kLevelFile).Choose(weights, cites)];
}

}  // namespace

bool BuildFixedLevel(Turn& turn) {
  Game& game = turn.game();
  const LevelId id = game.level.id;
  const auto variants = VariantsOf(turn.content(), game.level.special, game.hero.role);
  if (variants.empty()) return false;

  const Turn::Generating terrain(turn, StreamOf(game.future_seed, Purpose::kTerrain, id));
  const FixedLevel& file = DrawVariant(turn, variants);
  turn.Mark(kFixedLevel);
  for (const Rule* rule : file.rules) turn.Mark(*rule);
  RebuildCaches(game);
  Construction construction(turn, file.blueprint, Author::kLevelFile);
  construction.LayTerrain();

  const Turn::Generating population(turn, StreamOf(game.future_seed, Purpose::kPopulation, id));
  construction.AddContents();
  if (HoldsSupplies(game)) LaySupplies(turn, BareSquares(game, game.caches.ground));
  RebuildCaches(game);
  return true;
}

void StampBlueprint(Turn& turn, const Blueprint& blueprint) {
  if (!blueprint.drawn() && blueprint.placements.empty() && !blueprint.dark) return;
  Construction construction(turn, blueprint, Author::kScenario);
  construction.LayTerrain();
  construction.AddContents();
  if (blueprint.dark && !blueprint.drawn()) turn.level().lit = {};
}

void BuildPack(Turn& turn, std::span<const ItemSpec> items) {
  Decider decider(turn, Author::kScenario);
  BuildItems(decider, items, Place::Pack());
}

}  // namespace yendor::worldgen
