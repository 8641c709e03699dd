// The monsters' side of harm.h: their wounds, what their deaths leave, and what a kill costs.
#include <algorithm>

#include "rules/astral/astral.h"
#include "rules/combat/experience.h"
#include "rules/combat/harm.h"
#include "rules/combat/table.h"
#include "rules/items/corpses.h"
#include "rules/movement/enter.h"
#include "rules/reactions.h"
#include "rules/rooms/rooms.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/realm.h"
#include "world/terrain.h"

namespace yendor::combat {
namespace {

constexpr int kRecordForHostile = 3;
constexpr int kRecordForPeaceful = -14;
constexpr int kLuckForMurder = -2;

bool CheatsDeath(Turn& turn, Monster& monster) {
  for (Item& item : turn.level().items) {
    if (!item.worn || item.place != Place::With(monster.id)) continue;
    if (!turn.TypeOf(item).properties.Has(Property::kLifeSaving)) continue;
    turn.Emit(kSpecial, kLifeSaved, {.target = monster});
    DestroyItem(turn, kSpecial, item, 1);
    monster.hp = monster.max_hp;
    return true;
  }
  return false;
}

void ReportDeath(Turn& turn, const Rule& rule, Monster& monster, Who by, Fate fate) {
  const Message& plain = by.is_hero() ? kHeroKills : kMonsterDies;
  turn.Emit(rule, fate == Fate::kStoned ? kMonsterStoned : plain,
            {.actor = by, .target = monster, .to = monster.at, .word = NameOf(fate)});
  turn.Did(Deed::kDie,
           {.actor = by.referent(), .target = {.monster = monster.id}, .here = monster.at});
}

void DropBelongings(Turn& turn, const Rule& rule, Monster& monster) {
  ForEachItemIn(turn.game(), Place::With(monster.id), [&](Item& item) {
    turn.Emit(rule, kBelongingFalls, {.item = &item, .to = monster.at, .amount = item.count});
    MoveItem(turn, rule, item, Place::Floor(monster.at));
  });
}

void LeaveRemains(Turn& turn, const Rule& rule, Monster& monster, Fate fate) {
  const SpeciesType& type = turn.TypeOf(monster);
  if (type.Is(Trait::kRider) && !monster.duplicate) {
    astral::RiderDied(turn, monster);
    return;
  }
  if (fate == Fate::kStoned) {
    Item statue = NewItem(turn, ItemKind::kStatue);
    statue.species = monster.species;
    statue.name = monster.name;
    CreateItem(turn, kStone, statue, Place::Floor(monster.at));
    return;
  }
  if (fate == Fate::kGenocided || fate == Fate::kDisintegrated) return;
  if (type.leaves != ItemKind::kNone) {
    CreateItem(turn, rule, NewItem(turn, type.leaves), Place::Floor(monster.at));
  }
  items::MaybeLeaveCorpse(turn, monster);
}

// A monster may die over water or inside a wall, where its things cannot simply lie.
void SettleRemains(Turn& turn, const Rule& rule, Point at) {
  if (turn.game().caches.ground.Has(at)) return;
  if (IsSolid(turn.level().terrain[at])) {
    Evict(turn, rule, at);
  } else {
    movement::SettleItems(turn, at);
  }
}

void Reckon(Turn& turn, const Monster& monster) {
  if (monster.hostile() && !monster.provoked) {
    ChangeRecord(turn, world::kAlign, kRecordForHostile);
    return;
  }
  ChangeRecord(turn, world::kAlign, kRecordForPeaceful);
  if (turn.TypeOf(monster).Is(Trait::kHuman) && turn.hero().alignment != Alignment::kChaotic) {
    Murder(turn, world::kLuck);
  } else if (turn.Chance(kKillIsUnlucky, 1, 2)) {
    ChangeLuck(turn, world::kLuck, -1);
  }
}

}  // namespace

void HurtMonster(Turn& turn, const Rule& rule, Monster& monster, int damage, Who by) {
  if (monster.gone) return;
  monster.asleep = false;
  if (damage <= 0) return;
  monster.hp = std::max(0, monster.hp - damage);
  turn.Emit(rule, kMonsterHurt, {.actor = by, .target = monster, .amount = damage});
  turn.Did(Deed::kHurt, {.actor = by.referent(),
                         .target = {.monster = monster.id},
                         .here = monster.at,
                         .amount = damage});
  if (monster.hp == 0) KillMonster(turn, rule, monster, by);
}

void KillMonster(Turn& turn, const Rule& rule, Monster& monster, Who by, Fate fate) {
  if (monster.gone || (fate != Fate::kGenocided && CheatsDeath(turn, monster))) return;
  Game& game = turn.game();
  const bool has_own_reckoning = reactions::HasOwnReckoning(game, monster);

  ReportDeath(turn, rule, monster, by, fate);
  if (game.TypeOf(monster).Is(Trait::kUnique) && !monster.duplicate) {
    game.species_lore[monster.species].slain = true;
  }
  StrikeFromRoster(game, monster);
  DropBelongings(turn, rule, monster);
  const bool counts = by.is_hero() && !game.TypeOf(monster).Is(Trait::kScenery);
  if (counts && !rooms::ForbidsSpoils(turn) && turn.Chance(kKillDropsItem, 1, 6)) {
    CreateItem(turn, world::kObjects, RandomItem(turn), Place::Floor(monster.at));
  }
  LeaveRemains(turn, rule, monster, fate);
  RemoveMonster(turn, rule, monster);
  SettleRemains(turn, rule, monster.at);

  if (counts) {
    LearnFromKill(turn, monster);
    if (!has_own_reckoning) Reckon(turn, monster);
  }
  reactions::MonsterRemoved(turn, monster, by.is_hero());
}

void Murder(Turn& turn, const Rule& rule) {
  if (turn.hero().alignment == Alignment::kChaotic) return;
  turn.Emit(rule, kMurders);
  turn.hero().properties.Remove(Property::kTelepathy);
  ChangeLuck(turn, rule, kLuckForMurder);
}

}  // namespace yendor::combat
