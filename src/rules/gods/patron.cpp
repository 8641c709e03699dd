#include "rules/gods/patron.h"

#include <algorithm>

#include "content/collection.h"
#include "rules/gods/table.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/pieces.h"
#include "world/sight.h"
#include "world/table.h"

namespace yendor::gods {
namespace {

constexpr int kPietyToBeHealed = 100;
constexpr int kCostOfHealing = 50;

const God* GodNamed(const Game& game, TextId name) {
  return name != TextId::kNone ? FindGod(game.content(), game.texts[name]) : nullptr;
}

void Join(Turn& turn, const God& god) {
  const int before = turn.hero().piety;
  if (!Enlist(turn.game(), god, kFirstPiety)) return;
  turn.Emit(kJoin, kAccepts,
            {.actor = turn.hero(), .word = god.title.c_str(), .alignment = god.alignment});
  turn.Emit(kJoin, world::kStatChanges, {.amount = kFirstPiety - before, .word = "piety"});
}

}  // namespace

const God* PatronOf(const Game& game) { return GodNamed(game, game.hero.patron); }
const God* GodOf(const Game& game, const Altar& altar) { return GodNamed(game, altar.god); }

bool Enlist(Game& game, const God& god, int piety) {
  std::optional<PlacedPiece> creed = NewPlacedPiece(game, *god.creed, {});
  if (!creed) return false;
  game.creed = *std::move(creed);
  game.hero.patron = game.texts.Intern(god.name);
  game.hero.piety = piety;
  game.caches.listening = Listening::ForAnything();
  return true;
}

// Rules god.join and god.piety.
bool PrayToNamedGod(Turn& turn) {
  const Hero& hero = turn.hero();
  const Altar* altar = turn.level().AltarAt(hero.at);
  const God* god =
      altar != nullptr && !hero.Is(Status::kSwallowed) ? GodOf(turn.game(), *altar) : nullptr;
  if (god == nullptr || god->alignment != hero.alignment) return false;
  if (altar->god != hero.patron) {
    Join(turn, *god);
    return true;
  }
  if (hero.piety < kPietyToBeHealed || hero.hp == hero.max_hp) return false;
  turn.Emit(kPiety, kMakesWhole, {.actor = hero, .word = god->title.c_str()});
  Heal(turn, kPiety, hero.max_hp);
  ChangePiety(turn, kPiety, -kCostOfHealing);
  return true;
}

void ChangePiety(Turn& turn, const Rule& rule, int change) {
  Hero& hero = turn.hero();
  if (hero.piety == 0) return;
  turn.Mark(kPiety);
  const int old = std::exchange(hero.piety, std::clamp(hero.piety + change, 0, kMostPiety));
  if (hero.piety != old)
    turn.Emit(rule, world::kStatChanges, {.amount = hero.piety - old, .word = "piety"});
}

void PartIfFaithless(Turn& turn) {
  Game& game = turn.game();
  if (game.hero.patron == TextId::kNone || game.hero.piety > 0) return;
  turn.Emit(kPiety, kTurnsAway, {.word = PatronOf(game)->title.c_str()});
  game.hero.patron = TextId::kNone;
  game.creed = {};
  game.caches.listening.exact = false;
}

void Realign(Turn& turn, const Rule& rule, Alignment alignment) {
  if (std::exchange(turn.hero().alignment, alignment) == alignment) return;
  turn.Emit(rule, kRealigned, {.target = turn.hero(), .alignment = alignment});
}

Rejection CheckInvoke(const Game& game, const Action& action) {
  const God* god = PatronOf(game);
  if (god == nullptr || !god->power) return "the hero has no patron who lends a power";
  if (game.hero.piety < std::max(god->power->least_piety, god->power->cost))
    return "the hero lacks the piety";
  if (!god->power->aimed) return action.target == 0 ? nullptr : "this power takes no target";
  const Monster* monster =
      action.target != 0 ? MonsterAt(game, SquareNamed(action.target)) : nullptr;
  return monster != nullptr && Sees(game, monster->at) && Senses(game, *monster)
             ? nullptr
             : "this power needs a monster in sight";
}

// The power itself is one of the creed's triggers, which is heard even if this is the last piety.
Outcome Invoke(Turn& turn, const Action& action) {
  const God& god = *PatronOf(turn.game());
  const Rule& rule = god.creed->declarations->rule();
  Monster* monster =
      action.target != 0 ? MonsterAt(turn.game(), SquareNamed(action.target)) : nullptr;
  const Who target = monster != nullptr ? Who(*monster) : Who();
  turn.Emit(rule, kCallsOn, {.actor = turn.hero(), .target = target, .word = god.title.c_str()});
  ChangePiety(turn, rule, -god.power.value_or(Power{}).cost);
  turn.Did(Deed::kInvoke, {.actor = {.hero = true},
                           .target = target.referent(),
                           .here = monster != nullptr ? monster->at : turn.hero().at});
  return Outcome::kTookTime;
}

}  // namespace yendor::gods
