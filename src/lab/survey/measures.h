// What the survey compares. Every number in these functions is copied from the rules' text, and
// none comes from the generator, so that a slip in either shows as a mismatch.
#pragma once

#include "lab/survey/specimen.h"
#include "state/trace.h"

namespace yendor::lab::survey {

void MeasureLayout(const Specimen& specimen);

// A level that is not special: rooms, a maze or a cavern.
void MeasureOrdinaryLevel(const Specimen& specimen);
// Levels with pieces count toward this too, since a maze has them less often than rooms do.
void MeasureMazeOdds(const Specimen& specimen);
// Two parts of that.
void MeasureSpecialRooms(const Specimen& specimen);
void MeasureVault(const Specimen& specimen);

// For a level that is not special, with the trace of its generation.
void MeasurePieces(const Specimen& specimen, const Trace& trace);

// The trace is of the level's generation.
void MeasureSpecialLevel(const Specimen& specimen, const Trace& trace);
// Two parts of that.
void MeasureGehennom(const Specimen& specimen);
void MeasurePlane(const Specimen& specimen);

}  // namespace yendor::lab::survey
