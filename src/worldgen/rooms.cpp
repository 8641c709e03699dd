// The map is cut into plots that share their edges, and each room stands inside a plot of its own.
// A corridor joins two neighbours through the edge that they share and never leaves their plots, so
// it can meet no wall: nothing is searched for, and nothing is tried twice.
#include "worldgen/rooms.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/assert.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kMostPiecePlots = 6;
constexpr int kMostPlots = kMostPlainRooms + 1 + 5 * kMostPiecePlots;
// Each exit wants a plain room to itself.
constexpr int kFewestPlainRooms = 4;
constexpr int kTriesToFitPlots = 6;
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

  // Nothing, with the level unchanged, if the requests leave too little for the plain rooms.
  std::optional<DugRooms> Dig(const RoomPlan& plan, std::span<const PlotRequest> requests) {
    plots_[0].edges = kWholeMap.Grown(1, 1);
    const auto themed = static_cast<int>(std::ranges::count(requests, true, &PlotRequest::is_room));
    const int joined =
        std::max(plan.rooms - themed, kFewestPlainRooms) + static_cast<int>(requests.size());
    if (!Reserve(requests) || !CutPlots(joined + (plan.vault ? 1 : 0))) return std::nullopt;
    FindBorders();
    const std::array<int, kMostPlots> order = PlanCorridors(joined);
    if (plan.vault && plots_[order[joined]].piece != kNoPiece) return std::nullopt;

    for (int index = 0; index < plot_count_; ++index) {
      if (plots_[order[index]].piece != kNoPiece) continue;
      Build(order[index], index < joined ? RoomKind::kOrdinary : RoomKind::kVault);
    }
    for (const Border& border : borders()) {
      if (border.dug) Join(border);
    }
    return std::move(dug_);
  }

 private:
  static constexpr int kNoPiece = -1;

  struct Plot {
    Rectangle edges;
    int piece = kNoPiece;  // An index into the requests.
    Rectangle floor;
    bool joined = false;
    std::array<Point, 4> doors;  // At most one in each wall; its corridor may fork.
  };

  std::span<Border> borders() { return std::span(borders_).first(border_count_); }

  int Draw(int low, int high) { return turn_.Range(kShape, low, high); }

  // The plot keeps what lies before the cut. Returns the new one.
  Plot& Cut(Plot& plot, Axis axis, int cut) {
    Plot& other = plots_[plot_count_++] = plot;
    plot.edges.high.*axis = other.edges.low.*axis = static_cast<int16_t>(cut);
    return other;
  }

  bool Reserve(std::span<const PlotRequest> requests) {
    for (const PlotRequest& request : requests) {
      // A corridor needs a square all round, and an edge may lie off the map.
      const Point needed(std::max<int>(request.size.x + 3, kSmallestPlot.x),
                         std::max<int>(request.size.y + 3, kSmallestPlot.y));
      std::vector<Plot*> fitting;
      for (Plot& plot : std::span(plots_).first(plot_count_)) {
        const bool fits =
            Extent(plot.edges, &Point::x) >= needed.x && Extent(plot.edges, &Point::y) >= needed.y;
        if (fits && plot.piece == kNoPiece) fitting.push_back(&plot);
      }
      if (fitting.empty()) return false;
      Plot* plot = fitting[Draw(0, static_cast<int>(fitting.size()) - 1)];
      for (const Axis axis : {&Point::x, &Point::y}) plot = &Trim(*plot, axis, needed.*axis);
      plot->piece = static_cast<int>(dug_.plots.size());
      const Rectangle edges = plot->edges;
      dug_.plots.push_back({.space = {.low = {std::max(edges.low.x, kWholeMap.low.x),
                                              std::max(edges.low.y, kWholeMap.low.y)},
                                      .high = {std::min(edges.high.x, kWholeMap.high.x),
                                               std::min(edges.high.y, kWholeMap.high.y)}}});
    }
    return true;
  }

  // Cuts away, on either side of a random stretch of this extent, whatever could be a plot itself.
  Plot& Trim(Plot& whole, Axis axis, int extent) {
    const int before = Draw(0, Extent(whole.edges, axis) - extent);
    Plot& plot =
        before >= kSmallestPlot.*axis ? Cut(whole, axis, whole.edges.low.*axis + before) : whole;
    if (Extent(plot.edges, axis) - extent >= kSmallestPlot.*axis)
      Cut(plot, axis, plot.edges.low.*axis + extent);
    return plot;
  }

  // False if there cannot be exactly so many.
  bool CutPlots(int wanted) {
    const auto area_to_cut = [](const Plot& plot) {
      const Axis axis = AxisToCut(plot.edges);
      if (plot.piece != kNoPiece || Extent(plot.edges, axis) < 2 * kSmallestPlot.*axis) return 0;
      return Extent(plot.edges, &Point::x) * Extent(plot.edges, &Point::y);
    };
    while (plot_count_ < wanted) {
      Plot& largest =
          *std::ranges::max_element(std::span(plots_).first(plot_count_), {}, area_to_cut);
      if (area_to_cut(largest) == 0) return false;
      const Rectangle edges = largest.edges;
      const Axis axis = AxisToCut(edges);
      const int margin =
          std::max<int>(kSmallestPlot.*axis, Extent(edges, axis) * kLeastCutPercent / 100);
      Cut(largest, axis, Draw(edges.low.*axis + margin, edges.high.*axis - margin));
    }
    return plot_count_ == wanted;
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

  // The square outside the door in one wall, which gains a door if it has none. `facing` is 1 for
  // the east or south wall, and -1 for the west or north.
  Point Doorstep(Plot& plot, Axis axis, int facing) {
    Point& door = plot.doors[(axis == &Point::x ? 0 : 2) + (facing > 0 ? 1 : 0)];
    if (door == kNowhere) {
      const int wall = (facing > 0 ? plot.floor.high.*axis : plot.floor.low.*axis) + facing;
      const int place = Draw(plot.floor.low.*Across(axis), plot.floor.high.*Across(axis));
      door = PointAlong(axis, wall, place);
      level_.terrain[door] = RollDoor(turn_);
    }
    return door + PointAlong(axis, facing, 0);
  }

  void Join(const Border& border) {
    if (plots_[border.first].piece != kNoPiece || plots_[border.second].piece != kNoPiece) {
      return JoinPiece(border);
    }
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

  // A piece's side of the corridor is dug once the piece is laid.
  void JoinPiece(const Border& border) {
    const Axis axis = border.axis;
    const auto [low, high] = Gateway(border);
    const Point gate = PointAlong(axis, plots_[border.first].edges.high.*axis, Draw(low, high));
    for (const int facing : {1, -1}) {
      Plot& plot = plots_[facing > 0 ? border.first : border.second];
      if (plot.piece != kNoPiece) {
        dug_.plots[plot.piece].gates.Add(gate);
      } else if (const Point step = Doorstep(plot, axis, facing); facing > 0) {
        DigDogleg(step, gate, axis);
      } else {
        DigDogleg(gate, step, axis);
      }
    }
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
      dug_.corridors.Add(from);
    }
  }

  // Neighbouring plots form a planar graph, which has fewer than three edges to a vertex.
  static constexpr int kMostBorders = 3 * kMostPlots;

  Turn& turn_;
  Level& level_;
  std::array<Plot, kMostPlots> plots_{};
  int plot_count_ = 1;
  std::array<Border, kMostBorders> borders_{};
  size_t border_count_ = 0;
  DugRooms dug_;
};

}  // namespace

DugRooms DigRooms(Turn& turn, const RoomPlan& plan, std::span<const PlotRequest> requests) {
  // With no requests left, the first try always works.
  for (size_t kept = std::min<size_t>(requests.size(), kMostPiecePlots);; --kept) {
    for (int tries = 0; tries < kTriesToFitPlots; ++tries) {
      if (auto dug = Digger(turn).Dig(plan, requests.first(kept))) return *std::move(dug);
    }
    YD_ASSERT(kept > 0);
  }
}

Terrain RollDoor(Turn& turn) {
  if (turn.Chance(kDoorIsSecret, 1, 8)) return Terrain::kSecretDoor;
  if (turn.Chance(kDoorIsBare, 2, 3)) return Terrain::kDoorway;
  if (turn.Chance(kDoorIsOpen, 1, 5)) return Terrain::kOpenDoor;
  return turn.Chance(kDoorIsLocked, 1, 6) ? Terrain::kLockedDoor : Terrain::kClosedDoor;
}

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
