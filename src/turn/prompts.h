// What an open prompt asks for.
#pragma once

#include <string>
#include <vector>

#include "state/action.h"
#include "world/turn.h"

namespace yendor {

// kAmount takes digits; kYesNo, "yes" or "no"; kItem, a letter in the pack, or "-" for none;
// kSquare, "X Y".
AnswerForm FormOf(Topic topic);

// The question, in words.
const char* WordingOf(Topic topic);

// A telling set of answers to the open prompt, from what the hero knows. An action may pick one by
// number, so that an agent with only discrete actions can answer anything.
std::vector<std::string> SuggestedAnswers(const Game& game);

// The key of the record that a Topic::kBones prompt wants.
std::string WantedBonesKey(const Game& game);

void OpenPrompt(Turn& turn, const Question& question);

// The verb `answer`.
Rejection CheckAnswer(const Game& game, const Action& action);
Outcome Answer(Turn& turn, const Action& action);

}  // namespace yendor
