// What the maps of the keyed level share.
#pragma once

#include <vector>

#include "state/placed_piece.h"

namespace yendor {

struct KeyedLevel;

inline constexpr int kHighestAlert = 2;

// It is only a cache, so all are equal.
struct FoundKeyedLevel {
  const KeyedLevel* level = nullptr;

  bool operator==(const FoundKeyedLevel& /*other*/) const { return true; }
};

struct Realm {
  // Its variables hold the relations and the rosters' counts too. Its regions are not kept, since
  // they are those of the hero's map.
  PlacedPiece piece;
  // Firings that belong to another map; and while the hero is off the branch, signals, whose `due`
  // is then the turns that they have left.
  std::vector<Signal> waiting;
  int32_t clock = 0;  // The turns that the hero has spent there.
  int32_t alert = 0;
  int32_t quiet = 0;  // Turns since the last sighting, or since the alert last dropped.
  MonsterId runner = MonsterId::kNone;
  Point sighting;
  uint8_t sighting_map = 0;  // From 1.
  int32_t left_on = 0;       // The turn on which the hero left the branch; 0 while there.
  FoundKeyedLevel found;

  bool exists() const { return piece.name != TextId::kNone; }

  bool operator==(const Realm&) const = default;
  YD_FIELDS(Realm, piece, waiting, clock, alert, quiet, runner, sighting, sighting_map, left_on)
};

}  // namespace yendor
