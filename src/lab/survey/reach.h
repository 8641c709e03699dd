// Which squares of a level a hero can get between. It reads only the level's fields, and shares no
// code with the generator or with the rules of movement.
#pragma once

#include <cstdint>

#include "state/level.h"

namespace yendor::lab::survey {

// On foot, a hero may search and unlock. With all means, the hero may also levitate and dig.
enum class Means : uint8_t { kOnFoot, kAll };

class Reach {
 public:
  Reach(const Level& level, Means means);

  // The same number for all the squares that join; 0 for one that cannot be entered.
  int AreaOf(Point at);
  bool Joins(Point from, Point to) { return AreaOf(from) != 0 && AreaOf(from) == AreaOf(to); }

 private:
  enum class Way : uint8_t { kBarred, kOpen, kDoor };

  // A barred margin all round saves testing for the edge.
  static constexpr int kStride = kColumns + 1;
  static constexpr int kCells = kStride * (kRows + 2);
  static int CellOf(Point at) { return (at.y + 1) * kStride + at.x; }

  static Way WayOver(Terrain terrain, Means means);
  void Flood(int start);

  std::array<Way, kCells> ways_{};
  std::array<uint16_t, kCells> areas_{};
  uint16_t area_count_ = 0;
};

}  // namespace yendor::lab::survey
