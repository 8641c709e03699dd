// Quick proofs that a step left something alone, so that it need not be audited again. They compare
// bytes, so padding can at worst cause a needless audit.
#pragma once

#include <algorithm>
#include <cstring>
#include <type_traits>
#include <vector>

#include "state/game.h"

namespace yendor::audit::general {

template <class Value>
  requires std::is_trivially_copyable_v<Value>
bool Same(const Value& one, const Value& other) {
  // NOLINTNEXTLINE(*-suspicious-memory-comparison): see above.
  return std::memcmp(&one, &other, sizeof one) == 0;
}

template <class Value>
  requires std::is_trivially_copyable_v<Value>
bool Same(const std::vector<Value>& one, const std::vector<Value>& other) {
  return one.size() == other.size() &&
         (one.empty() || std::memcmp(one.data(), other.data(), one.size() * sizeof(Value)) == 0);
}

template <class Entry>
bool Same(const Pool<Entry>& one, const Pool<Entry>& other) {
  if (one.slots() != other.slots()) return false;
  for (size_t slot = 0; slot < one.slots(); ++slot) {
    if (!Same(one[slot], other[slot])) return false;
  }
  return true;
}

// The parts of a game that are as they were. With no earlier state, none is.
struct Kept {
  Kept() = default;
  Kept(const Game& before, const Game& after)
      : terrain(Same(before.level.terrain, after.level.terrain)),
        features(terrain && HasSameFeatures(before.level, after.level)),
        scenery(Same(before.level.memory.scenery, after.level.memory.scenery)),
        item_glyphs(Same(before.level.memory.item_glyphs, after.level.memory.item_glyphs)),
        roster(std::ranges::equal(before.level.monsters, after.level.monsters, IsSameMonster)),
        items(Same(before.level.items, after.level.items)),
        pack(Same(before.hero.pack, after.hero.pack)),
        layout(Same(before.layout, after.layout)),
        lore(Same(before.item_lore.values, after.item_lore.values) &&
             Same(before.species_lore.values, after.species_lore.values)) {}

  bool terrain = false;
  bool features = false;  // The terrain, and all else that is built into the level.
  bool scenery = false;   // As remembered.
  bool item_glyphs = false;
  bool roster = false;  // Which monsters are on the level.
  bool items = false;   // On the level.
  bool pack = false;
  bool layout = false;
  bool lore = false;

 private:
  static bool HasSameFeatures(const Level& one, const Level& other) {
    return Same(one.room_numbers, other.room_numbers) && Same(one.lit, other.lit) &&
           Same(one.undiggable, other.undiggable) && Same(one.sealed, other.sealed) &&
           Same(one.landing_from_above, other.landing_from_above) &&
           Same(one.landing_from_below, other.landing_from_below) && Same(one.rooms, other.rooms) &&
           Same(one.altars, other.altars) && Same(one.traps, other.traps) &&
           Same(one.exits, other.exits) && one.bubbles == other.bubbles &&
           Same(one.vault.passage, other.vault.passage);
  }
  static bool IsSameMonster(const Monster& one, const Monster& other) {
    return one.id == other.id && one.known_as == other.known_as && one.species == other.species &&
           one.duplicate == other.duplicate;
  }
};

}  // namespace yendor::audit::general
