// What a family's table declares: its rules, its rolls and its messages. Each is a constant, and
// code cites it by name. See base/declare_table.inc for how a table becomes these constants.
#pragma once

#include "base/enum.h"

namespace yendor {

class Declarations;

struct Rule {
  const char* id;                      // "vault.name.lie"
  const char* text;                    // Its entry in the reference.
  const Declarations* file = nullptr;  // For one that content declares.
};

struct Roll {
  const Rule* rule;
  const char* name;  // The rule's id, with ":part" added where the rule has several rolls.
  const char* text;  // What it decides, and its odds or range.
};

// The type of an event, which says what its fields mean. These numbers are public: only append.
YD_ENUM(EventKind,
        kNoticed,          // A fact with no change of its own.
        kMoved,            // `actor` went `from` one square `to` another.
        kAttacked,         // `actor` hit `target`, perhaps with `item`.
        kMissed,           // `actor` missed `target`.
        kDamaged,          // `target` lost `amount` hit points.
        kDied,             // `target` died at `to`.
        kAppeared,         // `actor` came to be at `to`.
        kVanished,         // `actor` left the level from `from`.
        kSpoke,            // `actor` said something.
        kAsked,            // A prompt opened.
        kRefused,          // The hero tried something that did not work.
        kAttitudeChanged,  // `actor` is now `word`: hostile, peaceful or tame.
        kStatChanged,      // The hero's number `word` changed by `amount`.
        kStatusChanged,    // The hero's status `word` began, or with `amount` 0, ended.
        kTerrainChanged,   // The square `to` is now `word`.
        kItemCreated,      // `amount` of `item` came to be.
        kItemDestroyed,    // `amount` of `item` ceased to be.
        kItemMoved,        // `item` changed place.
        kItemChanged,      // `item` changed state.
        kItemUsed,         // `actor` used `item`.
        kTrapSprung,       // `actor` set off the trap `word` at `to`.
        kFlew,             // A ray or missile crossed `path`.
        kLevelChanged,     // The hero is now at depth `amount` of branch `word`.
        kBones,            // A change made in saving or loading bones.
        kEnded)            // The game ended as `word`.

// When an event reaches the hero's view.
YD_ENUM(Sense,
        kFelt,    // Always.
        kSeen,    // If the hero takes part or senses a creature that does; with no creature, if the
                  // hero sees the square `to`.
        kSecret)  // Never: only the all-seeing view has it.

// The wording may use {actor}, {target}, {item}, {amount}, {word}, {text} and {line} (the word, as
// it is), each with a capital to start a sentence, and [hit|hits] for a verb that agrees with the
// creature named last. An empty wording makes an event with no message.
struct Message {
  const char* key;
  EventKind kind;
  Sense sense;
  const char* wording;
};

}  // namespace yendor
