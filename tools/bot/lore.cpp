#include "bot/lore.h"

#include <algorithm>
#include <array>
#include <utility>

namespace yendor::bot {
namespace {

constexpr std::string_view kRelicBearers =
    "vlad wizard_of_yendor minion_of_huhetotl thoth_amon chromatic_dragon goblin_king cyclops "
    "ixoth nalzok master_assassin ashikaga_takauji master_of_thieves lord_surtur dark_one";
constexpr std::string_view kQuestLeaders =
    "lord_carnarvon pelias shaman_karnov earendil hippocrates king_arthur arch_priest guildmaster "
    "lord_sato twoflower norn wizard_of_balance";

constexpr std::string_view kSpellcasters = "lich master_lich priest high_priest orcus";

constexpr auto kTileNames = std::to_array<std::pair<Tile, std::string_view>>({
    {Tile::kRock, "rock"},
    {Tile::kDrawbridge, "raised_drawbridge"},
    {Tile::kSecretDoor, "secret_door"},
    {Tile::kSecretCorridor, "secret_corridor"},
    {Tile::kClosedDoor, "closed_door locked_door"},
    {Tile::kFloor, "floor fountain throne air cloud"},
    {Tile::kPassage, "corridor doorway lowered_drawbridge"},
    {Tile::kOpenDoor, "open_door"},
    {Tile::kUpStair, "up_stair"},
    {Tile::kDownStair, "down_stair"},
    {Tile::kAltar, "altar"},
    {Tile::kVibratingSquare, "vibrating_square"},
    {Tile::kTeleporter, "teleport_trap level_teleport_trap"},
    {Tile::kHole, "trapdoor hole"},
    {Tile::kPortal, "magic_portal"},
    {Tile::kLiquid, "water lava"},
});

struct Gear {
  Slot slot;
  int merit;
  std::string_view kinds;
};

constexpr auto kGear = std::to_array<Gear>({
    {Slot::kWeapon, 2, "bullwhip"},
    {Slot::kWeapon, 3, "scalpel"},
    {Slot::kWeapon, 4, "dagger athame"},
    {Slot::kWeapon, 6, "club axe spear mace short_sword pick_axe quarterstaff"},
    {Slot::kWeapon, 8, "long_sword excalibur vorpal_blade"},
    {Slot::kWeapon, 10, "katana"},
    {Slot::kWeapon, 12, "two_handed_sword"},
    {Slot::kSuit, 1, "jacket"},
    {Slot::kSuit, 2, "leather_armor"},
    {Slot::kSuit, 3, "ring_mail"},
    {Slot::kSuit, 5, "chain_mail"},
    {Slot::kSuit, 6, "splint_mail"},
    {Slot::kSuit, 7, "plate_mail crystal_plate_mail"},
    {Slot::kSuit, 9, "gray_dragon_scale_mail"},
    {Slot::kCloak, 1, "elven_cloak"},
    {Slot::kCloak, 2, "cloak_of_magic_resistance"},
    {Slot::kHelmet, 1, "helmet"},
    {Slot::kGloves, 1, "gloves"},
    {Slot::kShield, 1, "small_shield"},
    {Slot::kShield, 3, "shield_of_reflection"},
    {Slot::kBoots, 1, "water_walking_boots"},
    {Slot::kBoots, 4, "speed_boots"},
});

std::vector<yd_entry> EntriesOf(const yd_rules* rules, yd_table table) {
  std::vector<yd_entry> entries(yd_table_size(rules, table), {.size = sizeof(yd_entry)});
  for (size_t index = 0; index < entries.size(); ++index) {
    yd_table_entry(rules, table, index, &entries[index], nullptr);
  }
  return entries;
}

std::vector<std::string_view> NamesIn(const yd_rules* rules, yd_table table) {
  std::vector<std::string_view> names;
  for (const yd_entry& entry : EntriesOf(rules, table)) names.emplace_back(entry.name);
  return names;
}

// Unfamiliar terrain is taken for a wall.
Tile TileFor(const yd_entry& glyph) {
  const std::string_view kind = glyph.parent;
  if (kind != "terrain" && kind != "trap") return Tile::kRock;
  for (const auto& [tile, names] : kTileNames) {
    if (IsAmong(glyph.name, names)) return tile;
  }
  return kind == "trap" ? Tile::kTrap : Tile::kWall;
}

ItemKind KindFor(const yd_entry& item) {
  for (const Gear& gear : kGear) {
    if (IsAmong(item.name, gear.kinds)) return {item.value, gear.slot, gear.merit};
  }
  return {.weight = item.value};
}

}  // namespace

bool IsAmong(std::string_view name, std::string_view names) {
  if (name.empty()) return false;
  for (size_t at = names.find(name); at != std::string_view::npos; at = names.find(name, at + 1)) {
    const size_t end = at + name.size();
    if ((at == 0 || names[at - 1] == ' ') && (end == names.size() || names[end] == ' '))
      return true;
  }
  return false;
}

Lore::Lore(const yd_rules* rules)
    : species_(YD_GLYPH_FIRST_ITEM),
      topics_(NamesIn(rules, YD_TABLE_TOPICS)),
      branches_(NamesIn(rules, YD_TABLE_BRANCHES)) {
  for (const yd_entry& glyph : EntriesOf(rules, YD_TABLE_GLYPHS)) {
    tiles_.push_back(TileFor(glyph));
    looks_.emplace_back(glyph.name);
    if (looks_.back() == "boulder") boulder_ = static_cast<int16_t>(glyph.number);
  }
  for (const yd_entry& monster : EntriesOf(rules, YD_TABLE_MONSTERS)) {
    species_.at(monster.number) = {.name = monster.name,
                                   .level = monster.value,
                                   .bears_relic = IsAmong(monster.name, kRelicBearers),
                                   .leads_quest = IsAmong(monster.name, kQuestLeaders),
                                   .casts_spells = IsAmong(monster.name, kSpellcasters)};
  }
  for (const yd_entry& glyph : EntriesOf(rules, YD_TABLE_GLYPHS)) {
    if (std::string_view(glyph.parent) != "pet") continue;
    const auto wild = std::ranges::find(looks_, glyph.name);
    species_.at(glyph.number) = species_.at(wild - looks_.begin());
  }
  for (const yd_entry& item : EntriesOf(rules, YD_TABLE_ITEMS)) kinds_[item.name] = KindFor(item);
}

const Species& Lore::SpeciesNamed(std::string_view name) const {
  const auto found = std::ranges::find(species_, name, &Species::name);
  return found != species_.end() ? *found : species_[YD_GLYPH_HERO];
}

ItemKind Lore::KindOf(std::string_view kind, ItemClass item_class) const {
  if (const auto found = kinds_.find(kind); found != kinds_.end()) return found->second;
  if (item_class == ItemClass::kPotion || item_class == ItemClass::kAmulet) return {.weight = 20};
  return {.weight = item_class == ItemClass::kRing || item_class == ItemClass::kGem ? 1 : 5};
}

std::string_view Lore::BranchName(Branch branch) const {
  return branches_.at(static_cast<size_t>(branch));
}

}  // namespace yendor::bot
