// The linter's checks, for lint.cpp to put in order.
#pragma once

#include "content/fixed_level.h"
#include "content/keyed.h"
#include "content/piece.h"
#include "lab/lint/lint.h"

namespace yendor::lab::lint {

// Signals that nothing sends or awaits, and loops of them that take no time.
void CheckSignals(const Content& content, const Piece& piece, Remarks& remarks);

void CheckRaggedness(const Blueprint& plan, Remarks& remarks);
// That there is a way into each of its maps.
void CheckWaysIn(const Piece& piece, Remarks& remarks);
// That its stairs are joined.
void CheckStairs(const Blueprint& plan, Remarks& remarks);

// The rules from lint.key on.
void CheckKeyedLevel(const Content& content, const KeyedLevel& level, Remarks& remarks);

// These build it, several times over.
void CheckBuilding(const std::shared_ptr<const Content>& content, const Piece& piece,
                   Remarks& remarks);
void CheckBuilding(const std::shared_ptr<const Content>& content, const FixedLevel& level,
                   Remarks& remarks);
void CheckHabitat(const std::shared_ptr<const Content>& content, const Piece& piece,
                  Remarks& remarks);

}  // namespace yendor::lab::lint
