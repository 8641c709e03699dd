#include "rules/planes/planes.h"

#include "rules/planes/bubbles.h"
#include "rules/planes/table.h"
#include "rules/reactions.h"
#include "world/creatures.h"
#include "world/geography.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/sight.h"
#include "world/terrain.h"

namespace yendor::planes {
namespace {

// Squared distances.
constexpr int kHotWithin = 9;
constexpr int kVeryWarmWithin = 64;
constexpr int kWarmWithin = 144;

// Null if the portal is too far for any.
const Message* WarmthAt(int squared_distance) {
  if (squared_distance <= kHotWithin) return &kAmuletHot;
  if (squared_distance <= kVeryWarmWithin) return &kAmuletVeryWarm;
  return squared_distance <= kWarmWithin ? &kAmuletWarm : nullptr;
}

// Rules plane.hint and plane.hint.odds.
void HintAtPortal(Turn& turn) {
  const Game& game = turn.game();
  const Item* amulet = FindCarried(game, ItemKind::kAmuletOfYendor);
  if (amulet == nullptr || !amulet->worn) return;
  for (const Trap& trap : game.level.traps) {
    if (trap.kind != TrapKind::kMagicPortal) continue;
    const Message* warmth = WarmthAt(SquaredDistance(game.hero.at, trap.at));
    if (warmth != nullptr && turn.Chance(kAmuletStirs, 1, 15)) turn.Emit(kHint, *warmth);
  }
}

}  // namespace

void RunTimers(Turn& turn) {
  if (!turn.level().bubbles.empty()) DriftBubbles(turn);
  HintAtPortal(turn);
}

// Rule plane.air.
bool Flounders(Turn& turn) {
  const Game& game = turn.game();
  if (!kSky.Has(game.level.terrain[game.hero.at]) || Levitates(game)) return false;
  if (!turn.Chance(kStepFails, 3, 4)) return false;
  turn.Emit(kThinAir, kFlounders);
  return true;
}

// Rules plane.portal and plane.portal.use. Levels are made as the hero reaches them, so there is
// nowhere yet for the monster to come out; those that the game needs, or that mean no harm, stay.
void MonsterMeetsPortal(Turn& turn, Monster& monster) {
  const Game& game = turn.game();
  if (monster.species == NativeElemental(game.level.special) || !monster.hostile() ||
      game.TypeOf(monster).Is(Trait::kUnique) || monster.id == game.hero.held_by) {
    return turn.Mark(kPortalUse);
  }
  if (Senses(game, monster)) RevealTrap(turn, monster.at);
  turn.Emit(kPortal, kEntersPortal,
            {.actor = monster, .to = monster.at, .word = NameOf(TrapKind::kMagicPortal)});
  Vanish(turn, kPortal, monster);
  reactions::MonsterRemoved(turn, monster, false);
}

}  // namespace yendor::planes
