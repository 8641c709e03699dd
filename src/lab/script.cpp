#include "lab/script.h"

#include <utility>

#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "base/text.h"
#include "lab/twin.h"

namespace yendor::lab {
namespace {

std::string ListRules(const query::Tally& tally) {
  if (tally.entries().empty()) return "no events";
  return "only " + absl::StrJoin(tally.entries(), ", ", [](std::string* out, const auto& entry) {
           out->append(entry.rule->id);
         });
}

std::optional<std::string> CheckRule(const RuleCheck& check, const query::Tally& latest) {
  const int64_t events = latest.Of(check.rule);
  if ((events > 0) == check.wanted) return std::nullopt;
  const std::string id = check.rule->id;
  if (check.wanted) return "expected " + id + ", but found " + ListRules(latest);
  return "expected no event of " + id + ", but found " + std::to_string(events);
}

}  // namespace

Fault Script::Line::FaultOf(FaultKind kind, const std::string& cause) const {
  return {.kind = kind,
          .line = source.line,
          .message = Printable(file + ":" + std::to_string(source.line) + ": " + cause)};
}

Script::Script(const Game& game, ScriptSettings settings) : settings_(std::move(settings)) {
  tags_.Collect(game);
}

template <class Parser>
std::optional<Fault> Script::Take(std::span<const ScriptLine> sources, Parser parse, Lines& lines) {
  Lines taken;
  for (const ScriptLine& source : sources) {
    Line line{.file = settings_.file, .source = source};
    absl::StatusOr<Command> command = parse(source.text);
    if (!command.ok()) {
      return line.FaultOf(FaultKind::kBadLine, std::string(command.status().message()));
    }
    line.command = *std::move(command);
    taken.push_back(std::make_shared<const Line>(std::move(line)));
  }
  lines.insert(lines.end(), taken.begin(), taken.end());
  return std::nullopt;
}

std::optional<Fault> Script::Append(const Game& game, std::span<const ScriptLine> lines) {
  const auto parse = [&](const std::string& text) -> absl::StatusOr<Command> {
    absl::StatusOr<Command> command = ParseCommand(vocabulary(game), text);
    const bool is_check = command.ok() && (std::holds_alternative<RuleCheck>(*command) ||
                                           std::holds_alternative<query::Condition>(*command));
    if (!is_check || settings_.allows_expect) return command;
    return absl::InvalidArgumentError("\"expect\" is not allowed in this game");
  };
  return Take(lines, parse, queue_);
}

std::optional<Fault> Script::AddInvariants(const Game& game, std::span<const ScriptLine> lines) {
  const auto parse = [&](const std::string& text) {
    return ParseCommand(vocabulary(game), "expect " + text);
  };
  return Take(lines, parse, invariants_);
}

std::optional<Fault> Script::Load(const Game& game, const Scenario& scenario) {
  Script loaded = *this;
  loaded.audits_.Add(scenario.audits);
  std::optional<Fault> fault = loaded.AddInvariants(game, scenario.invariants);
  if (!fault) fault = loaded.Append(game, scenario.script);
  if (!fault) *this = std::move(loaded);
  return fault;
}

Cue Script::Next(const Game& game) {
  if (broken_invariant_) return Fail(*std::exchange(broken_invariant_, std::nullopt));
  if (game.schedule.question.topic == Topic::kBones) return {.kind = CueKind::kNeedsBones};
  if (std::optional<Cue> cue = Continue(game)) return *std::move(cue);

  while (next_ < queue_.size()) {
    const std::shared_ptr<const Line> line = queue_[next_++];
    if (const auto* order = std::get_if<Order>(&line->command)) {
      playing_ = line;
      repeats_left_ = order->repeats - 1;
      confirms_ = order->target.monster.has_value();
      return Act(game, *order, /*starts_line=*/true);
    }
    if (const std::optional<std::string> cause = Check(game, line->command)) {
      return Fail(line->FaultOf(FaultKind::kFailed, *cause));
    }
  }
  queue_.clear();
  next_ = 0;
  return {};
}

// Whatever is left to do of the latest action line.
std::optional<Cue> Script::Continue(const Game& game) {
  const Question& question = game.schedule.question;
  if (std::exchange(confirms_, false) && question.topic == Topic::kConfirmAttack) {
    return Act(game, {.verb = Verb::kAnswer, .text = "yes"}, /*starts_line=*/false);
  }
  if (question.open() || game.over()) repeats_left_ = 0;
  if (repeats_left_ == 0) return std::nullopt;
  --repeats_left_;
  return Act(game, std::get<Order>(playing_->command), /*starts_line=*/false);
}

Cue Script::Act(const Game& game, const Order& order, bool starts_line) {
  const ScriptLine& source = playing_->source;
  const absl::StatusOr<Action> action = ResolveOrder(stage(game), order, answer_);
  if (!action.ok()) {
    return Fail(
        playing_->FaultOf(FaultKind::kFailed, "cannot " + std::string(query::Trimmed(source.text)) +
                                                  ": " + std::string(action.status().message())));
  }
  if (const std::optional<Violation> violation = AuditTwins(audits_, game, *action)) {
    return Fail(
        playing_->FaultOf(FaultKind::kFailed, violation->audit + (": " + violation->detail)));
  }
  if (starts_line) latest_.Clear();
  return {.kind = CueKind::kAct,
          .action = *action,
          .line = source.line,
          .text = source.text,
          .starts_line = starts_line};
}

// Why the check fails; nothing if it holds, or if the line is no check.
std::optional<std::string> Script::Check(const Game& game, const Command& command) const {
  if (const auto* check = std::get_if<RuleCheck>(&command)) return CheckRule(*check, latest_);
  const auto* condition = std::get_if<query::Condition>(&command);
  if (condition == nullptr || condition->Holds(context(game))) return std::nullopt;
  return "expected " + condition->text() + ", but found " + condition->Findings(context(game));
}

Cue Script::Fail(Fault fault) {
  queue_.clear();
  next_ = 0;
  repeats_left_ = 0;
  confirms_ = false;
  return {.kind = CueKind::kFailed, .line = fault.line, .fault = std::move(fault)};
}

void Script::Observe(const Game& game, const EventLog& log) {
  fired_.Add(log);
  latest_.Add(log);
  // A step that stops for bones is only half done.
  if (broken_invariant_ || game.schedule.question.topic == Topic::kBones) return;
  for (const std::shared_ptr<const Line>& invariant : invariants_) {
    const std::optional<std::string> cause = Check(game, invariant->command);
    if (!cause) continue;
    std::string when = "on turn " + std::to_string(game.turn);
    if (playing_ != nullptr) when += ", after line " + std::to_string(playing_->source.line);
    broken_invariant_ =
        invariant->FaultOf(FaultKind::kFailed, "an invariant broke " + when + ": " + *cause);
    return;
  }
}

std::vector<ScriptLine> SplitScript(std::string_view text, int first_line) {
  std::vector<ScriptLine> lines;
  int number = first_line;
  for (const absl::string_view part :
       absl::StrSplit(absl::string_view(text.data(), text.size()), '\n')) {
    const std::string_view trimmed = query::Trimmed({part.data(), part.size()});
    if (!trimmed.empty()) lines.push_back({.text = std::string(trimmed), .line = number});
    ++number;
  }
  return lines;
}

}  // namespace yendor::lab
