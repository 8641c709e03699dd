#include "rules/vault/premises.h"

namespace yendor::vault {
namespace {

BitGrid VaultWithin(const Level& level, int margin) {
  BitGrid squares;
  if (const Room* vault = level.FindRoom(RoomKind::kVault)) {
    vault->floor.Grown(margin, margin).ForEach([&](Point at) {
      squares.Set(at, InVault(level, at));
    });
  }
  return squares;
}

}  // namespace

BitGrid VaultFloor(const Level& level) { return VaultWithin(level, 0); }
BitGrid VaultSquares(const Level& level) { return VaultWithin(level, 1); }

BitGrid PassageSquares(const Level& level) {
  BitGrid squares;
  for (const PassageSquare& square : level.vault.passage) squares.Add(square.at);
  return squares;
}

BitGrid OpenGround(const Game& game) {
  return game.caches.ground - game.caches.boulders - VaultSquares(game.level) -
         PassageSquares(game.level);
}

Terrain WallAt(const Room& vault, Point at) {
  const bool beside = at.y >= vault.floor.low.y && at.y <= vault.floor.high.y;
  return beside ? Terrain::kVerticalWall : Terrain::kHorizontalWall;
}

}  // namespace yendor::vault
