// The three altars: what the hero may know of them, and what comes of offering the Amulet.
#include "rules/astral/astral.h"
#include "rules/astral/punishment.h"
#include "rules/astral/table.h"
#include "rules/gods/wrath.h"
#include "world/hero.h"
#include "world/items.h"

namespace yendor::astral {
namespace {

constexpr int kRecordForWinning = 10;
constexpr int kRecordForBlasphemy = -99;

// Rules astral.offer.right and astral.offer.win.
void Ascend(Turn& turn, Item& amulet) {
  const char* god = gods::GodName(turn.game(), turn.hero().alignment);
  turn.Emit(kOfferRight, kAmuletAccepted, {.target = turn.hero(), .word = god});
  EraseItem(turn, kOfferWin, amulet);
  ChangeRecord(turn, kOfferWin, kRecordForWinning);
  turn.Emit(kOfferWin, kAscends, {.actor = turn.hero()});
  EndGame(turn, kOfferRight, GameStatus::kAscended);
}

// Rule astral.offer.wrong. Which of the other two gods it was stays a secret.
void OfferToAnotherGod(Turn& turn, Item& amulet) {
  const bool seized = turn.nethack(Option::kWrongAltar);
  turn.Emit(kOfferWrong, seized ? kAmuletSeized : kAmuletDeclined, {.actor = turn.hero()});
  ChangeRecord(turn, kOfferWrong, kRecordForBlasphemy);
  if (!seized) return;
  EraseItem(turn, kOfferWrong, amulet);
  EndGame(turn, kOfferWrong, GameStatus::kEscaped);
}

// Rule astral.fake.record.
void ChargeForFake(Turn& turn, const Item& fake) {
  if (!turn.nethack(Option::kFakeAmulet)) {
    ChangeRecord(turn, kFakeRecord, kRecordForBlasphemy);
  } else if (fake.known) {
    ChangeRecord(turn, kFakeRecord, -1);
  }
}

// Rule astral.fake.unknown, which is the same on all three altars.
void OfferFakeInnocently(Turn& turn, Item& fake) {
  turn.Emit(kFakeUnknown, kFakeExposed, {.actor = turn.hero()});
  ChargeForFake(turn, fake);
  ChangeLuck(turn, kFakeUnknown, -1);
  Identify(turn, fake);
}

// Rule astral.fake.known.
void OfferFakeKnowingly(Turn& turn, const Item& fake, Alignment god) {
  turn.Emit(kFakeKnown, kFakeInsults, {.actor = turn.hero()});
  ChargeForFake(turn, fake);
  ChangeLuck(turn, kFakeKnown, -3);
  ChangeAnger(turn, kFakeKnown, 3);
  if (god != turn.hero().alignment) return Smite(turn, god);
  ChangeAnger(turn, kFakeKnown, 1);
  Punish(turn);
}

}  // namespace

Outcome OfferAmulet(Turn& turn, Item& amulet) {
  const Hero& hero = turn.hero();
  const Altar* altar = turn.level().AltarAt(hero.at);
  if (altar == nullptr || !OnThePlane(turn.game()) || hero.Is(Status::kSwallowed)) {
    turn.Emit(kOfferPlace, kNotHere, {.actor = hero, .item = &amulet});
    return Outcome::kFree;
  }
  if (amulet.kind == ItemKind::kAmuletOfYendor) {
    altar->alignment == hero.alignment ? Ascend(turn, amulet) : OfferToAnotherGod(turn, amulet);
  } else if (amulet.known) {
    OfferFakeKnowingly(turn, amulet, altar->alignment);
  } else {
    OfferFakeInnocently(turn, amulet);
  }
  return Outcome::kTookTime;
}

// Rule astral.altars.
bool ProtectsAltars(Turn& turn) {
  if (!OnThePlane(turn.game())) return false;
  turn.Emit(kAltars, kAltarEndures);
  return true;
}

// Rule astral.hidden.
bool ShowsAlignment(Turn& turn, Point altar) {
  if (!OnThePlane(turn.game())) return true;
  if (turn.nethack(Option::kAltarReveal) && altar == turn.hero().at) return true;
  turn.Emit(kHidden, kAltarVeiled, {.to = altar});
  return false;
}

// Rule astral.learn.
void NameGod(Turn& turn, Monster& high_priest) {
  turn.Emit(kLearn, kGodNamed,
            {.actor = high_priest,
             .word = gods::GodName(turn.game(), high_priest.alignment),
             .alignment = high_priest.alignment});
}

}  // namespace yendor::astral
