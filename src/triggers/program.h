// A piece's triggers with every name settled. docs/triggers.md has the language.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/piece.h"
#include "query/condition.h"
#include "state/happening.h"

namespace yendor::triggers {

YD_ENUM(Sort, kHero, kMonster, kItem, kSquare)

struct Selector {
  // Those up to kSquares are written as their names.
  enum class Base : uint8_t {
    kHero,
    kActor,
    kTarget,
    kItem,
    kIt,
    kMade,
    kHere,
    kCreatures,
    kMonsters,
    kItems,
    kSquares,
    kRegion,
    kTag,
    kFaction,
    kSpecies,
    kItemKind,
    kNamed,
    kAnyOf
  };

  Base base = Base::kAnyOf;
  EnumSet<Sort> sorts;  // What it may match.
  size_t index = 0;     // Of a region, a species or a named selector.
  std::string tag;
  query::ItemPattern items;
  std::vector<Selector> any_of;

  std::vector<Selector> also;
  // Each of these four holds one at most.
  std::vector<Selector> within;
  std::vector<Selector> near;
  std::vector<Selector> holder;
  std::vector<Selector> except;
  std::optional<query::Value> radius;
  std::optional<query::Condition> where;
  std::optional<query::Value> random;
  std::optional<query::Value> nearest;
};

struct Setter;
struct Step;

struct SetVariable {
  size_t index = 0;
  query::Value value;
  bool adds = false;
  bool is_relation = false;
};

struct SetProperty {
  Selector things;
  const Setter* setter = nullptr;
  std::optional<query::Value> value;
  std::optional<query::Value> current;  // Of `it`, for `add`.
  std::optional<Selector> referent;     // In place of a value, for a post or a quarry.
  std::optional<query::Value> lasting;
};

struct Spawn {
  Placement entry;
  Selector site;
  bool on_every = true;              // Of the site's squares; or else on a random one.
  bool is_held = false;              // The site is a holder.
  std::optional<Selector> original;  // To copy.
  std::optional<Selector> pointed;   // What an engraving tells the way to.
};

struct Remove {
  Selector things;
};

struct Move {
  Selector things;
  std::optional<Selector> to;
  std::optional<query::Value> depth;
  bool walks = false;  // One step of the way.
};

YD_ENUM(Working, kDamage, kHealing, kKill, kAttack, kMutation, kBerserk, kAlarm, kWander)

struct Apply {
  std::variant<Working, Harm, Status> what;
  Selector to;
  std::optional<Selector> by;
  std::optional<query::Value> amount;
};

struct Emit {
  size_t signal = 0;
  std::optional<query::Value> after;
  bool cancels = false;
  std::optional<Selector> target;
};

struct Say {
  std::string text;
  std::optional<Selector> by;
  std::optional<Selector> at;
};

using Steps = std::vector<Step>;

// One entry of a `do`.
struct Step {
  std::variant<Steps, SetVariable, SetProperty, Spawn, Remove, Move, Apply, Emit, Say> effect;
  std::optional<Selector> each;
  std::optional<query::Value> times;
  std::optional<query::Value> pick;  // Which one of its own steps to run, from 1.
  std::optional<query::Condition> condition;
  Steps otherwise;
  const Rule* rule = nullptr;  // Null for that of the effect.
  const Roll* roll = nullptr;
  Location where;
};

struct Trigger {
  uint16_t number = 0;  // From 1.
  EnumSet<Deed> deeds;
  size_t signal = 0;
  std::vector<size_t> regions;  // Entered or left; or else where it happens, if any are given.
  std::optional<Selector> actor;
  std::optional<Selector> target;  // What is seen, dies or is acted on.
  std::optional<Selector> item;
  std::optional<bool> success;
  EnumSet<Manner> manners;
  bool once = false;
  uint8_t map = 0;  // Of the keyed level, from 1; 0 if it runs anywhere.
  Step body;
  // "piece.cross#2". It is marked as a rule would be, so that coverage can tell triggers apart.
  std::string label;
  Rule mark{};
};

// Those that the engine sends.
inline constexpr std::array kEngineSignals{"start"};
inline constexpr std::array kKeyedSignals{"arrival", "presence"};

struct Program {
  std::vector<std::string> signals;
  std::vector<Selector> subjects;  // The named selectors, and then those that values speak of.
  std::deque<Trigger> triggers;
  EnumArray<Deed, std::vector<const Trigger*>> by_deed;
};

// It is made once. Call it within CatchBadInput, unless the piece has been through it before.
const Program& ProgramOf(const Content& content, const Piece& piece);

}  // namespace yendor::triggers
