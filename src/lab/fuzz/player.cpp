#include "lab/fuzz/player.h"

#include <array>

#include "lab/fuzz/impulses.h"
#include "turn/step.h"
#include "world/item_lookup.h"

namespace yendor::lab {
namespace {

constexpr std::array kFondness{0U, 1U, 1U, 3U, 9U};
constexpr int kQuitsOneIn = 20'000;
constexpr int kRivalImpulses = 3;
constexpr int kTriesPerAnswer = 8;
constexpr int kLongestLinger = 35;  // Enough for a vault's guard to come.

}  // namespace

void Player::BeginStretch(const Guidance& guidance, bool from_start) {
  intents_.assign({Intent::kImpulse, Intent::kFitting});
  for (const Intent intent : {Intent::kImpulse, Intent::kFitting, Intent::kOuting}) {
    intents_.insert(intents_.end(), whim_.Pick(kFondness), intent);
  }
  if (whim_.OneIn(2)) intents_.push_back(Intent::kLinger);
  verbs_.assign(whim_.Pick(std::array{1U, 8U, 60U}), Verb::kMove);
  for (const Verb verb : AllOf<Verb>()) {
    if (verb == Verb::kNone || verb == Verb::kQuit || verb == Verb::kAnswer) continue;
    verbs_.insert(verbs_.end(), whim_.Pick(kFondness), verb);
  }
  steps_left_ = 0;
  next_order_ = 0;
  repeats_done_ = 0;
  last_order_ = from_start && !whim_.OneIn(4) ? whim_.Below(guidance.script.size() + 2) : 0;
  last_order_ = std::min(last_order_, guidance.script.size());
  strays_one_in_ = whim_.Pick(std::array{3, 20, 1000});
}

std::optional<Move> Player::Choose(const Position& position, Guidance& guidance) {
  const Game& game = position.game;
  const bool asked = game.schedule.question.open();
  if (position.remainder.any() || guidance.lists_actions || (asked && guidance.lists_answers)) {
    return AnyListed(position, guidance);
  }
  if (next_order_ < last_order_ && !whim_.OneIn(strays_one_in_)) {
    if (std::optional<Move> move = FromScript(game, guidance)) return move;
  }
  if (whim_.OneIn(kQuitsOneIn)) return Move{.action = {.verb = Verb::kQuit}};
  return asked ? Answer(game) : Move{.action = Act(game)};
}

std::optional<Move> Player::AnyListed(const Position& position, Guidance& guidance) {
  const std::vector<Move> moves = guidance.moves.From(position);
  return moves.empty() ? std::nullopt : std::optional(whim_.Pick(moves));
}

std::optional<Move> Player::FromScript(const Game& game, const Guidance& guidance) {
  const bool asked = game.schedule.question.open();
  if (asked && repeats_done_ > 0) {
    repeats_done_ = 0;
    if (++next_order_ == last_order_) return std::nullopt;
  }
  const Order& order = guidance.script[next_order_];
  if (asked && order.verb != Verb::kAnswer) return std::nullopt;
  if (order.verb == Verb::kAnswer && guidance.lists_answers) {
    ++next_order_;
    return std::nullopt;
  }
  Move move;
  const absl::StatusOr<Action> action = ResolveOrder(
      {.game = game, .tags = guidance.tags, .origin = guidance.origin}, order, move.answer);
  if (!action.ok() || ++repeats_done_ == order.repeats) {
    repeats_done_ = 0;
    ++next_order_;
  }
  if (!action.ok()) return std::nullopt;
  move.action = *action;
  move.action.text = {};
  return move;
}

Move Player::Answer(const Game& game) {
  for (int tries = 0; tries < kTriesPerAnswer; ++tries) {
    const std::string text = AnyAnswer(whim_, game);
    if (CheckAction(game, {.verb = Verb::kAnswer, .text = text}) != nullptr) continue;
    return {.action = {.verb = Verb::kAnswer}, .answer = text};
  }
  return {.action = {.verb = Verb::kAnswer, .object = 1}};
}

Action Player::Act(const Game& game) {
  constexpr int kMostIntents = 6;
  for (int tries = 0; tries < kMostIntents; ++tries) {
    if (steps_left_ <= 0) ChangeIntent(game);
    --steps_left_;
    const std::optional<Action> action = Pursue(game);
    if (action && CheckAction(game, *action) == nullptr) return *action;
    // An outing ends in doing something about what it came for.
    steps_left_ = intent_ == Intent::kOuting ? whim_.Between(0, 3) : 0;
    intent_ = Intent::kFitting;
  }
  return {.verb = Verb::kWait};
}

void Player::ChangeIntent(const Game& game) {
  intent_ = whim_.Pick(intents_);
  steps_left_ = whim_.Between(1, intent_ == Intent::kLinger && whim_.OneIn(3) ? kLongestLinger : 4);
  if (intent_ != Intent::kOuting) return;
  steps_left_ = kSquares;
  outing_.Begin(whim_, game);
}

std::optional<Action> Player::Pursue(const Game& game) {
  switch (intent_) {
    case Intent::kImpulse:
      return whim_.OneIn(3) ? LeastTried(game) : AnyUseOf(whim_, game, whim_.Pick(verbs_));
    case Intent::kFitting:
      return AnyUseOf(whim_, game, AnyFittingVerb(whim_, game));
    case Intent::kOuting:
      return outing_.Next(whim_, game);
    case Intent::kLinger:
      break;
  }
  return Action{.verb = Verb::kWait};
}

// Of a few impulses, the one whose verb has least often met that item on that terrain.
std::optional<Action> Player::LeastTried(const Game& game) {
  const auto times = [&](const Action& action) -> uint32_t& {
    const Item* item = ItemNamed(game, action.object);
    return tried_[{action.verb, item != nullptr ? item->kind : ItemKind::kNone,
                   game.level.terrain[game.hero.at]}];
  };
  std::optional<Action> best;
  uint32_t fewest = 0;
  for (int rival = 0; rival < kRivalImpulses; ++rival) {
    const std::optional<Action> action = AnyUseOf(whim_, game, whim_.Pick(verbs_));
    if (!action || (best && times(*action) >= fewest)) continue;
    best = action;
    fewest = times(*action);
  }
  if (best) ++times(*best);
  return best;
}

}  // namespace yendor::lab
