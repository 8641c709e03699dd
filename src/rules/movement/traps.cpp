#include "rules/movement/traps.h"

#include "rules/castle/table.h"
#include "rules/combat/defenses.h"
#include "rules/combat/harm.h"
#include "rules/invocation/invocation.h"
#include "rules/movement/enter.h"
#include "rules/movement/snares.h"
#include "rules/movement/table.h"
#include "rules/movement/teleport.h"
#include "rules/planes/planes.h"
#include "rules/planes/table.h"
#include "rules/quest/quest.h"
#include "rules/reactions.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/sight.h"
#include "world/terrain.h"
#include "worldgen/table.h"

namespace yendor::movement {
namespace {

constexpr EnumSet<TrapKind> kFloorTraps{TrapKind::kPit,      TrapKind::kSpikedPit,
                                        TrapKind::kBearTrap, TrapKind::kTrapdoor,
                                        TrapKind::kHole,     TrapKind::kLandMine};

constexpr EnumSet<Special> kHardFloors{Special::kValley,       Special::kSanctum,
                                       Special::kInvocation,   Special::kWizardTop,
                                       Special::kWizardMiddle, Special::kWizardBottom};

Dice DamageOf(TrapKind kind) {
  switch (kind) {
    case TrapKind::kArrowTrap:
    case TrapKind::kPit:
      return {.count = 1, .sides = 6};
    case TrapKind::kDartTrap:
      return {.count = 1, .sides = 3};
    case TrapKind::kRockTrap:
      return {.count = 2, .sides = 6};
    case TrapKind::kSpikedPit:
      return {.count = 1, .sides = 10};
    case TrapKind::kLandMine:
      return {.count = 1, .sides = 16};
    case TrapKind::kFireTrap:
      return {.count = 2, .sides = 4};
    default:
      return {};
  }
}

// The property, if any, that makes a creature proof against a trap.
std::optional<Property> ProofAgainst(TrapKind kind) {
  switch (kind) {
    case TrapKind::kFireTrap:
      return Property::kFireResistance;
    case TrapKind::kSleepGasTrap:
      return Property::kSleepResistance;
    case TrapKind::kTeleportTrap:
    case TrapKind::kLevelTeleportTrap:
      return Property::kMagicResistance;
    default:
      return std::nullopt;
  }
}

void ReportSpring(Turn& turn, Who victim, const Trap& trap) {
  if (victim.is_hero() || Sees(turn.game(), trap.at)) RevealTrap(turn, trap.at);
  turn.Emit(kTraps, trap.kind == TrapKind::kArrowTrap ? kSpringsArrow : kSpringsTrap,
            {.actor = victim, .to = trap.at, .word = NameOf(trap.kind)});
  turn.Did(Deed::kSpring,
           {.actor = victim.referent(), .target = {.square = trap.at}, .here = trap.at});
  if (trap.kind != TrapKind::kLandMine) return;
  AddTrap(turn,
          {.at = trap.at, .kind = TrapKind::kPit, .seen = turn.level().TrapAt(trap.at)->seen});
}

// Rule vault.teleporter: the square in the vault to which it leads; nowhere if that is full.
Point UseVaultTeleporter(Turn& turn, Who user, const Trap& trap) {
  const Room* vault = turn.level().FindRoom(RoomKind::kVault);
  if (vault == nullptr) return kNowhere;
  const Point to = turn.AnyOf(kLandsAt, FreeSquares(turn.game()) & BitGrid::Of(vault->floor));
  if (!to.on_map()) return to;
  turn.Emit(worldgen::kTeleporter, kVaultTeleporterActs,
            {.actor = user, .from = trap.at, .to = to});
  if (user.is_hero() || !turn.nethack(Option::kVaultTrap)) {
    turn.Emit(worldgen::kVaultRoom, kVaultTeleporterSpent, {.to = trap.at});
    RemoveTrap(turn, trap.at);
  }
  return to;
}

void EnterPortal(Turn& turn, Point at) {
  if (planes::OnAnyPlane(turn.game()) && !turn.game().caches.gear.has_amulet) {
    return turn.Emit(planes::kPortalUse, kHeldInPlace);
  }
  const Exit* exit = turn.level().ExitAt(at);
  if (exit != nullptr && exit->to.exists()) turn.Travel({.to = exit->to, .by = Arrival::kPortal});
}

void Fall(Turn& turn) {
  const LevelId below = LevelBelow(turn.game());
  if (!below.exists()) return turn.Emit(kHardFloor, kUnaffected, {.actor = turn.hero()});
  if (quest::BarsTheWay(turn, below)) return;
  if (turn.level().special == Special::kCastle) turn.Mark(castle::kTravel);
  turn.Travel({.to = below, .by = Arrival::kFall});
}

void TeleportHeroByTrap(Turn& turn, const Trap& trap) {
  const Point in_vault = trap.into_vault ? UseVaultTeleporter(turn, turn.hero(), trap) : kNowhere;
  in_vault.on_map() ? EnterSquare(turn, kTeleport, in_vault, Route::kByTeleport)
                    : TeleportHero(turn);
}

void TeleportMonsterByTrap(Turn& turn, Monster& monster, const Trap& trap) {
  const Point in_vault = trap.into_vault ? UseVaultTeleporter(turn, monster, trap) : kNowhere;
  if (in_vault.on_map()) return MoveMonster(turn, kTeleport, monster, in_vault);
  TeleportMonster(turn, monster);
}

// Levels that the hero has left never change, so a monster that leaves this one is gone for good.
// Those that the game needs, or that mean no harm, therefore stay.
void DropOutOfLevel(Turn& turn, Monster& monster, const Trap& trap) {
  const bool has_way =
      trap.kind == TrapKind::kLevelTeleportTrap || LevelBelow(turn.game()).exists();
  if (!has_way || !monster.hostile() || turn.TypeOf(monster).Is(Trait::kUnique) ||
      reactions::HasOwnReckoning(turn.game(), monster)) {
    return turn.Emit(kTraps, kUnaffected, {.actor = monster});
  }
  Vanish(turn, kTraps, monster);
  reactions::MonsterRemoved(turn, monster, false);
}

}  // namespace

// Rules travel.hardfloor and travel.castle.link.
LevelId LevelBelow(const Game& game) {
  const LevelId here = game.level.id;
  if (game.level.special == Special::kCastle) return {.branch = Branch::kGehennom, .number = 1};
  if (kHardFloors.Has(game.level.special) || here.branch == Branch::kPlanes ||
      here.branch == Branch::kVlad || here.branch == Branch::kHideout || game.layout.IsLast(here)) {
    return {};
  }
  return {.branch = here.branch, .number = static_cast<uint8_t>(here.number + 1)};
}

// Rule base.traps.
void SpringOnHero(Turn& turn, Trap trap) {
  if (trap.kind == TrapKind::kVibratingSquare) return invocation::NoticeSquare(turn);
  if (kFloorTraps.Has(trap.kind) && Levitates(turn.game())) return turn.Mark(kLevitation);
  ReportSpring(turn, turn.hero(), trap);
  if (kSnares.Has(trap.kind)) return Ensnare(turn, turn.hero(), trap);
  if (trap.leads_to != kNowhere) return TeleportToSquare(turn, turn.hero(), trap.leads_to);
  const std::optional<Property> proof = ProofAgainst(trap.kind);
  if (proof && Has(turn.game(), *proof))
    return turn.Emit(kTraps, kUnaffected, {.actor = turn.hero()});

  // The countdown runs once before the hero's next move, which `+ 1` allows for.
  switch (trap.kind) {
    case TrapKind::kBearTrap:
      return SetStatus(turn, kTraps, Status::kTrapped, turn.Range(kTrapTurns, 4, 7) + 1);
    case TrapKind::kSleepGasTrap:
      return SetStatus(turn, kTraps, Status::kAsleep, turn.Range(kTrapTurns, 1, 25));
    case TrapKind::kTrapdoor:
    case TrapKind::kHole:
      return Fall(turn);
    case TrapKind::kTeleportTrap:
      return TeleportHeroByTrap(turn, trap);
    case TrapKind::kLevelTeleportTrap:
      return LevelTeleportHero(turn);
    case TrapKind::kMagicPortal:
      return EnterPortal(turn, trap.at);
    default:
      return combat::HurtHero(
          turn, kTraps, turn.Sum(kTrapDamage, DamageOf(trap.kind)),
          {.fate = trap.kind == TrapKind::kFireTrap ? Fate::kBurned : Fate::kKilled});
  }
}

// Rule base.traps.
void SpringOnMonster(Turn& turn, Monster& monster, Trap trap) {
  const SpeciesType& type = turn.TypeOf(monster);
  if (trap.kind == TrapKind::kMagicPortal && planes::OnAnyPlane(turn.game())) {
    return planes::MonsterMeetsPortal(turn, monster);
  }
  if (trap.kind == TrapKind::kVibratingSquare || trap.kind == TrapKind::kMagicPortal) return;
  if (kFloorTraps.Has(trap.kind) && type.Is(Trait::kFlies)) return;
  if (!IsCaughtBy(turn.game(), monster, trap.kind)) return;
  ReportSpring(turn, monster, trap);
  if (kSnares.Has(trap.kind)) return Ensnare(turn, monster, trap);
  if (trap.leads_to != kNowhere) return TeleportToSquare(turn, monster, trap.leads_to);
  const std::optional<Property> proof = ProofAgainst(trap.kind);
  if (proof && combat::Possesses(turn.game(), monster, *proof))
    return turn.Emit(kTraps, kUnaffected, {.actor = monster});

  switch (trap.kind) {
    case TrapKind::kBearTrap:
      monster.trapped = static_cast<int16_t>(turn.Range(kTrapTurns, 4, 7) + 1);
      return;
    case TrapKind::kSleepGasTrap:
      monster.frozen = static_cast<int16_t>(turn.Range(kTrapTurns, 1, 25));
      return;
    case TrapKind::kTrapdoor:
    case TrapKind::kHole:
    case TrapKind::kLevelTeleportTrap:
      return DropOutOfLevel(turn, monster, trap);
    case TrapKind::kTeleportTrap:
      return TeleportMonsterByTrap(turn, monster, trap);
    default:
      const int damage = turn.Sum(kTrapDamage, DamageOf(trap.kind));
      return combat::HurtMonster(turn, kTraps, monster,
                                 combat::SoftenHazard(turn.game(), monster, damage), {});
  }
}

}  // namespace yendor::movement
