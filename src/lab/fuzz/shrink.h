// Makes a failure as short as it can.
#pragma once

#include <memory>
#include <optional>

#include "lab/fuzz/saga.h"

namespace yendor::lab {

// The result fails the same check, and has forced rolls in place of steering. Nothing if the saga
// does not fail when it is played again. Each of its two rounds plays about `budget` steps at most.
std::optional<Saga> Shrink(const Saga& saga, std::shared_ptr<const Content> content,
                           uint64_t budget);

}  // namespace yendor::lab
