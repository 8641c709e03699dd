#include "view/stats.h"

#include "world/hero.h"
#include "world/trade.h"

namespace yendor::view {
namespace {

constexpr int32_t BitIf(bool present, Status status) {
  return (present ? 1 : 0) << IndexOf(status);
}

// The hero feels a condition, but does not know how long it will last.
int32_t ConditionsOf(const Game& game) {
  static_assert(kCountOf<Status> < 32);
  int32_t conditions = BitIf(Has(game, Property::kBlindness), Status::kBlind) |
                       BitIf(Levitates(game), Status::kLevitating);
  if (game.hero.statuses.all_zero()) return conditions;
  for (size_t index = 0; index < kCountOf<Status>; ++index) {
    const auto status = static_cast<Status>(index);
    conditions |= BitIf(game.hero.Is(status), status);
  }
  return conditions;
}

void AddHiddenStats(const Game& game, Stats& stats) {
  stats[Stat::kRecord] = game.hero.record;
  stats[Stat::kLuck] = LuckOf(game);
  stats[Stat::kAnger] = game.hero.anger;
  stats[Stat::kProtection] = game.hero.protection;
  stats[Stat::kPrayerTimeout] = game.hero.prayer_timeout;
  stats[Stat::kNutrition] = game.hero.nutrition;
}

}  // namespace

Stats ObserveStats(const Game& game, Viewpoint viewpoint) {
  const Hero& hero = game.hero;
  Stats stats;
  stats[Stat::kX] = hero.at.x;
  stats[Stat::kY] = hero.at.y;
  stats[Stat::kTurn] = game.turn;
  stats[Stat::kDepth] = game.depth();
  stats[Stat::kBranch] = static_cast<int32_t>(game.level.id.branch);
  stats[Stat::kHp] = hero.hp;
  stats[Stat::kMaxHp] = hero.max_hp;
  stats[Stat::kLevel] = hero.level;
  stats[Stat::kExperience] = hero.experience;
  stats[Stat::kArmorClass] = ArmorClassOf(game);
  stats[Stat::kGold] = hero.gold;
  stats[Stat::kScore] = ScoreOf(game);
  stats[Stat::kStrength] = hero.attributes[Attribute::kStrength];
  stats[Stat::kIntelligence] = hero.attributes[Attribute::kIntelligence];
  stats[Stat::kWisdom] = hero.attributes[Attribute::kWisdom];
  stats[Stat::kDexterity] = hero.attributes[Attribute::kDexterity];
  stats[Stat::kConstitution] = hero.attributes[Attribute::kConstitution];
  stats[Stat::kCharisma] = hero.attributes[Attribute::kCharisma];
  stats[Stat::kAlignment] = static_cast<int32_t>(hero.alignment);
  stats[Stat::kHunger] = static_cast<int32_t>(HungerOf(hero));
  stats[Stat::kBurden] = static_cast<int32_t>(BurdenOf(game));
  stats[Stat::kConditions] = ConditionsOf(game);
  stats[Stat::kChained] = hero.chained ? 1 : 0;
  stats[Stat::kStatus] = static_cast<int32_t>(game.status);
  stats[Stat::kPrompt] = static_cast<int32_t>(game.schedule.question.topic);
  stats[Stat::kOwed] = game.level.shops.empty() ? 0 : TotalOwed(game);
  stats[Stat::kOldGlyphs] = game.level.special == Special::kRogue ? 1 : 0;
  stats[Stat::kQuest] = static_cast<int32_t>(hero.quest);
  stats[Stat::kLevelNumber] = game.level.id.number;
  stats[Stat::kPiety] = hero.piety;
  if (viewpoint == Viewpoint::kAllSeeing) AddHiddenStats(game, stats);
  return stats;
}

}  // namespace yendor::view
