// Playing by numbered buttons.
#include <utility>

#include "capi/boundary.h"
#include "capi/warming.h"
#include "turn/step.h"

namespace yendor::capi {

static_assert(kButtons == YD_BUTTONS && kNoneButton == YD_BUTTON_NONE &&
              kFirstVerbButton == YD_BUTTON_FIRST_VERB && kGoldButton == YD_BUTTON_GOLD &&
              kFirstLetterButton == YD_BUTTON_FIRST_LETTER &&
              kFirstNumberButton == YD_BUTTON_FIRST_NUMBER);

Button NeedButton(int64_t button) {
  if (button < 0 || button >= YD_BUTTONS) [[unlikely]] {
    Refuse(YD_INVALID_ARGUMENT, "there is no button " + std::to_string(button) +
                                    ": they run from 0 to " + std::to_string(YD_BUTTONS - 1));
  }
  return static_cast<Button>(button);
}

yd_status Press(yd_game& game, Button button, yd_error* error) {
  if (IsHeld(game.state, game.held, button)) {
    game.held.Add(button);
    game.rejection = nullptr;
    return YD_OK;
  }
  const std::optional<Action> action = ActionOf(game.state, std::exchange(game.held, {}), button);
  if (!action) {
    const bool asked = game.state.schedule.question.open();
    game.rejection = asked ? "a prompt is open: answer it first" : "that button does nothing now";
    return Report(error, YD_REJECTED, game.rejection);
  }
  const yd_status status = Play(game, *action, error);
  if (status == YD_REJECTED) game.rejection = CheckAction(game.state, *action);
  return status;
}

extern "C" {

yd_status yd_game_press(yd_game* game, int64_t button, yd_error* error) {
  WarmIfCold(game);
  return Guard(error, game, [&] { return Press(NeedSound(game), NeedButton(button), error); });
}

size_t yd_action_buttons(const yd_action* action, uint8_t* buttons) {
  if (action == nullptr || buttons == nullptr) return 0;
  const Chord chord = ChordOf(FromC(*action)).value_or(Chord{});
  std::copy_n(chord.buttons.begin(), chord.length, buttons);
  return chord.length;
}

}  // extern "C"
}  // namespace yendor::capi
