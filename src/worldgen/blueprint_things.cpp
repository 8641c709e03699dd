// The half of blueprint.h that builds monsters and items.
#include <algorithm>

#include "world/creatures.h"
#include "world/geography.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/table.h"
#include "worldgen/blueprint.h"

namespace yendor::worldgen {
namespace {

constexpr size_t kMostBuiltItems = 2000;

TextId ClaimTag(Game& game, const std::string& tag, const Location& where) {
  if (tag.empty()) return TextId::kNone;
  const std::string name = NormalizeName(tag);
  const auto has_it = [&](const auto& thing) {
    return thing.tag != TextId::kNone && game.texts[thing.tag] == name;
  };
  if (std::ranges::any_of(game.level.monsters, has_it) ||
      std::ranges::any_of(game.level.items, has_it) ||
      std::ranges::any_of(game.hero.pack, has_it)) {
    where.Refuse("two things have the tag " + Quoted(tag));
  }
  return game.texts.Intern(name);
}

void CheckWearing(const Game& game, const ItemSpec& spec, Place place) {
  if (place.holder != Holder::kHero && place.holder != Holder::kMonster) {
    spec.where.Refuse("only what a creature carries can be worn");
  }
  if (spec.kind == ItemKind::kGold) spec.where.Refuse("gold cannot be worn");
  // What has no place of its own on the body is wielded.
  const auto slot_of = [&game](ItemKind kind) {
    return std::max(game.content()[kind].slot, Slot::kWeapon);
  };
  const Slot slot = slot_of(spec.kind);
  int worn = 0;
  ForEachItemIn(game, place,
                [&](const Item& item) { worn += item.worn && slot_of(item.kind) == slot ? 1 : 0; });
  if (worn >= RoomIn(slot)) {
    spec.where.Refuse(std::string("something else is already worn as the ") + NameOf(slot));
  }
}

void CheckContaining(const Game& game, const ItemSpec& spec, Place place) {
  const ItemType& type = game.content()[spec.kind];
  if (type.Is(ItemTrait::kUncontainable)) {
    spec.where.Refuse(Quoted(type.name) + " cannot go into a container");
  }
  if (spec.lit) spec.where.Refuse("nothing burns inside a container");
  for (int depth = 1; place.holder == Holder::kContainer; ++depth) {
    if (depth > kDeepestNesting) {
      spec.where.Refuse("containers nest at most " + std::to_string(kDeepestNesting) + " deep");
    }
    place = FindItem(game, ItemId{place.id})->place;
  }
}

// A unique's corpse means that it has lived and died.
void ClaimRemains(Game& game, const ItemSpec& spec, Place place) {
  const SpeciesType& type = game.content()[spec.species];
  if (spec.kind == ItemKind::kStatue || !type.Is(Trait::kUnique)) return;
  SpeciesLore& lore = game.species_lore[spec.species];
  if (type.Is(Trait::kRider)) {
    if (spec.kind == ItemKind::kTin || place.holder != Holder::kFloor) {
      spec.where.Refuse("a Rider's corpse can only lie on the floor");
    }
    const bool has_corpse = std::ranges::any_of(game.level.items, [&spec](const Item& item) {
      return item.kind == ItemKind::kCorpse && item.species == spec.species;
    });
    if (has_corpse || (lore.born > 0 && !lore.slain)) {
      spec.where.Refuse("there is only one " + Quoted(type.name));
    }
  }
  if (lore.born == 0) lore = {.born = 1, .slain = true};
}

void CheckItem(const Game& game, const ItemSpec& spec, Place place) {
  if (game.hero.pack.size() + game.level.items.size() >= kMostBuiltItems) {
    spec.where.Refuse("a file may place at most " + std::to_string(kMostBuiltItems) + " items");
  }
  if (game.item_lore[spec.kind].generated) {
    spec.where.Refuse("there is only one " + Quoted(game.content()[spec.kind].name));
  }
  if (place.holder == Holder::kHero) {
    if (spec.kind == ItemKind::kGold && spec.count > kLargestStat - game.hero.gold) {
      spec.where.Refuse("the purse holds at most " + std::to_string(kLargestStat) + " coins");
    }
    if (spec.kind != ItemKind::kGold && CountItemsIn(game, place) == kPackLetters) {
      spec.where.Refuse("the pack holds at most " + std::to_string(kPackLetters) + " stacks");
    }
  }
  if (spec.worn) CheckWearing(game, spec, place);
  if (place.holder == Holder::kContainer) CheckContaining(game, spec, place);
}

void BuildStack(Turn& turn, const ItemSpec& spec, int count, Place place) {
  Game& game = turn.game();
  CheckItem(game, spec, place);
  ClaimRemains(game, spec, place);
  Item item = NewItem(turn, spec.kind, count);
  item.species = spec.species;
  item.died_on -= spec.age;
  item.buc = spec.buc;
  item.enchantment = static_cast<int8_t>(spec.enchantment);
  item.candles = static_cast<int8_t>(spec.candles);
  if (spec.charges) item.charges = static_cast<int8_t>(*spec.charges);
  if (spec.fuel) item.fuel = static_cast<int16_t>(*spec.fuel);
  item.lit = spec.lit;
  item.locked = spec.locked;
  item.name = game.texts.Intern(spec.name);
  item.tag = ClaimTag(game, spec.tag, spec.where);

  Item* built = CreateItem(turn, world::kObjects, item, place);
  if (built == nullptr) return;  // Coins, which are in the purse.
  built->worn = spec.worn;
  if (spec.known) Identify(turn, *built);
  for (const ItemSpec& inner : spec.contents) BuildItem(turn, inner, Place::In(built->id));
}

void CheckMonster(const Game& game, Species species, Point at, const Location& where) {
  const SpeciesType& type = game.content()[species];
  const SpeciesLore& lore = game.species_lore[species];
  if (lore.genocided) where.Refuse(Quoted(type.name) + " is genocided");
  if (!CanBeBorn(game, species)) {
    where.Refuse(lore.slain ? Quoted(type.name) + " is dead"
                            : "there is only one " + Quoted(type.name));
  }
  if (species == Species::kGuard &&
      std::ranges::count(game.level.monsters, species, &Monster::species) > 0) {
    where.Refuse("a level has at most one guard");
  }
  if (at == game.hero.at) where.Refuse("a monster cannot share the hero's square");
  if (MonsterAt(game, at) != nullptr) where.Refuse("this square already has a monster");
  if (!CanStand(game, type, at)) {
    where.Refuse(Quoted(type.name) + " cannot go where the terrain is " +
                 NameOf(game.level.terrain[at]));
  }
}

// Null unless the square is in a temple that has one.
const Altar* TempleAltarFor(const Level& level, Point at) {
  const Room* room = level.RoomAt(at);
  if (room == nullptr || room->kind != RoomKind::kTemple) return nullptr;
  const auto altar = std::ranges::find_if(
      level.altars, [&](const Altar& candidate) { return level.RoomAt(candidate.at) == room; });
  return altar == level.altars.end() ? nullptr : &*altar;
}

// The first priest placed in a temple is its own. Every priest serves some god.
void Ordain(Game& game, Monster& priest) {
  const Altar* altar = TempleAltarFor(game.level, priest.at);
  if (priest.alignment == Alignment::kNone) {
    const Alignment usual = InGehennom(game) ? Alignment::kMoloch : Alignment::kNeutral;
    priest.alignment = altar != nullptr ? altar->alignment : usual;
  }
  priest.ministry.home = game.level.id;
  if (altar == nullptr) return;
  const auto tends_it = [altar](const Monster& other) { return other.ministry.altar == altar->at; };
  if (std::ranges::none_of(game.level.monsters, tends_it)) priest.ministry.altar = altar->at;
}

std::optional<Attitude> AttitudeAskedBy(const MonsterSpec& spec) {
  if (spec.tame) return Attitude::kTame;
  if (!spec.hostile) return std::nullopt;
  return *spec.hostile ? Attitude::kHostile : Attitude::kPeaceful;
}

}  // namespace

void BuildItem(Turn& turn, const ItemSpec& spec, Place place) {
  const int stack = turn.content()[spec.kind].Is(ItemTrait::kStacks) ? spec.count : 1;
  for (int built = 0; built < spec.count; built += stack) BuildStack(turn, spec, stack, place);
}

void BuildMonster(Turn& turn, const MonsterSpec& spec, Point at, const Location& where) {
  Game& game = turn.game();
  CheckMonster(game, spec.species, at, where);
  const Birth birth{.species = spec.species,
                    .near = at,
                    .attitude = AttitudeAskedBy(spec),
                    .alignment = spec.alignment,
                    .asleep = spec.asleep,
                    .exactly = true};
  Monster& monster = *Spawn(turn, world::kMap, birth);
  if (spec.level) monster.level = static_cast<int16_t>(*spec.level);
  monster.hp = spec.hp.value_or(monster.hp);
  monster.max_hp = spec.max_hp.value_or(monster.max_hp);
  monster.frozen = static_cast<int16_t>(spec.frozen);
  monster.fleeing = static_cast<int16_t>(spec.fleeing);
  monster.guardian =
      spec.tame && spec.species == Species::kAngel && game.level.special == Special::kAstral;
  monster.name = game.texts.Intern(spec.name);
  monster.tag = ClaimTag(game, spec.tag, where);
  if (spec.species == Species::kPriest || spec.species == Species::kHighPriest) {
    Ordain(game, monster);
  }
  for (const ItemSpec& item : spec.items) BuildItem(turn, item, Place::With(monster.id));
}

}  // namespace yendor::worldgen
