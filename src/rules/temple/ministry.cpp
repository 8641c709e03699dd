#include "rules/temple/ministry.h"

#include "rules/astral/astral.h"
#include "rules/combat/melee.h"
#include "rules/monsters/act.h"
#include "rules/temple/table.h"
#include "rules/temple/temple.h"

namespace yendor::temple {
namespace {

// The ground of his temple within 1 of the altar.
BitGrid Chancel(const Game& game, const Monster& priest) {
  BitGrid squares;
  Rectangle::Around(priest.ministry.altar, 1, 1).ForEach([&](Point at) {
    squares.Set(at, game.caches.ground.Has(at) && InTempleOf(game.level, priest, at));
  });
  return squares;
}

void Pace(Turn& turn, Monster& priest) {
  const Point goal = turn.AnyOf(kPacesTo, Chancel(turn.game(), priest));
  if (goal.on_map() && goal != priest.at) monsters::StepNearer(turn, kPriestMoves, priest, goal);
}

}  // namespace

const Room* TempleOf(const Level& level, const Monster& priest) {
  const Ministry& ministry = priest.ministry;
  if (ministry.renounced || ministry.home != level.id) return nullptr;
  const Room* room = level.RoomAt(ministry.altar);
  return room != nullptr && room->kind == RoomKind::kTemple ? room : nullptr;
}

Monster* PriestOf(Level& level, const Room& temple) {
  for (Monster& monster : level.monsters) {
    if (IsPriest(monster) && TempleOf(level, monster) == &temple) return &monster;
  }
  return nullptr;
}

bool InTempleOf(const Level& level, const Monster& priest, Point at) {
  const Room* temple = TempleOf(level, priest);
  return temple != nullptr && level.RoomAt(at) == temple;
}

bool IsIntact(const Level& level, const Monster& priest) {
  const Altar* altar = level.AltarAt(priest.ministry.altar);
  return altar != nullptr && altar->alignment == priest.alignment;
}

void RevealGod(Turn& turn, Monster& priest) {
  if (priest.species == Species::kHighPriest && turn.level().special == Special::kAstral) {
    astral::NameGod(turn, priest);
  }
}

// Rule temple.priest.moves.
void PriestActs(Turn& turn, Monster& priest) {
  const Level& level = turn.level();
  if (!Tends(level, priest) || priest.fleeing > 0) return monsters::ActByNature(turn, priest);

  const Point hero = turn.hero().at;
  if (priest.hostile() && Adjacent(priest.at, hero)) {
    combat::AttackHero(turn, priest);
  } else if (priest.hostile() && InTempleOf(level, priest, hero)) {
    monsters::StepNearer(turn, kPriestMoves, priest, hero);
  } else {
    Pace(turn, priest);
  }
}

}  // namespace yendor::temple
