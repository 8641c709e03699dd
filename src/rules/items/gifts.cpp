// Rule base.give.
#include "rules/items/gear.h"
#include "rules/items/handling.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/trade.h"

namespace yendor::items {
namespace {

bool IsBalm(const ItemType& type) {
  return type.item_class == ItemClass::kPotion &&
         (type.effect == Effect::kHealing || type.effect == Effect::kExtraHealing);
}

void Nurse(Turn& turn, Monster& patient, Item& potions) {
  const Item potion = Consume(turn, kGive, potions);
  const int healed =
      std::min(turn.Sum(kGiftHeals, turn.TypeOf(potion).dice), patient.max_hp - patient.hp);
  patient.hp += healed;
  turn.Emit(kGive, kNurses,
            {.actor = turn.hero(), .target = patient, .item = &potion, .amount = healed});
  Discover(turn, potion);
  turn.Did(Deed::kHeal, {.actor = {.hero = true},
                         .target = {.monster = patient.id},
                         .item = potion.id,
                         .here = patient.at,
                         .amount = healed});
}

// The families keep their own accounts of gold and relics.
bool TakesGifts(const Game& game, const Monster& monster) {
  const SpeciesType& type = game.TypeOf(monster);
  return type.Is(Trait::kHands) && !type.Is(Trait::kUnique) && !monster.helpless() &&
         monster.species != Species::kGuard && monster.species != Species::kShopkeeper;
}

}  // namespace

Rejection CheckGive(const Game& game, const Action& action) {
  if (!game.is_expanded()) return "nothing in this game takes a gift";
  const Monster* monster = MonsterAt(game, game.hero.at + StepOf(action.direction()));
  return monster != nullptr && Senses(game, *monster) ? nullptr
                                                      : "there is nobody there to give it to";
}

Outcome Give(Turn& turn, const Action& action) {
  Hero& hero = turn.hero();
  Monster& monster = *MonsterAt(turn.game(), hero.at + StepOf(action.direction()));
  Item* stack = ItemNamed(turn.game(), action.object);
  if (stack != nullptr && IsBalm(turn.TypeOf(*stack)) && monster.hp < monster.max_hp) {
    Nurse(turn, monster, *stack);
  } else if (!TakesGifts(turn.game(), monster) ||
             (stack != nullptr && HoldsGoods(turn.game(), *stack))) {
    turn.Emit(kGive, kDeclines, {.actor = monster});
  } else if (stack == nullptr) {
    const int coins = action.count == 0 ? hero.gold : std::min(action.count, hero.gold);
    turn.Emit(kGive, kGivesCoins, {.actor = hero, .target = monster, .amount = coins});
    MovePurse(turn, kGive, coins, Place::With(monster.id));
  } else if (Sticks(turn, *stack)) {
    return Outcome::kFree;
  } else {
    const Bearing before = BearingOf(turn.game());
    const Item portion = PortionOf(*stack, action.count);
    turn.Emit(kGive, kGives,
              {.actor = hero, .target = monster, .item = &portion, .amount = portion.count});
    MoveSome(turn, kGive, *stack, action.count, Place::With(monster.id));
    SettleGear(turn, kGear, before);
  }
  return Outcome::kTookTime;
}

}  // namespace yendor::items
