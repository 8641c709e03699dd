// The half of step.h that says which actions may be tried.
#include <algorithm>

#include "turn/prompts.h"
#include "turn/step.h"
#include "turn/verbs.h"
#include "world/item_lookup.h"

namespace yendor {
namespace {

Rejection CheckMoment(const Game& game, Verb verb) {
  const Question& question = game.schedule.question;
  if (game.over()) return "the game is over";
  if (question.topic == Topic::kBones)
    return "the game is waiting for the host to supply bones, or none";
  if (verb == Verb::kQuit) return nullptr;
  if (question.open()) return verb == Verb::kAnswer ? nullptr : "a prompt is open: answer it first";
  if (verb == Verb::kAnswer) return "no prompt is open";
  // Only a scenario can start this way; a step never ends with the hero helpless.
  if (game.hero.helpless() && verb != Verb::kWait) return "the hero is helpless, and can only wait";
  return nullptr;
}

Rejection CheckObject(const Game& game, const VerbForm& form, uint32_t object) {
  if (object == 0) {
    return form.object == ObjectForm::kNone || form.object_optional ? nullptr
                                                                    : "this verb needs an item";
  }
  if (form.object == ObjectForm::kNone) return "this verb takes no object";
  if (form.object == ObjectForm::kSuggestion) return nullptr;
  if (object == kPurse) {
    if (!TakesPurse(form.object)) return "gold cannot be used that way";
    return game.hero.gold > 0 ? nullptr : "the purse is empty";
  }
  const bool underfoot = object >= kFirstUnderfoot;
  if (!ReachesBoth(form.object) && underfoot != (form.object == ObjectForm::kUnderfoot)) {
    return underfoot ? "that item must be carried" : "that item must lie underfoot";
  }
  if (ItemNamed(game, object) != nullptr) return nullptr;
  return underfoot ? "no such item lies here" : "the hero carries no such item";
}

bool IsSquare(uint32_t target) {
  return target >= kFirstSquare && target < kFirstSquare + kSquares && SquareNamed(target).on_map();
}

Rejection CheckTarget(const Game& game, const VerbForm& form, uint32_t target) {
  if (target == 0) {
    return form.target == TargetForm::kNone || form.target_optional ? nullptr
                                                                    : "this verb needs a target";
  }
  switch (form.target) {
    case TargetForm::kNone:
      return "this verb takes no target";
    case TargetForm::kCompass:
      return target <= IndexOf(Direction::kNw) ? nullptr : "the target must be a compass direction";
    case TargetForm::kAnyDirection:
      return target < kCountOf<Direction> ? nullptr : "the target must be a direction";
    case TargetForm::kSquare:
      return IsSquare(target) ? nullptr : "the target must be a square on the map";
    case TargetForm::kItem:
      return ItemNamed(game, target) != nullptr ? nullptr : "the target is no item at hand";
    case TargetForm::kContent:
      return target <= kMostItems ? nullptr : "no container holds so many things";
  }
  return nullptr;
}

// Calls `visit` with each candidate for a part of an action, whether or not it is legal.
template <class Visitor>
void ForEachItemAtHand(const Game& game, Visitor visit) {
  for (const Item& item : game.hero.pack) {
    if (item.letter != 0) visit(uint32_t{item.letter});
  }
  const int pile = CountItemsIn(game, Place::Floor(game.hero.at));
  for (int position = 0; position < pile; ++position) visit(kFirstUnderfoot + position);
}

template <class Visitor>
void ForEachObject(const Game& game, const VerbForm& form, Visitor visit) {
  if (form.object == ObjectForm::kSuggestion) {
    const size_t count = SuggestedAnswers(game).size();
    for (uint32_t number = 1; number <= count; ++number) visit(number);
    return;
  }
  if (form.object == ObjectForm::kNone || form.object_optional) visit(0U);
  if (form.object == ObjectForm::kNone) return;
  visit(kPurse);
  ForEachItemAtHand(game, visit);
}

template <class Visitor>
void ForEachTarget(const Game& game, Verb verb, Visitor visit) {
  const VerbForm form = FormOf(verb);
  if (form.target == TargetForm::kNone || form.target_optional) visit(0U);
  if (form.target == TargetForm::kItem) ForEachItemAtHand(game, visit);
  if (verb == Verb::kInvoke) {
    (game.caches.occupied & game.caches.seen).ForEach([&](Point at) {
      visit(kFirstSquare + at.index());
    });
  }
  if (form.target != TargetForm::kCompass && form.target != TargetForm::kAnyDirection) return;
  const Direction last = form.target == TargetForm::kCompass ? Direction::kNw : Direction::kSelf;
  for (uint32_t direction = 1; direction <= IndexOf(last); ++direction) visit(direction);
}

}  // namespace

Rejection CheckAction(const Game& game, const Action& action) {
  if (action.verb == Verb::kNone || IndexOf(action.verb) >= kCountOf<Verb>) return "unknown verb";
  if (const Rejection rejection = CheckMoment(game, action.verb)) return rejection;
  const VerbForm form = FormOf(action.verb);
  if (const Rejection rejection = CheckObject(game, form, action.object)) return rejection;
  if (const Rejection rejection = CheckTarget(game, form, action.target)) return rejection;
  if (action.count < 0) return "the count must not be negative";
  if (action.count > 0 && !form.counted) return "this verb takes no count";
  if (!action.text.empty() && action.verb != Verb::kAnswer) return "only an answer takes text";
  const auto check = RuleFor(action.verb).check;
  return check != nullptr ? check(game, action) : nullptr;
}

void ListLegalActions(const Game& game, std::vector<Action>& actions) {
  actions.clear();
  for (const Verb verb : AllOf<Verb>()) {
    if (CheckMoment(game, verb) != nullptr || (verb >= Verb::kGive && !game.is_expanded()))
      continue;
    const VerbForm form = FormOf(verb);
    ForEachObject(game, form, [&](uint32_t object) {
      ForEachTarget(game, verb, [&](uint32_t target) {
        const Action action{.verb = verb, .object = object, .target = target};
        if (CheckAction(game, action) == nullptr) actions.push_back(action);
      });
    });
  }
}

}  // namespace yendor
