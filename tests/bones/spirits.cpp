#include <string>

#include "bones/graveyard.h"
#include "state/trace.h"
#include "turn/step.h"

namespace yendor::test {
namespace {

int64_t CountSpirits(Play play, std::string_view form) {
  const Game& game = play.game();
  return std::ranges::count_if(game.level.monsters, [&](const Monster& monster) {
    return game.TypeOf(monster).name == form && game.texts[monster.name] == "Brynhild";
  });
}

TEST_CASE("The undead make their own kind, and anything else a ghost and a corpse",
          "[bones.spirit][bones.spirit.stats]") {
  const auto [killer, form] =
      GENERATE(table<std::string, std::string>({{"wraith", "wraith"},
                                                {"vampire_lord", "vampire"},
                                                {"human_mummy", "human_mummy"},
                                                {"human_zombie", "ghost"}}));
  const Play found =
      Find(Die(KilledBy(killer)).Run("expect bones.spirit; expect bones.spirit.stats"));
  CHECK(CountSpirits(found, form) == 1);
  CHECK(found.Number("count(ghost)") == (form == "ghost" ? 1 : 0));
  CHECK(found.Number("count(corpse)") == (form == "ghost" ? 1 : 0));
}

TEST_CASE("The spirit sleeps where the hero fell, with the hero's numbers",
          "[bones.spirit.stats]") {
  Find(Die("hero = { level = 7, max_hp = 61 }"))
      .Run(
          "expect ghost.level == 7 and ghost.hp == 61 and ghost.max_hp == 61 and ghost.asleep == 1;"
          "expect ghost.x == 1 and ghost.y == 1 and ghost.hostile == 1");
}

TEST_CASE("A genocided form yields a ghost", "[bones.spirit.stats]") {
  CHECK(CountSpirits(Find(Die(KilledBy("vampire_lord") + "genocided = [\"vampire\"]")), "ghost") ==
        1);
}

TEST_CASE("A hero who burned leaves no corpse", "[bones.spirit.stats]") {
  Play dead(kDoomed, R"(place = [{ at = "k", terrain = "lava" }])");
  Find(dead.Run("move e; expect game.status == died"))
      .Run("expect count(ghost) == 1 and count(corpse) == 0");
}

TEST_CASE("Stoning leaves a statue, with a ghost or without",
          "[bones.spirit][option.bones_statue]") {
  const std::string stoned = "place = [{ at = \"k\", terrain = \"floor\" }]\nhero.stoning = 2\n";
  Play found = Find(Die(stoned));
  found.Run("expect count(statue) == 1 and count(ghost) == 1 and count(corpse) == 0");
  CHECK(found.game().texts[ItemIn(found, "statue").name] == "Brynhild");
  Find(Die(stoned + "options.bones_statue = \"nethack\""))
      .Run("expect count(statue) == 1 and count(ghost) == 0");
}

TEST_CASE("An Elf may be spared rising as a vampire", "[option.bones_elf]") {
  const std::string elf = KilledBy("vampire") + "hero.role = \"elf\"\n";
  const std::string nethack = "options.bones_elf = \"nethack\"\n";
  CHECK(CountSpirits(Find(Die(elf)), "vampire") == 1);
  Find(Die(elf + nethack)).Run("expect count(ghost) == 1 and count(corpse) == 1");
  CHECK(CountSpirits(Find(Die(KilledBy("vampire") + nethack)), "vampire") == 1);
}

TEST_CASE("Those whom the next game needs are left out, with their things", "[bones.removed]") {
  const std::string name = GENERATE("wizard_of_yendor", "medusa", "vlad", "norn", "lord_surtur");
  const Play dead =
      Die(KilledBy("jackal", "{ at = \"b\", monster = \"" + name +
                                 R"(", frozen = 99, items = ["mace", "candelabrum"] })") +
          "hero.blind = 99");
  CHECK(dead.Fired("bones.removed") == 1);
  Find(dead).Run("expect count(" + name + ") == 0 and count(mace) == 0 and count(wax_candle) == 0");
}

TEST_CASE("A priest from another level is left out", "[bones.removed]") {
  Play play(kDoomed, KilledBy("jackal", R"({ at = "b", monster = "priest" })"));
  for (Monster& monster : play.game().level.monsters) {
    if (monster.species == Species::kPriest) monster.ministry.home = {.number = 9};
  }
  Find(play.Run("wait 30; expect bones.removed")).Run("expect count(priest) == 0");
}

TEST_CASE("The killer stays as a copy that is not the unique",
          "[bones.killer][option.bones_killer]") {
  Play found = Find(Die(KilledBy("vlad")).Run("expect bones.killer"));
  CHECK(MonsterIn(found, "vlad").duplicate);
  CHECK(found.game().species_lore[Species::kVlad].born == 0);

  Find(Die(KilledBy("vlad") + "options.bones_killer = \"nethack\"")).Run("expect count(vlad) == 0");
  Find(Die(KilledBy("wizard_of_yendor"))).Run("expect count(wizard_of_yendor) == 0");
}

TEST_CASE("The killer outlasts loading too, but not genocide",
          "[bones.killer][option.bones_killer]") {
  const Play dead = Die(KilledBy("croesus"));
  Play first = Find(dead);
  CHECK_FALSE(MonsterIn(first, "croesus").duplicate);
  Play second = Find(dead, "dead = [\"croesus\"]");
  CHECK(MonsterIn(second, "croesus").duplicate);
  Find(dead, "dead = [\"croesus\"]\noptions.bones_killer = \"nethack\"")
      .Run("expect count(croesus) == 0");
  Find(Die(), "genocided = [\"jackal\"]").Run("expect count(jackal) == 0");
}

constexpr const char* kInVault = R"(
  depth = 5
  map = '''
----
|@.|      #
|..|      #
----
'''
  room = [{ kind = "vault", at = "@" }]
  hero = { name = "Brynhild", hp = 1 }
  force = { "bones.odds" = "pass", "base.hit.monster" = "pass" }
  script = '''
wait 31
answer Nobody
'''
)";

TEST_CASE("A guard who killed stays as a copy, whether or not he took the purse",
          "[bones.killer]") {
  const std::string gold =
      GENERATE("hero.gold = 10", R"(hero.items = [{ item = "sack", contents = ["gold"] }])");
  Play found = Find(Die(gold, kInVault));
  CHECK(MonsterIn(found, "guard").duplicate);
  CHECK(found.game().level.vault.guard == MonsterId::kNone);
  Find(Die(gold + "\noptions.bones_killer = \"nethack\"", kInVault))
      .Run("expect count(guard) == 0");
}

TEST_CASE("A trace sees the rolls that are made for the record", "[bones.killer]") {
  Play play(kInVault, "hero.gold = 10");
  Trace trace;
  while (!play.game().over()) {
    EventLog log;
    trace.Restart();
    REQUIRE(Step(play.game(), {.verb = Verb::kWait}, log, &trace) == nullptr);
  }
  // The guard who left with the purse is made anew. The spirit has the hero's hit points.
  const auto is_of_hit_points = [](const TracedRoll& traced) {
    return std::string_view(traced.roll->name) == "base.spawn.level";
  };
  REQUIRE(std::ranges::count_if(trace.rolls, is_of_hit_points) == 1);
  const Pool<Monster>& kept = play.game().bones->level.monsters;
  CHECK(std::ranges::find(kept, Species::kGuard, &Monster::species)->hp ==
        std::ranges::find_if(trace.rolls, is_of_hit_points)->result);
}

TEST_CASE("A death in the passage leaves no passage and no guard", "[bones.rebase][bones.pile]") {
  Play play(kInVault, R"(hero.items = ["mace"])");
  play.Run("move e; wait 2; move e; move e; expect hero.x == 4");
  play.game().hero.statuses[Status::kSick] = 1;
  play.Run("wait; expect game.status == died; expect count(guard) == 1");

  const Level& kept = play.game().bones->level;
  const Point nearest_open = play.game().hero.at - Point(2, 0);
  CHECK(kept.terrain == Play(kInVault, "script = ''").game().level.terrain);
  REQUIRE(kept.monsters.size() == 1);
  CHECK(kept.monsters[0].species == Species::kGhost);
  CHECK(kept.monsters[0].at == nearest_open);
  CHECK(kept.items[0].place.at == nearest_open);
}

TEST_CASE("A second death keeps the first spirit", "[bones.stack]") {
  const Play first = Die();
  const char* doomed =
      "hero.hp = 1\nforce = { \"base.hit.monster\" = \"pass\", \"bones.odds\" = 1 }";
  Play second = Find(first, doomed);
  second.Run("wait 30; expect bones.stack");
  Play found = Find(second);
  found.Run("expect count(ghost) == 2 and count(corpse) == 2");
  CHECK(CountSpirits(found, "ghost") == 1);

  const char* unlucky =
      "hero.hp = 1\nforce = { \"base.hit.monster\" = \"pass\", \"bones.odds\" = 2 }";
  CHECK(Find(first, unlucky).Run("wait 30; expect game.status == died").Bones().empty());
}

}  // namespace
}  // namespace yendor::test
