// The payload of one frame of a recording. It names everything by string or by a public number, so
// it can be shown after the rules and the content have changed. docs/recording-format.md has the
// grammar of its columns.
#pragma once

#include <string>
#include <vector>

#include "state/hash.h"
#include "store/frame.h"
#include "store/input.h"

namespace yendor::store {

// A list of numbers, each of as many bytes as it needs.
using Column = std::vector<uint8_t>;

// What viewing needs to know of the game, which must not depend on loading its state.
struct Preface {
  uint32_t first_step = 0;
  uint64_t seed = 0;
  std::string name;
  std::string role;
  std::string ruleset;
  std::string options;
  bool assisted = false;

  bool operator==(const Preface&) const = default;
  YD_FIELDS(Preface, first_step, seed, name, role, ruleset, options, assisted)
};

struct GlyphLook {
  int16_t glyph = 0;
  std::string symbol;  // One character of ASCII.
  uint8_t color = 0;
  std::string kind;
  std::string name;

  bool operator==(const GlyphLook&) const = default;
  YD_FIELDS(GlyphLook, glyph, symbol, color, kind, name)
};

// The bits of EventForm::parts. They are stored: only append.
YD_ENUM(EventPart, kNextTurn, kOtherTurn, kHeroActs, kKnownActor, kNewActor, kHeroTargeted,
        kKnownTarget, kNewTarget, kItem, kAmount, kFrom, kTo, kPath, kMessage)

// What many events have in common.
struct EventForm {
  std::string rule;
  std::string key;
  std::string word;
  uint8_t kind = 0;
  uint8_t alignment = 0;
  bool perceived = false;
  uint32_t parts = 0;  // Which the columns hold for each event of this form.

  bool operator==(const EventForm&) const = default;
  YD_FIELDS(EventForm, rule, key, word, kind, alignment, perceived, parts)
};

// What one view showed. Like is kept with like, which is what makes it compress.
struct Track {
  Column forms;
  Column parties;
  Column origins;
  Column destinations;
  Column details;
  Column messages;
  Column gaps;
  Column glyphs;
  Column stats;
  Column pack;

  bool operator==(const Track&) const = default;
  YD_FIELDS(Track, forms, parties, origins, destinations, details, messages, gaps, glyphs, stats,
            pack)
};

struct Chunk {
  Preface preface;  // This and `looks` are in the first chunk only.
  std::vector<GlyphLook> looks;

  Column actions;
  std::vector<Input> inputs;  // Those that are more than four numbers.
  Column digests;
  Track hero;
  Track all_seeing;
  std::vector<EventForm> forms;
  std::vector<uint8_t> texts;  // UTF-8, each ended by a NUL.
  SubsystemHashes hashes;      // After the last entry.

  std::vector<Input> trailing;    // Changes that no step had followed when the recording ended.
  std::vector<uint8_t> snapshot;  // A save file of the game after all of the above, or nothing.
  uint32_t earlier_snapshot = 0;  // The latest chunk before this one that has a snapshot.
  std::string cause_of_death;
  bool last = false;  // The recording was whole here, though it may have been continued since.

  YD_FIELDS(Chunk, preface, looks, actions, inputs, digests, hero, all_seeing, forms, texts, hashes,
            trailing, snapshot, earlier_snapshot, cause_of_death, last)
};

inline constexpr uint32_t kMostEntriesInChunk = 1024;

std::string WriteChunk(const Chunk& chunk, Link link);
absl::StatusOr<Chunk> ReadChunk(const Frame& frame);

}  // namespace yendor::store
