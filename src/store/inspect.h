// Files as JSON, for people and for tools.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "content/content.h"

namespace yendor {

// Takes a save, a bones record or a recording, and gives one line of JSON. Maps are rows of text.
absl::StatusOr<std::string> InspectFile(const std::shared_ptr<const Content>& content,
                                        std::string_view bytes);

}  // namespace yendor
