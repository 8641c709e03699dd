#include "quest/scene.h"
#include "state/game.h"

namespace yendor::test {
namespace {

// From the portal in the main dungeon to the leader's side, with nobody in the way.
void ComeBack(Play& play) {
  for (Monster& monster : play.game().level.monsters) monster.frozen = 1000;
  const Game& game = play.game();
  const auto is_open = [&](Point step) {
    const Point to = game.hero.at + step;
    return game.caches.ground.Has(to) && !game.caches.occupied.Has(to);
  };
  play.Run(is_open({1, 0}) ? "move e; move w" : "move w; move e");
  if (play.Word("hero.branch") == "quest") play.Run("move e");
}

bool HasPortal(Play& play) { return play.Number("count(magic_portal)") == 1; }

}  // namespace

TEST_CASE("The leader admits a pious hero of level 14 on meeting", "[quest.gate][quest.pious]") {
  Play play = InHall();
  play.Run("wait 3; expect hero.quest == uncalled; move e");
  CHECK(play.Said("quest.admits"));
  CHECK(play.Said("quest.briefs"));
  play.Run("expect hero.quest == admitted; move w; down; expect level.id.number == 2");
}

TEST_CASE("The leader sends any other hero back to the portal", "[quest.gate][quest.pious]") {
  const auto [flaw, reason] = GENERATE(table<std::string, std::string>({
      {"hero.level = 13", "quest.too_green"},
      {"hero.record = 19", "quest.impious"},
      {"hero.converted = true", "quest.apostate"},
  }));
  const std::string ruleset = GENERATE("guide", "nethack");
  Play play = InHall(flaw + "\nruleset = '" + ruleset + "'");
  play.Run("move e");
  CHECK(play.Said(reason));
  CHECK(play.Said("quest.sent_back"));
  const Game& game = play.game();
  CHECK(game.level.id == game.layout.branches[Branch::kQuest].entrance);
  REQUIRE(game.level.ExitAt(game.hero.at) != nullptr);
  CHECK(game.level.ExitAt(game.hero.at)->to.branch == Branch::kQuest);
}

TEST_CASE("A lapse after admission costs nothing", "[quest.pious]") {
  InHall("hero.quest = 'admitted'\nhero.record = -5")
      .Run("move e; chat norn; expect hero.quest == admitted; move w; down")
      .Run("expect level.id.number == 2");
}

TEST_CASE("Only nethack bans, at the eighth refusal", "[quest.gate][option.quest_ban]") {
  const bool bans = GENERATE(false, true);
  Play play = InHall(std::string("hero.record = 0\noptions.quest_ban = ") +
                     (bans ? "'nethack'" : "'guide'"));
  play.Run("move e");
  for (int refusals = 1; refusals < 8; ++refusals) {
    REQUIRE(HasPortal(play));
    ComeBack(play);
    REQUIRE(play.Said("quest.impious"));
  }
  CHECK(play.Said("quest.portal_closes") == bans);
  CHECK(HasPortal(play) == !bans);
  CHECK((play.Word("hero.quest") == "banished") == bans);
}

TEST_CASE("Being too green never counts toward a ban", "[option.quest_ban]") {
  InHall("ruleset = 'nethack'\nhero.level = 13\nhero.record = 0")
      .Run("move e; expect hero.branch == main and hero.refusals == 0");
}

TEST_CASE("An angered leader throws the hero out", "[quest.gate][option.quest_ban]") {
  const bool bans = GENERATE(false, true);
  Play play = InHall(std::string("hero.quest = 'admitted'\noptions.quest_ban = ") +
                     (bans ? "'nethack'" : "'guide'"));
  play.Run("move e; attack norn; expect hero.branch == main and count(norn) == 0");
  CHECK(play.Said("quest.outraged"));
  REQUIRE(HasPortal(play) == !bans);
  if (bans) return;
  ComeBack(play);
  play.Run("expect hero.branch == quest and norn.peaceful == 1");
}

TEST_CASE("The leader keeps his place, but not in a doorway", "[quest.gate]") {
  const std::string terrain = GENERATE("floor", "doorway");
  Play play(
      "level = 'quest_home'\nmap = '@....A.'\nlegend.A = [{ monster = 'norn' }, { terrain = '" +
      terrain + "' }]");
  const int64_t start = play.Number("norn.x");
  CHECK((play.Run("wait 50").Number("norn.x") == start) == (terrain == "floor"));
}

TEST_CASE("The leader calls from the portal's level", "[quest.gate]") {
  Play play = InHall();
  const int depth = static_cast<int>(play.Number("hero.depth"));
  const auto arrive = [depth](const std::string& changes) {
    return Play("map = '@>'\nscript = 'move e'\ndepth = " + std::to_string(depth - 1), changes)
        .Run("down");
  };
  Play first = arrive("");
  CHECK(first.Said("quest.summons"));
  CHECK(first.Word("hero.quest") == "summoned");
  CHECK(arrive("hero.quest = 'summoned'").Said("quest.summons_again"));
  CHECK(arrive("hero.quest = 'admitted'").Fired("quest.gate") == 0);
  CHECK(arrive("dead = 'norn'").Fired("quest.gate") == 0);
  CHECK_FALSE(play.Run("move n; expect hero.branch == main").Said("quest.summons"));
}

TEST_CASE("Nothing leads down from home before admission", "[quest.pious]") {
  const std::string descent =
      GENERATE("down", "zap wand_of_digging down", "read scroll; answer 40");
  const std::string gear = R"(
hero.properties = "teleport_control"
hero.items = ["wand_of_digging", { item = "scroll_of_teleportation", buc = "cursed" }]
place = [{ at = "O", terrain = "down_stair" }, { at = ["A", "g"], terrain = "floor" }]
)";
  const std::string approach = descent == "down" ? "move n; " : "";
  CHECK(InHall(gear)
            .Run(approach + descent + "; expect level.id.number == 1")
            .Said("quest.way_barred"));
  InHall(gear + "hero.quest = 'admitted'").Run(approach + descent + "; expect level.id.number > 1");
}

TEST_CASE("Showing the artifact completes the Quest", "[quest.goal]") {
  const auto report = [](const std::string& items) {
    return InHall("hero.quest = 'admitted'\nhero.items = " + items).Run("move e; chat norn");
  };
  Play whole = report("['orb_of_fate', 'bell_of_opening']");
  whole.Run("expect hero.quest == completed and orb_of_fate.carried == 1");
  CHECK_FALSE(whole.Said("quest.minds_bell"));
  CHECK(whole.Run("chat norn").Said("quest.blesses"));
  CHECK(report("['orb_of_fate']").Said("quest.minds_bell"));

  for (const char* items :
       {"[]", "['orb_of_detection']", "[{ item = 'sack', contents = ['orb_of_fate'] }]"}) {
    CHECK(report(items).Word("hero.quest") == "admitted");
  }
}

TEST_CASE("A guardian speaks of the hero's standing", "[quest.home]") {
  const std::string scene =
      "level = 'quest_home'\nmap = '@g'\nlegend.g = { monster = 'saga_singer' }";
  CHECK(Play(scene).Run("chat e").Said("quest.guardian_frets"));
  CHECK(Play(scene, "hero.quest = 'admitted'").Run("chat e").Said("quest.guardian_cheers"));
}

TEST_CASE("The nemesis wakes within three squares, if nothing is in the way", "[quest.goal]") {
  const std::string scene = R"(
level = "quest_goal"
hero.hp = 900
legend.N = { monster = "lord_surtur", asleep = true }
)";
  Play open(scene + "map = '@....N'");
  open.Run("move e; expect lord_surtur.asleep == 1; move e; expect lord_surtur.asleep == 0");
  CHECK(open.Said("quest.challenges"));
  Play(scene + "map = '@...|N'").Run("move e 3; expect lord_surtur.asleep == 1");
}

}  // namespace yendor::test
