#include "rules/combat/rays.h"

#include <algorithm>
#include <array>
#include <span>

#include "rules/combat/afflictions.h"
#include "rules/combat/blow.h"
#include "rules/combat/defenses.h"
#include "rules/combat/harm.h"
#include "rules/combat/holds.h"
#include "rules/combat/table.h"
#include "rules/reactions.h"
#include "world/creatures.h"

namespace yendor::combat {
namespace {

// One meeting of a ray and a creature.
struct Crossing {
  Who creature;
  bool hit = false;
  bool reflected = false;
  int damage = 0;  // Dealt by the hero to a monster.
};

// A ray's whole course is found first, so that it can be reported before what it does.
struct Course {
  std::array<Point, kLongestRay> path;
  size_t length = 0;
  std::array<Crossing, kLongestRay> crossings;
  size_t crossed = 0;
};

// A slanting ray glances off a flat wall. From a corner, or head on, it goes back the way it came.
Point Rebound(const BitGrid& clear, Point wall, Point step) {
  const Point along_row(step.x, -step.y);
  const Point along_column(-step.x, step.y);
  const bool row_open = clear.Has(wall + along_row) && clear.Has(wall - Point(0, step.y));
  const bool column_open = clear.Has(wall + along_column) && clear.Has(wall - Point(step.x, 0));
  if (row_open == column_open) return Point{} - step;
  return row_open ? along_row : along_column;
}

// Rolls for the creature on this square, if any. True if it turns the ray back.
bool Cross(Turn& turn, Course& course, Point at) {
  Game& game = turn.game();
  Who creature;
  if (at == game.hero.at && !game.hero.Is(Status::kSwallowed)) {
    creature = game.hero;
  } else if (Monster* monster = MonsterAt(game, at)) {
    creature = *monster;
  } else {
    return false;
  }
  const bool hit = RayHits(turn, kRayHits, ArmorClassOf(game, creature));
  const bool reflected = hit && Possesses(game, creature, Property::kReflection);
  course.crossings[course.crossed++] = {.creature = creature, .hit = hit, .reflected = reflected};
  return reflected;
}

Course TraceCourse(Turn& turn, const Ray& ray) {
  Course course;
  Monster* swallower = ray.by.is_hero() ? SwallowerOf(turn.game()) : nullptr;
  if (ray.step == Point{} || swallower != nullptr) {
    const Who target = ray.step == Point{} ? ray.by : Who(*swallower);
    course.crossings[course.crossed++] = {.creature = target, .hit = true};
    return course;
  }

  const BitGrid& clear = turn.game().caches.clear;
  Point at = ray.from;
  Point step = ray.step;
  for (int range = turn.Range(kRayRange, kShortestRay, kLongestRay); range > 0; --range) {
    at = at + step;
    if (at.on_map()) course.path[course.length++] = at;
    if (!clear.Has(at)) {
      step = Rebound(clear, at, step);
    } else if (Cross(turn, course, at)) {
      step = Point{} - step;
    }
  }
  return course;
}

int RollStrength(Turn& turn, const Ray& ray, Who victim) {
  const int amount = turn.Sum(kRayDamage, ray.damage);
  return Disables(ray.harm) ? amount : SoftenMagic(turn.game(), victim, amount);
}

void LandForHero(Turn& turn, const Ray& ray, Monster& monster, Crossing& crossing) {
  const bool harms = crossing.hit && !crossing.reflected && !Withstands(turn, monster, ray.harm);
  if (harms && !Disables(ray.harm)) {
    crossing.damage = ray.harm == Harm::kDeath ? monster.hp : RollStrength(turn, ray, monster);
  }
  Land(turn, kRays, monster,
       {.means = Means::kRay, .hit = crossing.hit, .damage = crossing.damage});
  if (harms && Disables(ray.harm) && !IsOut(turn.game(), monster)) {
    Disable(turn, kRays, monster, ray.harm, RollStrength(turn, ray, monster));
  }
}

void Resolve(Turn& turn, const Ray& ray, Crossing& crossing) {
  const Who victim = crossing.creature;
  turn.Emit(kRays, crossing.hit ? kRayStrikes : kRayPasses,
            {.target = victim, .word = NameOf(ray.harm)});
  if (crossing.reflected) turn.Emit(kRays, kReflected, {.target = victim});

  if (ray.by.is_hero() && !victim.is_hero()) {
    LandForHero(turn, ray, *victim.monster(), crossing);
    return;
  }
  if (!crossing.hit || crossing.reflected) return;
  if (ray.harm != Harm::kDeath) {
    const int amount = RollStrength(turn, ray, victim);
    Inflict(turn, kRays, victim, {.harm = ray.harm, .amount = amount, .by = ray.by});
  } else if (!Withstands(turn, victim, Harm::kDeath)) {
    Kill(turn, kRays, victim, ray.by);
  }
}

// The families hear once of each monster that the hero's ray met, with all its crossings summed.
void TellFamilies(Turn& turn, std::span<Crossing> crossings) {
  for (const Crossing& first : crossings) {
    Monster* monster = first.creature.monster();
    if (monster == nullptr || turn.over()) continue;
    Blow blow{.means = Means::kRay};
    for (Crossing& crossing : crossings) {
      if (crossing.creature.monster() != monster) continue;
      blow.hit = blow.hit || crossing.hit;
      blow.damage = std::min(blow.damage + crossing.damage, kLargestStat);
      crossing.creature = {};
    }
    reactions::Struck(turn, *monster, blow);
  }
}

}  // namespace

void FireRay(Turn& turn, const Ray& ray) {
  Course course = TraceCourse(turn, ray);
  turn.Emit(kRays, kRayFlies,
            {.actor = ray.by,
             .from = ray.from,
             .word = NameOf(ray.harm),
             .path = {course.path.data(), course.length}});
  const std::span crossings(course.crossings.data(), course.crossed);
  for (Crossing& crossing : crossings) {
    if (!IsOut(turn.game(), crossing.creature)) Resolve(turn, ray, crossing);
  }
  if (ray.by.is_hero()) TellFamilies(turn, crossings);
}

bool RayHits(Turn& turn, const Roll& roll, int armor_class) {
  const int to_beat = 18 + armor_class;
  return turn.Chance(roll, to_beat - 1, 20);
}

std::optional<Harm> RayOf(Effect effect) {
  switch (effect) {
    case Effect::kMissile:
      return Harm::kMagic;
    case Effect::kFire:
      return Harm::kFire;
    case Effect::kCold:
      return Harm::kCold;
    case Effect::kSleep:
      return Harm::kSleep;
    case Effect::kDeath:
      return Harm::kDeath;
    default:
      return std::nullopt;
  }
}

}  // namespace yendor::combat
