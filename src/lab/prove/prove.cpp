#include "lab/prove/prove.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "absl/strings/str_cat.h"
#include "lab/prove/rehearsal.h"
#include "lab/prove/search.h"
#include "state/hash.h"
#include "turn/scenario_start.h"

namespace yendor::lab {
namespace {

// In steps, so that a result never depends on the machine.
constexpr uint64_t kStepsBeforeScouting = 400'000;
constexpr uint64_t kStepsToSeekShorter = 600'000;
constexpr uint64_t kUnlimited = std::numeric_limits<uint64_t>::max();

uint64_t HashUnforced(Game game) {
  game.forced.clear();
  return HashSituation(game);
}

// Makes witnesses of a search's routes.
class Reporter {
 public:
  Reporter(const Scenario& scenario, std::shared_ptr<const Content> content,
           const ProofSettings& settings, const Claims& claims, std::vector<TracedRoll> opening)
      : scenario_(scenario),
        content_(std::move(content)),
        settings_(settings),
        claims_(claims),
        opening_rolls_(std::move(opening)) {}

  Witness Failing(const Route& route, const Breach& breach) const {
    const auto fails_alike = [&](const Rehearsal& played) {
      return played.breach && played.breach->check == breach.check;
    };
    Witness witness = Showing(route, fails_alike);
    // With fewer rolls forced, the numbers in the message may differ.
    const absl::StatusOr<Rehearsal> played = Play(witness.play.script, witness.play.forced);
    witness.what = played.ok() && fails_alike(*played) ? played->breach->message : breach.message;
    witness.play.comment = "A counterexample from yendor prove:\n" + witness.what;
    return witness;
  }

  Witness Reaching(const Route& route) const {
    Witness witness = Showing(route, [&](const Rehearsal& played) {
      return !played.breach && !played.fault && claims_.MeetsGoal(played.end);
    });
    for (const ScriptLine& line : scenario_.goal)
      witness.play.script.push_back("expect " + line.text);
    witness.what = "the goal is reached";
    witness.play.comment = "The shortest script that reaches the goal.";
    return witness;
  }

  Witness Losing(const Route& route) const {
    const Game& game = route.end.game;
    const uint64_t hash = HashUnforced(game);
    Witness witness = Showing(route, [&](const Rehearsal& played) {
      return !played.breach && !played.fault && HashUnforced(played.end.game) == hash;
    });
    witness.what = game.over() ? absl::StrCat("the hero has ", NameOf(game.status))
                               : "play goes on, but none of the moves searched leads to it";
    witness.play.comment = "After this script the goal is lost: " + witness.what + ".";
    return witness;
  }

 private:
  Witness Showing(const Route& route, const std::function<bool(const Rehearsal&)>& shows) const {
    Witness witness{.moves = static_cast<int>(route.lines.size()),
                    .play = {.overrides = settings_.overrides}};
    std::vector<std::string>& script = witness.play.script;
    if (settings_.after_script) {
      for (const ScriptLine& line : scenario_.script) script.push_back(line.text);
    }
    script.insert(script.end(), route.lines.begin(), route.lines.end());
    std::vector<TracedRoll> rolls = opening_rolls_;
    rolls.insert(rolls.end(), route.rolls.begin(), route.rolls.end());
    witness.play.forced =
        WithoutNeedlessForcing(ForcedRollsFor(rolls), [&](const std::vector<ForceSpec>& forced) {
          const absl::StatusOr<Rehearsal> played = Play(script, forced);
          return played.ok() && shows(*played);
        });
    return witness;
  }

  absl::StatusOr<Rehearsal> Play(const std::vector<std::string>& script,
                                 const std::vector<ForceSpec>& forced) const {
    Scenario scenario = scenario_;
    scenario.forced = MergeForcing(scenario_.forced, forced);
    std::vector<ScriptLine> lines;
    lines.reserve(script.size());
    for (const std::string& text : script) lines.push_back({.text = text});
    return Rehearse(scenario, settings_.overrides, content_, claims_, lines);
  }

  const Scenario& scenario_;
  std::shared_ptr<const Content> content_;
  const ProofSettings& settings_;
  const Claims& claims_;
  std::vector<TracedRoll> opening_rolls_;
};

// A game that goes on in vain says more than one that has ended.
void ReportLoss(Search& search, const Reporter& reporter, Proof& proof) {
  StateGraph& graph = search.graph();
  const std::vector<StateId> lost = graph.FindLost();
  proof.lost_states = lost.size();
  if (lost.empty()) return;
  const auto living = std::ranges::find_if(lost, [&](StateId state) { return !graph[state].over; });
  proof.lost = reporter.Losing(search.RouteTo(living != lost.end() ? *living : lost.front()));
}

// Rolls multiply states far faster than moves do, so a search with one outcome for each step gets
// deep long before the full one.
std::optional<Witness> Scout(const Position& start, const Claims& claims, Moves moves,
                             const ProofSettings& full, uint64_t bytes_taken,
                             const Reporter& reporter) {
  ProofSettings settings = full;
  settings.most_branches = 1;
  settings.most_bytes -= bytes_taken;
  settings.on_progress = [&full](ProofProgress progress) {
    progress.scouting = true;
    if (full.on_progress) full.on_progress(progress);
  };
  Omissions unreported;
  Search scout(start, claims, moves, settings, unreported);
  if (scout.Run(settings.depth, kUnlimited) != ProofEnd::kCounterexample) return std::nullopt;
  return reporter.Failing(scout.RouteTo(scout.breached()), scout.breach());
}

absl::StatusOr<Proof> ProveClaims(const Scenario& scenario,
                                  const std::shared_ptr<const Content>& content,
                                  const ProofSettings& settings, const Claims& claims,
                                  Moves& moves) {
  std::span<const ScriptLine> script;
  if (settings.after_script) script = scenario.script;
  absl::StatusOr<Rehearsal> opening =
      Rehearse(scenario, settings.overrides, content, claims, script);
  if (!opening.ok()) return opening.status();
  if (opening->fault) return absl::InvalidArgumentError(opening->fault->message);
  const Reporter reporter(scenario, content, settings, claims, opening->rolls);
  if (opening->breach) {
    return Proof{.end = ProofEnd::kCounterexample,
                 .searched = {.states = 1},
                 .counterexample = reporter.Failing({}, *opening->breach)};
  }

  Proof proof;
  Search search(opening->end, claims, moves, settings, proof.omissions);
  std::optional<ProofEnd> end =
      search.Run(settings.depth, scenario.proof_state.empty() ? kStepsBeforeScouting : kUnlimited);
  if (!end) {
    proof.counterexample =
        Scout(opening->end, claims, moves, settings, search.progress().bytes, reporter);
    end = proof.counterexample ? search.Run(proof.counterexample->moves - 1, kStepsToSeekShorter)
                               : search.Run(settings.depth, kUnlimited);
  }
  if (end == ProofEnd::kCounterexample) {
    proof.counterexample = reporter.Failing(search.RouteTo(search.breached()), search.breach());
  }
  proof.end = end && !proof.counterexample ? *end : ProofEnd::kCounterexample;
  proof.searched = search.progress();
  proof.omissions.suggested = moves.suggested();
  proof.omissions.unplayed = moves.Unplayed();
  if (!proof.counterexample && claims.has_goal()) {
    if (const auto goal = search.goal()) proof.goal = reporter.Reaching(search.RouteTo(*goal));
    ReportLoss(search, reporter, proof);
  }
  return proof;
}

}  // namespace

absl::StatusOr<Proof> Prove(const Scenario& scenario, std::shared_ptr<const Content> content,
                            const ProofSettings& settings) {
  EventLog log;
  const absl::StatusOr<Game> start =
      StartScenario(scenario, settings.overrides, content, /*wants_bones=*/false, log);
  if (!start.ok()) return start.status();
  query::Tags tags;
  tags.Collect(*start);
  const absl::StatusOr<Claims> claims =
      CatchBadInput([&] { return Claims(scenario, query::Vocabulary{*content, tags}); });
  if (!claims.ok()) return claims.status();
  absl::StatusOr<Moves> moves = CatchBadInput([&] { return Moves(scenario, *start, tags); });
  if (!moves.ok()) return moves.status();
  return ProveClaims(scenario, content, settings, *claims, *moves);
}

}  // namespace yendor::lab
