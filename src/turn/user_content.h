// The door by which a user's content comes in.
#pragma once

#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "content/content.h"

namespace yendor {

// The built-in content with these files on top, all of it read and checked, so that nothing can be
// refused later in play. An error reads "file:line: cause".
absl::StatusOr<std::shared_ptr<const Content>> LoadUserContent(std::vector<ContentFile> files);

}  // namespace yendor
