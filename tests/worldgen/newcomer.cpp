#include <set>

#include "worldgen/dungeon.h"

namespace yendor::test {
namespace {

TEST_CASE("Every role's attributes keep its minimums and total 75", "[base.stats]") {
  const Content& content = *BuiltInContent();
  for (size_t index = 1; index < content.roles.size(); ++index) {
    const RoleType& role = content.roles[index];
    const Hero hero = PreparedGame(index, {.role = static_cast<Role>(index)}).hero;
    int total = 0;
    for (const Attribute attribute : AllOf<Attribute>()) {
      total += hero.attributes[attribute];
      CHECK(hero.attributes[attribute] >= std::max(role.minimums[attribute], 7));
      CHECK(hero.attributes[attribute] <= 18);
    }
    CHECK(total == 75);
  }
}

TEST_CASE("An attribute stops rising at 18", "[base.stats]") {
  Play(R"(force = { "base.stats:attribute" = 0 })")
      .Run("expect hero.strength == 18; expect hero.intelligence == 18; expect hero.charisma == 7");
}

TEST_CASE("A Valkyrie starts with her own numbers and her gear on", "[base.stats]") {
  Play("").Run(R"(
    expect hero.max_hp == 16 and hero.record == 0 and hero.alignment == neutral
    expect hero.cold_resistance == 1 and hero.armor_class == 6
    expect long_sword.worn == 1 and long_sword.enchantment == 1 and long_sword.known == 1)");
}

TEST_CASE("A Priest draws an alignment unless one is chosen", "[base.stats]") {
  const Role priest = *BuiltInContent()->FindRole("priest");
  std::set<Alignment> drawn;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    drawn.insert(PreparedGame(seed, {.role = priest}).hero.alignment);
    CHECK(PreparedGame(seed, {.role = priest, .alignment = Alignment::kChaotic}).hero.alignment ==
          Alignment::kChaotic);
  }
  CHECK(drawn == std::set{Alignment::kLawful, Alignment::kNeutral, Alignment::kChaotic});
}

TEST_CASE("Looks are swapped within a class, differently for each seed", "[base.identify]") {
  const Game game = PreparedGame(1);
  std::set<ItemKind> looks;
  for (size_t index = 0; index < game.content().items.size(); ++index) {
    const ItemType& type = game.content().items[index];
    const ItemKind look = game.item_lore.values[index].look;
    CHECK(looks.insert(look == ItemKind::kNone ? static_cast<ItemKind>(index) : look).second);
    if (look == ItemKind::kNone) continue;
    CHECK(type.Is(ItemTrait::kShuffled));
    CHECK(game.content()[look].item_class == type.item_class);
  }
  CHECK(game.item_lore == PreparedGame(1).item_lore);
  CHECK_FALSE(game.item_lore == PreparedGame(2).item_lore);
}

}  // namespace
}  // namespace yendor::test
