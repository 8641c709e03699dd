// A game or a playback, which the C API reads alike.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "yendor/yendor.h"

namespace yendor::cli {

struct Picture {
  std::array<int16_t, YD_SQUARES> glyphs;
  std::array<char, YD_SQUARES> symbols;
  std::array<uint8_t, YD_SQUARES> colors;
  std::array<int32_t, YD_STAT_OWED + 1> stats;

  std::string_view Row(int y) const {
    return {&symbols[static_cast<size_t>(y) * YD_COLUMNS], YD_COLUMNS};
  }
};

// The event's text lasts until the next step or seek.
struct Told {
  yd_event event;
  std::string message;
  std::vector<yd_point> path;
};

class Viewed {
 public:
  // NOLINTBEGIN(*-explicit-*): either may be passed as it is.
  Viewed(yd_game* game) : game_(game) {}
  Viewed(const yd_playback* playback) : playback_(playback) {}
  // NOLINTEND(*-explicit-*)

  Picture TakePicture(yd_view view) const;
  // Lines such as "a  a +1 long sword (wielded)".
  std::vector<std::string> Inventory(yd_view view) const;
  std::vector<Told> Events(yd_view view) const;
  void Observe(yd_observation& observation) const;

 private:
  Told EventAt(yd_view view, size_t index) const;

  yd_game* game_ = nullptr;
  const yd_playback* playback_ = nullptr;
};

// For the value of --view.
inline yd_view ViewNamed(std::string_view name, yd_view by_default) {
  if (name.empty()) return by_default;
  return name == "hero" ? YD_VIEW_HERO : YD_VIEW_ALL_SEEING;
}

}  // namespace yendor::cli
