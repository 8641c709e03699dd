// From an order's names to an action's numbers.
#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.h"
#include "lab/script_action.h"
#include "turn/prompts.h"
#include "turn/step.h"
#include "view/names.h"
#include "world/item_lookup.h"
#include "world/sight.h"

namespace yendor::lab {
namespace {

using view::Viewpoint;
// The values that an action's object or target might take, best first. Never empty if ok.
using Choices = absl::StatusOr<std::vector<uint32_t>>;

absl::Status Impossible(const std::string& cause) { return absl::FailedPreconditionError(cause); }

bool LooksLike(const Game& game, const Item& item, std::string_view name) {
  std::string noun;
  view::AppendItemNoun(noun, game, item, Viewpoint::kHero);
  const ItemType& look = game.content()[LookOf(game, item)];
  return query::SameWord(noun, name) || query::SameWord(look.appearance, name) ||
         name == NameOf(look.item_class);
}

bool Fits(const Stage& stage, const ItemName& name, const Item& item) {
  const Game& game = stage.game;
  if (name.letter == kPurse) return item.kind == ItemKind::kGold;
  if (name.letter != 0) return item.place.holder == Holder::kHero && item.letter == name.letter;
  if (!name.pattern) return name.position == 0 && LooksLike(game, item, name.looks_like);
  if (stage.viewpoint == Viewpoint::kAllSeeing) return name.pattern->Matches(game, item);
  if (LooksLike(game, item, NormalizeName(name.typed))) return true;
  const bool guesses_tin = item.kind == ItemKind::kTin && name.pattern->species != Species::kNone;
  return name.pattern->tag.empty() && (item.known || (IsRecognized(game, item) && !guesses_tin)) &&
         name.pattern->Matches(game, item);
}

bool NamesPurse(const ItemName& name) {
  return name.letter == kPurse || (name.pattern && name.pattern->kind == ItemKind::kGold);
}

// Adds, in order from `first`, the number of each item of the list that the name fits.
void AddFitting(const Stage& stage, const ItemName& name, const std::vector<const Item*>& items,
                uint32_t first, std::vector<uint32_t>& choices) {
  for (uint32_t index = 0; index < items.size(); ++index) {
    if (std::cmp_equal(index + 1, name.position) || Fits(stage, name, *items[index])) {
      choices.push_back(first + index);
    }
  }
}

std::vector<const Item*> ItemsIn(const Game& game, Place place) {
  std::vector<const Item*> items;
  ForEachItemIn(game, place, [&](const Item& item) { items.push_back(&item); });
  return items;
}

Choices ChooseItems(const Stage& stage, const ItemName& name, ObjectForm form) {
  if (!name.given()) return std::vector<uint32_t>{0};
  if (TakesPurse(form) && NamesPurse(name)) return std::vector{kPurse};
  const Game& game = stage.game;
  const bool from_pack = form != ObjectForm::kUnderfoot;
  const bool from_floor = form == ObjectForm::kUnderfoot || ReachesBoth(form);
  std::vector<uint32_t> choices;
  if (from_pack) {
    for (const Item* item : ItemsIn(game, Place::Pack())) {
      if (Fits(stage, name, *item)) choices.push_back(item->letter);
    }
  }
  if (from_floor && ItemNamed(game, kFirstUnderfoot) != nullptr) {
    std::vector<const Item*> pile = ItemsIn(game, Place::Floor(game.hero.at));
    std::ranges::reverse(pile);
    AddFitting(stage, name, pile, kFirstUnderfoot, choices);
  }
  if (!choices.empty()) return choices;
  const char* const where = from_pack ? " in the pack" : "";
  const char* const link = from_pack && from_floor ? " or" : "";
  return Impossible("there is no " + Quoted(name.typed) + where + link +
                    (from_floor ? " underfoot" : ""));
}

Choices ChooseContents(const Stage& stage, const ItemName& name, uint32_t object) {
  if (!name.given() || name.position > 0) return std::vector{static_cast<uint32_t>(name.position)};
  const Item& container = *ItemNamed(stage.game, object);
  std::vector<uint32_t> choices;
  AddFitting(stage, name, ItemsIn(stage.game, Place::In(container.id)), 1, choices);
  // A rejection would tell the hero what a container holds, so the hero has to reach in and miss.
  if (stage.viewpoint == Viewpoint::kHero && (container.locked || choices.empty())) {
    return std::vector<uint32_t>{kMostItems};
  }
  if (choices.empty()) return Impossible("there is no " + Quoted(name.typed) + " in it");
  return choices;
}

// Of two that are equally near, one in line comes first.
const Monster* NearestMonster(const Stage& stage, const query::MonsterPattern& pattern) {
  const Game& game = stage.game;
  const auto remoteness = [&](const Monster& monster) {
    return std::pair(Distance(game.hero.at, monster.at), !Aligned(game.hero.at, monster.at));
  };
  const Monster* nearest = nullptr;
  for (const Monster& monster : game.level.monsters) {
    const bool is_nameable =
        stage.viewpoint == Viewpoint::kAllSeeing || (pattern.tag.empty() && Senses(game, monster));
    if (!is_nameable || !pattern.Matches(game, monster)) continue;
    if (nearest == nullptr || remoteness(monster) < remoteness(*nearest)) nearest = &monster;
  }
  return nearest;
}

Choices ChooseSquare(Point at) {
  if (!at.on_map()) return Impossible("that square is off the map");
  return std::vector{kFirstSquare + static_cast<uint32_t>(at.index())};
}

Choices ChooseAim(const Stage& stage, const Order& order) {
  const TargetName& target = order.target;
  const VerbForm form = FormOf(order.verb);
  const Point hero = stage.game.hero.at;
  if (target.square) return ChooseSquare(stage.origin + *target.square);
  if (!target.monster) {
    if (form.target != TargetForm::kSquare) {
      return std::vector{static_cast<uint32_t>(target.direction)};
    }
    if (IsCompass(target.direction)) return ChooseSquare(hero + StepOf(target.direction));
    return std::vector<uint32_t>{0};
  }

  const std::string name = Quoted(target.typed);
  const Monster* monster = NearestMonster(stage, *target.monster);
  if (monster == nullptr) {
    const bool sees_all = stage.viewpoint == Viewpoint::kAllSeeing;
    return Impossible("there is no " + name + (sees_all ? " on this level" : " in view"));
  }
  if (form.target == TargetForm::kSquare) return ChooseSquare(monster->at);
  const bool reaches_far = form.object != ObjectForm::kNone && order.verb != Verb::kGive;
  if (!reaches_far && !Adjacent(hero, monster->at)) return Impossible(name + " is not adjacent");
  if (!Aligned(hero, monster->at)) return Impossible(name + " is not in line");
  return std::vector{static_cast<uint32_t>(DirectionToward(hero, monster->at))};
}

Choices ChooseTargets(const Stage& stage, const Order& order, uint32_t object) {
  switch (FormOf(order.verb).target) {
    case TargetForm::kItem:
      return ChooseItems(stage, order.second, ObjectForm::kAtHand);
    case TargetForm::kContent:
      return ChooseContents(stage, order.second, object);
    default:
      return ChooseAim(stage, order);
  }
}

// The engine takes a letter for an item, and the grid's own coordinates for a square.
absl::StatusOr<std::string> TranslateAnswer(const Stage& stage, const std::string& typed) {
  const AnswerForm form = FormOf(stage.game.schedule.question.topic);
  if (const std::optional<Point> offset = ParseCoordinates(typed);
      offset && form == AnswerForm::kSquare) {
    const Point at = stage.origin + *offset;
    return std::to_string(at.x) + " " + std::to_string(at.y);
  }
  if (form != AnswerForm::kItem) return typed;
  if (query::SameWord(typed, "none") || query::SameWord(typed, "nothing")) return std::string("-");
  const std::optional<ItemName> name =
      ParseItemName(query::Vocabulary{stage.game.content(), stage.tags}, query::Trimmed(typed));
  if (!name) return typed;
  const Choices letters = ChooseItems(stage, *name, ObjectForm::kCarried);
  if (!letters.ok()) return letters.status();
  return std::string(1, static_cast<char>(letters->front()));
}

absl::StatusOr<Action> ResolveAnswer(const Stage& stage, const Order& order, std::string& text) {
  absl::StatusOr<std::string> translated = TranslateAnswer(stage, order.text);
  if (!translated.ok()) return translated.status();
  text = *std::move(translated);
  const Action action{.verb = Verb::kAnswer, .text = text};
  if (const Rejection rejection = CheckAction(stage.game, action)) return Impossible(rejection);
  return action;
}

}  // namespace

absl::StatusOr<Action> ResolveOrder(const Stage& stage, const Order& order, std::string& text) {
  if (order.verb == Verb::kAnswer) return ResolveAnswer(stage, order, text);
  // When the hero cannot even wait, that is the reason to give, whatever the names mean.
  if (stage.game.over() || stage.game.schedule.question.open()) {
    const Rejection rejection = CheckAction(stage.game, {.verb = order.verb});
    if (rejection != nullptr) return Impossible(rejection);
  }
  const Choices objects = ChooseItems(stage, order.object, FormOf(order.verb).object);
  if (!objects.ok()) return objects.status();

  absl::Status first_failure;
  for (const uint32_t object : *objects) {
    const Choices targets = ChooseTargets(stage, order, object);
    first_failure.Update(targets.status());
    if (!targets.ok()) continue;
    for (const uint32_t target : *targets) {
      const Action action{
          .verb = order.verb, .object = object, .target = target, .count = order.count};
      const Rejection rejection = CheckAction(stage.game, action);
      if (rejection == nullptr) return action;
      first_failure.Update(Impossible(rejection));
    }
  }
  return first_failure;
}

}  // namespace yendor::lab
