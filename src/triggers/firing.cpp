#include "triggers/firing.h"

#include <algorithm>

#include "rules/factions/table.h"
#include "triggers/compiler.h"
#include "triggers/reach.h"
#include "triggers/table.h"
#include "world/pieces.h"

namespace yendor::triggers {
namespace {

constexpr int kMostRepeats = 1000;

// In the order of a step's alternatives.
constexpr std::array kEffectRules{&kOrder, &kSet,   &kSet,  &kSpawn, &kRemove,
                                  &kMove,  &kApply, &kEmit, &kSay};
static_assert(kEffectRules.size() == std::variant_size_v<decltype(Step::effect)>);

void Send(Firing& firing, const Emit& emit, TextId name, const Occasion& occasion) {
  PlacedPiece& placed = firing.placed();
  firing.Spend(placed.signals.size());
  std::erase_if(placed.signals, [&](const Signal& pending) {
    return pending.name == name && pending.occasion.target == occasion.target;
  });
  if (emit.cancels) return;
  const int turns =
      emit.after ? firing.Amount(*emit.after, 0, kLargestStat - firing.turn().now()) : 0;
  if (turns > 0)
    return Post(firing.game(), placed,
                {.name = name, .due = firing.turn().now() + turns, .occasion = occasion});
  firing.turn().log().hearing.queue.push_back(
      {.occasion = occasion, .addressee = &placed, .signal = name});
}

}  // namespace

Firing::Firing(Turn& turn, PlacedPiece& placed, const Occasion& occasion)
    : turn_(turn),
      placed_(placed),
      program_(ProgramOf(turn.game(), placed)),
      occasion_(occasion),
      rule_(&kOrder),
      roll_(&kTriggerDice) {}

uint8_t Firing::number() const {
  const std::vector<PlacedPiece>& pieces = game().level.pieces;
  const auto found =
      std::ranges::find(pieces, &placed_, [](const PlacedPiece& piece) { return &piece; });
  return found == pieces.end() ? 0 : static_cast<uint8_t>(found - pieces.begin() + 1);
}

bool Firing::Run(const Step& step) {
  roll_ = step.roll;
  if (!step.each && !step.times) return RunOnce(step);
  const Referent outer = it_;
  for (const Referent& match : step.each ? Select(*step.each) : Matches{outer}) {
    it_ = match;
    roll_ = step.roll;
    for (int left = step.times ? Amount(*step.times, 0, kMostRepeats) : 1; left > 0; --left)
      RunOnce(step);
  }
  it_ = outer;
  return true;
}

bool Firing::RunOnce(const Step& step) {
  if (turn_.over()) return false;
  Spend(1);
  roll_ = step.roll;
  if (step.condition) turn_.Mark(kCompare);
  if (step.condition && !Holds(*step.condition)) {
    RunAll(step.otherwise);
    return false;
  }
  const Rule& own = *kEffectRules[step.effect.index()];
  rule_ = step.rule != nullptr ? step.rule : &own;
  turn_.Mark(own);
  turn_.Mark(*rule_);
  std::visit(
      [this, &step]<class Effect>(const Effect& effect) {
        if constexpr (std::same_as<Effect, Steps>) {
          step.pick ? RunPicked(effect, *step.pick) : RunAll(effect);
        } else {
          Perform(*this, effect);
        }
      },
      step.effect);
  return true;
}

void Firing::RunAll(const Steps& steps) {
  for (const Step& step : steps) Run(step);
}

void Firing::RunPicked(const Steps& steps, const query::Value& pick) {
  const int64_t number = Read(pick).value_or(0);
  if (number >= 1 && number <= std::ssize(steps)) Run(steps[static_cast<size_t>(number - 1)]);
}

bool Firing::Holds(const query::Condition& condition) {
  return condition.Holds({.game = game(), .locals = this});
}

std::optional<int64_t> Firing::Read(const query::Value& value) {
  return value.Read({.game = game(), .locals = this});
}

std::optional<int64_t> Firing::ReadOf(const query::Value& value, const Referent& it) {
  const Referent outer = std::exchange(it_, it);
  const std::optional<int64_t> number = Read(value);
  it_ = outer;
  return number;
}

int Firing::Amount(const query::Value& value, int least, int most) {
  return static_cast<int>(std::clamp<int64_t>(Read(value).value_or(0), least, most));
}

void Firing::Spend(size_t effort) {
  int& spent = turn_.log().hearing.effort;
  if (spent > kMostEffort) throw Exhausted();
  spent += static_cast<int>(effort);
}

bool Firing::Saves(int level, int needed) {
  constexpr int kDie = 20;
  turn_.Mark(factions::kSave);
  const int face = turn_.Range(factions::kSavingThrow, 1, kDie);
  return face == kDie || (face > 1 && face + level / 2 >= needed);
}

int64_t Firing::Number(size_t number) {
  if (number < placed_.variables.size()) return placed_.variables[number].value;
  if (static_cast<Reading>(number - placed_.variables.size()) == Reading::kAmount)
    return occasion_.amount;
  return occasion_.success ? 1 : 0;
}

Referent Firing::First(size_t subject) {
  const Selector& selector = program_.subjects[subject];
  if (selector.base <= Selector::Base::kHere) return Local(selector.base);
  const Matches matches = Select(selector);
  return matches.empty() ? Referent{} : matches.front();
}

int64_t Firing::Count(size_t subject) {
  int64_t count = 0;
  for (const Referent& match : Select(program_.subjects[subject])) {
    const Item* item = ItemOf(game(), match);
    count += item != nullptr ? item->count : 1;
  }
  return count;
}

void Post(Game& game, PlacedPiece& placed, const Signal& signal) {
  if (placed.signals.size() >= kMostSignals) return;
  placed.signals.insert(std::ranges::upper_bound(placed.signals, signal.due, {}, &Signal::due),
                        signal);
  game.caches.listening.next_due = std::min(game.caches.listening.next_due, signal.due);
}

// A signal with no target carries on the event's actor, item and square, as a subroutine needs.
void Perform(Firing& firing, const Emit& emit) {
  const TextId name = InternContentText(firing.game(), firing.program().signals[emit.signal]);
  if (name == TextId::kNone) return;
  Occasion occasion = firing.occasion();
  occasion.target = {};
  // What waits is state, and a search should not tell apart states that differ only in this.
  if (emit.after) occasion = {};
  if (!emit.target) return Send(firing, emit, name, occasion);
  for (const Referent& target : firing.Select(*emit.target)) {
    occasion.target = target;
    occasion.here = PlaceOf(firing.game(), target);
    Send(firing, emit, name, occasion);
  }
}

void Perform(Firing& firing, const Say& say) {
  Turn& turn = firing.turn();
  const char* const text = say.text.c_str();
  if (say.by) {
    for (const Referent& match : firing.Select(*say.by)) {
      const Who speaker = CreatureOf(turn, match);
      if (speaker.present()) turn.Emit(firing.rule(), kSays, {.actor = speaker, .word = text});
    }
  } else if (say.at) {
    const BitGrid squares = firing.PlacesOf(*say.at);
    const BitGrid seen = squares & turn.game().caches.seen;
    if (!squares.empty())
      turn.Emit(firing.rule(), kShows,
                {.to = (seen.empty() ? squares : seen).Nth(0), .word = text});
  } else {
    turn.Emit(firing.rule(), kTells, {.word = text});
  }
}

}  // namespace yendor::triggers
