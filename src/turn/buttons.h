// Actions as short runs of numbered buttons, for agents that choose from a fixed set: the verb,
// then its object, then its target. The numbers are public: only append.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "state/action.h"
#include "world/turn.h"

namespace yendor {

using Button = uint8_t;

// 0 waits, and 1 to 11 are the directions, numbered as they are.
inline constexpr Button kNoneButton = 12;
inline constexpr Button kFirstVerbButton = 13;
inline constexpr Button kGoldButton = 38;
inline constexpr Button kFirstLetterButton = 39;
inline constexpr Button kFirstNumberButton = 91;
inline constexpr Button kFirstLaterVerbButton = 103;
inline constexpr size_t kButtons = 106;

const char* NameOfButton(Button button);

// The buttons of one action, or those of it that have been pressed so far.
struct Chord {
  std::array<Button, 3> buttons{};
  uint8_t length = 0;

  void Add(Button button) { buttons[length++] = button; }
  bool operator==(const Chord&) const = default;
};

// Nothing if buttons cannot say it: a count, an answer in words, quitting, or a position past 12.
// `invoke` is one button, which aims at the nearest monster in sight.
std::optional<Chord> ChordOf(const Action& action);

// Whether the button leaves its action unfinished, so that it is only to be added to `held`.
bool IsHeld(const Game& game, const Chord& held, Button button);
// Otherwise, the action that it finishes; nothing if the buttons make no sense together.
std::optional<Action> ActionOf(const Game& game, const Chord& held, Button button);

// 1 for each button that leads toward a legal action. `legal` is scratch.
void MaskButtons(const Game& game, const Chord& held, std::vector<Action>& legal,
                 std::span<int8_t, kButtons> mask);

// What an unfinished action still needs, as a question.
const char* WordingOf(const Chord& held);

}  // namespace yendor
