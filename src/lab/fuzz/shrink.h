// Makes a failure as short as it can.
#pragma once

#include <memory>
#include <optional>

#include "lab/fuzz/saga.h"

namespace yendor::lab {

// The result fails the same check, and has forced rolls in place of steering. Nothing if the saga
// does not fail when it is played again.
std::optional<Saga> Shrink(const Saga& saga, std::shared_ptr<const Content> content);

}  // namespace yendor::lab
