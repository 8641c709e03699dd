// Rule plane.water.bubbles. All the bubbles move at once: first the water, then what they carry.
#include "rules/planes/bubbles.h"

#include "rules/movement/enter.h"
#include "rules/planes/table.h"
#include "rules/reactions.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/table.h"
#include "world/terrain.h"

namespace yendor::planes {
namespace {

// What one turn does to the bubbles.
struct Currents {
  BitGrid air_before;
  BitGrid air_after;
  BitGrid moving;        // The squares whose contents are carried off.
  Grid<Direction> ways;  // Which way, for each of those.

  Point Destination(Point from) const { return from + StepOf(ways[from]); }
};

Direction Bounced(const Bubble& bubble) {
  const Point step = StepOf(bubble.heading);
  const Point low = bubble.area.low + step;
  const Point high = bubble.area.high + step;
  const bool meets_side = low.x < kWholeMap.low.x || high.x > kWholeMap.high.x;
  const bool meets_end = low.y < kWholeMap.low.y || high.y > kWholeMap.high.y;
  return DirectionToward({}, {meets_side ? -step.x : step.x, meets_end ? -step.y : step.y});
}

// kNone if it stays where it is.
Direction Steer(Turn& turn, Bubble& bubble) {
  if (turn.Chance(kBubbleVeers, 1, 20)) {
    bubble.heading = static_cast<Direction>(turn.Range(kBubbleHeading, 1, kSteps.size()));
  }
  if (!turn.Chance(kBubbleDrifts, 2, 3)) return Direction::kNone;
  bubble.heading = Bounced(bubble);
  return bubble.heading;
}

void MoveBubble(Bubble& bubble, Direction way, Currents& currents) {
  const Point step = StepOf(way);
  bubble.area.ForEach([&](Point at) {
    if (!bubble.Holds(at)) return;
    currents.air_after.Add(at + step);
    if (currents.air_before.Has(at)) return;  // An earlier bubble has claimed what is here.
    currents.air_before.Add(at);
    currents.moving.Set(at, way != Direction::kNone);
    currents.ways[at] = way;
  });
  bubble.area = {.low = bubble.area.low + step, .high = bubble.area.high + step};
}

// The portal is lifted out meanwhile, since water would wash it away.
void MoveWaterAndPortal(Turn& turn, const Currents& currents) {
  const Level& level = turn.level();
  Exit portal = level.exits.empty() ? Exit{} : level.exits.front();
  const bool seen = portal.at.on_map() && level.TrapAt(portal.at)->seen;
  RemoveTrap(turn, portal.at);
  (currents.air_after - currents.air_before).ForEach([&](Point at) {
    SetTerrain(turn, kDrift, at, Terrain::kAir);
  });
  (currents.air_before - currents.air_after).ForEach([&](Point at) {
    SetTerrain(turn, kDrift, at, Terrain::kWater);
  });
  if (!portal.at.on_map()) return;
  portal.at = level.bubbles.front().centre();
  AddExit(turn, kDrift, portal);
  turn.level().TrapAt(portal.at)->seen = seen;
}

// Calls carry(from, to) for a square of `cargo`, after any that lie in its way.
template <class Carrier>
void CarryFrontFirst(const Currents& currents, BitGrid& cargo, Point from, const Carrier& carry) {
  if (!cargo.Has(from)) return;
  cargo.Remove(from);
  const Point to = currents.Destination(from);
  CarryFrontFirst(currents, cargo, to, carry);
  carry(from, to);
}

template <class Carrier>
void CarryAll(const Currents& currents, const BitGrid& squares, const Carrier& carry) {
  const BitGrid carried = squares & currents.moving;
  BitGrid cargo = carried;
  carried.ForEach([&](Point from) { CarryFrontFirst(currents, cargo, from, carry); });
}

void CarryItems(Turn& turn, const Currents& currents) {
  CarryAll(currents, turn.game().caches.littered, [&](Point from, Point to) {
    ForEachItemIn(turn.game(), Place::Floor(from), [&](Item& item) {
      turn.Emit(kDrift, world::kItemShifts, {.item = &item, .from = from, .to = to});
      MoveItem(turn, kDrift, item, Place::Floor(to));
    });
  });
}

// The hero goes first and always has the square; whoever is on it is moved afterwards.
void CarryHero(Turn& turn, const Currents& currents) {
  Hero& hero = turn.hero();
  const Point from = hero.at;
  if (!currents.moving.Has(from)) return;
  if (hero.occupation.task == Task::kDigging) Interrupt(turn, kDrift);
  PlaceHero(turn, currents.Destination(from));
  turn.Emit(kDrift, world::kMoves, {.actor = hero, .from = from, .to = hero.at});
}

void CarryMonsters(Turn& turn, const Currents& currents) {
  Game& game = turn.game();
  CarryAll(currents, game.caches.occupied, [&](Point from, Point to) {
    if (game.caches.occupied.Has(to) || to == game.hero.at) return;
    MoveMonster(turn, kDrift, *MonsterAt(game, from), to);
  });
}

bool IsMisplaced(const Game& game, const Monster& monster) {
  const SpeciesType& type = game.TypeOf(monster);
  return monster.at == game.hero.at || !CanStand(game, type, monster.at) ||
         (type.Is(Trait::kAquatic) && game.caches.ground.Has(monster.at));
}

// For those that a bubble has left behind or run into.
void ShoveMonsters(Turn& turn) {
  const Game& game = turn.game();
  for (Monster& monster : turn.level().monsters) {
    if (IsMisplaced(game, monster) && !MoveAside(turn, kDrift, monster)) {
      Vanish(turn, kDrift, monster);
      reactions::MonsterRemoved(turn, monster, false);
    } else if (monster.id == game.hero.held_by && !Adjacent(monster.at, game.hero.at)) {
      ReleaseHero(turn, kDrift);
    }
  }
}

}  // namespace

void DriftBubbles(Turn& turn) {
  Game& game = turn.game();
  const bool was_on_portal = game.level.ExitAt(game.hero.at) != nullptr;
  Currents currents;
  for (Bubble& bubble : game.level.bubbles) MoveBubble(bubble, Steer(turn, bubble), currents);
  MoveWaterAndPortal(turn, currents);
  CarryItems(turn, currents);
  CarryHero(turn, currents);
  CarryMonsters(turn, currents);
  ShoveMonsters(turn);
  if (!was_on_portal && game.level.ExitAt(game.hero.at) != nullptr) movement::SettleHero(turn);
}

}  // namespace yendor::planes
