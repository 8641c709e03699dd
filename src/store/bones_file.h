// A bones record as bytes. docs/files.md describes the format.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "state/game.h"

namespace yendor {

std::string WriteBones(const Content& content, const Bones& record);

// The content that a file was written with. `content` is used if it is the same.
absl::StatusOr<std::shared_ptr<const Content>> ContentOfBones(
    std::shared_ptr<const Content> content, std::string_view bytes);

// Takes any bytes at all. A record that comes back has passed AuditBones.
absl::StatusOr<Bones> ReadBones(const Content& content, std::string_view bytes);

}  // namespace yendor
