// Strips a level of all that belongs to the game in which it was played.
#include <vector>

#include "rules/bones/grave.h"
#include "rules/bones/table.h"
#include "world/terrain.h"
#include "world/trade.h"

namespace yendor::bones {
namespace {

bool KeepsName(const Game& game, const Item& item) {
  return game.TypeOf(item).Is(ItemTrait::kArtifact) || item.kind == ItemKind::kStatue ||
         (item.kind == ItemKind::kCorpse && item.species == Species::kHuman);
}

bool KeepsName(const Monster& monster) {
  const Species form = monster.species;
  return !monster.tame() &&
         (form == Species::kGhost || form == Species::kWraith || form == Species::kVampire ||
          form == Species::kHumanMummy || form == Species::kShopkeeper);
}

// A scenario's triggers end with its game, and those of a piece go on in the next.
bool KeepsTag(const Game& game, uint8_t piece) {
  const std::vector<PlacedPiece>& pieces = game.level.pieces;
  return piece != 0 && piece <= pieces.size() &&
         pieces[piece - 1].found.piece != game.ruleset->scenario.get();
}

void ForgetItem(const Game& game, Item& item) {
  item.known = item.buc_known = false;
  if (!KeepsTag(game, item.piece)) {
    item.tag = TextId::kNone;
    item.piece = 0;
  }
  item.lot = 0;
  if (!KeepsName(game, item)) item.name = TextId::kNone;
  if (item.kind == ItemKind::kTin && game.content()[item.species].Is(Trait::kUnique)) {
    item.species = Species::kNone;
  }
}

// Only what is named here outlives the game, so a field that monsters gain later starts out safe.
Monster Stranger(const Game& game, const Monster& monster) {
  const bool keeps_tag = KeepsTag(game, monster.piece);
  return {.id = monster.id,
          .species = monster.species,
          .at = monster.at,
          .level = monster.level,
          .hp = monster.hp,
          .max_hp = monster.max_hp,
          .disguise = monster.disguise,
          .post = monster.post,
          .quarry = monster.quarry,
          .stance = monster.stance,
          .mark = keeps_tag ? monster.mark : 0,
          .properties = monster.properties,
          .piece = keeps_tag ? monster.piece : uint8_t{0},
          .name = KeepsName(monster) ? monster.name : TextId::kNone,
          .tag = keeps_tag ? monster.tag : TextId::kNone,
          .alignment = monster.alignment,
          .ministry = {.altar = monster.ministry.renounced ? kNowhere : monster.ministry.altar},
          .asleep = monster.asleep,
          .duplicate = monster.duplicate};
}

}  // namespace

void Forget(Grave grave) {
  Level& level = grave.copy.level();
  level.memory = {};
  for (Room& room : level.rooms) room.announced = false;
  for (Trap& trap : level.traps) trap.seen = trap.kind == TrapKind::kHole;
  for (Item& item : level.items) ForgetItem(grave.copy.game(), item);
  for (Monster& monster : level.monsters) monster = Stranger(grave.copy.game(), monster);
  for (PlacedPiece& placed : level.pieces) {
    placed.sightings.clear();
    if (placed.found.piece == grave.copy.game().ruleset->scenario.get()) placed = {};
  }
  ResetShops(grave.copy.game());
  grave.real.Emit(kReset, kForgotten);
}

void CutLoose(Grave grave) {
  Level& level = grave.copy.level();
  for (const Exit& exit : grave.real.level().exits) {
    if (exit.kind == ExitKind::kPortal && exit.to.branch == Branch::kLudios) {
      RemoveTrap(grave.copy, exit.at);
    }
  }
  std::erase_if(level.traps,
                [](const Trap& trap) { return trap.kind == TrapKind::kVibratingSquare; });
  for (Exit& exit : level.exits) exit.to.number = 0;
  for (Item& item : level.items) {
    item.died_on = item.kind == ItemKind::kCorpse ? item.died_on - grave.real.now() : 0;
  }
  for (PlacedPiece& placed : level.pieces) {
    for (Signal& signal : placed.signals) signal.due = std::max(signal.due - grave.real.now(), 0);
  }
  level.id.number = 0;
  level.left_on = 0;
  level.spawns = true;
  level.from_bones = false;
  grave.real.Emit(kRebase, kLoosed);
}

}  // namespace yendor::bones
