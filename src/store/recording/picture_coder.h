// Codes one view's map, status and pack, each as what has changed since the entry before.
#pragma once

#include <algorithm>
#include <cstring>

#include "store/recording/tapes.h"

namespace yendor::store {

// A guess at the next map, from this one and the moves between. It is a fixed part of the format,
// and no rule of the game: wherever it is wrong, the file says so.
class Canvas {
 public:
  Canvas() {
    shown_.cells.fill(kFirstSceneryGlyph);
    beneath_ = shown_;
  }

  const Grid<Glyph>& shown() const { return shown_; }

  void Paint(size_t square, Glyph glyph) {
    shown_.cells[square] = glyph;
    if (glyph >= kFirstItemGlyph) beneath_.cells[square] = glyph;
  }

  void FollowMoves(const std::vector<ToldEvent>& events) {
    for (const ToldEvent& event : events) {
      const bool moves = event.kind == IndexOf(EventKind::kMoved) && event.from.on_map() &&
                         event.to.on_map() && shown_[event.from] < kFirstItemGlyph;
      if (moves) shown_[event.to] = std::exchange(shown_[event.from], beneath_[event.from]);
    }
  }

 private:
  Grid<Glyph> shown_;
  Grid<Glyph> beneath_;  // What each square last showed that was no creature.
};

template <class Tables>
class PictureCoder {
 public:
  template <class AnyTrack>
  PictureCoder(Tables& tables, AnyTrack& track)
      : tables_(tables),
        gaps_(track.gaps),
        glyphs_(track.glyphs),
        stats_(track.stats),
        pack_(track.pack) {}

  // Both take a scene whose events have been coded.
  void Write(Scene& scene) {
    canvas_.FollowMoves(scene.events);
    WriteMap(scene.glyphs);
    WriteStats(scene.stats);
    const bool lists_pack = is_first_ || scene.pack_changed;
    pack_.Code(lists_pack ? scene.pack.size() + 1 : 0);
    if (lists_pack) CodePack(scene.pack);
    is_first_ = false;
  }

  void Read(Scene& scene) {
    canvas_.FollowMoves(scene.events);
    ReadMap(scene.glyphs);
    ReadStats(scene.stats);
    const size_t lines = pack_.TakeBelow(kPackLetters + 2);
    scene.pack_changed = lines > 0;
    if (scene.pack_changed) {
      scene.pack.resize(lines - 1);
      CodePack(scene.pack);
    }
    is_first_ = false;
  }

 private:
  using Tape = typename Tables::Tape;

  void WriteMap(const Grid<Glyph>& glyphs) {
    const auto& guess = canvas_.shown().cells;
    size_t next = 0;
    for (size_t row = 0; row < kSquares; row += kColumns) {
      if (std::memcmp(&guess[row], &glyphs.cells[row], kColumns * sizeof(Glyph)) == 0) continue;
      for (size_t square = row; square < row + kColumns; ++square) {
        if (guess[square] == glyphs.cells[square]) continue;
        gaps_.Code(square + 1 - std::exchange(next, square + 1));
        glyphs_.Code(glyphs.cells[square], kFirstSceneryGlyph);
        canvas_.Paint(square, glyphs.cells[square]);
      }
    }
    gaps_.Put(0);
  }

  void ReadMap(Grid<Glyph>& glyphs) {
    size_t next = 0;
    while (const size_t gap = gaps_.TakeBelow(kSquares - next + 1)) {
      next += gap;
      Glyph glyph = 0;
      glyphs_.Code(glyph, kFirstSceneryGlyph);
      Demand(glyph >= 0 && glyph <= kNoGlyph);
      canvas_.Paint(next - 1, glyph);
    }
    glyphs = canvas_.shown();
  }

  void WriteStats(const std::vector<int32_t>& stats) {
    if (is_first_) stats_.Code(stats.size());
    old_stats_.resize(stats.size());
    for (size_t index = 0; index < stats.size(); ++index) {
      if (stats[index] == old_stats_[index]) continue;
      stats_.Code(index + 1);
      stats_.Code(stats[index], std::exchange(old_stats_[index], stats[index]));
    }
    stats_.Put(0);
  }

  void ReadStats(std::vector<int32_t>& stats) {
    constexpr size_t kMostStats = 1024;
    constexpr size_t kStatsOfFirstFormat = 35;
    if (is_first_) stats.assign(stats_.TakeBelow(kMostStats), 0);
    Demand(stats.size() >= kStatsOfFirstFormat);
    while (const size_t number = stats_.TakeBelow(stats.size() + 1)) {
      stats_.Code(stats[number - 1], stats[number - 1]);
    }
  }

  void CodePack(std::vector<PackLine>& pack) {
    for (auto& [item, text] : pack) {
      auto item_class = static_cast<uint8_t>(item.item_class);
      pack_.Code(item.object);
      pack_.Code(item.count);
      pack_.Code(item.glyph, kFirstItemGlyph);
      pack_.Code(item_class);
      pack_.Code(item.flags);
      tables_.CodeText(pack_, text);
      item.item_class = static_cast<ItemClass>(item_class);
    }
  }

  Tables& tables_;
  Tape gaps_;
  Tape glyphs_;
  Tape stats_;
  Tape pack_;
  Canvas canvas_;
  std::vector<int32_t> old_stats_;
  bool is_first_ = true;
};

}  // namespace yendor::store
