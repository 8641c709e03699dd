#include "worldgen/construction.h"

#include <algorithm>

#include "content/collection.h"
#include "content/factions.h"
#include "world/creatures.h"
#include "world/realm.h"
#include "world/sight.h"
#include "world/terrain.h"
#include "worldgen/blueprint_things.h"
#include "worldgen/bubbles.h"
#include "worldgen/carving.h"
#include "worldgen/features.h"
#include "worldgen/generate.h"
#include "worldgen/mazes.h"
#include "worldgen/pieces/embedding.h"
#include "worldgen/roster.h"
#include "worldgen/shops.h"
#include "worldgen/special_rooms.h"
#include "worldgen/stamp.h"
#include "worldgen/table.h"

namespace yendor::worldgen {

// In the order of building, which but for portals is that of ThingSpec.
enum class Stage : uint8_t {
  kTerrain,
  kParts,
  kRoomBounds,
  kAltars,
  kExits,
  kTraps,
  kMonsters,
  kItems,
  kEngravings
};

namespace {

constexpr EnumSet<Terrain> kFeatureless =
    kFloors | kSky | kLiquids | EnumSet<Terrain>{Terrain::kCorridor};
constexpr EnumSet<Terrain> kBorders = kWalls | kOtherWalls | kScreens | kAnyDoor;
constexpr std::array kContentStages{Stage::kTraps, Stage::kMonsters, Stage::kItems,
                                    Stage::kEngravings};

Stage StageOf(const ThingSpec& thing) {
  const auto* trap = std::get_if<TrapSpec>(&thing);
  return trap != nullptr && trap->is_portal() ? Stage::kExits : static_cast<Stage>(thing.index());
}

BitGrid ExitSquares(const Level& level) {
  BitGrid squares;
  for (const Exit& exit : level.exits) squares.Add(exit.at);
  return squares;
}

BitGrid Preferring(const BitGrid& squares, const BitGrid& better) {
  return squares.Meets(better) ? squares & better : squares;
}

void Overwrite(BitGrid& flags, const BitGrid& squares, std::optional<bool> value) {
  if (value) flags = *value ? flags | squares : flags - squares;
}

// Where a piece may scatter things beyond its own map: in plain rooms, out of anyone's way; or on a
// level that has none, on any floor that no room claims.
BitGrid Commons(const Level& level) {
  BitGrid commons;
  for (const Room& room : level.rooms) {
    if (room.kind == RoomKind::kOrdinary && room.use == RoomUse::kPlain) {
      commons = commons | TrapSites(level, room);
    }
  }
  if (!commons.empty()) return commons;
  kWholeMap.ForEach([&](Point at) {
    commons.Set(at, level.terrain[at] == Terrain::kFloor && level.RoomAt(at) == nullptr);
  });
  return commons;
}

}  // namespace

BitGrid SquaresOfKind(const Level& level, EnumSet<Terrain> kinds, const BitGrid& among) {
  BitGrid squares;
  among.ForEach([&](Point at) { squares.Set(at, kinds.Has(level.terrain[at])); });
  return squares;
}

BitGrid Suiting(const Game& game, const ThingSpec& thing, Species species, const BitGrid& squares) {
  const Caches& caches = game.caches;
  const BitGrid clear = squares - caches.trapped - ExitSquares(game.level);
  switch (StageOf(thing)) {
    case Stage::kTerrain:
      return clear - caches.occupied - caches.littered;
    case Stage::kRoomBounds:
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

Construction::Construction(Turn& turn, const Blueprint& plan, Author author, uint8_t piece)
    : turn_(turn), level_(turn.level()), plan_(plan), decider_(turn, author, piece) {}

Construction::Construction(Turn& turn, Blueprint projected, Author author, uint8_t piece,
                           int nesting)
    : turn_(turn),
      level_(turn.level()),
      projected_(std::make_unique<const Blueprint>(std::move(projected))),
      plan_(*projected_),
      nesting_(nesting),
      decider_(turn, author, piece) {}

void Construction::LayTerrain() {
  plan_.bounds().ForEach(
      [&](Point at) { SetTerrain(turn_, kFixedLevel, at, plan_.TerrainAt(at)); });
  if (plan_.maze) decider_.Attempt([&] { DigOutskirts(*plan_.maze); });
  if (plan_.bubbles) BlowBubbles(turn_);
  if (plan_.drawn() && !plan_.dark) {
    level_.lit = BitGrid::Of(plan_.bounds()) - (plan_.maze ? plan_.maze->squares : BitGrid{});
  }
  SettleWork();
  for (const Stage stage :
       {Stage::kTerrain, Stage::kParts, Stage::kRoomBounds, Stage::kAltars, Stage::kExits}) {
    Build(stage, /*fixed=*/true);
    Build(stage, /*fixed=*/false);
  }
  if (plan_.drawn()) ConnectStairs();
  if (plan_.drawn() || is_piece()) MarkRegions();
  if (plan_.drawn()) LayMissingExits();
}

void Construction::AddContents() {
  for (const Stage stage : kContentStages) Build(stage, /*fixed=*/true);
  FillRooms();
  for (const auto& part : parts_) part->AddContents();
  RebuildCaches(turn_.game());
  for (const Stage stage : kContentStages) Build(stage, /*fixed=*/false);
  if (plan_.maze && plan_.maze->fill) {
    RebuildCaches(turn_.game());
    PopulateMaze(turn_, maze_floor_ - claimed_);
  }
  // On a generated level, the shop that the cascade chose is yet to be stocked.
  if (plan_.drawn() || (is_piece() && level_.drawn)) AdoptDrawnShops(turn_);
}

void Construction::DigOutskirts(const MazeSpec& maze) {
  DigMaze(turn_, maze.squares);
  maze_floor_ = SquaresOfKind(level_, {Terrain::kFloor}, maze.squares);
  const BitGrid diggable = maze.squares & BitGrid::Of(kWholeMap.Grown(-1, -1));
  bool all_joined = true;
  maze.joins.ForEach([&](Point at) {
    const BitGrid join = BitGrid::Of({.low = at, .high = at});
    maze_floor_ = JoinParts(maze_floor_ | join, diggable) & diggable;
    all_joined = all_joined && join.Grown().Meets(maze_floor_);
  });
  Carve(level_, maze_floor_);
  RebuildCaches(turn_.game());
  if (!all_joined) {
    maze.where.Refuse(
        "the maze cannot reach one of its \"joins\", each of which must touch its rock");
  }
}

void Construction::SettleWork() {
  decider_.Attempt([&] { work_ = SettleOrders(decider_, plan_.placements); });
  const auto takes_space = [](const ThingSpec* thing) {
    return StageOf(*thing) != Stage::kRoomBounds && StageOf(*thing) != Stage::kParts;
  };
  for (const Site& site : work_.sites) {
    if (site.area == nullptr && std::ranges::any_of(site.things, takes_space))
      claimed_.Add(site.at);
  }
}

void Construction::Build(Stage stage, bool fixed) {
  for (const Order& order : work_.orders) {
    Site& site = work_.sites[order.site];
    if (StageOf(order.entry->thing) != stage || (site.area == nullptr) != fixed) continue;
    decider_.Attempt([&] { Build(*order.entry, site); });
  }
}

void Construction::Build(const Placement& entry, Site& site) {
  if (StageOf(entry.thing) == Stage::kParts) return LayPart(entry, site);
  // The species comes first, since it decides which squares suit.
  const bool is_monster = StageOf(entry.thing) == Stage::kMonsters;
  const Species species = is_monster ? Cast(decider_, entry) : Species::kNone;
  if (site.at == kNowhere && site.area == nullptr)
    entry.where.Refuse("there is no \"@\" in the map");
  if (site.at == kNowhere) site.at = DrawSquare(site, entry.thing, species);
  if (site.at == kNowhere) return;
  turn_.Mark(decider_.RuleOf(entry.terms.cites));
  if (is_monster && !std::get<MonsterSpec>(entry.thing).faction.empty() && InRealm(turn_.game())) {
    RequireFactionOf(KeyedOf(turn_.game()), entry);
    Roster roster(turn_);
    roster.Muster(decider_, entry, site.at);
    return roster.File();
  }
  if (is_monster) {
    BuildMonster(decider_, entry, species, site.at);
    return;
  }
  std::visit(Stamp(decider_, entry, site.at, plan_.drawn() || is_piece()), entry.thing);
  const auto* room = std::get_if<RoomSpec>(&entry.thing);
  if (room != nullptr && room->fill) rooms_to_fill_[level_.room_numbers[site.at]] = room;
}

void Construction::LayPart(const Placement& entry, const Site& site) {
  const auto& spec = std::get<PieceSpec>(entry.thing);
  const Piece& piece = RequirePiece(turn_.content(), spec.id);
  if (spec.variant > std::ssize(piece.variants))
    entry.where.Refuse(Quoted(piece.name) + " has no such variant");
  if (!plan_.drawn() && !is_piece()) {
    // The generator has already been asked for it.
    if (entry.siting == Siting::kOuter) return;
    entry.where.Refuse(R"(with no map, a piece takes neither "at" nor "in")");
  }
  if (nesting_ == kDeepestParts) entry.where.Refuse("pieces lie too deep, one in another");
  // What a piece cannot have it does without, even in a scenario.
  Commission commission{.author = decider_.strict() ? Author::kLevelFile : decider_.author(),
                        .nesting = nesting_,
                        .god = decider_.god(),
                        .variant = spec.variant};
  if (is_piece()) commission.within = plan_.AreaNamed("map");
  Works works = site.area != nullptr ? LayPieceIn(turn_, piece, site.area->squares, commission)
                                     : LayPieceAt(turn_, piece, site.at, commission);
  if (works.empty() && !is_piece()) {
    const bool needs_area = piece.is_fill() && site.area == nullptr;
    entry.where.Refuse(Quoted(piece.name) +
                       (needs_area ? " is a fill, so it needs \"in\"" : " does not fit there"));
  }
  std::ranges::move(works, std::back_inserter(parts_));
}

Point Construction::DrawSquare(const Site& site, const ThingSpec& first, Species species) {
  const Game& game = turn_.game();
  BitGrid squares = Suiting(game, first, species, Permitted(site.area->squares));
  // New terrain changes what suits the others.
  if (StageOf(first) != Stage::kTerrain && site.things.size() > 1) {
    for (const ThingSpec* other : site.things) {
      if (other != &first)
        squares = Preferring(squares, Suiting(game, *other, Species::kNone, squares));
    }
  }
  const Point at =
      turn_.AnyOf(decider_.RollOf(site.area->terms.cites, Decision::kSquare), Emptiest(squares));
  if (at != kNowhere && StageOf(first) != Stage::kRoomBounds) claimed_.Add(at);
  return at;
}

BitGrid Construction::Permitted(const BitGrid& squares) const {
  if (!is_piece()) return squares;
  const BitGrid own = plan_.AreaNamed("map");
  return (squares - own).empty() ? squares : squares & (own | Commons(level_));
}

BitGrid Construction::Emptiest(const BitGrid& squares) const {
  const Caches& caches = turn_.game().caches;
  BitGrid empty = squares - claimed_ - caches.occupied - caches.littered - caches.trapped;
  empty.Remove(turn_.hero().at);
  return Preferring(Preferring(squares, empty), SquaresOfKind(level_, kFeatureless, empty));
}

// After the entries, so that a stair which one led into a branch is not taken for the usual one.
void Construction::ConnectStairs() {
  const BitGrid stairs =
      SquaresOfKind(level_, {Terrain::kUpStair, Terrain::kDownStair}, BitGrid::Of(kWholeMap));
  (stairs - ExitSquares(level_)).ForEach([&](Point at) {
    const ExitSpec stair{.rises = level_.terrain[at] == Terrain::kUpStair};
    const Placement entry{.where =
                              plan_.bounds().Contains(at) ? plan_.RowOf(at) : plan_.rows.front()};
    decider_.Attempt([&] { Stamp(decider_, entry, at, /*on_map=*/true)(stair); });
  });
}

void Construction::MarkRegions() {
  for (const Region& region : plan_.regions) {
    const BitGrid reach = region.squares | SquaresOfKind(level_, kBorders, region.squares.Grown());
    Overwrite(level_.lit, reach, region.lit);
    Overwrite(level_.undiggable, reach, region.undiggable);
    Overwrite(level_.sealed, reach, region.sealed);
    if (is_piece()) continue;  // Where the hero arrives is the level's own business.
    if (region.from_above) level_.landing_from_above = level_.landing_from_above | region.squares;
    if (region.from_below) level_.landing_from_below = level_.landing_from_below | region.squares;
    if (region.entrances) entrances_ = entrances_ | region.squares;
  }
  if (!is_piece())
    level_.lit = level_.lit - SquaresOfKind(level_, {Terrain::kRock}, BitGrid::Of(kWholeMap));
}

// Rule place.branch. A scenario has only the exits that it asks for.
void Construction::LayMissingExits() {
  if (decider_.strict() && entrances_.empty()) return;
  for (Exit exit : MissingExits(turn_.game())) {
    exit.at = turn_.AnyOf(kEntrySquare, EntranceSites());
    if (exit.at != kNowhere) {
      AddExit(turn_, kPlaceBranch, exit);
    } else {
      decider_.Attempt(
          [&] { plan_.rows.front().Refuse("the map has no bare floor left for an exit"); });
    }
  }
}

BitGrid Construction::EntranceSites() const {
  const BitGrid bare =
      Suiting(turn_.game(), ExitSpec{}, Species::kNone, BitGrid::Of(kWholeMap)) - claimed_;
  BitGrid common = bare - level_.sealed - SquaresOfPieces(level_);
  bare.ForEach([&](Point at) {
    const Room* room = level_.RoomAt(at);
    if (room != nullptr && room->kind != RoomKind::kOrdinary) common.Remove(at);
  });
  const BitGrid sites = Preferring(Preferring(Preferring(bare, entrances_), maze_floor_), common);
  return Preferring(Emptiest(sites), SquaresOfKind(level_, {Terrain::kFloor}, sites));
}

void Construction::FillRooms() {
  if (!rooms_to_fill_.empty()) RebuildCaches(turn_.game());
  for (const auto& [number, spec] : rooms_to_fill_) {
    const Room& room = level_.rooms[number - 1];
    spec->keeper ? FillRoom(turn_, room) : StockShop(turn_, room);
  }
}

}  // namespace yendor::worldgen
