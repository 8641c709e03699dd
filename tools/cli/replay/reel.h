// An open recording and a place in it: what every way of showing one starts from.
#pragma once

#include <string>
#include <vector>

#include "cli/api.h"
#include "cli/viewed.h"

namespace yendor::cli {

class Reel {
 public:
  explicit Reel(const std::string& file);

  const std::string& file() const { return file_; }
  const yd_recording* recording() const { return recording_.get(); }
  const yd_recording_facts& facts() const { return facts_; }

  void Seek(uint32_t step) { Call(yd_playback_seek, playback_.get(), step); }
  // Goes from the first step to the last, and calls `visit` with the number of each.
  template <class Visit>
  void ForEachStep(Visit visit) {
    for (uint64_t step = facts_.first_step; step <= facts_.last_step; ++step) {
      Seek(static_cast<uint32_t>(step));
      visit(static_cast<uint32_t>(step));
    }
  }

  Viewed here() const { return playback_.get(); }
  // What the host did to get here from the step before, much as a script would say it.
  std::vector<std::string> Inputs() const;

 private:
  std::string file_;
  RecordingHandle recording_;
  yd_recording_facts facts_;
  PlaybackHandle playback_;
};

}  // namespace yendor::cli
