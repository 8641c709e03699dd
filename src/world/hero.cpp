#include "world/hero.h"

#include <algorithm>
#include <array>
#include <utility>

#include "world/sight.h"
#include "world/table.h"

namespace yendor {
namespace {

constexpr int kMostLuck = 10;
constexpr int kWeakest = 3;
constexpr int kStrongest = 18;

struct Bounds {
  int low;
  int high;
};

// Reports the change that really took place, under the number's name in scripts.
void ChangeStat(Turn& turn, const Rule& rule, const Message& message, const char* name,
                int32_t& stat, int change, Bounds bounds) {
  const auto changed =
      static_cast<int32_t>(std::clamp<int64_t>(int64_t{stat} + change, bounds.low, bounds.high));
  const int32_t old = std::exchange(stat, changed);
  if (changed != old) turn.Emit(rule, message, {.amount = changed - old, .word = name});
}

}  // namespace

int ScoreOf(const Game& game) {
  const Hero& hero = game.hero;
  int64_t score = int64_t{4} * hero.experience + hero.gold + game.caches.gear.contained_gold +
                  int64_t{50} * std::max(hero.deepest - 1, 0);
  if (game.status == GameStatus::kAscended) score *= 2;
  return static_cast<int>(std::min<int64_t>(score, kLargestStat));
}

Burden BurdenOf(const Game& game) {
  constexpr int kBallAndChain = 480;
  const Hero& hero = game.hero;
  const int vigor =
      hero.attributes[Attribute::kStrength] + hero.attributes[Attribute::kConstitution];
  const int capacity = std::min(50 * (vigor / 2 + 1), 1000);
  const int64_t load =
      game.caches.gear.weight + hero.gold / 100 + (hero.chained ? kBallAndChain : 0);
  if (load <= capacity) return Burden::kUnburdened;
  if (load >= int64_t{3} * capacity) return Burden::kOverloaded;
  // One grade for each half of the capacity, or part of one, beyond the whole.
  return static_cast<Burden>((2 * load - 1) / capacity - 1);
}

int SpeedOf(const Game& game) {
  constexpr std::array<int, kCountOf<Burden>> kEighths{8, 6, 4, 2, 1, 1};
  int speed = kActionCost;
  if (Has(game, Property::kFast)) speed = 16;
  if (Has(game, Property::kVeryFast)) speed = 20;
  return speed * kEighths[IndexOf(BurdenOf(game))] / 8;
}

Hunger HungerOf(const Hero& hero) {
  if (hero.nutrition > 1000) return Hunger::kSatiated;
  if (hero.nutrition > 150) return Hunger::kFed;
  if (hero.nutrition > 50) return Hunger::kHungry;
  return hero.nutrition > 0 ? Hunger::kWeak : Hunger::kFainting;
}

void ChangeRecord(Turn& turn, const Rule& rule, int change) {
  int32_t& record = turn.hero().record;
  // A scenario may start above the cap; a gain must not then pull the record down.
  const int cap = std::max(10 + turn.now() / 200, record);
  ChangeStat(turn, rule, world::kHiddenStatChanges, "record", record, change, {-kLargestStat, cap});
}

void ChangeLuck(Turn& turn, const Rule& rule, int change) {
  ChangeStat(turn, rule, world::kHiddenStatChanges, "luck", turn.hero().luck, change,
             {-kMostLuck, kMostLuck});
}

void ChangeAnger(Turn& turn, const Rule& rule, int change) {
  ChangeStat(turn, rule, world::kHiddenStatChanges, "anger", turn.hero().anger, change,
             {0, kLargestStat});
}

void ChangeProtection(Turn& turn, const Rule& rule, int change) {
  ChangeStat(turn, rule, world::kStatChanges, "protection", turn.hero().protection, change,
             {0, kLargestStat});
}

void ChangeAttribute(Turn& turn, const Rule& rule, Attribute attribute, int change) {
  ChangeStat(turn, rule, world::kStatChanges, NameOf(attribute), turn.hero().attributes[attribute],
             change, {kWeakest, kStrongest});
}

void Heal(Turn& turn, const Rule& rule, int hit_points) {
  ChangeStat(turn, rule, world::kStatChanges, "hp", turn.hero().hp, hit_points,
             {0, turn.hero().max_hp});
}

void ChangePurse(Turn& turn, const Rule& rule, int change) {
  ChangeStat(turn, rule, world::kStatChanges, "gold", turn.hero().gold, change, {0, kLargestStat});
}

void SetStatus(Turn& turn, const Rule& rule, Status status, int turns) {
  const int lasting = std::clamp(turns, 0, kLargestStat);
  const int old = std::exchange(turn.hero().statuses[status], lasting);
  if (lasting == old) return;
  const char* name = NameOf(status);
  if (old == 0 || lasting == 0) {
    if (status == Status::kBlind || status == Status::kSwallowed) RefreshSight(turn);
    turn.Emit(rule, old == 0 ? world::kStatusStarts : world::kStatusEnds,
              {.amount = Sign(lasting), .word = name});
  }
  // The hero feels it begin, but cannot tell how long it will last.
  if (lasting > 0) turn.Emit(rule, world::kStatusTimed, {.amount = lasting, .word = name});
  if (turn.hero().helpless()) Interrupt(turn, rule);
}

void ExtendStatus(Turn& turn, const Rule& rule, Status status, int turns) {
  SetStatus(turn, rule, status, turn.hero().statuses[status] + std::min(turns, kLargestStat));
}

void Interrupt(Turn& turn, const Rule& rule) {
  if (std::exchange(turn.hero().occupation, {}).task != Task::kNone) {
    turn.Emit(rule, world::kInterrupted);
  }
}

void EndGame(Turn& turn, const Rule& rule, GameStatus status) {
  turn.game().status = status;
  turn.Emit(rule, world::kGameEnds, {.word = NameOf(status)});
}

}  // namespace yendor
