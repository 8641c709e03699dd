#include "lab/moves.h"

#include <utility>

#include "base/assert.h"
#include "turn/step.h"

namespace yendor::lab {

Moves::Moves(const Scenario& scenario, const Game& start, query::Tags tags)
    : tags_(std::move(tags)), origin_(scenario.origin), lists_actions_(!scenario.actions.empty()) {
  const query::Vocabulary known = query::Vocabulary{start.content(), tags_};
  for (const ScriptLine& line : scenario.actions) List(line, scenario.file_name, known);
  for (const std::string& answer : scenario.answers) {
    const std::string text = ScriptLineFor(start, {.verb = Verb::kAnswer, .text = answer}, origin_);
    List({.text = text, .line = 1}, scenario.file_name, known);
  }
}

void Moves::List(const ScriptLine& line, const std::string& file, const query::Vocabulary& known) {
  const Location where{file, line.line};
  const absl::StatusOr<Command> command = ParseCommand(known, line.text);
  if (!command.ok()) where.Refuse(std::string(command.status().message()));
  const auto* order = std::get_if<Order>(&*command);
  if (order == nullptr) where.Refuse("\"actions\" holds only actions; a check is an \"invariant\"");
  listed_.push_back({.source = line, .order = *order});
}

std::vector<Move> Moves::From(const Position& position) {
  const Game& game = position.game;
  const Remainder& remainder = position.remainder;
  std::vector<Move> moves;
  if (remainder.confirms) {
    moves.push_back({.action = {.verb = Verb::kAnswer}, .answer = "yes", .line = remainder.line});
  } else if (remainder.any()) {
    AddListed(game, remainder.line, remainder.repeats, moves);
  } else if (!game.over()) {
    const Question& question = game.schedule.question;
    for (uint32_t line = 0; line < listed_.size(); ++line) {
      const Order& order = listed_[line].order;
      if ((order.verb == Verb::kAnswer) != question.open()) continue;
      AddListed(game, line, order.repeats, moves);
    }
    if (question.open() ? moves.empty() : !lists_actions_) AddLegal(game, moves);
  }
  return moves;
}

void Moves::AddListed(const Game& game, uint32_t line, int repeats, std::vector<Move>& moves) {
  Listed& listed = listed_[line];
  Move move{
      .line = line, .repeats = repeats - 1, .confirms = listed.order.target.monster.has_value()};
  const absl::StatusOr<Action> action =
      ResolveOrder({.game = game, .tags = tags_, .origin = origin_}, listed.order, move.answer);
  if (!action.ok()) return;
  listed.played = true;
  move.action = *action;
  move.action.text = {};
  moves.push_back(std::move(move));
}

void Moves::AddLegal(const Game& game, std::vector<Move>& moves) {
  // Yes and no are the only answers to a confirmation.
  const Question& question = game.schedule.question;
  if (question.open() && question.topic != Topic::kConfirmAttack) suggested_.Add(question.topic);
  ListLegalActions(game, legal_);
  moves.reserve(legal_.size());
  for (const Action& action : legal_) {
    if (!lists_actions_ || action.verb == Verb::kAnswer) moves.push_back({.action = action});
  }
}

std::string Moves::LineFor(const Game& game, const Move& move) const {
  return move.line ? listed_[*move.line].source.text : ScriptLineFor(game, move.action, origin_);
}

std::vector<ScriptLine> Moves::Unplayed() const {
  std::vector<ScriptLine> unplayed;
  for (const Listed& listed : listed_) {
    if (!listed.played) unplayed.push_back(listed.source);
  }
  return unplayed;
}

void PlayMove(Position& position, const Move& move, EventLog& log, Trace& trace) {
  Game& game = position.game;
  Action action = move.action;
  action.text = move.answer;
  const Rejection rejection = Step(game, action, log, &trace);
  YD_ASSERT(rejection == nullptr);
  position.fired.Add(log);
  const Question& question = game.schedule.question;
  position.remainder = {.line = move.line.value_or(0),
                        .repeats = question.open() || game.over() ? 0 : move.repeats,
                        .confirms = move.confirms && question.topic == Topic::kConfirmAttack};
}

}  // namespace yendor::lab
