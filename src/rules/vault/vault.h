// The vault and its guard: everything by which the rest of the game reaches this family.
//
//   Absent -timer-> Asking -owner's name-> Absent, or Hostile if the owner is dead
//   Asking -other name-> Waiting -hero complies-> Escorting -open ground-> Closing -> Absent
//   Waiting, Escorting -defiance or attack-> Hostile -killed-> Absent
#pragma once

#include <string_view>

#include "rules/movement/enter.h"
#include "world/turn.h"

namespace yendor::vault {

// Whether this is the level's own guard, and not a copy from bones. One that a scenario placed
// counts too, although he is on no visit.
inline bool IsTheGuard(const Game& /*game*/, const Monster& monster) {
  return monster.species == Species::kGuard && !monster.duplicate;
}

// Once a turn, on a level that has a vault.
void RunTimer(Turn& turn);
void AnswerName(Turn& turn, std::string_view name);

// His one move of the turn.
void GuardActs(Turn& turn, Monster& guard);

// After the hero's square changes within the level.
void HeroMoved(Turn& turn, Point from, movement::Route route);
// Before the hero leaves the level.
void HeroLeavesLevel(Turn& turn);
// After a final death, before any bones are made.
void HeroDied(Turn& turn);

// As the hero's attack turns him hostile.
void GuardProvoked(Turn& turn, Monster& guard);
// After he has gone from the level other than by this family's own rules: killed, say, or fallen.
void GuardRemoved(Turn& turn, Monster& guard, bool killed_by_hero);

}  // namespace yendor::vault
