// What each area holds, and the rosters.
#include <map>
#include <set>

#include "absl/strings/str_split.h"
#include "content/collection.h"
#include "hideout/visit.h"

namespace yendor::test {
namespace {

// "kind least most", as the rulebook's key has them. A leader's party counts where it may be.
const std::map<int, std::string> kHoldings{
    {1, ""},
    {2, "corpse 1 1"},
    {3, "engineer 1 1, ogrillon 1 1, bandit 2 4, talisman 1 1"},
    {4, "gelatinous_cube 1 1, dagger 1 1, gold 35 35, garnet 2 2"},
    {5, ""},
    {6, ""},
    {7, "bandit 0 16"},
    {8, "cook 0 1, kitchen_aide 0 3"},
    {9, "bandit 0 2"},
    {10, "bandit 0 2"},
    {11, "bandit 4 18, barrack_master 1 1, quartermaster 1 1"},
    {12, "bandit_sergeant 0 1, bandit 0 2, chest 1 1, potion_of_healing 1 1"},
    {13, "sack 1 1, gold 27 27, paralysis_cure 5 5"},
    {14, "gray_ooze 3 3, large_gray_ooze 1 1, diamond 1 1, living_head 1 1"},
    {15, "caryatid 2 2"},
    {16, ""},
    {17, "elder_ogress 0 1, younger_ogress 0 1"},
    {18,
     "cave_ogre 0 1, sheep 1 1, gold 158 192, small_shield 1 1, axe 1 1, potion_of_healing 1 1, "
     "potion_of_feather_fall 1 1, potion_of_breathlessness 1 1, ring_of_delusion 1 1"},
    {19, "darkmantle 8 8, brown_mold 1 1"},
    {20, "constrictor 0 1, snake_handler 0 1, bandit 0 3"},
    {21, "snake_handler 0 1, bandit 0 3"},
    {22, "river_herb 3 3, snake_handler 0 1, bandit 0 3"},
    {23, "food_ration 1 3, corpse 2 2"},
    {24, "envoy_leader 0 1, envoy_shaman 0 1, orc_envoy 0 11"},
    {25, "gold 18 18, potion_of_invisibility 1 1"},
    {26, "potion_of_healing 1 1, antidote 1 1"},
    {27, ""},
    {28, ""},
    {29, "wight 1 1, tumour 5 5, throwing_disk 3 3, ring_of_telekinesis 1 1"},
    {30, ""},
    {31, "roper 1 1"},
    {32, "captive 4 4, fetter 4 4, cultist 3 6, canon 0 1, curate 0 1, constrictor 0 1"},
    {33, "canon 0 1, hint_journal 1 1, temple_scroll 8 8, octopus_mask 1 1"},
    {34, "curate 0 1, bow 1 1, arrow 15 15"},
    {35, "talisman 2 2, jar_of_organs 3 3, magic_hook 1 1"},
    {36, "talisman 2 2, jar_of_organs 3 3, magic_hook 0 0"},
    {37, "caryatid 2 2"},
    {38, "caryatid 2 2"},
    {39, "caryatid 2 2"},
    {40, "caryatid 2 2"},
    {41, "wight 0 0"},
    {42, "idol 1 1"},
    {43, "zombie_lady 1 1, shield_boss 1 1, gilded_mail 1 1"},
    {44, "bullwhip 1 1, corpse 1 1"},
    {45, "skeleton_lord 1 1, zombie_slave 6 6, splint_mail 1 1, bullwhip 1 1, gold 800 800"},
    {46, ""},
    {47,
     "bandit 5 30, bandit_king 0 1, bodyguard 0 6, war_hound 0 3, bandit_lieutenant 0 1, alchemist "
     "0 1, envoy_leader 0 1, envoy_shaman 0 1, orc_envoy 0 11, constrictor 0 1"},
    {48, "cook 0 1, kitchen_aide 0 3"},
    {49, "great_crystal 1 1, cable 4 4"},
    {50, "hoard_mimic 1 1, gold 10 1000"},
    {51, "bandit_king 0 1, bodyguard 0 6, war_hound 0 3"},
    {52, "bandit_king 0 1, bodyguard 0 6, war_hound 0 3"},
    {53, "spectator 1 1, gold 30 3000"},
    {54, "automaton 13 13"},
    {55, "automaton 0 4"},
    {56, "automaton 0 4"},
    {57, "fake_crystal_ball 1 1, alchemist 0 1"},
    {58, "apprentice 0 2, homunculus 0 1, caged_limb 3 3, alchemist 0 1"},
    {59,
     "alchemist 0 1, gold 557 557, control_bracers 1 1, potion_of_gaseous_form 1 1, "
     "potion_of_water_breathing 1 1, probe 1 1, jarred_head 3 3"},
    {60, ""},
    {61, ""},
    {62, ""},
    {63, "ghoul 0 12"},
    {64, "ghoul 0 12, tumour 2 2, gold 20 2000"}};

TEST_CASE("Each of the 64 areas holds what the key says, and no other creature",
          "[keyed.hideout][key.loot][faction.presence]") {
  constexpr int kSeeds = 24;
  REQUIRE(kHoldings.size() == 64);
  std::map<size_t, std::vector<Play>> visits;
  for (const auto& [number, holdings] : kHoldings) {
    const std::string key = std::to_string(number);
    std::vector<Play>& plays = visits[KeyedLevelOf(*BuiltInContent()).FindArea(key)->map];
    while (plays.size() < kSeeds) plays.push_back(Among(key, "", static_cast<int>(plays.size())));
    std::set<std::string> listed;
    for (const std::string& line :
         std::vector<std::string>(absl::StrSplit(holdings, ", ", absl::SkipEmpty()))) {
      const std::vector<std::string> words = absl::StrSplit(line, ' ');
      std::set<int> counts;
      for (Play& play : plays) counts.insert(CountIn(play, key, words[0]));
      INFO(key << ": " << line);
      CHECK((*counts.begin() >= std::stoi(words[1]) && *counts.rbegin() <= std::stoi(words[2])));
      // The snake is in these two only one time in ten.
      if (words[0] != "constrictor" || number == 20)
        CHECK((*counts.rbegin() > 0) == (words[2] != "0"));
      listed.insert(words[0]);
    }
    for (Play& play : plays) {
      for (const Monster& monster : play.game().level.monsters) {
        const std::string& kind = play.game().TypeOf(monster).name;
        if (Squares(play, "area_" + key).Has(monster.at) && !listed.contains(kind))
          FAIL_CHECK(key << " has " << kind);
      }
    }
  }
}

TEST_CASE("The rosters have the rulebook's numbers",
          "[faction.bandits][faction.alchemist][faction.temple][faction.kobolds][faction."
          "hobgoblins][faction.grimlocks][faction.minor]") {
  std::map<std::string, int> sizes;
  std::map<int, int> bandits_by_level;
  const Content& content = *BuiltInContent();
  for (const Faction& faction : KeyedLevelOf(content).factions) {
    for (const Troop& troop : faction.troops) {
      sizes[faction.name] += troop.size;
      if (faction.name == "bandits") bandits_by_level[content[troop.species].level] += troop.size;
    }
  }
  CHECK(sizes == std::map<std::string, int>{{"bandits", 119},
                                            {"alchemists", 4},
                                            {"temple", 2},
                                            {"kobolds", 58},
                                            {"hobgoblins", 62},
                                            {"grimlocks", 34},
                                            {"ogres", 3},
                                            {"envoys", 14},
                                            {"beasts", 4}});
  CHECK(bandits_by_level ==
        std::map<int, int>{{1, 100}, {2, 6}, {3, 5}, {4, 3}, {5, 2}, {6, 1}, {7, 1}, {8, 1}});
}

TEST_CASE("Creatures have their listed numbers, at any depth and for any hero", "[key.stats]") {
  Among("47", "hero.level = 30\nforce.'faction.leaders' = 1")
      .Run(
          "expect king.level == 8 and king.hp == 50 and king.armor_class == 2 and "
          "cleaver.enchantment == 2")
      .Run(
          "expect bandit.level == 1 and bandit.max_hp <= 8 and bandit.armor_class == 7 and "
          "bodyguard.level == 2");
  Among("29", "hero.level = 30")
      .Run("expect wight.level == 4 and wight.hp == 28 and wight.armor_class == 5");
}

TEST_CASE("The option hangs it from a depth of 8 to 12, and its stairs lead both ways",
          "[key.entrance][option.hideout]") {
  std::set<int> depths;
  for (int seed = 0; seed < 60; ++seed)
    depths.insert(Play("ruleset = 'expanded'\nseed = " + std::to_string(seed))
                      .game()
                      .layout.branches[Branch::kHideout]
                      .entrance.number);
  CHECK(depths == std::set{8, 9, 10, 11, 12});
  CHECK_FALSE(Play("").game().layout.specials[Special::kHideout].exists());
  Play play("level = 'hideout'\nhero.hp = 900");
  CHECK(IsIn(play.Run("up; expect hero.branch == main; down"), "1"));
  play = Lonely("4");
  StandAt(play, Squares(play, "passage_sump").Nth(0));
  CHECK(IsIn(play.Run("down"), "w"));
  CHECK(IsIn(play.Run("up"), "4"));
}

}  // namespace
}  // namespace yendor::test
