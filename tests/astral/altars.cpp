// The altars themselves: that they last, and how their gods are learned.
#include <algorithm>

#include "astral/scenes.h"
#include "state/game.h"

namespace yendor::test {
namespace {

constexpr std::string_view kAtATempleDoor = R"(
level = "astral"
map = '''
--------
|.|....|
|@'.p.a|
|.|....|
--------
'''
room = [{ kind = "temple", at = "a" }]
place = [{ at = "a", altar = "chaotic" }, { at = "p", monster = "high_priest" }]
hero = { alignment = "lawful", hp = 5000, items = [{ item = "dart", count = 5 }] }
)";

bool Mentions(const Play& play, std::string_view word) {
  return std::ranges::any_of(play.HeroEvents(), [word](const std::string& event) {
    return event.find(word) != std::string::npos;
  });
}

TEST_CASE("Genocide of the high priests reads the same wherever their altars stand",
          "[astral.hidden]") {
  const auto told = [](int order) {
    Play play("level = 'astral'\nhero = { hp = 5000, items = ['scroll_of_genocide'] }",
              "force.'astral.shuffle:altars' = " + std::to_string(order));
    std::vector<std::string> events =
        play.Run("read scroll_of_genocide; answer high priest").HeroEvents();
    std::erase_if(events, [](const std::string& event) {
      return !event.starts_with("base.genocide") && !event.starts_with("temple.");
    });
    return events;
  };
  CHECK(told(1).size() > 3);
  CHECK(told(GENERATE(2, 3, 6)) == told(1));
}

}  // namespace

TEST_CASE("The generated plane has an altar and a high priest of each god", "[astral.altars]") {
  Play play("level = 'astral'\nseed = " + std::to_string(GENERATE(1, 2, 3)));
  const Level& level = play.game().level;
  CHECK(level.altars.size() == 3);
  for (const Alignment god : {Alignment::kLawful, Alignment::kNeutral, Alignment::kChaotic}) {
    const auto altar = std::ranges::find(level.altars, god, &Altar::alignment);
    REQUIRE(altar != level.altars.end());
    CHECK(std::ranges::count_if(level.monsters, [&](const Monster& monster) {
            return monster.species == Species::kHighPriest && monster.alignment == god &&
                   monster.ministry.altar == altar->at;
          }) == 1);
  }
  play.Run("expect count(death) == 1 and count(famine) == 1 and count(pestilence) == 1");
}

TEST_CASE("An Astral altar cannot be dug away", "[astral.altars]") {
  OnAltar("chaotic", "hero.items = [{ item = 'wand_of_digging' }, { item = 'pick_axe' }]")
      .Run(GENERATE("zap wand_of_digging down", "apply pick_axe down"))
      .Run("expect astral.altars; expect count(altar) == 1");
}

TEST_CASE("An Astral altar cannot be converted", "[astral.altars]") {
  OnAltar("chaotic",
          R"(hero.items = [{ item = "corpse", species = "newt" }, { item = "amulet_of_yendor" }]
                        force."base.altar.convert" = "pass")")
      .Run("offer corpse; expect astral.altars; offer amulet_of_yendor; expect astral.offer.wrong");
}

TEST_CASE("Looking, praying and offering show nothing of an altar's god", "[astral.hidden]") {
  const auto [item, script] = GENERATE(table<std::string, std::string>({
      {"item = 'apple'", "look; expect astral.hidden"},
      {"item = 'apple'", "move e; move w"},
      {"item = 'fake_amulet'", "offer fake_amulet"},
      {"item = 'corpse', species = 'newt'", "offer corpse"},
      {"item = 'potion_of_water'",
       "drop potion_of_water; pray; expect potion_of_water.blessed == 0"},
  }));
  const std::string changes = "hero.prayer_timeout = 0\nhero.items = [{ " + item + " }]";
  const Play own = OnAltar("lawful", changes).Run(script);
  for (const char* god : {"neutral", "chaotic"}) {
    const Play other = OnAltar(god, changes).Run(script);
    CHECK(other.HeroEvents() == own.HeroEvents());
    CHECK(other.HeroView() == own.HeroView());
  }
}

TEST_CASE("A wrong altar does not say which of the other gods it serves", "[astral.hidden]") {
  CHECK(OnAltar("neutral").Run("offer amulet_of_yendor").HeroEvents() ==
        OnAltar("chaotic").Run("offer amulet_of_yendor").HeroEvents());
}

TEST_CASE("In the real game the alignment shows only underfoot",
          "[option.altar_reveal][observed]") {
  Play play =
      OnAltar("chaotic", GENERATE("options.altar_reveal = 'nethack'", "ruleset = 'nethack'"));
  CHECK(Mentions(play.Run("look; expect not astral.hidden"), "Loki"));
  CHECK_FALSE(Mentions(play.Run("move e; look w; expect astral.hidden"), "Loki"));
}

TEST_CASE("A high priest's greeting names his god, except to the blind", "[astral.learn]") {
  CHECK(Mentions(Play(kAtATempleDoor).Run("move e; expect astral.learn"), "Loki"));
  CHECK_FALSE(Mentions(
      Play(kAtATempleDoor, "hero.blind = 9").Run("move e; expect not astral.learn"), "Loki"));
}

TEST_CASE("Combat and chat name his god, and looking does not", "[astral.learn]") {
  const Play beside(kAtAnAltar,
                    "place = [{ at = [4, 2], monster = 'high_priest', alignment = 'chaotic' }]");
  CHECK_FALSE(Mentions(Play(beside).Run("look e; expect not astral.learn"), "Loki"));
  CHECK(Mentions(Play(beside).Run("chat e; expect astral.learn"), "Loki"));
  CHECK(Mentions(Play(beside).Run("attack e; expect astral.learn"), "Loki"));
  CHECK(Mentions(Play(kAtATempleDoor).Run("throw dart e; expect astral.learn"), "Loki"));
}

}  // namespace yendor::test
