#include "rules/combat/experience.h"

#include <algorithm>

#include "rules/assist/table.h"
#include "rules/combat/table.h"

namespace yendor::combat {
namespace {

constexpr int kLastRolledLevel = 10;
constexpr int kFlatHitPoints = 2;
constexpr int kFearsomeLevel = 9;

int ConstitutionBonus(int constitution) {
  if (constitution >= 18) return 3;
  if (constitution == 17) return 2;
  return constitution >= 15 ? 1 : 0;
}

int RollHitPointsOf(Turn& turn, int level) {
  const Hero& hero = turn.hero();
  const int bonus = ConstitutionBonus(hero.attributes[Attribute::kConstitution]);
  if (level > kLastRolledLevel) return kFlatHitPoints + bonus;
  return turn.Range(kLevelHitPoints, 1, turn.content()[hero.role].hit_die) + bonus;
}

void ChangeMaxHitPoints(Turn& turn, int change) {
  Hero& hero = turn.hero();
  const int before = hero.max_hp;
  hero.max_hp = std::clamp(before + change, 1, kLargestStat);
  hero.hp = std::clamp(hero.hp + change, 1, hero.max_hp);
  if (hero.max_hp == before) return;
  turn.Emit(kHp, world::kStatChanges, {.amount = hero.max_hp - before, .word = "max_hp"});
}

int64_t WorthOf(const SpeciesType& type, int64_t level) {
  int64_t worth = 1 + level * level + 6 * level + (level >= kFearsomeLevel ? 50 : 0);
  for (const yendor::Attack& attack : type.attacks) {
    if (attack.style == AttackStyle::kWeapon) worth += 5;
    if (attack.style == AttackStyle::kSpell) worth += 10;
    if (attack.harm == Harm::kStone || attack.harm == Harm::kDrain) worth += 50;
  }
  return worth;
}

}  // namespace

int ExperienceFor(int level) {
  const int left = level - 1;
  if (left < 1) return 0;
  if (left < 10) return 10 << left;
  if (left < 20) return 10'000 << (left - 10);
  return 10'000'000 * (left - 19);
}

void GainLevel(Turn& turn, const Rule& rule) {
  Hero& hero = turn.hero();
  if (hero.level >= kHighestLevel) return;
  ++hero.level;
  hero.experience = std::max(hero.experience, ExperienceFor(hero.level));
  turn.Emit(rule, kGainsLevel, {.amount = 1, .word = "level"});
  ChangeMaxHitPoints(turn, RollHitPointsOf(turn, hero.level));
}

void LoseLevel(Turn& turn, const Rule& rule) {
  Hero& hero = turn.hero();
  if (turn.game().assisted) return turn.Mark(assist::kLevels);
  if (hero.level <= 1) return;
  const int lost = hero.level--;
  hero.experience = ExperienceFor(lost) - 1;
  turn.Emit(rule, kLosesLevel, {.amount = -1, .word = "level"});
  ChangeMaxHitPoints(turn, -RollHitPointsOf(turn, lost));
}

void LearnFromKill(Turn& turn, const Monster& monster) {
  Hero& hero = turn.hero();
  const auto gain = static_cast<int>(std::min<int64_t>(WorthOf(turn.TypeOf(monster), monster.level),
                                                       kLargestStat - hero.experience));
  if (gain <= 0) return;
  hero.experience += gain;
  turn.Emit(kXp, kGainsExperience, {.amount = gain, .word = "experience"});
  while (hero.level < kHighestLevel && hero.experience >= ExperienceFor(hero.level + 1)) {
    GainLevel(turn, kXp);
  }
}

}  // namespace yendor::combat
