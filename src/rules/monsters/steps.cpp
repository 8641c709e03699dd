#include "rules/monsters/steps.h"

#include <array>

#include "rules/monsters/act.h"
#include "rules/monsters/table.h"
#include "rules/movement/enter.h"
#include "world/creatures.h"
#include "world/realm.h"
#include "world/terrain.h"

namespace yendor::monsters {
namespace {

// Most of a game's time is spent here, so what is rare is asked first, and spares the processor
// a guess at the rest.
[[gnu::always_inline]] inline bool CanEnter(const Game& game, const SpeciesType& type, Point from,
                                            Point to) {
  const Caches& caches = game.caches;
  if (!to.on_map() || caches.occupied.HasUnchecked(to) || to == game.hero.at) return false;
  const bool passes_walls = type.Is(Trait::kPassesWalls);
  if (caches.ground.HasUnchecked(to)) {
    // An aquatic monster never leaves the water, but a stranded one may crawl.
    if (type.Is(Trait::kAquatic) && !caches.ground.HasUnchecked(from)) return false;
    return passes_walls || (!caches.boulders.HasUnchecked(to) && !CutsDoor(game.level, from, to));
  }
  if (passes_walls) return !game.level.undiggable.HasUnchecked(to) && CanStand(game, type, to);
  return caches.clear.HasUnchecked(to) && CanStand(game, type, to) &&
         !CutsDoor(game.level, from, to);
}

// Rule faction.territory. Only one with somewhere to go gives a secret door away.
bool KnowsDoor(const Game& game, const Monster& monster, Point at) {
  return monster.faction != TextId::kNone && monster.stance == Stance::kMarching &&
         DoorsKnownTo(game, monster).Has(at);
}

bool ShunsTraps(const Game& game, const Monster& monster) {
  const Faction* faction = InRealm(game) ? FactionOf(game, monster) : nullptr;
  return faction != nullptr && !faction->troops.empty();
}

bool OpenDoorAhead(Turn& turn, const Monster& monster, Point at) {
  const bool straight = at.x == monster.at.x || at.y == monster.at.y;
  const Terrain terrain = turn.level().TerrainAt(at);
  if (!straight || (terrain != Terrain::kClosedDoor && !KnowsDoor(turn.game(), monster, at)))
    return false;
  if (turn.game().caches.occupied.Has(at)) return false;
  SetTerrain(turn, kBehave, at, Terrain::kOpenDoor);
  turn.Emit(kBehave, kOpensDoor, {.to = at});
  turn.Did(Deed::kOpen, {.actor = {.monster = monster.id}, .target = {.square = at}, .here = at});
  return true;
}

// True if the action is spent, on the step or on opening the way for it.
[[gnu::always_inline]] inline bool TryStep(Turn& turn, const Rule& rule, Monster& monster,
                                           Point to) {
  const Game& game = turn.game();
  const SpeciesType& type = game.TypeOf(monster);
  if (type.Is(Trait::kRooted)) return false;
  if (!CanEnter(game, type, monster.at, to)) {
    const bool may_open = game.caches.unlocked_doors.Has(to) || monster.faction != TextId::kNone;
    return may_open && type.Is(Trait::kHands) && OpenDoorAhead(turn, monster, to);
  }
  const bool is_trapped = game.caches.trapped.HasUnchecked(to);
  if (is_trapped && ShunsTraps(game, monster)) return false;
  MoveMonster(turn, rule, monster, to);
  if (is_trapped) movement::SettleMonster(turn, monster);
  return true;
}

// The steps that may lead along `offset`, straightest first.
std::array<Point, 4> StepsAlong(Point offset) {
  const bool wide = Magnitude(offset.x) >= Magnitude(offset.y);
  const Point ahead = wide ? Point(Sign(offset.x), 0) : Point(0, Sign(offset.y));
  const Point aside = wide ? Point(0, offset.y < 0 ? -1 : 1) : Point(offset.x < 0 ? -1 : 1, 0);
  if (offset.x == 0 || offset.y == 0) return {ahead, ahead + aside, ahead - aside, aside};
  return {ahead + aside, ahead, aside, ahead - aside};
}

}  // namespace

const Rule& RuleOfSteps(const Monster& monster) { return monster.tame() ? kAlly : kBehave; }

bool StepNearer(Turn& turn, const Rule& rule, Monster& monster, Point goal) {
  if (monster.trapped > 0) return false;
  const int distance = SquaredDistance(monster.at, goal);
  for (const Point step : StepsAlong(goal - monster.at)) {
    const Point to = monster.at + step;
    if (SquaredDistance(to, goal) < distance && TryStep(turn, rule, monster, to)) return true;
  }
  return false;
}

bool StepTo(Turn& turn, const Rule& rule, Monster& monster, Point to) {
  return monster.trapped == 0 && TryStep(turn, rule, monster, to);
}

bool StepAway(Turn& turn, Monster& monster) {
  if (monster.trapped > 0) return false;
  for (const Point step : StepsAlong(monster.at - turn.hero().at)) {
    if (TryStep(turn, RuleOfSteps(monster), monster, monster.at + step)) return true;
  }
  return false;
}

void Wander(Turn& turn, Monster& monster) {
  if (monster.trapped > 0) return;
  const auto way = static_cast<Direction>(turn.Range(kWhichWay, 0, kSteps.size()));
  if (way != Direction::kNone)
    TryStep(turn, RuleOfSteps(monster), monster, monster.at + StepOf(way));
}

}  // namespace yendor::monsters
