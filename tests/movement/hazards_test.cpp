#include "movement/stage.h"

namespace yendor::test {
namespace {

constexpr const char* kWornRing = "hero.items = [{ item = 'ring_of_levitation', worn = true }]";

TEST_CASE("Each wounding trap has its own dice", "[base.traps]") {
  const auto [trap, least, most] = GENERATE(table<std::string, int, int>({{"arrow_trap", 1, 6},
                                                                          {"dart_trap", 1, 3},
                                                                          {"rock_trap", 2, 12},
                                                                          {"pit", 1, 6},
                                                                          {"spiked_pit", 1, 10},
                                                                          {"land_mine", 1, 16},
                                                                          {"fire_trap", 2, 8}}));
  const std::string thing = "trap = '" + trap + "'";
  CHECK(HallWith(thing, "force.'base.traps:damage' = 'fail'").Run("move e").Number("hero.hp") ==
        100 - least);
  CHECK(HallWith(thing, "force.'base.traps:damage' = 'pass'").Run("move e").Number("hero.hp") ==
        100 - most);
}

TEST_CASE("A bear trap holds for up to 7 turns, and gas lasts up to 25", "[base.traps]") {
  Play held = HallWith("trap = 'bear_trap'", "force.'base.traps:turns' = 'pass'");
  CHECK(held.Run("move e; move e 7; expect hero.x == 2; move e").Number("hero.x") == 3);
  CHECK(HallWith("trap = 'sleep_gas_trap'", "force.'base.traps:turns' = 'pass'")
            .Run("move e")
            .Number("game.turn") == 26);
}

TEST_CASE("A trap acts on a monster too", "[base.traps]") {
  Play play(R"(map = "@.xj"
place = [{ at = "x", trap = "rock_trap" }, { at = "j", monster = "jackal", hp = 1 }])");
  CHECK(play.Run("wait; expect base.traps").Number("count(jackal)") == 0);
}

TEST_CASE("A teleport trap moves the hero, unless magic is resisted", "[base.teleport]") {
  const std::string landing = "force.'base.teleport' = 'pass'\n";
  Play moved = HallWith("trap = 'teleport_trap'", landing);
  CHECK(moved.Run("move e; expect hero.x == 5").Number("hero.y") == 3);
  CHECK(HallWith("trap = 'teleport_trap'", landing + "hero.properties = ['magic_resistance']")
            .Run("move e")
            .Number("hero.x") == 2);
  Play controlled = HallWith("trap = 'teleport_trap'", "hero.properties = ['teleport_control']");
  CHECK(controlled.Run("move e; answer 4 1; expect hero.x == 4").Number("hero.y") == 1);
}

TEST_CASE("Some levels bar teleporting", "[travel.noteleport][travel.noteleport.more]") {
  const auto [level, rule] =
      GENERATE(table<std::string, std::string>({{"orcus", "travel.noteleport"},
                                                {"vlad_top", "travel.noteleport"},
                                                {"sanctum", "travel.noteleport"},
                                                {"medusa", "travel.noteleport.more"},
                                                {"wizard_top", "travel.noteleport.more"},
                                                {"astral", "travel.noteleport.more"}}));
  Play play("level = '" + level +
            "'\nmap = '@x...'\nplace = [{ at = 'x', trap = 'teleport_trap' }]");
  CHECK(play.Run("move e; expect " + rule).Number("hero.x") == 1);
}

TEST_CASE("A monster spends the vault's teleporter only by the guide", "[option.vault_trap]") {
  constexpr const char* kCloset = R"(
map = '''
----
|v.| @.xj
|..|
----
'''
room = [{ kind = "vault", at = "v" }]
place = [{ at = "x", trap = "teleport_trap", into_vault = true }, { at = "j", monster = "jackal" }]
)";
  CHECK(Play(kCloset).Run("wait; expect jackal.x < 3").Number("count(teleport_trap)") == 0);
  CHECK(Play(kCloset, "options.vault_trap = 'nethack'")
            .Run("wait; expect jackal.x < 3")
            .Number("count(teleport_trap)") == 1);
}

TEST_CASE("Water wets the pack, and the hero crawls out or drowns", "[base.water]") {
  Play shore = HallWith("terrain = 'water'", "hero.items = [{ item = 'scroll_of_identify' }]");
  CHECK(shore.Run("move e; expect count(blank_scroll) == 1").Said("movement.crawls_out"));

  constexpr const char* kLake = "map = '@}}}'\nhero.levitating = 3";
  CHECK(Play(kLake).Run("move e 3").Word("game.status") == "died");
  CHECK(Play(kLake, "hero.properties = ['magical_breathing']")
            .Run("move e 3; wait 5")
            .Word("game.status") == "playing");
}

TEST_CASE("Lava kills, but fire resistance gives 10 turns to leave", "[base.water]") {
  CHECK(HallWith("terrain = 'lava'").Run("move e").Word("game.status") == "died");
  Play play = HallWith("terrain = 'lava'", "hero.properties = ['fire_resistance']");
  play.Run("move e; wait 9");
  CHECK(Play(play).Run("move e; wait 5").Word("game.status") == "playing");
  CHECK(play.Run("wait").Word("game.status") == "died");
}

TEST_CASE("A life saved from lava is put ashore", "[base.water]") {
  Play play = HallWith("terrain = 'lava'",
                       "hero.items = [{ item = 'amulet_of_life_saving', worn = true }]");
  CHECK(play.Run("move e; wait 20").Word("game.status") == "playing");
}

TEST_CASE("Levitation crosses lava and pits, but takes no stair down", "[base.levitation]") {
  CHECK(HallWith("terrain = 'lava'", kWornRing).Run("move e 2").Number("hero.x") == 3);
  CHECK(HallWith("trap = 'pit'", kWornRing).Run("move e").Number("hero.hp") == 100);
  CHECK(Play("map = '@>'", kWornRing)
            .Run("move e; down; expect base.levitation")
            .Number("hero.depth") == 1);
}

TEST_CASE("Water walking crosses water only", "[base.levitation]") {
  const std::string boots = "hero.properties = ['water_walking']";
  CHECK(
      HallWith("terrain = 'water'", boots).Run("move e; expect not base.water").Number("hero.x") ==
      2);
  CHECK(HallWith("terrain = 'lava'", boots).Run("move e").Word("game.status") == "died");
}

TEST_CASE("A relic thrown into lava comes to rest on the nearest floor", "[win.route]") {
  Play play("map = '@L'\nhero.items = [{ item = 'bell_of_opening' }, { item = 'dagger' }]");
  play.Run("throw dagger e; expect count(dagger) == 0; throw bell_of_opening e; expect win.route");
  CHECK(play.Number("bell_of_opening.x") == 0);
}

}  // namespace
}  // namespace yendor::test
