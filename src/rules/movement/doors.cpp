#include "rules/movement/doors.h"

#include "rules/castle/drawbridge.h"
#include "rules/combat/melee.h"
#include "rules/monsters/quirks.h"
#include "rules/movement/table.h"
#include "rules/shops/shops.h"
#include "world/creatures.h"
#include "world/sight.h"
#include "world/terrain.h"

namespace yendor::movement {
namespace {

Point SquareAhead(Turn& turn, const Action& action) {
  return turn.hero().at + StepOf(action.direction());
}

void Tell(Turn& turn, Deed deed, Point door, bool success = true) {
  turn.Did(deed,
           {.actor = {.hero = true}, .target = {.square = door}, .here = door, .success = success});
}

Outcome RefuseDoor(Turn& turn, const Message& message, Point at) {
  turn.Emit(kDoors, message, {.to = at});
  return Outcome::kFree;
}

void ChangeDoor(Turn& turn, Point at, Terrain terrain, const Message& message) {
  SetTerrain(turn, kDoors, at, terrain);
  if (Adjacent(at, turn.hero().at)) RememberScenery(turn.game(), at);
  turn.Emit(kDoors, message, {.to = at});
  Tell(turn, terrain == Terrain::kClosedDoor ? Deed::kClose : Deed::kOpen, at);
  if (terrain == Terrain::kDoorway) shops::HeroDamaged(turn, at);
}

bool HidesSomething(const Level& level, Point at) {
  const Terrain terrain = level.terrain[at];
  if (terrain == Terrain::kSecretDoor || terrain == Terrain::kSecretCorridor) return true;
  // The vibrating square is noticed only by stepping on it.
  const Trap* trap = level.TrapAt(at);
  return trap != nullptr && !trap->seen && trap->kind != TrapKind::kVibratingSquare;
}

void Uncover(Turn& turn, Point at) {
  const Terrain terrain = turn.level().terrain[at];
  const Trap* trap = turn.level().TrapAt(at);
  turn.Emit(kDoors, kFinds,
            {.to = at, .word = trap != nullptr ? NameOf(trap->kind) : NameOf(terrain)});
  if (trap != nullptr) return RevealTrap(turn, at);
  SetTerrain(turn, kDoors, at,
             terrain == Terrain::kSecretDoor ? Terrain::kClosedDoor : Terrain::kCorridor);
  RememberScenery(turn.game(), at);
}

}  // namespace

Outcome OpenDoor(Turn& turn, Point at) {
  const Terrain terrain = turn.level().TerrainAt(at);
  if (!kShutDoors.Has(terrain) || turn.hero().Is(Status::kSwallowed))
    return RefuseDoor(turn, kNoDoor, at);
  if (terrain == Terrain::kLockedDoor) {
    Tell(turn, Deed::kOpen, at, /*success=*/false);
    return RefuseDoor(turn, kDoorIsLocked, at);
  }
  ChangeDoor(turn, at, Terrain::kOpenDoor, kDoorOpens);
  return Outcome::kTookTime;
}

Outcome Open(Turn& turn, const Action& action) { return OpenDoor(turn, SquareAhead(turn, action)); }

Outcome Close(Turn& turn, const Action& action) {
  const Point at = SquareAhead(turn, action);
  const Caches& caches = turn.game().caches;
  if (turn.level().TerrainAt(at) != Terrain::kOpenDoor || turn.hero().Is(Status::kSwallowed)) {
    return RefuseDoor(turn, kNoDoor, at);
  }
  if (caches.occupied.Has(at) || caches.littered.Has(at))
    return RefuseDoor(turn, kDoorObstructed, at);
  ChangeDoor(turn, at, Terrain::kClosedDoor, kDoorCloses);
  return Outcome::kTookTime;
}

Outcome Kick(Turn& turn, const Action& action) {
  const Point at = SquareAhead(turn, action);
  const Hero& hero = turn.hero();
  if (hero.Is(Status::kSwallowed) || turn.game().caches.occupied.Has(at)) {
    return combat::Attack(turn, action);
  }
  const int vigor = hero.attributes[Attribute::kStrength] + hero.attributes[Attribute::kDexterity] +
                    hero.attributes[Attribute::kConstitution];
  if (!kShutDoors.Has(turn.level().TerrainAt(at))) {
    turn.Emit(kDoors, kKicksNothing, {.to = at});
  } else if (turn.Chance(kBurstsDoor, vigor / 3, 35)) {
    ChangeDoor(turn, at, Terrain::kDoorway, kDoorBursts);
  } else {
    turn.Emit(kDoors, kDoorHolds, {.to = at});
  }
  return Outcome::kTookTime;
}

Outcome Search(Turn& turn, const Action& /*action*/) {
  if (turn.hero().Is(Status::kSwallowed)) return Outcome::kTookTime;
  Rectangle::Around(turn.hero().at, 1, 1).ForEach([&](Point at) {
    if (HidesSomething(turn.level(), at) && turn.Chance(kFindsSecret, 1, 7)) Uncover(turn, at);
    if (IsBlind(turn.game())) RememberScenery(turn.game(), at);
    Monster* monster = MonsterAt(turn.game(), at);
    if (monster != nullptr && monster->disguised()) monsters::Unmask(turn, *monster);
  });
  return Outcome::kTookTime;
}

Outcome UseKeyOnDoor(Turn& turn, Point at) {
  const Terrain terrain = turn.level().TerrainAt(at);
  if (!kShutDoors.Has(terrain)) return RefuseDoor(turn, kNoDoor, at);
  const bool locks = terrain == Terrain::kClosedDoor;
  SetTerrain(turn, kDoors, at, locks ? Terrain::kLockedDoor : Terrain::kClosedDoor);
  turn.Emit(kDoors, kLockTurns, {.to = at, .word = locks ? "locked" : "unlocked"});
  if (!locks) Tell(turn, Deed::kUnlock, at);
  return Outcome::kTookTime;
}

bool OpenDoorByMagic(Turn& turn, Point at) {
  if (castle::LowerDrawbridge(turn, at)) return true;
  const Terrain terrain = turn.level().TerrainAt(at);
  if (!kShutDoors.Has(terrain) && terrain != Terrain::kSecretDoor) return false;
  ChangeDoor(turn, at, Terrain::kOpenDoor, kDoorOpens);
  return true;
}

bool BreakDoor(Turn& turn, Point at) {
  if (castle::WreckDrawbridge(turn, at)) return true;
  const Terrain terrain = turn.level().TerrainAt(at);
  if (!kShutDoors.Has(terrain) && terrain != Terrain::kSecretDoor) return false;
  ChangeDoor(turn, at, Terrain::kDoorway, kDoorBursts);
  return true;
}

}  // namespace yendor::movement
