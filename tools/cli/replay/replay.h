// The ways in which `yendor replay` shows or checks a recording.
#pragma once

#include "cli/json_lines.h"
#include "cli/replay/reel.h"

namespace yendor::cli {

void ShowTranscript(Reel& reel, const ReplayFlags& flags, bool json);
void ShowStep(Reel& reel, const ReplayFlags& flags, bool json);
Exit VerifyAll(const ReplayFlags& flags, bool json);

// Each gives a whole file. A page has both views, and opens in this one.
std::string MakePage(Reel& reel, yd_view view);
std::string MakeAsciicast(Reel& reel, yd_view view);

// An event's message, or else its bare facts.
std::string WordsFor(const Told& told);

// Whose game it is, and how it stands at the step where the reel is.
Json RecordedSummary(const Reel& reel, uint32_t step);

}  // namespace yendor::cli
