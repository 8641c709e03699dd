#include "lab/fuzz/impulses.h"

#include <array>
#include <limits>
#include <vector>

#include "turn/prompts.h"
#include "turn/step.h"

namespace yendor::lab {
namespace {

constexpr int kTriesPerVerb = 10;

uint32_t AnyAtHand(Whim& whim, const Game& game) {
  const Pool<Item>& pack = game.hero.pack;
  const bool underfoot = game.caches.littered.Has(game.hero.at) && whim.OneIn(3);
  if (underfoot || pack.slots() == 0)
    return kFirstUnderfoot + whim.Pick(std::array{0U, 0U, 1U, 2U});
  return pack[whim.Below(pack.slots())].letter;
}

uint32_t AnyObject(Whim& whim, const Game& game, const VerbForm& form) {
  if (form.object == ObjectForm::kNone || (form.object_optional && whim.OneIn(2))) return 0;
  if (form.object == ObjectForm::kCarriedOrPurse && whim.OneIn(3)) return kPurse;
  return AnyAtHand(whim, game);
}

uint32_t AnyTarget(Whim& whim, const Game& game, const VerbForm& form) {
  if (form.target == TargetForm::kNone || (form.target_optional && whim.OneIn(3))) return 0;
  if (form.target == TargetForm::kItem) return AnyAtHand(whim, game);
  if (form.target == TargetForm::kContent) return static_cast<uint32_t>(whim.Between(1, 2));
  const Point hero = game.hero.at;
  const Point monster = whim.OneIn(3) ? kNowhere : game.caches.occupied.NearestTo(hero);
  const Point aim = monster.on_map() && monster != hero ? monster : hero + whim.Pick(kSteps);
  if (form.target == TargetForm::kSquare) return kFirstSquare + static_cast<uint32_t>(aim.index());
  if (form.target == TargetForm::kAnyDirection && whim.OneIn(4)) {
    return IndexOf(whim.Pick(std::array{Direction::kUp, Direction::kDown, Direction::kSelf}));
  }
  return IndexOf(DirectionToward(hero, aim));
}

std::string AnyAmount(Whim& whim, const Hero& hero) {
  const int near = whim.Pick(std::array{0, 200 * hero.level, 400 * hero.level, 600 * hero.level,
                                        hero.gold / 3, hero.gold, whim.Between(0, 60)});
  return std::to_string(near + whim.Between(-1, 1));
}

std::string AnyWords(Whim& whim, const Game& game) {
  const Content& content = game.content();
  switch (game.schedule.question.topic) {
    case Topic::kWish:
      return whim.Pick(std::array{"", "blessed ", "cursed ", "+9 ", "7 "}) +
             whim.EntryOf(content.items).title;
    case Topic::kGenocide:
      return whim.EntryOf(content.species).title;
    case Topic::kScryWhat:
      return {whim.EntryOf(content.species).symbol};
    default:
      return whim.Pick(std::array{"kroisos", "CREOSOTE", "Croesus ", " Croesus", "@", "7", "Zoë"});
  }
}

}  // namespace

std::optional<Action> AnyUseOf(Whim& whim, const Game& game, Verb verb) {
  const VerbForm form = FormOf(verb);
  for (int tries = 0; tries < kTriesPerVerb; ++tries) {
    Action action{.verb = verb, .object = AnyObject(whim, game, form)};
    action.target = AnyTarget(whim, game, form);
    if (form.counted && action.object != 0 && whim.OneIn(4)) action.count = whim.Between(1, 3);
    if (CheckAction(game, action) == nullptr) return action;
  }
  return std::nullopt;
}

Verb AnyFittingVerb(Whim& whim, const Game& game) {
  const Point at = game.hero.at;
  std::vector<Verb> verbs{whim.Pick(
      std::array{Verb::kApply, Verb::kRead, Verb::kZap, Verb::kQuaff, Verb::kWear, Verb::kDrop})};
  const auto add = [&](std::initializer_list<Verb> more) { verbs.insert(verbs.end(), more); };
  if (game.caches.littered.Has(at)) add({Verb::kPickup, Verb::kPickup, Verb::kEat, Verb::kTake});
  if (game.caches.occupied.Meets(BitGrid::Of(Rectangle::Around(at, 1, 1)))) {
    add({Verb::kAttack, Verb::kAttack, Verb::kChat, Verb::kThrow, Verb::kZap});
  }
  switch (game.level.terrain[at]) {
    case Terrain::kAltar:
      add({Verb::kOffer, Verb::kOffer, Verb::kPray, Verb::kLook, Verb::kDrop});
      break;
    case Terrain::kFountain:
      add({Verb::kQuaff, Verb::kDip});
      break;
    case Terrain::kThrone:
      add({Verb::kSit, Verb::kSit});
      break;
    case Terrain::kUpStair:
      add({Verb::kUp, Verb::kUp});
      break;
    case Terrain::kDownStair:
      add({Verb::kDown, Verb::kDown});
      break;
    default:
      break;
  }
  return whim.Pick(verbs);
}

std::string AnyAnswer(Whim& whim, const Game& game) {
  const std::vector<std::string> suggested = SuggestedAnswers(game);
  if (!suggested.empty() && whim.OneIn(2)) return whim.Pick(suggested);
  switch (FormOf(game.schedule.question.topic)) {
    case AnswerForm::kAmount:
      return AnyAmount(whim, game.hero);
    case AnswerForm::kYesNo:
      return "yes";
    case AnswerForm::kSquare: {
      const Point at = whim.Pick(whim.OneIn(4) ? BitGrid::Of(kWholeMap) : game.caches.clear);
      return std::to_string(at.x) + " " + std::to_string(at.y);
    }
    default:
      return AnyWords(whim, game);
  }
}

Action AnyNonsense(Whim& whim) {
  constexpr std::array kNumbers{0U,  0U,  1U,   9U,   12U,   kPurse,
                                97U, 98U, 256U, 257U, 9999U, std::numeric_limits<uint32_t>::max()};
  Action action{.verb = static_cast<Verb>(whim.Below(kCountOf<Verb> + 2))};
  action.object = whim.Pick(kNumbers);
  action.target = whim.Pick(kNumbers);
  action.count = whim.Pick(std::array{0, 0, 0, -1, 1, std::numeric_limits<int32_t>::max()});
  if (whim.OneIn(8)) action.text = "Croesus";
  return action;
}

}  // namespace yendor::lab
