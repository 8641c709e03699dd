// What the bot has learned in this game.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "bot/senses.h"

namespace yendor::bot {

// A square that has refused the hero, or may well do so.
enum class Snag : uint8_t { kNone, kLocked, kStuckBoulder, kProbablyHard, kHard };

// Who was on a square when it was last seen. Forgetting that would make the hero dither at the edge
// of sight.
enum class Occupant : uint8_t { kNone, kHostile, kParalysing, kPeaceful, kShopkeeper };

struct Carcass {
  Square at = kNowhere;
  int turn = 0;
  std::string_view species;
};

struct LevelMemory {
  Tile TileAt(Square at) const { return tiles[at]; }
  int Count(Tile tile) const { return census[static_cast<size_t>(tile)]; }
  // The first such square; nowhere if there is none.
  Square Find(Tile tile) const;

  Map<Tile> tiles{};
  std::array<int, static_cast<size_t>(Tile::kLiquid) + 1> census{};
  Map<uint8_t> seen{};
  Map<Occupant> occupants{};
  Map<Snag> snags{};
  Map<int16_t> inspected{};  // The glyph on top of each pile when the hero last went through it.
  Map<uint16_t> searches{};
  Map<uint16_t> approaches{};      // How often the hero has set out for each pile.
  std::map<Square, Branch> exits;  // Where each stair or portal that was used has led.
  std::set<Square> spoils;         // Where something died that may have had a relic.
  std::vector<Carcass> carcasses;
  std::map<Square, int> altar_gods;  // Alignments; 0 for an altar whose priest would not say.
  bool scoured = false;              // Explored and looted.
  int escorted_until = 0;            // At the latest, by the guard of the vault.
  bool hard_floor = false;
  bool altar_tried = false;  // And found to be out of reach.
  bool quarry_fled = false;  // To the up stair.
  Square leader = kNowhere;
  Square portal = kNowhere;  // By which the hero came, though it may not show.
};

struct Memory {
  // Learns from the step that has just been observed.
  void Update(const Lore& lore, const Senses& senses, const yd_action& action);

  LevelMemory& here() { return *current; }
  const LevelMemory& here() const { return *current; }

  std::map<LevelId, LevelMemory> levels;
  std::map<Branch, LevelId> entrances;  // The level from which each branch is entered.
  LevelId level_id;
  Square at = kNowhere;
  int deepest = 0;

  // The route.
  std::optional<LevelId> quest_portal;
  std::optional<LevelId> tower_foot;    // While the hero is inside the Wizard's Tower.
  std::optional<LevelId> sanctum;       // Once the invocation has opened it.
  std::optional<LevelId> amulet_level;  // Where the hero last had it, or saw its thief.
  bool wizard_has_amulet = false;
  bool admitted = false;
  int bell_rings = 0;  // Since it was last full.

  // Guesses at what the hero cannot see.
  int piety = 0;
  int prayed_on = -400;  // The first timeout is 400 less than the longest later one.
  int unlucky_until = 0;
  bool god_is_angry = false;
  std::set<std::string_view> cursed_relics{"book_of_the_dead"};

  // Belongings.
  std::vector<Item> stash;  // What is in the bag.
  uint32_t bag = 0;
  std::map<std::string_view, uint32_t>
      wished_wands;  // By name; the letters of those not yet empty.
  std::set<int16_t> tried_looks;
  bool pack_changed = true;  // Perhaps, since it was last tidied.
  int wishes_made = 0;
  bool wishes_spent = false;
  bool wand_recharged = false;
  int genocides = 0;

  // The fight.
  uint32_t foe = 0;  // The creature last struck, and on which step.
  int struck_on = -1;
  uint32_t awaited = 0;  // The creature last waited for, and how often.
  int waits = 0;
  size_t blind_swings = 0;
  int attacked_on = -100;
  int cornered_on = -100;  // When the hero was last held, or kept from work.
  bool resting = false;
  int lives_lent = 0;

  LevelMemory* current = nullptr;
  Map<int16_t> terrain{};  // The glyphs from which the current level's tiles were made.
};

}  // namespace yendor::bot
