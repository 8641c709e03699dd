// audit.quest.
#include <algorithm>

#include "audit/families.h"

namespace yendor::audit {

Fault QuestState(const Game& game) {
  const Hero& hero = game.hero;
  const bool banished = hero.quest == QuestStage::kBanished;
  if (IndexOf(hero.quest) >= kCountOf<QuestStage>) return "the Quest's stage is unknown";
  if (hero.refusals < 0 || hero.refusals > (banished ? kRefusalsToBan : kRefusalsToBan - 1)) {
    return "the count of refusals is out of range";
  }
  if ((banished || hero.refusals > 0) && !game.nethack(Option::kQuestBan)) {
    return "the leader keeps a grudge under guide";
  }
  const bool admitted = hero.quest >= QuestStage::kAdmitted && !banished;
  if (game.level.id.branch == Branch::kQuest && game.level.id.number > 1 && !admitted) {
    return "the hero is below the Quest's home without admission";
  }
  return nullptr;
}

Fault QuestStep(const Change& change) {
  const Hero& was = change.before.hero;
  const Hero& hero = change.after.hero;
  if (hero.refusals < was.refusals || hero.quest < was.quest) return "the Quest went backward";
  if (hero.quest == was.quest) return nullptr;
  if (CountEvents(change.log, "quest.gate", "quest.stage") == 0 &&
      CountEvents(change.log, "quest.goal", "quest.stage") == 0) {
    return "the Quest's stage changed unreported";
  }
  // Levels and record may be won or lost within the step, so either end of it will do.
  const bool fit = std::max(was.level, hero.level) >= 14 &&
                   std::max(was.record, hero.record) >= 20 && !hero.converted;
  if (hero.quest == QuestStage::kAdmitted && !fit) return "an unfit hero was admitted";
  const ItemKind artifact = change.before.content()[hero.role].artifact;
  if (hero.quest == QuestStage::kCompleted &&
      std::ranges::find(was.pack, artifact, &Item::kind) == was.pack.end()) {
    return "the Quest was completed without its artifact";
  }
  return nullptr;
}

}  // namespace yendor::audit
