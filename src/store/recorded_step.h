// One step as a recording keeps it. It names everything by string and points at nothing, so it can
// be shown after the rules and the content have changed.
#pragma once

#include <string>
#include <vector>

#include "state/action.h"
#include "state/event.h"
#include "state/hash.h"

namespace yendor {

YD_ENUM(InputKind, kAction, kBones, kReseed, kForce, kWantBones)

// Anything by which a host changes a game.
struct Input {
  InputKind kind = InputKind::kAction;
  Verb verb = Verb::kNone;
  uint32_t object = 0;
  uint32_t target = 0;
  int32_t count = 0;
  std::string text;            // An action's answer, or the name of a forced roll.
  std::vector<uint8_t> bones;  // The bones file supplied; empty for none.
  uint64_t seed = 0;
  std::vector<ForcedResult> results;  // None sets the roll free again.
  bool wanted = false;

  static Input Of(const Action& action);
  static Input OfBones(std::string_view file);
  static Input OfReseed(uint64_t seed);
  static Input OfForce(std::string_view roll, std::vector<ForcedResult> results);
  static Input OfWantBones(bool wanted);

  // Its text points into this input.
  Action action() const { return {verb, object, target, count, text}; }
  // The other kinds change the game with no events.
  bool is_step() const { return kind == InputKind::kAction || kind == InputKind::kBones; }

  bool operator==(const Input&) const = default;
  YD_FIELDS(Input, kind, verb, object, target, count, text, bones, seed, results, wanted)
};

struct RecordedParty {
  uint32_t id = 0;
  uint32_t known_as = 0;
  std::string species;
  std::string name;
  bool is_hero = false;
  bool sensed = false;

  bool operator==(const RecordedParty&) const = default;
  YD_FIELDS(RecordedParty, id, known_as, species, name, is_hero, sensed)
};

struct RecordedThing {
  uint32_t id = 0;
  int32_t count = 0;
  std::string kind;
  std::string look;
  std::string species;
  uint8_t letter = 0;
  bool recognized = false;

  bool operator==(const RecordedThing&) const = default;
  YD_FIELDS(RecordedThing, id, count, kind, look, species, letter, recognized)
};

struct RecordedEvent {
  std::string rule;
  std::string key;  // Of its message.
  std::string kind;
  int32_t turn = 0;
  int32_t amount = 0;
  std::string word;
  RecordedParty actor;
  RecordedParty target;
  RecordedThing item;
  Point from;
  Point to;
  std::vector<Point> path;
  std::string text;
  Alignment alignment = Alignment::kNone;
  bool perceived = false;
  std::string message;       // In words, for the all-seeing view.
  std::string hero_message;  // As the hero was told it; empty if not perceived.

  bool operator==(const RecordedEvent&) const = default;
  YD_FIELDS(RecordedEvent, rule, key, kind, turn, amount, word, actor, target, item, from, to, path,
            text, alignment, perceived, message, hero_message)
};

// An input and what came of it. The numbers and hashes are the game's just afterwards.
struct RecordedStep {
  Input input;
  uint32_t steps = 0;
  int32_t turn = 0;
  GameStatus status = GameStatus::kPlaying;
  std::vector<RecordedEvent> events;
  SubsystemHashes hashes;

  bool operator==(const RecordedStep&) const = default;
  YD_FIELDS(RecordedStep, input, steps, turn, status, events, hashes)
};

// Takes the game just after the input. The log is read only if the input is a step.
RecordedStep RecordStep(Input input, const Game& game, const EventLog& log);

}  // namespace yendor
