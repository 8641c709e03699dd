// A piece laid by itself in solid rock, and plain ways to count what it holds.
#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "content/collection.h"
#include "state/game.h"
#include "support/play.h"
#include "world/pieces.h"

namespace yendor::test {

// The hero stands in a cell of their own, unless `more` has a `start`.
inline Play Alone(const std::string& id, const std::string& more = "", int seed = 0) {
  const bool is_fill = FindPiece(*BuiltInContent(), id)->is_fill();
  const std::string row = "  |..........|\n";
  const std::string map = is_fill ? "@ ------------\n  |x.........|\n" + row + row + row + row +
                                        row + "  ------------\n"
                                  : "@ x\n";
  const std::string site = is_fill ? "in = 'inside'" : "at = 'x'";
  return Play("seed = " + std::to_string(seed) + "\ndepth = 10\norigin = [1, 1]\nmap = '''\n" +
                  map + "'''\n" +
                  (is_fill ? "region.inside = { around = 'x' }\n" : "legend = { x = 'rock' }\n") +
                  "place = [{ " + site + ", piece = '" + id + "' }]\nhero.hp = 5000\n",
              more);
}
// The floor of a fill's room.
inline constexpr int kFillSquares = 60;

// The same with the hero in the piece, as near as can be to the middle of that region.
inline Play Within(const std::string& id, const std::string& region, const std::string& more = "",
                   int seed = 0) {
  return Alone(id, "start = \"" + region + "\"\n" + more, seed);
}

// On a generated level, where it is turned, joined and stocked.
inline Play Generated(const std::string& id, int seed, int depth = 4) {
  return Play("seed = " + std::to_string(seed) + "\ndepth = " + std::to_string(depth) +
              "\nplace = [{ piece = '" + id + "' }]");
}

inline BitGrid RegionOf(Play& play, const std::string& id, std::string_view region = "room") {
  const auto& pieces = play.game().level.pieces;
  const auto placed = std::ranges::find_if(
      pieces, [&](const PlacedPiece& each) { return each.found.piece->name == id; });
  return placed == pieces.end() ? BitGrid{} : RegionNamed(play.game(), *placed, region);
}

inline Rectangle BoundsOf(const BitGrid& squares) {
  Rectangle bounds{.low = kWholeMap.high, .high = kWholeMap.low};
  squares.ForEach([&](Point at) {
    bounds.low = {std::min(bounds.low.x, at.x), std::min(bounds.low.y, at.y)};
    bounds.high = {std::max(bounds.high.x, at.x), std::max(bounds.high.y, at.y)};
  });
  return bounds;
}

// Rows of "#" and ".", parted by "/".
inline std::string Silhouette(const BitGrid& squares) {
  std::string rows;
  const Rectangle bounds = BoundsOf(squares);
  bounds.ForEach([&](Point at) {
    rows += std::string(at.x == bounds.low.x && !rows.empty() ? "/" : "") +
            (squares.Has(at) ? "#" : ".");
  });
  return rows;
}

inline int Count(const Play& play, const std::string& kind) {
  return static_cast<int>(play.Number("count(" + kind + ")"));
}

inline int CountDoors(const Play& play) {
  return Count(play, "doorway") + Count(play, "open_door") + Count(play, "closed_door") +
         Count(play, "locked_door") + Count(play, "secret_door");
}

// What one measure came to over many seeds.
struct Spread {
  std::multiset<int> values;

  int least() const { return *values.begin(); }
  int most() const { return *values.rbegin(); }
  std::set<int> distinct() const { return {values.begin(), values.end()}; }
  double mean() const {
    double sum = 0;
    for (const int value : values) sum += value;
    return sum / static_cast<double>(values.size());
  }
  bool Spans(int low, int high) const { return least() == low && most() == high; }
  bool LiesIn(int low, int high) const { return least() >= low && most() <= high; }
};

template <class Measure>
Spread Over(const std::string& id, Measure measure, const std::string& more = "", int seeds = 200) {
  Spread spread;
  for (int seed = 0; seed < seeds; ++seed) {
    Play play = Alone(id, more, seed);
    spread.values.insert(static_cast<int>(measure(play)));
  }
  return spread;
}

// Of any value that `expect` can name.
inline Spread OverValue(const std::string& id, const std::string& value,
                        const std::string& more = "", int seeds = 200) {
  return Over(id, [&](Play& play) { return play.Number(value); }, more, seeds);
}

inline Spread Widths(const std::string& id) {
  return Over(id, [&](Play& play) { return BoundsOf(RegionOf(play, id)).width(); });
}
inline Spread Heights(const std::string& id) {
  return Over(id, [&](Play& play) { return BoundsOf(RegionOf(play, id)).height(); });
}

// Over 200 seeds, a share strays this far about once in 300 checks; the seeds are fixed.
inline Approx Share(double odds) { return Approx(odds).margin(0.1); }

// The main depths at which it may be drawn, as "2-5" or "9+".
inline std::string DepthsOf(const std::string& id, Branch branch = Branch::kMain) {
  constexpr int kDeepest = 40;
  std::vector<int> depths;
  for (int depth = 1; depth <= kDeepest; ++depth) {
    if (FindPiece(*BuiltInContent(), id)->Suits(branch, depth, depth)) depths.push_back(depth);
  }
  if (depths.empty()) return "never";
  return std::to_string(depths.front()) +
         (depths.back() == kDeepest ? "+" : "-" + std::to_string(depths.back()));
}

}  // namespace yendor::test
