// Which levels and which deaths have bones, and under what key.
#include "rules/bones/eligibility.h"

#include <optional>

#include "rules/bones/bones.h"
#include "rules/bones/table.h"
#include "world/geography.h"

namespace yendor::bones {
namespace {

constexpr int kLevelsTooShallow = 3;
constexpr int kDepthsPerChance = 4;

constexpr EnumSet<Special> kBarred{
    Special::kMedusa,    Special::kInvocation,   Special::kQuestHome, Special::kVladBottom,
    Special::kWizardTop, Special::kWizardBottom, Special::kFakePortal};

// The rule that forbids bones on this level; null if none does.
const Rule* BarOn(const Game& game, LevelId id) {
  const Layout& layout = game.layout;
  // The last levels are the Castle, Mines' End, the Quest's goal, the Sanctum, Vlad's top and
  // Ludios.
  if (id.branch == Branch::kPlanes || id.branch == Branch::kHideout || layout.IsLast(id) ||
      kBarred.Has(layout.SpecialAt(id))) {
    return &kBarredLevel;
  }
  if (id.branch == Branch::kMain && id.number <= kLevelsTooShallow) return &kOrdinaryLevel;
  const bool forks = id.number > 1 && BranchEnteredFrom(layout, id).has_value();
  return forks && game.nethack(Option::kBonesBranch) ? &kOrdinaryLevel : nullptr;
}

bool PassesOdds(Turn& turn) {
  int chances = turn.game().depth() / kDepthsPerChance;
  if (chances < 1 && !turn.nethack(Option::kBonesMines)) {
    chances = 1;  // The main dungeon's shallow levels never get this far.
    turn.Emit(kMinesOdds, kOddsRaised);
  }
  return chances > 0 && turn.Chance(kLeavesBones, chances, chances + 1);
}

}  // namespace

bool LeavesBones(Turn& turn) {
  const Game& game = turn.game();
  if (game.status != GameStatus::kDied || game.death.fate == Fate::kGenocided) {
    turn.Mark(kDeath);
    return false;
  }
  turn.Emit(kDeath, kDeathCounts);

  if (const Rule* bar = BarOn(game, game.level.id)) {
    turn.Emit(*bar, kLevelKeepsNone);
    return false;
  }
  if (game.level.special == Special::kNone) turn.Emit(kOrdinaryLevel, kLevelKeeps);
  return PassesOdds(turn);
}

void ReportKey(Turn& turn, const std::string& key) {
  const TextId text = turn.game().texts.Intern(key);
  turn.Emit(turn.level().special != Special::kNone ? kKey : kOrdinaryKey, kKeyed, {.text = text});
}

std::string KeyOf(const Game& game, LevelId id) {
  if (BarOn(game, id) != nullptr) return {};
  const Special special = game.layout.SpecialAt(id);
  std::string key = NameOf(special);
  if (special == Special::kNone) {
    key = NameOf(id.branch) + ("-" + std::to_string(id.number));
    const std::optional<Branch> fork = BranchEnteredFrom(game.layout, id);
    if (fork && fork != Branch::kLudios) key += std::string("-") + NameOf(*fork);
  }
  if (id.branch == Branch::kQuest) key += "-" + game.content()[game.hero.role].name;
  return key;
}

bool ShouldAsk(Turn& turn, LevelId id) {
  return turn.game().wants_bones && BarOn(turn.game(), id) == nullptr &&
         turn.Chance(kAsksHost, 1, 3);
}

}  // namespace yendor::bones
