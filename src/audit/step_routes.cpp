// audit.route: restrictions judged by their effects alone, whichever rule brought them about.

#include <algorithm>
#include <string_view>

#include "audit/general.h"

namespace yendor::audit::general {
namespace {

constexpr EnumSet<Special> kNoTeleporting{
    Special::kAsmodeus,  Special::kJuiblex,      Special::kBaalzebub,   Special::kOrcus,
    Special::kSanctum,   Special::kMedusa,       Special::kCastle,      Special::kValley,
    Special::kWizardTop, Special::kWizardMiddle, Special::kWizardBottom};
constexpr EnumSet<Branch> kBranchesWithoutTeleporting{Branch::kVlad, Branch::kLudios,
                                                      Branch::kPlanes};
constexpr EnumSet<Special> kHardFloors{Special::kValley,       Special::kSanctum,
                                       Special::kInvocation,   Special::kWizardTop,
                                       Special::kWizardMiddle, Special::kWizardBottom};

Finding Teleports(const Change& change) {
  const Game& game = change.before;
  const bool barred = kNoTeleporting.Has(game.level.special) ||
                      kBranchesWithoutTeleporting.Has(game.level.id.branch);
  for (const Event& event : change.log.events) {
    const EventKind kind = event.message->kind;
    if (kind == EventKind::kLevelChanged) break;
    if (barred && kind == EventKind::kMoved &&
        event.rule->id == std::string_view("base.teleport")) {
      return Violation{kRoute, "something teleported on a level that bars it"};
    }
  }
  return std::nullopt;
}

Finding LevelTeleports(const Change& change) {
  if (change.before.level.id == change.after.level.id || !change.before.caches.gear.has_amulet ||
      !change.after.caches.gear.has_amulet ||
      CountEvents(change.log, "travel.levelport", "movement.teleports") == 0) {
    return std::nullopt;
  }
  return Violation{kRoute, "the hero level teleported with the Amulet"};
}

Finding Seals(const Change& change) {
  const Level* level = &change.before.level;
  if (level->sealed.empty() && OnSameLevel(change)) return std::nullopt;
  for (const Event& event : change.log.events) {
    const EventKind kind = event.message->kind;
    if (kind == EventKind::kLevelChanged) {
      level = &change.after.level;
      // The hero may have passed straight through some other level.
      if (event.amount != change.after.depth()) break;
      if (level->sealed.Has(event.to) && level->ExitAt(event.to) == nullptr &&
          !(change.after.caches.ground - level->sealed).empty()) {
        return Violation{kRoute, "the hero landed in a sealed place"};
      }
    } else if (kind == EventKind::kMoved && level->sealed.Has(event.to) &&
               !level->sealed.Has(event.from) && !Adjacent(event.from, event.to)) {
      return Violation{kRoute, "something leapt into a sealed place at " + Describe(event.to)};
    }
  }
  return std::nullopt;
}

Finding Holes(const Game& before, const Level& after) {
  const LevelId id = after.id;
  const bool is_last = id.number == before.layout.branches[id.branch].length;
  const bool hard = kHardFloors.Has(after.special) || id.branch == Branch::kVlad ||
                    id.branch == Branch::kPlanes || (is_last && after.special != Special::kCastle);
  for (const Trap& trap : after.traps) {
    const Trap* old = before.level.TrapAt(trap.at);
    if (hard && trap.kind == TrapKind::kHole && (old == nullptr || old->kind != trap.kind)) {
      return Violation{kRoute, "a hole opened in a hard floor at " + Describe(trap.at)};
    }
  }
  return std::nullopt;
}

Finding Genocide(const Change& change) {
  const Game& game = change.after;
  for (const Monster& monster : game.level.monsters) {
    if (!game.species_lore[monster.species].genocided || game.over()) continue;
    // A scenario may start with one.
    if (change.before.species_lore[monster.species].genocided &&
        change.before.level.FindMonster(monster.id) != nullptr) {
      continue;
    }
    return Violation{kRoute, game.TypeOf(monster).name + " is here, though genocided"};
  }
  return std::nullopt;
}

// Theft and destruction can still take it, but neither is the hero's doing.
Finding CursedGear(const Change& change) {
  for (const Item& was : change.before.hero.pack) {
    if (!was.worn || !was.cursed() || change.before.TypeOf(was).slot == Slot::kNone) continue;
    const Pool<Item>& pack = change.after.hero.pack;
    const auto now = std::ranges::find(pack, was.id, &Item::id);
    if (now != pack.end() && (now->worn || !now->cursed())) continue;
    const bool excused =
        change.after.over() || std::ranges::any_of(change.log.events, [&](const Event& event) {
          return event.item.id == was.id && (event.message->kind == EventKind::kItemDestroyed ||
                                             event.actor.id != MonsterId::kNone);
        });
    if (!excused) {
      return Violation{kRoute, "the hero got free of a cursed " + change.before.TypeOf(was).name};
    }
  }
  return std::nullopt;
}

}  // namespace

Finding StepRoutes(const Change& change, const Kept& kept) {
  YD_AUDIT(Teleports(change));
  YD_AUDIT(LevelTeleports(change));
  YD_AUDIT(Seals(change));
  if (!kept.features && OnSameLevel(change)) YD_AUDIT(Holes(change.before, change.after.level));
  if (!kept.roster || !kept.lore) YD_AUDIT(Genocide(change));
  return kept.pack ? std::nullopt : CursedGear(change);
}

}  // namespace yendor::audit::general
