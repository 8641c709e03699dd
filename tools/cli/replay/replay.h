// The ways in which `yendor replay` shows or checks a recording.
#pragma once

#include "cli/json_lines.h"
#include "cli/replay/reel.h"

namespace yendor::cli {

void ShowTranscript(Reel& reel, const ReplayFlags& flags, bool json);
void ShowStep(Reel& reel, const ReplayFlags& flags, bool json);
Exit VerifyAll(const ReplayFlags& flags, bool json);

// Whose game it is, and how it stands at the step where the reel is.
Json RecordedSummary(const Reel& reel, uint32_t step);

}  // namespace yendor::cli
