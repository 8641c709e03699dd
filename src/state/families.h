// What the five rule families remember between steps.
#pragma once

#include <vector>

#include "base/geometry.h"
#include "state/ids.h"

namespace yendor {

YD_ENUM(GuardPhase, kAbsent, kAsking, kWaiting, kEscorting, kHostile, kClosing)

// A square that the guard opened, and what it must become again.
struct PassageSquare {
  Point at;
  Terrain was = Terrain::kRock;
  bool was_lit = false;

  bool operator==(const PassageSquare&) const = default;
  YD_FIELDS(PassageSquare, at, was, was_lit)
};

// A level's dealings with its vault guard.
struct VaultVisit {
  GuardPhase phase = GuardPhase::kAbsent;
  MonsterId guard = MonsterId::kNone;
  int32_t timer = 0;         // Consecutive turns that the hero has spent in the vault.
  int32_t warnings = 0;      // The rules' W.
  bool resting = false;      // He lets the turn after the answer go by.
  bool hero_bolted = false;  // The hero left by teleport or another hole; he has yet to react.
  Point door;                // Where he came through the wall.
  Point goal;                // The corridor square that he leads toward.
  std::vector<PassageSquare> passage;  // Vault end first.

  bool operator==(const VaultVisit&) const = default;
  YD_FIELDS(VaultVisit, phase, guard, timer, warnings, resting, hero_bolted, door, goal, passage)
};

// A priest's tie to his temple. His god is the monster's alignment.
struct Ministry {
  LevelId home;
  Point altar;             // Nowhere for a priest with no temple.
  bool renounced = false;  // His altar was spoiled, and he tends it no more.
  bool roused = false;     // The hero entered his Sanctum.

  bool operator==(const Ministry&) const = default;
  YD_FIELDS(Ministry, home, altar, renounced, roused)
};

// The hero's history with priests.
struct Donations {
  bool ever_protected = false;
  int32_t absolved_on = 0;  // The turn on which a gift last cleared a negative record.

  bool operator==(const Donations&) const = default;
  YD_FIELDS(Donations, ever_protected, absolved_on)
};

struct Invocation {
  int32_t rung_on = 0;          // The turn of the latest priming ring; 0 for none.
  bool lit_since_ring = false;  // Seven candles have burned from before that ring until now.
  bool open = false;

  bool operator==(const Invocation&) const = default;
  YD_FIELDS(Invocation, rung_on, lit_since_ring, open)
};

}  // namespace yendor
