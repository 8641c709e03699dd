// One view of a whole recording, in the form that page/reel.js reads.
//
// It is a row of blocks, each of which can be read alone. A block is made of unsigned LEB128
// numbers, and its first step gives its differences from a step that is all zeros.
//
//   block   = count (step-number event)...  step...        The list is the latest messages before.
//   step    = changes changes pack count text... count event...   Glyphs, stats, inputs and events.
//   changes = (distance-from-the-last-change  zigzag-value)...  0
//   pack    = 0 if it is as before, or  count+1 (glyph text)...
//   event   = text text perceived wordless square count square...      Its rule, words and path.
//   text    = its number in the block; and if that is new,  length byte...
#pragma once

#include <array>
#include <deque>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "cli/json_lines.h"
#include "cli/replay/reel.h"

namespace yendor::cli {

inline constexpr uint32_t kStepsInBlock = 128;

// Deflated, and in base 64.
std::string Packed(std::string_view bytes);

// What the tracks refer to, and so what the page must explain.
struct Mentions {
  std::set<std::string, std::less<>> rules;
  std::array<bool, YD_GLYPH_NONE + 1> glyphs{};
  std::array<bool, YD_SQUARES> squares{};  // Those that ever show more than rock.
};

class Track {
 public:
  Track(yd_view view, Mentions& mentions) : view_(view), mentions_(mentions) {}

  // Takes each step in turn.
  void Add(const Reel& reel, uint32_t step);

  // A packed block to a line.
  const std::string& blocks() const { return blocks_; }
  // Each is [step, family, rule, words].
  const Json& landmarks() const { return landmarks_; }
  // Each is [step, branch, depth], from that step on.
  const Json& levels() const { return levels_; }

 private:
  struct Scene {
    std::array<int16_t, YD_SQUARES> glyphs{};
    std::array<int32_t, YD_STAT_OWED + 1> stats{};
    std::array<yd_item, 52> items{};
    std::vector<std::string> pack;
  };

  // An event with words, or all of a step's events of one rule and kind that have none.
  struct Line {
    uint32_t step;
    std::string rule;
    std::string words;
    bool perceived;
    uint32_t wordless;  // How many it stands for.
    yd_point at;
    std::vector<yd_point> path;
  };

  static std::vector<Line> LinesFor(std::span<const Told> events, uint32_t step);
  Scene Look(Viewed viewed) const;
  void Mention(const Scene& scene, uint32_t step);
  void StartBlock();

  void PutNumber(uint64_t number);
  void PutText(const std::string& text);
  void PutSquare(yd_point at);
  template <class Numbers>
  void PutChanges(const Numbers& before, const Numbers& now);
  void PutPack(const Scene& scene);
  void PutLine(const Line& line);

  yd_view view_;
  Mentions& mentions_;
  Scene before_;
  std::deque<Line> history_;
  absl::flat_hash_map<std::string, size_t> texts_;
  std::string block_;
  std::string blocks_;
  Json landmarks_ = Json::array();
  Json levels_ = Json::array();
};

}  // namespace yendor::cli
