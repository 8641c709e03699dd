// The hash of a game's meaning: its fields by name, kinds by name, and defaults skipped. It does
// not depend on memory layout or table order, and a new field at its default leaves it unchanged.
#pragma once

#include <optional>

#include "state/game.h"

namespace yendor {

uint64_t HashGame(const Game& game);

// The same without the dice, the step count and how far each forced roll's list has been used: what
// a search merges states on.
uint64_t HashSituation(const Game& game);

// For DepartedLevel::hash. The game supplies the names of kinds and texts.
uint64_t HashLevel(const Game& game, const Level& level);

// Every field counts toward exactly one of these, so they tell where two games differ.
struct SubsystemHashes {
  uint64_t hero = 0;      // Without the pack.
  uint64_t map = 0;       // The current level, without its monsters and items.
  uint64_t monsters = 0;  // On the current level.
  uint64_t items = 0;     // Carried, or on the current level.
  uint64_t rest = 0;      // The options, dice, schedule, lore and departed levels.

  // Equal to HashGame.
  uint64_t Whole() const;

  bool operator==(const SubsystemHashes&) const = default;
  YD_FIELDS(SubsystemHashes, hero, map, monsters, items, rest)
};

SubsystemHashes HashSubsystems(const Game& game);

// A part of the state as it last was, with its hash.
template <class Part>
struct HashMemo {
  std::optional<Part> part;
  uint64_t hash = 0;
};

struct HashMemos {
  HashMemo<Pool<Item>> pack;
  HashMemo<Pool<Item>> items;
  HashMemo<Layout> layout;
  HashMemo<KindArray<Species, SpeciesLore>> species_lore;
  HashMemo<KindArray<ItemKind, ItemLore>> item_lore;
};

// The same for one game after step upon step: it compares the large parts that seldom change, which
// is several times quicker than hashing them. `options` stand in for the game's own.
SubsystemHashes HashSubsystems(const Game& game, EnumSet<Option> options, HashMemos& memos);

}  // namespace yendor
