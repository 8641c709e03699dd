// Rule on.act, for the hero's verbs. What can be done in several ways, such as opening a door, is
// reported by its own rule instead.
#include <algorithm>

#include "triggers/triggers.h"
#include "world/creatures.h"
#include "world/item_lookup.h"

namespace yendor::triggers {
namespace {

// The creature there, or else the top item, or else the square itself.
Referent WhatIsAt(const Game& game, Point at) {
  if (const Monster* monster = MonsterAt(game, at)) return {.monster = monster->id};
  const Item* item = TopItemAt(game, at);
  return item != nullptr ? Referent{.item = item->id} : Referent{.square = at};
}

}  // namespace

Occasion OccasionOf(const Game& game, const Action& action) {
  const VerbForm form = FormOf(action.verb);
  Occasion occasion{.actor = {.hero = true}, .here = game.hero.at};
  if (action.verb == Verb::kAnswer) return occasion;
  if (const Item* object = ItemNamed(game, action.object)) {
    occasion.item = occasion.target.item = object->id;
    occasion.amount = action.count > 0 ? std::min(action.count, object->count) : object->count;
    if (action.verb == Verb::kZap)
      occasion.amount = object->charges;  // NOLINT(*-signed-char-misuse, cert-str34-c)
  } else if (action.object == kPurse) {
    occasion.amount = action.count > 0 ? std::min(action.count, game.hero.gold) : game.hero.gold;
  }
  const bool is_aimed =
      form.target == TargetForm::kCompass || form.target == TargetForm::kAnyDirection;
  if (form.target == TargetForm::kItem && action.target != 0) {
    occasion.target = {.item = ItemNamed(game, action.target)->id};
  } else if (form.target == TargetForm::kSquare && action.target != 0) {
    occasion.here = Point::FromIndex(static_cast<int>(action.target - kFirstSquare));
    occasion.target = WhatIsAt(game, occasion.here);
  } else if ((is_aimed && IsCompass(action.direction())) || action.object == 0) {
    const Point at = game.hero.at + StepOf(is_aimed ? action.direction() : Direction::kNone);
    occasion.here = at.on_map() ? at : kNowhere;
    occasion.target = at.on_map() ? WhatIsAt(game, at) : Referent{};
  }
  return occasion;
}

void HeroActed(Turn& turn, Verb verb, Occasion occasion, Outcome outcome) {
  const auto is_refusal = [](const Event& event) {
    return event.message->kind == EventKind::kRefused;
  };
  occasion.success = std::ranges::none_of(turn.log().events, is_refusal);
  for (const Deed deed : AllOf<Deed>()) {
    if (deed != Deed::kAny && kDeedsOfVerbs[verb].Has(deed)) turn.Did(deed, occasion);
  }
  if (outcome == Outcome::kTookTime) turn.Acted(turn.hero());
}

}  // namespace yendor::triggers
