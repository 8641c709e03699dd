// A level as a graph of rooms and the ways between them, and what the linter measures on it.
#pragma once

#include <functional>
#include <vector>

#include "content/keyed.h"
#include "state/level.h"

namespace yendor::lab::lint {

struct Site {
  enum class Kind : uint8_t { kRoom, kWay, kSecretWay };
  Kind kind = Kind::kRoom;
  size_t map = 0;
  BitGrid squares;
  const KeyedArea* area = nullptr;
  ItemKind token = ItemKind::kNone;  // For a gate.
  bool furnished = false;            // With a monster, a trap or treasure.
  bool trapped = false;
  std::vector<size_t> joins;
  std::vector<size_t> pads;  // Where its pad leads.

  bool is_room() const { return kind == Kind::kRoom; }
};

struct FloorPlan {
  std::vector<Site> sites;
  size_t entrance = 0;

  static FloorPlan Of(const KeyedLevel& level);
  static FloorPlan Of(const Level& level);

  // The number of sites if there is none.
  size_t RoomAt(size_t map, Point at) const;
  size_t RoomOf(const KeyedArea& area) const { return RoomAt(area.map, area.squares.Nth(0)); }
  // What can be reached from a site by moves that pass the test.
  std::vector<bool> Reach(size_t start, bool by_pads,
                          const std::function<bool(size_t from, size_t to)>& may_pass) const;
  // The same, by neither secret nor pad.
  std::vector<bool> ReachOpenly(size_t start) const;
};

// Shares are in percent.
struct Measures {
  int rooms = 0;
  int loops = 0;
  int worst_cut = 0;  // Of the rooms that are not secret, by one link.
  int longest_chain = 0;
  int empty = 0;
  int secret = 0;
  int trapped = 0;
  int shapes = 0;
  int commonest_shape = 0;  // Its number of rooms.
  int mirrored = 0;         // Of the floor, across whichever axis gives more.
};

Measures Measure(const FloorPlan& plan);

}  // namespace yendor::lab::lint
