#include "store/recorded_step.h"

#include <utility>

#include "view/wording.h"

namespace yendor {
namespace {

// A recording leaves "none" out.
template <class Kind>
std::string NameUnlessNone(const Game& game, Kind kind) {
  return kind == Kind::kNone ? "" : game.content()[kind].name;
}

RecordedParty RecordParty(const Game& game, const Party& party) {
  return {.id = static_cast<uint32_t>(party.id),
          .known_as = party.known_as,
          .species = NameUnlessNone(game, party.species),
          .name = game.texts[party.name],
          .is_hero = party.is_hero,
          .sensed = party.sensed};
}

RecordedThing RecordThing(const Game& game, const Thing& thing) {
  return {.id = static_cast<uint32_t>(thing.id),
          .count = thing.count,
          .kind = NameUnlessNone(game, thing.kind),
          .look = NameUnlessNone(game, thing.look),
          .species = NameUnlessNone(game, thing.species),
          .letter = thing.letter,
          .recognized = thing.recognized};
}

RecordedEvent RecordEvent(const Game& game, const EventLog& log, const Event& event) {
  const auto path = log.paths.begin() + event.path_start;
  RecordedEvent recorded{.rule = event.rule->id,
                         .key = event.message->key,
                         .kind = NameOf(event.message->kind),
                         .turn = event.turn,
                         .amount = event.amount,
                         .word = event.word,
                         .actor = RecordParty(game, event.actor),
                         .target = RecordParty(game, event.target),
                         .item = RecordThing(game, event.item),
                         .from = event.from,
                         .to = event.to,
                         .path = {path, path + event.path_length},
                         .text = game.texts[event.text],
                         .alignment = event.alignment,
                         .perceived = event.perceived};
  view::AppendWording(recorded.message, game, event, view::Viewpoint::kAllSeeing);
  view::AppendWording(recorded.hero_message, game, event, view::Viewpoint::kHero);
  return recorded;
}

}  // namespace

Input Input::Of(const Action& action) {
  return {.verb = action.verb,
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

RecordedStep RecordStep(Input input, const Game& game, const EventLog& log) {
  RecordedStep step{.input = std::move(input),
                    .steps = game.steps,
                    .turn = game.turn,
                    .status = game.status,
                    .hashes = HashSubsystems(game)};
  if (!step.input.is_step()) return step;
  step.events.reserve(log.events.size());
  for (const Event& event : log.events) step.events.push_back(RecordEvent(game, log, event));
  return step;
}

}  // namespace yendor
