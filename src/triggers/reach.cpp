#include "triggers/reach.h"

#include <algorithm>

#include "rules/temple/temple.h"
#include "rules/vault/premises.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/trade.h"

namespace yendor::triggers {

bool IsAsking(const Game& game) {
  return std::ranges::count(game.schedule.agenda, Errand::kAsk, &Pending::errand) > 0;
}

Who CreatureOf(Turn& turn, const Referent& thing) {
  if (thing.hero) return ReachesHero(turn, thing) ? Who(turn.hero()) : Who();
  Monster* monster = turn.level().FindMonster(thing.monster);
  return monster != nullptr ? Who(*monster) : Who();
}

bool ReachesHero(Turn& turn, const Referent& thing) {
  return thing.hero && !turn.generating() && !turn.over() && !IsAsking(turn.game());
}

Monster* MonsterInReach(Game& game, const Referent& thing) {
  Monster* monster = game.level.FindMonster(thing.monster);
  if (monster == nullptr) return nullptr;
  const bool has_family = game.TypeOf(*monster).Is(Trait::kUnique) || temple::IsPriest(*monster) ||
                          monster->guardian || monster->species == Species::kGuard ||
                          monster->species == Species::kShopkeeper;
  return has_family ? nullptr : monster;
}

Item* ItemInReach(Game& game, const Referent& thing) {
  Item* item = thing.item != ItemId::kNone ? FindItem(game, thing.item) : nullptr;
  if (item == nullptr || IsIndestructible(game, *item) || HoldsGoods(game, *item)) return nullptr;
  return item->id == game.hero.occupation.item || game.TypeOf(*item).Is(ItemTrait::kQuestArtifact)
             ? nullptr
             : item;
}

bool ReachesSquare(const Game& game, Point at) {
  constexpr EnumSet<RoomKind> kKeptRooms{RoomKind::kVault, RoomKind::kShop, RoomKind::kTemple};
  const Level& level = game.level;
  if (!at.on_map() || !level.bubbles.empty() || level.ExitAt(at) != nullptr ||
      vault::InPassage(level, at))
    return false;
  const Room* room = level.RoomAt(at);
  const Trap* trap = level.TrapAt(at);
  return level.terrain[at] != Terrain::kAltar && !kFixtures.Has(level.terrain[at]) &&
         (room == nullptr || !kKeptRooms.Has(room->kind)) &&
         (trap == nullptr || trap->kind != TrapKind::kVibratingSquare) &&
         std::ranges::count(level.shops, at, &Shop::door) == 0;
}

}  // namespace yendor::triggers
