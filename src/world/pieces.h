// Keeping a placed piece in step with the content that it runs on.
#pragma once

#include "content/piece.h"
#include "state/game.h"

namespace yendor {

// Content leaves half of the game's texts for the rules. kNone if there is no room.
TextId InternContentText(Game& game, std::string_view text);

// With its variables at their first values, the regions of `plan`, and `start` pending. Nothing if
// the game has no room for its names.
std::optional<PlacedPiece> NewPlacedPiece(Game& game, const Piece& piece, const Blueprint& plan);
// Adds one to the level and returns its number; 0 if there is no room.
uint8_t AddPlacedPiece(Game& game, const Piece& piece, const Blueprint& plan);

// Those whose squares are state.
inline std::span<const std::string> KeptRegionsOf(const Wiring& wiring) {
  return wiring.is_keyed ? std::span<const std::string>{} : wiring.regions;
}
// Empty if it has none of that name.
BitGrid RegionNamed(const Game& game, const PlacedPiece& placed, std::string_view name);

// For one from a file, whose piece may have changed since: regions and variables are matched by
// name. False if this game has no such piece.
bool RefitPlacedPiece(Game& game, PlacedPiece& placed);

}  // namespace yendor
