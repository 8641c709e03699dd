// The Book: reading it, and judging the reading.
#include "rules/invocation/invocation.h"
#include "rules/invocation/rite.h"
#include "rules/invocation/table.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/sight.h"
#include "world/table.h"

namespace yendor::invocation {
namespace {

constexpr int kReadingTurns = 2;
constexpr int kRingLastsTurns = 4;

// Rule invoke.book: what keeps the hero from reading, or null.
const Message* HindranceTo(const Game& game) {
  if (IsBlind(game)) return &kCannotSeePage;
  if (game.hero.Is(Status::kConfused)) return &kScriptSwims;
  return nullptr;
}

// Rules invoke.window and invoke.order. Only the all-seeing view learns why a ring did not count.
bool JudgeRing(Turn& turn) {
  const Invocation& rite = turn.game().invocation;
  if (rite.rung_on == 0) return false;
  if (turn.now() - rite.rung_on > kRingLastsTurns) {
    turn.Emit(kWindow, kTooLate);
    return false;
  }
  if (!rite.lit_since_ring && !turn.nethack(Option::kInvokeOrder)) {
    turn.Emit(kOrder, kOutOfOrder);
    return false;
  }
  return true;
}

enum class Verdict : uint8_t {
  kPerformed,
  kSpoiled,  // By a curse or a missing relic, which option invoke_failure may forgive.
  kBotched,  // By an unlit Candelabrum or an unprimed Bell.
};

Verdict JudgeReading(Turn& turn, const Item& book) {
  const Item* candelabrum = FindCarried(turn.game(), ItemKind::kCandelabrum);
  const Item* bell = FindCarried(turn.game(), ItemKind::kBellOfOpening);
  if (book.cursed() || candelabrum == nullptr || bell == nullptr) return Verdict::kSpoiled;

  const bool ablaze = IsAblaze(*candelabrum);
  const bool primed = JudgeRing(turn);
  if ((ablaze && candelabrum->cursed()) || (primed && bell->cursed())) return Verdict::kSpoiled;
  return ablaze && primed ? Verdict::kPerformed : Verdict::kBotched;
}

// Rules invoke.success and invoke.failure.
void ReadOnTheSquare(Turn& turn, const Item& book) {
  const Verdict verdict = JudgeReading(turn, book);
  const Details details{.actor = turn.hero(), .item = &book};
  if (verdict == Verdict::kPerformed) {
    turn.game().invocation = {.open = true};
    turn.Emit(kSuccess, kRiteAnswered, details);
    OpenTheStair(turn);
    return;
  }
  turn.Emit(kFailure, kRiteFails, details);
  if (verdict == Verdict::kBotched || !turn.nethack(Option::kInvokeFailure)) RaiseTheDead(turn);
}

// False if there were none.
bool PacifyUndead(Turn& turn) {
  bool pacified = false;
  for (Monster& monster : turn.level().monsters) {
    if (!monster.hostile() || !turn.TypeOf(monster).Is(Trait::kUndead)) continue;
    if (!Sees(turn.game(), monster.at)) continue;
    SetAttitude(turn, kElsewhere, monster, Attitude::kPeaceful);
    pacified = true;
  }
  return pacified;
}

// Rule invoke.elsewhere.
void ReadElsewhere(Turn& turn, const Item& book) {
  turn.Emit(kElsewhere, kReadingEnds, {.actor = turn.hero(), .item = &book});
  if (book.cursed()) return RaiseTheDead(turn);
  if (book.blessed() && PacifyUndead(turn)) return;
  turn.Emit(kElsewhere, world::kNothingHappens);
}

}  // namespace

Outcome StartReading(Turn& turn, Item& book) {
  const Details details{.actor = turn.hero(), .item = &book};
  if (const Message* hindrance = HindranceTo(turn.game())) {
    turn.Emit(kBook, *hindrance, details);
    return IsBlind(turn.game()) ? Outcome::kFree : Outcome::kTookTime;
  }
  turn.hero().occupation = {.task = Task::kReadingBook,
                            .item = book.id,
                            .at = turn.hero().at,
                            .ends_on = turn.now() + kReadingTurns - 1};
  turn.Emit(kWindow, kReadingStarts, details);
  return Outcome::kTookTime;
}

void FinishReading(Turn& turn, const Occupation& reading) {
  const Item* book = FindItem(turn.game(), reading.item);
  if (book == nullptr || book->place != Place::Pack()) {
    turn.Emit(kWindow, world::kInterrupted);
  } else if (const Message* hindrance = HindranceTo(turn.game())) {
    turn.Emit(kBook, *hindrance, {.actor = turn.hero(), .item = book});
  } else if (OnTheSquare(turn.game())) {
    ReadOnTheSquare(turn, *book);
  } else {
    ReadElsewhere(turn, *book);
  }
}

}  // namespace yendor::invocation
