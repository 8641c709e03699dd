// Finding the hidden portals, and who may use them.
#include <string>

#include "support/play.h"
#include "support/rolls.h"
#include "world/creatures.h"

namespace yendor::test {
namespace {

constexpr std::string_view kPortalInAHall = R"(
level = "fire"
map = '@.p.m'
place = [{ at = "p", trap = "magic_portal" }, { at = "m", item = "apple" }]
hero = { hp = 5000, intelligence = 18 }
)";

bool PortalIsKnown(Play& play) { return play.game().level.traps.front().seen; }

Play Approaching(const std::string& monster, const std::string& changes = "") {
  return Play(kPortalInAHall,
              "place = [{ at = 'p', trap = 'magic_portal' }, { at = 'm', tag = 'one', " + monster +
                  " }]\n" + changes);
}

TEST_CASE("A crystal ball shows the portal", "[plane.portal]") {
  Play play(kPortalInAHall, "hero.items = ['crystal_ball']");
  for (Item& ball : play.game().hero.pack) ball.charges = 5;
  CHECK(play.HeroView() == "@...%\n");
  play.Run("apply crystal_ball; answer ^");
  CHECK(play.HeroView() == "@.^.%\n");
}

TEST_CASE("A monster that is seen to enter gives the portal away", "[plane.portal]") {
  Play seen = Approaching("monster = 'fire_giant'");
  CHECK(seen.Run("wait 2; expect count(fire_giant) == 0").Said("planes.enters_portal"));
  CHECK(PortalIsKnown(seen));

  Play unseen = Approaching("monster = 'fire_giant'", "dark = true");
  unseen.Run("wait 2; expect count(fire_giant) == 0");
  CHECK(unseen.HeroEvents().empty());
  CHECK_FALSE(PortalIsKnown(unseen));
}

TEST_CASE("Native elementals, uniques and allies pass over the portal", "[plane.portal.use]") {
  const std::string monster = GENERATE("monster = 'fire_elemental'", "monster = 'croesus'",
                                       "monster = 'wolf', tame = true");
  Play play = Approaching(monster);
  play.Run("wait 2");
  CHECK(play.Number("one.x") <= play.Number("hero.x") + 2);
  CHECK_FALSE(PortalIsKnown(play));
}

TEST_CASE("Another Plane's elemental does enter", "[plane.portal.use]") {
  Approaching("monster = 'air_elemental'").Run("wait; expect count(air_elemental) == 0");
}

TEST_CASE("An elemental has triple hit points on its own Plane only", "[plane.portal.use]") {
  const std::string home = GENERATE("earth", "air", "fire", "water");
  const std::string level = GENERATE("earth", "air", "fire", "water", "astral");
  const Play play("map = '@m'\nforce = { 'base.spawn.level' = 50 }\nlevel = '" + level + "'",
                  "legend.m = { tag = 'one', monster = '" + home + "_elemental' }");
  CHECK(play.Number("one.max_hp") == (level == home ? 150 : 50));
  CHECK(play.Number("one.hp") == play.Number("one.max_hp"));
}

TEST_CASE("Random monsters suit the Plane", "[plane.portal.use]") {
  const std::string level = GENERATE("earth", "air", "fire", "water");
  Play play(kPortalInAHall, "hero.level = 20\nlevel = '" + level + "'");
  EventLog log;
  Turn turn(play.game(), log);
  for (int pick = 0; pick < 50; ++pick) {
    const SpeciesType& type = turn.content()[PickSpecies(turn)];
    INFO(type.name << " on " << level);
    CHECK((type.symbol != 'E' || type.name == level + "_elemental"));
    CHECK((level != "air" || type.Is(Trait::kFlies)));
    CHECK((level != "fire" || type.properties.Has(Property::kFireResistance)));
    CHECK((level != "water" || type.Is(Trait::kSwims)));
  }
}

// The portal lies `right` columns and `down` rows from a hero who carries `item`.
Play Near(int right, int down, const std::string& item) {
  return Play(R"(
    level = "earth"
    map = '''
@.............
..............
'''
    force = { "plane.hint.odds" = "pass" })",
              "hero.items = [" + item + "]\nplace = [{ trap = 'magic_portal', at = [" +
                  std::to_string(right) + ", " + std::to_string(down) + "] }]");
}

const std::string kWornAmulet = "{ item = 'amulet_of_yendor', worn = true }";

TEST_CASE("The Amulet's warmth tells the portal's distance", "[plane.hint][plane.hint.odds]") {
  const auto [right, down, key] =
      GENERATE(table<int, int, std::string>({{3, 0, "planes.amulet_hot"},
                                             {3, 1, "planes.amulet_very_warm"},
                                             {8, 0, "planes.amulet_very_warm"},
                                             {8, 1, "planes.amulet_warm"},
                                             {12, 0, "planes.amulet_warm"}}));
  Play play = Near(right, down, kWornAmulet);
  CHECK(play.Run("wait").Said(key));
  CHECK(play.Fired("plane.hint") == 1);
  CHECK(play.HeroEvents().size() == 1);
}

TEST_CASE("Only the real Amulet hints, worn or wielded, and only nearby", "[plane.hint.odds]") {
  Near(12, 1, kWornAmulet).Run("wait; expect not plane.hint");
  Near(3, 0, "{ item = 'fake_amulet', worn = true }").Run("wait; expect not plane.hint");
  Near(3, 0, "'amulet_of_yendor'").Run("wait; expect not plane.hint; wield a; expect plane.hint");
  CHECK(OddsOf(Near(3, 0, kWornAmulet), {.verb = Verb::kWait}, "plane.hint.odds") == "1/15");
}

TEST_CASE("A wielded Amulet takes the hand and leaves the neck free", "[base.gear]") {
  Near(3, 0, "'amulet_of_yendor', 'amulet_of_reflection', { item = 'mace', worn = true }").Run(R"(
    wield a
    expect mace.worn == 0
    wear b
    expect amulet_of_yendor.worn == 1 and amulet_of_reflection.worn == 1
    wield c
    expect amulet_of_yendor.worn == 0 and amulet_of_yendor.in_hand == 0
    wield a
    drop a
    expect amulet_of_yendor.in_hand == 0)");
}

}  // namespace
}  // namespace yendor::test
