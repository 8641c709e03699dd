// Rules do.move and do.remove.
#include <algorithm>

#include "rules/items/gear.h"
#include "rules/movement/enter.h"
#include "rules/movement/table.h"
#include "triggers/firing.h"
#include "triggers/reach.h"
#include "triggers/table.h"
#include "world/creatures.h"
#include "world/dispatch.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/seals.h"
#include "world/terrain.h"

namespace yendor::triggers {
namespace {

constexpr size_t kEffortOfAMove = 50;

// One of `wanted` that is among `fitting`, or else the nearest that is.
Point Destination(Firing& firing, const BitGrid& wanted, const BitGrid& fitting) {
  if (wanted.empty()) return kNowhere;
  const BitGrid best = wanted & fitting;
  if (best.empty()) return fitting.NearestTo(wanted.Nth(0));
  return best.Count() == 1 ? best.Nth(0) : firing.turn().AnyOf(firing.roll(), best);
}

// The hero cannot part with cursed gear, even by setting off a trigger.
Item* LooseItem(Turn& turn, const Referent& thing) {
  Item* item = ItemInReach(turn.game(), thing);
  if (item == nullptr || !IsCarried(turn.game(), item->place)) return item;
  return ReachesHero(turn, {.hero = true}) && !(item->worn && item->cursed()) ? item : nullptr;
}

template <class Change>
void WithGearSettled(Firing& firing, Change change) {
  const items::Bearing before = items::BearingOf(firing.game());
  change();
  if (!firing.turn().generating()) items::SettleGear(firing.turn(), firing.rule(), before);
}

void MoveHeroTo(Firing& firing, const BitGrid& squares) {
  const Game& game = firing.game();
  // Liquid is a fit place to be thrown into, but no place to be put beside.
  const BitGrid open = FreeSquares(game) | ((squares & game.caches.clear) - game.caches.occupied -
                                            game.caches.boulders);
  const Point to = Destination(firing, squares, OnSameSide(game.level, open, game.hero.at));
  if (to.on_map() && to != game.hero.at)
    movement::EnterSquare(firing.turn(), firing.rule(), to, movement::Route::kByTeleport);
}

void MoveMonsterTo(Firing& firing, Monster& monster, const BitGrid& squares) {
  const Game& game = firing.game();
  BitGrid open = SquaresFor(game, game.TypeOf(monster)) |
                 ((squares & game.caches.clear) - game.caches.occupied - game.caches.boulders);
  open.Remove(game.hero.at);
  open.Set(monster.at, squares.Has(monster.at));
  const Point to = Destination(firing, squares, OnSameSide(game.level, open, monster.at));
  if (!to.on_map() || to == monster.at) return;
  const Turn::InManner manner(firing.turn(), Manner::kTeleport);
  MoveMonster(firing.turn(), firing.rule(), monster, to);
  movement::SettleMonster(firing.turn(), monster);
}

void MoveItemTo(Firing& firing, Item& item, const BitGrid& squares) {
  Turn& turn = firing.turn();
  const Point to = Destination(firing, squares, turn.game().caches.ground);
  if (!to.on_map()) return;
  turn.Emit(firing.rule(), kItemCarriedOff,
            {.item = &item, .from = SquareOf(turn.game(), item), .to = to});
  WithGearSettled(firing, [&] { MoveItem(turn, firing.rule(), item, Place::Floor(to)); });
  movement::SettleItems(turn, to);
}

void MoveWithinLevel(Firing& firing, const Referent& thing, const BitGrid& squares) {
  if (ReachesHero(firing.turn(), thing)) MoveHeroTo(firing, squares);
  if (Monster* monster = MonsterInReach(firing.game(), thing))
    MoveMonsterTo(firing, *monster, squares);
  if (Item* item = LooseItem(firing.turn(), thing)) MoveItemTo(firing, *item, squares);
}

// To a depth of the main dungeon. As with a level teleport, the Amulet's bearer stays.
void MoveToDepth(Firing& firing, const Referent& thing, const query::Value& depth) {
  Turn& turn = firing.turn();
  Game& game = turn.game();
  const int number = firing.Amount(depth, 1, game.layout.branches[Branch::kMain].length);
  const LevelId to{.branch = Branch::kMain, .number = static_cast<uint8_t>(number)};
  if (to == game.level.id || turn.generating() || game.level.id.branch == Branch::kPlanes) return;
  if (ReachesHero(turn, thing)) {
    if (game.caches.gear.has_amulet) return turn.Emit(firing.rule(), movement::kHeldInPlace);
    turn.Travel({.to = to, .by = Arrival::kTeleport});
  } else if (Monster* monster = MonsterInReach(game, thing)) {
    Dispatch(turn, firing.rule(), *monster, to, {});
  } else if (Item* item = LooseItem(turn, thing)) {
    WithGearSettled(firing, [&] { Dispatch(turn, firing.rule(), *item, to, {}); });
  }
}

}  // namespace

void Perform(Firing& firing, const Move& move) {
  for (const Referent& thing : firing.Select(move.things)) {
    if (firing.turn().over()) return;
    firing.Spend(kEffortOfAMove);
    if (move.to) MoveWithinLevel(firing, thing, firing.PlacesOf(*move.to));
    if (move.depth) MoveToDepth(firing, thing, *move.depth);
  }
}

void Perform(Firing& firing, const Remove& remove) {
  Turn& turn = firing.turn();
  for (const Referent& thing : firing.Select(remove.things)) {
    if (turn.over()) return;
    firing.Spend(kEffortOfAMove);
    const Turn::Unheard no_death(turn, Deed::kDie);
    if (Monster* monster = MonsterInReach(turn.game(), thing)) {
      Vanish(turn, firing.rule(), *monster);
    } else if (Item* item = LooseItem(turn, thing)) {
      WithGearSettled(firing, [&] { DestroyItem(turn, firing.rule(), *item); });
    } else if (ReachesSquare(turn.game(), thing.square)) {
      RemoveTrap(turn, thing.square);
      Engrave(turn.level(), thing.square, TextId::kNone);
    }
  }
}

}  // namespace yendor::triggers
