// The force that keeps the Amulet from leaving Gehennom.
#include "rules/gehennom/gehennom.h"
#include "rules/gehennom/table.h"
#include "rules/movement/enter.h"
#include "rules/movement/table.h"
#include "rules/movement/teleport.h"
#include "world/terrain.h"

namespace yendor::gehennom {
namespace {

constexpr int kLevelsSparedAtBottom = 4;

bool IsInGrip(const Game& game, LevelId to) {
  const LevelId here = game.level.id;
  return game.caches.gear.has_amulet && here.branch == Branch::kGehennom &&
         to.branch == Branch::kGehennom &&
         here.number <= game.layout.branches[Branch::kGehennom].length - kLevelsSparedAtBottom;
}

int LongestReach(Alignment alignment) {
  if (alignment == Alignment::kLawful) return 3;
  return alignment == Alignment::kNeutral ? 2 : 1;
}

// In the tower, only as far as the hero could walk, so never into the Wizard's cell.
BitGrid SquaresWithinLevel(const Game& game) {
  if (!game.level.sealed.Has(game.hero.at)) return movement::LandingSquares(game);
  return SafeSquares(game) & game.level.sealed & game.caches.ground.ConnectedTo(game.hero.at);
}

}  // namespace

// Rule travel.force.
bool ForceHindersClimb(Turn& turn, LevelId to) {
  const Game& game = turn.game();
  if (!IsInGrip(game, to) || !turn.Chance(kForceActs, 1, 4)) return false;
  turn.Emit(kForce, kDraggedBack, {.actor = game.hero});

  const int reach = turn.Range(kForceReach, 0, LongestReach(game.hero.alignment));
  if (reach > 0) {
    const int number = game.level.id.number + turn.Range(kForceDrop, 1, reach);
    turn.Travel({.to = {.branch = Branch::kGehennom, .number = static_cast<uint8_t>(number)},
                 .by = Arrival::kTeleport});
    return true;
  }
  const Point square = turn.AnyOf(movement::kLandsAt, SquaresWithinLevel(game));
  if (square.on_map()) movement::EnterSquare(turn, kForce, square, movement::Route::kByTeleport);
  return true;
}

}  // namespace yendor::gehennom
