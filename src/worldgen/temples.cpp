#include "worldgen/temples.h"

#include "world/creatures.h"
#include "world/items.h"
#include "world/terrain.h"
#include "worldgen/features.h"
#include "worldgen/generate.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kLeastPriestGold = 20;
constexpr int kMostPriestGold = 29;

}  // namespace

void Consecrate(Level& level, Room& room, Alignment god) {
  room.kind = RoomKind::kTemple;
  const Point at = BareFloor(level, room).NearestTo(CentreOf(room));
  level.terrain[at] = Terrain::kAltar;
  level.altars.push_back({.at = at, .alignment = god});
}

void PeopleTemple(Turn& turn, const Room& room) {
  const Level& level = turn.level();
  const bool is_sanctum = level.special == Special::kSanctum;
  const bool is_astral = level.special == Special::kAstral;
  for (const Altar& altar : level.altars) {
    if (!FloorOf(level, room).Has(altar.at)) continue;
    const Monster* priest = InstallPriest(
        turn, altar.at, is_sanctum || is_astral ? Species::kHighPriest : Species::kPriest);
    if (is_sanctum && !turn.game().item_lore[ItemKind::kAmuletOfYendor].generated) {
      CreateItem(turn, kTempleOdds, NewItem(turn, ItemKind::kAmuletOfYendor),
                 priest != nullptr ? Place::With(priest->id) : Place::Floor(altar.at));
    }
  }
}

Monster* InstallPriest(Turn& turn, Point altar, Species species) {
  const Level& level = turn.level();
  BitGrid beside = SquaresFor(turn.game(), turn.content()[species]) &
                   BitGrid::Of(Rectangle::Around(altar, 1, 1));
  beside.Remove(altar);
  Monster* priest = Spawn(turn, kTemplePriest,
                          {.species = species,
                           .near = beside.empty() ? altar : turn.AnyOf(world::kWhichSquare, beside),
                           .attitude = Attitude::kPeaceful,
                           .alignment = level.AltarAt(altar)->alignment});
  if (priest == nullptr) return nullptr;
  priest->ministry = {.home = level.id, .altar = altar};
  const int coins = turn.Range(kPriestGold, kLeastPriestGold, kMostPriestGold);
  CreateItem(turn, kTemplePriest, NewItem(turn, ItemKind::kGold, coins), Place::With(priest->id));
  return priest;
}

}  // namespace yendor::worldgen
