#include "lab/twin_secrets.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "world/item_lookup.h"
#include "world/sight.h"
#include "world/trade.h"

namespace yendor::lab::twin {
namespace {

// Swaps this altar's god with the next altar's, and their priests' too.
bool VaryAltar(Game& game, Subject& subject) {
  Level& level = game.level;
  Altar* altar = level.AltarAt(subject.at);
  if (level.special != Special::kAstral || altar == nullptr || level.altars.size() < 2)
    return false;
  if (game.nethack(Option::kAltarReveal)) return false;  // Then a look gives it away.
  Altar& other = altar == &level.altars.back() ? level.altars.front() : *std::next(altar);
  std::swap(altar->alignment, other.alignment);
  for (Monster& monster : level.monsters) {
    if (monster.ministry.altar == altar->at) monster.alignment = altar->alignment;
    if (monster.ministry.altar == other.at) monster.alignment = other.alignment;
  }
  return true;
}

bool VaryAmulet(Game& game, Subject& subject) {
  Item* item = FindItem(game, subject.item);
  if (item == nullptr || item->known) return false;
  const bool real = item->kind == ItemKind::kAmuletOfYendor;
  if (!real && item->kind != ItemKind::kFakeAmulet) return false;
  item->kind = real ? ItemKind::kFakeAmulet : ItemKind::kAmuletOfYendor;
  return true;
}

// A luckstone or a bag of holding acts on its curse at every moment, so neither is varied.
bool VaryCurse(Game& game, Subject& subject) {
  Item* item = FindItem(game, subject.item);
  if (item == nullptr || item->buc_known || item->kind == ItemKind::kGold) return false;
  const ItemType& type = game.TypeOf(*item);
  if (type.Is(ItemTrait::kLightens) || type.properties.Has(Property::kLuck)) return false;
  // The hero knows that the parts of a split stack are alike.
  const Buc buc = item->cursed() ? Buc::kBlessed : Buc::kCursed;
  const auto lot_of = [](const Item& any) { return any.lot != 0 ? any.lot : IndexOf(any.id); };
  const size_t lot = lot_of(*item);
  std::vector<Item*> parts;
  for (Pool<Item>* items : {&game.hero.pack, &game.level.items}) {
    for (Item& any : *items) {
      if (lot_of(any) == lot) parts.push_back(&any);
    }
  }
  if (std::ranges::any_of(
          parts, [&](const Item* part) { return part->buc_known || part->buc != item->buc; }))
    return false;
  for (Item* part : parts) {
    part->buc = buc;
    subject.kin.push_back(part->id);
  }
  return true;
}

bool VaryCharges(Game& game, Subject& subject) {
  Item* item = FindItem(game, subject.item);
  if (item == nullptr || item->known || game.TypeOf(*item).most_charges == 0) return false;
  item->charges = item->charges == 0 ? 1 : 0;
  return true;
}

// Two undiscovered kinds trade places and looks. What is worn shows its kind by working, and a
// shop shows what a kind costs.
bool VaryKind(Game& game, Subject& subject) {
  const Item* item = FindItem(game, subject.item);
  if (item == nullptr) return false;
  const auto is_unknown = [&](ItemKind kind) {
    const auto shows = [kind](const Item& any) {
      return any.kind == kind && (any.known || any.worn);
    };
    return game.content()[kind].Is(ItemTrait::kShuffled) && !game.item_lore[kind].discovered &&
           std::ranges::none_of(game.hero.pack, shows) &&
           std::ranges::none_of(game.level.items, shows);
  };
  const ItemKind one = item->kind;
  if (!is_unknown(one)) return false;
  const ItemType& type = game.TypeOf(*item);
  const size_t kinds = game.content().items.size();
  for (size_t offset = 1; offset < kinds; ++offset) {
    const auto other = static_cast<ItemKind>((IndexOf(one) + offset) % kinds);
    const ItemType& like = game.content()[other];
    if (like.item_class != type.item_class || like.slot != type.slot ||
        like.weight != type.weight || (like.price != type.price && !game.level.shops.empty()) ||
        !is_unknown(other)) {
      continue;
    }
    const ItemKind look = LookOf(game, {.kind = one});
    game.item_lore[one].look = LookOf(game, {.kind = other});
    game.item_lore[other].look = look;
    for (Pool<Item>* items : {&game.hero.pack, &game.level.items}) {
      for (Item& any : *items) {
        if (any.kind != one && any.kind != other) continue;
        any.kind = any.kind == one ? other : one;
        subject.kin.push_back(any.id);
      }
    }
    return true;
  }
  return false;
}

bool VaryLock(Game& game, Subject& subject) {
  if (Item* item = FindItem(game, subject.item)) {
    if (!game.TypeOf(*item).Is(ItemTrait::kLockable)) return false;
    item->locked = !item->locked;
    return true;
  }
  if (!kShutDoors.Has(game.level.TerrainAt(subject.at))) return false;
  Terrain& door = game.level.terrain[subject.at];
  door = door == Terrain::kLockedDoor ? Terrain::kClosedDoor : Terrain::kLockedDoor;
  return true;
}

// Where a row joins an upright wall, a door would lead nowhere, and would pass for part of the row.
bool CouldHideDoor(const Level& level, Point at) {
  const Terrain wall = level.terrain[at];
  const auto sides = [&](Point step, Terrain terrain) {
    return (level.TerrainAt(at + step) == terrain ? 1 : 0) +
           (level.TerrainAt(at - step) == terrain ? 1 : 0);
  };
  if (wall == Terrain::kHorizontalWall) return sides(Point(1, 0), wall) == 2;
  return sides(Point(0, 1), wall) == 2 && sides(Point(1, 0), Terrain::kHorizontalWall) == 0;
}

// A secret door against a wall, or a secret corridor against rock.
bool VaryWay(Game& game, Subject& subject) {
  if (game.assisted || !subject.at.on_map() || subject.at == game.hero.at) return false;
  Terrain& terrain = game.level.terrain[subject.at];
  const Terrain was = terrain;
  if (was == Terrain::kSecretDoor || was == Terrain::kSecretCorridor) {
    terrain = ApparentTerrain(game.level, subject.at);
    return true;
  }
  if (was != Terrain::kRock && !kWalls.Has(was)) return false;
  if (was != Terrain::kRock && !CouldHideDoor(game.level, subject.at)) return false;
  terrain = was == Terrain::kRock ? Terrain::kSecretCorridor : Terrain::kSecretDoor;
  return true;
}

bool VaryTrap(Game& game, Subject& subject) {
  if (game.assisted) return false;
  Level& level = game.level;
  if (const Trap* trap = level.TrapAt(subject.at)) {
    if (trap->seen || level.ExitAt(subject.at) != nullptr || subject.at == game.hero.at)
      return false;
    level.traps.erase(level.traps.begin() + (trap - level.traps.data()));
    return true;
  }
  if (level.TerrainAt(subject.at) != Terrain::kFloor || subject.at == game.hero.at) return false;
  level.traps.push_back({.at = subject.at, .kind = TrapKind::kDartTrap});
  return true;
}

// An unsensed monster goes, unless something refers to it.
bool VaryOldMonster(Game& game, Subject& subject) {
  Monster* monster = game.level.FindMonster(subject.monster);
  if (monster == nullptr || Senses(game, *monster) || monster->disguise != ItemKind::kNone ||
      monster->id == game.level.vault.guard || ShopKeptBy(game.level, *monster) != nullptr ||
      monster->id == game.hero.held_by || game.schedule.question.open() ||
      CountItemsIn(game, Place::With(monster->id)) > 0) {
    return false;
  }
  game.level.monsters.Remove(*monster);
  game.level.monsters.Sweep();
  return true;
}

// A peaceful monster sleeps on an unseen square, and has taken an id.
bool VaryNewMonster(Game& game, Subject& subject) {
  const Monster monster{.id = static_cast<MonsterId>(game.monsters_made + 1),
                        .species = *game.content().FindSpecies("newt"),
                        .at = subject.at,
                        .attitude = Attitude::kPeaceful,
                        .asleep = true};
  if (!game.caches.ground.Has(subject.at) || game.caches.occupied.Has(subject.at) ||
      subject.at == game.hero.at || Senses(game, monster)) {
    return false;
  }
  ++game.monsters_made;
  subject = {.monster = game.level.monsters.Add(monster).id};
  return true;
}

// Its god speaks through his priest, and answers what is done at his altar.
constexpr auto kAltarRules =
    std::to_array<std::string_view>({"astral.learn", "astral.offer", "astral.fake", "base.prayer",
                                     "base.altar", "temple.chat", "temple.give", "temple.wrath"});
// The real one is judged when offered, opens and bars ways, draws thieves and harder levels, and
// cannot be destroyed.
constexpr auto kAmuletRules = std::to_array<std::string_view>(
    {"astral.offer.right", "astral.offer.wrong", "base.identify", "items.identifies",
     "dungeon.exit", "travel", "plane", "base.spawn", "combat.steals", "movement.changes_level",
     "game_ends", "win.route"});
// Magic that reads or changes a curse, and a rite that depends on it.
constexpr auto kCurseRules =
    std::to_array<std::string_view>({"base.buc", "base.identify", "items.identifies", "base.holy",
                                     "base.prayer", "astral.punish", "invoke"});
constexpr auto kItemRules =
    std::to_array<std::string_view>({"base.identify", "items.identifies", "base.charge"});
// The twin names its kinds otherwise, so a new item of either kind has the other look.
constexpr auto kKindRules = std::to_array<std::string_view>(
    {"base.identify", "items.identifies", "base.charge", "item_made", "movement.changes_level"});
// Magic that maps or scries.
constexpr auto kMapRules =
    std::to_array<std::string_view>({"base.clairvoyance", "items.maps", "items.ball_shows"});
// Scrying, whatever needs a free square, and a door seen to open.
constexpr auto kObstacleRules = std::to_array<std::string_view>(
    {"items.ball_shows", "base.teleport", "movement.swaps", "movement.boulder_stays",
     "movement.door_obstructed", "base.water", "monsters.opens_door"});

constexpr EnumSet<EventKind> kUse{EventKind::kItemUsed, EventKind::kItemChanged,
                                  EventKind::kItemDestroyed, EventKind::kRefused};
constexpr EnumSet<EventKind> kBuilding{EventKind::kTerrainChanged};
constexpr EnumSet<EventKind> kTrying{EventKind::kTerrainChanged, EventKind::kRefused,
                                     EventKind::kItemChanged};
constexpr EnumSet<EventKind> kFinding{EventKind::kTrapSprung, EventKind::kNoticed};
constexpr EnumSet<EventKind> kMeeting{EventKind::kAttacked, EventKind::kMissed, EventKind::kDamaged,
                                      EventKind::kDied,     EventKind::kSpoke,  EventKind::kRefused,
                                      EventKind::kItemUsed, EventKind::kFlew};

constexpr std::array<Secret, 10> kSecrets{{
    {"an altar's god", VaryAltar, kAltarRules, {}},
    {"whether an Amulet is real", VaryAmulet, kAmuletRules, {EventKind::kItemDestroyed}},
    {"an unknown curse", VaryCurse, kCurseRules, {EventKind::kItemUsed, EventKind::kRefused}},
    {"unknown charges", VaryCharges, kItemRules, {EventKind::kItemUsed, EventKind::kRefused}, true},
    {"an undiscovered kind", VaryKind, kKindRules, kUse, true},
    {"a lock", VaryLock, {}, kTrying, true},
    {"a secret way", VaryWay, kMapRules, kBuilding, true},
    {"an unseen trap", VaryTrap, kObstacleRules, kFinding, true},
    {"an unseen monster", VaryOldMonster, kObstacleRules, kMeeting, true},
    {"an unseen sleeper", VaryNewMonster, kObstacleRules, kMeeting, true},
}};

}  // namespace

std::span<const Secret> AllSecrets() { return kSecrets; }

}  // namespace yendor::lab::twin
