// Praying: whether the god listens, and the answer.
#include "rules/astral/astral.h"
#include "rules/combat/experience.h"
#include "rules/gods/patron.h"
#include "rules/gods/table.h"
#include "rules/gods/trouble.h"
#include "rules/gods/worship.h"
#include "rules/gods/wrath.h"
#include "rules/items/table.h"
#include "world/geography.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/table.h"

namespace yendor::gods {
namespace {

constexpr int kPrayerTurns = 3;
constexpr int kTypicalTimeout = 350;
constexpr int kMostItemsCursed = 6;

enum class Rebuke : uint8_t { kNothing, kLevel, kCurses, kMinion };

int TimeoutExcusedBy(Plight plight) {
  if (plight == Plight::kMajor) return 200;
  return plight == Plight::kMinor ? 100 : 0;
}

bool InGoodStanding(const Game& game) {
  return LuckOf(game) >= 0 && game.hero.record >= 0 && game.hero.anger == 0;
}

void Address(Turn& turn, const Rule& rule, const Message& message) {
  turn.Emit(rule, message,
            {.actor = turn.hero(), .word = GodName(turn.game(), turn.hero().alignment)});
}

// Rule base.holy. On the Astral Plane holy water would give an altar's god away.
void BlessWater(Turn& turn) {
  const Point at = turn.hero().at;
  const Altar* altar = turn.level().AltarAt(at);
  if (altar == nullptr || altar->alignment != turn.hero().alignment) return;
  if (astral::OnThePlane(turn.game())) return;
  ForEachItemIn(turn.game(), Place::Floor(at), [&](Item& item) {
    if (item.kind != ItemKind::kPotionOfWater) return;
    item.buc = Buc::kBlessed;
    item.buc_known = !IsBlind(turn.game());
    if (!item.buc_known) Estrange(turn, item);
    turn.Emit(items::kHoly, kWaterBlessed, {.item = &item, .to = at});
  });
}

void RestartTimeout(Turn& turn) {
  const int hundredths = turn.Range(kTimeoutFactor, 100, 200);
  const bool longer = turn.Chance(kTimeoutLonger, 1, 2);
  const int timeout =
      longer ? kTypicalTimeout * hundredths / 100 : kTypicalTimeout * 100 / hundredths;
  const int change = timeout - std::exchange(turn.hero().prayer_timeout, timeout);
  turn.Emit(kPrayer, world::kHiddenStatChanges,
            {.target = turn.hero(), .amount = change, .word = "prayer_timeout"});
}

// Rule base.prayer.
void Grant(Turn& turn) {
  Address(turn, kPrayer, kPrayerHeard);
  BlessWater(turn);
  CureTroubles(turn);
  Unchain(turn);
  RestartTimeout(turn);
}

// Rule base.prayer.fail.
void Refuse(Turn& turn) {
  Address(turn, kPrayerFail, kPrayerRefused);
  switch (static_cast<Rebuke>(turn.Range(kRebuke, 0, IndexOf(Rebuke::kMinion)))) {
    case Rebuke::kNothing:
      return;
    case Rebuke::kLevel:
      return combat::LoseLevel(turn, kPrayerFail);
    case Rebuke::kCurses:
      return CurseItems(turn, kPrayerFail, turn.Range(kItemsCursed, 1, kMostItemsCursed));
    case Rebuke::kMinion:
      return SendMinion(turn, kPrayerFail, turn.hero().alignment);
  }
}

}  // namespace

// Rule base.prayer. Until the prayer ends, `invulnerable` is the memory of its acceptance.
Outcome Pray(Turn& turn, const Action& /*action*/) {
  const Game& game = turn.game();
  if (PrayToNamedGod(turn)) return Outcome::kTookTime;
  Address(turn, kPrayer, kKneels);
  SetStatus(turn, kPrayer, Status::kPraying, kPrayerTurns);

  const bool too_soon = game.hero.prayer_timeout > TimeoutExcusedBy(PlightOf(game));
  turn.hero().invulnerable = !too_soon && InGoodStanding(game) && !InGehennom(game);
  if (too_soon) {
    ChangeLuck(turn, kPrayerFail, -3);
    ChangeAnger(turn, kPrayerFail, 1);
  }
  return Outcome::kTookTime;
}

void FinishPrayer(Turn& turn) {
  turn.hero().invulnerable ? Grant(turn) : Refuse(turn);
  turn.hero().invulnerable = false;
}

}  // namespace yendor::gods
