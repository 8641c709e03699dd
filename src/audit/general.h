// The parts of the audits that hold everywhere, for audit.cpp to put in order. Each may rely on
// those declared before it having passed.
#pragma once

#include <optional>
#include <string>

#include "audit/audit.h"
#include "audit/families.h"
#include "audit/same.h"

// Returns from the caller if there is a violation.
#define YD_AUDIT(finding)            \
  if (auto violation_ = (finding)) { \
    return violation_;               \
  }

namespace yendor::audit::general {

using Finding = std::optional<Violation>;

inline constexpr const char* kSquare = "audit.square";
inline constexpr const char* kPlace = "audit.place";
inline constexpr const char* kWinnable = "audit.winnable";
inline constexpr const char* kGone = "audit.gone";
inline constexpr const char* kTerrain = "audit.terrain";
inline constexpr const char* kReference = "audit.reference";
inline constexpr const char* kEnds = "audit.ends";
inline constexpr const char* kRoom = "audit.room";
inline constexpr const char* kRange = "audit.range";
inline constexpr const char* kBlame = "audit.blame";
inline constexpr const char* kRefusal = "audit.refusal";
inline constexpr const char* kEvent = "audit.event";
inline constexpr const char* kBones = "audit.bones";
inline constexpr const char* kInterrupt = "audit.interrupt";
inline constexpr const char* kRoute = "audit.route";
// A stale cache would make a reloaded game play differently.
inline constexpr const char* kSave = "audit.save";

// No hero is out of action for longer, so no step runs for longer.
inline constexpr int kLongestStepTurns = 10'000;
inline constexpr int kMostPoints = 1'000;  // Of movement, either way.

constexpr bool Within(int64_t value, int64_t low, int64_t high) {
  return value >= low && value <= high;
}

inline std::string Describe(Point at) {
  return "(" + std::to_string(at.x) + ", " + std::to_string(at.y) + ")";
}

// What gives meaning to the numbers in a level, whether it belongs to a game or to bones.
struct Scope {
  const Content& content;
  const Texts& texts;
  uint32_t last_monster = kLargestStat;
  uint32_t last_known = kLargestStat;
  uint32_t last_item = kLargestStat;

  static Scope Of(const Game& game) {
    return {game.content(), game.texts, game.monsters_made, game.monsters_known, game.items_made};
  }
};

// Every field holds a value that its type can mean. This follows the field lists, so it covers a
// new field unasked. A game's levels, bones and grids are left to the audits below.
Finding GameDomains(const Game& game, const Kept& kept);
Finding LevelDomains(const Scope& scope, const Level& level, const Kept& kept);

Finding LevelMap(const Content& content, const Level& level, const Kept& kept);
Finding LevelBubbles(const Level& level);
Finding LevelPieces(const Level& level);
// Every placed piece of this level matches the content that it runs on.
Finding PiecesInGame(const Game& game, const Level& level);
Finding GamePatron(const Game& game);
Finding PieceInGame(const Game& game, const PlacedPiece& placed);
Finding GameRealm(const Game& game, bool keeps_members);
Finding LevelMonsters(const Scope& scope, const Level& level, const Kept& kept);
Finding LevelItems(const Content& content, const Level& level);
Finding PackItems(const Game& game);

Finding GameLayout(const Layout& layout);
// Where a level of this game is, and where it leads.
Finding LevelInGame(const Game& game, const Level& level);
Finding GameHero(const Game& game);
Finding GameProgress(const Game& game);
Finding GameLooks(const Game& game);

// What may exist only once, across the pack and every level.
Finding GameCensus(const Game& game);

Finding StepProgress(const Change& change);
Finding StepEvents(const Change& change);
Finding StepCreatures(const Change& change);
Finding StepTotals(const Change& change, const Kept& kept);
Finding StepTerrain(const Change& change, const Kept& kept);
Finding StepRoutes(const Change& change, const Kept& kept);
Finding StepCaches(const Change& change, const Kept& kept);

// Whether the level before is still the current one, and not replaced by bones.
inline bool OnSameLevel(const Change& change) {
  return change.before.level.id == change.after.level.id &&
         change.before.departed == change.after.departed &&
         change.before.schedule.question.topic != Topic::kBones;
}

}  // namespace yendor::audit::general
