#include "content/thing_reader.h"

#include <algorithm>
#include <array>

#include "content/kind_reader.h"

namespace yendor {
namespace {

constexpr int kMostCopies = 100;  // Of an item that does not stack.
constexpr int kMostEnchantment = 99;
constexpr int kMostCharges = 99;
constexpr int kMostChargesOfBell = 5;
constexpr int kCandleHolders = 7;
constexpr int kLongestTimer = 30'000;
constexpr int kHighestPlacedLevel = 99;

constexpr std::array kOfASpecies{ItemKind::kCorpse, ItemKind::kStatue, ItemKind::kTin};

// The value of a key that only some kinds of item have; null if it is absent.
const Node* FindIf(TableReader& table, std::string_view key, bool applies, const ItemType& type) {
  const Node* node = table.Find(key);
  if (node != nullptr && !applies) {
    node->Refuse(Quoted(key) + " does not apply to " + Quoted(type.name));
  }
  return node;
}

std::string ReadTag(TableReader& table) {
  const Node* node = table.Find("tag");
  if (node == nullptr) return "";
  if (node->Label().find_first_of(" .()\"=<>!;#") != std::string::npos) {
    node->Refuse("a tag is one word, such as \"left_priest\"");
  }
  for (const char* subject : {"hero", "game", "vault", "invocation"}) {
    if (NormalizeName(node->text) == subject) node->Refuse(Quoted(subject) + " may not be a tag");
  }
  return node->text;
}

// Some names say more than the kind: "holy water", "newt corpse".
ItemSpec ReadItemName(const Content& content, const Node& node) {
  const std::string name = NormalizeName(node.Text());
  for (const ItemKind kind : kOfASpecies) {
    const std::string suffix = "_" + content[kind].name;
    if (!name.ends_with(suffix)) continue;
    if (const auto species = content.FindSpecies(name.substr(0, name.size() - suffix.size()))) {
      return {.kind = kind, .species = *species, .where = node.where};
    }
  }
  ItemSpec item{.kind = ReadItemKind(content, node), .where = node.where};
  if (name.ends_with("holy_water")) {
    item.buc = name.ends_with("unholy_water") ? Buc::kCursed : Buc::kBlessed;
  }
  if (item.kind == ItemKind::kCorpse || item.kind == ItemKind::kStatue) {
    item.species = Species::kHuman;
  }
  return item;
}

void ReadFlame(const Content& content, TableReader& table, ItemSpec& item) {
  const ItemType& type = content[item.kind];
  const bool holds_candles = item.kind == ItemKind::kCandelabrum;
  if (const Node* candles = FindIf(table, "candles", holds_candles, type)) {
    item.candles = candles->Integer(0, kCandleHolders);
  }
  if (item.candles > 0) item.fuel = content[ItemKind::kWaxCandle].fuel;
  if (const Node* fuel = FindIf(table, "fuel", type.light_radius > 0, type)) {
    // Candles that have burned down are gone, but a dry lamp remains.
    const bool has_wax = item.candles > 0 || type.Is(ItemTrait::kCandle);
    item.fuel = fuel->Integer(has_wax ? 1 : 0, kLongestTimer);
    if (holds_candles && !has_wax && item.fuel > 0) fuel->Refuse("fuel needs candles to be in");
  }
  if (const Node* lit = FindIf(table, "lit", type.light_radius > 0, type)) {
    item.lit = lit->Flag();
    if (item.lit && item.fuel.value_or(type.fuel) == 0) lit->Refuse("there is nothing to burn");
  }
}

void ReadRemains(const Content& content, TableReader& table, ItemSpec& item) {
  const ItemType& type = content[item.kind];
  const bool has_species = std::ranges::count(kOfASpecies, item.kind) > 0;
  if (const Node* species = FindIf(table, "species", has_species, type)) {
    item.species = ReadSpecies(content, *species);
  }
  if (const Node* age = FindIf(table, "age", item.kind == ItemKind::kCorpse, type)) {
    item.age = age->Integer(0, kLongestTimer);
  }
}

ItemSpec ReadItem(const Content& content, const Node& name, TableReader& table) {
  ItemSpec item = ReadItemName(content, name);
  const ItemType& type = content[item.kind];
  table.Integer("count", item.count, 1, type.Is(ItemTrait::kStacks) ? kLargestNumber : kMostCopies);
  table.Choice("buc", item.buc);
  table.Flag("known", item.known);
  table.Flag("worn", item.worn);
  table.Integer("enchantment", item.enchantment, -kMostEnchantment, kMostEnchantment);
  table.Label("name", item.name);
  item.tag = ReadTag(table);
  if (const Node* charges = FindIf(table, "charges", type.most_charges > 0, type)) {
    const bool is_bell = item.kind == ItemKind::kBellOfOpening;
    item.charges = charges->Integer(0, is_bell ? kMostChargesOfBell : kMostCharges);
  }
  if (const Node* locked = FindIf(table, "locked", type.Is(ItemTrait::kLockable), type)) {
    item.locked = locked->Flag();
  }
  if (const Node* contents = FindIf(table, "contents", type.Is(ItemTrait::kContainer), type)) {
    item.contents = ReadItems(content, contents->List());
  }
  ReadFlame(content, table, item);
  ReadRemains(content, table, item);
  return item;
}

MonsterSpec ReadMonster(const Content& content, const Node& name, TableReader& table) {
  MonsterSpec monster{.species = ReadSpecies(content, name)};
  table.Choice("alignment", monster.alignment);
  ReadHitPoints(table, monster.hp, monster.max_hp);
  table.Integer("level", monster.level, 0, kHighestPlacedLevel);
  table.Flag("hostile", monster.hostile);
  table.Flag("tame", monster.tame);
  table.Flag("asleep", monster.asleep);
  table.Integer("frozen", monster.frozen, 0, kLongestTimer);
  table.Integer("fleeing", monster.fleeing, 0, kLongestTimer);
  table.Label("name", monster.name);
  monster.tag = ReadTag(table);
  monster.items = ReadItems(content, table.List("items"));
  if (monster.tame && monster.hostile == true) name.Refuse("a tame monster cannot be hostile");
  return monster;
}

TrapSpec ReadTrap(const Node& name, TableReader& table) {
  const auto by_short_name = ParseEnum<TrapKind>(NormalizeName(name.Text()) + "_trap");
  TrapSpec trap{.kind = by_short_name ? *by_short_name : name.As<TrapKind>("trap")};
  table.Flag("seen", trap.seen);
  table.Flag("into_vault", trap.into_vault);
  if (trap.into_vault && trap.kind != TrapKind::kTeleportTrap) {
    name.Refuse("only a teleport_trap can lead into a vault");
  }
  return trap;
}

ThingSpec ReadThingNamed(const Content& content, const Node& name, TableReader& table) {
  if (name.name == "monster") return ReadMonster(content, name, table);
  if (name.name == "item") return ReadItem(content, name, table);
  if (name.name == "altar") return AltarSpec{name.As<Alignment>("alignment")};
  if (name.name == "trap") return ReadTrap(name, table);
  if (name.name == "exit") return ExitSpec{name.As<Branch>("branch")};
  return ReadTerrain(name);
}

}  // namespace

std::vector<ItemSpec> ReadItems(const Content& content, std::span<const Node> entries) {
  std::vector<ItemSpec> items;
  for (const Node& entry : entries) {
    if (entry.Is(Node::Type::kText)) {
      items.push_back(ReadItemName(content, entry));
      continue;
    }
    TableReader table(entry);
    items.push_back(ReadItem(content, table.Require("item"), table));
    table.Finish();
  }
  return items;
}

ThingSpec ReadThing(const Content& content, const Node& node, TableReader& table) {
  const Node* name = nullptr;
  for (const char* key : {"monster", "item", "altar", "trap", "exit", "terrain"}) {
    const Node* found = table.Find(key);
    if (found == nullptr) continue;
    if (name != nullptr) {
      found->Refuse(Quoted(name->key) + " and " + Quoted(found->key) + " need an entry each");
    }
    name = found;
  }
  if (name == nullptr) {
    table.Finish();  // A misspelt key is the likelier mistake.
    node.Refuse("say what to place: a monster, item, altar, trap, exit or terrain");
  }
  ThingSpec thing = ReadThingNamed(content, *name, table);
  table.Finish();
  return thing;
}

Terrain ReadTerrain(const Node& node) {
  const auto terrain = node.As<Terrain>("terrain");
  if (terrain == Terrain::kAltar) node.Refuse("an altar needs a god, as in { altar = \"lawful\" }");
  return terrain;
}

void ReadHitPoints(TableReader& table, std::optional<int>& hp, std::optional<int>& max_hp) {
  table.Integer("max_hp", max_hp, 1, kLargestNumber);
  table.Integer("hp", hp, 1, max_hp.value_or(kLargestNumber));
  if (!hp) hp = max_hp;
  if (!max_hp) max_hp = hp;
}

}  // namespace yendor
