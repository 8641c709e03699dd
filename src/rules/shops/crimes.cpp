// Theft, damage and assault, and how the keeper and the watch take them.
#include <algorithm>

#include "rules/shops/keeper.h"
#include "rules/shops/shops.h"
#include "rules/shops/table.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/sight.h"

namespace yendor::shops {
namespace {

constexpr int kFineForDoor = 400;
constexpr int kFineForMasonry = 200;
constexpr int kFineForAssault = 1000;

bool IsOfTheWatch(const Monster& monster) {
  return monster.species == Species::kWatchman || monster.species == Species::kWatchCaptain;
}

bool IsCalmWatcher(const Monster& monster) { return IsOfTheWatch(monster) && monster.peaceful(); }

void RaiseAlarm(Turn& turn, Monster& witness) {
  if (std::ranges::none_of(turn.level().monsters, IsCalmWatcher)) return;
  if (!witness.gone) turn.Emit(kWatch, kWhistles, {.actor = witness});
  RouseWatch(turn, kWatch);
}

void Enrage(Turn& turn, const Rule& rule, const Shop& shop) {
  Monster& keeper = KeeperOf(turn.level(), shop);
  keeper.asleep = false;
  keeper.provoked = true;
  keeper.goal = turn.hero().at;
  SetAttitude(turn, rule, keeper, Attitude::kHostile);
  WatchSeesCrime(turn);
}

void Fine(Turn& turn, Shop& shop, int amount) {
  AddDebt(shop, amount);
  turn.Emit(kDamage, kFined, {.amount = amount});
}

void Rob(Turn& turn, const Shop& shop) {
  turn.Emit(kTheft, kRobs, {.amount = shop.debt});
  Enrage(turn, kTheft, shop);
}

// Turns the shop's goods among these into a debt. False if they were worth nothing.
template <class Test>
bool WriteOff(const Game& game, Shop& shop, Pool<Item>& items, Test is_lost) {
  bool any = false;
  for (Item& item : items) {
    if (item.shop != shop.room || !is_lost(item)) continue;
    const int price = PriceOf(game, item, item.count);
    AddDebt(shop, price);
    item.shop = 0;
    any = any || price > 0;
  }
  return any;
}

}  // namespace

void Abscond(Turn& turn, Shop& shop) {
  const bool took_goods =
      WriteOff(turn.game(), shop, turn.hero().pack, [](const Item& /*item*/) { return true; });
  if (took_goods || (shop.debt > 0 && !KeeperOf(turn.level(), shop).hostile())) Rob(turn, shop);
}

void HeroActed(Turn& turn, Verb verb) {
  if (verb == Verb::kMove || verb == Verb::kWait || verb == Verb::kSearch || turn.over()) return;
  Game& game = turn.game();
  for (Shop& shop : game.level.shops) {
    const auto has_strayed = [&](const Item& item) {
      return !OnPremises(game.level, shop, RestingSquareOf(game, item));
    };
    if (WriteOff(game, shop, game.level.items, has_strayed)) Rob(turn, shop);
    if (!OnPremises(game.level, shop, game.hero.at)) Abscond(turn, shop);
  }
}

void HeroLeavesLevel(Turn& turn) {
  for (Shop& shop : turn.level().shops) Abscond(turn, shop);
}

// Rule base.shop.damage.
void HeroDamaged(Turn& turn, Point at) {
  for (Shop& shop : turn.level().shops) {
    if (!RoomOf(turn.level(), shop).floor.Grown(1, 1).Contains(at)) continue;
    Fine(turn, shop, at == shop.door ? kFineForDoor : kFineForMasonry);
    Enrage(turn, kDamage, shop);
  }
}

void KeeperProvoked(Turn& turn, Monster& keeper) {
  if (Shop* shop = ShopKeptBy(turn.level(), keeper)) Fine(turn, *shop, kFineForAssault);
}

void RouseWatch(Turn& turn, const Rule& rule) {
  for (Monster& monster : turn.level().monsters) {
    if (!IsCalmWatcher(monster)) continue;
    monster.asleep = false;
    monster.goal = turn.hero().at;
    SetAttitude(turn, rule, monster, Attitude::kHostile);
  }
}

void WatchSeesCrime(Turn& turn) {
  for (Monster& monster : turn.level().monsters) {
    if (IsOfTheWatch(monster) && !monster.tame() && !monster.helpless() &&
        InLineOfSight(turn.game(), monster.at)) {
      return RaiseAlarm(turn, monster);
    }
  }
}

void WatchSeesAssault(Turn& turn, Monster& victim) {
  if (turn.over()) return;
  IsOfTheWatch(victim) ? RaiseAlarm(turn, victim) : WatchSeesCrime(turn);
}

}  // namespace yendor::shops
