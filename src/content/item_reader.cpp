// The half of thing_reader.h that reads items.
#include <algorithm>
#include <array>

#include "content/kind_reader.h"
#include "content/thing_reader.h"

namespace yendor {
namespace {

constexpr int kMostCopies = 100;  // Of an item that does not stack.
constexpr int kMostEnchantment = 99;
constexpr int kMostCharges = 99;
constexpr int kMostChargesOfBell = 5;
constexpr int kCandleHolders = 7;

constexpr std::array kOfASpecies{ItemKind::kCorpse, ItemKind::kStatue, ItemKind::kTin};

// The value of a key that only some kinds of item have; null if it is absent.
const Node* FindIf(TableReader& table, std::string_view key, bool applies, const ItemType& type) {
  const Node* node = table.Find(key);
  if (node != nullptr && !applies) {
    node->Refuse(Quoted(key) + " does not apply to " +
                 (type.name == "none" ? "such an item" : Quoted(type.name)));
  }
  return node;
}

ItemClass ReadRandomClass(const Node& node, const std::string& name) {
  const auto item_class = node.Choose<ItemClass>("class of item", name);
  if (item_class == ItemClass::kCoin) node.Refuse("gold takes a range, as in count = [1, 100]");
  return item_class;
}

// Some names say more than the kind: "holy water", "newt corpse".
ItemSpec ReadItemName(const Content& content, const Node& node) {
  const std::string name = NormalizeName(node.Text());
  if (name == "artifact") return {.role_artifact = true, .where = node.where};
  if (name == "random") return {.where = node.where};
  if (constexpr std::string_view kRandom = "random_"; name.starts_with(kRandom)) {
    return {.random_class = ReadRandomClass(node, name.substr(kRandom.size())),
            .where = node.where};
  }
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
    item.random_species = NormalizeName(species->Text()) == "random";
    if (!item.random_species) item.species = ReadSpecies(content, *species);
  }
  if (const Node* age = FindIf(table, "age", item.kind == ItemKind::kCorpse, type)) {
    item.age = age->Integer(0, kLongestTimer);
  }
}

ItemSpec ReadOneItem(const Content& content, const Node& name, TableReader& table,
                     const Citation& cites) {
  ItemSpec item = ReadItemName(content, name);
  const ItemType& type = content[item.kind];
  item.terms.cites = cites;
  if (const Node* count = table.Find("count")) {
    item.count = ReadAmount(*count, 1, type.Is(ItemTrait::kStacks) ? kLargestNumber : kMostCopies);
  }
  if (const Node* buc = table.Find("buc")) item.buc = buc->As<Buc>("buc");
  table.Flag("known", item.known);
  table.Flag("worn", item.worn);
  table.Flag("buried", item.buried);
  if (item.buried && (type.Is(ItemTrait::kRelic) || item.kind == ItemKind::kCorpse)) {
    name.Refuse("neither a relic nor a corpse can be buried");
  }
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
    item.contents = ReadItems(content, contents->List(), cites.rule);
  }
  ReadFlame(content, table, item);
  ReadRemains(content, table, item);
  return item;
}

ItemSpec ReadItemEntry(const Content& content, const Node& entry, const Rule* rule, bool weighed) {
  if (entry.Is(Node::Type::kText)) {
    ItemSpec item = ReadItemName(content, entry);
    item.terms.cites.rule = rule;
    return item;
  }
  TableReader table(entry);
  Terms terms = ReadTerms(content, table, rule);
  if (weighed) ReadWeight(table, terms.weight);
  ItemSpec item{.where = entry.where};
  if (const Node* choices = table.Find("one_of")) {
    for (const Node& choice : RequireEntries(*choices)) {
      item.one_of.push_back(ReadItemEntry(content, choice, terms.cites.rule, /*weighed=*/true));
    }
  } else {
    item = ReadItem(content, table.Require("item"), table, terms.cites);
  }
  table.Finish();
  item.terms = std::move(terms);
  return item;
}

}  // namespace

ItemSpec ReadItem(const Content& content, const Node& names, TableReader& table,
                  const Citation& cites) {
  if (!names.Is(Node::Type::kList)) return ReadOneItem(content, names, table, cites);
  // Each name reads the table again, which nested contents would multiply.
  if (const Node* contents = table.Find("contents")) {
    contents->Refuse("a choice of containers is written with \"one_of\"");
  }
  ItemSpec item{.terms = {.cites = cites}, .where = names.where};
  for (const Node& name : RequireEntries(names)) {
    item.one_of.push_back(ReadOneItem(content, name, table, cites));
  }
  return item;
}

std::vector<ItemSpec> ReadItems(const Content& content, std::span<const Node> entries,
                                const Rule* rule) {
  std::vector<ItemSpec> items;
  for (const Node& entry : entries) {
    items.push_back(ReadItemEntry(content, entry, rule, /*weighed=*/false));
  }
  return items;
}

}  // namespace yendor
