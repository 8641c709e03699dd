// Wishing.
#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "base/text.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "rules/items/words.h"
#include "rules/movement/enter.h"
#include "world/items.h"
#include "world/table.h"

namespace yendor::items {
namespace {

constexpr int kLargestWishedEnchantment = 3;
// A wish for one of these must name its species.
constexpr std::array kRemains{ItemKind::kCorpse, ItemKind::kStatue, ItemKind::kTin};

struct Wish {
  ItemKind kind = ItemKind::kNone;
  Species species = Species::kNone;
  Buc buc = Buc::kUncursed;
  int enchantment = 0;
};

std::optional<int> EnchantmentIn(std::string_view word) {
  if (word.size() < 2 || (word[0] != '+' && word[0] != '-')) return std::nullopt;
  unsigned size = kLargestWishedEnchantment;  // Which a number too large to read leaves as it is.
  const char* end = word.data() + word.size();
  if (std::from_chars(&word[1], end, size).ptr != end) return std::nullopt;
  const int held = static_cast<int>(std::min<unsigned>(size, kLargestWishedEnchantment));
  return word[0] == '-' ? -held : held;
}

// False if the word is not one of those that may come before an item's name.
bool ReadAdjective(std::string_view typed, Wish& wish) {
  const std::string word = NormalizeName(typed);
  if (const std::optional<int> enchantment = EnchantmentIn(typed)) {
    wish.enchantment = *enchantment;
  } else if (const std::optional<Buc> buc = ParseEnum<Buc>(word)) {
    wish.buc = *buc;
  } else {
    return word == "a" || word == "an" || word == "the" || word == "1";
  }
  return true;
}

// "lizard_corpse", or "statue_of_newt".
bool ReadRemains(const Content& content, std::string_view name, Wish& wish) {
  for (const ItemKind kind : kRemains) {
    const std::string prefix = content[kind].name + "_of_";
    const std::string suffix = "_" + content[kind].name;
    std::optional<Species> species;
    if (name.starts_with(prefix)) {
      species = SpeciesNamed(content, name.substr(prefix.size()));
    } else if (name.ends_with(suffix)) {
      species = SpeciesNamed(content, name.substr(0, name.size() - suffix.size()));
    }
    if (!species) continue;
    wish.kind = kind;
    wish.species = *species;
    return true;
  }
  return false;
}

bool ReadName(const Content& content, std::string_view typed, Wish& wish) {
  const std::string name = NormalizeName(typed);
  if (ReadRemains(content, name, wish)) return true;
  const std::optional<ItemKind> kind =
      name == "water" ? ItemKind::kPotionOfWater : KindNamed(content, name);
  if (!kind || std::ranges::find(kRemains, *kind) != kRemains.end()) return false;
  wish.kind = *kind;
  if (kind == ItemKind::kPotionOfWater && name.find("holy") != std::string::npos) {
    wish.buc = name.find("unholy") == std::string::npos ? Buc::kBlessed : Buc::kCursed;
  }
  return true;
}

std::optional<Wish> ReadWish(const Content& content, std::string_view text) {
  Wish wish;
  while (!ReadName(content, text, wish)) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const size_t gap = text.find(' ');
    if (gap == std::string_view::npos || !ReadAdjective(text.substr(0, gap), wish)) {
      return std::nullopt;
    }
    text.remove_prefix(gap);
  }
  return wish;
}

bool IsBeyondWishing(const Content& content, const Wish& wish) {
  const ItemType& type = content[wish.kind];
  const SpeciesType& species = content[wish.species];
  return type.Is(ItemTrait::kRelic) || type.Is(ItemTrait::kQuestArtifact) ||
         type.effect == Effect::kWishing || species.Is(Trait::kUnique) ||
         (species.Is(Trait::kNoCorpse) && wish.kind != ItemKind::kStatue);
}

Item WishedItem(Turn& turn, const Wish& wish) {
  const ItemType& type = turn.content()[wish.kind];
  const bool taken = type.Is(ItemTrait::kArtifact) && turn.game().item_lore[wish.kind].generated;
  Item item = NewItem(turn, taken ? type.base : wish.kind);
  item.species = wish.species;
  if (item.kind != ItemKind::kGold) item.buc = wish.buc;
  if (item.kind == ItemKind::kCorpse) item.died_on = turn.now();
  if (type.item_class == ItemClass::kWeapon || type.item_class == ItemClass::kArmor) {
    item.enchantment = static_cast<int8_t>(wish.enchantment);
  }
  return item;
}

}  // namespace

Rejection CheckWish(const Game& game, std::string_view text) {
  if (Declines(text) || ReadWish(game.content(), text)) return nullptr;
  return R"(no such item; name one, as in "blessed +2 long sword" or "lizard corpse", or "nothing")";
}

void AnswerWish(Turn& turn, const Question& question, std::string_view text) {
  const std::optional<Wish> wish = ReadWish(turn.content(), text);
  if (!wish) {
    turn.Emit(kWish, world::kNothingHappens);
    return;
  }
  if (IsBeyondWishing(turn.content(), *wish)) {
    turn.Emit(kWish, kWishRefused, {.actor = turn.hero()});
    turn.Ask(question);
    return;
  }
  const Item item = WishedItem(turn, *wish);
  turn.Emit(kWish, kWishGranted, {.actor = turn.hero(), .item = &item});
  CreateItem(turn, kWish, item, Place::Pack());
  movement::SettleItems(turn, turn.hero().at);  // A full pack lets it fall.
}

}  // namespace yendor::items
