// A game to play on from any step of a recording. Unlike viewing, it needs the rules: it loads the
// snapshot before the step, and plays the inputs since.
#pragma once

#include <memory>

#include "store/recording/recording.h"

namespace yendor::store {

// The step must be one of the recording's. It fails if the rules no longer lead to that state.
absl::StatusOr<Game> RestoreGame(const Recording& recording, std::shared_ptr<const Content> content,
                                 uint32_t step);

}  // namespace yendor::store
