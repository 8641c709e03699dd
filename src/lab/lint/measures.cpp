// The part of floor_plan.h that measures.
#include <algorithm>
#include <map>

#include "lab/lint/floor_plan.h"

namespace yendor::lab::lint {
namespace {

int PercentOf(int64_t part, int64_t whole) {
  return whole == 0 ? 0 : static_cast<int>((100 * part + whole / 2) / whole);
}

bool IsOpen(const Site& site) { return site.kind != Site::Kind::kSecretWay; }

int RoomsAmong(const FloorPlan& plan, const std::vector<bool>& chosen) {
  int rooms = 0;
  for (size_t index = 0; index < chosen.size(); ++index)
    rooms += chosen[index] && plan.sites[index].is_room() ? 1 : 0;
  return rooms;
}

int OpenLinksOf(const FloorPlan& plan, size_t index) {
  return static_cast<int>(std::ranges::count_if(
      plan.sites[index].joins, [&](size_t other) { return IsOpen(plan.sites[other]); }));
}

int CountLoops(const FloorPlan& plan) {
  int ends = 0;
  int surplus = 0;  // Components, less nodes.
  std::vector<bool> seen(plan.sites.size());
  for (size_t index = 0; index < seen.size(); ++index) {
    if (!IsOpen(plan.sites[index])) continue;
    ends += OpenLinksOf(plan, index);
    surplus -= seen[index] ? 1 : 0;
    if (seen[index]) continue;
    const std::vector<bool> part = plan.ReachOpenly(index);
    for (size_t other = 0; other < seen.size(); ++other) seen[other] = seen[other] || part[other];
  }
  return ends / 2 + surplus;
}

// A link cuts off whichever side is smaller.
int WorstCut(const FloorPlan& plan, const std::vector<bool>& open) {
  const int rooms = RoomsAmong(plan, open);
  int worst = 0;
  for (size_t one = 0; one < open.size(); ++one) {
    for (const size_t other : plan.sites[one].joins) {
      if (other < one || !open[one] || !open[other] ||
          std::ranges::count(plan.sites[one].joins, other) > 1)
        continue;
      const auto avoids_it = [&](size_t from, size_t to) {
        return open[to] && std::minmax(from, to) != std::minmax(one, other);
      };
      const int kept = RoomsAmong(plan, plan.Reach(plan.entrance, false, avoids_it));
      worst = std::max(worst, std::min(kept, rooms - kept));
    }
  }
  return PercentOf(worst, rooms);
}

int LongestChain(const FloorPlan& plan) {
  const auto is_unbranched = [&](size_t /*from*/, size_t index) {
    return IsOpen(plan.sites[index]) && plan.sites[index].joins.size() <= 2;
  };
  int longest = 0;
  for (size_t index = 0; index < plan.sites.size(); ++index) {
    if (is_unbranched(index, index))
      longest = std::max(longest, RoomsAmong(plan, plan.Reach(index, false, is_unbranched)));
  }
  return longest;
}

void MeasureShapes(const FloorPlan& plan, Measures& measures) {
  std::map<std::vector<std::pair<int, int>>, int> shapes;
  for (const Site& site : plan.sites) {
    if (!site.is_room()) continue;
    std::vector<std::pair<int, int>> shape;
    const Point first = site.squares.Nth(0);
    site.squares.ForEach([&](Point at) { shape.emplace_back(at.x - first.x, at.y - first.y); });
    measures.commonest_shape = std::max(measures.commonest_shape, ++shapes[shape]);
  }
  measures.shapes = static_cast<int>(shapes.size());
}

// Each map has its own axes, through the middle of its floor.
int MirroredShare(const FloorPlan& plan) {
  std::map<size_t, BitGrid> floors;
  for (const Site& site : plan.sites) {
    if (site.is_room()) floors[site.map] = floors[site.map] | site.squares;
  }
  int squares = 0;
  int across = 0;
  int down = 0;
  for (const auto& [map, floor] : floors) {
    int left = kColumns;
    int right = 0;
    floor.ForEach([&](Point at) {
      left = std::min<int>(left, at.x);
      right = std::max<int>(right, at.x);
    });
    const int rows = floor.Nth(0).y + floor.Nth(floor.Count() - 1).y;
    squares += floor.Count();
    floor.ForEach([&](Point at) {
      across += floor.Has({left + right - at.x, at.y}) ? 1 : 0;
      down += floor.Has({at.x, rows - at.y}) ? 1 : 0;
    });
  }
  return PercentOf(std::max(across, down), squares);
}

}  // namespace

Measures Measure(const FloorPlan& plan) {
  const auto count = [&](auto test) {
    return std::ranges::count_if(plan.sites,
                                 [&](const Site& site) { return site.is_room() && test(site); });
  };
  const std::vector<bool> open = plan.ReachOpenly(plan.entrance);
  const auto rooms = static_cast<int>(count([](const Site&) { return true; }));
  Measures measures{
      .rooms = rooms,
      .loops = CountLoops(plan),
      .worst_cut = WorstCut(plan, open),
      .longest_chain = LongestChain(plan),
      .empty = PercentOf(count([](const Site& room) { return !room.furnished; }), rooms),
      .secret = PercentOf(rooms - RoomsAmong(plan, open), rooms),
      .trapped = PercentOf(count([](const Site& room) { return room.trapped; }), rooms),
      .mirrored = MirroredShare(plan)};
  MeasureShapes(plan, measures);
  return measures;
}

}  // namespace yendor::lab::lint
