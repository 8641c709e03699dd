// A recording, as something to play again through the C API.
#pragma once

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "bench/timing.h"
#include "bench/workload.h"

namespace yendor::bench {

inline std::string BytesOfFile(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

// An action, or an answer in words.
struct Deed {
  yd_action action{};
  std::string text;

  void PlayOn(yd_game* game) const {
    Require(text.empty() ? yd_game_step(game, &action, nullptr)
                         : yd_game_answer(game, {text.data(), text.size()}, nullptr));
  }
};

using RecordingPointer = std::unique_ptr<yd_recording, decltype(&yd_recording_free)>;
using PlaybackPointer = std::unique_ptr<yd_playback, decltype(&yd_playback_free)>;

class Tape {
 public:
  explicit Tape(const std::string& file) : bytes_(file.size()) {
    yd_recording* recording = nullptr;
    Require(yd_recording_open({file.data(), file.size()}, &recording, nullptr));
    recording_.reset(recording);
    Require(yd_recording_describe(recording, &facts_, nullptr));
    yd_playback* playback = nullptr;
    Require(yd_playback_new(recording, &playback, nullptr));
    playback_.reset(playback);
  }

  uint32_t steps() const { return facts_.last_step - facts_.first_step; }
  double bytes_per_step() const { return static_cast<double>(bytes_) / steps(); }

  GamePointer GameAfter(uint32_t steps) const {
    yd_game* game = nullptr;
    Require(
        yd_recording_game(recording_.get(), nullptr, facts_.first_step + steps, &game, nullptr));
    return {game, yd_game_free};
  }

  // The game must have had no bones, reseeds or forced rolls.
  std::vector<Deed> Actions() {
    std::vector<Deed> actions;
    for (uint32_t step = 1; step <= steps(); ++step) {
      Seek(step);
      yd_input input{.size = sizeof input};
      Require(yd_playback_input(playback_.get(), 0, &input, nullptr));
      actions.push_back({input.action, input.text});
    }
    return actions;
  }

  void Seek(uint32_t steps) {
    Require(yd_playback_seek(playback_.get(), facts_.first_step + steps, nullptr));
  }

  void Verify() const {
    yd_verification result{.size = sizeof result};
    Require(yd_recording_verify(recording_.get(), nullptr, nullptr, &result, nullptr));
  }

 private:
  size_t bytes_;
  RecordingPointer recording_{nullptr, yd_recording_free};
  PlaybackPointer playback_{nullptr, yd_playback_free};
  yd_recording_facts facts_{.size = sizeof facts_};
};

}  // namespace yendor::bench
