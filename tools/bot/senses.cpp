#include "bot/senses.h"

namespace yendor::bot {
namespace {

constexpr uint32_t kLargestPack = 52;
constexpr uint32_t kLongestList = 256;

Item Examine(const Lore& lore, const yd_game* game, const yd_item& entry) {
  yd_item_facts facts{.size = sizeof facts};
  yd_game_item_facts(game, YD_VIEW_HERO, entry.object, &facts, nullptr);
  Item item{.object = entry.object,
            .count = entry.count,
            .glyph = entry.glyph,
            .item_class = static_cast<ItemClass>(entry.item_class),
            .flags = entry.flags,
            .enchantment = facts.enchantment,
            .candles = facts.candles,
            .kind = facts.kind,
            .look = lore.LookOf(entry.glyph),
            .species = facts.species};
  // These looks are the same in every game.
  if (item.look == "colorless potion") item.kind = "potion_of_water";
  if (item.kind.empty() && item.look == "Amulet of Yendor") item.kind = "amulet_of_yendor";
  item.lore = lore.KindOf(item.kind, item.item_class);
  return item;
}

bool LooksTheSame(const Item& item, const yd_item& entry) {
  return item.object == entry.object && item.count == entry.count && item.glyph == entry.glyph &&
         item.flags == entry.flags;
}

void ExamineAll(const Lore& lore, const yd_game* game, std::span<const yd_item> entries,
                std::vector<Item>& items) {
  items.clear();
  for (const yd_item& entry : entries) items.push_back(Examine(lore, game, entry));
}

}  // namespace

void Senses::Observe(const Lore& lore, yd_game* game, bool items_may_differ) {
  std::array<yd_item, kLargestPack> carried;
  std::array<yd_item, kLongestList> pile;
  std::array<yd_monster, kLongestList> monsters;
  yd_observation seen{.size = sizeof seen,
                      .view = YD_VIEW_HERO,
                      .terrain_layer = terrain.data(),
                      .item_layer = items.data(),
                      .stats = stats_.data(),
                      .inventory = carried.data(),
                      .underfoot = pile.data(),
                      .monsters = monsters.data(),
                      .stats_capacity = static_cast<uint32_t>(stats_.size()),
                      .inventory_capacity = kLargestPack,
                      .underfoot_capacity = kLongestList,
                      .monsters_capacity = kLongestList,
                      .in_sight = in_sight.data()};
  yd_game_observe(game, &seen, nullptr);

  const std::span inventory(carried.data(), seen.inventory_count);
  if (items_may_differ || !std::ranges::equal(pack, inventory, LooksTheSame)) {
    ExamineAll(lore, game, inventory, pack);
  }
  ExamineAll(lore, game, {pile.data(), std::min(seen.underfoot_count, kLongestList)}, underfoot);

  creatures.clear();
  for (const yd_monster& monster :
       std::span(monsters.data(), std::min(seen.monsters_count, kLongestList))) {
    creatures.push_back({monster.id, SquareAt(monster.at), static_cast<Attitude>(monster.attitude),
                         &lore.SpeciesOf(monster.glyph)});
  }

  events.assign(yd_game_event_count(game, YD_VIEW_HERO), {.size = sizeof(yd_event)});
  for (size_t index = 0; index < events.size(); ++index) {
    yd_game_event(game, YD_VIEW_HERO, index, &events[index], nullptr);
  }
}

bool Senses::Heard(std::string_view key) const {
  return std::ranges::any_of(events, [&](const yd_event& event) { return event.key == key; });
}

const Item* Senses::Carried(std::string_view kind) const {
  return FindIn(pack, [&](const Item& item) { return item.kind == kind; });
}

const Item* Senses::Lettered(uint32_t object) const {
  return FindIn(pack, [&](const Item& item) { return item.object == object; });
}

const Item* Senses::Worn(Slot slot) const {
  return FindIn(pack, [&](const Item& item) { return item.worn() && item.lore.slot == slot; });
}

const Creature* Senses::CreatureAt(Square square) const {
  return FindIn(creatures, [&](const Creature& creature) { return creature.at == square; });
}

const Creature* Senses::HostileWithin(int distance) const {
  return FindIn(creatures, [&](const Creature& creature) {
    return creature.hostile() && Distance(at(), creature.at) <= distance;
  });
}

}  // namespace yendor::bot
