#include <algorithm>

#include "audit/general.h"
#include "rules/oracle/oracle.h"
#include "turn/step.h"

namespace yendor::audit::general {
namespace {

constexpr int kDeepestDepth = 127;
constexpr int kLongestRespite = 249;

bool IsLevelOrNone(const Layout& layout, LevelId id) { return !id.exists() || layout.Has(id); }

bool HasSoundDepths(const Layout& layout, Branch branch) {
  const BranchPlan& plan = layout.branches[branch];
  // A branch that nothing leads to yet has no depth yet.
  const bool unplaced = branch == Branch::kLudios && !plan.entrance.exists();
  const int shallowest = branch == Branch::kPlanes || unplaced ? -kDeepestDepth : 1;
  return plan.length == 0 ||
         (Within(plan.first_depth, shallowest, kDeepestDepth) &&
          Within(layout.DepthOf({branch, plan.length}), shallowest, kDeepestDepth));
}

// Bones replace the current level only at the start, and otherwise one not yet visited.
bool CanTakeBones(const Game& game, const Journey& journey) {
  return game.layout.Has(journey.to) && FindDeparted(game, journey.to) == nullptr &&
         (journey.by == Arrival::kStart) == (journey.to == game.level.id);
}

Finding Answerable(const Game& game, const Question& question) {
  constexpr EnumSet<Topic> kWithMonster{Topic::kDonation, Topic::kBribe, Topic::kConfirmAttack,
                                        Topic::kMinorHint, Topic::kMajorHint};
  if ((kWithMonster.Has(question.topic) || question.monster != MonsterId::kNone) &&
      game.level.FindMonster(question.monster) == nullptr) {
    return Violation{kGone, "the prompt is about a monster that is not here"};
  }
  if (question.topic == Topic::kBribe && !Within(question.amount, 1, kLargestStat)) {
    return Violation{kRange, "a demon lord's toll is out of range"};
  }
  if ((question.topic == Topic::kMinorHint || question.topic == Topic::kMajorHint) &&
      game.level.FindMonster(question.monster)->species != Species::kOracle) {
    return Violation{kReference, "a hint is offered by another than the Oracle"};
  }
  if (question.topic == Topic::kGuardName && game.level.vault.phase != GuardPhase::kAsking) {
    return Violation{kReference, "the prompt is for a guard who is not asking"};
  }
  if (question.topic == Topic::kBones && !CanTakeBones(game, question.journey)) {
    return Violation{kReference, "bones are wanted for no level, or for one already visited"};
  }
  return std::nullopt;
}

Finding Agenda(const Game& game) {
  if (game.schedule.agenda.size() > kLongestAgenda) return Violation{kEnds, "the agenda overflows"};
  for (const Pending& pending : game.schedule.agenda) {
    if (pending.errand == Errand::kTravel) {
      if (pending.journey.by == Arrival::kStart ||
          !IsLevelOrNone(game.layout, pending.journey.to)) {
        return Violation{kReference, "the agenda has a journey that cannot be made"};
      }
    } else if (!pending.question.open() || pending.question.topic == Topic::kBones) {
      return Violation{kReference, "the agenda has a question that no rule asks"};
    } else {
      YD_AUDIT(Answerable(game, pending.question));
    }
  }
  return std::nullopt;
}

Finding ForcedRolls(const Game& game) {
  for (const ForcedRoll& forced : game.forced) {
    if (forced.roll == TextId::kNone || forced.next >= forced.results.size()) {
      return Violation{kRange, "a forced roll has no name, or no next result"};
    }
  }
  return std::nullopt;
}

bool HasLegalAction(const Game& game) {
  if (CheckAction(game, {.verb = Verb::kWait}) == nullptr) return true;
  std::vector<Action> actions;
  ListLegalActions(game, actions);
  return !actions.empty();
}

Finding ReadyForInput(const Game& game) {
  const Question& question = game.schedule.question;
  if (game.over() || question.topic == Topic::kBones) return std::nullopt;
  if (question.open() && game.hero.helpless()) {
    return Violation{kRefusal, "a prompt is open to a hero who cannot answer"};
  }
  if (!question.open() && (game.hero.helpless() || !game.schedule.agenda.empty())) {
    return Violation{kEnds, "the step stopped with work left to do"};
  }
  if (!HasLegalAction(game)) return Violation{kEnds, "the game is in play, but no action is legal"};
  return std::nullopt;
}

}  // namespace

Finding GameLayout(const Layout& layout) {
  if (layout.branches[Branch::kMain].length == 0) return Violation{kRange, "there is no dungeon"};
  for (const Branch branch : AllOf<Branch>()) {
    const LevelId entrance = layout.branches[branch].entrance;
    if (!HasSoundDepths(layout, branch)) {
      return Violation{kRange,
                       std::string("the depths of ") + NameOf(branch) + " are out of range"};
    }
    if (entrance.exists() && (!layout.Has(entrance) || entrance.branch == branch)) {
      return Violation{kReference,
                       std::string("the entrance to ") + NameOf(branch) + " is nowhere"};
    }
  }
  for (const Special special : AllOf<Special>()) {
    if (!IsLevelOrNone(layout, layout.specials[special])) {
      return Violation{kReference, NameOf(special) + std::string(" lies outside its branch")};
    }
  }
  if (!IsLevelOrNone(layout, layout.supplies)) {
    return Violation{kReference, "the supplies lie outside the dungeon"};
  }
  return std::nullopt;
}

Finding LevelInGame(const Game& game, const Level& level) {
  if (!game.layout.Has(level.id)) return Violation{kReference, "a level is not in the layout"};
  if (!Within(level.left_on, 0, game.turn))
    return Violation{kRange, "a level was left in the future"};
  for (const Exit& exit : level.exits) {
    if (!IsLevelOrNone(game.layout, exit.to) || exit.to == level.id) {
      return Violation{kReference, "the exit at " + Describe(exit.at) + " leads to no other level"};
    }
  }
  for (const Monster& monster : level.monsters) {
    if (!IsLevelOrNone(game.layout, monster.ministry.home)) {
      return Violation{kReference, "a priest's home is not in the layout"};
    }
  }
  const VaultVisit& visit = level.vault;
  if (visit.phase != GuardPhase::kAbsent && visit.phase != GuardPhase::kClosing &&
      level.FindMonster(visit.guard) == nullptr) {
    return Violation{kReference, "the vault's guard is not on its level"};
  }
  return std::nullopt;
}

Finding GameProgress(const Game& game) {
  if (game.turn < 1 || std::max({game.monsters_made, game.monsters_known, game.items_made}) >
                           static_cast<uint32_t>(kLargestStat)) {
    return Violation{kRange, "the turn or a counter of ids is out of range"};
  }
  if (game.harassed_on < 0 || game.harassed_on - game.turn > kLongestRespite) {
    return Violation{kRange, "the Wizard's next blow is out of range"};
  }
  if (game.prophecies >= 1U << unsigned{oracle::kMajorHints}) {
    return Violation{kRange, "the Oracle has told a hint that she does not have"};
  }
  if (game.bones != nullptr && game.status != GameStatus::kDied) {
    return Violation{kBones, "the hero left bones without dying"};
  }
  if (game.assisted && game.status == GameStatus::kDied) {
    return Violation{kInterrupt, "an assisted hero died"};
  }
  if (game.over() && game.schedule.question.open()) {
    return Violation{kInterrupt, "a prompt is open in a game that has ended"};
  }
  if (game.schedule.question.open()) YD_AUDIT(Answerable(game, game.schedule.question));
  YD_AUDIT(Agenda(game));
  return ForcedRolls(game);
}

Finding GameLooks(const Game& game) {
  const std::vector<ItemType>& types = game.content().items;
  for (size_t index = 0; index < types.size(); ++index) {
    const ItemKind look = game.item_lore.values[index].look;
    if (look != ItemKind::kNone && types[IndexOf(look)].item_class != types[index].item_class) {
      return Violation{kReference, types[index].name + " looks like an item of another class"};
    }
  }
  return std::nullopt;
}

Finding StepProgress(const Change& change) {
  const Game& before = change.before;
  const Game& after = change.after;
  if (before.over()) return Violation{kInterrupt, "a game that had ended took a step"};
  if (after.steps < before.steps || after.turn < before.turn ||
      after.monsters_made < before.monsters_made || after.items_made < before.items_made ||
      after.monsters_known < before.monsters_known) {
    return Violation{kRange, "a counter ran backwards"};
  }
  if ((before.prophecies & ~after.prophecies) != 0) {
    return Violation{kRange, "the Oracle forgot a hint that she had told"};
  }
  if (after.assisted != before.assisted ||
      (after.assisted && after.hero.level < before.hero.level)) {
    return Violation{kRange, "assistance began or ended, or an assisted hero lost a level"};
  }
  // Taking bones at the start runs no turn, so a hero who starts helpless still is.
  const Question& answered = before.schedule.question;
  if (answered.topic == Topic::kBones && answered.journey.by == Arrival::kStart)
    return std::nullopt;
  return ReadyForInput(after);
}

}  // namespace yendor::audit::general
