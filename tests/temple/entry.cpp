#include "state/game.h"
#include "temple/scene.h"

namespace yendor::test {
namespace {

Play Enter(Shrine shrine, const std::string& changes = "") {
  shrine.hero = Stands::kOutside;
  return Visit(shrine, changes).Run("move w");
}

}  // namespace

TEST_CASE("A generated temple has one priest, of its altar's god", "[temple.priest]") {
  for (int seed = 0; seed < 4; ++seed) {
    Play play(R"(depth = 14
                 force.'room.shop.odds' = 'fail'
                 force.'room.throne.odds' = 'fail'
                 force.'room.zoo.odds' = 'fail'
                 force.'room.temple.odds' = 'pass')",
              "seed = " + std::to_string(seed));
    const Level& level = play.game().level;
    REQUIRE(play.Number("count(priest)") == 1);
    const Monster& priest = *std::ranges::find(level.monsters, Species::kPriest, &Monster::species);
    CHECK(level.RoomAt(priest.at)->kind == RoomKind::kTemple);
    CHECK(level.AltarAt(priest.ministry.altar)->alignment == priest.alignment);
    CHECK(priest.peaceful());
  }
}

TEST_CASE("An altar in an ordinary room has no ghost and no wrath", "[temple.priest]") {
  Enter({.priest = ""}, "room = []").Run("expect not temple.enter.ghost");
  Visit({}, "room = []")
      .Run("attack priest; expect not temple.wrath.inside; expect hero.blind == 0");
}

TEST_CASE("The priest greets each entry, from the doorway on", "[temple.enter.greeting]") {
  Play play = Enter({});
  CHECK(play.Said("temple.greets_intact"));
  play.Run("move w; expect not temple.enter.greeting; move e 2; expect not temple.enter.greeting");
  play.Run("move w; expect temple.enter.greeting");
}

TEST_CASE("Teleporting in is an entry", "[temple.enter.greeting]") {
  Visit({.hero = Stands::kOutside},
        "hero.items = [{ item = 'scroll_of_teleportation' }]\nforce.'base.teleport' = 0")
      .Run("read scroll_of_teleportation; expect temple.enter.greeting");
}

TEST_CASE("A hostile priest greets, but a helpless one does not", "[temple.enter.greeting]") {
  Enter({.priest = "monster = 'priest', hostile = true"}).Run("expect temple.enter.greeting");
  for (const std::string state : {"asleep = true", "frozen = 9"}) {
    Enter({.priest = "monster = 'priest', " + state})
        .Run(
            "expect not temple.enter.greeting; expect temple.enter.mood; expect not "
            "temple.enter.ghost");
  }
}

TEST_CASE("A temple with another god's altar is defiled",
          "[temple.enter.greeting][temple.enter.mood]") {
  const Play play =
      Enter({.altar = "chaotic", .priest = "monster = 'priest', alignment = 'lawful'"});
  CHECK(play.Said("temple.greets_defiled"));
  CHECK(play.Said("temple.dread"));
}

TEST_CASE("The mood follows alignment and record", "[temple.enter.mood]") {
  CHECK(Enter({}, "hero.record = -5").Said("temple.calm"));
  CHECK(Enter({}, "hero.record = -6").Said("temple.unease"));
  CHECK(Enter({.altar = "neutral"}, "hero.record = 10").Said("temple.unease"));
}

TEST_CASE("An Astral greeting tells a blind hero nothing of the god",
          "[temple.enter.mood][astral.learn]") {
  const auto enter = [](const std::string& altar, const std::string& hero) {
    return Enter({.altar = altar, .priest = "monster = 'high_priest'"},
                 "level = 'astral'\n" + hero);
  };
  enter("lawful", "").Run("expect astral.learn; expect not temple.enter.mood");
  CHECK(enter("lawful", "hero.blind = 9").HeroEvents() ==
        enter("chaotic", "hero.blind = 9").HeroEvents());
}

TEST_CASE("An untended temple chills, and may raise a ghost", "[temple.enter.ghost]") {
  Play play = Enter({.priest = ""}, "force.'temple.enter.ghost' = ['fail', 'pass']");
  CHECK(play.Said("temple.chill"));
  play.Run("expect count(ghost) == 0; expect game.turn == 2; expect not temple.enter.mood");
  play.Run("move e; move w; expect ghost.hostile == 1; expect game.turn == 6");
  CHECK(Adjacent(play.game().hero.at, play.game().level.monsters.begin()->at));
}

TEST_CASE("The ghost's chance is one in five", "[temple.enter.ghost]") {
  Enter({.priest = ""}, "force.'temple.enter.ghost' = 1").Run("expect count(ghost) == 1");
  Enter({.priest = ""}, "force.'temple.enter.ghost' = 2").Run("expect count(ghost) == 0");
  Play play = Visit({.hero = Stands::kOutside, .priest = ""});
  int ghosts = 0;
  for (uint64_t seed = 0; seed < 200; ++seed) {
    Reseed(play.game(), seed);
    ghosts += static_cast<int>(Play(play).Run("move w").Number("count(ghost)"));
  }
  CHECK(ghosts == Approx(40).margin(14));
}

TEST_CASE("A temple whose priest is away is untended", "[temple.enter.ghost]") {
  Play play = Visit({.hero = Stands::kOutside}, R"(
hero.items = [{ item = "wand_of_teleportation" }]
force."base.teleport" = 7
force."base.behave:wander" = 0
)");
  play.Run("zap wand_of_teleportation w; expect priest.x > 6");
  play.Run("move w; expect temple.enter.ghost; expect not temple.enter.greeting");
}

TEST_CASE("Entering the Sanctum's temple rouses its high priest for free", "[temple.sanctum]") {
  const Shrine sanctum{.altar = "moloch", .priest = "monster = 'high_priest', hostile = false"};
  Enter(sanctum, "level = 'sanctum'").Run(R"(
    expect temple.sanctum
    expect high_priest.hostile == 1
    expect hero.record == 0
    expect not temple.enter.mood
    move e
    move w
    expect not temple.sanctum)");
  Enter(sanctum).Run("expect not temple.sanctum; expect high_priest.peaceful == 1");
}

TEST_CASE("A priest keeps to the squares around his altar", "[temple.priest.moves]") {
  const bool hostile = GENERATE(false, true);
  Play play = Visit(
      {.hero = Stands::kOutside,
       .priest = std::string("monster = 'priest', hostile = ") + (hostile ? "true" : "false")});
  play.game().forced.clear();
  BitGrid visited;
  for (int turn = 0; turn < 100; ++turn) {
    visited.Add(play.Run("wait").game().level.monsters.begin()->at);
  }
  CHECK(visited == BitGrid::Of(Rectangle::Around(play.game().level.altars[0].at, 1, 1)));
}

TEST_CASE("A hostile priest chases only inside, but strikes across the threshold",
          "[temple.priest.moves]") {
  Play play = Enter({.priest = "monster = 'priest', hostile = true"});
  play.Run("wait; expect temple.priest.moves; expect priest.x == 5; wait; expect base.hit.monster");
  play.Run("move e; expect priest.x == 4; wait 5; expect priest.x == 3");
}

}  // namespace yendor::test
