// Starting a game.
#pragma once

#include <memory>
#include <string>

#include "world/turn.h"

namespace yendor {

inline constexpr const char* kDefaultHeroName = "Hero";

struct Start {
  uint64_t seed = 0;
  std::string name = kDefaultHeroName;  // Valid UTF-8, of at most kLongestText bytes.
  Role role = Role::kValkyrie;
  Alignment alignment = Alignment::kNone;  // The role's own.
  bool wants_bones = false;
  bool assisted = false;
};

// A new hero on the up stair of level 1.
Game NewGame(std::shared_ptr<const Ruleset> ruleset, const Start& start, EventLog& log);

// The first half of NewGame, for scenarios: the layout, the looks, and a hero with an empty pack
// who is on no square of no level. The game must be a BlankGame.
void PrepareGame(Turn& turn, const Start& start);

// The second half, once the level is built and the hero placed: rebuilds the caches, asks for bones
// if they may replace the level, and gives the hero the first move. It is not an arrival.
void BeginPlay(Turn& turn);

}  // namespace yendor
