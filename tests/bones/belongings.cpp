#include <string>

#include "bones/graveyard.h"

namespace yendor::test {
namespace {

constexpr const char* kNoCurses = "force.\"bones.item.cursed\" = \"fail\"\n";

TEST_CASE("Everything carried lies on the square of death", "[bones.pile]") {
  const Play dead =
      Die(R"(hero = { gold = 40, items = [{ item = "long_sword", worn = true }, "apple"] })");
  Find(dead).Run(R"(
    expect long_sword.x == 1 and long_sword.y == 1 and long_sword.worn == 0
    expect apple.x == 1 and gold.x == 1 and count(gold) == 40)");
}

TEST_CASE("Each carried stack is cursed 4 times in 5, and otherwise unchanged",
          "[bones.item.cursed]") {
  const Play dead = Die(R"(
    hero.items = [{ item = "dagger", buc = "blessed" }, { item = "apple", buc = "blessed" }, "mace"]
    force."bones.item.cursed" = [4, 5, 5])");
  CHECK(dead.Fired("bones.item.cursed") == 1);
  Find(dead).Run(
      "expect dagger.cursed == 1 and apple.blessed == 1 and mace.cursed == 0 and mace.blessed == "
      "0");
}

TEST_CASE("The curse skips gold, contents and the floor, and is not rolled again",
          "[bones.item.roll]") {
  const std::string always = "force.\"bones.item.cursed\" = \"pass\"\n";
  const Play dead = Die(
      always + KilledBy("jackal", R"({ at = "@", item = "mace" })") +
      R"(hero = { gold = 5, items = [{ item = "sack", contents = ["apple", { item = "gold", count = 9 }] }] })");
  Find(dead, always).Run(R"(
    expect sack.cursed == 1 and apple.cursed == 0 and mace.cursed == 0 and gold.cursed == 0
    expect count(gold) == 14)");
}

TEST_CASE("Relics anywhere on the level become cursed and worthless",
          "[bones.item.relics][bones.item.candles]") {
  const Play dead = Die(
      kNoCurses + KilledBy("jackal", R"({ at = "a", item = "book_of_the_dead", buc = "blessed" },
      { at = "b", monster = "newt", asleep = true, items = ["bell_of_opening"] })") +
      R"(hero.items = ["amulet_of_yendor", { item = "candelabrum", candles = 5, lit = true }])");
  CHECK(dead.Fired("bones.item.relics") == 4);
  Find(dead).Run(R"(
    expect fake_amulet.cursed == 1 and blank_paper.cursed == 1 and bell.cursed == 1
    expect count(amulet_of_yendor) == 0 and count(bell_of_opening) == 0 and count(candelabrum) == 0
    expect count(wax_candle) == 5 and wax_candle.fuel == 50 and wax_candle.cursed == 1 and wax_candle.lit == 0)");
}

TEST_CASE("An empty Candelabrum leaves one candle", "[bones.item.candles]") {
  Find(Die(R"(hero.items = ["candelabrum"])")).Run("expect count(wax_candle) == 1");
}

TEST_CASE("The candles may keep the Candelabrum's state", "[option.bones_candles]") {
  const std::string blessed = R"(
    options.bones_candles = "nethack"
    hero.items = [{ item = "candelabrum", buc = "blessed" }, "bell_of_opening"]
  )";
  Find(Die(blessed + kNoCurses)).Run("expect wax_candle.blessed == 1 and bell.cursed == 1");
  Find(Die(blessed + "force.\"bones.item.cursed\" = \"pass\""))
      .Run("expect wax_candle.cursed == 1");
}

TEST_CASE("A risen hero or a statue may hold the possessions", "[option.bones_pile]") {
  const std::string pack = "hero = { gold = 3, items = [\"mace\", \"amulet_of_yendor\"] }\n";
  const std::string nethack = pack + "options.bones_pile = \"nethack\"\n";
  Play risen = Find(Die(nethack + KilledBy("human_mummy")));
  CHECK(ItemIn(risen, "mace").place.holder == Holder::kMonster);
  CHECK(ItemIn(risen, "gold").place == ItemIn(risen, "mace").place);
  Play stoned = Find(Die(nethack + KilledBy("medusa")));
  CHECK(ItemIn(stoned, "mace").place == Place::In(ItemIn(stoned, "statue").id));
  CHECK(ItemIn(stoned, "fake_amulet").place.holder == Holder::kFloor);

  for (const std::string& changes :
       {nethack, pack + KilledBy("human_mummy"), pack + KilledBy("medusa")}) {
    Play found = Find(Die(changes));
    CHECK(ItemIn(found, "mace").place.holder == Holder::kFloor);
  }
}

TEST_CASE("The old hero's knowledge is wiped", "[bones.reset]") {
  Play found = Find(Die(KilledBy("jackal", R"({ at = "a", trap = "pit", seen = true },
      { at = "b", trap = "hole", seen = true }, { at = [3, 2], monster = "newt", tame = true, frozen = 99, name = "Rex" },
      { at = [4, 2], item = "statue", species = "newt", name = "Lot" })") +
                        R"(hero.items = [
      { item = "mace", known = true, name = "Thumper" }, { item = "excalibur", name = "Cal" },
      { item = "tin", species = "medusa" }])"));
  const Game& game = found.game();
  CHECK_FALSE((ItemIn(found, "mace").known || ItemIn(found, "mace").buc_known));
  CHECK(game.texts[ItemIn(found, "mace").name].empty());
  CHECK(game.texts[ItemIn(found, "excalibur").name] == "Cal");
  CHECK(game.texts[ItemIn(found, "statue").name] == "Lot");
  CHECK(game.texts[ItemIn(found, "corpse").name] == "Brynhild");
  CHECK(ItemIn(found, "tin").species == Species::kNone);
  CHECK(MonsterIn(found, "newt").hostile());
  CHECK(game.texts[MonsterIn(found, "newt").name].empty());
  for (const Trap& trap : game.level.traps) CHECK(trap.seen == (trap.kind == TrapKind::kHole));
}

TEST_CASE("Bones at level 5 are as the real game leaves them", "[observed]") {
  std::string pack =
      R"("amulet_of_yendor", "book_of_the_dead", "bell_of_opening", { item = "candelabrum", candles = 3, fuel = 200 })";
  constexpr int kStacks = 26;
  for (int stack = 4; stack < kStacks; ++stack) pack += R"(, "mace")";
  const std::string nethack = "ruleset = \"nethack\"\n";
  const Play dead = Die(nethack + "hero = { level = 5, hp = 1, max_hp = 56, gold = 500, items = [" +
                        pack + "] }");
  CHECK(dead.Fired("bones.item.cursed") >= 15);
  CHECK(dead.Fired("bones.item.cursed") < kStacks);

  Play found = Find(dead, nethack);
  CHECK(found.game().texts[MonsterIn(found, "ghost").name] == "Brynhild");
  found.Run(R"(
    expect ghost.asleep == 1 and ghost.level == 5 and ghost.hp == 56 and ghost.x == 1 and ghost.y == 1
    expect count(gold) == 500 and count(wax_candle) == 3
    expect fake_amulet.cursed == 1 and blank_paper.cursed == 1 and bell.cursed == 1)");
}

}  // namespace
}  // namespace yendor::test
