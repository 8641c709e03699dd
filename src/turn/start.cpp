#include "turn/start.h"

#include <algorithm>
#include <utility>

#include "base/assert.h"
#include "rules/assist/assist.h"
#include "rules/bones/bones.h"
#include "turn/scheduler.h"
#include "turn/travel.h"
#include "world/sight.h"
#include "worldgen/generate.h"
#include "worldgen/layout.h"
#include "worldgen/newcomer.h"

namespace yendor {

void PrepareGame(Turn& turn, const Start& start) {
  turn.game().wants_bones = start.wants_bones;
  turn.game().assisted = start.assisted;
  worldgen::DrawLayout(turn);
  worldgen::ShuffleLooks(turn);
  worldgen::CreateHero(turn, start.role, start.alignment);
  turn.hero().name = turn.game().texts.Intern(start.name);
}

void BeginPlay(Turn& turn) {
  Game& game = turn.game();
  RebuildCaches(game);
  game.hero.deepest = std::max({game.hero.deepest, game.depth(), 1});
  GrantPoints(turn);
  game.hero.points = std::max(game.hero.points, kActionCost);
  if (bones::ShouldAsk(turn, game.level.id)) {
    game.schedule.question = {.topic = Topic::kBones, .journey = {.to = game.level.id}};
  }
  Rest(game);
}

Game NewGame(std::shared_ptr<const Ruleset> ruleset, const Start& start, EventLog& log) {
  Game game = BlankGame(std::move(ruleset), start.seed);
  Turn turn(game, log);
  PrepareGame(turn, start);
  worldgen::EquipHero(turn);
  if (start.assisted) {
    assist::Promote(turn);
    assist::Outfit(turn);
  }
  CreateLevel(turn, {.branch = Branch::kMain, .number = 1});

  const auto way_in = std::ranges::find(game.level.exits, ExitKind::kUp, &Exit::kind);
  YD_ASSERT(way_in != game.level.exits.end());
  ClaimSquare(turn, way_in->at);
  log.Restart(0);
  BeginPlay(turn);
  return game;
}

}  // namespace yendor
