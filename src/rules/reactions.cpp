#include "rules/reactions.h"

#include "rules/astral/astral.h"
#include "rules/body/table.h"
#include "rules/bones/bones.h"
#include "rules/gehennom/gehennom.h"
#include "rules/quest/quest.h"
#include "rules/rooms/rooms.h"
#include "rules/shops/shops.h"
#include "rules/temple/temple.h"
#include "rules/vault/vault.h"

namespace yendor::reactions {
namespace {

// Rule temple.kill. The zealots who throng the last levels attack unprovoked, and keep no temple.
bool IsUnderHisGodsEye(const Game& game, const Monster& monster) {
  const bool thronged =
      game.level.special == Special::kSanctum || game.level.special == Special::kAstral;
  const bool is_zealot = thronged && monster.species == Species::kPriest &&
                         monster.ministry.altar == kNowhere && monster.hostile() &&
                         !monster.provoked;
  return temple::IsPriest(monster) && !is_zealot;
}

}  // namespace

void HeroMoved(Turn& turn, Point from, movement::Route route) {
  vault::HeroMoved(turn, from, route);
  rooms::HeroMoved(turn);
  temple::HeroMoved(turn, from);
  if (!turn.level().shops.empty()) shops::HeroMoved(turn, from);
  if (turn.level().special == Special::kQuestGoal) quest::HeroMoved(turn);
}

void HeroLeavesLevel(Turn& turn) {
  vault::HeroLeavesLevel(turn);
  shops::HeroLeavesLevel(turn);
}

void HeroArrived(Turn& turn) {
  if (turn.level().special == Special::kEarth) gehennom::RecallWizard(turn);
  if (turn.level().special == Special::kAstral) astral::HeroArrived(turn);
  rooms::HeroArrived(turn);
  quest::HeroArrived(turn);
  temple::HeroMoved(turn, kNowhere);
  shops::HeroMoved(turn, kNowhere);
}

void GameEnded(Turn& turn) {
  if (turn.game().status == GameStatus::kDied) vault::HeroDied(turn);
  bones::GameEnded(turn);
  turn.Mark(body::kScore);
}

void Provoked(Turn& turn, Monster& monster, const combat::Blow& blow) {
  if (vault::IsTheGuard(turn.game(), monster)) vault::GuardProvoked(turn, monster);
  if (temple::IsPriest(monster)) temple::PriestProvoked(turn, monster, blow);
  if (monster.species == Species::kShopkeeper) shops::KeeperProvoked(turn, monster);
}

void Struck(Turn& turn, Monster& monster, const combat::Blow& blow) {
  temple::RevealGod(turn, monster);
  if (temple::IsPriest(monster)) temple::PriestStruck(turn, monster, blow);
  if (turn.TypeOf(monster).Is(Trait::kDemonLord)) gehennom::LordStruck(turn, blow);
  if (monster.provoked && !temple::IsPriest(monster)) shops::WatchSeesAssault(turn, monster);
}

void AttackedHero(Turn& turn, Monster& monster) { temple::RevealGod(turn, monster); }

bool HasOwnReckoning(const Game& game, const Monster& monster) {
  return vault::IsTheGuard(game, monster) || IsUnderHisGodsEye(game, monster);
}

void MonsterRemoved(Turn& turn, Monster& monster, bool killed_by_hero) {
  if (vault::IsTheGuard(turn.game(), monster)) vault::GuardRemoved(turn, monster, killed_by_hero);
  if (killed_by_hero && IsUnderHisGodsEye(turn.game(), monster))
    temple::PriestKilled(turn, monster);
}

}  // namespace yendor::reactions
