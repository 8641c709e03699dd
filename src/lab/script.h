// Plays script lines one step at a time. The host owns the game and the loop, so that it can
// record, save or answer for bones between steps:
//
//   Script script(game, {.file = scenario.file_name, .origin = scenario.origin});
//   if (auto fault = script.Load(game, scenario)) return Report(*fault);
//   script.Observe(game, log);  // The start's events.
//   for (Cue cue = script.Next(game); cue.kind == CueKind::kAct; cue = script.Next(game)) {
//     Step(game, cue.action, log);
//     script.Observe(game, log);
//   }
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/scenario.h"
#include "lab/script_action.h"

namespace yendor::lab {

// kFailed is a check that did not hold or an action that could not be done: exit status 1.
// kBadLine is a line that means nothing in any game: exit status 2.
YD_ENUM(FaultKind, kFailed, kBadLine)

struct Fault {
  FaultKind kind = FaultKind::kFailed;
  int line = 0;
  std::string message;  // "vault.toml:21: expected hero.record == 9, but found hero.record = 10"
};

// After kNeedsBones, call SupplyBones and Observe. The script then goes on where it was.
YD_ENUM(CueKind, kAct, kNeedsBones, kFinished, kFailed)

// What the host should do next. Its views last until the script is next changed.
struct Cue {
  CueKind kind = CueKind::kFinished;
  Action action;  // For kAct. It is legal.
  int line = 0;   // Of the action, with its text.
  std::string_view text;
  bool starts_line = false;  // False for a repeat, or for the answer that confirms an attack.
  Fault fault;               // For kFailed.
};

struct ScriptSettings {
  std::string file = "script";  // What faults call the source of the lines.
  Point origin;                 // The square that coordinates count from.
  // How the names in action lines are resolved. An `expect` line always sees everything.
  view::Viewpoint viewpoint = view::Viewpoint::kAllSeeing;
  bool allows_expect = true;  // Turn it off for a player who must not peek.
};

// It holds no pointer into a game, so a copy goes on with a clone, or with a reloaded save.
class Script {
 public:
  // The game supplies the tags that lines may use.
  Script(const Game& game, ScriptSettings settings);

  // Each checks all its lines first, and takes none of them if one is bad.
  std::optional<Fault> Append(const Game& game, std::span<const ScriptLine> lines);
  std::optional<Fault> AddInvariants(const Game& game, std::span<const ScriptLine> lines);
  // Both of those, for a scenario's invariants and script. Its `audits` then run on each action.
  std::optional<Fault> Load(const Game& game, const Scenario& scenario);

  // Runs checks up to the next action. A failure drops the lines still queued; more may be
  // appended.
  Cue Next(const Game& game);
  // Call it once for every step, the start and answers for bones included.
  void Observe(const Game& game, const EventLog& log);

  // The events since the latest action line began, or since the start if none has.
  const query::Tally& latest() const { return latest_; }
  // For reading values and conditions as a line would.
  query::Vocabulary vocabulary(const Game& game) const {
    return query::Vocabulary{game.content(), tags_};
  }
  query::Context context(const Game& game) const {
    return {.game = game, .origin = settings_.origin, .fired = &fired_};
  }
  Stage stage(const Game& game) const {
    return {
        .game = game, .tags = tags_, .origin = settings_.origin, .viewpoint = settings_.viewpoint};
  }
  // For lines that come from somewhere other than those before them.
  void SetFile(std::string file) { settings_.file = std::move(file); }

 private:
  struct Line {
    std::string file;
    ScriptLine source;
    Command command;

    Fault FaultOf(FaultKind kind, const std::string& cause) const;
  };
  using Lines = std::vector<std::shared_ptr<const Line>>;

  template <class Parser>
  std::optional<Fault> Take(std::span<const ScriptLine> sources, Parser parse, Lines& lines);
  std::optional<Cue> Continue(const Game& game);
  Cue Act(const Game& game, const Order& order, bool starts_line);
  std::optional<std::string> Check(const Game& game, const Command& command) const;
  Cue Fail(Fault fault);

  ScriptSettings settings_;
  query::Tags tags_;
  Lines queue_;
  size_t next_ = 0;  // In `queue_`.
  Lines invariants_;
  EnumSet<TwinAudit> audits_;
  std::optional<Fault> broken_invariant_;
  std::shared_ptr<const Line> playing_;  // The latest action line.
  int repeats_left_ = 0;
  bool confirms_ = false;  // It named its target, and has yet to be asked whether it meant it.
  std::string answer_;
  query::Tally fired_;
  query::Tally latest_;
};

// Parts text at newlines, numbering from `first_line`.
std::vector<ScriptLine> SplitScript(std::string_view text, int first_line = 1);

}  // namespace yendor::lab
