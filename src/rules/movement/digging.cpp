#include "rules/movement/digging.h"

#include <algorithm>
#include <array>

#include "rules/astral/astral.h"
#include "rules/castle/drawbridge.h"
#include "rules/combat/harm.h"
#include "rules/gehennom/gehennom.h"
#include "rules/movement/enter.h"
#include "rules/movement/table.h"
#include "rules/movement/traps.h"
#include "rules/shops/shops.h"
#include "rules/temple/temple.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/terrain.h"

namespace yendor::movement {
namespace {

constexpr int kTurnsForSquare = 8;
constexpr int kTurnsForHole = 20;
constexpr int kShortestBeam = 8;
constexpr int kLongestBeam = 25;

bool IsDiggable(const Level& level, Point at) {
  constexpr EnumSet<Terrain> kMetal{Terrain::kMetalWall, Terrain::kBars};
  return at.on_map() && !level.undiggable.Has(at) && !kMetal.Has(level.terrain[at]);
}

void DigSquare(Turn& turn, Point at) {
  const Terrain terrain = turn.level().terrain[at];
  const bool is_rock = terrain == Terrain::kRock || terrain == Terrain::kSecretCorridor;
  const bool stands_free = terrain == Terrain::kTree || terrain == Terrain::kGraniteStatue;
  SetTerrain(turn, kDig, at,
             is_rock       ? Terrain::kCorridor
             : stands_free ? Terrain::kFloor
                           : Terrain::kDoorway);
  turn.Did(Deed::kDig, {.actor = {.hero = true}, .target = {.square = at}, .here = at});
  shops::HeroDamaged(turn, at);
}

void BreakBoulder(Turn& turn, Point at) {
  turn.Emit(kDig, kWrecks, {.to = at, .word = "boulder"});
  DestroyItem(turn, kDig, *FindItem(turn.game(), TopItemAt(turn.game(), at)->id));
}

bool ResistsDiggingDown(Turn& turn, Point at) {
  const Level& level = turn.level();
  const Trap* trap = level.TrapAt(at);
  return !kGround.Has(level.terrain[at]) || level.ExitAt(at) != nullptr ||
         (trap != nullptr && trap->kind == TrapKind::kVibratingSquare) ||
         (level.terrain[at] == Terrain::kAltar && astral::ProtectsAltars(turn));
}

// Rule base.engraving. False if nothing is buried there.
bool Unearth(Turn& turn, Point at) {
  bool any = false;
  ForEachItemIn(turn.game(), Place::Under(at), [&](Item& item) {
    turn.Emit(kEngraving, kUnearths, {.item = &item, .to = at});
    MoveItem(turn, kEngraving, item, Place::Floor(at));
    any = true;
  });
  return any;
}

void DigDown(Turn& turn) {
  const Point at = turn.hero().at;
  const Terrain terrain = turn.level().terrain[at];
  if (kSky.Has(terrain)) return turn.Emit(kDig, kNothingToDig, {.to = at});
  if (ResistsDiggingDown(turn, at)) return turn.Emit(kDig, kTooHard, {.to = at});
  shops::HeroDamaged(turn, at);
  turn.Did(Deed::kDig, {.actor = {.hero = true}, .target = {.square = at}, .here = at});
  if (Unearth(turn, at) || castle::WreckDrawbridge(turn, at)) return;
  if (terrain == Terrain::kAltar || terrain == Terrain::kFountain || terrain == Terrain::kThrone) {
    turn.Emit(kDig, kWrecks, {.to = at, .word = NameOf(terrain)});
    SetTerrain(turn, kDig, at, Terrain::kFloor);
    if (terrain == Terrain::kAltar) temple::AltarSpoiled(turn, at);
    return;
  }

  const bool is_hard = !LevelBelow(turn.game()).exists();
  const TrapKind kind = is_hard ? TrapKind::kPit : TrapKind::kHole;
  if (terrain == Terrain::kOpenDoor) SetTerrain(turn, kDig, at, Terrain::kDoorway);
  AddTrap(turn, {.at = at, .kind = kind, .seen = true});
  turn.Emit(is_hard ? kHardFloor : kDig, kDigsDown, {.to = at, .word = NameOf(kind)});
  // One who digs a pit climbs down into it, unhurt.
  if (!is_hard) SettleHero(turn);
}

void DigAlong(Turn& turn, Point step) {
  const int reach = turn.Range(kDigReach, kShortestBeam, kLongestBeam);
  std::array<Point, kLongestBeam> path;
  size_t length = 0;
  for (Point at = turn.hero().at + step; static_cast<int>(length) < reach; at = at + step) {
    const bool is_solid = IsSolid(turn.level().TerrainAt(at));
    if (is_solid && !IsDiggable(turn.level(), at)) break;
    if (is_solid) DigSquare(turn, at);
    path[length++] = at;
    if (is_solid && turn.level().maze) break;
  }
  turn.Emit(kDig, kBeamDigs, {.actor = turn.hero(), .path = {path.data(), length}});
}

void DigOutOfMonster(Turn& turn) {
  Monster* engulfer = turn.level().FindMonster(turn.hero().held_by);
  if (engulfer != nullptr) turn.Emit(kDig, kBurstsOut, {.target = *engulfer});
  ReleaseHero(turn, kDig);
  if (engulfer != nullptr && engulfer->species == Species::kJuiblex)
    gehennom::BurstJuiblex(turn, *engulfer);
}

// Why the hero cannot even begin; null if the work may start.
const Message* ObstacleToDigging(const Game& game, Direction direction) {
  if (game.hero.Is(Status::kSwallowed)) return &kNothingToDig;
  if (direction == Direction::kDown) return Levitates(game) ? &kOutOfReach : nullptr;
  const Point at = game.hero.at + StepOf(direction);
  const bool has_work = IsSolid(game.level.TerrainAt(at)) || game.caches.boulders.Has(at);
  return IsCompass(direction) && has_work ? nullptr : &kNothingToDig;
}

}  // namespace

Outcome StartDigging(Turn& turn, const Item& pick, Direction direction) {
  if (const Message* obstacle = ObstacleToDigging(turn.game(), direction)) {
    turn.Emit(kDig, *obstacle);
    return Outcome::kFree;
  }
  const int turns = direction == Direction::kDown ? kTurnsForHole : kTurnsForSquare;
  const Point at = turn.hero().at + StepOf(direction);
  if (!at.on_map()) {
    turn.Emit(kDig, kTooHard);
    return Outcome::kTookTime;
  }
  turn.Emit(kDig, kStartsDigging, {.actor = turn.hero(), .item = &pick, .to = at});
  turn.hero().occupation = {
      .task = Task::kDigging, .item = pick.id, .at = at, .ends_on = turn.now() + turns - 1};
  return Outcome::kTookTime;
}

void FinishDigging(Turn& turn, const Occupation& digging) {
  const Point at = digging.at;
  if (at == turn.hero().at) return DigDown(turn);
  if (turn.game().caches.boulders.Has(at)) return BreakBoulder(turn, at);
  if (!IsSolid(turn.level().TerrainAt(at))) return turn.Emit(kDig, kNothingToDig, {.to = at});
  if (!IsDiggable(turn.level(), at)) return turn.Emit(kDig, kTooHard, {.to = at});
  DigSquare(turn, at);
  RememberScenery(turn.game(), at);
  turn.Emit(kDig, kDigsThrough, {.to = at});
}

void ZapDigging(Turn& turn, Direction direction) {
  if (turn.hero().Is(Status::kSwallowed)) return DigOutOfMonster(turn);
  if (IsCompass(direction)) return DigAlong(turn, StepOf(direction));
  if (direction == Direction::kDown) return DigDown(turn);
  if (direction != Direction::kUp) return turn.Emit(kDig, world::kNothingHappens);
  turn.Emit(kDig, kRockFalls);
  combat::HurtHero(turn, kDig, turn.Range(kRockDamage, 1, 6), {.fate = Fate::kCrushed});
}

}  // namespace yendor::movement
