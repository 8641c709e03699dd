// Makes the record of a death.
#include <memory>
#include <utility>

#include "rules/bones/bones.h"
#include "rules/bones/eligibility.h"
#include "rules/bones/grave.h"
#include "rules/bones/table.h"
#include "rules/vault/passage.h"
#include "rules/vault/vault.h"
#include "world/creatures.h"
#include "world/terrain.h"

namespace yendor::bones {
namespace {

// The rule that would leave this monster out; null if none would.
const Rule* RemovalOf(const Game& game, const Monster& monster) {
  if (vault::IsTheGuard(game, monster)) return &kRebase;
  const SpeciesType& type = game.TypeOf(monster);
  const Species species = monster.species;
  const bool is_needed_elsewhere = species == Species::kWizardOfYendor ||
                                   species == Species::kMedusa || species == Species::kVlad ||
                                   type.Is(Trait::kQuestLeader) || type.Is(Trait::kQuestNemesis);
  const LevelId home = monster.ministry.home;
  return is_needed_elsewhere || (home.exists() && home != game.level.id) ? &kRemoved : nullptr;
}

void KeepAsCopy(Grave grave, Monster& killer) {
  killer.duplicate = true;
  killer.ministry = {};
  grave.real.Emit(kKiller, kKillerStays,
                  {.to = killer.at, .word = grave.real.TypeOf(killer).title.c_str()});
}

void RemoveUnfit(Grave grave, MonsterId spared) {
  for (Monster& monster : grave.copy.level().monsters) {
    const Rule* removal = RemovalOf(grave.copy.game(), monster);
    if (removal == nullptr) continue;
    if (monster.id == spared) {
      KeepAsCopy(grave, monster);
      continue;
    }
    grave.real.Emit(*removal, kMonsterLeftOut,
                    {.from = monster.at, .word = grave.real.TypeOf(monster).title.c_str()});
    RemoveMonster(grave.copy, *removal, monster);
  }
}

// Rule vault.hero.dies may already have sent away a guard who was the killer.
MonsterId RecallGuard(Grave grave, Point near) {
  Monster* guard = Spawn(grave.copy, kKiller, {.species = Species::kGuard, .near = near});
  if (guard == nullptr) return MonsterId::kNone;
  KeepAsCopy(grave, *guard);
  return guard->id;
}

// Where the hero's remains go, once any passage has closed.
Point GraveSite(const Game& game, Point death) {
  if (!IsSolid(game.level.terrain[death])) return death;
  const Point nearest = game.caches.ground.NearestTo(death);
  return nearest.on_map() ? nearest : death;
}

// Returns the killer, if rule bones.killer spares one.
MonsterId Bury(Grave grave) {
  Game& game = grave.copy.game();
  const Cause& death = game.death;
  const bool spares_killer =
      !game.nethack(Option::kBonesKiller) && death.species != Species::kWizardOfYendor;
  const bool killer_is_here = game.level.FindMonster(death.killer) != nullptr;
  MonsterId spared = spares_killer && killer_is_here ? death.killer : MonsterId::kNone;

  const Point fell = std::exchange(game.hero.at, kNowhere);
  ReleaseHero(grave.copy, kDeath);
  CursePack(grave);
  SpoilRelics(grave);  // Before their bearers go, since a true relic would be left behind.
  RemoveUnfit(grave, spared);
  vault::ClosePassage(grave.copy, kRebase);
  game.level.vault = {};
  for (const PassingTerrain& square : std::exchange(game.level.passing, {})) {
    SetTerrain(grave.copy, kRebase, square.at, square.was);
    Evict(grave.copy, kRebase, square.at);
  }

  const Point site = GraveSite(game, fell);
  LayToRest(grave, site);
  if (spares_killer && !killer_is_here && death.species == Species::kGuard) {
    spared = RecallGuard(grave, site);
  }
  Forget(grave);
  CutLoose(grave);
  // Closing the passage may have left it nowhere to stand.
  return game.level.FindMonster(spared) != nullptr ? spared : MonsterId::kNone;
}

}  // namespace

void GameEnded(Turn& turn) {
  if (!LeavesBones(turn)) return;
  Bones record{.key = KeyOf(turn.game(), turn.level().id)};
  turn.Emit(kOdds, kBonesLeft);
  ReportKey(turn, record.key);
  if (turn.level().from_bones) turn.Emit(kStack, kStacked);

  Game scratch = turn.game();
  EventLog unheard;
  Turn copy = turn.OnCopy(scratch, unheard);
  record.killer = Bury({.real = turn, .copy = copy});

  scratch.level.monsters.Sweep();
  scratch.level.items.Sweep();
  record.level = std::move(scratch.level);
  record.texts = scratch.texts;
  turn.game().bones = std::make_shared<const Bones>(std::move(record));
}

}  // namespace yendor::bones
