// Generated levels at chosen depths, with chosen rolls.
#pragma once

#include <algorithm>
#include <string>

#include "world/terrain.h"
#include "worldgen/dungeon.h"

namespace yendor::test {

// An ordinary level of a main dungeon that has Medusa on 25 and the Castle on 30. `more` is TOML,
// and overrides the rest.
inline Play OrdinaryAt(int depth, const std::string& more) {
  return Play("depth = " + std::to_string(depth) + "\n[force]" +
                  "\n'dungeon.oracle.depth' = " + (depth == 5 ? "6" : "5") +
                  "\n'dungeon.rogue.depth' = " + (depth == 15 ? "16" : "15") + R"(
                  'dungeon.main.length' = 30
                  'dungeon.medusa.depth' = 25
                  'dungeon.bigroom.depth:exists' = 'fail'
                  'level.maze.odds' = 'fail'
                  'level.rooms' = 9
                  'level.rooms:loop' = 'fail'
                  'vault.odds' = 'fail')",
              more);
}

// TOML under which the cascade's rolls for these kinds pass, and the others fail.
inline std::string OnlyRolling(EnumSet<RoomKind> kinds) {
  std::string forced;
  for (const RoomKind kind : AllOf<RoomKind>()) {
    if (kind == RoomKind::kOrdinary || kind == RoomKind::kVault) continue;
    forced += std::string("force.'room.") + NameOf(kind) + ".odds' = ";
    forced += kinds.Has(kind) ? "'pass'\n" : "'fail'\n";
  }
  return forced;
}

inline std::string Forcing(const std::string& roll, int result) {
  return "force.'" + roll + "' = " + std::to_string(result) + "\n";
}

inline std::string Seeded(int seed) { return "seed = " + std::to_string(seed) + "\n"; }

inline int CountMonsters(const Level& level, Species species) {
  return static_cast<int>(std::ranges::count(level.monsters, species, &Monster::species));
}

// Stacks on the floor of an area.
inline int CountStacks(const Level& level, ItemKind kind, Rectangle area = kWholeMap) {
  return static_cast<int>(std::ranges::count_if(level.items, [&](const Item& item) {
    return item.kind == kind && item.place.holder == Holder::kFloor && area.Contains(item.place.at);
  }));
}

}  // namespace yendor::test
