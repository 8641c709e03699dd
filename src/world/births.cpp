// The half of creatures.h that makes new monsters.
#include <algorithm>
#include <limits>

#include "world/creatures.h"
#include "world/geography.h"
#include "world/seals.h"
#include "world/table.h"

namespace yendor {
namespace {

constexpr int kNativeHardiness = 3;
constexpr std::array kFourElementals{Species::kEarthElemental, Species::kAirElemental,
                                     Species::kFireElemental, Species::kWaterElemental};

// Rule plane.portal.use: whether it may come at random to this level, if that is an element's.
bool SuitsElement(Special level, Species species, const SpeciesType& type) {
  const Species native = NativeElemental(level);
  if (native == Species::kNone || species == native) return true;
  if (std::ranges::find(kFourElementals, species) != kFourElementals.end()) return false;
  if (level == Special::kAir) return type.Is(Trait::kFlies);
  if (level == Special::kFire) return type.properties.Has(Property::kFireResistance);
  return level == Special::kEarth || type.Is(Trait::kSwims);
}

// Rule base.spawn.level.
int LevelAtBirth(const Game& game, const SpeciesType& type) {
  if (game.level.id.branch == Branch::kHideout) return type.level;  // As its key lists it.
  const int difficulty = DifficultyOf(game);
  int level = type.level + std::max(0, (difficulty - type.level) / 5) +
              std::max(0, (game.hero.level - type.level) / 4);
  if (type.level > difficulty) --level;
  return std::clamp(level, 0, type.level * 3 / 2);
}

Dice HitDiceOf(const SpeciesType& type, int level) {
  if (type.hit_dice.count > 0) return type.hit_dice;
  return level == 0 ? Dice{.count = 1, .sides = 4} : Dice{.count = level, .sides = 8};
}

// Rules base.spawn.level and plane.portal.use.
int RollHitPoints(Turn& turn, const Monster& newborn) {
  const Dice dice = HitDiceOf(turn.TypeOf(newborn), newborn.level);
  const bool is_native = newborn.species == NativeElemental(turn.level().special);
  return turn.Sum(world::kMonsterHitPoints, dice) * (is_native ? kNativeHardiness : 1);
}

bool IsFreeGround(const Game& game, Point at) {
  return game.caches.ground.Has(at) && !game.caches.occupied.Has(at) &&
         !game.caches.boulders.Has(at) && at != game.hero.at;
}

Point Birthplace(const Game& game, const SpeciesType& type, Point near) {
  if (IsFreeGround(game, near) && !type.Is(Trait::kAquatic)) return near;
  return OnSameSide(game.level, SquaresFor(game, type), near).NearestTo(near);
}

// A level has at most one; any that magic brings besides are only his doubles.
bool HasGuard(const Level& level) {
  return std::ranges::any_of(level.monsters, [](const Monster& monster) {
    return monster.species == Species::kGuard && !monster.duplicate;
  });
}

// How far a species lies outside the band of difficulty that suits this level.
class Fitness {
 public:
  static constexpr int kUnfit = std::numeric_limits<int>::max();

  Fitness(const Game& game, std::optional<int> tougher)
      : game_(game),
        easiest_(DifficultyOf(game) / 6),
        hardest_((DifficultyOf(game) + game.hero.level) / 2) {
    if (tougher) easiest_ = hardest_ = DifficultyOf(game) + *tougher;
  }

  int Misfit(Species species) const {
    const SpeciesType& type = game_.content()[species];
    if (type.Is(Trait::kNeverRandom) || type.Is(Trait::kUnique) ||
        (type.Is(Trait::kGehennomOnly) && !InGehennom(game_)) || !CanBeBorn(game_, species) ||
        IsExtinct(game_, species) || !SuitsElement(game_.level.special, species, type) ||
        IsBarredFromRogueLevel(type)) {
      return kUnfit;
    }
    return Gap(type);
  }
  // The misfit, if it may come at all.
  int Gap(const SpeciesType& type) const {
    return std::max({easiest_ - type.difficulty, type.difficulty - hardest_, 0});
  }

 private:
  // Rule rogue.limits.
  bool IsBarredFromRogueLevel(const SpeciesType& type) const {
    return game_.level.special == Special::kRogue && (type.symbol < 'A' || type.symbol > 'Z');
  }

  const Game& game_;
  int easiest_;
  int hardest_;
};

}  // namespace

bool CanBeBorn(const Game& game, Species species) {
  const SpeciesLore& lore = game.species_lore[species];
  return species != Species::kNone && !lore.genocided &&
         !(game.content()[species].Is(Trait::kUnique) && lore.born > 0);
}

bool IsExtinct(const Game& game, Species species) {
  return game.species_lore[species].born >= kBirthsToExtinction;
}

Attitude RollAttitude(Turn& turn, Species species) {
  const SpeciesType& type = turn.content()[species];
  if (type.Is(Trait::kPeaceful)) return Attitude::kPeaceful;
  if (type.Is(Trait::kDemonLord)) {
    const bool bargains = type.Is(Trait::kVenal) || !turn.nethack(Option::kBribableDemons);
    return bargains ? Attitude::kPeaceful : Attitude::kHostile;
  }
  const bool may_be_peaceful =
      type.Is(Trait::kSometimesPeaceful) && type.alignment == turn.hero().alignment;
  return may_be_peaceful && turn.Chance(world::kIsPeaceful, 1, 2) ? Attitude::kPeaceful
                                                                  : Attitude::kHostile;
}

Monster* Spawn(Turn& turn, const Rule& rule, const Birth& birth) {
  Game& game = turn.game();
  SpeciesLore& lore = game.species_lore[birth.species];
  if (birth.reborn ? lore.genocided : !CanBeBorn(game, birth.species)) return nullptr;
  const SpeciesType& type = turn.content()[birth.species];
  const Point at = birth.exactly ? birth.near : Birthplace(game, type, birth.near);
  if (!at.on_map()) return nullptr;

  Monster newborn{.id = MonsterId{++game.monsters_made}, .species = birth.species, .at = at};
  newborn.level = static_cast<int16_t>(LevelAtBirth(game, type));
  newborn.hp = newborn.max_hp =
      birth.hit_points > 0 ? birth.hit_points : RollHitPoints(turn, newborn);
  newborn.attitude = birth.attitude ? *birth.attitude : RollAttitude(turn, birth.species);
  newborn.alignment = birth.alignment != Alignment::kNone ? birth.alignment : type.alignment;
  newborn.asleep = birth.asleep;
  newborn.duplicate = birth.species == Species::kGuard && HasGuard(game.level);
  if (lore.born == 0 || (!birth.reborn && lore.born < kBirthsToExtinction)) ++lore.born;
  lore.slain = false;

  Monster& monster = game.level.monsters.Add(newborn);
  game.caches.occupied.Add(at);
  turn.Mark(world::kSpawnLevel);
  turn.Emit(rule, world::kAppears, {.actor = monster, .to = at});
  return &monster;
}

Species PickSpecies(Turn& turn, std::optional<int> tougher) {
  const Fitness fitness(turn.game(), tougher);
  const std::span types(turn.content().species);
  int least_misfit = Fitness::kUnfit;
  int ties = 0;
  for (size_t index = 1; index < types.size(); ++index) {
    if (fitness.Gap(types[index]) > least_misfit) continue;
    const int misfit = fitness.Misfit(static_cast<Species>(index));
    if (misfit < least_misfit) ties = 0;
    least_misfit = std::min(least_misfit, misfit);
    if (misfit == least_misfit) ++ties;
  }
  if (least_misfit == Fitness::kUnfit) return Species::kNone;

  int skipped = turn.Range(world::kWhichSpecies, 0, ties - 1);
  size_t index = 1;
  while (fitness.Gap(types[index]) != least_misfit ||
         fitness.Misfit(static_cast<Species>(index)) != least_misfit || skipped-- > 0)
    ++index;
  return static_cast<Species>(index);
}

void SpawnRandom(Turn& turn, const Rule& rule, Point near, bool asleep) {
  const Species species = PickSpecies(turn);
  const bool grouped =
      turn.content()[species].Is(Trait::kGroups) && turn.Chance(world::kComesInGroup, 1, 2);
  const int count = grouped ? turn.Range(world::kGroupSize, 2, 4) : 1;
  for (int born = 0; born < count; ++born) {
    Spawn(turn, rule, {.species = species, .near = near, .asleep = asleep});
  }
}

}  // namespace yendor
