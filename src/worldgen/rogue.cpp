#include "worldgen/rogue.h"

#include "world/creatures.h"
#include "world/items.h"
#include "worldgen/features.h"
#include "worldgen/scatter.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

void LayOldGear(Turn& turn, ItemKind kind, int count, Point at) {
  Item item = NewItem(turn, kind, count);
  if (turn.Chance(kPileIsCursed, 3, 4)) item.buc = Buc::kCursed;
  LayItem(turn, kRogueGhost, item, at);
}

// Rule rogue.ghost.odds.
void LayGhostPile(Turn& turn, Point at) {
  const bool is_large = turn.nethack(Option::kRoguePile);
  LayOldGear(turn, ItemKind::kBow, 1, at);
  const int arrows = is_large ? turn.Range(kPileArrows, 25, 34) : turn.Range(kPileArrows, 10, 25);
  LayOldGear(turn, ItemKind::kArrow, arrows, at);
  LayOldGear(turn, turn.Chance(kPileHasMace, 1, 2) ? ItemKind::kMace : ItemKind::kTwoHandedSword, 1,
             at);
  LayOldGear(turn, turn.Chance(kPileHasRingMail, 1, 2) ? ItemKind::kRingMail : ItemKind::kPlateMail,
             1, at);
  if (turn.Chance(kPileHasFood, 3, 4)) {
    const int rations = is_large ? turn.Range(kPileRations, 1, 7) : 1;
    LayItem(turn, kRogueGhost, NewItem(turn, ItemKind::kFoodRation, rations), at);
  }
  if (turn.Chance(kPileHasFake, 1, 2))
    LayItem(turn, kRogueGhost, NewItem(turn, ItemKind::kFakeAmulet), at);
}

}  // namespace

void HauntRogueLevel(Turn& turn) {
  const Caches& caches = turn.game().caches;
  turn.Mark(kRogueLimits);
  BitGrid floor;
  for (const Room& room : turn.level().rooms) floor = floor | BareFloor(turn.level(), room);
  const Point at = turn.AnyOf(world::kWhichSquare, floor - caches.occupied - caches.littered);
  if (at == kNowhere) return;
  LayGhostPile(turn, at);
  Spawn(turn, kRogueGhost, {.species = Species::kGhost, .near = at, .asleep = true});
}

}  // namespace yendor::worldgen
