// Entering a temple.
#include "rules/temple/ministry.h"
#include "rules/temple/table.h"
#include "rules/temple/temple.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/sight.h"

namespace yendor::temple {
namespace {

constexpr int kGhostOdds = 5;
constexpr int kTurnsOfTerror = 3;

// Rule temple.enter.greeting.
void Greet(Turn& turn, Monster& priest) {
  if (priest.helpless()) return;
  const Message& greeting = IsIntact(turn.level(), priest) ? kGreetsIntact : kGreetsDefiled;
  turn.Emit(kGreeting, greeting, {.actor = priest, .target = turn.hero()});
  if (!IsBlind(turn.game())) RevealGod(turn, priest);
}

// Rule temple.enter.mood.
void SenseMood(Turn& turn, const Monster& priest) {
  const Special special = turn.level().special;
  if (special == Special::kAstral || special == Special::kSanctum) return turn.Mark(kMood);

  const Hero& hero = turn.hero();
  if (!IsIntact(turn.level(), priest)) return turn.Emit(kMood, kDread);
  turn.Emit(kMood, IsCoaligned(hero, priest) && !HasSinned(hero) ? kCalm : kUnease);
}

// Rule temple.enter.ghost.
void Haunt(Turn& turn) {
  turn.Emit(kGhost, kChill, {.to = turn.hero().at});
  if (!turn.Chance(kGhostRises, 1, kGhostOdds)) return;

  const BitGrid beside = BitGrid::Of(Rectangle::Around(turn.hero().at, 1, 1));
  const Point at =
      turn.AnyOf(kGhostSquare, beside & SquaresFor(turn.game(), turn.content()[Species::kGhost]));
  if (!at.on_map()) return;
  const Birth ghost{.species = Species::kGhost, .near = at, .attitude = Attitude::kHostile};
  if (Spawn(turn, kGhost, ghost) == nullptr) return;

  turn.Emit(kGhost, kTerror);
  ExtendStatus(turn, kGhost, Status::kParalysed, kTurnsOfTerror);
}

// Rule temple.sanctum.
void Rouse(Turn& turn, Monster& priest) {
  if (priest.species != Species::kHighPriest || !priest.peaceful()) return;
  priest.asleep = false;
  priest.ministry.roused = true;
  turn.Emit(kSanctum, kDenounces, {.actor = priest, .target = turn.hero()});
  SetAttitude(turn, kSanctum, priest, Attitude::kHostile);
}

}  // namespace

void HeroMoved(Turn& turn, Point from) {
  Level& level = turn.level();
  const Room* room = level.RoomAt(turn.hero().at);
  if (room == nullptr || room->kind != RoomKind::kTemple || room == level.RoomAt(from)) return;

  Monster* priest = PriestOf(level, *room);
  if (priest != nullptr && Tends(level, *priest)) {
    Greet(turn, *priest);
    SenseMood(turn, *priest);
  } else {
    Haunt(turn);
  }
  if (priest != nullptr && level.special == Special::kSanctum) Rouse(turn, *priest);
}

}  // namespace yendor::temple
