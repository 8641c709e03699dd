// A piece where it was laid, and all that its triggers remember between steps.
#pragma once

#include <cstdint>
#include <vector>

#include "base/bit_grid.h"
#include "state/ids.h"

namespace yendor {

struct Piece;

inline constexpr size_t kMostPlacedPieces = 64;  // On one level.
inline constexpr size_t kMostSignals = 4096;     // Pending for one piece.
inline constexpr size_t kMostSightings = 256;

// The hero, a monster, an item, a square, or nothing.
struct Referent {
  bool hero = false;
  MonsterId monster = MonsterId::kNone;
  ItemId item = ItemId::kNone;
  Point square;

  bool operator==(const Referent&) const = default;
  YD_FIELDS(Referent, hero, monster, item, square)
};

// How a creature came to a square, or a thing to its end.
YD_ENUM(Manner, kNone, kStep, kTeleport, kMelee, kMissile, kMagic, kFire)

// What a trigger is told of its event.
struct Occasion {
  Referent actor;
  Referent target;
  ItemId item = ItemId::kNone;
  Point here;
  int32_t amount = 0;
  bool success = true;
  Manner manner = Manner::kNone;

  bool operator==(const Occasion&) const = default;
  YD_FIELDS(Occasion, actor, target, item, here, amount, success, manner)
};

// A signal that has yet to fall due; or with no name, a firing that did not fit in its step.
struct Signal {
  TextId name = TextId::kNone;
  uint16_t trigger = 0;  // From 1, for a firing.
  int32_t due = 0;       // It falls at the end of this turn.
  Occasion occasion;

  bool operator==(const Signal&) const = default;
  YD_FIELDS(Signal, name, trigger, due, occasion)
};

// What a creature could see when it last looked, so that `see` fires only on gaining sight.
struct Sighting {
  uint16_t trigger = 0;
  Referent seer;
  Referent thing;

  bool operator==(const Sighting&) const = default;
  YD_FIELDS(Sighting, trigger, seer, thing)
};

struct Variable {
  TextId name = TextId::kNone;
  int32_t value = 0;

  bool operator==(const Variable&) const = default;
  YD_FIELDS(Variable, name, value)
};

struct PlacedRegion {
  TextId name = TextId::kNone;
  BitGrid squares;

  bool operator==(const PlacedRegion&) const = default;
  YD_FIELDS(PlacedRegion, name, squares)
};

// A `once` trigger that has fired.
struct SpentTrigger {
  uint16_t trigger = 0;

  bool operator==(const SpentTrigger&) const = default;
  YD_FIELDS(SpentTrigger, trigger)
};

// What a name was found to mean. It is only a cache, so all are equal.
struct FoundPiece {
  const Piece* piece = nullptr;
  const std::vector<BitGrid>* regions = nullptr;  // For the realm's, in place of its own.

  bool operator==(const FoundPiece& /*other*/) const { return true; }
};

struct PlacedPiece {
  TextId name = TextId::kNone;
  TextId god = TextId::kNone;  // For whom an altar vault was drawn.
  // These two match the piece's own lists, entry for entry.
  std::vector<PlacedRegion> regions;
  std::vector<Variable> variables;
  std::vector<SpentTrigger> spent;  // In order.
  std::vector<Signal> signals;      // In order of falling due.
  std::vector<Sighting> sightings;
  FoundPiece found;

  const BitGrid& region(size_t index) const {
    return found.regions != nullptr ? (*found.regions)[index] : regions[index].squares;
  }

  bool operator==(const PlacedPiece&) const = default;
  YD_FIELDS(PlacedPiece, name, god, regions, variables, spent, signals, sightings)
};

}  // namespace yendor
