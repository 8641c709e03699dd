#include "worldgen/shops.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "world/creatures.h"
#include "world/items.h"
#include "world/table.h"
#include "world/terrain.h"
#include "world/trade.h"

namespace yendor::worldgen {
namespace {

constexpr int kLeastTill = 1000;
constexpr int kTillPerPip = 30;

struct TradeShare {
  Trade trade;
  int percent;
};

constexpr auto kTradeShares = std::to_array<TradeShare>({{Trade::kGeneral, 44},
                                                         {Trade::kArmor, 14},
                                                         {Trade::kScroll, 10},
                                                         {Trade::kPotion, 10},
                                                         {Trade::kWeapon, 5},
                                                         {Trade::kFood, 5},
                                                         {Trade::kRing, 3},
                                                         {Trade::kWand, 3},
                                                         {Trade::kTool, 3},
                                                         {Trade::kBook, 3}});

constexpr auto kKeeperNames = std::to_array<std::string_view>(
    {"Aldous",  "Barnaby", "Corwin", "Dunstan",  "Eustace", "Fenwick", "Godric", "Hob",
     "Ingram",  "Jory",    "Kester", "Lambert",  "Mungo",   "Norbert", "Osric",  "Perkin",
     "Quennel", "Rafe",    "Simkin", "Theobald", "Ulric",   "Vesey",   "Wystan", "Yorick"});

constexpr EnumSet<Terrain> kShopDoors{Terrain::kDoorway, Terrain::kOpenDoor, Terrain::kClosedDoor,
                                      Terrain::kLockedDoor, Terrain::kSecretDoor};

Trade DrawTrade(Turn& turn) {
  int percentile = turn.Range(world::kWhichTrade, 1, 100);
  for (const TradeShare& share : kTradeShares) {
    percentile -= share.percent;
    if (percentile <= 0) return share.trade;
  }
  return kTradeShares.back().trade;
}

// With its first door in reading order, and no keeper yet.
Shop SurveyShop(const Level& level, const Room& room) {
  const auto index = std::ranges::find(level.rooms, room) - level.rooms.begin();
  Shop shop{.room = static_cast<uint8_t>(index + 1)};
  room.floor.ForEach([&](Point at) {
    if (!OnShopFloor(level, shop, at) || !kGround.Has(level.terrain[at])) return;
    if (shop.post == kNowhere) shop.post = at;
    for (const Point step : kOrthogonalSteps) {
      if (shop.door != kNowhere || !kShopDoors.Has(level.TerrainAt(at + step))) continue;
      shop.door = at + step;
      shop.post = at;
    }
  });
  return shop;
}

// Its bare floor, but for the row inside the door.
BitGrid ShelvesOf(const Game& game, const Shop& shop) {
  const Level& level = game.level;
  BitGrid shelves;
  RoomOf(level, shop).floor.ForEach([&](Point at) {
    const bool in_aisle = shop.door.x == shop.post.x ? at.y == shop.post.y : at.x == shop.post.x;
    shelves.Set(at,
                OnShopFloor(level, shop, at) && level.terrain[at] == Terrain::kFloor && !in_aisle);
  });
  return shelves - game.caches.trapped;
}

Item DrawLight(Turn& turn) {
  std::vector<ItemKind> lights;
  const std::vector<ItemType>& types = turn.content().items;
  for (size_t index = 0; index < types.size(); ++index) {
    const ItemType& type = types[index];
    if (type.fuel > 0 && type.frequency > 0) lights.push_back(static_cast<ItemKind>(index));
  }
  if (lights.empty()) return NewItem(turn, ItemKind::kTallowCandle);
  const int last = static_cast<int>(lights.size()) - 1;
  return NewItem(turn, lights[turn.Range(world::kWhichLight, 0, last)]);
}

// In a shop that has no keeper it is free.
void Shelve(Turn& turn, const Rule& rule, const Shop& shop, Item item, Point at) {
  const bool is_kept = shop.keeper != MonsterId::kNone;
  item.shop = is_kept && IsMerchandise(turn.game(), item) ? shop.room : 0;
  CreateItem(turn, rule, item, Place::Floor(at));
}

void FillShelves(Turn& turn, const Shop& shop) {
  Room& room = turn.level().rooms[shop.room - 1];
  room.kind = RoomKind::kShop;
  if (room.shop == Trade::kNone) room.shop = DrawTrade(turn);
  ShelvesOf(turn.game(), shop).ForEach([&](Point at) {
    const bool sells_lights = room.shop == Trade::kCandle;
    const Item item = sells_lights ? DrawLight(turn) : RandomItem(turn, ClassSoldBy(room.shop));
    Shelve(turn, world::kShop, shop, item, at);
  });
  turn.Mark(world::kShop);
}

// A door that can be found, and that nobody slips through diagonally.
void HangShopDoor(Turn& turn, Point door) {
  if (door == kNowhere || turn.level().terrain[door] == Terrain::kLockedDoor) return;
  const bool is_open = kGround.Has(turn.level().terrain[door]);
  SetTerrain(turn, world::kShop, door, is_open ? Terrain::kOpenDoor : Terrain::kClosedDoor);
}

// No two keepers of a level share a name, while names last.
TextId DrawKeeperName(Turn& turn) {
  Game& game = turn.game();
  std::vector<std::string_view> unused(kKeeperNames.begin(), kKeeperNames.end());
  for (const Monster& monster : game.level.monsters) {
    if (unused.size() > 1) std::erase(unused, game.texts[monster.name]);
  }
  const int last = static_cast<int>(unused.size()) - 1;
  return game.texts.Intern(unused[turn.Range(world::kKeeperName, 0, last)]);
}

// Null if there can be none.
const Monster* HireKeeper(Turn& turn, Point post) {
  Monster* keeper =
      Spawn(turn, world::kShop,
            {.species = Species::kShopkeeper, .near = post, .attitude = Attitude::kPeaceful});
  if (keeper == nullptr) return nullptr;
  keeper->name = DrawKeeperName(turn);
  const int coins = kLeastTill + kTillPerPip * turn.Range(world::kKeeperGold, 1, 100);
  CreateItem(turn, world::kShop, NewItem(turn, ItemKind::kGold, coins), Place::With(keeper->id));
  return keeper;
}

}  // namespace

void OpenShop(Turn& turn, const Room& room) {
  Shop shop = SurveyShop(turn.level(), room);
  HangShopDoor(turn, shop.door);
  const Monster* keeper = shop.post == kNowhere ? nullptr : HireKeeper(turn, shop.post);
  if (keeper != nullptr) {
    shop.keeper = keeper->id;
    turn.level().shops.push_back(shop);
  }
  FillShelves(turn, shop);
}

void StockShop(Turn& turn, const Room& room) { FillShelves(turn, SurveyShop(turn.level(), room)); }

bool PutOnSale(Turn& turn, const Rule& rule, Trade trade, const Item& item) {
  const Level& level = turn.level();
  const auto room = std::ranges::find(level.rooms, trade, &Room::shop);
  if (room == level.rooms.end()) return false;
  Shop shop = SurveyShop(level, *room);
  const auto kept = std::ranges::find(level.shops, shop.room, &Shop::room);
  if (kept != level.shops.end()) shop = *kept;
  const Point at =
      shop.post == kNowhere ? kNowhere : ShelvesOf(turn.game(), shop).NearestTo(shop.post);
  if (at != kNowhere) Shelve(turn, rule, shop, item, at);
  return at != kNowhere;
}

void AdoptDrawnShops(Turn& turn) {
  Level& level = turn.level();
  for (Room& room : level.rooms) {
    if (room.kind != RoomKind::kShop) continue;
    if (room.shop == Trade::kNone) room.shop = Trade::kGeneral;
    Shop shop = SurveyShop(level, room);
    if (std::ranges::count(level.shops, shop.room, &Shop::room) > 0) continue;
    const auto keeper = std::ranges::find_if(level.monsters, [&](const Monster& monster) {
      return monster.species == Species::kShopkeeper && !monster.tame() &&
             OnShopFloor(level, shop, monster.at);
    });
    if (keeper == level.monsters.end() || shop.post == kNowhere) continue;
    shop.keeper = keeper->id;
    level.shops.push_back(shop);
  }
  ResetShops(turn.game());
}

}  // namespace yendor::worldgen
