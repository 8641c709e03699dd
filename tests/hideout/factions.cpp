// Rosters, relations, presence, alerts and the clock.
#include <fstream>
#include <set>

#include "audit/audit.h"
#include "hideout/visit.h"
#include "state/hash.h"
#include "store/save_file.h"

namespace yendor::test {
namespace {

Play Shipped(const std::string& name) {
  std::ifstream file(YENDOR_SOURCE_DIR "/examples/hideout/" + name + ".toml");
  return Play(std::string(std::istreambuf_iterator<char>(file), {}));
}

int GuardsOf(Play& play, const std::string& post) {
  const BitGrid squares = Squares(play, "area_" + post);
  return static_cast<int>(
      std::ranges::count_if(play.game().level.monsters, [&](const Monster& monster) {
        return squares.Has(monster.post) && play.game().TypeOf(monster).name == "bandit";
      }));
}

Play& GoAndReturn(Play& play) {
  StandAt(Banish(play,
                 [&](const Monster& monster) {
                   return Squares(play, "passage_sump").Grown().Has(monster.at);
                 }),
          Squares(play, "passage_sump").Nth(0));
  return play.Run("down; up");
}

TEST_CASE("The dead never return, and absentees keep their wounds",
          "[faction.roster][audit.roster]") {
  Play play = Among(
      "4",
      "hero = { alignment = 'chaotic', patron = 'beogh', piety = 99 }\nforce.'god.beogh' = 10");
  Monster& ogrillon = *MonsterAt(play.game(), PlaceOfKind(play, "ogrillon"));
  ogrillon.hp = 5;
  MonsterAt(play.game(), PlaceOfKind(play, "engineer"))->hp = 1;
  GoAndReturn(play).Run(
      "expect ogrillon.hp == 5 and count(ogrillon) == 1 and count(talisman) == 1");
  Meet(play, "attack", "engineer").Run("expect roster.bandits.engineer.dead == 1");
  GoAndReturn(play).Run("expect count(engineer) == 0");
  for (Variable& variable : play.game().realm.piece.variables)
    variable.value += play.game().texts[variable.name] == "roster.bandits.ogrillon.dead" ? 1 : 0;
  CHECK(std::string(AuditState(play.game()).value().audit) == "audit.roster");
}

TEST_CASE("A draw beyond what is free is cut short", "[faction.roster]") {
  Among(
      "43",
      "place = [{ at = [15, 9], monster = 'grimlock_leader', faction = 'grimlocks', number = 9 }]")
      .Run("expect count(grimlock_leader) == 3");
}

TEST_CASE("Posts hold d3+1, but those by the treasury 4", "[faction.post]") {
  std::set<int> sizes;
  for (int seed = 0; seed < 12; ++seed) {
    Play gate = Among("1", "", seed);
    Play court = Among("25", "", seed);
    sizes.insert(GuardsOf(gate, "p2"));
    CHECK((GuardsOf(court, "p5") == 4 && GuardsOf(court, "p6") == 4));
  }
  CHECK(sizes == std::set{2, 3, 4});
}

TEST_CASE("One die places each leader", "[faction.leaders][misc.snake]") {
  const auto [kind, faces] =
      GENERATE(table<std::string, std::string>({{"bandit_king", "474747515252"},
                                                {"alchemist", "575859594747"},
                                                {"canon", "32323333----"},
                                                {"curate", "323232343434"},
                                                {"snake_handler", "2020212122--"},
                                                {"constrictor", "20202020202020203247"}}));
  for (size_t face = 0; face < faces.size() / 2; ++face) {
    const std::string area = faces.substr(2 * face, 2);
    Play play = Among(area == "--" ? faces.substr(0, 2) : area,
                      "force.'faction.leaders' = " + std::to_string(face + 1));
    CHECK((area == "--" ? 1 - play.Number("count(" + kind + ")") : CountIn(play, area, kind)) == 1);
  }
}

TEST_CASE("Presence is rolled again every 600 turns, but not in the hero's sight",
          "[faction.presence]") {
  Play play = Lonely("p2", "force.'faction.post' = 3");
  play.Run("wait 599; expect count(bandit) == 0; wait");
  CHECK((GuardsOf(play, "p1") == 4 && GuardsOf(play, "p2") == 0));
}

TEST_CASE("A runner raises the alert, the nearest posts double, and it drops in time",
          "[faction.alert]") {
  Play play = Shipped("alert");
  CHECK((GuardsOf(play, "3") + GuardsOf(play, "p1") + GuardsOf(play, "p3") >= 8 &&
         GuardsOf(play, "p4") == 0));
  CHECK(std::ranges::none_of(play.game().level.monsters, [&](const Monster& monster) {
    return monster.asleep && play.game().TypeOf(monster).name == "bandit";
  }));
  Play calm = Among("33", "force = { 'faction.post' = 1, 'faction.leaders' = 6 }");
  Send(calm, "tremors");
  CHECK(GuardsOf(calm, "p8") == 4);
  calm.Run(
      "wait 499; expect game.alert == 2; wait; expect game.alert == 1; wait 500; expect game.alert "
      "== 0");
  Play court = Among("25", "force.'faction.post' = 1");
  CHECK(GuardsOf(Send(court, "tremors"), "p6") >= 4);
}

TEST_CASE("Wanderers come every 30 turns, out of sight, in place of random monsters",
          "[faction.wander]") {
  const auto [row, kind] = GENERATE(table<std::string, std::string>(
      {{"4", "bandit"}, {"5", "kobold_refugee"}, {"6", "giant_rat"}}));
  Play play = Lonely("1",
                     "[force]\n'faction.wander' = 'pass'\n'faction.wander:number' = "
                     "3\n'faction.wander:faction' = 3\n'faction.wander:row' = " +
                         row);
  play.Run("wait 29; expect count(" + kind + ") == 0; wait; expect count(" + kind + ") == 3 and " +
           kind + ".sensed == 0 and level.spawns == 0");
}

TEST_CASE("Factions start as the rulebook says, and enemies fight", "[faction.relations]") {
  Among("24", "force.'faction.leaders' = 3")
      .Run(
          "expect relation.bandits.kobolds == allied and relation.alchemists.temple == neutral and "
          "relation.envoys.bandits == neutral")
      .Run("expect orc_envoy.peaceful == 1 and bandit.hostile == 1");
  Among("30",
        "place = [{ at = [12, 8], monster = 'skeleton', faction = 'undead', hp = 500 }, { at = "
        "[16, 8], monster = 'sheep', frozen = 99 }]\nforce.'undead.crypt' = 1")
      .Run("wait 40; expect count(sheep) == 0");
}

TEST_CASE("Deaths shift them", "[faction.shifts]") {
  Shipped("king");
  Play play = Among("h2");
  MonsterAt(play.game(), PlaceOfKind(play, "hobgoblin_chief"))->hp = 1;
  Meet(play, "attack", "hobgoblin_chief")
      .Run(
          "expect relation.grimlocks.hobgoblins == hostile and relation.grimlocks.bandits == "
          "allied");
}

TEST_CASE("Gold pacifies an ogre, and envoys choose in a fight", "[faction.parley]") {
  Play play = Among("18", "force.'faction.presence' = 'pass'");
  MonsterAt(play.game(), PlaceOfKind(play, "cave_ogre"))->frozen = 0;
  Meet(play, "give gold 99", "cave_ogre").Run("expect cave_ogre.hostile == 1");
  Meet(play, "give gold 100", "cave_ogre").Run("expect cave_ogre.peaceful == 1");
  Meet(play, "give gold 50", "elder_ogress").Run("expect elder_ogress.peaceful == 1");
  const auto [face, stand] = GENERATE(
      table<std::string, std::string>({{"2", "hostile and relation.envoys.bandits == allied"},
                                       {"3", "neutral"},
                                       {"5", "hostile and relation.envoys.bandits == hostile"}}));
  Play hall = Among("47", "force.'faction.leaders' = 1\nforce.'faction.parley' = " + face);
  Meet(hall, "attack", "bandit").Run("expect relation.envoys.hero == " + stand);
}

TEST_CASE("Members use only the secret doors that they know", "[faction.territory]") {
  const auto [kind, arrives] =
      GENERATE(table<std::string, int>({{"apprentice", 1}, {"homunculus", 0}}));
  Play play =
      Among("33", "place = [{ at = [45, 9], monster = '" + kind + "', faction = 'alchemists' }]");
  Monster& walker = *MonsterAt(play.game(), {45, 9});
  walker.stance = Stance::kMarching;
  walker.post = Squares(play, "area_31").Nth(0);
  CHECK(CountIn(play.Run("wait 12"), "31", kind) == arrives);
}

TEST_CASE("Time stops off the branch, and other maps catch up on arrival", "[key.time]") {
  Play play = Lonely("1");
  Send(play, "war_begins").Run("wait 47; expect skeletons == 0");
  StandAt(play, play.game().level.exits.front().at)
      .Run("up; wait 200; expect skeletons <= 1 and zombies == 0");
  StandAt(Banish(play, [](const Monster&) { return true; }),
          std::ranges::find(play.game().level.exits, LevelOfMap(0), &Exit::to)->at)
      .Run("down; wait 14; expect zombies == 1");
  Play reloaded = play;
  reloaded.game() = ReadSave(BuiltInContent(), WriteSave(play.game())).value();
  for (Play* each : {&play, &reloaded}) {
    StandAt(Banish(*each, [](const Monster&) { return true; }),
            Squares(*each, "passage_crypt_shaft").Nth(0))
        .Run("down; expect count(risen_skeleton) == 1 and count(risen_zombie) == 1");
  }
  CHECK(HashGame(reloaded.game()) == HashGame(play.game()));
}

TEST_CASE("The wight starts a war, which its end or holy water stops",
          "[undead.wight][undead.war]") {
  Shipped("war");
  Play play = Lonely("29", "hero.items = ['holy_water']");
  StandOn(play, "wight_coffin").Run("apply wight_coffin; expect wight.stance == free");
  StandAt(play, Squares(play, "area_60").Nth(0))
      .Run("wait 60; expect wight.stance == inert and distance(wight, tomb) <= 1 and war == 0");
  StandAt(play, Squares(play, "shrine").Nth(0)).Run("drop potion_of_water; expect war == 2");
  Send(play, "war_begins").Run("wait 60; expect skeletons == 0");
}

TEST_CASE("The shipped solutions of the prism work", "[prism.five][prism.seven][prism.win]") {
  Shipped("prism_five");
  Shipped("prism_seven");
}

}  // namespace
}  // namespace yendor::test
