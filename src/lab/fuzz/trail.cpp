#include "lab/fuzz/trail.h"

#include <algorithm>

namespace yendor::lab {
namespace {

Chapter ChapterOf(const Trail& last) {
  std::vector<const Trail*> stretches;
  for (const Trail* trail = &last; trail != nullptr; trail = trail->before.get()) {
    stretches.push_back(trail);
  }
  std::ranges::reverse(stretches);

  const Outset& outset = *last.outset;
  Chapter chapter{.setup = outset.setup};
  if (!outset.guidance) return chapter;
  Match match = outset.referee.start();
  Referee::Bench bench{.checked = false};
  for (const Trail* stretch : stretches) {
    for (const Footprint& step : stretch->steps) {
      if (!match.awaits_bones() && !match.position.remainder.any()) {
        Move move = step.move;
        move.action.text = move.answer;
        chapter.lines.push_back(
            {.text = outset.guidance->moves.LineFor(match.position.game, move)});
      }
      Tread(outset.referee, step, match, bench);
      chapter.lines.back().steering.push_back(SteeringOf(bench.trace));
    }
  }
  return chapter;
}

}  // namespace

std::optional<Breach> Tread(const Referee& referee, const Footprint& step, Match& match,
                            Referee::Bench& bench) {
  match.position.game.dice = step.dice;
  bench.trace.whim = step.whim;
  bench.trace.extreme_percent = step.extreme_percent;
  return referee.Play(match, step.move, bench);
}

Saga SagaOf(const Trail& trail, const Breach& breach, EnumSet<TwinAudit> twins) {
  Saga saga{.twins = twins, .breach = breach};
  for (const Trail* game = &trail; game != nullptr; game = game->outset->ancestor.get()) {
    saga.chapters.push_back(ChapterOf(*game));
  }
  std::ranges::reverse(saga.chapters);
  return saga;
}

}  // namespace yendor::lab
