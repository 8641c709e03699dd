// yendor prove
#include "lab/prove/prove.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli/files.h"
#include "cli/json_lines.h"
#include "cli/lab/overrides.h"
#include "cli/lab/results.h"
#include "cli/terminal.h"
#include "content/content.h"

namespace yendor::cli {
namespace {

constexpr int kMebibyteShift = 20;

// A line for each depth, and one every few seconds within a long one.
class ProofTicker {
 public:
  void operator()(const lab::ProofProgress& progress) {
    constexpr std::chrono::seconds kLongestSilence(3);
    const auto now = std::chrono::steady_clock::now();
    if (progress.depth == depth_ && now - shown_ < kLongestSilence) return;
    depth_ = progress.depth;
    shown_ = now;
    std::cerr << absl::StrCat(progress.scouting ? "scouting" : "searching", " depth ", depth_ + 1,
                              ": ", progress.states, " states, ", progress.steps, " steps, ",
                              progress.bytes >> kMebibyteShift, " MiB\n");
  }

 private:
  int depth_ = -1;
  std::chrono::steady_clock::time_point shown_;
};

// Words a finished search, for people and for programs.
class ProofReport {
 public:
  ProofReport(const ProveFlags& flags, const std::string& source, const Scenario& scenario,
              const lab::Proof& proof)
      : flags_(flags), source_(source), scenario_(scenario), proof_(proof) {}

  bool passed() const {
    const bool finished =
        proof_.end == lab::ProofEnd::kDepth || proof_.end == lab::ProofEnd::kExhausted;
    return finished && (scenario_.goal.empty() || proof_.goal);
  }

  std::string ScenarioOf(const lab::Witness& witness) const {
    return OrBadInput(
        lab::WriteCounterexample(*RulesetFrom(flags_.game)->content, source_, witness.play));
  }

  void Print() const {
    std::cout << Extent() << '\n';
    if (proof_.counterexample) {
      std::cout << proof_.counterexample->what << '\n';
      if (flags_.out.empty()) std::cout << '\n' << ScenarioOf(*proof_.counterexample) << '\n';
      if (!flags_.out.empty()) PrintScript(*proof_.counterexample);
    } else {
      std::cout << "Every audit and " << Counted(scenario_.invariants.size(), "invariant")
                << " held at every step.\n";
      if (!scenario_.goal.empty()) PrintGoal();
    }
    if (const std::vector<std::string> rolls = BusiestRolls(); !rolls.empty()) {
      std::cout << "The rolls that branched most: " << absl::StrJoin(rolls, ", ") << ".\n";
    }
    std::cout << "Sampled or left out:\n";
    for (const auto& [kind, text] : Omitted())
      std::cout << "  " << kind << ": " << Harmless(text) << '\n';
    std::cout << (passed() ? Tinted(Tint::kGreen, "PASS ") : Tinted(Tint::kRed, "FAIL "))
              << Harmless(flags_.file) << '\n';
  }

  void PrintJson() const {
    if (proof_.counterexample) PrintWitness("counterexample", *proof_.counterexample);
    if (proof_.goal) PrintWitness("goal", *proof_.goal);
    if (proof_.lost) PrintWitness("goal_lost", *proof_.lost);
    Json omitted = Json::array();
    for (const auto& [kind, text] : Omitted()) omitted.push_back({{"kind", kind}, {"text", text}});
    Json summary{{"kind", "summary"},
                 {"file", flags_.file},
                 {"passed", passed()},
                 {"end", NameOf(proof_.end)},
                 {"exhausted", proof_.end == lab::ProofEnd::kExhausted},
                 {"depth", proof_.searched.depth},
                 {"states", proof_.searched.states},
                 {"steps", proof_.searched.steps}};
    if (!scenario_.goal.empty() && !proof_.counterexample) {
      summary.update(
          {{"goal_reached", proof_.goal.has_value()}, {"lost_states", proof_.lost_states}});
    }
    if (proof_.counterexample) summary["shortest"] = FoundShortest();
    summary["busiest_rolls"] = BusiestRolls();
    summary["left_out"] = omitted;
    PrintLine(summary);
  }

 private:
  using Notes = std::vector<std::pair<std::string, std::string>>;

  bool FoundShortest() const {
    return proof_.counterexample && proof_.counterexample->moves <= proof_.searched.depth + 1;
  }

  std::string Extent() const {
    const lab::ProofProgress& searched = proof_.searched;
    const std::string visited = absl::StrCat("Visited ", Counted(searched.states, "state"), " in ",
                                             Counted(searched.steps, "step"), ". ");
    if (proof_.counterexample && !FoundShortest()) {
      return absl::StrCat(
          visited, "Found a counterexample of ", proof_.counterexample->moves, " moves. None has ",
          searched.depth,
          " or fewer; to rule out the rest, which would need other rolls, use --depth ",
          proof_.counterexample->moves - 1, ".");
    }
    if (proof_.counterexample) {
      return absl::StrCat(visited, "The shortest counterexample has ",
                          Counted(proof_.counterexample->moves, "move"), ":");
    }
    if (proof_.end == lab::ProofEnd::kExhausted) {
      return visited +
             "The space is exhausted: no move or roll that was tried leads to a new state.";
    }
    if (proof_.end == lab::ProofEnd::kMemory) {
      return absl::StrCat(visited, "Stopped at the memory limit of ", flags_.memory,
                          " MiB; the search is complete only to depth ", searched.depth, ".");
    }
    return absl::StrCat(visited, "Searched to depth ", searched.depth,
                        "; the space is not exhausted.");
  }

  void PrintGoal() const {
    if (proof_.goal) {
      std::cout << "The goal is reached in " << Counted(proof_.goal->moves, "move") << ":\n";
      PrintScript(*proof_.goal);
    } else {
      std::cout << "The goal was not reached.\n";
    }
    if (!proof_.lost) {
      const bool is_whole = proof_.end == lab::ProofEnd::kExhausted &&
                            proof_.omissions.wide_rolls.empty() &&
                            proof_.omissions.bounded_steps == 0;
      std::cout << (is_whole && proof_.goal
                        ? "No state is a dead end: the goal can be reached from each.\n"
                        : "No state is known to lose the goal; only a fully searched future can "
                          "show it.\n");
      return;
    }
    std::cout << "The goal is lost from " << Counted(proof_.lost_states, "state")
              << " whose whole future was searched. After " << Counted(proof_.lost->moves, "move")
              << ", " << proof_.lost->what << ":\n";
    PrintScript(*proof_.lost);
  }

  static void PrintScript(const lab::Witness& witness) {
    for (const ForceSpec& forced : witness.play.forced) {
      const auto spell = [](std::string* out, std::variant<bool, int> result) {
        const bool* passes = std::get_if<bool>(&result);
        *out += passes == nullptr ? std::to_string(std::get<int>(result))
                : *passes         ? "pass"
                                  : "fail";
      };
      std::cout << "  # " << forced.roll << " rolls " << absl::StrJoin(forced.results, ", ", spell)
                << '\n';
    }
    for (const std::string& line : witness.play.script) std::cout << "  " << Harmless(line) << '\n';
  }

  void PrintWitness(const char* kind, const lab::Witness& witness) const {
    PrintLine({{"kind", kind},
               {"message", witness.what},
               {"moves", witness.moves},
               {"script", witness.play.script},
               {"scenario", ScenarioOf(witness)}});
  }

  std::vector<std::string> BusiestRolls() const {
    constexpr size_t kMostShown = 5;
    std::vector<lab::RollLoad> loads = proof_.omissions.loads;
    std::ranges::sort(loads, std::greater(), [](const lab::RollLoad& load) {
      return std::pair(load.branches, std::string_view(load.roll->name));
    });
    std::vector<std::string> names;
    for (const auto& [roll, branches] : loads) {
      if (branches > 0 && names.size() < kMostShown) names.emplace_back(roll->name);
    }
    return names;
  }

  Notes Omitted() const {
    Notes notes;
    NoteMoves(notes);
    NoteRolls(notes);
    notes.emplace_back("start", absl::StrCat("one only, drawn from seed ",
                                             flags_.game.seed.value_or(scenario_.seed)));
    if (const uint64_t steps = proof_.omissions.generating_steps; steps > 0) {
      notes.emplace_back("levels", Counted(steps, "step") + " generated one, from that seed only");
    }
    notes.emplace_back("bones", "none are ever loaded");
    if (scenario_.audits != EnumSet<TwinAudit>{}) {
      notes.emplace_back("audits", "the file's two-run audits are not applied");
    }
    return notes;
  }

  void NoteMoves(Notes& notes) const {
    if (!scenario_.script.empty() && !flags_.after_script) {
      notes.emplace_back("script", "not played; --after-script searches from its end");
    }
    if (!scenario_.proof_state.empty())
      notes.emplace_back("proof_state",
                         absl::StrCat("states merge when the ", scenario_.proof_state.size(),
                                      " listed values agree"));
    if (scenario_.actions.empty()) {
      notes.emplace_back("counts", "stacks move whole, and a look is only underfoot");
    } else {
      notes.emplace_back("actions", absl::StrCat("only the ", scenario_.actions.size(), " listed"));
    }
    if (!scenario_.answers.empty()) {
      notes.emplace_back("answers", absl::StrCat("only the ", scenario_.answers.size(), " listed"));
    }
    for (const Topic topic : AllOf<Topic>()) {
      if (!proof_.omissions.suggested.Has(topic)) continue;
      notes.emplace_back("answers", absl::StrCat("only those suggested for ", NameOf(topic)));
    }
    for (const ScriptLine& line : proof_.omissions.unplayed) {
      notes.emplace_back("never played", line.text);
    }
  }

  void NoteRolls(Notes& notes) const {
    for (const ForceSpec& forced : scenario_.forced) notes.emplace_back("forced", forced.roll);
    for (const auto& [roll, low, high] : proof_.omissions.wide_rolls) {
      notes.emplace_back("ends only", absl::StrCat(roll->name, ", at widest ", low, " to ", high));
    }
    if (const uint64_t steps = proof_.omissions.bounded_steps; steps > 0) {
      notes.emplace_back("outcomes", absl::StrCat(Counted(steps, "step"),
                                                  " had more than were tried; the bound is ",
                                                  flags_.branches, " (--branches)"));
    }
  }

  const ProveFlags& flags_;
  const std::string& source_;
  const Scenario& scenario_;
  const lab::Proof& proof_;
};

}  // namespace

Exit Prove(const ProveFlags& flags, bool json) {
  const ScenarioOverrides overrides = OverridesFrom(flags.game);
  const std::string source = ReadFile(flags.file);
  const std::shared_ptr<const Content> content = RulesetFrom(flags.game)->content;
  const Scenario scenario = OrBadInput(ParseScenario(*content, source, flags.file));
  const std::optional<int> depth = flags.depth ? flags.depth : scenario.proof_depth;
  if (!depth) {
    throw Failure(Exit::kBadInput,
                  flags.file + ": give --depth N, or set \"proof_depth\" in the file");
  }
  CheckOut(flags.out, flags.file);

  const lab::Proof proof =
      OrBadInput(lab::Prove(scenario, content,
                            {.overrides = overrides,
                             .depth = *depth,
                             .after_script = flags.after_script,
                             .narrow = flags.narrow,
                             .most_branches = flags.branches,
                             .most_bytes = static_cast<uint64_t>(flags.memory) << kMebibyteShift,
                             .on_progress = ProofTicker()}));
  const ProofReport report(flags, source, scenario, proof);
  json ? report.PrintJson() : report.Print();
  const std::optional<lab::Witness>& found =
      proof.counterexample ? proof.counterexample : proof.goal;
  if (found && !flags.out.empty()) {
    WriteFile(flags.out, report.ScenarioOf(*found));
    std::cerr << "wrote " << Harmless(flags.out) << '\n';
  }
  return report.passed() ? Exit::kSuccess : Exit::kFailedCheck;
}

}  // namespace yendor::cli
