#include "support/player.h"

#include <array>
#include <cstdlib>
#include <iostream>

#include "lab/script.h"
#include "state/hash.h"
#include "store/bones_file.h"
#include "store/input.h"
#include "store/save_file.h"
#include "turn/catalog.h"
#include "turn/prompts.h"
#include "turn/step.h"
#include "view/lists.h"
#include "view/map.h"
#include "view/stats.h"
#include "view/wording.h"

namespace yendor::fuzz {
namespace {

// Every other choice is a legal action, since only those reach deep states.
YD_ENUM(Oddity, kAgain, kIdle, kCounted, kArbitrary, kForce, kSkewDice, kRare)
constexpr size_t kOddityOdds = 4;
constexpr size_t kMostListed = 64;

void Word(const Game& game, const EventLog& log) {
  std::string words;
  view::WriteMessage(words, game, log, view::Viewpoint::kHero);
  view::WriteMessage(words, game, log, view::Viewpoint::kAllSeeing);
}

}  // namespace

void Crash(const std::string& cause) {
  std::cerr << "finding: " << cause << '\n';
  std::abort();
}

void Player::Audit(const Player& player, const Game& before, const Input& input) {
  if (!input.is_step()) return;
  player.Require(AuditStep(before, player.log_, player.game_));
  Word(player.game_, player.log_);
}

void Player::Look(const Player& player, const Game& /*before*/, const Input& input) {
  const Game& game = player.game_;
  const auto viewpoint = static_cast<view::Viewpoint>(game.steps % kCountOf<view::Viewpoint>);
  std::array<Glyph, kSquares> glyphs;
  std::array<view::ItemEntry, kMostListed> items;
  std::array<view::MonsterEntry, kMostListed> monsters;
  view::ObserveGlyphs(game, viewpoint, glyphs);
  view::ObserveInventory(game, viewpoint, items);
  view::ObserveUnderfoot(game, viewpoint, items);
  view::ObserveMonsters(game, viewpoint, monsters);
  view::ObserveStats(game, viewpoint);
  if (input.is_step()) Word(game, player.log_);
}

void Player::FollowScript(const Scenario& scenario, const EventLog& start, int steps) {
  if (steps == 0) return;
  lab::Script script(game_, {.file = scenario.file_name, .origin = scenario.origin});
  if (script.Load(game_, scenario)) return;
  script.Observe(game_, start);
  for (int step = 0; step < steps; ++step) {
    const lab::Cue cue = script.Next(game_);
    if (cue.kind == lab::CueKind::kFinished || cue.kind == lab::CueKind::kFailed) return;
    if (cue.kind == lab::CueKind::kNeedsBones) {
      AnswerForBones();
    } else if (!Give(Input::Of(cue.action))) {
      Crash("a script's action was rejected");
    }
    script.Observe(game_, log_);
  }
}

void Player::Move() {
  const Topic topic = game_.schedule.question.topic;
  if (topic == Topic::kBones) {
    AnswerForBones();
  } else if (topic != Topic::kNone && choices_.OneIn(2)) {
    Give(Input::Of({.verb = Verb::kAnswer, .text = choices_.Text()}));
  } else if (!choices_.OneIn(kOddityOdds)) {
    if (!Give(Input::Of(PickLegal()))) Crash("a legal action was rejected");
  } else {
    MoveOddly();
  }
}

void Player::MoveOddly() {
  switch (choices_.Any<Oddity>()) {
    case Oddity::kIdle:
      latest_ = {.verb = Verb::kSearch};
      [[fallthrough]];
    case Oddity::kAgain:
      for (int times = choices_.Between(1, 8); times > 0 && Give(Input::Of(latest_));) --times;
      return;
    case Oddity::kCounted:
      PickLegal();
      latest_.count = static_cast<int32_t>(choices_.Number());
      Give(Input::Of(latest_));
      return;
    case Oddity::kArbitrary:
      Give(Input::Of({.verb = choices_.Any<Verb>(),
                      .object = static_cast<uint32_t>(choices_.Number()),
                      .target = static_cast<uint32_t>(choices_.Below(kFirstSquare + kSquares))}));
      return;
    case Oddity::kForce:
      ForceRoll();
      return;
    case Oddity::kSkewDice:
      trace_.extreme_percent = choices_.Between(0, 100);
      return;
    case Oddity::kRare:
      if (choices_.OneIn(2)) Give(Input::OfReseed(choices_.Byte()));
      if (choices_.OneIn(2)) Give(Input::OfWantBones(!game_.wants_bones));
      if (choices_.OneIn(32)) Give(Input::Of({.verb = Verb::kQuit}));
      return;
  }
}

bool Player::Give(const Input& input) {
  before_ = game_;
  const bool skewed = input.kind == InputKind::kAction && trace_.extreme_percent > 0;
  const bool accepted = skewed ? Step(game_, input.action(), log_, &trace_) == nullptr
                               : ApplyInput(game_, input, log_).ok();
  if (accepted) {
    watcher_(*this, before_, input);
  } else if (choices_.OneIn(4) && HashGame(game_) != HashGame(before_)) {
    Crash("a rejection changed the game");
  }
  return accepted;
}

void Player::Reload() {
  auto loaded = ReadSave(BuiltInContent(), WriteSave(game_));
  if (!loaded.ok()) Crash("a game's own save is refused: " + loaded.status().ToString());
  if (HashGame(*loaded) != HashGame(game_)) Crash("reloading changed the game");
  game_ = *std::move(loaded);
}

void Player::Require(const std::optional<Violation>& violation) const {
  if (!violation) return;
  std::string cause = violation->audit + (": " + violation->detail) + "\nafter these events:";
  for (const Event& event : log_.events) {
    cause += std::string("\n  ") + event.rule->id + " " + event.message->key;
  }
  Crash(cause);
}

// The verb comes first, or those with many forms, such as throwing, would crowd out the rest.
Action Player::PickLegal() {
  std::vector<Action> actions;
  ListLegalActions(game_, actions);
  std::vector<size_t> firsts;
  for (size_t index = 0; index < actions.size(); ++index) {
    if (index == 0 || actions[index].verb != actions[index - 1].verb) firsts.push_back(index);
  }
  std::erase_if(firsts, [&](size_t first) { return actions[first].verb == Verb::kQuit; });
  if (firsts.empty()) Crash("there is nothing to do but quit");
  const size_t first = choices_.Pick(firsts);
  size_t end = first;
  while (end < actions.size() && actions[end].verb == actions[first].verb) ++end;
  latest_ = actions[first + choices_.Below(end - first)];
  return latest_;
}

// Any record may turn up under any key.
void Player::AnswerForBones() {
  if (bones_ != nullptr && !choices_.OneIn(4)) {
    Bones record = choices_.Pick(*bones_);
    record.key = WantedBonesKey(game_);
    if (Give(Input::OfBones(WriteBones(game_.content(), record)))) return;
  }
  if (!Give(Input::OfBones(""))) Crash("having no bones was rejected");
}

void Player::ForceRoll() {
  const Roll* roll = choices_.Pick(AllRolls());
  std::vector<ForcedResult> results(choices_.Below(3));
  for (ForcedResult& result : results) {
    result.forcing = choices_.Any<Forcing>();
    if (result.forcing == Forcing::kNumber) result.number = static_cast<int32_t>(choices_.Number());
  }
  Give(Input::OfForce(roll->name, results));
}

}  // namespace yendor::fuzz
