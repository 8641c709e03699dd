#include "turn/travel.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "content/collection.h"
#include "rules/body/body.h"
#include "rules/bones/bones.h"
#include "rules/factions/factions.h"
#include "rules/items/timers.h"
#include "rules/movement/table.h"
#include "rules/movement/teleport.h"
#include "rules/reactions.h"
#include "rules/vault/vault.h"
#include "state/hash.h"
#include "triggers/triggers.h"
#include "world/creatures.h"
#include "world/dispatch.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/pieces.h"
#include "world/realm.h"
#include "world/seals.h"
#include "world/sight.h"
#include "world/terrain.h"
#include "world/trade.h"
#include "worldgen/generate.h"
#include "worldgen/roster.h"

namespace yendor {
namespace {

// The monsters that come along, with all that they carry.
struct Retinue {
  std::vector<Monster> monsters;
  std::vector<Item> items;
};

bool WillFollow(const Game& game, const Monster& monster, Arrival by) {
  const SpeciesType& type = game.TypeOf(monster);
  const bool can_chase = by == Arrival::kStairs || by == Arrival::kPortal;
  return Adjacent(monster.at, game.hero.at) &&
         (monster.tame() || (monster.hostile() && can_chase)) && !monster.helpless() &&
         monster.trapped == 0 && monster.fleeing == 0 && type.speed > 0 &&
         monster.stance != Stance::kInert && !type.Is(Trait::kRooted) &&
         !type.Is(Trait::kAquatic) && !type.Is(Trait::kRider) && !type.Is(Trait::kQuestLeader) &&
         ShopKeptBy(game.level, monster) == nullptr && !vault::IsTheGuard(game, monster) &&
         !monster.ministry.altar.on_map();
}

Retinue GatherRetinue(Game& game, Arrival by) {
  Retinue retinue;
  for (Monster& monster : game.level.monsters) {
    if (!WillFollow(game, monster, by)) continue;
    retinue.monsters.push_back(monster);
    LiftItems(game.level, Place::With(monster.id), retinue.items);
    game.level.monsters.Remove(monster);
  }
  return retinue;
}

// Files the current level, and drops the old copy of the one that the hero is returning to.
void ArchiveLevel(Game& game, LevelId returning_to) {
  game.level.left_on = game.turn;
  UnfileLevel(game, returning_to);
  FileLevel(game, game.level);
}

void Return(Turn& turn, const Level& level) {
  Game& game = turn.game();
  game.level = level;
  RebuildCaches(game);
  // Rule key.time.
  if (InRealm(game) && game.realm.left_on != 0)
    game.level.left_on = std::min(game.turn, level.left_on + game.turn - game.realm.left_on);
  const int turns_away = game.turn - std::exchange(game.level.left_on, 0);
  for (Monster& monster : game.level.monsters)
    body::CatchUp(game.TypeOf(monster), monster, turns_away);
  items::CatchUp(turn, turns_away);
}

// Somewhere for the hero to stand, however crowded or barren the level.
Point AnyFooting(Turn& turn) {
  const Game& game = turn.game();
  for (const BitGrid& squares :
       {movement::LandingSquares(game), FreeSquares(game) - game.level.sealed,
        game.caches.ground - game.level.sealed, game.caches.ground}) {
    if (!squares.empty()) return turn.AnyOf(movement::kLandsAt, squares);
  }
  const Point centre(kColumns / 2, kRows / 2);
  SetTerrain(turn, movement::kStairs, centre, Terrain::kFloor);
  return centre;
}

// Null if there is none. The Wizard's Tower has two, and a ladder inside leads to one inside.
const Exit* WayBack(const Level& level, LevelId origin, bool inner) {
  const Exit* found = nullptr;
  for (const Exit& exit : level.exits) {
    if (exit.to == origin && (found == nullptr || IsInnerExit(level, exit) == inner)) found = &exit;
  }
  return found;
}

Point ArrivalSquare(Turn& turn, LevelId origin, Arrival by, bool by_inner_exit) {
  const Exit* way_back = WayBack(turn.level(), origin, by_inner_exit);
  const bool by_exit = by == Arrival::kStairs || by == Arrival::kPortal;
  if (by_exit && way_back != nullptr) return way_back->at;

  const Game& game = turn.game();
  if (!game.level.sealed.empty()) turn.Mark(movement::kNoTeleport);
  const bool rose = game.layout.DepthOf(origin) > game.depth();
  const BitGrid& landing = rose ? game.level.landing_from_below : game.level.landing_from_above;
  const BitGrid squares = landing & movement::LandingSquares(game);
  return squares.empty() ? AnyFooting(turn) : turn.AnyOf(movement::kLandsAt, squares);
}

// Nowhere if the level is to choose.
Point LandingOf(const Game& game, const Journey& journey) {
  if (!InRealm(game) || journey.by != Arrival::kStairs) return journey.landing;
  const std::vector<Passage>& passages = KeyedOf(game).maps[MapOf(game)].passages;
  const auto taken = std::ranges::find(passages, game.hero.at, &Passage::at);
  return taken != passages.end() && LevelOfMap(taken->to) == journey.to ? taken->arrives : kNowhere;
}

void BringRetinue(Turn& turn, const Retinue& retinue) {
  Game& game = turn.game();
  for (const Item& item : retinue.items) game.level.items.Add(item);
  for (const Monster& follower : retinue.monsters) {
    const BitGrid squares = SquaresFor(game, game.TypeOf(follower));
    const Point at = OnSameSide(game.level, squares, game.hero.at).NearestTo(game.hero.at);
    Monster& monster = game.level.monsters.Add(follower);
    monster.at = at.on_map() ? at : game.hero.at;
    Uproot(monster, game.level.id);
    if (!at.on_map()) {
      RemoveMonster(turn, movement::kStairs, monster);
      continue;
    }
    game.caches.occupied.Add(at);
    turn.Emit(movement::kStairs, movement::kFollows, {.actor = monster, .to = at});
    turn.Moved(monster, kNowhere, at);
  }
  RestoreIdOrder(game.level.monsters);
  RefreshItems(turn);
}

void LetGoOfLevel(Turn& turn) {
  reactions::HeroLeavesLevel(turn);
  ReleaseHero(turn, movement::kStairs);
  Interrupt(turn, movement::kStairs);
  SetStatus(turn, movement::kStairs, Status::kTrapped, 0);
  SetStatus(turn, movement::kStairs, Status::kSinking, 0);
  turn.Moved(turn.hero(), turn.hero().at, kNowhere);
  if (triggers::HasNews(turn)) triggers::Run(turn);
  // Whatever else was pending belonged to the old level.
  turn.game().schedule.agenda.clear();
}

void MakeJourney(Turn& turn, const Journey& journey, const Bones* record) {
  Game& game = turn.game();
  const LevelId origin = game.level.id;
  const bool fell_from_castle =
      game.level.special == Special::kCastle && journey.by == Arrival::kFall;
  const Exit* exit = game.level.ExitAt(game.hero.at);
  const bool by_inner_exit = exit != nullptr && IsInnerExit(game.level, *exit);
  LetGoOfLevel(turn);
  if (turn.over()) return;
  const Retinue retinue = GatherRetinue(game, journey.by);

  const std::shared_ptr<const Archive> keeps_alive = game.departed;
  const DepartedLevel* visited = FindDeparted(game, journey.to);
  const Point landing = LandingOf(game, journey);
  if (InRealm(game)) factions::Depart(turn, journey.to);
  ArchiveLevel(game, journey.to);
  game.hero.at = kNowhere;
  game.hero.deepest = std::max(game.hero.deepest, game.layout.DepthOf(journey.to));
  if (visited != nullptr) {
    Return(turn, visited->level);
  } else if (record != nullptr) {
    bones::Load(turn, journey.to, *record);
  } else {
    FoundRealm(turn, journey.to);
    CreateLevel(turn, journey.to);
  }
  factions::Arrive(turn);

  const Point wanted =
      journey.by == Arrival::kStairs ? landing : FreeSquares(game).NearestTo(landing);
  ClaimSquare(turn, landing.on_map() && wanted.on_map()
                        ? wanted
                        : ArrivalSquare(turn, origin, journey.by, by_inner_exit));
  turn.Emit(fell_from_castle ? movement::kCastleLink : movement::kStairs, movement::kChangesLevel,
            {.actor = game.hero,
             .to = game.hero.at,
             .amount = game.depth(),
             .word = NameOf(journey.to.branch)});
  turn.Moved(game.hero, kNowhere, game.hero.at);
  BringRetinue(turn, retinue);
  reactions::HeroArrived(turn);
}

// A scenario's first level gives way to bones, and the hero takes the nearest free square.
void ReplaceFirstLevel(Turn& turn, const Bones& record) {
  const Point start = std::exchange(turn.hero().at, kNowhere);
  const bool spawns = turn.level().spawns;
  ReleaseHero(turn, movement::kStairs);
  bones::ForgetLevel(turn);
  bones::Load(turn, turn.level().id, record);
  turn.level().spawns = spawns;
  const Point nearest = SafeSquares(turn.game()).NearestTo(start);
  ClaimSquare(turn, nearest.on_map() ? nearest : AnyFooting(turn));
}

}  // namespace

void CreateLevel(Turn& turn, LevelId id, std::span<const Piece* const> wishes) {
  worldgen::GenerateLevel(turn, id, wishes);
  triggers::Start(turn);
}

void FoundRealm(Turn& turn, LevelId id) {
  Game& game = turn.game();
  if (id.branch != Branch::kHideout || game.realm.exists()) return;
  const KeyedLevel& keyed = KeyedLevelOf(turn.content());
  std::optional<PlacedPiece> shared = NewPlacedPiece(game, keyed.piece, {});
  if (!shared) return;
  game.realm.piece = *std::move(shared);
  if (!RefitRealm(game)) {
    game.realm = {};
    return;
  }
  FileLevel(game, worldgen::NewOffstage(game));
  for (size_t map = 0; map < keyed.maps.size(); ++map) {
    if (LevelOfMap(map) == id) continue;
    CreateLevel(turn, LevelOfMap(map));
    game.level.left_on = game.turn;
    FileLevel(game, game.level);
  }
}

void ClaimSquare(Turn& turn, Point at) {
  Monster* occupant = MonsterAt(turn.game(), at);
  if (occupant != nullptr && !MoveAside(turn, movement::kStairs, *occupant)) {
    Vanish(turn, movement::kStairs, *occupant);
    reactions::MonsterRemoved(turn, *occupant, false);
  }
  PlaceHero(turn, at);
}

void SetOut(Turn& turn, const Journey& journey) {
  Game& game = turn.game();
  if (journey.to == game.level.id || !game.layout.Has(journey.to)) return;
  if (FindDeparted(game, journey.to) == nullptr && bones::ShouldAsk(turn, journey.to)) {
    game.schedule.question = {.topic = Topic::kBones, .journey = journey};
  } else {
    MakeJourney(turn, journey, nullptr);
  }
}

void ResumeJourney(Turn& turn, const Journey& journey, const Bones* record) {
  if (journey.by != Arrival::kStart) {
    MakeJourney(turn, journey, record);
  } else if (record != nullptr) {
    ReplaceFirstLevel(turn, *record);
  }
}

}  // namespace yendor
