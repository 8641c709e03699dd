// The whole state of one game. Copying it is cloning it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/dice.h"
#include "content/ruleset.h"
#include "state/agenda.h"
#include "state/caches.h"
#include "state/forced_roll.h"
#include "state/hero.h"
#include "state/layout.h"
#include "state/level.h"
#include "state/realm.h"

namespace yendor {

// Raised whenever a change to the rules makes some game play differently.
inline constexpr uint32_t kRulesRevision = 1;

// These numbers are public: only append.
YD_ENUM(GameStatus, kPlaying, kDied, kAscended, kEscaped, kQuit)

YD_ENUM(Fate, kKilled, kBurned, kStoned, kDisintegrated, kElectrocuted, kDrowned, kStarved, kChoked,
        kPoisoned, kSickened, kStrangled, kCrushed, kGenocided)

// What hurt, or finally killed, the hero.
struct Cause {
  Fate fate = Fate::kKilled;
  MonsterId killer = MonsterId::kNone;
  Species species = Species::kNone;  // The killer's.
  TextId rule = TextId::kNone;       // The id of the rule that killed; set at death.

  static Cause By(const Monster& monster, Fate fate = Fate::kKilled) {
    return {.fate = fate, .killer = monster.id, .species = monster.species};
  }

  bool operator==(const Cause&) const = default;
  YD_FIELDS(Cause, fate, killer, species, rule)
};

struct SpeciesLore {
  uint8_t born = 0;  // Saturates. A unique with one is generated; a species at the limit, extinct.
  bool slain = false;  // A unique that has died.
  bool genocided = false;

  bool operator==(const SpeciesLore&) const = default;
  YD_FIELDS(SpeciesLore, born, slain, genocided)
};

struct ItemLore {
  ItemKind look = ItemKind::kNone;  // Whose appearance it has in this game; kNone for its own.
  bool discovered = false;
  bool generated = false;  // Kept for relics and artifacts.
  bool studied = false;    // A spellbook that the hero has read, where there are gods to care.

  bool operator==(const ItemLore&) const = default;
  YD_FIELDS(ItemLore, look, discovered, generated, studied)
};

// A level that the hero has left. It never changes, so clones share it and its hash is kept.
struct DepartedLevel {
  Level level;
  uint64_t hash = 0;
};

// In order of branch and number.
using Archive = std::vector<std::shared_ptr<const DepartedLevel>>;

// What a death leaves for a later game. Its turns count from the death, which is turn 0.
struct Bones {
  std::string key;
  Level level;
  MonsterId killer = MonsterId::kNone;  // If it is on the level, and rule bones.killer spares it.
  Texts texts;                          // What the level's TextIds mean.

  std::vector<ContentFile> content;  // Only in a file.

  YD_FIELDS(Bones, key, level, killer, content)
};

struct Game {
  uint64_t seed = 0;
  uint64_t future_seed = 0;  // Draws the levels not yet visited. Reseeding replaces it.
  Stream dice;
  int32_t turn = 1;
  uint32_t steps = 0;
  GameStatus status = GameStatus::kPlaying;
  Cause death;
  bool wants_bones = false;  // The host has opted in to being asked for them.
  bool assisted = false;     // The assist.* rules apply.
  uint32_t monsters_made = 0;
  uint32_t monsters_known = 0;
  uint32_t items_made = 0;
  Schedule schedule;
  Hero hero;
  Level level;
  Layout layout;
  Invocation invocation;
  PlacedPiece creed;  // The triggers of the hero's patron.
  Realm realm;
  uint32_t prophecies = 0;  // A bit for each of the Oracle's major hints that she has told.
  int32_t harassed_on = 0;  // The turn on which the Wizard next strikes; 0 until his first death.
  KindArray<Species, SpeciesLore> species_lore;
  KindArray<ItemKind, ItemLore> item_lore;
  std::vector<ForcedRoll> forced;
  std::shared_ptr<const Archive> departed;  // Null until the hero leaves a level.
  std::shared_ptr<const Bones> bones;       // Left by this game's death, if any.

  // Not fields: files and the hash hold the options, and each text where it is used.
  std::shared_ptr<const Ruleset> ruleset;
  Texts texts;
  Caches caches;

  const Content& content() const { return *ruleset->content; }
  const SpeciesType& TypeOf(const Monster& monster) const { return content()[monster.species]; }
  const ItemType& TypeOf(const Item& item) const { return content()[item.kind]; }
  bool over() const { return status != GameStatus::kPlaying; }
  int depth() const { return layout.DepthOf(level.id); }
  // Whether this option follows the game rather than the guide.
  bool nethack(Option option) const { return ruleset->altered_options.Has(option); }
  // Whether this switch is on.
  bool on(Option option) const { return ruleset->altered_options.Has(option); }
  // Whether any trigger may have work to do.
  bool wired() const {
    return !level.pieces.empty() || hero.patron != TextId::kNone || realm.exists();
  }
  // Whether the verbs that only content gives a meaning are in play.
  bool is_expanded() const {
    return ruleset->altered_options.Meets(kSwitches) || !content().user_files.empty() || wired();
  }

  YD_FIELDS(Game, seed, future_seed, dice, turn, steps, status, death, wants_bones, assisted,
            monsters_made, monsters_known, items_made, schedule, hero, level, layout, invocation,
            prophecies, harassed_on, species_lore, item_lore, forced, departed, bones, creed, realm)
};

// A game with no hero and no level yet, its tables sized for the ruleset's content.
Game BlankGame(std::shared_ptr<const Ruleset> ruleset, uint64_t seed);

// Redraws the future: the dice, and levels not yet visited. Secrets already drawn stay.
void Reseed(Game& game, uint64_t seed);

// Null if the hero has never left that level, or is on it now.
const DepartedLevel* FindDeparted(const Game& game, LevelId id);

}  // namespace yendor
