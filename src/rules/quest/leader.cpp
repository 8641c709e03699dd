// Audiences with the leader, and the guardians' talk.
#include "rules/quest/quest.h"
#include "rules/quest/standing.h"
#include "rules/quest/table.h"
#include "world/creatures.h"
#include "world/item_lookup.h"

namespace yendor::quest {
namespace {

constexpr int kLeastLevel = 14;
constexpr int kPiousRecord = 20;

const RoleType& RoleOf(const Game& game) { return game.content()[game.hero.role]; }

const char* ArtifactTitle(const Game& game) {
  return game.content()[RoleOf(game).artifact].title.c_str();
}

void SendBack(Turn& turn) {
  turn.Emit(kGate, kSentBack);
  turn.Travel({.to = turn.game().layout.branches[Branch::kQuest].entrance, .by = Arrival::kPortal});
}

void Banish(Turn& turn, Monster& leader) {
  turn.Emit(kGate, kBans, {.actor = leader});
  SetStage(turn, kGate, QuestStage::kBanished);
}

void Admit(Turn& turn, Monster& leader) {
  const std::string& briefing = RoleOf(turn.game()).briefing;
  turn.Emit(kGate, kAdmits, {.actor = leader});
  if (!briefing.empty()) turn.Emit(kGate, kBriefs, {.actor = leader, .word = briefing.c_str()});
  turn.Emit(kGate, kCharges, {.actor = leader, .word = ArtifactTitle(turn.game())});
  SetStage(turn, kGate, QuestStage::kAdmitted);
}

// Rules quest.gate and quest.pious.
void Judge(Turn& turn, Monster& leader) {
  Hero& hero = turn.hero();
  if (hero.level < kLeastLevel) {
    turn.Emit(kGate, kTooGreen, {.actor = leader, .amount = kLeastLevel});
    return SendBack(turn);
  }
  if (!hero.converted && hero.record >= kPiousRecord) return Admit(turn, leader);

  turn.Emit(hero.converted ? kGate : kPious, hero.converted ? kApostate : kImpious,
            {.actor = leader});
  if (turn.nethack(Option::kQuestBan) && ++hero.refusals == kRefusalsToBan) Banish(turn, leader);
  SendBack(turn);
}

// Rule quest.gate.
void ThrowOut(Turn& turn, Monster& leader) {
  turn.Emit(kGate, kOutraged, {.actor = leader});
  if (turn.nethack(Option::kQuestBan)) {
    Banish(turn, leader);
  } else {
    SetAttitude(turn, kGate, leader, Attitude::kPeaceful);
    leader.provoked = false;
  }
  SendBack(turn);
}

// Rule quest.goal.
void HearReport(Turn& turn, Monster& leader) {
  const Game& game = turn.game();
  const Details about_artifact{.actor = leader, .word = ArtifactTitle(game)};
  if (game.hero.quest == QuestStage::kCompleted) {
    turn.Emit(kGoal, kBlesses, {.actor = leader});
  } else if (FindCarried(game, RoleOf(game).artifact) != nullptr) {
    turn.Emit(kGoal, kCompletes, about_artifact);
    SetStage(turn, kGoal, QuestStage::kCompleted);
  } else {
    return turn.Emit(kGoal, kCharges, about_artifact);
  }
  if (FindCarried(game, ItemKind::kBellOfOpening) == nullptr) {
    turn.Emit(kGoal, kMindsBell, {.actor = leader});
  }
}

void GiveAudience(Turn& turn, Monster& leader) {
  if (leader.hostile()) return ThrowOut(turn, leader);
  IsAdmitted(turn.hero()) ? HearReport(turn, leader) : Judge(turn, leader);
}

}  // namespace

bool LeaderActs(Turn& turn, Monster& leader) {
  const Hero& hero = turn.hero();
  const bool meets =
      Adjacent(leader.at, hero.at) && !hero.helpless() && !hero.Is(Status::kSwallowed);
  if (meets && (leader.hostile() || !IsAdmitted(hero))) {
    GiveAudience(turn, leader);
    return true;
  }
  // A chase or a wand may have left him in the way.
  const Level& level = turn.level();
  return leader.peaceful() && level.terrain[leader.at] == Terrain::kFloor &&
         level.ExitAt(leader.at) == nullptr;
}

bool WillTalk(const Game& game, const Monster& monster) {
  const bool is_guardian = monster.species == RoleOf(game).guardian && !monster.hostile();
  return !monster.helpless() && (is_guardian || IsTheLeader(game, monster));
}

Outcome Chat(Turn& turn, Monster& monster) {
  if (IsTheLeader(turn.game(), monster)) {
    GiveAudience(turn, monster);
  } else {
    turn.Emit(kHome, IsAdmitted(turn.hero()) ? kGuardianCheers : kGuardianFrets,
              {.actor = monster});
  }
  return Outcome::kTookTime;
}

}  // namespace yendor::quest
