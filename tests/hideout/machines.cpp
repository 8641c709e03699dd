// The pads, the generator, the undead and the other residents.
#include "hideout/visit.h"

namespace yendor::test {
namespace {

Play Sent(const std::string& from, const std::string& forced) {
  Play play = Lonely(
      from,
      "hero = { alignment = 'lawful', items = [{ item = 'mace', enchantment = 3 }] }\nforce = { " +
          forced + " }");
  return Do(play, "move", "area_" + from + "_pad").Run("wait");
}

int AttributesOf(Play& play) {
  int sum = 0;
  for (const Attribute attribute : AllOf<Attribute>())
    sum += play.game().hero.attributes[attribute];
  return sum;
}

TEST_CASE("A pad fires after the next action, and arriving wakes none", "[tele.use]") {
  Play play = Lonely("28", "force.'tele.main' = [3, 1]");
  CHECK(IsIn(Do(play, "move", "area_28_pad"), "28"));
  Play left = play;
  CHECK(IsIn(left.Run("move n; wait 3"), "28"));
  CHECK(IsIn(play.Run("wait; expect distance(hero, area_46_pad) == 0; wait 5"), "46"));
}

TEST_CASE("Main pads pick one of eight, on any map", "[tele.main][tele.27]") {
  const std::vector<std::string> pads{"t1", "17", "46", "28", "t2", "t3", "t4", "t5"};
  for (size_t face = 0; face < pads.size(); ++face) {
    Play main = Sent("9", "'tele.main' = [" + std::to_string(face + 1) + ", 6]");
    Play back = Sent("27", "'tele.27' = [" + std::to_string(face + 1) + ", 7]");
    CHECK((IsIn(main, pads[face]) && IsIn(back, pads[face])));
  }
}

TEST_CASE("A mishap moves an attribute by 3, or by 1 on a save", "[tele.mutation]") {
  const auto [pad, dice, change] = GENERATE(
      table<std::string, std::string, int>({{"10", "'tele.main' = [1, 7], 'key.save' = 1", 3},
                                            {"10", "'tele.main' = [1, 7], 'key.save' = 20", 1},
                                            {"27", "'tele.27' = 8, 'key.save' = 1", 3}}));
  Play before = Lonely(pad);
  Play after = Sent(pad, dice + ", 'do.apply:attribute' = 0");
  CHECK((IsIn(after, pad) && std::abs(AttributesOf(after) - AttributesOf(before)) == change));
}

TEST_CASE("A duplicate is hostile and opposite, with plain gear",
          "[tele.duplicate][key.opposite]") {
  Play play = Sent("28", "'tele.main' = [1, 8], 'key.save' = 1, 'tele.duplicate' = 2");
  play.Run(
      "expect duplicate.alignment == chaotic and duplicate.hostile == 1 and duplicate.hp == 5000 "
      "and count(mace) == 2");
  CHECK((IsIn(play, "28") && CountIn(play, "t1", "human") == 1));
  Sent("28", "'tele.main' = [1, 8], 'key.save' = 20").Run("expect count(duplicate) == 0");
}

TEST_CASE("The shrine's pad leads to the platforms, and each one's own element to 27",
          "[tele.elemental]") {
  const auto [from, dice, to, fact] =
      GENERATE(table<std::string, std::string, std::string, std::string>(
          {{"16a", "[1, 6]", "air", "shock_resistance == 0"},
           {"16a", "[2, 7]", "earth", "acid_resistance == 1"},
           {"16a", "[3, 8]", "27", "fire_resistance == 1"},
           {"fire", "4", "water", "hp > 0"},
           {"water", "4", "27", "hp > 0"}}));
  Play play = Sent(from, "'tele.elemental' = " + dice);
  CHECK(IsIn(play.Run("expect hero." + fact), to));
}

TEST_CASE("The pillar leads to level 1, but not with the Amulet", "[tele.pillar]") {
  Play play = Lonely("59", "force.'tele.pillar' = 6");
  Do(play, "touch", "pillar")
      .Run("expect game.depth == 1; wait; touch; expect tele.pillar; expect hero.hp <= 4994");
  Play bearer = Lonely("59", "hero.items = ['amulet_of_yendor']");
  CHECK(IsIn(Do(bearer, "touch", "pillar"), "59"));
}

TEST_CASE("Attacks in the generator take -4, and a miss may short it", "[gen.miss]") {
  Play play = Lonely("31",
                     "hero.items = ['dagger']\nforce = { 'base.hit.hero' = 'fail', "
                     "'base.hit.monster' = 'pass', 'base.missiles' = 'pass', 'gen.miss' = [1, 8, "
                     "6], 'gen.effect' = [1, 12], 'base.damage:monster' = 1 }");
  Meet(play, "throw dagger", "roper").Run("expect roper.hp == roper.max_hp and roper.aim == -4");
  Meet(play, "attack", "roper").Run("expect gen.miss; expect pads_eager == 1 and hero.hp <= 4992");
  Do(Send(play, "doors_open"), "move", "area_31").Run("expect hero.aim == -4");
}

TEST_CASE("The generator has six effects", "[gen.effect]") {
  const auto effect = [](const std::string& area, const std::string& dice) {
    Play play = Lonely(area, "force = { 'gen.effect' = " + dice + ", 'tele.main' = [3, 1] }");
    return Send(play, "short_circuit");
  };
  Play eager = effect("28", "1");
  CHECK(IsIn(StandAt(eager, Squares(eager, "area_28_pad").Nth(0) + Point(-2, 1)).Run("move e"),
             "46"));
  Play sunk = effect("31", "[2, 2]");
  CHECK(IsIn(sunk.Run("wait 2"), "w"));
  effect("65", "3").Run(
      "expect game.alert == 2 and count(apprentice) == 2 and apprentice.stance == marching");
  effect("65", "4").Run("expect ghoul.asleep == 0 and count(shadow) > 0");
  effect("30", "4").Run("expect wight.stance == free and count(skeleton) >= 3");
  effect("30", "[5, 12]").Run("expect count(secret_door) == 5");
  effect("65", "6").Run("expect count(water) == 3 * 5 - 1");
}

TEST_CASE("The crystal shocks more each time, and only blunt blows harm it", "[gen.crystal]") {
  Play play = Lonely(
      "49", "hero.items = ['mace', { item = 'dagger', worn = true }]\nforce.'gen.crystal' = 2");
  Meet(play, "touch", "great_crystal").Run("expect hero.hp == 4997");
  Meet(play, "touch", "great_crystal").Run("expect hero.hp == 4993");
  Meet(play, "attack", "great_crystal")
      .Run("expect great_crystal.hp == 400 and pads_dead == 0; wield mace");
  Meet(play, "attack", "great_crystal").Run("expect great_crystal.hp < 400 and pads_dead == 1");
}

TEST_CASE("Tumours burst into d10 rats", "[undead.tumours]") {
  Play play = Lonely("29", "force.'undead.tumours' = 2");
  MonsterAt(play.game(), PlaceOfKind(play, "tumour"))->hp = 1;
  Meet(play, "attack", "tumour").Run("expect count(giant_rat) == 2 and count(tumour) == 4");
  Do(play, "touch", "tomb").Run("expect count(giant_rat) == 10 and count(tumour) == 0");
}

TEST_CASE("The crypt opens once, 2 turns after its centre is entered", "[undead.crypt]") {
  Play play = Lonely("41", "force.'undead.crypt' = 4");
  Do(play, "move", "crypt_centre")
      .Run(
          "wait; expect count(skeleton) == 0; wait; expect count(skeleton) == 4 and "
          "count(crypt_zombie) == 4 and skeleton.hands == 0 and skeletons == 0");
}

TEST_CASE("The corridor has at most one ambush on a visit", "[undead.corridor]") {
  const auto [face, skeletons, zombies] = GENERATE(table<std::string, std::string, std::string>(
      {{"2", "2", "0"}, {"3", "0", "2"}, {"5", "2", "2"}}));
  Play play = Lonely("tc", "force.'undead.corridor' = [6, " + face + ", 2]");
  Do(play, "move", "area_tc").Run("expect count(skeleton) + count(crypt_zombie) == 0; kick n");
  Send(play, "ambush");
  Send(play, "ambush")
      .Run("expect count(skeleton) == " + skeletons + " and count(crypt_zombie) == " + zombies);
}

TEST_CASE("The fountain heals, and turns the heart until a save", "[misc.fountain]") {
  Play play = Lonely("60",
                     "hero = { hp = 9, max_hp = 5000, alignment = 'lawful' }\nforce = { "
                     "'misc.fountain' = 6, 'key.save' = [1, 20] }");
  StandAt(play, Squares(play, "spring").Nth(0))
      .Run(
          "quaff; expect hero.hp == 15 and hero.alignment == chaotic; quaff; expect hero.alignment "
          "== chaotic and count(fountain) == 1");
  StandAt(play, Squares(play, "area_30").Nth(0))
      .Run("wait 2879; expect hero.alignment == chaotic; wait; expect hero.alignment == lawful");
}

TEST_CASE("Automatons obey only the bracers", "[misc.automatons]") {
  Play play = Lonely("54",
                     "hero.items = ['control_bracers']\nplace = [{ in = [53, 8, 55, 10], monster = "
                     "'newt', frozen = 99, hp = 1 }]\nforce.'base.hit.monster' = 'pass'");
  play.Run(
      "look newt; wait 3; expect count(newt) == 1; wear control_bracers; look newt; wait 9; expect "
      "count(newt) == 0 and automaton.stance == inert and hero.hp == 5000");
}

TEST_CASE("Caryatids fight when touched, or when there is a fight in their halls",
          "[misc.caryatids]") {
  Play corridor = Lonely("15");
  corridor.Run("wait 5; expect hero.hp == 5000");
  Meet(corridor, "touch", "caryatid")
      .Run("expect caryatid.hostile == 1 and caryatid.stance == free");
  Play hall = Lonely("40",
                     "place = [{ in = [2, 9, 8, 9], monster = 'newt', frozen = 99, hp = 99 "
                     "}]\nforce.'misc.caryatids' = 1");
  Do(hall, "move", "arms").Run("expect caryatid.stance == free and caryatid.peaceful == 1");
  Meet(hall, "attack", "newt").Run("expect caryatid.hostile == 1");
}

TEST_CASE("A freed captive follows 50 turns later", "[misc.prisoners]") {
  const auto [item, verb, fetters] = GENERATE(table<std::string, std::string, std::string>(
      {{"temple_keys", "touch", "3"}, {"mace", "attack", "3"}, {"dagger", "attack", "4"}}));
  Play play = Lonely("32", "hero.items = [{ item = '" + item + "', worn = true }]");
  Meet(play, verb, "fetter")
      .Run("expect count(fetter) == " + fetters +
           "; wait 49; expect captive.tame == 0; wait; expect captive.tame == 4 - " + fetters);
}

}  // namespace
}  // namespace yendor::test
