#include "rules/movement/walk.h"

#include "rules/combat/melee.h"
#include "rules/items/table.h"
#include "rules/monsters/quirks.h"
#include "rules/movement/doors.h"
#include "rules/movement/enter.h"
#include "rules/movement/table.h"
#include "rules/planes/planes.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/terrain.h"

namespace yendor::movement {
namespace {

Outcome RefuseStep(Turn& turn, const Rule& rule, const Message& message, Point to) {
  turn.Emit(rule, message, {.to = to});
  return Outcome::kFree;
}

bool GoesAstray(Turn& turn) {
  const Hero& hero = turn.hero();
  return (hero.Is(Status::kConfused) || hero.Is(Status::kStunned)) && turn.Chance(kStrays, 1, 5);
}

Outcome MeetMonster(Turn& turn, Monster& monster, bool astray) {
  if (monster.disguised()) {
    monsters::Unmask(turn, monster);
    return Outcome::kTookTime;
  }
  if (monster.hostile()) {
    combat::HeroAttacks(turn, monster);
    return Outcome::kTookTime;
  }
  // A question is itself a clue, so only a monster that the hero senses may raise one.
  if (monster.peaceful() && !astray && Senses(turn.game(), monster)) {
    turn.Ask({.topic = Topic::kConfirmAttack, .monster = monster.id});
    return Outcome::kFree;
  }
  turn.Emit(kWalk, kBumps, {.target = monster, .to = monster.at});
  return Outcome::kTookTime;
}

bool CanSwapWith(const Game& game, const Monster& monster) {
  const Hero& hero = game.hero;
  return monster.tame() && monster.trapped == 0 && !game.TypeOf(monster).Is(Trait::kRooted) &&
         game.caches.ground.Has(monster.at) && game.caches.ground.Has(hero.at) &&
         !CutsDoor(game.level, hero.at, monster.at) && !game.caches.boulders.Has(monster.at) &&
         !game.caches.boulders.Has(hero.at);
}

// The pet is put where the hero stood, so the two share that square until the hero steps.
void SwapWith(Turn& turn, Monster& pet) {
  const Point to = pet.at;
  turn.Emit(kWalk, kSwaps, {.target = pet, .to = to});
  MoveMonster(turn, kWalk, pet, turn.hero().at);
  EnterSquare(turn, kWalk, to, Route::kOnFoot);
}

// Rule base.furniture. False if the boulder stays where it is.
bool PushBoulder(Turn& turn, Point at, Point step) {
  Game& game = turn.game();
  const Point beyond = at + step;
  if (!game.caches.clear.Has(beyond) || game.caches.occupied.Has(beyond) ||
      game.caches.boulders.Has(beyond) || CutsDoor(game.level, at, beyond) || Levitates(game)) {
    return false;
  }
  Item& boulder = *FindItem(game, TopItemAt(game, at)->id);
  turn.Emit(items::kFurniture, kPushesBoulder, {.item = &boulder, .from = at, .to = beyond});
  MoveItem(turn, items::kFurniture, boulder, Place::Floor(beyond));
  SettleItems(turn, beyond);
  return !game.caches.boulders.Has(at);
}

// What keeps the hero from leaving the square, as the outcome of trying; nothing if free to go.
std::optional<Outcome> Restraint(Turn& turn, Point to) {
  const Hero& hero = turn.hero();
  if (BurdenOf(turn.game()) == Burden::kOverloaded)
    return RefuseStep(turn, world::kLoad, kTooHeavy, to);
  if (hero.Is(Status::kTrapped)) {
    turn.Emit(kTraps, kStuck);
    return Outcome::kTookTime;
  }
  if (hero.held_by == MonsterId::kNone) return std::nullopt;
  const bool breaks_free = turn.Chance(kBreaksFree, 1, 4);
  turn.Emit(kWalk, breaks_free ? kWrenchesFree : kStuck);
  if (!breaks_free) return Outcome::kTookTime;
  ReleaseHero(turn, kWalk);
  return std::nullopt;
}

Outcome TakeStep(Turn& turn, Point step, bool astray) {
  Game& game = turn.game();
  const Point to = game.hero.at + step;
  Monster* monster = MonsterAt(game, to);
  if (monster != nullptr && !CanSwapWith(game, *monster))
    return MeetMonster(turn, *monster, astray);

  if (!game.caches.clear.Has(to)) {
    RememberScenery(game, to);
    if (kShutDoors.Has(game.level.TerrainAt(to)) && !astray) return OpenDoor(turn, to);
    return RefuseStep(turn, world::kMap, kBlocked, to);
  }
  if (CutsDoor(game.level, game.hero.at, to)) return RefuseStep(turn, world::kMap, kDoorFrame, to);
  if (const std::optional<Outcome> restrained = Restraint(turn, to)) return *restrained;
  if (game.level.special == Special::kAir && planes::Flounders(turn)) return Outcome::kTookTime;
  if (game.caches.boulders.Has(to) && !PushBoulder(turn, to, step)) {
    RememberSquare(game, to);
    return RefuseStep(turn, items::kFurniture, kBoulderStays, to);
  }

  if (monster != nullptr) {
    SwapWith(turn, *monster);
  } else {
    EnterSquare(turn, kWalk, to, Route::kOnFoot);
  }
  return Outcome::kTookTime;
}

}  // namespace

// Rule base.walk.
Outcome Move(Turn& turn, const Action& action) {
  if (turn.hero().Is(Status::kSwallowed)) return combat::Attack(turn, action);
  if (!GoesAstray(turn)) return TakeStep(turn, StepOf(action.direction()), false);

  // It costs the turn even if it ends at a wall, or the hero could simply try again.
  const auto direction = static_cast<Direction>(turn.Range(kStrayDirection, 1, 8));
  turn.Emit(world::kStatus, kStaggers);
  TakeStep(turn, StepOf(direction), true);
  return Outcome::kTookTime;
}

Outcome AttackConfirmed(Turn& turn, const Question& question) {
  Monster* monster = turn.level().FindMonster(question.monster);
  if (monster == nullptr) return Outcome::kFree;
  combat::HeroAttacks(turn, *monster);
  return Outcome::kTookTime;
}

}  // namespace yendor::movement
