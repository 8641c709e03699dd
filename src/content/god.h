// A god with a name of its own, who may become the hero's patron. docs/content.md has the format.
#pragma once

#include <optional>
#include <string>

#include "content/piece.h"

namespace yendor {

inline constexpr int kMostPiety = 200;

// What the verb `invoke` calls on.
struct Power {
  int least_piety = 0;
  int cost = 0;
  bool aimed = false;  // At a monster in sight.
};

struct God {
  std::string name;
  std::string title;
  Alignment alignment = Alignment::kNone;
  std::optional<Power> power;
  // Its likes, dislikes and power, as triggers that run wherever its follower is.
  std::shared_ptr<const Piece> creed;
};

// Call it within CatchBadInput.
God ReadGodEntry(const Node& entry);

}  // namespace yendor
