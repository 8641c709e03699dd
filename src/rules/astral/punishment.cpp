#include "rules/astral/punishment.h"

#include <algorithm>

#include "rules/astral/table.h"
#include "rules/combat/experience.h"
#include "rules/combat/harm.h"
#include "rules/gods/wrath.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::astral {
namespace {

constexpr int kGreatestDispleasure = 15;
constexpr int kDevoutRecord = 4;
constexpr int kMostItemsPunished = 6;
constexpr int kMinionsAfterSmiting = 3;

// The rule's M.
int DispleasureWith(const Game& game) {
  const int luck = LuckOf(game);
  const int excuse = luck <= 0 && game.hero.record < kDevoutRecord ? luck : luck / 3;
  const int64_t displeasure = 3 * int64_t{game.hero.anger} - excuse;
  return static_cast<int>(std::clamp<int64_t>(displeasure, 1, kGreatestDispleasure));
}

void StrikeWithLightning(Turn& turn) {
  turn.Emit(kSmite, kLightningFalls, {.target = turn.hero()});
  if (Has(turn.game(), Property::kReflection) || Has(turn.game(), Property::kShockResistance)) {
    turn.Emit(kSmite, kWithstood, {.target = turn.hero()});
  } else {
    combat::KillHero(turn, kSmite, {.fate = Fate::kElectrocuted});
  }
}

void DisintegrateArmor(Turn& turn, Slot slot) {
  Item* armor = FindWorn(turn.game(), slot);
  if (armor == nullptr) return;
  const EnumSet<Property> gives = turn.TypeOf(*armor).properties;
  if (gives.Has(Property::kReflection) || gives.Has(Property::kDisintegrationResistance)) return;
  turn.Emit(kSmite, kArmorUnmade, {.target = turn.hero(), .item = armor});
  DestroyItem(turn, kSmite, *armor);
}

void Disintegrate(Turn& turn) {
  turn.Emit(kSmite, kUnmakingFalls, {.target = turn.hero()});
  for (const Slot slot : {Slot::kShield, Slot::kCloak, Slot::kSuit}) DisintegrateArmor(turn, slot);
  if (Has(turn.game(), Property::kDisintegrationResistance)) {
    turn.Emit(kSmite, kWithstood, {.target = turn.hero()});
  } else {
    combat::KillHero(turn, kSmite, {.fate = Fate::kDisintegrated});
  }
}

}  // namespace

void Punish(Turn& turn) {
  const Hero& hero = turn.hero();
  turn.Emit(kPunish, kJudged, {.target = hero, .word = gods::GodName(turn.game(), hero.alignment)});
  ChangeProtection(turn, kPunish, -hero.protection);

  const int punishment = turn.Range(kPunishment, 0, DispleasureWith(turn.game()) - 1);
  if (punishment <= 1) return;
  if (punishment <= 3) {
    ChangeAttribute(turn, kPunish, Attribute::kWisdom, -1);
    combat::LoseLevel(turn, kPunish);
  } else if (punishment <= 5 || (punishment == 6 && hero.chained)) {
    gods::CurseItems(turn, kPunish, turn.Range(kItemsPunished, 1, kMostItemsPunished));
  } else if (punishment == 6) {
    gods::Chain(turn);
  } else if (punishment <= 8) {
    gods::SendMinion(turn, kPunish, hero.alignment);
  } else {
    Smite(turn, hero.alignment);
  }
}

void Smite(Turn& turn, Alignment god) {
  StrikeWithLightning(turn);
  if (turn.over()) return;
  Disintegrate(turn);
  if (turn.over()) return;
  for (int sent = 0; sent < kMinionsAfterSmiting; ++sent) gods::SendMinion(turn, kSmite, god);
}

}  // namespace yendor::astral
