// A whole game as bytes. docs/files.md describes the format.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "state/game.h"

namespace yendor {

// Works at any step, with a prompt open or the game over.
std::string WriteSave(const Game& game);

// Takes any bytes at all. A game that comes back has passed AuditState and is ready to play, under
// the options and the user's content that it was saved with. `content` is used if it is the same.
absl::StatusOr<Game> ReadSave(std::shared_ptr<const Content> content, std::string_view bytes);

}  // namespace yendor
