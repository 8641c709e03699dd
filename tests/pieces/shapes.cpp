// The shapes of rooms, and how they are drawn.
#include <map>
#include "pieces/sample.h"

namespace yendor::test {
namespace {

const std::string kNoFill = "force.'shape.contents' = 'fail'";

std::set<std::string> FormsOf(const std::string& id) {
  std::set<std::string> forms;
  for (int seed = 0; seed < 40; ++seed) {
    Play play = Generated(id, seed);
    forms.insert(Silhouette(RegionOf(play, id)));
  }
  return forms;
}

int CountPieces(Play& play, PieceKind kind) {
  return static_cast<int>(std::ranges::count_if(
      play.game().level.pieces,
      [kind](const PlacedPiece& placed) { return placed.found.piece->kinds.Has(kind); }));
}

TEST_CASE("A room is themed 33 times in 1033, by the rulebook's weights", "[shape.roll]") {
  std::map<std::string, int> weights;
  int total = 0;
  for (const Piece& piece : PiecesOf(*BuiltInContent())) {
    if (!piece.kinds.Has(PieceKind::kShape)) continue;
    total += piece.weight;
    if (piece.weight != 1) weights[piece.name] = piece.weight;
  }
  CHECK(total == 33);
  CHECK(weights == std::map<std::string, int>{
                       {"shape.filled", 10}, {"shape.l", 3}, {"shape.s", 3}, {"shape.t", 3}});
  const std::string one_themed = "options.themed_rooms = 'on'\nforce.'shape.roll' = [33, 34]";
  Play play(one_themed);
  CHECK(CountPieces(play, PieceKind::kShape) == 1);
}

TEST_CASE("With the switch off, or the roll failed, every room is a plain rectangle",
          "[shape.plain][option.themed_rooms]") {
  const std::string rules = GENERATE("force.'shape.roll' = 'pass'",
                                     "options.themed_rooms = 'on'\nforce.'shape.roll' = 'fail'");
  Play play(rules);
  CHECK(play.game().level.pieces.empty());
  for (const Room& room : play.game().level.rooms) CHECK(room.use == RoomUse::kPlain);
}

TEST_CASE("A filled rectangle has exactly one fill", "[shape.filled]") {
  CHECK(Over("shape.filled", [](Play& play) {
          return CountPieces(play, PieceKind::kFill);
        }).Spans(1, 1));
}

TEST_CASE("The fake Delphi has a centred room of 3 by 3 with one door",
          "[shape.fake-delphi][part.inner-room]") {
  Play play = Alone("shape.fake-delphi", "force.'piece.layout:doors' = 1");
  const Rectangle outer = BoundsOf(RegionOf(play, "shape.fake-delphi"));
  CHECK((outer.width() == 11 && outer.height() == 9));
  CHECK(BoundsOf(RegionOf(play, "part.inner-room")) == outer.Grown(-4, -3));
  CHECK(CountDoors(play) == 2);
}

TEST_CASE("A room in a room always has its subroom, with one door",
          "[shape.room-in-room][part.subroom]") {
  CHECK(Over("shape.room-in-room", CountDoors, "force.'piece.layout:doors' = 1").Spans(2, 2));
}

TEST_CASE("A huge room has a subroom 90% of the time, half of them with two doors",
          "[shape.huge][part.passage-room]") {
  CHECK(Widths("shape.huge").Spans(11, 20));
  CHECK(Heights("shape.huge").Spans(8, 12));
  const Spread inner = Over(
      "shape.huge", [](Play& play) { return CountDoors(play) - 1; },
      "force.'piece.layout:doors' = 1");
  CHECK(inner.values.count(0) / 200.0 == Approx(0.1).margin(0.06));
  CHECK(inner.values.count(1) / 200.0 == Share(0.45));
  CHECK(inner.values.count(2) / 200.0 == Share(0.45));
}

TEST_CASE("The L, the T and the S each come in four forms",
          "[shape.l][shape.t][shape.s][piece.layout]") {
  const auto [id, one] = GENERATE(table<std::string, std::string>(
      {{"shape.l", "###.../###.../###.../######/######/######"},
       {"shape.t", "#########/#########/#########/...###.../...###.../...###..."},
       {"shape.s", "...######/...######/...######/######.../######.../######..."}}));
  const std::set<std::string> forms = FormsOf(id);
  CHECK(forms.size() == 4);
  CHECK(forms.contains(one));
}

TEST_CASE(
    "The circles, the cross and the clover have the rulebook's rows",
    "[shape.circle-small][shape.circle-medium][shape.circle-big][shape.cross][shape.clover]") {
  const auto [id, rows] = GENERATE(
      table<std::string, std::vector<int>>({{"shape.circle-small", {1, 3, 5, 3, 1}},
                                            {"shape.circle-medium", {3, 5, 7, 7, 7, 5, 3}},
                                            {"shape.circle-big", {3, 7, 7, 9, 9, 9, 7, 7, 3}},
                                            {"shape.cross", {3, 3, 3, 9, 9, 9, 3, 3, 3}},
                                            {"shape.clover", {6, 6, 9, 5, 5, 5, 9, 6, 6}}}));
  Play play = Alone(id, kNoFill);
  const BitGrid floor = RegionOf(play, id);
  const Rectangle bounds = BoundsOf(floor);
  std::vector<int> found;
  for (int y = bounds.low.y; y <= bounds.high.y; ++y) found.push_back(CountColumns(floor.row(y)));
  CHECK(found == rows);
  floor.ForEach([&](Point at) { CHECK(floor.Has({bounds.low.x + bounds.high.x - at.x, at.y})); });
}

TEST_CASE("A blocked centre is lava 70%, wall 15% or water 15%", "[shape.blocked-center]") {
  const Spread lava = OverValue("shape.blocked-center", "count(lava)", kNoFill);
  CHECK(lava.distinct() == std::set{0, 9});
  CHECK(lava.mean() / 9 == Share(0.7));
  CHECK(OverValue("shape.blocked-center", "count(water)", kNoFill).mean() / 9 ==
        Approx(0.15).margin(0.07));
}

TEST_CASE("A shape takes a fill 30% of the time, and without one may become special",
          "[shape.contents]") {
  CHECK(Over("shape.cross", [](Play& play) {
          return CountPieces(play, PieceKind::kFill);
        }).mean() == Share(0.3));
  int zoos = 0;
  for (int seed = 0; seed < 30; ++seed) {
    Play play("seed = " + std::to_string(seed) +
              "\ndepth = 14\nplace = [{ piece = 'shape.cross' }]\n" + kNoFill +
              "\nforce.'room.shop.odds' = 'fail'\nforce.'room.throne.odds' = "
              "'fail'\nforce.'room.zoo.odds' = 'pass'");
    zoos += play.game().level.RoomAt(RegionOf(play, "shape.cross").Nth(0))->kind == RoomKind::kZoo
                ? 1
                : 0;
  }
  CHECK(zoos > 0);
}

}  // namespace
}  // namespace yendor::test
