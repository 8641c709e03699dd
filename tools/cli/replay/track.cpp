#include "cli/replay/track.h"

#include <zlib.h>

#include <algorithm>
#include <cstring>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "cli/replay/landmarks.h"
#include "cli/replay/replay.h"

namespace yendor::cli {
namespace {

// The page shows no more messages than this from before the present step.
constexpr size_t kHistoryLength = 30;

int16_t KnownGlyph(int16_t glyph) {
  return glyph >= 0 && glyph < YD_GLYPH_NONE ? glyph : int16_t{YD_GLYPH_NONE};
}

// Calls `visit` with each index at which two arrays differ. Most of a map does not, so this skips
// it in stretches.
template <class Numbers, class Visit>
void ForEachChange(const Numbers& before, const Numbers& now, Visit visit) {
  constexpr size_t kStretch = 16;
  for (size_t start = 0; start < now.size(); start += kStretch) {
    const size_t end = std::min(start + kStretch, now.size());
    if (std::memcmp(&before[start], &now[start], (end - start) * sizeof now[0]) == 0) continue;
    for (size_t index = start; index < end; ++index) {
      if (before[index] != now[index]) visit(index);
    }
  }
}

}  // namespace

std::string Packed(std::string_view bytes) {
  uLongf length = compressBound(bytes.size());
  std::string deflated(length, '\0');
  if (compress(reinterpret_cast<Bytef*>(deflated.data()), &length,
               reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK) {
    throw std::bad_alloc();  // With room for the worst case, nothing else can go wrong.
  }
  deflated.resize(length);
  return absl::Base64Escape(deflated);
}

void Track::Add(const Reel& reel, uint32_t step) {
  const uint32_t place = (step - reel.facts().first_step) % kStepsInBlock;
  if (place == 0) StartBlock();

  Scene scene = Look(reel.here());
  Mention(scene, step);
  PutChanges(before_.glyphs, scene.glyphs);
  PutChanges(before_.stats, scene.stats);
  PutPack(scene);
  before_ = std::move(scene);

  const std::vector<std::string> inputs = reel.Inputs();
  PutNumber(inputs.size());
  for (const std::string& input : inputs) PutText(input);

  const std::vector<Told> events = reel.here().Events(view_);
  for (const auto& [family, told] : LandmarksIn(events)) {
    landmarks_.push_back({step, family, told->event.rule, WordsFor(*told)});
  }
  std::vector<Line> lines = LinesFor(events, step);
  PutNumber(lines.size());
  for (Line& line : lines) {
    PutLine(line);
    if (line.wordless == 0) history_.push_back(std::move(line));
    if (history_.size() > kHistoryLength) history_.pop_front();
  }

  if (place + 1 == kStepsInBlock || step == reel.facts().last_step) {
    absl::StrAppend(&blocks_, Packed(block_), "\n");
  }
}

std::vector<Track::Line> Track::LinesFor(std::span<const Told> events, uint32_t step) {
  std::vector<Line> lines;
  absl::flat_hash_map<std::pair<std::string_view, int32_t>, size_t> groups;
  for (const Told& told : events) {
    const yd_event& event = told.event;
    const bool is_wordless = told.message.empty();
    if (is_wordless) {
      const auto [group, is_new] = groups.try_emplace({event.rule, event.kind}, lines.size());
      if (!is_new) {
        Line& line = lines[group->second];
        line.perceived |= event.perceived != 0;
        if (++line.wordless == 2) line.words = NameIn(YD_TABLE_EVENT_KINDS, event.kind);
        continue;
      }
    }
    lines.push_back({step, event.rule, WordsFor(told), event.perceived != 0, is_wordless ? 1U : 0U,
                     event.to.x != 0 ? event.to : event.from, told.path});
  }
  return lines;
}

Track::Scene Track::Look(Viewed viewed) const {
  Scene scene{.pack = viewed.Inventory(view_)};
  yd_observation observation{.size = sizeof observation,
                             .view = view_,
                             .glyphs = scene.glyphs.data(),
                             .stats = scene.stats.data(),
                             .inventory = scene.items.data(),
                             .stats_capacity = static_cast<uint32_t>(scene.stats.size()),
                             .inventory_capacity = static_cast<uint32_t>(scene.items.size())};
  viewed.Observe(observation);
  return scene;
}

void Track::Mention(const Scene& scene, uint32_t step) {
  ForEachChange(before_.glyphs, scene.glyphs, [&](size_t square) {
    mentions_.glyphs[KnownGlyph(scene.glyphs[square])] = true;
    mentions_.squares[square] |= scene.glyphs[square] != YD_GLYPH_FIRST_TERRAIN;
  });
  const int32_t branch = scene.stats[YD_STAT_BRANCH];
  const int32_t depth = scene.stats[YD_STAT_DEPTH];
  if (levels_.empty() || levels_.back()[1] != branch || levels_.back()[2] != depth) {
    levels_.push_back({step, branch, depth});
  }
}

void Track::StartBlock() {
  before_ = {};
  mentions_.glyphs[YD_GLYPH_HERO] = true;  // It is 0, so it need never come as a change.
  texts_.clear();
  block_.clear();
  PutNumber(history_.size());
  for (const Line& line : history_) {
    PutNumber(line.step);
    PutLine(line);
  }
}

void Track::PutNumber(uint64_t number) {
  for (; number >= 0x80; number >>= 7) block_ += static_cast<char>(number | 0x80);
  block_ += static_cast<char>(number);
}

void Track::PutText(const std::string& text) {
  const auto [entry, is_new] = texts_.try_emplace(text, texts_.size());
  PutNumber(entry->second);
  if (!is_new) return;
  PutNumber(text.size());
  block_ += text;
}

void Track::PutSquare(yd_point at) {
  const bool is_on_map = at.x > 0 && at.x < YD_COLUMNS && at.y >= 0 && at.y < YD_ROWS;
  PutNumber(is_on_map ? at.y * YD_COLUMNS + at.x : 0);
}

template <class Numbers>
void Track::PutChanges(const Numbers& before, const Numbers& now) {
  size_t passed = 0;
  ForEachChange(before, now, [&](size_t index) {
    const int64_t value = now[index];
    PutNumber(index + 1 - passed);
    PutNumber(value >= 0 ? 2 * value : -2 * value - 1);
    passed = index + 1;
  });
  PutNumber(0);
}

void Track::PutPack(const Scene& scene) {
  if (scene.pack == before_.pack &&
      std::ranges::equal(scene.items, before_.items, {}, &yd_item::glyph, &yd_item::glyph)) {
    PutNumber(0);
    return;
  }
  PutNumber(scene.pack.size() + 1);
  for (size_t index = 0; index < scene.pack.size(); ++index) {
    const int16_t glyph = KnownGlyph(scene.items.at(index).glyph);
    mentions_.glyphs[glyph] = true;
    PutNumber(glyph);
    PutText(scene.pack[index]);
  }
}

void Track::PutLine(const Line& line) {
  mentions_.rules.insert(line.rule);
  PutText(line.rule);
  PutText(line.words);
  PutNumber(line.perceived ? 1 : 0);
  PutNumber(line.wordless);
  PutSquare(line.at);
  PutNumber(line.path.size());
  for (const yd_point at : line.path) PutSquare(at);
}

}  // namespace yendor::cli
