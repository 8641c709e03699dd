#include "rules/movement/teleport.h"

#include <algorithm>

#include "rules/movement/enter.h"
#include "rules/movement/table.h"
#include "rules/quest/quest.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/terrain.h"

namespace yendor::movement {
namespace {

// Null where teleporting is allowed.
const Rule* RuleAgainstTeleport(const Level& level) {
  constexpr EnumSet<Special> kLairs{Special::kAsmodeus, Special::kJuiblex, Special::kBaalzebub,
                                    Special::kOrcus, Special::kSanctum};
  constexpr EnumSet<Special> kStrongholds{
      Special::kMedusa,    Special::kCastle,       Special::kValley,      Special::kLudios,
      Special::kWizardTop, Special::kWizardMiddle, Special::kWizardBottom};
  if (kLairs.Has(level.special) || level.id.branch == Branch::kVlad) return &kNoTeleport;
  if (kStrongholds.Has(level.special) || level.id.branch == Branch::kPlanes ||
      level.id.branch == Branch::kHideout)
    return &kNoTeleportMore;
  return nullptr;
}

BitGrid OutsideVault(const Level& level, const BitGrid& squares) {
  const Room* vault = level.FindRoom(RoomKind::kVault);
  return vault == nullptr ? squares : squares - BitGrid::Of(vault->floor.Grown(1, 1));
}

bool IsInControl(const Game& game) {
  return Has(game, Property::kTeleportControl) && !game.hero.helpless();
}

void TeleportTo(Turn& turn, Point to) {
  if (!to.on_map()) return turn.Emit(kTeleport, kHeldInPlace);
  turn.Emit(kTeleport, kTeleports, {.actor = turn.hero(), .from = turn.hero().at, .to = to});
  EnterSquare(turn, kTeleport, to, Route::kByTeleport);
}

LevelId NearestLevelIn(const Game& game, Branch branch, int depth) {
  const BranchPlan& plan = game.layout.branches[branch];
  int last = plan.length;
  if (branch == Branch::kGehennom && !game.invocation.open) last = std::max(last - 1, 1);
  const int below_first = depth - plan.first_depth;
  const int number = 1 + (branch == Branch::kVlad ? -below_first : below_first);
  return {.branch = branch, .number = static_cast<uint8_t>(std::clamp(number, 1, last))};
}

// Rules travel.levelport and travel.valley: where a jump toward `depth` ends, seen from `from`.
LevelId LevelportTarget(Turn& turn, LevelId from, int depth) {
  const Game& game = turn.game();
  const BranchPlan& plan = game.layout.branches[from.branch];
  const LevelId valley{.branch = Branch::kGehennom, .number = 1};
  const LevelId nearest = NearestLevelIn(game, from.branch, depth);
  const int reached = game.layout.DepthOf(nearest);

  if (from.branch == Branch::kMain && depth > reached && game.layout.Has(valley)) {
    turn.Mark(kValley);
    return valley;
  }
  if (depth >= reached || from.branch == Branch::kQuest || !plan.entrance.exists()) return nearest;
  if (from.branch == Branch::kGehennom && game.level.id != valley &&
      !turn.nethack(Option::kValleyBarrier)) {
    turn.Mark(kValley);
    return valley;
  }
  return LevelportTarget(turn, plan.entrance, depth);
}

}  // namespace

BitGrid LandingSquares(const Game& game) {
  return OutsideVault(game.level,
                      SafeSquares(game) - game.level.sealed - SecludedSquares(game.level));
}

// Rule base.teleport.
void TeleportHero(Turn& turn) {
  if (const Rule* bar = RuleAgainstTeleport(turn.level())) return turn.Emit(*bar, kHeldInPlace);
  if (IsInControl(turn.game())) return turn.Ask({.topic = Topic::kTeleportWhere});
  TeleportTo(turn, turn.AnyOf(kLandsAt, LandingSquares(turn.game())));
}

void AnswerTeleport(Turn& turn, Point to) {
  if (to == turn.hero().at) return turn.Emit(kTeleport, kHeldInPlace);
  const bool is_sealed = turn.level().sealed.Has(to);
  if (is_sealed) turn.Mark(kNoTeleport);
  const bool is_free = !is_sealed && FreeSquares(turn.game()).Has(to);
  TeleportTo(turn, is_free ? to : turn.AnyOf(kLandsAt, LandingSquares(turn.game())));
}

void TeleportToSquare(Turn& turn, Who traveller, Point goal) {
  const Game& game = turn.game();
  if (const Rule* bar = RuleAgainstTeleport(game.level)) return turn.Mark(*bar);
  Monster* monster = traveller.monster();
  const BitGrid squares =
      monster != nullptr ? SquaresFor(game, turn.TypeOf(*monster)) : FreeSquares(game);
  const Point to = (squares - game.caches.trapped - game.level.sealed).NearestTo(goal);
  if (monster == nullptr) return TeleportTo(turn, to);
  if (!to.on_map()) return;
  turn.Emit(kTeleport, kTeleports, {.actor = *monster, .from = monster->at});
  MoveMonster(turn, kTeleport, *monster, to);
}

bool TeleportMonster(Turn& turn, Monster& monster) {
  const Game& game = turn.game();
  if (const Rule* bar = RuleAgainstTeleport(game.level)) {
    turn.Mark(*bar);
    return false;
  }
  const BitGrid squares = SquaresFor(game, turn.TypeOf(monster)) - game.caches.trapped -
                          game.level.sealed - SecludedSquares(game.level);
  const Point to = turn.AnyOf(kLandsAt, OutsideVault(game.level, squares));
  if (!to.on_map()) return false;
  turn.Emit(kTeleport, kTeleports, {.actor = monster, .from = monster.at});
  MoveMonster(turn, kTeleport, monster, to);
  return true;
}

// Rules travel.levelport and travel.levelport.block.
void LevelTeleportHero(Turn& turn) {
  const Game& game = turn.game();
  const Branch branch = game.level.id.branch;
  if (game.caches.gear.has_amulet || branch == Branch::kLudios || branch == Branch::kPlanes ||
      branch == Branch::kHideout) {
    // A fake Amulet does not block, so the hero must not learn why nothing happened.
    turn.Emit(kLevelportBlock, kLevelportBlocked);
    return turn.Emit(kLevelport, kHeldInPlace);
  }
  if (IsInControl(game)) return turn.Ask({.topic = Topic::kLevelTeleportWhere});
  if (turn.Chance(kLevelportFizzles, 1, 5)) return turn.Emit(kLevelport, kHeldInPlace);
  const int drawn = turn.Range(kLevelportDepth, 1, std::max(game.depth(), 1) + 2);
  AnswerLevelTeleport(turn, drawn < game.depth() ? drawn : drawn + 1);
}

void AnswerLevelTeleport(Turn& turn, int depth) {
  const LevelId to = LevelportTarget(turn, turn.level().id, depth);
  if (to == turn.level().id) return turn.Emit(kLevelport, kHeldInPlace);
  if (quest::BarsTheWay(turn, to)) return;
  turn.Emit(kLevelport, kTeleports, {.actor = turn.hero(), .from = turn.hero().at});
  turn.Travel({.to = to, .by = Arrival::kTeleport});
}

}  // namespace yendor::movement
