// Finding what is not yet on the map.
#include <climits>

#include "bot/goals.h"

namespace yendor::bot {
namespace {

constexpr int kSearchesAtATime = 10;

bool IsBlank(const LevelMemory& level, Square at) {
  return level.seen[at] == 0 && level.TileAt(at) == Tile::kRock;
}

// An assisted hero has the whole map, and need only see what lies on the floors.
bool IsFrontier(const Mind& mind, Square at) {
  const LevelMemory& level = mind.level();
  if (mind.assisted()) return level.seen[at] == 0 && level.TileAt(at) == Tile::kFloor;
  if (level.TileAt(at) <= Tile::kWall || level.TileAt(at) > Tile::kTrap) return false;
  return FindNeighbor(at, [&](Square next) { return IsBlank(level, next); }) != kNowhere;
}

bool IsDeadEnd(const LevelMemory& level, Square at) {
  if (level.TileAt(at) == Tile::kFloor) return false;
  return std::ranges::count_if(kCompass, [&](Heading heading) {
           return !heading.diagonal() && level.TileAt(heading.From(at)) > Tile::kDrawbridge;
         }) <= 1;
}

// How much unknown space there is, up to 49 squares, for a secret way to lead into.
int BlanksAround(const LevelMemory& level, Square centre) {
  if (centre == kNowhere) return 0;
  int blanks = 0;
  for (int y = RowOf(centre) - 3; y <= RowOf(centre) + 3; ++y) {
    for (int x = ColumnOf(centre) - 3; x <= ColumnOf(centre) + 3; ++x) {
      blanks += SquareAt(x, y) != kNowhere && IsBlank(level, SquareAt(x, y)) ? 1 : 0;
    }
  }
  return blanks;
}

// The hope of finding a secret way from here, in the steps that it is worth walking.
int PromiseOf(const LevelMemory& level, Square at) {
  const bool is_dead_end = IsDeadEnd(level, at);
  int best = INT_MIN / 2;
  for (const Heading heading : kCompass) {
    const Square wall = heading.From(at);
    if (heading.diagonal() || wall == kNowhere || level.TileAt(wall) > Tile::kWall) continue;
    const int site = is_dead_end ? 200 : (level.TileAt(wall) == Tile::kWall ? 0 : -200);
    best = std::max(
        best, site + 4 * BlanksAround(level, heading.From(at, 4)) - 14 * level.searches[wall]);
  }
  return best;
}

Square BestPlaceToSearch(Mind& mind) {
  Paths& paths = mind.paths();
  Square best = mind.at();
  int best_score = INT_MIN;
  paths.Nearest(
      [&](Square at) {
        if (!IsSafeGround(mind.level().TileAt(at))) return false;
        const int score = PromiseOf(mind.level(), at) - paths.CostOf(at);
        if (score > best_score) best = at;
        best_score = std::max(score, best_score);
        return false;
      },
      kLastResort);
  return best;
}

void SearchHere(Mind& mind) {
  LevelMemory& level = mind.level();
  // Whatever was behind a boulder may have moved.
  std::ranges::replace(level.snags, Snag::kStuckBoulder, Snag::kNone);
  for (int done = 0; done < kSearchesAtATime; ++done) {
    ForEachNeighbor(mind.at(), [&](Square at) { ++level.searches[at]; });
    mind.Wait();
    if (IsThreatened(mind) || !mind.senses.events.empty()) return;
  }
}

bool ChaseBearer(Mind& mind) {
  const bool in_sanctum = mind.senses.level() == mind.memory.sanctum;
  const Creature* bearer = FindIn(mind.senses.creatures, [&](const Creature& creature) {
    return creature.species->bears_relic ||
           (in_sanctum && creature.hostile() && creature.species->name == "high_priest");
  });
  return bearer != nullptr && Charge(mind, *bearer, kAnyCost);
}

// Rule base.behave: a wounded bearer waits by the up stair.
bool VisitRefuge(Mind& mind) {
  LevelMemory& level = mind.level();
  if (!level.quarry_fled) return false;
  const Square stair = mind.paths().Nearest(
      [&](Square at) { return level.TileAt(at) == Tile::kUpStair && level.searches[at] == 0; },
      kLastResort);
  if (stair == mind.at()) level.searches[stair] = 1;
  if (stair != kNowhere) return stair == mind.at() ? mind.Wait() : Walk(mind, stair);
  level.quarry_fled = false;
  level.searches = {};
  return false;
}

bool FetchFallenAmulet(Mind& mind) {
  return mind.memory.sanctum && Loot(mind, kAnyCost, [&](Square at) {
           return mind.lore.LookOf(mind.senses.items[at]) == "Amulet of Yendor";
         });
}

bool VisitTemple(Mind& mind) {
  const Square altar = mind.level().Find(Tile::kAltar);
  if (mind.senses.level() != mind.memory.sanctum || mind.memory.amulet_level) return false;
  if (altar == kNowhere || mind.level().altar_gods.contains(altar)) return false;
  if (Distance(mind.at(), altar) > 1) return WalkTo(mind, altar);
  mind.level().altar_gods[altar] = 0;
  return false;
}

}  // namespace

bool Explore(Mind& mind, int limit, const Area& area) {
  if (mind.senses.Is(Condition::kBlind)) return mind.Wait();
  const Square frontier = mind.paths().Nearest(
      [&](Square at) { return IsFrontier(mind, at) && (!area || area(at)); }, limit);
  if (frontier == kNowhere) return false;
  return Walk(mind, frontier, [&] { return !IsFrontier(mind, frontier); });
}

bool SearchForWay(Mind& mind) {
  if (Explore(mind, mind.assisted() ? kLastResort : kAnyCost)) return true;
  const Item* map = mind.senses.Carried("scroll_of_magic_mapping");
  if (map != nullptr && mind.level().Count(Tile::kDownStair) == 0) {
    return mind.Do(YD_VERB_READ, map->object);
  }
  const Square place = BestPlaceToSearch(mind);
  if (place != mind.at()) Walk(mind, place);
  if (place == mind.at()) SearchHere(mind);
  return true;
}

bool Scour(Mind& mind) {
  if (mind.level().scoured) return false;
  if (Loot(mind, kNearby) || Explore(mind, kLastResort) || Loot(mind, kLastResort)) return true;
  mind.level().scoured = true;
  return false;
}

bool SeekRelic(Mind& mind) {
  if (FightBlind(mind) || FetchFallenAmulet(mind)) return true;
  if (ChaseBearer(mind) || VisitRefuge(mind) || VisitTemple(mind)) return true;
  if (Loot(mind, kLastResort) || Explore(mind, kLastResort)) return true;
  LevelMemory& level = mind.level();
  // Digging comes last, and not through what has proved hard.
  if (Explore(mind, 4 * kLastResort)) return true;
  level.seen = {};
  level.inspected = {};
  level.quarry_fled = true;
  return mind.Wait();
}

}  // namespace yendor::bot
