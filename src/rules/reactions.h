// The moments at which the base mechanics let the five families react. This is the one place that
// says which families listen, and in what order.
#pragma once

#include "rules/combat/blow.h"
#include "rules/movement/enter.h"
#include "world/turn.h"

namespace yendor::reactions {

// After the hero's square changes within a level, before its trap or water acts.
void HeroMoved(Turn& turn, Point from, movement::Route route);
void HeroLeavesLevel(Turn& turn);
void HeroArrived(Turn& turn);
// Once the action in which the game ended has unwound.
void GameEnded(Turn& turn);

// After the hero's attack has turned a peaceful monster hostile, before any damage.
void Provoked(Turn& turn, Monster& monster, const combat::Blow& blow);
// After every attack by the hero, even one that killed, so the monster may be `gone`.
void Struck(Turn& turn, Monster& monster, const combat::Blow& blow);
// After a monster has attacked the hero.
void AttackedHero(Turn& turn, Monster& monster);

// Whether a family, and not base.align and base.luck, settles what killing this monster costs.
// Ask before the monster is removed.
bool HasOwnReckoning(const Game& game, const Monster& monster);
// After a monster has died or otherwise left the level for good. It is `gone`, but still readable.
void MonsterRemoved(Turn& turn, Monster& monster, bool killed_by_hero);

}  // namespace yendor::reactions
