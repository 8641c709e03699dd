// What follows from the hero's standing on the way: the summons, the ward and the lost portal.
#include "rules/quest/standing.h"

#include <algorithm>

#include "rules/quest/quest.h"
#include "rules/quest/table.h"
#include "world/sight.h"
#include "world/terrain.h"

namespace yendor::quest {
namespace {

void ClosePortal(Turn& turn, Point at) {
  RemoveTrap(turn, at);
  RememberScenery(turn.game(), at);
  turn.Emit(kGate, kPortalCloses, {.to = at});
}

}  // namespace

void SetStage(Turn& turn, const Rule& rule, QuestStage stage) {
  turn.hero().quest = stage;
  turn.Emit(rule, kStageChanges, {.amount = static_cast<int>(stage), .word = NameOf(stage)});
}

// Rule quest.pious.
bool BarsTheWay(Turn& turn, LevelId to) {
  if (to.branch != Branch::kQuest || to.number == 1 || IsAdmitted(turn.hero())) return false;
  turn.Emit(kPious, kWayBarred);
  return true;
}

// Rule quest.gate.
void HeroArrived(Turn& turn) {
  const Game& game = turn.game();
  const auto portal = std::ranges::find_if(game.level.exits, [](const Exit& exit) {
    return exit.kind == ExitKind::kPortal && exit.to.branch == Branch::kQuest;
  });
  if (portal == game.level.exits.end() || IsAdmitted(game.hero)) return;
  if (game.hero.quest == QuestStage::kBanished) return ClosePortal(turn, portal->at);

  // One who has just come out of the portal needs no calling, and the dead do not call.
  const Species leader = game.content()[game.hero.role].leader;
  if (game.hero.at == portal->at || game.species_lore[leader].slain) return;
  if (game.hero.quest == QuestStage::kSummoned) return turn.Emit(kGate, kSummonsAgain);
  turn.Emit(kGate, kSummons);
  SetStage(turn, kGate, QuestStage::kSummoned);
}

}  // namespace yendor::quest
