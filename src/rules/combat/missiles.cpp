#include "rules/combat/missiles.h"

#include <algorithm>
#include <array>

#include "rules/combat/afflictions.h"
#include "rules/combat/defenses.h"
#include "rules/combat/holds.h"
#include "rules/combat/table.h"
#include "rules/combat/wounding.h"
#include "rules/movement/enter.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::combat {
namespace {

constexpr int kBowRange = 10;
constexpr int kWeightPerSquare = 40;

struct Arc {
  std::array<Point, kBowRange> path;
  size_t length = 0;
  Point end;
  Monster* target = nullptr;
};

bool IsLaunched(const Game& game, const Item& item) {
  const Item* wielded = FindWorn(game, Slot::kWeapon);
  return game.TypeOf(item).Is(ItemTrait::kAmmunition) && wielded != nullptr &&
         game.TypeOf(*wielded).Is(ItemTrait::kLauncher);
}

int RangeOf(const Game& game, const Item& item) {
  if (IsLaunched(game, item)) return kBowRange;
  const int range =
      game.hero.attributes[Attribute::kStrength] / 2 - WeightOf(game, item) / kWeightPerSquare;
  return std::clamp(range, 1, kBowRange);
}

Arc TraceArc(Game& game, Point step, int range) {
  Arc arc{.end = game.hero.at, .target = SwallowerOf(game)};
  for (; range > 0 && arc.target == nullptr && game.caches.clear.Has(arc.end + step); --range) {
    arc.end = arc.end + step;
    arc.path[arc.length++] = arc.end;
    arc.target = MonsterAt(game, arc.end);
  }
  return arc;
}

bool IsStuckOnHero(Turn& turn, Item& item) {
  if (!item.worn) return false;
  const bool wielded = FindWorn(turn.game(), Slot::kWeapon) == &item;
  if (wielded && !item.cursed()) return false;
  if (wielded) item.buc_known = true;
  turn.Emit(wielded ? world::kBuc : kMissiles, kCannotThrow, {.item = &item});
  return true;
}

void ComeToRest(Turn& turn, Item& stack, const Item& missile, Point at) {
  if (turn.TypeOf(stack).item_class == ItemClass::kPotion) {
    turn.Emit(kMissiles, kShatters, {.item = &missile, .to = at});
    DestroyItem(turn, kMissiles, stack, 1);
    return;
  }
  MoveSome(turn, kMissiles, stack, 1, Place::Floor(at));
  movement::SettleItems(turn, at);
}

}  // namespace

Outcome Throw(Turn& turn, const Action& action) {
  Game& game = turn.game();
  Item& stack = *ItemNamed(game, action.object);
  if (IsStuckOnHero(turn, stack)) return Outcome::kFree;
  if (IsPetrifyingCorpse(game, stack) && FindWorn(game, Slot::kGloves) == nullptr) {
    TouchPetrifier(turn, game.hero);
    if (turn.over()) return Outcome::kTookTime;
  }

  // A copy, because the item itself may merge into a pile or break before the blow is settled.
  Item missile = stack;
  missile.count = 1;
  const ItemType& type = game.TypeOf(missile);
  const bool has_dice = IsWeapon(type) || type.Is(ItemTrait::kThrown) || IsLaunched(game, missile);
  const bool floated = Levitates(game);
  const Arc arc = TraceArc(game, StepOf(action.direction()), RangeOf(game, missile));
  turn.Emit(kMissiles, kThrown,
            {.actor = game.hero,
             .item = &missile,
             .from = game.hero.at,
             .path = {arc.path.data(), arc.length}});
  ComeToRest(turn, stack, missile, arc.end);

  if (arc.target != nullptr) {
    const Arm arm{.means = Means::kMissile, .item = &missile, .has_dice = has_dice};
    Strike(turn, kDamage, *arc.target, AimAt(turn, *arc.target, arm));
  }
  if (floated && !turn.over() && !Levitates(game)) movement::SettleHero(turn);
  return Outcome::kTookTime;
}

}  // namespace yendor::combat
