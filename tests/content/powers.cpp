// What each monster, role and item can do, against the rules' tables.
#include <algorithm>
#include <map>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "catch2/catch.hpp"
#include "content/content.h"
#include "content/embedded_files.h"

namespace yendor {
namespace {

// Each attack that is more than a plain blow, as "style:harm".
std::string SpecialAttacksOf(const SpeciesType& type) {
  std::vector<std::string> words;
  for (const Attack& attack : type.attacks) {
    const bool is_blow = attack.style == AttackStyle::kStrike ||
                         attack.style == AttackStyle::kWeapon ||
                         attack.style == AttackStyle::kTouch;
    std::string word = is_blow ? "" : NameOf(attack.style);
    if (attack.harm != Harm::kPhysical)
      absl::StrAppend(&word, is_blow ? "" : ":", NameOf(attack.harm));
    if (!word.empty()) words.push_back(word);
  }
  return absl::StrJoin(words, " ");
}

std::string NamesIn(EnumSet<Property> properties) {
  std::set<std::string> names;
  for (const Property property : AllOf<Property>()) {
    if (properties.Has(property)) names.insert(NameOf(property));
  }
  return absl::StrJoin(names, " ");
}

TEST_CASE("Every monster has its special attacks, and no others", "[base.effects]") {
  std::map<std::string, std::string> listed{{"floating_eye", "passive:paralysis"},
                                            {"soldier_ant", "poison"},
                                            {"cockatrice", "stone"},
                                            {"snake", "poison"},
                                            {"red_dragon", "breath:fire"},
                                            {"killer_bee", "poison"},
                                            {"queen_bee", "poison"},
                                            {"wraith", "drain"},
                                            {"vampire", "drain"},
                                            {"vampire_lord", "drain"},
                                            {"lich", "cold spell"},
                                            {"master_lich", "cold spell"},
                                            {"giant_eel", "wrap"},
                                            {"kraken", "wrap"},
                                            {"ochre_jelly", "engulf"},
                                            {"purple_worm", "engulf"},
                                            {"mind_flayer", "intelligence"},
                                            {"hell_hound", "breath:fire"},
                                            {"medusa", "gaze:stone poison"},
                                            {"vlad", "drain"},
                                            {"wizard_of_yendor", "steal_amulet spell"},
                                            {"juiblex", "engulf:sickness spit"},
                                            {"orcus", "poison spell"},
                                            {"baalzebub", "poison gaze:stun"},
                                            {"asmodeus", "cold"},
                                            {"priest", "spell"},
                                            {"high_priest", "spell spell"},
                                            {"air_elemental", "engulf"},
                                            {"fire_elemental", "fire"},
                                            {"angel", "missile:magic"},
                                            {"death", "death death"},
                                            {"famine", "famine famine"},
                                            {"pestilence", "sickness sickness"},
                                            {"giant_spider", "poison"},
                                            {"wood_nymph", "theft"},
                                            {"fog_cloud", "engulf"},
                                            {"demilich", "cold spell"},
                                            {"orc_priest", "spell"},
                                            {"jelly", "acid"},
                                            {"brown_ooze", "acid"},
                                            {"death_ooze", "drain"},
                                            {"azure_jelly", "cold cold"},
                                            {"acid_blob", "passive:acid"},
                                            {"basilisk", "gaze:paralysis"},
                                            {"fire_drake", "breath:fire"},
                                            {"manticore", "spit"},
                                            {"wyvern", "poison"},
                                            {"sphinx", "spell"},
                                            {"daeva", "spell"},
                                            {"rat_simulacrum", "cold"},
                                            {"jackal_simulacrum", "cold"},
                                            {"yak_simulacrum", "cold"},
                                            {"bear_simulacrum", "cold cold cold"},
                                            {"oklob_sapling", "spit:acid"},
                                            {"oklob_plant", "spit:acid"},
                                            {"kitchen_aide", "hurl"},
                                            {"alchemist", "spell"},
                                            {"canon", "spell"},
                                            {"envoy_shaman", "spell"},
                                            {"scorpion", "poison"},
                                            {"brown_mold", "passive:cold"},
                                            {"wight", "drain"}};
  for (const SpeciesType& type : BuiltInContent()->species) {
    INFO(type.name);
    CHECK(SpecialAttacksOf(type) == (type.Is(Trait::kQuestNemesis) ? "spell" : listed[type.name]));
    listed.erase(type.name);
  }
  CHECK(listed.empty());
}

TEST_CASE("Living flesh passes on the resistances that a hero could digest", "[base.corpse]") {
  for (const SpeciesType& type : BuiltInContent()->species) {
    if (type.Is(Trait::kUndead) || type.Is(Trait::kNoCorpse)) continue;
    INFO(type.name);
    for (const Property property : {Property::kFireResistance, Property::kColdResistance,
                                    Property::kSleepResistance, Property::kPoisonResistance}) {
      CHECK(type.corpse_grants.Has(property) == type.properties.Has(property));
    }
  }
}

TEST_CASE("Every role has its gift, and its artifact has its powers") {
  const auto [name, gift, powers] = GENERATE(table<std::string, std::string, std::string>({
      {"archeologist", "fast", "magic_resistance telepathy"},
      {"barbarian", "poison_resistance", "levitation luck"},
      {"caveman", "", "magic_resistance"},
      {"elf", "fast sleep_resistance", "regeneration telepathy"},
      {"healer", "poison_resistance", "regeneration"},
      {"knight", "", "magic_resistance telepathy"},
      {"priest", "", "fire_resistance"},
      {"rogue", "", "teleport_control"},
      {"samurai", "fast", "luck"},
      {"tourist", "", "magic_resistance telepathy"},
      {"valkyrie", "cold_resistance", "half_physical_damage half_spell_damage luck"},
      {"wizard", "", "half_spell_damage magic_resistance"},
  }));
  const Content& content = *BuiltInContent();
  const RoleType& role = content[content.FindRole(name).value()];
  CHECK(NamesIn(role.properties) == gift);
  CHECK(NamesIn(content[role.artifact].properties) == powers);
  CHECK(content[role.artifact].Is(ItemTrait::kWorksCarried));
}

bool HasOwnUse(const ItemType& type) {
  return type.effect != Effect::kNone || type.dice.count > 0 || type.armor > 0 ||
         type.nutrition > 0 || !NamesIn(type.properties).empty() || type.Is(ItemTrait::kContainer);
}

TEST_CASE("Every item but treasure does something") {
  constexpr EnumSet<ItemClass> kTreasure{ItemClass::kNone, ItemClass::kCoin, ItemClass::kGem,
                                         ItemClass::kBook};
  // The rules name these, and say what each is for.
  const std::set<std::string> named{"amulet_of_yendor", "fake_amulet", "boulder",
                                    "corpse",           "tin",         "blank_scroll"};
  const std::set<std::string> curios{"caged_limb", "fake_crystal_ball", "idol", "temple_scroll"};
  const auto is_wired = [](const std::string& name) {
    return std::ranges::any_of(BuiltInKeyedFiles(), [&](const EmbeddedFile& file) {
      const size_t place = file.text.rfind('"' + name + '"');
      return place != std::string_view::npos &&
             (file.text.find("[select]") < place || file.text.find("[[trigger]]") < place ||
              file.text.find("kind = \"" + name) < place ||
              file.text.find("token = \"" + name) < place);
    });
  };
  for (const ItemType& type : BuiltInContent()->items) {
    INFO(type.name);
    CHECK((HasOwnUse(type) || kTreasure.Has(type.item_class) || named.contains(type.name) ||
           curios.contains(type.name) || is_wired(type.name)));
  }
}

}  // namespace
}  // namespace yendor
