// The map is cut into plots that share their edges, and each room stands inside a plot of its own.
// A corridor joins two neighbours through the edge that they share and never leaves their plots, so
// it can meet no wall: nothing is searched for, and nothing is tried twice.
#include "worldgen/rooms.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kMostPlots = kMostPlainRooms + 1;
// From edge to edge. These are small enough that the largest of nine plots can always be cut.
constexpr Point kSmallestPlot{9, 6};
constexpr int kLeastCutPercent = 35;
// A plot that is wider than this, for its height, is cut from top to bottom.
constexpr int kWidthPerHeight = 3;
constexpr Point kSmallestFloor{4, 3};
constexpr Point kLargestFloor{14, 6};
constexpr Point kVaultFloor{2, 2};
constexpr int kDimmestLitRoll = 10;

// Lets one function serve both directions: &Point::x or &Point::y.
using Axis = int16_t Point::*;

constexpr Axis Across(Axis axis) { return axis == &Point::x ? &Point::y : &Point::x; }
constexpr int Extent(Rectangle area, Axis axis) { return area.high.*axis - area.low.*axis; }

constexpr Point PointAlong(Axis axis, int along, int across) {
  return axis == &Point::x ? Point(along, across) : Point(across, along);
}

// Two plots that share an edge. `first` is to the west or north.
struct Border {
  int first = 0;
  int second = 0;
  Axis axis = &Point::x;  // In which one crosses it.
  bool dug = false;
};

class Digger {
 public:
  explicit Digger(Turn& turn) : turn_(turn), level_(turn.level()) {}

  BitGrid Dig(const RoomPlan& plan) {
    CutPlots(kWholeMap.Grown(1, 1), plan.rooms + (plan.vault ? 1 : 0));
    FindBorders();
    const std::array<int, kMostPlots> order = PlanCorridors(plan.rooms);
    for (int index = 0; index < plot_count_; ++index) {
      Build(order[index], index < plan.rooms ? RoomKind::kOrdinary : RoomKind::kVault);
    }
    for (const Border& border : borders()) {
      if (border.dug) Join(border);
    }
    return corridors_;
  }

 private:
  struct Plot {
    Rectangle edges;
    Rectangle floor;
    bool joined = false;
    std::array<Point, 4> doors;  // At most one in each wall; its corridor may fork.
  };

  std::span<Border> borders() { return std::span(borders_).first(border_count_); }

  int Draw(int low, int high) { return turn_.Range(kShape, low, high); }

  void CutPlots(Rectangle whole, int wanted) {
    plots_[0].edges = whole;
    for (plot_count_ = 1; plot_count_ < wanted; ++plot_count_) {
      const auto area = [](const Plot& plot) {
        return Extent(plot.edges, &Point::x) * Extent(plot.edges, &Point::y);
      };
      Rectangle& largest = std::ranges::max_element(plots_, {}, area)->edges;
      const Axis axis = AxisToCut(largest);
      const int margin =
          std::max<int>(kSmallestPlot.*axis, Extent(largest, axis) * kLeastCutPercent / 100);
      const int cut = Draw(largest.low.*axis + margin, largest.high.*axis - margin);
      Rectangle& other = plots_[plot_count_].edges = largest;
      largest.high.*axis = other.low.*axis = static_cast<int16_t>(cut);
    }
  }

  static Axis AxisToCut(Rectangle edges) {
    const int width = Extent(edges, &Point::x);
    const int height = Extent(edges, &Point::y);
    if (height < 2 * kSmallestPlot.y) return &Point::x;
    return width > kWidthPerHeight * height ? &Point::x : &Point::y;
  }

  // The part of the shared edge where a corridor may cross, as its first and last square.
  std::pair<int, int> Gateway(const Border& border) const {
    const Rectangle& first = plots_[border.first].edges;
    const Rectangle& second = plots_[border.second].edges;
    const Axis across = Across(border.axis);
    return {std::max(first.low.*across, second.low.*across) + 1,
            std::min(first.high.*across, second.high.*across) - 1};
  }

  void FindBorders() {
    for (int first = 0; first < plot_count_; ++first) {
      for (int second = 0; second < plot_count_; ++second) {
        for (const Axis axis : {&Point::x, &Point::y}) {
          if (plots_[first].edges.high.*axis != plots_[second].edges.low.*axis) continue;
          const Border border{.first = first, .second = second, .axis = axis};
          const auto [low, high] = Gateway(border);
          if (low <= high) borders_[border_count_++] = border;
        }
      }
    }
  }

  // Grows a random tree over so many plots, and adds some loops. Returns the plots in the order in
  // which they were joined, and then any that was left out.
  std::array<int, kMostPlots> PlanCorridors(int rooms) {
    std::array<int, kMostPlots> order{turn_.Range(kWhichRoom, 0, plot_count_ - 1)};
    plots_[order[0]].joined = true;
    for (int count = 1; count < rooms; ++count) {
      Border& border = AnyFrontier();
      border.dug = true;
      order[count] = plots_[border.first].joined ? border.second : border.first;
      plots_[order[count]].joined = true;
    }
    for (int plot = 0; plot < plot_count_; ++plot) {
      if (!plots_[plot].joined) order[rooms] = plot;
    }
    for (Border& border : borders()) {
      if (border.dug || !plots_[border.first].joined || !plots_[border.second].joined) continue;
      border.dug = turn_.Chance(kMakesLoop, 1, 4);
    }
    return order;
  }

  Border& AnyFrontier() {
    std::array<Border*, kMostBorders> frontier{};
    int count = 0;
    for (Border& border : borders()) {
      if (plots_[border.first].joined != plots_[border.second].joined) frontier[count++] = &border;
    }
    return *frontier[turn_.Range(kWhichRoom, 0, count - 1)];
  }

  void Build(int index, RoomKind kind) {
    Plot& plot = plots_[index];
    const bool is_vault = kind == RoomKind::kVault;
    const Rectangle inside = plot.edges.Grown(-2, -2);
    for (const Axis axis : {&Point::x, &Point::y}) {
      const int widest = std::min<int>(kLargestFloor.*axis, Extent(inside, axis) + 1);
      const int size = is_vault ? kVaultFloor.*axis : Draw(kSmallestFloor.*axis, widest);
      const int start = Draw(inside.low.*axis, inside.high.*axis - size + 1);
      plot.floor.low.*axis = static_cast<int16_t>(start);
      plot.floor.high.*axis = static_cast<int16_t>(start + size - 1);
    }
    DigRoom(level_, kind, plot.floor, is_vault || RollLight(turn_));
  }

  Terrain RollDoor() {
    if (turn_.Chance(kDoorIsSecret, 1, 8)) return Terrain::kSecretDoor;
    if (turn_.Chance(kDoorIsBare, 2, 3)) return Terrain::kDoorway;
    if (turn_.Chance(kDoorIsOpen, 1, 5)) return Terrain::kOpenDoor;
    return turn_.Chance(kDoorIsLocked, 1, 6) ? Terrain::kLockedDoor : Terrain::kClosedDoor;
  }

  // The square outside the door in one wall, which gains a door if it has none. `facing` is 1 for
  // the east or south wall, and -1 for the west or north.
  Point Doorstep(Plot& plot, Axis axis, int facing) {
    Point& door = plot.doors[(axis == &Point::x ? 0 : 2) + (facing > 0 ? 1 : 0)];
    if (door == kNowhere) {
      const int wall = (facing > 0 ? plot.floor.high.*axis : plot.floor.low.*axis) + facing;
      const int place = Draw(plot.floor.low.*Across(axis), plot.floor.high.*Across(axis));
      door = PointAlong(axis, wall, place);
      level_.terrain[door] = RollDoor();
    }
    return door + PointAlong(axis, facing, 0);
  }

  void Join(const Border& border) {
    const Axis axis = border.axis;
    const Point from = Doorstep(plots_[border.first], axis, 1);
    const Point to = Doorstep(plots_[border.second], axis, -1);
    const auto [nearer, farther] = std::minmax(from.*Across(axis), to.*Across(axis));
    const auto [low, high] = Gateway(border);
    const int crossing = std::clamp(Draw(nearer, farther), low, high);
    const Point gate = PointAlong(axis, plots_[border.first].edges.high.*axis, crossing);
    DigDogleg(from, gate, axis);
    DigDogleg(gate, to, axis);
  }

  // Along the axis, sideways, and along it again.
  void DigDogleg(Point from, Point to, Axis axis) {
    const int bend = Draw(from.*axis, to.*axis);
    const Point first = PointAlong(axis, bend, from.*Across(axis));
    const Point second = PointAlong(axis, bend, to.*Across(axis));
    DigStraight(from, first);
    DigStraight(first, second);
    DigStraight(second, to);
  }

  void DigStraight(Point from, Point to) {
    const Point step = StepToward(from, to);
    for (int left = Distance(from, to); left >= 0; --left, from = from + step) {
      level_.terrain[from] = Terrain::kCorridor;
      corridors_.Add(from);
    }
  }

  // Neighbouring plots form a planar graph, which has fewer than three edges to a vertex.
  static constexpr int kMostBorders = 3 * kMostPlots;

  Turn& turn_;
  Level& level_;
  std::array<Plot, kMostPlots> plots_{};
  int plot_count_ = 0;
  std::array<Border, kMostBorders> borders_{};
  size_t border_count_ = 0;
  BitGrid corridors_;
};

}  // namespace

BitGrid DigRooms(Turn& turn, const RoomPlan& plan) { return Digger(turn).Dig(plan); }

bool RollLight(Turn& turn) {
  const int depth = std::max(turn.game().depth(), 1);
  return turn.Range(kRoomLight, 1, depth + 1) <= kDimmestLitRoll;
}

void DigRoom(Level& level, RoomKind kind, Rectangle floor, bool lit) {
  level.rooms.push_back({.kind = kind, .floor = floor});
  const auto number = static_cast<uint8_t>(level.rooms.size());
  const Rectangle walls = floor.Grown(1, 1);
  for (int y = walls.low.y; y <= walls.high.y; ++y) {
    const Point west(walls.low.x, y);
    const bool is_wall = y == walls.low.y || y == walls.high.y;
    std::fill_n(&level.room_numbers[west], walls.width(), number);
    std::fill_n(&level.terrain[west], walls.width(),
                is_wall ? Terrain::kHorizontalWall : Terrain::kFloor);
    if (!is_wall) level.terrain[west] = level.terrain[{walls.high.x, y}] = Terrain::kVerticalWall;
  }
  if (lit) level.lit = level.lit | BitGrid::Of(walls);
}

}  // namespace yendor::worldgen
