// The life of the keyed level: everything by which the rest of the engine reaches it. But for
// Arrive, these need the hero to be in the realm.
#pragma once

#include "content/keyed.h"
#include "world/turn.h"

namespace yendor::factions {

// The level is in place, and the hero is not yet on it. On any level.
void Arrive(Turn& turn);
// Just before the hero's level is filed.
void Depart(Turn& turn, LevelId to);
void EndTurn(Turn& turn);

// Rule faction.alert, as if someone on that square had seen the hero.
void RaiseAlarm(Turn& turn, Point at, int level);
// Rule faction.wander.
void RollWanderers(Turn& turn);
// Rule faction.relations, after one has changed.
void HeedRelations(Turn& turn, const Rule& rule);

// For this folder's own files.
void RollPresence(Turn& turn);
void DismissIdle(Turn& turn);
void KeepWatch(Turn& turn);
void DoublePosts(Turn& turn);
void PickFights(Turn& turn);
// So many of its rank and file, on free squares of these. The caller has seen that it has a roster.
void MusterRanks(Turn& turn, const Rule& rule, const Faction& faction, int number,
                 const BitGrid& squares, Stance stance);

}  // namespace yendor::factions
