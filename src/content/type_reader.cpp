#include "content/type_reader.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "content/additions.h"
#include "content/kind_reader.h"
#include "content/terms.h"

namespace yendor {
namespace {

constexpr size_t kMostAttacks = 8;

// MergeEntries has already kept a user's kinds to their own range.
int ReadGlyph(const Node& node, GlyphRange built_in, GlyphRange users) {
  const bool is_users = node.number >= users.first && node.number <= users.last;
  return is_users ? node.Integer(users.first, users.last)
                  : node.Integer(built_in.first, built_in.last);
}

std::optional<Dice> ParseDiceWithBonus(const std::string& word) {
  constexpr int kLargestBonus = 1000;
  const size_t plus = word.find('+');
  std::optional<Dice> dice = ParseDice(word.substr(0, plus));
  if (!dice || plus == std::string::npos) return dice;
  const bool has_bonus = absl::SimpleAtoi(word.substr(plus + 1), &dice->bonus) &&
                         dice->bonus >= 0 && dice->bonus <= kLargestBonus;
  return has_bonus ? dice : std::nullopt;
}

void ReadDice(TableReader& table, std::string_view key, Dice& target) {
  const Node* node = table.Find(key);
  if (node == nullptr) return;
  const std::optional<Dice> dice = ParseDice(node->Text());
  if (!dice) {
    node->Refuse(absl::StrCat(Quoted(key), " must be dice, such as \"2d6\", from 1d1 to ",
                              kMostDice, "d", kMostSides));
  }
  target = *dice;
}

// A style, dice and a harm, each optional and in any order: "breath 6d6 fire".
Attack ReadAttack(const Node& node) {
  Attack attack;
  for (const absl::string_view piece : absl::StrSplit(node.Label(), ' ', absl::SkipEmpty())) {
    const std::string word(piece);
    if (const auto dice = ParseDiceWithBonus(word)) {
      attack.damage = *dice;
    } else if (const auto style = ParseEnum<AttackStyle>(NormalizeName(word))) {
      attack.style = *style;
    } else {
      attack.harm = node.Choose<Harm>("style, dice or harm", word);
    }
  }
  return attack;
}

// Rule base.spawn.pick.
int DeriveDifficulty(const SpeciesType& type) {
  const bool has_special = std::ranges::any_of(type.attacks, [](const Attack& attack) {
    return attack.harm != Harm::kPhysical ||
           (attack.style != AttackStyle::kStrike && attack.style != AttackStyle::kWeapon);
  });
  return type.level + 1 + (has_special || type.armor_class < 0 ? 1 : 0);
}

char SymbolOfClass(ItemClass item_class) {
  constexpr std::string_view kSymbols = " )[=\"(%!?+/$*`";
  static_assert(kSymbols.size() == kCountOf<ItemClass>);
  return kSymbols[IndexOf(item_class)];
}

void ReadNewCharges(const Node& node, ItemType& type) {
  constexpr int kMostNewCharges = 99;
  const std::span<const Node> bounds = node.List();
  if (bounds.empty() || bounds.size() > 2) node.Refuse("\"charges\" must be [least, most]");
  type.least_charges = bounds.front().Integer(0, kMostNewCharges);
  type.most_charges = bounds.back().Integer(type.least_charges, kMostNewCharges);
}

StartingItem ReadStartingItem(const Content& content, const Node& node) {
  TableReader table(node);
  StartingItem item;
  if (const Node* kind = table.Find("item")) item.kind = ReadItemKind(content, *kind);
  table.Choice("class", item.random_class);
  table.Integer("count", item.count, 1, 1000);
  table.Integer("enchantment", item.enchantment, -7, 7);
  table.Choice("buc", item.buc);
  table.Flag("worn", item.worn);
  table.Finish();

  const ItemType& type = content[item.kind];
  if ((item.kind == ItemKind::kNone) == (item.random_class == ItemClass::kNone)) {
    node.Refuse("a starting item needs either \"item\" or \"class\"");
  }
  if (type.Is(ItemTrait::kRelic) || type.Is(ItemTrait::kArtifact)) {
    node.Refuse("no role may start with a relic or an artifact");
  }
  if (item.worn && type.slot == Slot::kNone) node.Refuse("this item cannot be worn");
  if (item.count > 1 && !type.Is(ItemTrait::kStacks)) node.Refuse("this item does not stack");
  return item;
}

void ReadMinimums(const Node* node, RoleType& type) {
  constexpr int kUsualMinimum = 7;
  for (const Attribute attribute : AllOf<Attribute>()) type.minimums[attribute] = kUsualMinimum;
  if (node == nullptr) return;
  for (const Node& entry : node->Entries()) {
    type.minimums[entry.Choose<Attribute>("attribute", entry.key)] = entry.Integer(3, 18);
  }
}

void ReadGods(const Node& node, RoleType& type) {
  TableReader table(node);
  for (const Alignment side : {Alignment::kLawful, Alignment::kNeutral, Alignment::kChaotic}) {
    type.gods[side] = table.Require(NameOf(side)).Label();
  }
  table.Finish();
  type.gods[Alignment::kMoloch] = "Moloch";
}

}  // namespace

void ReadType(const Content& content, TableReader& table, SpeciesType& type) {
  type.glyph = ReadGlyph(table.Require("glyph"), kBuiltInSpeciesGlyphs, kUserSpeciesGlyphs);
  type.symbol = table.Require("symbol").Character();
  table.Choice("color", type.color);
  type.level = table.Require("level").Integer(0, 99);
  type.speed = table.Require("speed").Integer(0, 120);
  table.Integer("armor_class", type.armor_class, -50, 20);
  ReadDice(table, "hit_dice", type.hit_dice);
  table.Choice("alignment", type.alignment);
  for (const Node& attack : table.List("attacks")) {
    if (type.attacks.size() == kMostAttacks) {
      attack.Refuse(absl::StrCat("a monster has at most ", kMostAttacks, " attacks"));
    }
    type.attacks.push_back(ReadAttack(attack));
  }
  table.Set("traits", "trait", type.traits);
  table.Set("properties", "property", type.properties);
  table.Set("corpse_grants", "property", type.corpse_grants);
  if (const Node* leaves = table.Find("leaves")) type.leaves = ReadItemKind(content, *leaves);
  type.difficulty = DeriveDifficulty(type);
}

void ReadType(const Content& content, TableReader& table, ItemType& type) {
  table.Label("appearance", type.appearance);
  type.glyph = ReadGlyph(table.Require("glyph"), kBuiltInItemGlyphs, kUserItemGlyphs);
  type.item_class = table.Require("class").As<ItemClass>("class");
  const Node* symbol = table.Find("symbol");
  type.symbol = symbol != nullptr ? symbol->Character() : SymbolOfClass(type.item_class);
  table.Choice("color", type.color);
  table.Choice("slot", type.slot);
  table.Choice("effect", type.effect);
  table.Set("traits", "trait", type.traits);
  table.Set("properties", "property", type.properties);
  table.Integer("weight", type.weight, 0, 10'000);
  table.Integer("price", type.price, 0, 100'000);
  table.Integer("frequency", type.frequency, 0, 1000);
  table.Integer("armor", type.armor, 0, 20);
  table.Integer("nutrition", type.nutrition, 0, 2000);
  table.Integer("fuel", type.fuel, 0, 30'000);
  table.Integer("light_radius", type.light_radius, 0, 9);
  if (const Node* charges = table.Find("charges")) ReadNewCharges(*charges, type);
  ReadDice(table, "dice", type.dice);
  ReadDice(table, "extra_dice", type.extra_dice);
  if (const Node* base = table.Find("base")) type.base = ReadItemKind(content, *base);
  if (const Node* model = table.Find("mimics")) type.mimics = ReadItemKind(content, *model);
}

void ReadType(const Content& content, TableReader& table, RoleType& type) {
  if (const Node* side = table.Find("alignment")) type.alignment = ReadHeroAlignment(*side);
  type.hit_points = table.Require("hit_points").Integer(1, 1000);
  type.hit_die = table.Require("hit_die").Integer(1, 100);
  table.Integer("record", type.record, 0, 10);
  ReadMinimums(table.Find("minimums"), type);
  table.Set("properties", "property", type.properties);
  for (const Node& item : table.List("items")) {
    type.items.push_back(ReadStartingItem(content, item));
  }
  ReadGods(table.Require("gods"), type);
  type.leader = ReadSpecies(content, table.Require("leader"));
  type.nemesis = ReadSpecies(content, table.Require("nemesis"));
  type.artifact = ReadItemKind(content, table.Require("artifact"));
  if (const Node* kind = table.Find("guardian")) type.guardian = ReadSpecies(content, *kind);
  for (const Node& kind : table.List("enemies")) type.enemies.push_back(ReadSpecies(content, kind));
  table.Label("briefing", type.briefing);
}

}  // namespace yendor
