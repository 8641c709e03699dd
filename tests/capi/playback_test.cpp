// A playback shows what the game did, step for step.
#include <array>
#include <vector>

#include "host.h"

namespace {

using RecordingPointer = std::unique_ptr<yd_recording, decltype(&yd_recording_free)>;
using PlaybackPointer = std::unique_ptr<yd_playback, decltype(&yd_playback_free)>;

RecordingPointer OpenRecording(const std::string& file) {
  yd_recording* recording = nullptr;
  REQUIRE(yd_recording_open(Text(file), &recording, nullptr) == YD_OK);
  return {recording, yd_recording_free};
}

PlaybackPointer PlayBack(const std::string& file) {
  yd_playback* playback = nullptr;
  REQUIRE(yd_playback_new(OpenRecording(file).get(), &playback, nullptr) == YD_OK);
  return {playback, yd_playback_free};
}

void Spell(std::ostream& out, const yd_event& event) {
  out << event.kind << event.step << ' ' << event.turn << ' ' << event.perceived << event.amount
      << ' ' << event.alignment << event.actor_id << event.actor << event.target_id << event.target
      << event.item_id << ' ' << event.item_letter << ' ' << event.item_count << event.item
      << event.from.x << ',' << event.from.y << ' ' << event.to.x << ',' << event.to.y << event.rule
      << event.key << event.word;
}

// Everything that a recording keeps of one view, read by a game's calls or by a playback's.
template <auto kObserve, auto kItemText, auto kCount, auto kEvent, auto kEventText, auto kPath>
std::string Everything(auto* source, yd_view view) {
  std::array<int16_t, YD_SQUARES> glyphs{};
  std::string symbols(YD_SQUARES, ' ');
  std::array<uint8_t, YD_SQUARES> colors{};
  std::array<int32_t, 64> stats{};
  std::array<char, 512> message{};
  std::array<yd_item, 52> items{};
  yd_observation seen{.size = sizeof seen,
                      .view = view,
                      .glyphs = glyphs.data(),
                      .symbols = symbols.data(),
                      .colors = colors.data(),
                      .stats = stats.data(),
                      .message = message.data(),
                      .inventory = items.data(),
                      .stats_capacity = stats.size(),
                      .message_capacity = message.size(),
                      .inventory_capacity = items.size()};
  REQUIRE(kObserve(source, &seen, nullptr) == YD_OK);
  std::ostringstream out;
  const auto add = [&out](const auto& array) {
    out.write(reinterpret_cast<const char*>(&array), sizeof array);
  };
  add(glyphs);
  add(colors);
  add(stats);
  add(items);
  out << symbols << message.data();
  for (size_t index = 0; index < seen.inventory_count; ++index)
    out << Bytes(kItemText, source, view, items[index].object);
  for (size_t index = 0; index < kCount(source, view); ++index) {
    yd_event event{.size = sizeof event};
    std::array<yd_point, 64> path{};
    REQUIRE(kEvent(source, view, index, &event, nullptr) == YD_OK);
    REQUIRE(kPath(source, view, index, path.data(), path.size(), nullptr) == YD_OK);
    Spell(out, event);
    add(path);
    out << Bytes(kEventText, source, view, index);
  }
  return out.str();
}

std::string Shown(yd_game* game, yd_view view) {
  return Everything<yd_game_observe, yd_game_item_text, yd_game_event_count, yd_game_event,
                    yd_game_event_text, yd_game_event_path>(game, view);
}

std::string Shown(yd_playback* playback, yd_view view) {
  return Everything<yd_playback_observe, yd_playback_item_text, yd_playback_event_count,
                    yd_playback_event, yd_playback_event_text, yd_playback_event_path>(playback,
                                                                                       view);
}

// False once the game is over.
bool TakeAnyStep(const GamePointer& game, uint32_t choice) {
  std::vector<yd_action> actions(4096);
  size_t count = 0;
  REQUIRE(yd_game_legal_actions(game.get(), actions.data(), actions.size(), &count, nullptr) ==
          YD_OK);
  actions.resize(count);
  std::erase_if(actions, [](yd_action action) { return action.verb == YD_VERB_QUIT; });
  return !actions.empty() && Do(game, actions[choice % actions.size()]) == YD_OK;
}

TEST_CASE("A playback shows each step as the game did, in any order") {
  const std::string start = GENERATE("arena", "magic", "hazards", "prompts", "stairs");
  const GamePointer game = Start(SourceFile("fuzz/starts/" + start + ".toml"));
  REQUIRE(yd_game_record(game.get(), 1, nullptr) == YD_OK);
  std::string file;
  std::vector<std::string> shown;
  for (uint32_t step = 1; step <= 120 && TakeAnyStep(game, step * 2654435761U >> 8U); ++step) {
    shown.push_back(Shown(game.get(), YD_VIEW_HERO) + Shown(game.get(), YD_VIEW_ALL_SEEING));
    file += Bytes(yd_game_take_recording, game.get(), step % 50 == 0 ? 1U : 0U);
  }
  const PlaybackPointer playback = PlayBack(file + Bytes(yd_game_recording, game.get()));
  for (auto step = static_cast<uint32_t>(shown.size()); step > 0; --step) {
    INFO(start << ", step " << step);
    REQUIRE(yd_playback_seek(playback.get(), step, nullptr) == YD_OK);
    REQUIRE((Shown(playback.get(), YD_VIEW_HERO) + Shown(playback.get(), YD_VIEW_ALL_SEEING) ==
             shown[step - 1]));
  }
}

TEST_CASE("A playback refuses a step or a part that the recording lacks, and stays where it was") {
  const GamePointer game = AtTheGuardsQuestion();
  REQUIRE(yd_game_record(game.get(), 1, nullptr) == YD_OK);
  REQUIRE(yd_game_answer(game.get(), Text("Nobody"), nullptr) == YD_OK);
  const PlaybackPointer playback = PlayBack(Bytes(yd_game_recording, game.get()));
  REQUIRE(yd_playback_seek(playback.get(), 31, nullptr) == YD_OK);
  yd_error error{};
  CHECK(yd_playback_seek(playback.get(), 29, &error) == YD_INVALID_ARGUMENT);
  CHECK_THAT(error.message, Catch::Contains("steps 30 to 31"));
  yd_input input{.size = sizeof input};
  REQUIRE(yd_playback_input(playback.get(), 0, &input, nullptr) == YD_OK);
  CHECK(std::string(input.text) == "Nobody");

  std::array<int16_t, YD_SQUARES> layer{};
  yd_observation observation{.size = sizeof observation, .item_layer = layer.data()};
  CHECK(yd_playback_observe(playback.get(), &observation, nullptr) == YD_REJECTED);
}

}  // namespace
