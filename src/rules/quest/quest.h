// The Quest: the leader's summons and judgement, the warded way down, and the nemesis.
#pragma once

#include "world/turn.h"

namespace yendor::quest {

// The hero's own leader, at home. Anywhere else he is an ordinary monster.
inline bool IsTheLeader(const Game& game, const Monster& monster) {
  return game.level.special == Special::kQuestHome &&
         monster.species == game.content()[game.hero.role].leader;
}

// False if he leaves the action to his nature.
bool LeaderActs(Turn& turn, Monster& leader);

// Whether this is the leader or a guardian, and in a state to talk.
bool WillTalk(const Game& game, const Monster& monster);
Outcome Chat(Turn& turn, Monster& monster);

// True, and the hero is told so, if the hero may not yet go to that level.
bool BarsTheWay(Turn& turn, LevelId to);

void HeroArrived(Turn& turn);
// Only on the goal level.
void HeroMoved(Turn& turn);

}  // namespace yendor::quest
