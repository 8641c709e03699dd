#include "worldgen/newcomer.h"

#include <array>
#include <vector>

#include "world/items.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kAttributeTotal = 75;
constexpr int kHighestAttribute = 18;

// Apart, so that choosing an alignment changes neither the attributes nor the gear.
enum HeroStream : uint8_t { kBodyStream, kGearStream };

void ShuffleClass(Turn& turn, ItemClass item_class) {
  std::vector<ItemKind> kinds = turn.content().kinds_by_class[item_class];
  std::erase_if(kinds,
                [&](ItemKind kind) { return !turn.content()[kind].Is(ItemTrait::kShuffled); });
  std::vector<ItemKind> looks = kinds;
  for (const ItemKind kind : kinds) {
    const auto look = looks.begin() + turn.Range(kWhichLook, 0, static_cast<int>(looks.size()) - 1);
    turn.game().item_lore[kind].look = *look == kind ? ItemKind::kNone : *look;
    looks.erase(look);
  }
}

void RollAttributes(Turn& turn, const RoleType& role) {
  Hero& hero = turn.hero();
  int total = 0;
  for (const Attribute attribute : AllOf<Attribute>()) {
    hero.attributes[attribute] = role.minimums[attribute];
    total += role.minimums[attribute];
  }
  for (; total < kAttributeTotal; ++total) {
    std::array<Attribute, kCountOf<Attribute>> raisable{};
    int count = 0;
    for (const Attribute attribute : AllOf<Attribute>()) {
      if (hero.attributes[attribute] < kHighestAttribute) raisable[count++] = attribute;
    }
    ++hero.attributes[raisable[turn.Range(kWhichAttribute, 0, count - 1)]];
  }
}

}  // namespace

void ShuffleLooks(Turn& turn) {
  const Turn::Generating generating(turn, Stream::For(turn.game().seed, Purpose::kLooks));
  for (const ItemClass item_class : AllOf<ItemClass>()) ShuffleClass(turn, item_class);
}

void CreateHero(Turn& turn, Role role, Alignment alignment) {
  const Turn::Generating generating(turn,
                                    Stream::For(turn.game().seed, Purpose::kHero, kBodyStream));
  const RoleType& type = turn.content()[role];
  Hero& hero = turn.hero();
  hero.role = role;
  hero.hp = hero.max_hp = type.hit_points;
  hero.record = type.record;
  hero.properties = type.properties;
  RollAttributes(turn, type);

  hero.alignment = alignment != Alignment::kNone ? alignment : type.alignment;
  if (hero.alignment == Alignment::kNone) {
    hero.alignment = kThreeAlignments[turn.Range(kWhichAlignment, 1, 3) - 1];
  }
}

void EquipHero(Turn& turn) {
  const Turn::Generating generating(turn,
                                    Stream::For(turn.game().seed, Purpose::kHero, kGearStream));
  for (const StartingItem& gear : turn.content()[turn.hero().role].items) {
    Item item = gear.kind == ItemKind::kNone ? RandomItem(turn, gear.random_class)
                                             : NewItem(turn, gear.kind);
    item.count = gear.count;
    item.enchantment = static_cast<int8_t>(gear.enchantment);
    item.buc = gear.buc;
    item.known = item.buc_known = true;
    Item* carried = CreateItem(turn, kStats, item, Place::Pack());
    if (carried == nullptr) continue;  // Coins, which are in the purse.
    carried->worn = gear.worn;
    Discover(turn, *carried);
  }
}

}  // namespace yendor::worldgen
