#include "rules/movement/enter.h"

#include "rules/combat/harm.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "rules/movement/inquire.h"
#include "rules/movement/table.h"
#include "rules/movement/traps.h"
#include "rules/reactions.h"
#include "rules/shops/shops.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/terrain.h"

namespace yendor::movement {
namespace {

constexpr int kTurnsToLeaveLava = 10;

void NoticeItems(Turn& turn) {
  const Game& game = turn.game();
  const Point at = game.hero.at;
  if (!game.caches.littered.Has(at)) return;
  const int count = CountItemsIn(game, Place::Floor(at));
  turn.Emit(kLook, count == 1 ? kItemHere : kPileHere,
            {.item = TopItemAt(game, at), .to = at, .amount = count});
  ForEachItemIn(game, Place::Floor(at), [&](const Item& item) { shops::Quote(turn, item); });
}

// With no safe square left, the hero takes one with a trap, or changes places with a monster.
void ForceWayAshore(Turn& turn) {
  Game& game = turn.game();
  const Point from = game.hero.at;
  const Point shore = (game.caches.ground - game.caches.boulders).NearestTo(from);
  if (!shore.on_map()) return;
  Monster* ousted = MonsterAt(game, shore);
  if (ousted != nullptr) MoveMonster(turn, kWater, *ousted, from);
  EnterSquare(turn, kWater, shore, Route::kOnFoot);
  if (ousted != nullptr && !ousted->gone && !turn.over()) SettleMonster(turn, *ousted);
}

// Saving a life puts the hero ashore, but one who is invulnerable survives where they are.
void DieInLiquid(Turn& turn, Fate fate) {
  combat::KillHero(turn, kWater, {.fate = fate});
  if (!turn.over()) PutAshore(turn, kWater, Route::kOnFoot);
}

// Rule base.water.
void EnterWater(Turn& turn) {
  Game& game = turn.game();
  if (Has(game, Property::kWaterWalking)) return turn.Mark(kLevitation);
  turn.Emit(kWater, kPlunges, {.actor = game.hero, .to = game.hero.at, .word = "water"});
  ForEachItemIn(game, Place::Pack(), [&](Item& item) { items::Wet(turn, kWater, item); });
  if (Has(game, Property::kMagicalBreathing)) return;

  const BitGrid banks = FreeSquares(game) & BitGrid::Of(Rectangle::Around(game.hero.at, 1, 1));
  if (banks.empty() || game.hero.helpless()) return DieInLiquid(turn, Fate::kDrowned);
  const Point bank = turn.AnyOf(kCrawlsTo, banks);
  turn.Emit(kWater, kCrawlsOut, {.to = bank});
  EnterSquare(turn, kWater, bank, Route::kOnFoot);
}

// Rule base.water.
void EnterLava(Turn& turn) {
  Hero& hero = turn.hero();
  if (hero.Is(Status::kSinking)) return;
  turn.Emit(kWater, kPlunges, {.actor = hero, .to = hero.at, .word = "lava"});
  if (!Has(turn.game(), Property::kFireResistance)) return DieInLiquid(turn, Fate::kBurned);
  // The turn of entering is counted too.
  SetStatus(turn, kWater, Status::kSinking, kTurnsToLeaveLava + 1);
}

bool IsOpenPit(const Trap* trap) {
  return trap != nullptr && (trap->kind == TrapKind::kPit || trap->kind == TrapKind::kSpikedPit ||
                             trap->kind == TrapKind::kHole);
}

// Rule base.furniture: a boulder fills a pit, water or lava.
void SettleBoulder(Turn& turn, Point at) {
  Game& game = turn.game();
  const bool in_liquid = kLiquids.Has(game.level.terrain[at]);
  if (!in_liquid && !IsOpenPit(game.level.TrapAt(at))) return;
  turn.Emit(items::kFurniture, kBoulderFills, {.to = at});
  DestroyItem(turn, items::kFurniture, *FindItem(game, TopItemAt(game, at)->id));
  RemoveTrap(turn, at);
  const bool is_bottomless = game.level.special == Special::kWater;
  if (in_liquid && !is_bottomless) SetTerrain(turn, items::kFurniture, at, Terrain::kFloor);
}

}  // namespace

void EnterSquare(Turn& turn, const Rule& rule, Point to, Route route) {
  Hero& hero = turn.hero();
  const Point from = hero.at;
  if (hero.held_by != MonsterId::kNone) ReleaseHero(turn, rule);
  if (hero.Is(Status::kTrapped)) SetStatus(turn, rule, Status::kTrapped, 0);
  Interrupt(turn, rule);
  PlaceHero(turn, to);
  turn.Emit(rule, world::kMoves, {.actor = hero, .from = from, .to = to});
  {
    const Turn::InManner manner(turn,
                                route == Route::kByTeleport ? Manner::kTeleport : Manner::kStep);
    turn.Moved(hero, from, to);
  }
  reactions::HeroMoved(turn, from, route);
  if (turn.over()) return;
  if (!turn.level().engravings.empty()) ReadEngraving(turn, hero.at);
  NoticeItems(turn);
  SettleHero(turn);
}

void PutAshore(Turn& turn, const Rule& rule, Route route) {
  const Point at = turn.hero().at;
  if (!kLiquids.Has(turn.level().terrain[at]) || Levitates(turn.game())) return;
  const Point shore = SafeSquares(turn.game()).NearestTo(at);
  shore.on_map() ? EnterSquare(turn, rule, shore, route) : ForceWayAshore(turn);
}

void SettleHero(Turn& turn) {
  Game& game = turn.game();
  const Point at = game.hero.at;
  const Terrain terrain = game.level.terrain[at];
  const bool aloft = Levitates(game);
  if (game.hero.Is(Status::kSinking) && (aloft || terrain != Terrain::kLava)) {
    SetStatus(turn, kWater, Status::kSinking, 0);
  }
  if (game.caches.trapped.Has(at)) return SpringOnHero(turn, *game.level.TrapAt(at));
  if (!kLiquids.Has(terrain)) return;
  if (aloft) return turn.Mark(kLevitation);
  terrain == Terrain::kWater ? EnterWater(turn) : EnterLava(turn);
}

void KeepAfloat(Turn& turn) {
  const Game& game = turn.game();
  const Hero& hero = game.hero;
  if (Levitates(game) || hero.held_by != MonsterId::kNone || hero.invulnerable) return;
  if (game.level.terrain[hero.at] == Terrain::kLava) {
    const bool burns = hero.Is(Status::kSinking) && !Has(game, Property::kFireResistance);
    return burns ? SinkInLava(turn) : EnterLava(turn);
  }
  if (!Has(game, Property::kWaterWalking) && !Has(game, Property::kMagicalBreathing)) {
    EnterWater(turn);
  }
}

void SinkInLava(Turn& turn) {
  if (turn.level().terrain[turn.hero().at] == Terrain::kLava) DieInLiquid(turn, Fate::kBurned);
}

void SettleMonster(Turn& turn, Monster& monster) {
  Game& game = turn.game();
  if (game.caches.trapped.Has(monster.at)) {
    return SpringOnMonster(turn, monster, *game.level.TrapAt(monster.at));
  }
  if (game.caches.ground.Has(monster.at)) return;
  const Terrain terrain = game.level.terrain[monster.at];
  if (!kLiquids.Has(terrain) || CanStand(game, turn.TypeOf(monster), monster.at)) return;
  turn.Emit(kWater, kPlunges, {.actor = monster, .to = monster.at, .word = NameOf(terrain)});
  combat::KillMonster(turn, kWater, monster, {},
                      terrain == Terrain::kWater ? Fate::kDrowned : Fate::kBurned);
}

void SettleItems(Turn& turn, Point at) {
  Game& game = turn.game();
  if (game.caches.boulders.Has(at)) SettleBoulder(turn, at);
  const Terrain terrain = game.level.terrain[at];
  if (!kLiquids.Has(terrain)) return;
  ForEachItemIn(game, Place::Floor(at), [&](Item& item) {
    // A relic washes ashore, since the hero may have no way to reach under water.
    const bool soaks = terrain == Terrain::kWater && !turn.TypeOf(item).Is(ItemTrait::kRelic);
    if (soaks) return items::Wet(turn, kWater, item);
    if (!IsIndestructible(game, item)) turn.Emit(kWater, kItemBurns, {.item = &item, .to = at});
    const Turn::InManner manner(turn, terrain == Terrain::kLava ? Manner::kFire : Manner::kNone);
    DestroyItem(turn, kWater, item);
  });
}

}  // namespace yendor::movement
