// Reads what a blueprint or a hero's pack holds. Call these within CatchBadInput.
#pragma once

#include <vector>

#include "content/blueprint.h"
#include "content/document.h"

namespace yendor {

inline constexpr int kLargestNumber = 1'000'000'000;  // Of coins, hit points, turns and the like.

// Each entry is a table with the key `item`, or just a name.
std::vector<ItemSpec> ReadItems(const Content& content, std::span<const Node> entries);

// Takes the one key that says what the table places, and that thing's own keys, and then refuses
// any other.
ThingSpec ReadThing(const Content& content, const Node& node, TableReader& table);

Terrain ReadTerrain(const Node& node);

// Takes `hp` and `max_hp`; either one alone stands for both.
void ReadHitPoints(TableReader& table, std::optional<int>& hp, std::optional<int>& max_hp);

}  // namespace yendor
