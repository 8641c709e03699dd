#include "rules/items/corpses.h"
#include "rules/combat/afflictions.h"
#include "rules/combat/harm.h"
#include "rules/combat/table.h"
#include "rules/items/table.h"
#include "rules/rooms/rooms.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::items {

void MaybeLeaveCorpse(Turn& turn, const Monster& monster) {
  const SpeciesType& type = turn.TypeOf(monster);
  // A copy's corpse could be raised as a second of the unique.
  if (type.Is(Trait::kNoCorpse) || monster.duplicate || rooms::ClaimsCorpse(turn, monster)) return;
  if (type.Is(Trait::kLarge) || turn.Chance(kLeavesCorpse, 1, 2)) {
    LeaveCorpse(turn, kCorpse, monster.species, monster.at, monster.name);
  }
}

Item* LeaveCorpse(Turn& turn, const Rule& rule, Species species, Point at, TextId name) {
  Item corpse = NewItem(turn, ItemKind::kCorpse);
  corpse.species = species;
  corpse.name = name;
  corpse.died_on = turn.now();
  return CreateItem(turn, rule, corpse, Place::Floor(at));
}

Monster* Revive(Turn& turn, const Rule& rule, Item& corpse) {
  if (corpse.species == Species::kNone) return nullptr;
  // The Wizard may have returned, and a corpse in bones is of another game's unique.
  if (turn.content()[corpse.species].Is(Trait::kUnique) &&
      !turn.game().species_lore[corpse.species].slain) {
    return nullptr;
  }
  Monster* monster = Spawn(turn, rule,
                           {.species = corpse.species,
                            .near = SquareOf(turn.game(), corpse),
                            .attitude = Attitude::kHostile,
                            .reborn = true});
  if (monster == nullptr) return nullptr;
  monster->name = corpse.name;
  turn.Emit(rule, kRevives, {.actor = *monster, .to = monster->at});
  EraseItem(turn, rule, corpse);
  return monster;
}

bool StonesOnTouch(Turn& turn, const Item& item) {
  return item.kind == ItemKind::kCorpse && FindWorn(turn.game(), Slot::kGloves) == nullptr &&
         StonesOnTaste(turn, item);
}

bool StonesOnTaste(Turn& turn, const Item& item) {
  if (!combat::IsPetrifyingCorpse(turn.game(), item) ||
      Has(turn.game(), Property::kStoneResistance)) {
    return false;
  }
  turn.Emit(combat::kStone, kTouchesStone, {.actor = turn.hero(), .item = &item});
  combat::KillHero(turn, combat::kStone, {.fate = Fate::kStoned, .species = item.species});
  return true;
}

}  // namespace yendor::items
