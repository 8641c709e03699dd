#include "store/input.h"

#include <utility>

#include "content/collection.h"
#include "store/bones_file.h"
#include "turn/catalog.h"
#include "turn/step.h"

namespace yendor {
namespace {

absl::Status StatusOf(Rejection rejection) {
  return rejection == nullptr ? absl::OkStatus() : absl::FailedPreconditionError(rejection);
}

absl::Status ApplyBones(Game& game, const Input& input, EventLog& log) {
  if (input.bones.empty()) return StatusOf(SupplyBones(game, nullptr, log));
  const auto record = ReadBones(game.content(), AsText(input.bones));
  return record.ok() ? StatusOf(SupplyBones(game, &*record, log)) : record.status();
}

absl::Status ApplyForce(Game& game, const Input& input) {
  if (FindRoll(game.content(), input.text) == nullptr) return StatusOf("there is no such roll");
  const TextId roll = game.texts.Intern(input.text);
  if (roll == TextId::kNone) return StatusOf("the game has no room for another name");
  std::erase_if(game.forced, [roll](const ForcedRoll& forced) { return forced.roll == roll; });
  if (!input.results.empty()) game.forced.push_back({.roll = roll, .results = input.results});
  return absl::OkStatus();
}

}  // namespace

Input Input::Of(const Action& action) {
  return {.verb = static_cast<uint32_t>(action.verb),
          .object = action.object,
          .target = action.target,
          .count = action.count,
          .text = std::string(action.text)};
}

Input Input::OfBones(std::string_view file) {
  return {.kind = InputKind::kBones, .bones = {file.begin(), file.end()}};
}

Input Input::OfReseed(uint64_t seed) { return {.kind = InputKind::kReseed, .seed = seed}; }

Input Input::OfForce(std::string_view roll, std::vector<ForcedResult> results) {
  return {.kind = InputKind::kForce, .text = std::string(roll), .results = std::move(results)};
}

Input Input::OfWantBones(bool wanted) { return {.kind = InputKind::kWantBones, .wanted = wanted}; }

Action Input::action() const {
  return {verb < kCountOf<Verb> ? static_cast<Verb>(verb) : Verb::kNone, object, target, count,
          text};
}

absl::Status ApplyInput(Game& game, const Input& input, EventLog& log) {
  switch (input.kind) {
    case InputKind::kAction:
      return StatusOf(Step(game, input.action(), log));
    case InputKind::kBones:
      return ApplyBones(game, input, log);
    case InputKind::kForce:
      return ApplyForce(game, input);
    case InputKind::kReseed:
      Reseed(game, input.seed);
      break;
    case InputKind::kWantBones:
      game.wants_bones = input.wanted;
      break;
    case InputKind::kStart:
      return StatusOf("a game starts only once");
  }
  return absl::OkStatus();
}

}  // namespace yendor
