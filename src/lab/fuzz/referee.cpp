#include "lab/fuzz/referee.h"

#include <utility>

#include "lab/counterexample.h"
#include "lab/twin.h"
#include "store/bones_file.h"
#include "turn/prompts.h"
#include "turn/scenario_start.h"
#include "turn/step.h"

namespace yendor::lab {
namespace {

std::optional<Breach> AnswerForBones(Match& match, Referee::Bench& bench) {
  Game& game = match.position.game;
  const auto stored = match.graveyard.extract(WantedBonesKey(game));
  if (stored.empty()) {
    SupplyBones(game, nullptr, bench.log, &bench.trace);
    return std::nullopt;
  }
  const absl::StatusOr<Bones> record = ReadBones(game.content(), stored.mapped());
  if (!record.ok())
    return BreachOf(Violation{"audit.bones", std::string(record.status().message())});
  SupplyBones(game, &*record, bench.log, &bench.trace);
  return std::nullopt;
}

}  // namespace

absl::StatusOr<Referee> Referee::Open(const Setup& setup, std::shared_ptr<const Content> content,
                                      Graveyard graveyard, const Spectator& spectator) {
  absl::StatusOr<Scenario> scenario = ParseScenario(*content, setup.text, setup.name);
  if (!scenario.ok()) return scenario.status();
  Referee referee;
  referee.scenario_ = *std::move(scenario);
  referee.scenario_.forced = MergeForcing(std::move(referee.scenario_.forced), setup.forced);

  Bench bench;
  try {
    absl::StatusOr<Game> game = StartScenario(referee.scenario_, setup.overrides, content,
                                              setup.wants_bones, bench.log, &bench.trace);
    if (!game.ok()) return game.status();
    referee.start_ = {.position = {.game = *std::move(game)}, .graveyard = std::move(graveyard)};
  } catch (const std::exception& thrown) {
    referee.breach_at_start_ = BreachOf(thrown);
    return referee;
  }
  Position& start = referee.start_.position;
  referee.tags_.Collect(start.game);
  absl::StatusOr<Claims> claims = CatchBadInput(
      [&] { return Claims(referee.scenario_, query::Vocabulary{*content, referee.tags_}); });
  if (!claims.ok()) return claims.status();
  referee.claims_ = *std::move(claims);

  start.fired.Add(bench.log);
  spectator(bench.log, bench.trace);
  referee.breach_at_start_ = referee.claims().CheckStart(start);
  if (!referee.breach_at_start_ && referee.start_.awaits_bones()) {
    referee.breach_at_start_ = referee.Play(referee.start_, {}, bench);
    spectator(bench.log, bench.trace);
  }
  return referee;
}

std::optional<Breach> Referee::Play(Match& match, const Move& move, Bench& bench) const {
  try {
    return PlayUnguarded(match, move, bench);
  } catch (const std::exception& thrown) {
    return BreachOf(thrown);
  }
}

std::optional<Breach> Referee::PlayUnguarded(Match& match, const Move& move, Bench& bench) const {
  Position& position = match.position;
  const Game& game = position.game;
  if (bench.checked) bench.before = game;
  std::optional<Violation> twin_violation;
  if (match.awaits_bones()) {
    if (std::optional<Breach> breach = AnswerForBones(match, bench)) return breach;
    position.fired.Add(bench.log);
  } else {
    Action action = move.action;
    action.text = move.answer;
    if (!bench.twins.empty()) twin_violation = AuditTwins(bench.twins, game, action, &bench.trace);
    // Even then it is played, so that its rolls are traced.
    PlayMove(position, move, bench.log, bench.trace);
  }
  if (game.bones != nullptr) {
    match.graveyard.try_emplace(game.bones->key, WriteBones(game.content(), *game.bones));
  }
  if (twin_violation) return BreachOf(*twin_violation);
  return bench.checked ? claims().CheckStep(bench.before, bench.log, position) : std::nullopt;
}

}  // namespace yendor::lab
