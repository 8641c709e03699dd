// Rules do.move and do.remove.
#include <algorithm>

#include "rules/items/gear.h"
#include "rules/monsters/quirks.h"
#include "rules/movement/enter.h"
#include "rules/movement/table.h"
#include "triggers/firing.h"
#include "triggers/reach.h"
#include "triggers/setters.h"
#include "triggers/table.h"
#include "world/creatures.h"
#include "world/dispatch.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/realm.h"
#include "world/seals.h"
#include "world/terrain.h"
#include "worldgen/construction.h"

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

// Ripples spread from the goal, through doors of any kind, until one touches the hero.
void WalkHero(Firing& firing, const BitGrid& goal) {
  Turn& turn = firing.turn();
  const Game& game = turn.game();
  const BitGrid open =
      game.caches.ground | worldgen::SquaresOfKind(game.level, kAnyDoor, BitGrid::Of(kWholeMap));
  BitGrid reached = goal;
  for (BitGrid before; before != reached && !reached.Has(game.hero.at);
       reached = reached | (reached.Grown() & open)) {
    before = reached;
    const Point to = reached.NearestTo(game.hero.at);
    if (!Adjacent(to, game.hero.at)) continue;
    if (kAnyDoor.Has(game.level.terrain[to]) && !game.caches.ground.Has(to))
      ChangeTerrain(turn, firing.rule(), to, Terrain::kOpenDoor);
    if (FreeSquares(game).Has(to) && game.hero.held_by == MonsterId::kNone)
      movement::EnterSquare(turn, firing.rule(), to, movement::Route::kByTeleport);
    return;
  }
}

void Walk(Firing& firing, const Referent& thing, const BitGrid& goal) {
  if (goal.empty()) return;
  if (ReachesHero(firing.turn(), thing)) WalkHero(firing, goal);
  Monster* monster = MonsterInReach(firing.game(), thing);
  if (monster != nullptr && !goal.Has(monster->at))
    monsters::March(firing.turn(), firing.rule(), *monster, goal.NearestTo(monster->at));
}

// False unless the place is a region of another of the keyed level's maps.
bool MoveToOtherMap(Firing& firing, const Referent& thing, const Selector& place) {
  Turn& turn = firing.turn();
  if (place.base != Selector::Base::kRegion || &firing.placed() != &turn.game().realm.piece ||
      !InRealm(turn.game()) || turn.generating())
    return false;
  const std::vector<KeyedMap>& maps = KeyedOf(turn.game()).maps;
  const auto map = std::ranges::find_if(
      maps, [&](const KeyedMap& each) { return !each.regions[place.index].empty(); });
  if (map == maps.end() || !firing.placed().region(place.index).empty()) return false;
  const BitGrid& squares = map->regions[place.index];
  const LevelId to = LevelOfMap(map - maps.begin());
  if (ReachesHero(turn, thing)) {
    turn.Travel({.to = to, .by = Arrival::kTeleport, .landing = squares.Nth(0)});
  } else if (Monster* monster = MonsterInReach(turn.game(), thing)) {
    Dispatch(turn, firing.rule(), *monster, to, squares);
  } else if (Item* item = LooseItem(turn, thing)) {
    WithGearSettled(firing, [&] { Dispatch(turn, firing.rule(), *item, to, squares); });
  }
  return true;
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
    if (move.to && !MoveToOtherMap(firing, thing, *move.to))
      (move.walks ? Walk : MoveWithinLevel)(firing, thing, firing.PlacesOf(*move.to));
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
