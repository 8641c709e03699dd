// The guardian angel.
#include "rules/astral/astral.h"
#include "rules/astral/table.h"
#include "rules/gods/wrath.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/sight.h"

namespace yendor::astral {
namespace {

constexpr int kMostHostileAngels = 4;
constexpr int kRecordDeservingAngel = 9;

Monster* SendAngel(Turn& turn, const Rule& rule, Point near, Attitude attitude) {
  return Spawn(turn, rule,
               {.species = Species::kAngel,
                .near = near,
                .attitude = attitude,
                .alignment = turn.hero().alignment});
}

void AnswerConflict(Turn& turn, const Roll& how_many, Point near) {
  const Rule& rule = *how_many.rule;
  turn.Emit(rule, kStrifeAnswered);
  const int count = turn.Range(how_many, 1, kMostHostileAngels);
  for (int sent = 0; sent < count; ++sent) SendAngel(turn, rule, near, Attitude::kHostile);
}

}  // namespace

// Rule astral.angel.
void HeroArrived(Turn& turn) {
  const Hero& hero = turn.hero();
  if (turn.nethack(Option::kGuardianAngel)) {
    if (Has(turn.game(), Property::kConflict)) return AnswerConflict(turn, kAngelsInstead, hero.at);
    if (hero.record < kRecordDeservingAngel) return;
  }
  Monster* angel = SendAngel(turn, kAngel, hero.at, Attitude::kTame);
  if (angel == nullptr) return;
  angel->guardian = true;
  turn.Emit(kAngel, kGuardianSent,
            {.actor = *angel, .word = gods::GodName(turn.game(), hero.alignment)});
}

// Rule astral.angel.conflict.
bool GuardianSuccumbs(Turn& turn, Monster& angel) {
  if (!angel.tame() || !Has(turn.game(), Property::kConflict)) return false;
  const Point post = angel.at;
  if (!InLineOfSight(turn.game(), post)) return false;
  Vanish(turn, kAngelConflict, angel);
  AnswerConflict(turn, kAngelsReplacing, post);
  return true;
}

}  // namespace yendor::astral
