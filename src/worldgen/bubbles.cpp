#include "worldgen/bubbles.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "world/terrain.h"
#include "worldgen/stamp.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kNarrowestBubble = 2;
constexpr int kWidestBubble = 8;
constexpr int kLeastWayToPortal = 12;

// Squares are about twice as tall as they are wide, so this looks round.
Bubble RollBubble(Turn& turn, Point corner) {
  const int width = turn.Range(kBubbleWidth, kNarrowestBubble, kWidestBubble);
  const int heading = turn.Range(kFirstHeading, 1, kSteps.size());
  return {.area = {.low = corner, .high = corner + Point(width - 1, width / 2 - 1)},
          .heading = static_cast<Direction>(heading)};
}

std::vector<Bubble> RollBubbles(Turn& turn) {
  const Point last = kWholeMap.high - Point(kWidestBubble - 1, kWidestBubble / 2 - 1);
  std::vector<Bubble> bubbles;
  for (int x = kWholeMap.low.x; x <= last.x; x += turn.Range(kBubbleColumns, 10, 19)) {
    for (int y = kWholeMap.low.y; y <= last.y; y += turn.Range(kBubbleRows, 4, 7)) {
      bubbles.push_back(RollBubble(turn, Point(x, y)));
    }
  }
  const int bearer = turn.Range(kPortalBubble, 0, static_cast<int>(bubbles.size()) - 1);
  std::swap(bubbles.front(), bubbles[bearer]);
  return bubbles;
}

}  // namespace

void BlowBubbles(Turn& turn) {
  Level& level = turn.level();
  level.bubbles = RollBubbles(turn);
  const Point portal = level.bubbles.front().centre();
  kWholeMap.ForEach([&](Point at) {
    const bool is_air =
        std::ranges::any_of(level.bubbles, [at](const Bubble& bubble) { return bubble.Holds(at); });
    SetTerrain(turn, kPlaneOfWater, at, is_air ? Terrain::kAir : Terrain::kWater);
    level.landing_from_below.Set(at, is_air && Distance(at, portal) >= kLeastWayToPortal);
  });
  for (Exit exit : MissingExits(turn.game())) {
    exit.at = portal;
    AddExit(turn, kPlaneOfWater, exit);
  }
}

}  // namespace yendor::worldgen
