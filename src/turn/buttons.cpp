#include "turn/buttons.h"

#include <algorithm>
#include <string_view>

#include "turn/prompts.h"
#include "turn/step.h"

namespace yendor {
namespace {

constexpr std::array kButtonVerbs{
    Verb::kSearch, Verb::kPickup, Verb::kDrop,  Verb::kEat,   Verb::kQuaff,
    Verb::kRead,   Verb::kZap,    Verb::kApply, Verb::kThrow, Verb::kWear,
    Verb::kRemove, Verb::kWield,  Verb::kOffer, Verb::kPray,  Verb::kChat,
    Verb::kAttack, Verb::kOpen,   Verb::kClose, Verb::kKick,  Verb::kPut,
    Verb::kTake,   Verb::kDip,    Verb::kSit,   Verb::kPay,   Verb::kLook};
constexpr std::array kLaterButtonVerbs{Verb::kGive, Verb::kTouch, Verb::kInvoke};
constexpr std::string_view kButtonLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::array kButtonNumbers{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"};

static_assert(kFirstVerbButton + kButtonVerbs.size() == kGoldButton);
static_assert(kFirstLetterButton + kButtonLetters.size() == kFirstNumberButton);
static_assert(kFirstNumberButton + kButtonNumbers.size() == kFirstLaterVerbButton);
static_assert(kFirstLaterVerbButton + kLaterButtonVerbs.size() == kButtons);

// Quoted as in a script, since some letters are also directions.
constexpr auto kLetterNames = [] {
  std::array<std::array<char, 4>, kButtonLetters.size()> names{};
  for (size_t index = 0; index < names.size(); ++index) {
    names[index] = {'\'', kButtonLetters[index], '\''};
  }
  return names;
}();

constexpr bool IsLetterButton(Button button) {
  return button >= kFirstLetterButton && button < kFirstNumberButton;
}

// Of an action that starts with this button.
constexpr Verb VerbOfButton(Button button) {
  if (button == 0) return Verb::kWait;
  if (button <= IndexOf(Direction::kNw)) return Verb::kMove;
  if (button == IndexOf(Direction::kUp)) return Verb::kUp;
  if (button == IndexOf(Direction::kDown)) return Verb::kDown;
  if (button >= kFirstLaterVerbButton) return kLaterButtonVerbs[button - kFirstLaterVerbButton];
  if (button >= kFirstNumberButton) return Verb::kAnswer;
  const bool is_verb = button >= kFirstVerbButton && button < kGoldButton;
  return is_verb ? kButtonVerbs[button - kFirstVerbButton] : Verb::kNone;
}

constexpr bool AsksForObject(Verb verb) {
  return verb != Verb::kAnswer && FormOf(verb).object != ObjectForm::kNone;
}

constexpr bool AsksForTarget(Verb verb) {
  const TargetForm form = FormOf(verb).target;
  return verb != Verb::kMove && form != TargetForm::kSquare && form != TargetForm::kNone;
}

std::optional<Button> NumberButton(uint32_t number) {
  if (number < 1 || number > kButtonNumbers.size()) return std::nullopt;
  return kFirstNumberButton + number - 1;
}

std::optional<uint32_t> NumberOfButton(Button button) {
  if (button < kFirstNumberButton || button >= kFirstLaterVerbButton) return std::nullopt;
  return button - kFirstNumberButton + 1;
}

std::optional<Button> FirstButton(const Action& action) {
  if (action.verb == Verb::kAnswer) return NumberButton(action.object);
  if (action.verb == Verb::kNone) return std::nullopt;
  for (Button button = 0; button < kButtons; ++button) {
    if (VerbOfButton(button) != action.verb) continue;
    if (action.verb != Verb::kMove || button == action.target) return button;
  }
  return std::nullopt;
}

std::optional<Button> ObjectButton(uint32_t object) {
  if (object == 0) return kNoneButton;
  if (object == kPurse) return kGoldButton;
  if (object >= kFirstUnderfoot) return NumberButton(object - kFirstUnderfoot + 1);
  const size_t letter = kButtonLetters.find(static_cast<char>(object));
  if (letter == std::string_view::npos) return std::nullopt;
  return kFirstLetterButton + letter;
}

std::optional<uint32_t> ObjectOfButton(Button button) {
  if (button == kNoneButton) return 0;
  if (button == kGoldButton) return kPurse;
  if (IsLetterButton(button)) return kButtonLetters[button - kFirstLetterButton];
  if (const auto number = NumberOfButton(button)) return kFirstUnderfoot + *number - 1;
  return std::nullopt;
}

std::optional<Button> TargetButton(TargetForm form, uint32_t target) {
  if (target == 0 || form == TargetForm::kItem) return ObjectButton(target);
  if (form == TargetForm::kContent) return NumberButton(target);
  if (target >= kNoneButton) return std::nullopt;
  return target;
}

std::optional<uint32_t> TargetOfButton(TargetForm form, Button button) {
  if (button == kNoneButton || form == TargetForm::kItem) return ObjectOfButton(button);
  if (form == TargetForm::kContent) return NumberOfButton(button);
  if (button == 0 || button > kNoneButton) return std::nullopt;
  return button;
}

Action InvocationAtNearest(const Game& game) {
  const auto at = [](Point square) {
    return Action{.verb = Verb::kInvoke, .target = kFirstSquare + square.index()};
  };
  BitGrid targets = game.caches.occupied & game.caches.seen;
  BitGrid(targets).ForEach(
      [&](Point square) { targets.Set(square, CheckAction(game, at(square)) == nullptr); });
  return targets.empty() ? Action{.verb = Verb::kInvoke} : at(targets.NearestTo(game.hero.at));
}

// The number of the suggestion that a letter, or `none`, picks at a prompt for an item; else 0.
uint32_t SuggestionOfItem(const Game& game, Button button) {
  if (FormOf(game.schedule.question.topic) != AnswerForm::kItem) return 0;
  if (button != kNoneButton && !IsLetterButton(button)) return 0;
  const std::string_view wanted =
      button == kNoneButton ? "-" : kButtonLetters.substr(button - kFirstLetterButton, 1);
  const std::vector<std::string> suggestions = SuggestedAnswers(game);
  const auto found = std::ranges::find(suggestions, wanted);
  return found == suggestions.end() ? 0 : static_cast<uint32_t>(found - suggestions.begin()) + 1;
}

std::optional<Action> AnswerOfButton(const Game& game, Button button) {
  const uint32_t number = NumberOfButton(button).value_or(SuggestionOfItem(game, button));
  if (number != 0) return Action{.verb = Verb::kAnswer, .object = number};
  // So an agent that only walks is not stuck for good at the first peaceful monster.
  if (FormOf(game.schedule.question.topic) == AnswerForm::kYesNo) {
    return Action{.verb = Verb::kAnswer, .text = "no"};
  }
  return std::nullopt;
}

}  // namespace

const char* NameOfButton(Button button) {
  if (button == kNoneButton) return "none";
  if (button == kGoldButton) return "gold";
  if (const auto number = NumberOfButton(button)) return kButtonNumbers[*number - 1];
  if (IsLetterButton(button)) return kLetterNames[button - kFirstLetterButton].data();
  if (button > 0 && button < kNoneButton) return NameOf(static_cast<Direction>(button));
  return NameOf(VerbOfButton(button));
}

std::optional<Chord> ChordOf(const Action& action) {
  if (action.count != 0 || (action.verb == Verb::kLook && action.target != 0)) return std::nullopt;
  Chord chord;
  const auto add = [&](std::optional<Button> button) {
    if (button) chord.Add(*button);
    return button.has_value();
  };
  const bool said =
      add(FirstButton(action)) &&
      (!AsksForObject(action.verb) || add(ObjectButton(action.object))) &&
      (!AsksForTarget(action.verb) || add(TargetButton(FormOf(action.verb).target, action.target)));
  return said ? std::optional(chord) : std::nullopt;
}

bool IsHeld(const Game& game, const Chord& held, Button button) {
  if (game.over() || game.schedule.question.open()) return false;
  const Verb verb = VerbOfButton(held.length == 0 ? button : held.buttons[0]);
  if (held.length == 0) return AsksForObject(verb) || AsksForTarget(verb);
  return held.length == 1 && AsksForObject(verb) && AsksForTarget(verb) && ObjectOfButton(button);
}

std::optional<Action> ActionOf(const Game& game, const Chord& held, Button button) {
  if (game.schedule.question.open()) return AnswerOfButton(game, button);
  const Verb verb = VerbOfButton(held.length == 0 ? button : held.buttons[0]);
  if (verb == Verb::kNone) return std::nullopt;
  if (verb == Verb::kInvoke) return InvocationAtNearest(game);
  if (held.length == 0) return Action{.verb = verb, .target = verb == Verb::kMove ? button : 0U};

  Chord chord = held;
  chord.Add(button);
  const auto object = AsksForObject(verb) ? ObjectOfButton(chord.buttons[1]) : 0;
  const auto target = AsksForTarget(verb) ? TargetOfButton(FormOf(verb).target, button) : 0;
  if (!object || !target) return std::nullopt;
  return Action{.verb = verb, .object = *object, .target = *target};
}

void MaskButtons(const Game& game, const Chord& held, std::vector<Action>& legal,
                 std::span<int8_t, kButtons> mask) {
  std::ranges::fill(mask, 0);
  ListLegalActions(game, legal);
  const auto pressed = std::span(held.buttons).first(held.length);
  for (const Action& action : legal) {
    const std::optional<Chord> chord = ChordOf(action);
    if (!chord || !std::ranges::equal(pressed, std::span(chord->buttons).first(held.length)))
      continue;
    mask[chord->buttons[held.length]] = 1;
  }
  if (FormOf(game.schedule.question.topic) != AnswerForm::kItem) return;
  for (Button button = 0; button < kFirstNumberButton; ++button) {
    mask[button] = SuggestionOfItem(game, button) != 0 ? 1 : 0;
  }
}

const char* WordingOf(const Chord& held) {
  const Verb verb = VerbOfButton(held.buttons[0]);
  const TargetForm form = FormOf(verb).target;
  if (held.length == 1 && AsksForObject(verb)) return "Which item?";
  if (form == TargetForm::kItem) return "Into what?";
  return form == TargetForm::kContent ? "Which of the things inside?" : "Which way?";
}

}  // namespace yendor
