// The context in which every rule runs: the game, its dice, and somewhere to report.
#pragma once

#include <span>
#include <utility>

#include "state/event.h"
#include "state/game.h"
#include "state/trace.h"

namespace yendor {

// Why an action is rejected, in words for the caller; null if it may be tried. A rejection must
// rest only on what the hero knows. Whatever fails inside the game is an event instead.
using Rejection = const char*;

enum class Outcome : uint8_t { kFree, kTookTime };

// The hero, a monster, or nobody.
class Who {
 public:
  Who() = default;
  Who(const Hero& /*hero*/) : is_hero_(true) {}  // NOLINT(*-explicit-*): for brevity in events.
  Who(Monster& monster) : monster_(&monster) {}  // NOLINT(*-explicit-*)

  bool is_hero() const { return is_hero_; }
  Monster* monster() const { return monster_; }
  bool present() const { return is_hero_ || monster_ != nullptr; }
  Referent referent() const {
    return {.hero = is_hero_, .monster = monster_ != nullptr ? monster_->id : MonsterId::kNone};
  }

 private:
  Monster* monster_ = nullptr;
  bool is_hero_ = false;
};

// The facts of an event. Its EventKind says which of them matter.
struct Details {
  Who actor;
  Who target;
  const Item* item = nullptr;
  Point from;
  Point to;
  int amount = 0;
  const char* word = "";  // Must live as long as the ruleset.
  TextId text = TextId::kNone;
  Alignment alignment = Alignment::kNone;
  std::span<const Point> path;
};

class Turn {
 public:
  Turn(Game& game, EventLog& log, Trace* trace = nullptr)
      : game_(game), log_(log), trace_(trace), dice_(&game.dice) {}

  // For work on a copy of the game. Its rolls are still this step's, so the trace sees them.
  Turn OnCopy(Game& copy, EventLog& log) const { return {copy, log, trace_}; }

  Game& game() { return game_; }
  const Game& game() const { return game_; }
  Hero& hero() { return game_.hero; }
  Level& level() { return game_.level; }
  const Content& content() const { return game_.content(); }
  const SpeciesType& TypeOf(const Monster& monster) const { return game_.TypeOf(monster); }
  const ItemType& TypeOf(const Item& item) const { return game_.TypeOf(item); }
  bool nethack(Option option) const { return game_.nethack(option); }
  int now() const { return game_.turn; }
  // For the triggers, which act on what the step has reported.
  EventLog& log() { return log_; }
  // After anything that can kill the hero, a rule checks this and returns.
  bool over() const { return game_.over(); }

  // Roll one per statement: C++ leaves the order of arguments open. A forced "pass" or "fail"
  // overrides even a certainty, so do not roll where the rules say "never" or "always".
  bool Chance(const Roll& roll, int chances, int out_of) {
    if (watched()) [[unlikely]] {
      return WatchedChance(roll, chances, out_of);
    }
    return dice_->Between(1, out_of) <= chances;
  }
  int Range(const Roll& roll, int low, int high) {
    const int result = dice_->Between(low, high);
    return watched() ? Watched(roll, low, high, result) : result;
  }
  int Sum(const Roll& roll, Dice dice);
  // kNowhere if there is none to choose.
  Point AnyOf(const Roll& roll, const BitGrid& squares);

  void Emit(const Rule& rule, const Message& message, const Details& details = {});
  // Emits world::kMoves for a monster that has just moved. Most events are these, hence the
  // shortcut.
  void EmitMove(const Rule& rule, Monster& monster, Point from);
  // Tells the triggers, which run once the action is over.
  void Did(Deed deed, const Occasion& occasion) {
    if (game_.caches.listening.deeds.Has(deed)) [[unlikely]]
      Queue({.deed = deed, .occasion = occasion});
  }
  // The same for a move. Either square is nowhere if it is on another level.
  void Moved(Who mover, Point from, Point to) {
    const Listening& listening = game_.caches.listening;
    if (listening.deeds.Has(Deed::kEnter) &&
        (listening.watched.Has(from) || listening.watched.Has(to))) [[unlikely]] {
      Queue({.deed = Deed::kEnter,
             .occasion = {.actor = mover.referent(), .here = to},
             .from = from});
    }
  }
  // The same after any action.
  void Acted(Who actor) {
    const Listening& listening = game_.caches.listening;
    if (!listening.deeds.Has(Deed::kAny)) [[likely]]
      return;
    const Point at = actor.is_hero() ? game_.hero.at : actor.monster()->at;
    if (listening.watched.Has(at))
      Queue({.deed = Deed::kAny, .occasion = {.actor = actor.referent(), .here = at}});
  }

  // While one lives, the triggers are told that this is how things happen.
  class InManner {
   public:
    InManner(Turn& turn, Manner manner)
        : manner_(turn.log_.hearing.manner), outer_(std::exchange(manner_, manner)) {}
    ~InManner() { manner_ = outer_; }
    InManner(const InManner&) = delete;
    InManner& operator=(const InManner&) = delete;

   private:
    Manner& manner_;
    Manner outer_;
  };

  // While one lives, they are not told of this deed at all.
  class Unheard {
   public:
    Unheard(Turn& turn, Deed deed) : deeds_(turn.game_.caches.listening.deeds), outer_(deeds_) {
      deeds_.Remove(deed);
    }
    ~Unheard() { deeds_ = outer_; }
    Unheard(const Unheard&) = delete;
    Unheard& operator=(const Unheard&) = delete;

   private:
    EnumSet<Deed>& deeds_;
    EnumSet<Deed> outer_;
  };

  // Tells coverage that a rule applied although nothing happened, as a prohibition does.
  void Mark(const Rule& rule) {
    if (trace_ != nullptr) trace_->marks.push_back(&rule);
  }

  // The scheduler opens the prompt, or changes level, once the current rule has returned.
  void Ask(const Question& question) { Then({.errand = Errand::kAsk, .question = question}); }
  void Travel(const Journey& journey) { Then({.errand = Errand::kTravel, .journey = journey}); }

  // While one lives, the level is being built: rolls come from the given stream, nothing is
  // reported, and sight and the item caches wait for RebuildCaches. They may nest.
  class Generating {
   public:
    Generating(Turn& turn, Stream stream);
    ~Generating();
    Generating(const Generating&) = delete;
    Generating& operator=(const Generating&) = delete;

   private:
    Turn& turn_;
    Stream stream_;
    Stream* outer_;
  };
  bool generating() const { return dice_ != &game_.dice; }

 private:
  bool watched() const { return trace_ != nullptr || !game_.forced.empty(); }
  bool WatchedChance(const Roll& roll, int chances, int out_of);
  int Watched(const Roll& roll, int low, int high, int natural);
  const ForcedResult* NextForced(const Roll& roll);
  int Traced(TracedRoll traced);
  void Describe(Who who, Party& blank);
  void Then(const Pending& pending);
  void Queue(Happening happening);

  Game& game_;
  EventLog& log_;
  Trace* trace_;
  Stream* dice_;
};

}  // namespace yendor
