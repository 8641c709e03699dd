#include "rules/body/body.h"

#include <algorithm>

#include "rules/body/table.h"
#include "rules/combat/harm.h"
#include "rules/combat/holds.h"
#include "rules/combat/table.h"
#include "rules/gehennom/gehennom.h"
#include "rules/gods/worship.h"
#include "rules/movement/enter.h"
#include "rules/movement/table.h"
#include "rules/movement/teleport.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/terrain.h"

namespace yendor::body {
namespace {

// These wait for the end of an accepted prayer, which cures them.
constexpr EnumSet<Status> kDeadlines{Status::kStoning, Status::kSick, Status::kStrangled,
                                     Status::kSinking};

void RunOut(Turn& turn, Status status) {
  SetStatus(turn, world::kStatus, status, 0);
  switch (status) {
    case Status::kStoning:
      return combat::KillHero(turn, combat::kStone, {.fate = Fate::kStoned});
    case Status::kSick:
      return combat::KillHero(turn, combat::kSick, {.fate = Fate::kSickened});
    case Status::kStrangled:
      return combat::KillHero(turn, combat::kSpecial, {.fate = Fate::kStrangled});
    case Status::kSinking:
      return movement::SinkInLava(turn);
    case Status::kLevitating:
      return movement::SettleHero(turn);
    case Status::kSwallowed:
      return ReleaseHero(turn, world::kStatus);
    case Status::kPraying:
      return gods::FinishPrayer(turn);
    default:
      return;
  }
}

// Rule base.clairvoyance.
void SeeAfar(Turn& turn) {
  constexpr int kTurnsBetween = 15;
  if (turn.now() % kTurnsBetween != 0) return;
  Rectangle::Around(turn.hero().at, 9, 5).ForEach([&](Point at) {
    RememberScenery(turn.game(), at);
  });
  turn.Emit(kClairvoyance, kFarSight, {.to = turn.hero().at});
}

void CountDownStatuses(Turn& turn) {
  Hero& hero = turn.hero();
  if (hero.statuses.all_zero()) return;
  if (hero.Is(Status::kClairvoyant)) SeeAfar(turn);
  if (hero.Is(Status::kSwallowed)) combat::Digest(turn);
  for (const Status status : AllOf<Status>()) {
    if (turn.over()) return;
    if (hero.invulnerable && kDeadlines.Has(status)) continue;
    if (hero.statuses[status] == 1) {
      RunOut(turn, status);
    } else if (hero.Is(status)) {
      --hero.statuses[status];
    }
  }
}

// Rule base.hunger.
void GrowHungrier(Turn& turn) {
  Hero& hero = turn.hero();
  if (hero.invulnerable) return;
  --hero.nutrition;
  if (hero.nutrition > 150) return;
  if (hero.nutrition == 150) turn.Emit(kHunger, kGrowsHungry);
  if (hero.nutrition == 50) turn.Emit(kHunger, kGrowsWeak);
  if (hero.nutrition == 0) turn.Emit(kHunger, kStarving);
  if (hero.nutrition < -(200 + 20 * hero.attributes[Attribute::kConstitution])) {
    combat::KillHero(turn, kHunger, {.fate = Fate::kStarved});
  } else if (hero.nutrition <= 0 && !hero.helpless() && turn.Chance(kFaints, 1, 20)) {
    // The countdown has already run this turn, so every one of these turns is lost.
    SetStatus(turn, kHunger, Status::kFainted, turn.Range(kFaintTurns, 1, 10));
  }
}

// Rule base.regen.
int NaturalHealing(Turn& turn) {
  const Hero& hero = turn.hero();
  if (hero.level < 10) return turn.now() % (42 / (hero.level + 2) + 1) == 0 ? 1 : 0;
  if (turn.now() % 3 != 0) return 0;
  const int vigor = std::max(hero.attributes[Attribute::kConstitution] - 12, 1);
  return std::min(turn.Range(kRegained, 1, vigor), hero.level - 9);
}

void Regenerate(Turn& turn) {
  if (turn.hero().hp >= turn.hero().max_hp) return;
  const int least = Has(turn.game(), Property::kRegeneration) ? 1 : 0;
  const int regained = std::max(NaturalHealing(turn), least);
  if (regained > 0) Heal(turn, kRegen, regained);
}

// Rule base.luck.
void DriftLuck(Turn& turn) {
  constexpr int kTurnsBetween = 600;
  if (turn.now() % kTurnsBetween != 0 || Has(turn.game(), Property::kLuck)) return;
  ChangeLuck(turn, world::kLuck, -Sign(turn.hero().luck));
}

bool IsBelowCastle(const Game& game) {
  return game.level.id.branch == Branch::kGehennom || game.level.id.branch == Branch::kVlad;
}

int TurnsPerSpawn(const Game& game) {
  if (gehennom::IsHarassed(game)) return 25;
  return IsBelowCastle(game) ? 50 : 70;
}

int16_t CountedDown(int16_t turns_left, int turns) {
  return static_cast<int16_t>(std::max(turns_left - turns, 0));
}

}  // namespace

void RunHeroTimers(Turn& turn) {
  if (turn.hero().prayer_timeout > 0) --turn.hero().prayer_timeout;
  DriftLuck(turn);
  Regenerate(turn);
  CountDownStatuses(turn);
  if (!turn.over()) GrowHungrier(turn);
  if (Has(turn.game(), Property::kTeleportitis) && !turn.over() &&
      turn.Chance(movement::kSlipsAway, 1, 85)) {
    movement::TeleportHero(turn);
  }
}

void CatchUp(const SpeciesType& type, Monster& monster, int turns) {
  monster.frozen = CountedDown(monster.frozen, turns);
  monster.fleeing = CountedDown(monster.fleeing, turns);
  monster.trapped = CountedDown(monster.trapped, turns);
  monster.berserk = CountedDown(monster.berserk, turns);
  const int healing = type.properties.Has(Property::kRegeneration) ? turns : turns / 20;
  monster.hp += std::min(healing, monster.max_hp - monster.hp);
}

// Rule base.spawn.rate.
void MaybeSpawn(Turn& turn) {
  const Game& game = turn.game();
  if (!game.level.spawns || !turn.Chance(kSpawns, 1, TurnsPerSpawn(game))) return;
  BitGrid squares = SafeSquares(game) - game.caches.in_line - SecludedSquares(game.level);
  if (const Room* vault = game.level.FindRoom(RoomKind::kVault)) {
    squares = squares - BitGrid::Of(vault->floor.Grown(1, 1));
  }
  const Point at = turn.AnyOf(world::kWhichSquare, squares);
  if (at.on_map()) SpawnRandom(turn, kSpawnRate, at);
}

}  // namespace yendor::body
