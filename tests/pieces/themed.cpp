// The nineteen themed rooms.
#include "pieces/sample.h"
#include "rules/movement/teleport.h"

namespace yendor::test {
namespace {

Approx ShareOfSquares(double odds) { return Approx(odds * kFillSquares).epsilon(0.06); }

TEST_CASE("Ice covers the floor, and in a quarter of rooms melts on time", "[themed.ice]") {
  CHECK(Over("themed.ice", [](Play& play) {
          return !play.game().level.pieces[0].signals.empty();
        }).mean() == Share(0.25));
  // At difficulty 3 the wait is 700 turns, and the dice add 4.
  Alone("themed.ice",
        "depth = 3\nforce.'themed.ice:melts' = 1\nforce.'themed.ice:delay' = 5\nhero.nutrition = "
        "2000")
      .Run("wait 704; expect count(ice) == 60; wait; expect count(water) == 60; expect themed.ice");
}

TEST_CASE("30% of a boulder room is boulders and their traps", "[themed.boulder]") {
  CHECK(DepthsOf("themed.boulder") == "4+");
  CHECK(OverValue("themed.boulder", "count(boulder)").mean() == ShareOfSquares(0.15));
  CHECK(OverValue("themed.boulder", "count(rolling_boulder_trap)").mean() == ShareOfSquares(0.15));
}

TEST_CASE("30% of a nest is webs, and from difficulty 9 most have a spider",
          "[themed.spider-nest]") {
  CHECK(OverValue("themed.spider-nest", "count(web)").mean() == ShareOfSquares(0.3));
  CHECK(OverValue("themed.spider-nest", "count(giant_spider)", "depth = 8").most() == 0);
  CHECK(OverValue("themed.spider-nest", "count(giant_spider)", "depth = 9").mean() ==
        ShareOfSquares(0.3 * 0.8));
}

TEST_CASE("A trap room has one of eight kinds of trap", "[themed.trap]") {
  std::set<TrapKind> kinds;
  const Spread traps = Over("themed.trap", [&](Play& play) {
    const std::vector<Trap>& laid = play.game().level.traps;
    kinds.insert(laid.front().kind);
    return std::ranges::count(laid, laid.front().kind, &Trap::kind);
  });
  using enum TrapKind;
  CHECK(traps.mean() == ShareOfSquares(0.3));
  CHECK(kinds == std::set{kArrowTrap, kDartTrap, kRockTrap, kBearTrap, kLandMine, kSleepGasTrap,
                          kRustTrap, kAntiMagicTrap});
}

TEST_CASE("An engraving gives the exact way to a buried chest",
          "[themed.buried-treasure][base.engraving]") {
  for (int seed = 0; seed < 100; ++seed) {
    Play play = Alone("themed.buried-treasure", "", seed);
    const Engraving words = play.game().level.engravings.at(0);
    const Point way = play.game().level.items.begin()->place.at - words.at;
    std::string told =
        way.x == 0 ? "" : std::to_string(std::abs(way.x)) + (way.x > 0 ? " east" : " west");
    if (way.y != 0)
      told += (way.x == 0 ? "" : " and ") + std::to_string(std::abs(way.y)) +
              (way.y > 0 ? " south" : " north");
    CHECK(play.game().texts[words.text] == "Dig " + (told.empty() ? "here" : told) + ".");
    play.Run("expect hoard.holder == buried and hoard.contents <= 12");
  }
  Play(R"(map = '@.'
          place = [{ at = [1, 0], item = 'chest', buried = true }, { at = [1, 0], engraving = 'Dig here.' }]
          hero.items = ['wand_of_digging'])")
      .Run(
          "move e; expect base.engraving; zap wand_of_digging down; expect chest.holder == floor "
          "and count(hole) == 0");
}

TEST_CASE("A massacre is 5d5 corpses, whose kind changes 10% of the time", "[themed.massacre]") {
  const Spread corpses = OverValue("themed.massacre", "count(corpse)");
  CHECK((corpses.LiesIn(5, 25) && corpses.mean() == Approx(15).margin(0.7)));
  const auto kinds = [](Play& play) {
    std::set<Species> species;
    for (const Item& corpse : play.game().level.items) species.insert(corpse.species);
    return species.size();
  };
  CHECK(Over("themed.massacre", kinds, "force.'themed.massacre:redraw' = 2").Spans(1, 1));
  CHECK(Over("themed.massacre", kinds).mean() == Approx(2.3).margin(0.3));
}

TEST_CASE("A statuary has 5d5 statues and d3 statue traps", "[themed.statuary]") {
  CHECK(OverValue("themed.statuary", "count(statue_trap)").Spans(1, 3));
  CHECK(OverValue("themed.statuary", "count(statue) - count(statue_trap)").mean() ==
        Approx(15).margin(0.7));
}

TEST_CASE("A light source is a dark room with a burning lamp", "[themed.light-source]") {
  Play play = Alone("themed.light-source").Run("expect count(lamp) == 1 and lamp.lit == 1");
  CHECK_FALSE(play.game().level.lit.Meets(RegionOf(play, "themed.light-source")));
}

TEST_CASE("The temple of the gods has three altars, and is no temple", "[themed.temple-of-gods]") {
  Play play =
      Alone("themed.temple-of-gods").Run("expect count(altar) == 3 and count(monsters) == 0");
  for (const Alignment side : kThreeAlignments)
    CHECK(std::ranges::count(play.game().level.altars, side, &Altar::alignment) == 1);
  CHECK(play.game().level.FindRoom(RoomKind::kTemple) == nullptr);
}

TEST_CASE("A ghost sleeps on a pile that is never blessed", "[themed.ghost]") {
  const auto share_with = [](ItemClass wanted) {
    return Over("themed.ghost",
                [wanted](Play& play) {
                  const Level& level = play.game().level;
                  REQUIRE(level.monsters[0].asleep);
                  for (const Item& item : level.items)
                    REQUIRE((!item.blessed() && item.place.at == level.monsters[0].at));
                  return std::ranges::any_of(level.items, [&](const Item& item) {
                    return play.game().TypeOf(item).item_class == wanted;
                  });
                })
        .mean();
  };
  CHECK(share_with(ItemClass::kArmor) == Share(0.65));
  CHECK(share_with(ItemClass::kRing) == Share(0.2));
  CHECK(share_with(ItemClass::kScroll) == Share(0.2));
  CHECK(share_with(ItemClass::kWeapon) == Share(1 - 0.35 * 0.45 * 0.55));
}

TEST_CASE("30% of a storeroom is chests, 3 in 4 of them mimics", "[themed.storeroom]") {
  CHECK(OverValue("themed.storeroom", "count(mimic)").mean() == ShareOfSquares(0.3 * 0.75));
  CHECK(OverValue("themed.storeroom", "count(chest)").mean() == Approx(4.5).margin(0.5));
  Alone("themed.storeroom").Run("expect mimic.disguise == chest");
}

TEST_CASE("A garden has trees for walls, and sleeping nymphs on a sixth of it", "[themed.garden]") {
  Alone("themed.garden")
      .Run("expect count(wood_nymph) == 10 and wood_nymph.asleep == 1 and count(tree) == 36");
  CHECK(OverValue("themed.garden", "count(fountain)").mean() == Share(0.3));
  CHECK(FindPiece(*BuiltInContent(), "themed.garden")->needs_light);
}

TEST_CASE("Vapor blocks sight, and a quarter of it is sleeping fog", "[themed.cloud]") {
  Play play =
      Within("themed.cloud", "room")
          .Run("expect count(cloud) == 60 and count(fog_cloud) == 15 and fog_cloud.asleep == 1");
  CHECK(play.game().caches.seen.Count() == 9);
}

TEST_CASE("A hub's traps lie outside it, and each leads to its own square inside",
          "[themed.teleport-hub]") {
  std::set<size_t> counts;
  for (int seed = 0; seed < 30; ++seed) {
    Play play = Generated("themed.teleport-hub", seed);
    const BitGrid hub = RegionOf(play, "themed.teleport-hub");
    std::set<int> ends;
    for (const Trap& trap : play.game().level.traps) {
      if (trap.leads_to == kNowhere) continue;
      CHECK((hub.Has(trap.leads_to) && !hub.Has(trap.at) &&
             ends.insert(trap.leads_to.index()).second));
    }
    counts.insert(ends.size());
  }
  CHECK(counts == std::set<size_t>{2, 3, 4});
  Play(
      "map = '@^  x'\nplace = [{ at = '^', trap = 'teleport', leads_to = 'x' }]\nhero.properties = "
      "['magic_resistance']")
      .Run("move e; expect hero.x == 4");
}

TEST_CASE("Four pillars are all alike, and wall 4 times in 7", "[themed.pillars]") {
  const Spread others = OverValue("themed.pillars", "count(lava) + count(water) + count(tree)");
  CHECK(others.distinct() == std::set{0, 16});
  CHECK(others.mean() / 16 == Share(3.0 / 7));
  Play play = Alone("themed.pillars");
  CHECK(Silhouette(RegionOf(play, "themed.pillars", "x")) ==
        "##..##/##..##/....../....../##..##/##..##");
}

TEST_CASE("A mausoleum holds waiting undead or a corpse, and seldom has a door",
          "[themed.mausoleum]") {
  CHECK(Widths("themed.mausoleum").distinct() == std::set{5, 7, 9});
  CHECK(OverValue("themed.mausoleum", "count(monsters) + count(human_corpse)").Spans(1, 1));
  CHECK(Over("themed.mausoleum", [](Play& play) {
          return std::ranges::count(play.game().level.monsters, Stance::kWaiting, &Monster::stance);
        }).mean() == Share(0.5));
  CHECK(OverValue("themed.mausoleum", "count(secret_door)", "force.'level.rooms:secret' = 'fail'")
            .mean() == Share(0.2));
}

TEST_CASE("A feature room has odd sides, and one of five things in the middle",
          "[themed.feature]") {
  CHECK(Heights("themed.feature").distinct() == std::set{3, 5, 7});
  for (const char* kind : {"tree", "water", "ice", "lava", "cloud"}) {
    CHECK(OverValue("themed.feature", std::string("count(") + kind + ")").mean() == Share(0.2));
  }
}

TEST_CASE("A water vault has no way in, and a way out in a chest", "[themed.water-vault]") {
  const std::string id = "themed.water-vault";
  CHECK(Over(id, CountDoors).most() == 0);
  CHECK(
      OverValue(id, "count(coffer) * 100 + count(monsters) * 10 + count(escape)").Spans(411, 411));
  CHECK(Over(id, [](Play& play) {
          return std::ranges::count(play.game().level.items, true, &Item::locked) +
                 play.Number("escape.glass");
        }).Spans(4, 4));
  Play play = Generated(id, 1);
  CHECK_FALSE(movement::LandingSquares(play.game()).Meets(RegionOf(play, id)));
  CHECK(play.game().level.RoomAt(RegionOf(play, id, "c").Nth(0))->kind == RoomKind::kOrdinary);
}

TEST_CASE("Twin shops deal in weapons and in armor", "[themed.twin-shops]") {
  CHECK(DepthsOf("themed.twin-shops") == "4+");
  Play play = Generated("themed.twin-shops", 2);
  const Level& level = play.game().level;
  for (const auto& [mark, trade] :
       {std::pair("w", Trade::kWeapon), std::pair("a", Trade::kArmor)}) {
    const Room& shop = *level.RoomAt(RegionOf(play, "themed.twin-shops", mark).Nth(0));
    CHECK((shop.shop == trade && shop.floor.width() == 3 && shop.floor.height() == 3));
  }
  CHECK(level.shops.size() >= 2);
  Alone("themed.twin-shops", "force.'themed.twin-shops' = 2").Run("expect count(locked_door) == 2");
  Alone("themed.twin-shops", "force.'themed.twin-shops' = 3").Run("expect count(open_door) == 2");
}

}  // namespace
}  // namespace yendor::test
