// Where a keeper stands, and what he says.
#include "rules/shops/keeper.h"

#include "rules/monsters/act.h"
#include "rules/shops/shops.h"
#include "rules/shops/table.h"
#include "world/creatures.h"
#include "world/terrain.h"

namespace yendor::shops {
namespace {

const char* SignOf(Trade trade) {
  // clang-format off
  switch (trade) {
    case Trade::kArmor:   return "armory";
    case Trade::kScroll:  return "scriptorium";
    case Trade::kPotion:  return "apothecary";
    case Trade::kWeapon:  return "weapon shop";
    case Trade::kFood:    return "larder";
    case Trade::kRing:    return "jewelry shop";
    case Trade::kWand:    return "wand shop";
    case Trade::kTool:    return "tool shop";
    case Trade::kBook:    return "bookshop";
    case Trade::kCandle:  return "candle shop";
    case Trade::kNone:
    case Trade::kGeneral: break;
  }
  // clang-format on
  return "general store";
}

// Rule base.shop.greeting.
void GreetCustomer(Turn& turn, const Shop& shop, Monster& keeper) {
  turn.Emit(kGreeting, keeper.hostile() ? kThreatens : kWelcomes,
            {.actor = keeper, .word = SignOf(RoomOf(turn.level(), shop).shop)});
}

bool IsOutOfTheWay(const Game& game, const Shop& shop, Point at) {
  const bool faces_door = shop.door.x == shop.post.x ? at.x == shop.post.x : at.y == shop.post.y;
  return Adjacent(at, shop.post) && !faces_door && OnShopFloor(game.level, shop, at);
}

// Beside his post, on a bare square if there is one; in a shop too narrow for that, at the back.
Point CounterOf(const Game& game, const Shop& shop, const Monster& keeper) {
  const Caches& caches = game.caches;
  Point counter = kNowhere;
  for (const Point step : kSteps) {
    const Point at = shop.post + step;
    const bool is_free = at == keeper.at || (caches.ground.Has(at) && !caches.occupied.Has(at) &&
                                             !caches.trapped.Has(at) && at != game.hero.at);
    if (!is_free || !IsOutOfTheWay(game, shop, at)) continue;
    if (!caches.littered.Has(at)) return at;
    if (counter == kNowhere) counter = at;
  }
  if (counter != kNowhere || shop.door == kNowhere) return counter;
  const Rectangle floor = RoomOf(game.level, shop).floor;
  return Distance(floor.low, shop.door) > Distance(floor.high, shop.door) ? floor.low : floor.high;
}

void ComeHome(Turn& turn, const Shop& shop, Monster& keeper) {
  const Point at = (SafeSquares(turn.game()) & BitGrid::Of(RoomOf(turn.level(), shop).floor))
                       .NearestTo(shop.post);
  if (at != kNowhere && keeper.trapped == 0) MoveMonster(turn, kDoor, keeper, at);
}

}  // namespace

void HeroMoved(Turn& turn, Point from) {
  Level& level = turn.level();
  const Point at = turn.hero().at;
  for (Shop& shop : level.shops) {
    const bool was_inside = OnPremises(level, shop, from);
    if (!OnPremises(level, shop, at)) {
      if (was_inside) Abscond(turn, shop);
      continue;
    }
    Monster& keeper = KeeperOf(level, shop);
    if (!Attends(level, shop, keeper)) continue;
    if (!was_inside) {
      GreetCustomer(turn, shop, keeper);
    } else if (const int owed = OwedTo(turn.game(), shop); owed > 0 && at == shop.door) {
      turn.Emit(kDoor, kCallsBack, {.actor = keeper, .amount = owed});
    }
  }
}

// Rule base.shop.door.
void KeeperActs(Turn& turn, Monster& keeper) {
  const Game& game = turn.game();
  const Shop* shop = ShopKeptBy(game.level, keeper);
  if (shop == nullptr || !keeper.peaceful()) return monsters::ActByNature(turn, keeper);
  if (!OnShopFloor(game.level, *shop, keeper.at)) return ComeHome(turn, *shop, keeper);

  const bool is_owed = OnPremises(game.level, *shop, game.hero.at) && OwedTo(game, *shop) > 0;
  if (!is_owed && IsOutOfTheWay(game, *shop, keeper.at) && !game.caches.littered.Has(keeper.at)) {
    return;
  }
  const Point goal = is_owed ? shop->post : CounterOf(game, *shop, keeper);
  if (goal == kNowhere || goal == keeper.at) return turn.Mark(kDoor);
  if (Adjacent(goal, keeper.at) && !FreeSquares(game).Has(goal)) return;
  monsters::StepNearer(turn, kDoor, keeper, goal);
}

bool ChatWithKeeper(Turn& turn, Monster& monster) {
  const Shop* shop = ShopKeptBy(turn.level(), monster);
  if (shop == nullptr || monster.helpless()) return false;
  const int owed = OwedTo(turn.game(), *shop);
  turn.Emit(kGreeting, owed > 0 ? kReckons : kTalksShop, {.actor = monster, .amount = owed});
  return true;
}

}  // namespace yendor::shops
