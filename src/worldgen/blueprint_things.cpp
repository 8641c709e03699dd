#include "worldgen/blueprint_things.h"

#include <algorithm>

#include "world/creatures.h"
#include "world/geography.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/pieces.h"
#include "world/realm.h"
#include "world/table.h"
#include "worldgen/scatter.h"

namespace yendor::worldgen {
namespace {

constexpr size_t kMostBuiltItems = 2000;

template <class Bearer>
void Label(const Decider& decider, Bearer& bearer, const std::string& name,
           const std::string& tag) {
  Game& game = decider.turn().game();
  bearer.name = InternContentText(game, name);
  bearer.tag = InternContentText(game, NormalizeName(tag));
  if (bearer.tag != TextId::kNone) bearer.piece = decider.piece();
}

void CheckWearing(const Game& game, const ItemSpec& spec, ItemKind made, Place place) {
  if (place.holder != Holder::kHero && place.holder != Holder::kMonster) {
    spec.where.Refuse("only what a creature carries can be worn");
  }
  if (made == ItemKind::kGold) spec.where.Refuse("gold cannot be worn");
  // What has no place of its own on the body is wielded.
  const auto slot_of = [&game](ItemKind kind) {
    return std::max(game.content()[kind].slot, Slot::kWeapon);
  };
  const Slot slot = slot_of(made);
  int worn = 0;
  ForEachItemIn(game, place,
                [&](const Item& item) { worn += item.worn && slot_of(item.kind) == slot ? 1 : 0; });
  if (worn >= RoomIn(slot)) {
    spec.where.Refuse(std::string("something else is already worn as the ") + NameOf(slot));
  }
}

void CheckContaining(const Game& game, const ItemSpec& spec, const ItemType& type, Place place) {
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

void CheckItem(const Game& game, const ItemSpec& spec, const Item& item, Place place) {
  if (game.hero.pack.size() + game.level.items.size() >= kMostBuiltItems) {
    spec.where.Refuse("a file may place at most " + std::to_string(kMostBuiltItems) + " items");
  }
  if (game.item_lore[item.kind].generated) {
    spec.where.Refuse("there is only one " + Quoted(game.TypeOf(item).name));
  }
  if (place.holder == Holder::kHero) {
    if (item.kind == ItemKind::kGold && item.count > kLargestStat - game.hero.gold) {
      spec.where.Refuse("the purse holds at most " + std::to_string(kLargestStat) + " coins");
    }
    if (item.kind != ItemKind::kGold && CountItemsIn(game, place) == kPackLetters) {
      spec.where.Refuse("the pack holds at most " + std::to_string(kPackLetters) + " stacks");
    }
  }
  if (spec.worn) CheckWearing(game, spec, item.kind, place);
  if (place.holder == Holder::kContainer) CheckContaining(game, spec, game.TypeOf(item), place);
}

Item RandomItemFor(Turn& turn, ItemClass item_class, Place place) {
  const Item item = RandomItem(turn, item_class);
  const bool fits =
      place.holder != Holder::kContainer || !turn.TypeOf(item).Is(ItemTrait::kUncontainable);
  return fits ? item : RandomItem(turn, ItemClass::kGem);
}

void Customise(Turn& turn, const ItemSpec& spec, Item& item) {
  item.species = spec.random_species ? PickSpecies(turn) : spec.species;
  if (spec.random_species && item.species == Species::kNone) item.species = Species::kHuman;
  item.died_on -= spec.age;
  item.buc = spec.buc.value_or(item.buc);
  item.enchantment = static_cast<int8_t>(spec.enchantment);
  item.candles = static_cast<int8_t>(spec.candles);
  if (spec.charges) item.charges = static_cast<int8_t>(*spec.charges);
  if (spec.fuel) item.fuel = static_cast<int16_t>(*spec.fuel);
  item.lit = spec.lit;
  item.locked = spec.locked;
}

// `kind` is kNone for a random one.
void BuildStack(Decider& decider, const ItemSpec& spec, ItemKind kind, int count, Place place) {
  Turn& turn = decider.turn();
  Game& game = turn.game();
  const bool is_random = kind == ItemKind::kNone;
  if (!decider.strict() && game.item_lore[kind].generated) return;
  Item item =
      is_random ? RandomItemFor(turn, spec.random_class, place) : NewItem(turn, kind, count);
  if (decider.strict() && !is_random) item.buc = Buc::kUncursed;  // Even the Book.
  CheckItem(game, spec, item, place);
  ClaimRemains(game, spec, place);
  Customise(turn, spec, item);
  Label(decider, item, spec.name, spec.tag);
  if (spec.buried && place.holder == Holder::kFloor && !spec.lit) place = Place::Under(place.at);

  const Rule& rule = decider.RuleOf(spec.terms.cites);
  Item* built = CreateItem(turn, rule, item, place);
  if (built == nullptr) return;  // Coins, which are in the purse.
  built->worn = spec.worn;
  if (spec.known) Identify(turn, *built);
  if (is_random && place.holder == Holder::kFloor) FillIfBox(turn, rule, *built);
  BuildItems(decider, spec.contents, Place::In(built->id));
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

std::optional<Attitude> AttitudeAskedBy(const MonsterSpec& spec, const Hero& hero) {
  if (spec.tame) return Attitude::kTame;
  if (spec.partisan) {
    return spec.alignment == hero.alignment ? Attitude::kPeaceful : Attitude::kHostile;
  }
  if (!spec.hostile) return std::nullopt;
  return *spec.hostile ? Attitude::kHostile : Attitude::kPeaceful;
}

Species AnyLiving(Decider& decider, const Placement& entry, std::vector<Species> listed) {
  std::erase_if(listed,
                [&](Species species) { return !CanBeBorn(decider.turn().game(), species); });
  return listed.empty() ? Species::kNone : decider.AnyOf(listed, entry.terms.cites);
}

// Rule win.route.
void LayRelics(Decider& decider, const MonsterSpec& spec, Point at) {
  for (ItemSpec item : spec.items) {
    if (!item.role_artifact && !decider.turn().content()[item.kind].Is(ItemTrait::kRelic)) continue;
    item.worn = false;
    BuildItems(decider, {&item, 1}, Place::Floor(at));
  }
}

}  // namespace

void BuildItem(Decider& decider, const ItemSpec& spec, Place place) {
  if (!spec.one_of.empty()) {
    const ItemSpec* chosen = decider.OneOf(spec.one_of, spec.terms.cites, spec.where);
    if (chosen != nullptr) BuildItems(decider, {chosen, 1}, place);
    return;
  }
  Turn& turn = decider.turn();
  const ItemKind kind = spec.role_artifact ? turn.content()[turn.hero().role].artifact : spec.kind;
  if (spec.role_artifact && kind == ItemKind::kNone) return;
  const int count = decider.Settle(spec.count, spec.terms.cites, Decision::kCount);
  const int stack = turn.content()[kind].Is(ItemTrait::kStacks) ? count : 1;
  for (int built = 0; built < count; built += stack) BuildStack(decider, spec, kind, stack, place);
}

void BuildItems(Decider& decider, std::span<const ItemSpec> specs, Place place) {
  for (const ItemSpec& spec : specs) {
    for (int left = decider.Repeats(spec.terms, spec.where); left > 0; --left) {
      BuildItem(decider, spec, place);
    }
  }
}

Species Cast(Decider& decider, const Placement& entry) {
  Turn& turn = decider.turn();
  const auto& spec = std::get<MonsterSpec>(entry.thing);
  const RoleType& role = turn.content()[turn.hero().role];
  if (spec.casting == Casting::kRandom) return PickSpecies(turn, spec.tougher);
  if (spec.casting == Casting::kEnemy) {
    return role.enemies.empty() ? PickSpecies(turn) : AnyLiving(decider, entry, role.enemies);
  }
  if (spec.casting == Casting::kListed) return AnyLiving(decider, entry, spec.listed);
  Species species = spec.species;
  if (spec.casting == Casting::kLeader) species = role.leader;
  if (spec.casting == Casting::kNemesis) species = role.nemesis;
  if (spec.casting == Casting::kGuardian) species = role.guardian;
  if (species == Species::kNone) return species;
  return decider.strict() || CanBeBorn(turn.game(), species) ? species : Species::kNone;
}

Monster* BuildMonster(Decider& decider, const Placement& entry, Species species, Point at) {
  Turn& turn = decider.turn();
  Game& game = turn.game();
  const auto& spec = std::get<MonsterSpec>(entry.thing);
  if (species == Species::kNone) {
    LayRelics(decider, spec, at);
    return nullptr;
  }
  if (decider.strict()) CheckMonster(game, species, at, entry.where);
  const bool fits = MonsterAt(game, at) == nullptr && at != game.hero.at &&
                    CanStand(game, turn.content()[species], at);
  Monster* monster = Spawn(turn, decider.RuleOf(entry.terms.cites),
                           {.species = species,
                            .near = at,
                            .attitude = AttitudeAskedBy(spec, game.hero),
                            .alignment = spec.alignment,
                            .asleep = spec.asleep,
                            .exactly = fits});
  if (monster == nullptr) {
    LayRelics(decider, spec, at);
    return nullptr;
  }
  if (spec.level) monster->level = static_cast<int16_t>(*spec.level);
  monster->hp = spec.hp.value_or(monster->hp);
  monster->max_hp = spec.max_hp.value_or(monster->max_hp);
  monster->frozen = static_cast<int16_t>(spec.frozen);
  monster->fleeing = static_cast<int16_t>(spec.fleeing);
  monster->guardian =
      spec.tame && species == Species::kAngel && game.level.special == Special::kAstral;
  Label(decider, *monster, spec.name, spec.tag);
  monster->stance = spec.stance;
  if (spec.stance != Stance::kFree) monster->post = monster->at;
  monster->disguise = spec.disguise;
  if (!spec.faction.empty() && InRealm(game) && KeyedOf(game).FindFaction(spec.faction))
    monster->faction = game.texts.Intern(spec.faction);
  game.caches.stale.Add(monster->at);
  if (species == Species::kPriest || species == Species::kHighPriest) Ordain(game, *monster);
  BuildItems(decider, spec.items, Place::With(monster->id));
  return monster;
}

}  // namespace yendor::worldgen
