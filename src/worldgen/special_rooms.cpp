// The half of special_rooms.h that fills: rule room.fill.
#include "worldgen/special_rooms.h"

#include <algorithm>
#include <array>
#include <vector>

#include "world/creatures.h"
#include "world/geography.h"
#include "world/items.h"
#include "world/terrain.h"
#include "worldgen/features.h"
#include "worldgen/population.h"
#include "worldgen/scatter.h"
#include "worldgen/shops.h"
#include "worldgen/table.h"
#include "worldgen/temples.h"

namespace yendor::worldgen {
namespace {

constexpr int kZooGoldPerDifficulty = 500;
constexpr int kLeastVaultGold = 50;
constexpr int kVaultGoldPerDepth = 100;
constexpr int kLeastLesserOfficers = 2;

constexpr auto kKings = std::to_array<SpeciesShare>({
    {Species::kGnomeKing},
    {Species::kDwarfKing},
    {Species::kOgreKing, 1, 9},
    {Species::kElvenking, 1, 9},
});

constexpr auto kCourtiers = std::to_array<SpeciesShare>({
    {Species::kKobold, 3},
    {Species::kGnome, 3},
    {Species::kHobgoblin, 3},
    {Species::kHillOrc, 3},
    {Species::kGnomeLord, 2},
    {Species::kPlainsCentaur, 2, 7},
    {Species::kOgre, 2, 9},
    {Species::kTroll, 2, 13},
    {Species::kFireGiant, 2, 17},
    {Species::kRedDragon, 1, 21},
});

constexpr auto kBuried = std::to_array<SpeciesShare>({
    {Species::kHumanZombie, 8},
    {Species::kGhost, 4},
    {Species::kHumanMummy, 3},
    {Species::kWraith, 3},
    {Species::kVampire, 2},
});

constexpr auto kSquad = std::to_array<SpeciesShare>({
    {Species::kSoldier, 80},
    {Species::kSergeant, 15},
    {Species::kLieutenant, 4},
    {Species::kCaptain, 1},
});

// The squares that get a sleeper: all but the row along the first door, a plain one for choice.
BitGrid BedsOf(const Game& game, const Room& room) {
  const BitGrid floor = FloorOf(game.level, room);
  const BitGrid beds = (floor & SafeSquares(game));
  const BitGrid doors = DoorsOf(game.level, room);
  BitGrid plain_doors;
  doors.ForEach(
      [&](Point at) { plain_doors.Set(at, game.level.terrain[at] != Terrain::kSecretDoor); });
  BitGrid barred;
  for (const Exit& exit : game.level.exits) barred.Add(exit.at);
  if (doors.empty()) return beds - barred;

  const Point door = (plain_doors.empty() ? doors : plain_doors).Nth(0);
  const Point inside = floor.NearestTo(door);
  const Rectangle row = inside.x == door.x ? Rectangle::Around(inside, kColumns, 0)
                                           : Rectangle::Around(inside, 0, kRows);
  return beds - barred - BitGrid::Of(row);
}

void PutToBed(Turn& turn, Species species, Point at) {
  Spawn(turn, kFill,
        {.species = species, .near = at, .attitude = Attitude::kHostile, .asleep = true});
}

// Rule room.throne.odds.
void HoldCourt(Turn& turn, const Room& room, BitGrid beds) {
  Point throne;
  FloorOf(turn.level(), room).ForEach([&](Point at) {
    if (turn.level().terrain[at] == Terrain::kThrone) throne = at;
  });
  if (throne == kNowhere) throne = BareSquares(turn.game(), beds).NearestTo(CentreOf(room));
  if (throne == kNowhere) return;
  SetTerrain(turn, kThroneOdds, throne, Terrain::kThrone);

  const bool is_led = !turn.nethack(Option::kRoomLeaders) || turn.Chance(kCourtHasKing, 1, 4);
  if (is_led && MonsterAt(turn.game(), throne) == nullptr) {
    PutToBed(turn, PickFrom(turn, kWhichKing, kKings), throne);
  }
  beds = beds - turn.game().caches.occupied;
  beds.ForEach([&](Point at) { PutToBed(turn, PickFrom(turn, kWhichSleeper, kCourtiers), at); });
  beds.Remove(throne);
  const Point at = beds.empty() ? throne : TakeSquare(turn, beds);
  LayItem(turn, kThroneOdds, NewItem(turn, ItemKind::kChest), at);
}

// Rule room.zoo.odds.
void StockZoo(Turn& turn, const BitGrid& beds) {
  const int share = kZooGoldPerDifficulty * DifficultyOf(turn.game()) / beds.Count();
  beds.ForEach([&](Point at) {
    PutToBed(turn, PickSpecies(turn), at);
    const int coins = turn.Range(kZooGold, share - share / 2, share + share / 2);
    LayItem(turn, kZooOdds, NewItem(turn, ItemKind::kGold, std::max(coins, 1)), at);
  });
}

// Rule room.beehive.odds.
void SettleHive(Turn& turn, const Room& room, const BitGrid& beds) {
  const Point heart = beds.NearestTo(CentreOf(room));
  beds.ForEach([&](Point at) {
    PutToBed(turn, at == heart ? Species::kQueenBee : Species::kKillerBee, at);
    if (turn.Chance(kHasJelly, 1, 3)) {
      LayItem(turn, kBeehiveOdds, NewItem(turn, ItemKind::kRoyalJelly), at);
    }
  });
}

// Rule room.graveyard.odds.
void BuryDead(Turn& turn, const BitGrid& beds) {
  beds.ForEach([&](Point at) {
    PutToBed(turn, PickFrom(turn, kWhichSleeper, kBuried), at);
    if (turn.Chance(kHasCoffin, 1, 10)) LayItem(turn, kGraveyardOdds, RandomBox(turn), at);
  });
}

void AssureOfficers(const Game& game, std::vector<Species>& squad) {
  if (std::ranges::count(squad, Species::kCaptain) > 0) return;
  const auto promoted =
      std::ranges::find_if(kSquad.begin() + 1, kSquad.end(),
                           [&](const SpeciesShare& rank) { return CanBeBorn(game, rank.species); });
  if (promoted == kSquad.end()) return;
  auto officers = std::ssize(squad) - std::ranges::count(squad, Species::kSoldier);
  for (Species& rank : squad) {
    if (officers >= kLeastLesserOfficers || rank != Species::kSoldier) continue;
    rank = promoted->species;
    ++officers;
  }
}

// Rule room.barracks.odds.
void BilletSquad(Turn& turn, const BitGrid& beds) {
  std::vector<Species> squad(beds.Count());
  for (Species& rank : squad) rank = PickFrom(turn, kWhichRank, kSquad);
  if (!turn.nethack(Option::kRoomLeaders)) AssureOfficers(turn.game(), squad);
  size_t next = 0;
  beds.ForEach([&](Point at) {
    PutToBed(turn, squad[next++], at);
    if (turn.Chance(kHasLocker, 1, 20)) LayItem(turn, kBarracksOdds, RandomBox(turn), at);
  });
}

// Rule room.swamp.odds. The dry squares meet at their corners, so a walker can cross.
void FloodSwamp(Turn& turn, const Room& room) {
  const Game& game = turn.game();
  const BitGrid floor = FloorOf(game.level, room);
  if ((floor - game.caches.ground).empty()) {
    const BitGrid taken = game.caches.occupied | game.caches.littered;
    (BareSquares(game, floor) - DoorsOf(game.level, room).Grown() - taken).ForEach([&](Point at) {
      if ((at.x + at.y) % 2 != 0) SetTerrain(turn, kSwampOdds, at, Terrain::kWater);
    });
  }
  for (const Species species : {Species::kGiantEel, Species::kShrieker}) {
    BitGrid haunts = floor & SquaresFor(game, turn.content()[species]);
    const int most = std::min(haunts.Count(), 1 + haunts.Count() / 6);
    for (int left = most > 0 ? turn.Range(kSwampDwellers, 1, most) : 0; left > 0; --left) {
      Spawn(turn, kSwampOdds, {.species = species, .near = TakeSquare(turn, haunts)});
    }
  }
}

// Rule vault.odds.
void FillVault(Turn& turn, const Room& vault) {
  FloorOf(turn.level(), vault).ForEach([&](Point at) {
    const int depth = std::max(turn.game().depth(), 1);
    const int extra = turn.Range(kVaultGold, 1, kVaultGoldPerDepth * depth);
    LayItem(turn, kVaultOdds, NewItem(turn, ItemKind::kGold, kLeastVaultGold + extra), at);
  });
}

void FillWithSleepers(Turn& turn, const Room& room) {
  const BitGrid beds = BedsOf(turn.game(), room);
  if (beds.empty()) return;
  if (room.kind == RoomKind::kThrone) HoldCourt(turn, room, beds);
  if (room.kind == RoomKind::kZoo) StockZoo(turn, beds);
  if (room.kind == RoomKind::kBeehive) SettleHive(turn, room, beds);
  if (room.kind == RoomKind::kGraveyard) BuryDead(turn, beds);
  if (room.kind == RoomKind::kBarracks) BilletSquad(turn, beds);
}

}  // namespace

void FillRoom(Turn& turn, const Room& room) {
  switch (room.kind) {
    case RoomKind::kOrdinary:
      return FillPlainRoom(turn, room);
    case RoomKind::kVault:
      return FillVault(turn, room);
    case RoomKind::kTemple:
      return PeopleTemple(turn, room);
    case RoomKind::kShop:
      return OpenShop(turn, room);
    case RoomKind::kSwamp:
      return FloodSwamp(turn, room);
    default:
      return FillWithSleepers(turn, room);
  }
}

}  // namespace yendor::worldgen
