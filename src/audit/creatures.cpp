#include <algorithm>
#include <vector>

#include "audit/general.h"

namespace yendor::audit::general {
namespace {

constexpr int kHighestMonsterLevel = 1'000;
constexpr int kHighestAttribute = 1'000;
constexpr int kMostLuck = 10;

Violation About(const char* audit, const Content& content, const Monster& monster,
                const char* fault) {
  return {audit, content[monster.species].name + " " + std::to_string(IndexOf(monster.id)) +
                     " at " + Describe(monster.at) + " " + fault};
}

bool Suits(const SpeciesType& type, Terrain terrain) {
  if (kGround.Has(terrain)) return true;
  if (IsSolid(terrain)) return type.Is(Trait::kPassesWalls);
  if (type.Is(Trait::kFlies)) return true;
  if (terrain == Terrain::kLava) return type.properties.Has(Property::kFireResistance);
  return type.Is(Trait::kSwims) || type.Is(Trait::kAquatic);
}

bool HasSoundNumbers(const Monster& monster) {
  return Within(monster.hp, 1, monster.max_hp) && Within(monster.level, 0, kHighestMonsterLevel) &&
         Within(monster.points, -kMostPoints, kMostPoints) && monster.frozen >= 0 &&
         monster.fleeing >= 0 && monster.trapped >= 0 && monster.berserk >= 0;
}

Finding KnownIds(const Scope& scope, const Level& level) {
  std::vector<uint32_t> known;
  known.reserve(level.monsters.size());
  for (const Monster& monster : level.monsters) {
    if (monster.known_as != 0) known.push_back(monster.known_as);
  }
  std::ranges::sort(known);
  if (std::ranges::adjacent_find(known) != known.end() ||
      (!known.empty() && known.back() > scope.last_known)) {
    return Violation{kReference, "a monster's id in the hero's view is shared, or was never given"};
  }
  return std::nullopt;
}

bool CarriesProperty(const Game& game, Property property) {
  if (game.hero.properties.Has(property)) return true;
  return std::ranges::any_of(game.hero.pack, [&](const Item& item) {
    const ItemType& type = game.TypeOf(item);
    return item.place.holder == Holder::kHero && type.properties.Has(property) &&
           (item.worn || type.Is(ItemTrait::kWorksCarried));
  });
}

// Closing a dead guard's passage is the one thing that leaves a living hero in stone, and it only
// happens beside a vault.
bool HeroCanBeIn(const Game& game, Terrain terrain) {
  const Hero& hero = game.hero;
  if (kGround.Has(terrain) || hero.held_by != MonsterId::kNone) return true;
  if (IsSolid(terrain)) return game.level.FindRoom(RoomKind::kVault) != nullptr;
  return hero.Is(Status::kLevitating) || hero.Is(Status::kSinking) || hero.invulnerable ||
         CarriesProperty(game, Property::kLevitation) ||
         (terrain == Terrain::kWater && CarriesProperty(game, Property::kWaterWalking)) ||
         CarriesProperty(game, terrain == Terrain::kLava ? Property::kFireResistance
                                                         : Property::kMagicalBreathing);
}

Finding HeroNumbers(const Hero& hero) {
  if (hero.role == Role::kNone || hero.alignment == Alignment::kNone ||
      hero.alignment == Alignment::kMoloch) {
    return Violation{kRange, "the hero lacks a role or an alignment"};
  }
  if (!Within(hero.level, 1, kHighestLevel) || !Within(hero.luck, -kMostLuck, kMostLuck) ||
      !Within(hero.points, -kMostPoints, kMostPoints)) {
    return Violation{kRange, "the hero's level, luck or movement points are out of range"};
  }
  if (std::min({hero.experience, hero.gold, hero.anger, hero.protection, hero.prayer_timeout}) <
      0) {
    return Violation{kRange,
                     "the hero's experience, gold, anger, protection or timeout is below 0"};
  }
  for (const Attribute attribute : AllOf<Attribute>()) {
    if (!Within(hero.attributes[attribute], 0, kHighestAttribute)) {
      return Violation{kRange, std::string("the hero's ") + NameOf(attribute) + " is out of range"};
    }
  }
  return std::nullopt;
}

Finding HeroTimers(const Game& game) {
  constexpr EnumSet<Status> kDisabling{Status::kAsleep, Status::kParalysed, Status::kFainted,
                                       Status::kPraying};
  for (const Status status : AllOf<Status>()) {
    const int turns = game.hero.statuses[status];
    if (turns < 0) return Violation{kRange, NameOf(status) + std::string(" has run past 0")};
    if (kDisabling.Has(status) && turns > kLongestStepTurns) {
      return Violation{kEnds, std::string("the hero stays ") + NameOf(status) + " too long"};
    }
  }
  if (game.hero.occupation.ends_on - game.turn > kLongestStepTurns) {
    return Violation{kEnds, "the hero's task lasts too long"};
  }
  return std::nullopt;
}

Finding LivingHero(const Game& game) {
  const Hero& hero = game.hero;
  if (hero.hp < 1) return Violation{kInterrupt, "the game goes on with a dead hero"};
  if (hero.hp > hero.max_hp) return Violation{kRange, "the hero has more than full hit points"};
  if (!hero.at.on_map()) return Violation{kSquare, "the hero is on no square"};
  const Terrain terrain = game.level.terrain[hero.at];
  if (!HeroCanBeIn(game, terrain)) {
    return Violation{kSquare, "the hero at " + Describe(hero.at) + " is in " + NameOf(terrain)};
  }
  const bool swallowed = hero.Is(Status::kSwallowed);
  for (const Monster& monster : game.level.monsters) {
    if (monster.at == hero.at && !(swallowed && monster.id == hero.held_by)) {
      return About(kSquare, game.content(), monster, "shares the hero's square");
    }
  }
  if ((swallowed || hero.held_by != MonsterId::kNone) &&
      game.level.FindMonster(hero.held_by) == nullptr) {
    return Violation{kGone, "what holds the hero is not here"};
  }
  const Occupation& occupation = hero.occupation;
  if (occupation.task != Task::kNone &&
      std::ranges::find(hero.pack, occupation.item, &Item::id) == hero.pack.end()) {
    return Violation{kInterrupt, "the hero is busy with something that is not carried"};
  }
  return std::nullopt;
}

}  // namespace

Finding LevelMonsters(const Scope& scope, const Level& level, const Kept& kept) {
  const Content& content = scope.content;
  BitGrid taken;
  MonsterId previous = MonsterId::kNone;
  for (const Monster& monster : level.monsters) {
    if (monster.id <= previous) return About(kPlace, content, monster, "is out of order by id");
    if (monster.species == Species::kNone || !HasSoundNumbers(monster)) {
      return About(kRange, content, monster, "has no species, or a number out of range");
    }
    if (!monster.at.on_map() || taken.Has(monster.at)) {
      return About(kSquare, content, monster, "has no square to itself");
    }
    // The vault guard asks his question from inside the wall.
    const bool asking = level.vault.phase == GuardPhase::kAsking && monster.id == level.vault.guard;
    if (!asking && !Suits(content[monster.species], level.terrain[monster.at])) {
      return About(kSquare, content, monster, "cannot be in that terrain");
    }
    previous = monster.id;
    taken.Add(monster.at);
  }
  return kept.roster ? std::nullopt : KnownIds(scope, level);
}

Finding GameHero(const Game& game) {
  YD_AUDIT(HeroNumbers(game.hero));
  YD_AUDIT(HeroTimers(game));
  return game.over() ? std::nullopt : LivingHero(game);
}

}  // namespace yendor::audit::general
