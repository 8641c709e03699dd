#include "view/lists.h"

#include <algorithm>

#include "state/action.h"
#include "view/glyph_table.h"
#include "world/item_lookup.h"
#include "world/sight.h"
#include "world/trade.h"

namespace yendor::view {
namespace {

constexpr unsigned FlagIf(bool present, ItemFlag flag) {
  return (present ? 1U : 0U) << IndexOf(flag);
}

ItemEntry EntryFor(const Game& game, const Item& item, uint32_t object, Viewpoint viewpoint) {
  const bool sees_all = viewpoint == Viewpoint::kAllSeeing;
  unsigned flags = FlagIf(item.worn, ItemFlag::kWorn) | FlagIf(item.lit, ItemFlag::kLit) |
                   FlagIf(sees_all || IsRecognized(game, item), ItemFlag::kRecognized) |
                   FlagIf(sees_all || item.known, ItemFlag::kIdentified) |
                   FlagIf(IsUnpaid(game, item), ItemFlag::kUnpaid);
  if (sees_all || item.buc_known) {
    flags |= FlagIf(item.buc == Buc::kUncursed, ItemFlag::kUncursed) |
             FlagIf(item.blessed(), ItemFlag::kBlessed) | FlagIf(item.cursed(), ItemFlag::kCursed);
  }
  const ItemType& look = game.content()[LookOf(game, item)];
  return {.object = object,
          .count = item.count,
          .glyph = static_cast<Glyph>(look.glyph),
          .item_class = look.item_class,
          .flags = flags};
}

MonsterEntry EntryFor(const Game& game, const Monster& monster, Viewpoint viewpoint) {
  const bool sees_all = viewpoint == Viewpoint::kAllSeeing;
  return {.id = sees_all ? static_cast<uint32_t>(monster.id) : monster.known_as,
          .at = monster.at,
          .species = monster.species,
          .name = monster.name,
          .glyph = GlyphOf(game, monster),
          .attitude = monster.attitude,
          .hp = sees_all ? monster.hp : 0,
          .max_hp = sees_all ? monster.max_hp : 0};
}

// Keeps the `filled` lowest ids in order. The pool's own order would tell which was born first.
void InsertById(std::span<MonsterEntry> out, size_t filled, const MonsterEntry& entry) {
  size_t place = filled;
  for (; place > 0 && out[place - 1].id > entry.id; --place) {
    if (place < out.size()) out[place] = out[place - 1];
  }
  if (place < out.size()) out[place] = entry;
}

}  // namespace

size_t ObserveInventory(const Game& game, Viewpoint viewpoint, std::span<ItemEntry> out) {
  size_t total = 0;
  ForEachByLetter(game, [&](const Item& item) {
    if (total < out.size()) out[total] = EntryFor(game, item, item.letter, viewpoint);
    ++total;
  });
  return total;
}

size_t ObserveUnderfoot(const Game& game, Viewpoint viewpoint, std::span<ItemEntry> out) {
  if (ItemNamed(game, kFirstUnderfoot) == nullptr) return 0;
  const Place here = Place::Floor(game.hero.at);
  const auto total = static_cast<uint32_t>(CountItemsIn(game, here));
  uint32_t position = total;
  ForEachItemIn(game, here, [&](const Item& item) {
    --position;
    if (position >= out.size()) return;
    out[position] = EntryFor(game, item, kFirstUnderfoot + position, viewpoint);
  });
  return total;
}

size_t ObserveMonsters(const Game& game, Viewpoint viewpoint, std::span<MonsterEntry> out) {
  size_t total = 0;
  for (const Monster& monster : game.level.monsters) {
    if (viewpoint == Viewpoint::kHero && !Senses(game, monster)) continue;
    InsertById(out, std::min(total++, out.size()), EntryFor(game, monster, viewpoint));
  }
  return total;
}

}  // namespace yendor::view
