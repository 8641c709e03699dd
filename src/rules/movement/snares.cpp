// Rule base.traps.more.
#include "rules/movement/snares.h"

#include "rules/combat/defenses.h"
#include "rules/combat/harm.h"
#include "rules/items/verbs.h"
#include "rules/movement/table.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/terrain.h"

namespace yendor::movement {
namespace {

constexpr int kWorstRust = -3;

Place HeldBy(Who creature) {
  return creature.is_hero() ? Place::Pack() : Place::With(creature.monster()->id);
}

void Entangle(Turn& turn, Who victim, Point at) {
  // The countdown runs once before the victim's next move.
  const int turns = turn.Range(kWebTurns, 1, 4) + 1;
  RemoveTrap(turn, at);
  if (victim.is_hero()) return SetStatus(turn, kMoreTraps, Status::kTrapped, turns);
  victim.monster()->trapped = static_cast<int16_t>(turns);
}

void RollBoulder(Turn& turn, Who victim, Point at) {
  RemoveTrap(turn, at);
  const Game& game = turn.game();
  BitGrid floor;
  (SafeSquares(game) & BitGrid::Of(Rectangle::Around(at, 1, 1))).ForEach([&](Point beside) {
    floor.Set(beside, kFloors.Has(game.level.terrain[beside]));
  });
  const Point rest = turn.AnyOf(kBoulderStops, floor);
  if (rest != kNowhere)
    CreateItem(turn, kMoreTraps, NewItem(turn, ItemKind::kBoulder), Place::Floor(rest));
  const int damage = combat::SoftenHazard(game, victim, turn.Range(kBoulderDamage, 1, 20));
  combat::Hurt(turn, kMoreTraps, victim, damage, {}, Fate::kCrushed);
}

void AnimateStatue(Turn& turn, Point at) {
  RemoveTrap(turn, at);
  bool has_woken = false;
  ForEachItemIn(turn.game(), Place::Floor(at), [&](Item& statue) {
    if (has_woken || statue.kind != ItemKind::kStatue ||
        turn.content()[statue.species].Is(Trait::kUnique))
      return;
    Monster* monster = Spawn(
        turn, kMoreTraps, {.species = statue.species, .near = at, .attitude = Attitude::kHostile});
    if (monster == nullptr) return;
    has_woken = true;
    turn.Emit(kMoreTraps, kStatueWakes, {.actor = *monster, .to = at});
    DestroyItem(turn, kMoreTraps, statue);
  });
}

void Drench(Turn& turn, Who victim) {
  ForEachItemIn(turn.game(), HeldBy(victim), [&](Item& item) {
    if (item.lit) items::Wet(turn, kMoreTraps, item);
    if (!item.worn || !turn.TypeOf(item).Is(ItemTrait::kRusts)) return;
    turn.Emit(kMoreTraps, kRusts, {.target = victim, .item = &item});
    Estrange(turn, item);
    if (item.enchantment > kWorstRust) --item.enchantment;
  });
  RefreshItems(turn);
}

void DrainMagic(Turn& turn, Who victim) {
  ForEachItemIn(turn.game(), HeldBy(victim), [&](Item& item) {
    if (turn.TypeOf(item).item_class == ItemClass::kWand && item.charges > 0) --item.charges;
  });
  if (combat::Possesses(turn.game(), victim, Property::kMagicResistance)) {
    combat::Hurt(turn, kMoreTraps, victim, turn.Range(kBacklashDamage, 1, 4), {});
  }
}

}  // namespace

bool IsCaughtBy(const Game& game, Who victim, TrapKind snare) {
  if (victim.is_hero()) return true;
  return snare != TrapKind::kStatueTrap &&
         !(snare == TrapKind::kWeb && game.TypeOf(*victim.monster()).Is(Trait::kSpins));
}

void Ensnare(Turn& turn, Who victim, const Trap& trap) {
  turn.Mark(kMoreTraps);
  if (trap.kind == TrapKind::kWeb) Entangle(turn, victim, trap.at);
  if (trap.kind == TrapKind::kRollingBoulderTrap) RollBoulder(turn, victim, trap.at);
  if (trap.kind == TrapKind::kStatueTrap) AnimateStatue(turn, trap.at);
  if (trap.kind == TrapKind::kRustTrap) Drench(turn, victim);
  if (trap.kind == TrapKind::kAntiMagicTrap) DrainMagic(turn, victim);
}

}  // namespace yendor::movement
