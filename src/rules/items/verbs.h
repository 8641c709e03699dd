// The verbs that handle items. turn/ has already made sure that an action's object and target name
// things that exist; a Check adds what else the hero can tell beforehand, such as the item's class.
#pragma once

#include <string_view>

#include "state/action.h"
#include "world/turn.h"

namespace yendor::items {

Rejection CheckApply(const Game& game, const Action& action);
Rejection CheckDip(const Game& game, const Action& action);
Rejection CheckEat(const Game& game, const Action& action);
Rejection CheckGive(const Game& game, const Action& action);
Rejection CheckPickup(const Game& game, const Action& action);
Rejection CheckPut(const Game& game, const Action& action);
Rejection CheckQuaff(const Game& game, const Action& action);
Rejection CheckRead(const Game& game, const Action& action);
Rejection CheckRemove(const Game& game, const Action& action);
Rejection CheckSit(const Game& game, const Action& action);
Rejection CheckTake(const Game& game, const Action& action);
Rejection CheckWear(const Game& game, const Action& action);
Rejection CheckZap(const Game& game, const Action& action);

Outcome Apply(Turn& turn, const Action& action);
Outcome Dip(Turn& turn, const Action& action);
Outcome Drop(Turn& turn, const Action& action);
Outcome Eat(Turn& turn, const Action& action);
Outcome Give(Turn& turn, const Action& action);
Outcome Pickup(Turn& turn, const Action& action);
Outcome Put(Turn& turn, const Action& action);
Outcome Quaff(Turn& turn, const Action& action);
Outcome Read(Turn& turn, const Action& action);
Outcome Remove(Turn& turn, const Action& action);
Outcome Sit(Turn& turn, const Action& action);
Outcome Take(Turn& turn, const Action& action);
Outcome Wear(Turn& turn, const Action& action);
Outcome Wield(Turn& turn, const Action& action);
Outcome Zap(Turn& turn, const Action& action);

// The prompts that items raise. A null item means that the hero chose none.
Rejection CheckWish(const Game& game, std::string_view text);
Rejection CheckGenocide(const Game& game, std::string_view text);
Rejection CheckScry(const Game& game, std::string_view text);
void AnswerWish(Turn& turn, const Question& question, std::string_view text);
void AnswerGenocide(Turn& turn, const Question& question, std::string_view text);
void AnswerScry(Turn& turn, const Question& question, std::string_view text);
void AnswerIdentify(Turn& turn, const Question& question, Item* item);
void AnswerCharge(Turn& turn, const Question& question, Item* item);

// Wets what water can spoil, and puts out its flame.
void Wet(Turn& turn, const Rule& rule, Item& item);

}  // namespace yendor::items
