// The bubbles of the Plane of Water, set against its terrain and its portal.
#include "audit/general.h"

namespace yendor::audit::general {
namespace {

bool IsSoundBubble(const Bubble& bubble) {
  const Rectangle area = bubble.area;
  return area.low.on_map() && area.high.on_map() && Within(area.width(), 2, 8) &&
         Within(area.height(), 1, 4) && IsCompass(bubble.heading);
}

}  // namespace

Finding LevelBubbles(const Level& level) {
  if (level.bubbles.empty()) return std::nullopt;
  if (level.special != Special::kWater) {
    return Violation{kReference, "there are bubbles away from the Plane of Water"};
  }
  BitGrid air;
  for (const Bubble& bubble : level.bubbles) {
    if (!IsSoundBubble(bubble)) {
      return Violation{kRange, "a bubble is off the map, of the wrong size, or has no heading"};
    }
    bubble.area.ForEach([&](Point at) {
      if (bubble.Holds(at)) air.Add(at);
    });
  }
  bool matches = true;
  kWholeMap.ForEach([&](Point at) {
    matches = matches && level.terrain[at] == (air.Has(at) ? Terrain::kAir : Terrain::kWater);
  });
  if (!matches) return Violation{kTerrain, "the air of the Plane of Water is not its bubbles"};
  for (const Exit& exit : level.exits) {
    if (exit.at != level.bubbles.front().centre()) {
      return Violation{kReference, "the portal has left the centre of its bubble"};
    }
  }
  return std::nullopt;
}

}  // namespace yendor::audit::general
