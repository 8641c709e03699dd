// Finding what a trigger speaks of. What has died or been destroyed in this step is still found.
#pragma once

#include <algorithm>

#include "state/game.h"

namespace yendor {

// Each is null if it is some other sort of thing, or is on another level.
const Monster* MonsterOf(const Game& game, const Referent& thing);
const Item* ItemOf(const Game& game, const Referent& thing);

// Where it is, or was last; nowhere for nothing.
Point PlaceOf(const Game& game, const Referent& thing);

// Visits every placed piece whose triggers run now, in the order in which they run.
template <class AnyGame, class Visitor>
void ForEachPieceAtHand(AnyGame& game, Visitor visit) {
  for (auto& placed : game.level.pieces) visit(placed);
  if (game.realm.exists()) visit(game.realm.piece);
  if (game.creed.name != TextId::kNone) visit(game.creed);
}

}  // namespace yendor
