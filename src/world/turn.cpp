#include "world/turn.h"

#include <algorithm>
#include <utility>

#include "world/item_lookup.h"
#include "world/sight.h"
#include "world/table.h"

namespace yendor {
namespace {

Thing ThingOf(const Game& game, const Item& item) {
  return {.id = item.id,
          .count = item.count,
          .kind = item.kind,
          .look = LookOf(game, item),
          .species = item.species,
          .letter = item.letter,
          .recognized = IsRecognized(game, item)};
}

bool IsPerceived(const Game& game, const Event& event) {
  if (event.message->sense != Sense::kSeen) return event.message->sense == Sense::kFelt;
  if (event.actor.present() || event.target.present()) {
    return event.actor.sensed || event.target.sensed;
  }
  return Sees(game, event.to);
}

// `owner` is whom the square would give away.
bool KnowsSquare(const Game& game, const Event& event, Point at, const Party& owner) {
  const EventKind kind = event.message->kind;
  if (at == game.hero.at || (kind == EventKind::kTerrainChanged && Sees(game, at))) return true;
  if (owner.is_hero && kind == EventKind::kMoved) return true;
  if (owner.is_hero || !owner.present()) return Sees(game, at) || Adjacent(game.hero.at, at);
  // What a blind hero senses, telepathy places.
  return owner.sensed && (Sees(game, at) || IsBlind(game));
}

// Sight may change before the step ends, so it is judged now.
void NoteSquaresKnown(const Game& game, Event& event) {
  const Party& reached = event.target.present() ? event.target : event.actor;
  event.knew_from = KnowsSquare(game, event, event.from, event.actor);
  event.knew_to = KnowsSquare(game, event, event.to, reached);
}

}  // namespace

int Turn::Sum(const Roll& roll, Dice dice) {
  if (dice.count <= 0 || dice.sides <= 0) return 0;
  int total = 0;
  for (int die = 0; die < dice.count; ++die) total += dice_->Between(1, dice.sides);

  return dice.bonus +
         (watched() ? Watched(roll, dice.count, dice.count * dice.sides, total) : total);
}

Point Turn::AnyOf(const Roll& roll, const BitGrid& squares) {
  const int count = squares.Count();
  return count == 0 ? kNowhere : squares.Nth(Range(roll, 0, count - 1));
}

// A watched roll still draws from the stream, so forcing or tracing it moves no other roll.
bool Turn::WatchedChance(const Roll& roll, int chances, int out_of) {
  bool passes = dice_->Between(1, out_of) <= chances;
  const ForcedResult* forced = NextForced(roll);
  if (forced != nullptr) {
    passes = forced->forcing == Forcing::kNumber ? std::clamp(forced->number, 1, out_of) <= chances
                                                 : forced->forcing == Forcing::kPass;
  }
  return Traced({.roll = &roll,
                 .low = chances >= out_of ? 1 : 0,
                 .high = chances > 0 ? 1 : 0,
                 .result = passes ? 1 : 0,
                 .chances = chances,
                 .out_of = out_of,
                 .steerable = forced == nullptr}) != 0;
}

int Turn::Watched(const Roll& roll, int low, int high, int natural) {
  int result = natural;
  const ForcedResult* forced = NextForced(roll);
  if (forced != nullptr) {
    const int end = forced->forcing == Forcing::kPass ? high : low;
    result = forced->forcing == Forcing::kNumber ? std::clamp(forced->number, low, high) : end;
  }
  return Traced(
      {.roll = &roll, .low = low, .high = high, .result = result, .steerable = forced == nullptr});
}

const ForcedResult* Turn::NextForced(const Roll& roll) {
  for (ForcedRoll& forced : game_.forced) {
    if (game_.texts[forced.roll] != roll.name) continue;
    const ForcedResult* result = &forced.results[forced.next];
    if (forced.next + 1 < forced.results.size()) ++forced.next;
    return result;
  }
  return nullptr;
}

int Turn::Traced(TracedRoll traced) {
  if (trace_ == nullptr) return traced.result;
  traced.steerable = traced.steerable && traced.low < traced.high && !generating();
  if (traced.steerable && trace_->steered < trace_->steering.size()) {
    traced.result = std::clamp(trace_->steering[trace_->steered++], traced.low, traced.high);
  } else if (traced.steerable && trace_->whim.Between(1, 100) <= trace_->extreme_percent) {
    traced.result = trace_->whim.Between(0, 1) == 0 ? traced.low : traced.high;
  }
  trace_->rolls.push_back(traced);
  return traced.result;
}

// In place, since copying a Party that was just written field by field stalls the processor.
[[gnu::always_inline]] inline void Turn::Describe(Who who, Party& blank) {
  Monster* monster = who.monster();
  if (monster == nullptr) {
    blank.is_hero = blank.sensed = who.is_hero();
    return;
  }
  blank.sensed = Senses(game_, *monster);
  if (blank.sensed) Acquaint(game_, *monster);
  blank.id = monster->id;
  blank.known_as = monster->known_as;
  blank.species = monster->species;
  blank.name = monster->name;
}

void Turn::Emit(const Rule& rule, const Message& message, const Details& details) {
  if (generating()) {
    Mark(rule);
    return;
  }
  Event& event = log_.events.emplace_back();
  event.rule = &rule;
  event.message = &message;
  event.word = details.word;
  event.turn = game_.turn;
  event.amount = details.amount;
  Describe(details.actor, event.actor);
  Describe(details.target, event.target);
  if (details.item != nullptr) event.item = ThingOf(game_, *details.item);
  event.from = details.from;
  event.to = details.to;
  event.text = details.text;
  event.alignment = details.alignment;
  event.perceived = IsPerceived(game_, event);
  if (event.perceived) NoteSquaresKnown(game_, event);
  if (details.path.empty()) return;
  event.path_start = static_cast<uint32_t>(log_.paths.size());
  event.path_length = static_cast<uint16_t>(details.path.size());
  log_.paths.insert(log_.paths.end(), details.path.begin(), details.path.end());
  for (const Point at : details.path) {
    if (!Sees(game_, at)) continue;
    log_.paths.push_back(at);
    ++event.seen_length;
  }
}

void Turn::EmitMove(const Rule& rule, Monster& monster, Point from) {
  if (generating()) return Mark(rule);
  Event& event = log_.events.emplace_back();
  event.rule = &rule;
  event.message = &world::kMoves;
  event.turn = game_.turn;
  Describe(monster, event.actor);
  event.from = from;
  event.to = monster.at;
  event.perceived = event.actor.sensed;
  if (event.perceived) NoteSquaresKnown(game_, event);
}

void Turn::Queue(Happening happening) {
  if (generating()) return;
  Manner& manner = happening.occasion.manner;
  if (manner == Manner::kNone) manner = log_.hearing.manner;
  if (happening.deed == Deed::kEnter && manner != Manner::kTeleport) {
    const bool is_step =
        happening.from.on_map() && Adjacent(happening.from, happening.occasion.here);
    manner = is_step ? Manner::kStep : Manner::kTeleport;
  }
  log_.hearing.queue.push_back(happening);
}

// One rule can ask for only a few errands, so a full agenda means endless repetition: it saturates.
void Turn::Then(const Pending& pending) {
  if (game_.schedule.agenda.size() < kLongestAgenda) game_.schedule.agenda.push_back(pending);
}

Turn::Generating::Generating(Turn& turn, Stream stream)
    : turn_(turn), stream_(stream), outer_(std::exchange(turn.dice_, &stream_)) {}

Turn::Generating::~Generating() { turn_.dice_ = outer_; }

}  // namespace yendor
