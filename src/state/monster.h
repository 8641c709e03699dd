// One creature other than the hero.
#pragma once

#include "base/geometry.h"
#include "content/species.h"
#include "state/families.h"
#include "state/ids.h"

namespace yendor {

YD_ENUM(Attitude, kHostile, kPeaceful, kTame)

struct Monster {
  MonsterId id = MonsterId::kNone;
  // Its id in the hero's view, given when first sensed, so that no gap betrays an unseen spawn.
  uint32_t known_as = 0;
  Species species = Species::kNone;
  Point at;
  Point goal;  // Where it last saw the hero.
  int16_t level = 0;
  int32_t hp = 1;
  int32_t max_hp = 1;
  int16_t points = 0;                   // Of movement.
  int16_t frozen = 0;                   // Turns of paralysis or magical sleep.
  int16_t fleeing = 0;                  // Turns.
  int16_t trapped = 0;                  // Turns.
  int16_t berserk = 0;                  // Turns.
  ItemKind disguise = ItemKind::kNone;  // What it passes for, for as long as it sleeps.
  Point post;
  MonsterId quarry = MonsterId::kNone;
  Stance stance = Stance::kFree;
  int8_t aim = 0;                // Added to its rolls to hit.
  int32_t mark = 0;              // Only triggers use it.
  EnumSet<Property> properties;  // Beyond those of its species.
  uint8_t piece = 0;             // Whose tag it bears: 1 + an index into Level::pieces.
  TextId faction = TextId::kNone;
  TextId name = TextId::kNone;
  TextId tag = TextId::kNone;  // A scenario's or a piece's name for it.
  Attitude attitude = Attitude::kHostile;
  Alignment alignment = Alignment::kNone;
  Ministry ministry;
  bool asleep = false;     // Until disturbed.
  bool provoked = false;   // It was peaceful until the hero attacked it.
  bool duplicate = false;  // A killer kept in bones: it does not count as the unique or the guard.
  bool guardian = false;   // The angel granted on the Astral Plane.
  bool gone = false;

  bool hostile() const { return attitude == Attitude::kHostile; }
  bool peaceful() const { return attitude == Attitude::kPeaceful; }
  bool tame() const { return attitude == Attitude::kTame; }
  bool helpless() const { return asleep || frozen > 0; }
  bool disguised() const { return disguise != ItemKind::kNone && asleep; }

  bool operator==(const Monster&) const = default;
  YD_FIELDS(Monster, id, known_as, species, at, goal, level, hp, max_hp, points, frozen, fleeing,
            trapped, name, tag, attitude, alignment, ministry, asleep, provoked, duplicate,
            guardian, berserk, disguise, post, quarry, stance, piece, aim, mark, properties,
            faction)
};

}  // namespace yendor
