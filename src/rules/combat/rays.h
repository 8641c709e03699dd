// Rays: from wands, from breath, and from gods.
#pragma once

#include <optional>

#include "world/turn.h"

namespace yendor::combat {

inline constexpr int kShortestRay = 7;
inline constexpr int kLongestRay = 13;

struct Ray {
  Harm harm = Harm::kMagic;
  Dice damage;  // For sleep, the turns.
  Who by;
  Point from;
  Point step;  // Zero: at the caster's own square.
};

// Flies, bounces and strikes as base.rays says.
void FireRay(Turn& turn, const Ray& ray);

// Whether a ray hits one of this armor class.
bool RayHits(Turn& turn, const Roll& roll, int armor_class);
// What the ray from a wand with this effect carries, if it makes one.
std::optional<Harm> RayOf(Effect effect);

}  // namespace yendor::combat
