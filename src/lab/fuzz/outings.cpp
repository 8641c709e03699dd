#include "lab/fuzz/outings.h"

#include <algorithm>
#include <array>

#include "world/creatures.h"
#include "world/terrain.h"

namespace yendor::lab {
namespace {

constexpr int kSparePatience = 12;

BitGrid AnyAttraction(Whim& whim, const Game& game) {
  const Level& level = game.level;
  BitGrid squares;
  switch (whim.Between(1, 8)) {
    case 1:
      return game.caches.littered;
    case 2:
      return game.caches.trapped;
    case 3:
      for (const Exit& exit : level.exits) squares.Add(exit.at);
      return squares;
    case 4:
      for (const Altar& altar : level.altars) squares.Add(altar.at);
      for (const Room& room : level.rooms) {
        if (room.kind != RoomKind::kOrdinary) squares.Add(room.floor.low);
      }
      return squares;
    case 5:
      return game.caches.clear;
    case 6:
      for (const Monster& monster : level.monsters) {
        if (monster.peaceful() || game.TypeOf(monster).Is(Trait::kUnique)) squares.Add(monster.at);
      }
      return squares;
    default:
      if (!game.caches.occupied.empty()) squares.Add(game.caches.occupied.NearestTo(game.hero.at));
      return squares;
  }
}

BitGrid Walkable(const Game& game) {
  BitGrid squares = game.caches.clear;
  game.caches.frames.ForEach([&](Point at) {
    if (!kWalls.Has(game.level.terrain[at])) squares.Add(at);
  });
  return squares;
}

}  // namespace

void Outing::Begin(Whim& whim, const Game& game) {
  path_.clear();
  followed_ = MonsterId::kNone;
  const BitGrid squares = AnyAttraction(whim, game);
  if (squares.empty()) return;
  const Point goal = whim.Pick(squares);
  PlanPath(game, goal);
  const Monster* monster = MonsterAt(game, goal);
  if (monster != nullptr) followed_ = monster->id;
  patience_ = static_cast<int>(path_.size()) + kSparePatience;
}

// Ripples spread from the hero, and the path is read back from the goal.
void Outing::PlanPath(const Game& game, Point goal) {
  const BitGrid walkable = Walkable(game);
  path_.clear();
  ripples_.assign(1, {});
  ripples_.back().Add(game.hero.at);
  while (!ripples_.back().Has(goal)) {
    const BitGrid wider = (ripples_.back().Grown() & walkable) | ripples_.back();
    if (wider == ripples_.back()) return;
    ripples_.push_back(wider);
  }
  for (Point at = goal; ripples_.size() > 1;) {
    path_.push_back(at);
    ripples_.pop_back();
    // The straight steps come first, which suits doors.
    at = at +
         *std::ranges::find_if(kSteps, [&](Point step) { return ripples_.back().Has(at + step); });
  }
}

std::optional<Action> Outing::Next(Whim& whim, const Game& game) {
  const Point hero = game.hero.at;
  if (!path_.empty() && path_.back() == hero) path_.pop_back();
  if (--patience_ < 0) return std::nullopt;
  if (const Monster* monster = game.level.FindMonster(followed_)) {
    if (Adjacent(monster->at, hero)) return std::nullopt;
    if (path_.empty()) PlanPath(game, monster->at);
  }
  if (path_.empty() || Distance(path_.back(), hero) > 1) return std::nullopt;

  Point next = path_.back();
  if (CutsDoor(game.level, hero, next)) {
    next = game.caches.ground.Has({hero.x, next.y}) ? Point(hero.x, next.y) : Point(next.x, hero.y);
  }
  const Terrain terrain = game.level.TerrainAt(next);
  if (terrain == Terrain::kSecretDoor) return Action{.verb = Verb::kSearch};
  const Verb verb = kShutDoors.Has(terrain)
                        ? whim.Pick(std::array{Verb::kOpen, Verb::kKick, Verb::kMove})
                        : Verb::kMove;
  return Action{.verb = verb,
                .target = static_cast<uint32_t>(IndexOf(DirectionToward(hero, next)))};
}

}  // namespace yendor::lab
