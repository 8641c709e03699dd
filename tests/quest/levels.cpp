#include <algorithm>
#include <array>
#include <set>

#include "world/item_lookup.h"
#include "worldgen/dungeon.h"

namespace yendor::test {
namespace {

Play StartOn(const std::string& level, const std::string& role, const std::string& changes = "") {
  return Play("level = '" + level + "'\nhero.role = '" + role + "'", changes);
}

int CountEnemies(const Game& game) {
  const std::vector<Species>& enemies = game.content()[game.hero.role].enemies;
  return static_cast<int>(std::ranges::count_if(game.level.monsters, [&](const Monster& monster) {
    return monster.hostile() && std::ranges::count(enemies, monster.species) > 0;
  }));
}

// The Quest may come before any means of levitation, so it must need none.
void CheckAllIsWalkable(const Game& game) {
  BitGrid open = game.caches.ground;
  BitGrid::Of({.low = {1, 0}, .high = {kColumns - 1, kRows - 1}}).ForEach([&](Point at) {
    const Terrain terrain = game.level.terrain[at];
    if (kShutDoors.Has(terrain) || terrain == Terrain::kSecretDoor) open.Add(at);
  });
  const BitGrid reached = open.ConnectedTo(game.hero.at);
  for (const Exit& exit : game.level.exits) CHECK(reached.Has(exit.at));
  for (const Item& item : game.level.items) CHECK(reached.Has(SquareOf(game, item)));
  CHECK((game.level.landing_from_above & game.caches.ground) - reached == BitGrid{});
}

struct Cast {
  std::string role;
  std::string nemesis;
  std::string artifact;
};

const std::vector<Cast> kCasts{
    {"archeologist", "minion_of_huhetotl", "orb_of_detection"},
    {"barbarian", "thoth_amon", "heart_of_ahriman"},
    {"caveman", "chromatic_dragon", "sceptre_of_might"},
    {"elf", "goblin_king", "palantir_of_westernesse"},
    {"healer", "cyclops", "staff_of_aesculapius"},
    {"knight", "ixoth", "magic_mirror_of_merlin"},
    {"priest", "nalzok", "mitre_of_holiness"},
    {"rogue", "master_assassin", "master_key_of_thievery"},
    {"samurai", "ashikaga_takauji", "tsurugi_of_muramasa"},
    {"tourist", "master_of_thieves", "platinum_yendorian_express_card"},
    {"valkyrie", "lord_surtur", "orb_of_fate"},
    {"wizard", "dark_one", "eye_of_the_aethiopica"},
};

}  // namespace

TEST_CASE("Each role's home has its leader, 8 guardians and the portal", "[quest.home]") {
  for (const Cast& cast : kCasts) {
    CAPTURE(cast.role);
    Play play = StartOn("quest_home", cast.role);
    const Game& game = play.game();
    const RoleType& role = game.content()[game.hero.role];
    CHECK(std::ranges::count(game.level.monsters, role.leader, &Monster::species) == 1);
    CHECK(std::ranges::count(game.level.monsters, role.guardian, &Monster::species) == 8);
    CHECK(std::ranges::all_of(game.level.monsters, &Monster::peaceful));
    play.Run("expect count(magic_portal) == 1 and count(down_stair) == 1 and count(up_stair) == 0");
    CheckAllIsWalkable(game);
  }
}

TEST_CASE("Each role's locate level has 20 of its enemies", "[quest.home]") {
  for (const Cast& cast : kCasts) {
    CAPTURE(cast.role);
    Play play = StartOn("quest_locate", cast.role);
    CHECK(CountEnemies(play.game()) == 20);
    play.Run("expect count(up_stair) == 1 and count(down_stair) == 1");
    CheckAllIsWalkable(play.game());
  }
}

TEST_CASE("Each role's nemesis has the Bell and the artifact", "[quest.goal][quest.home]") {
  for (const Cast& cast : kCasts) {
    CAPTURE(cast.role);
    Play play = StartOn("quest_goal", cast.role);
    const Game& game = play.game();
    play.Run("expect " + cast.nemesis + ".asleep == 1 and " + cast.nemesis + ".hostile == 1");
    play.Run("expect count(down_stair) == 0 and count(magic_portal) == 0");
    const auto nemesis = std::ranges::find(
        game.level.monsters, game.content()[game.hero.role].nemesis, &Monster::species);
    std::set<std::string> carried;
    ForEachItemIn(game, Place::With(nemesis->id),
                  [&](const Item& item) { carried.insert(game.TypeOf(item).name); });
    CHECK(carried.contains("bell_of_opening"));
    CHECK(carried.contains(cast.artifact));
    CHECK(CountEnemies(game) == 20);
    CheckAllIsWalkable(game);
  }
}

TEST_CASE("Roles of different kinds get different maps", "[quest.home]") {
  const std::string level = GENERATE("quest_home", "quest_locate", "quest_goal");
  std::set<std::array<Terrain, kSquares>> maps;
  for (const Cast& cast : kCasts) maps.insert(StartOn(level, cast.role).game().level.terrain.cells);
  CHECK(maps.size() == 3);
}

TEST_CASE("Genocide thins the enemy", "[quest.home]") {
  Play play = StartOn("quest_goal", "barbarian", "genocided = ['ogre', 'troll', 'ogre_king']");
  CHECK(CountEnemies(play.game()) == 0);
  play.Run("expect count(thoth_amon) == 1");
}

}  // namespace yendor::test
