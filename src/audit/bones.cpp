// The invariants of bones: of a record, and of the steps that make and load one.
#include <algorithm>

#include "audit/families.h"
#include "world/geography.h"

namespace yendor::audit {
namespace {

Fault RecordedMonster(const Level& level, const Monster& monster) {
  if (monster.species == Species::kWizardOfYendor) return "a record holds the Wizard";
  if (!monster.hostile() || monster.guardian || monster.provoked || monster.ministry.roused ||
      monster.ministry.renounced) {
    return "a monster in a record keeps a loyalty or a grudge";
  }
  if (monster.known_as != 0 || monster.goal != kNowhere ||
      (monster.tag != TextId::kNone && monster.piece == 0)) {
    return "a monster in a record is still known to the old game";
  }
  if (monster.ministry.home.exists()) return "a priest in a record has a home in the old game";
  if (monster.ministry.altar != kNowhere && level.RoomAt(monster.ministry.altar) == nullptr &&
      level.AltarAt(monster.ministry.altar) == nullptr) {
    return "a priest in a record serves a temple that is not there";
  }
  return nullptr;
}

Fault RecordedItem(const Content& content, const Item& item) {
  if (content[item.kind].Is(ItemTrait::kRelic)) return "a record holds a real relic";
  if (item.known || item.buc_known || item.letter != 0 || item.lot != 0 ||
      (item.tag != TextId::kNone && item.piece == 0)) {
    return "an item in a record is still known to the old game";
  }
  return item.died_on > 0 ? "a corpse in a record keeps the old game's clock" : nullptr;
}

Fault RecordedMap(const Level& level) {
  if (level.id.exists() || level.left_on != 0)
    return "a record keeps the old game's depth or clock";
  if (!level.passing.empty()) return "a record keeps terrain that was to pass";
  if (level.vault != VaultVisit{}) return "a record holds a guard's visit or passage";
  if (std::ranges::any_of(level.shops, [](const Shop& shop) { return shop.debt != 0; })) {
    return "a record keeps a debt to a shopkeeper";
  }
  if (level.memory != Memory{}) return "a record keeps the old hero's map";
  if (std::ranges::any_of(level.rooms, &Room::announced)) return "a record keeps a room as entered";
  for (const Exit& exit : level.exits) {
    if (exit.to.exists()) return "an exit in a record leads into the old game";
  }
  for (const Trap& trap : level.traps) {
    if (trap.seen && trap.kind != TrapKind::kHole) return "a record keeps a trap as found";
    if (trap.kind == TrapKind::kVibratingSquare) return "a record holds the vibrating square";
  }
  return nullptr;
}

Fault Saving(const Change& change) {
  const Game& after = change.after;
  const int saves = CountEvents(change.log, "bones.odds");
  if (saves != (after.bones != change.before.bones ? 1 : 0)) {
    return "a record was made with no event, or reported and not made";
  }
  if (saves > 0 && (after.status != GameStatus::kDied || after.death.fate == Fate::kGenocided)) {
    return "something other than a final death left bones";
  }
  return nullptr;
}

Fault Loading(const Change& change) {
  const int loads = CountEvents(change.log, "bones.load");
  if (loads == 0) return nullptr;
  const Question& asked = change.before.schedule.question;
  if (loads > 1 || asked.topic != Topic::kBones) return "bones were loaded that nobody asked for";
  const LevelId id = asked.journey.to;
  if (FindDeparted(change.before, id) != nullptr) return "a revisit loaded bones";

  // The hero may have fallen straight through it.
  const DepartedLevel* left = FindDeparted(change.after, id);
  const Level& level = left != nullptr ? left->level : change.after.level;
  if (level.id != id || !level.from_bones) return "bones were loaded as some other level";
  for (const Exit& wanted : ExitsWanted(change.after, id)) {
    const auto serves = [&](const Exit& exit) {
      return exit.kind == wanted.kind && exit.to == wanted.to;
    };
    if (std::ranges::none_of(level.exits, serves)) return "a level from bones lacks an exit";
  }
  return nullptr;
}

}  // namespace

Fault BonesRecord(const Content& content, const Bones& record) {
  const Level& level = record.level;
  if (record.killer != MonsterId::kNone && level.FindMonster(record.killer) == nullptr) {
    return "a record's killer is not in it";
  }
  for (const Monster& monster : level.monsters) {
    if (const Fault fault = RecordedMonster(level, monster)) return fault;
  }
  for (const Item& item : level.items) {
    if (const Fault fault = RecordedItem(content, item)) return fault;
  }
  return RecordedMap(level);
}

// That loading duplicates no artifact or unique is the census's to check, as after any step.
Fault BonesStep(const Change& change) {
  const Fault fault = Saving(change);
  return fault != nullptr ? fault : Loading(change);
}

}  // namespace yendor::audit
