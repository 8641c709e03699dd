// Reads what a blueprint or a hero's pack holds. Call these within CatchBadInput.
#pragma once

#include <array>
#include <vector>

#include "content/blueprint.h"
#include "content/document.h"

namespace yendor {

inline constexpr int kLargestNumber = 1'000'000'000;  // Of coins, hit points, turns and the like.
inline constexpr int kLongestTimer = 30'000;

// The keys that say what an entry places.
inline constexpr std::array kThingKeys{"monster", "item", "altar", "trap",     "exit",
                                       "terrain", "room", "piece", "engraving"};

// Each reads the value of one of those keys, and takes that thing's own keys from the table.
ThingSpec ReadThing(const Content& content, const Node& name, TableReader& table,
                    const Citation& cites);
ItemSpec ReadItem(const Content& content, const Node& names, TableReader& table,
                  const Citation& cites);
RoomSpec ReadRoom(const Node& kind, TableReader& table);
Terrain ReadTerrain(const Node& node);

// Each entry is a table with the key `item` or `one_of`, or just a name.
std::vector<ItemSpec> ReadItems(const Content& content, std::span<const Node> entries,
                                const Rule* rule = nullptr);

// Takes `hp` and `max_hp`; either one alone stands for both.
void ReadHitPoints(TableReader& table, std::optional<int>& hp, std::optional<int>& max_hp);
// Takes `tag`; empty if there is none.
std::string ReadTag(TableReader& table);
// Refuses an empty list.
std::span<const Node> RequireEntries(const Node& list);

}  // namespace yendor
