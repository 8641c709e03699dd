#include "lab/fuzz/saga.h"

#include <algorithm>
#include <iterator>

#include "lab/script.h"

namespace yendor::lab {
namespace {

class Teller {
 public:
  Teller(const Referee& referee, Retelling& told)
      : referee_(referee),
        told_(told),
        match_(referee.start()),
        script_(match_.position.game, {.origin = referee.scenario().origin}) {}

  // False if it failed after some of its steps, which no file could say.
  bool Tell(const SagaLine& line, EnumSet<TwinAudit> twins) {
    const Game& game = match_.position.game;
    const ScriptLine source{.text = line.text};
    if (script_.Append(game, {&source, 1})) return true;
    bench_.twins = twins;
    for (size_t step = 0; !told_.breach; ++step) {
      const Cue cue = script_.Next(game);
      if (cue.kind == CueKind::kFailed) return step == 0;
      if (cue.kind == CueKind::kFinished) break;
      if (step == 0) told_.played.chapters.back().lines.push_back(line);
      bench_.trace.steering.clear();
      if (step < line.steering.size()) bench_.trace.steering = line.steering[step];
      Play({.action = cue.action, .answer = std::string(cue.action.text)});
    }
    return true;
  }

  const Graveyard& graveyard() const { return match_.graveyard; }

 private:
  void Play(const Move& move) {
    told_.breach = referee_.Play(match_, move, bench_);
    std::ranges::copy(bench_.trace.rolls, std::back_inserter(told_.rolls.back()));
    ++told_.steps;
  }

  const Referee& referee_;
  Retelling& told_;
  Match match_;
  Script script_;
  Referee::Bench bench_;
};

}  // namespace

Retelling Retell(const Saga& saga, const std::shared_ptr<const Content>& content) {
  Retelling told{.played = {.twins = saga.twins}};
  Graveyard graveyard;
  for (const Chapter& chapter : saga.chapters) {
    told.played.chapters.push_back({.setup = chapter.setup});
    std::vector<TracedRoll>& rolls = told.rolls.emplace_back();
    const absl::StatusOr<Referee> referee =
        Referee::Open(chapter.setup, content, graveyard, [&](const EventLog&, const Trace& trace) {
          std::ranges::copy(trace.rolls, std::back_inserter(rolls));
        });
    if (!referee.ok()) return told;
    told.breach = referee->breach_at_start();
    if (told.breach) break;

    Teller teller(*referee, told);
    for (const SagaLine& line : chapter.lines) {
      const bool is_last = &chapter == &saga.chapters.back() && &line == &chapter.lines.back();
      if (!teller.Tell(line, is_last ? saga.twins : EnumSet<TwinAudit>{})) return told;
      if (told.breach) break;
    }
    if (told.breach) break;
    graveyard = teller.graveyard();
  }
  if (told.breach) told.played.breach = *told.breach;
  return told;
}

std::vector<int32_t> SteeringOf(const Trace& trace) {
  std::vector<int32_t> results;
  for (const TracedRoll& roll : trace.rolls) {
    if (roll.steerable) results.push_back(roll.result);
  }
  return results;
}

}  // namespace yendor::lab
