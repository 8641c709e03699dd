// The half of special_rooms.h that chooses.
#include <algorithm>
#include <array>
#include <vector>

#include "worldgen/features.h"
#include "worldgen/special_rooms.h"
#include "worldgen/table.h"
#include "worldgen/temples.h"

namespace yendor::worldgen {
namespace {

constexpr int kSwampDraws = 5;

// One step of the cascade.
struct RoomOdds {
  RoomKind kind;
  const Roll* roll;
  int least_depth;
  int chances;
  int out_of;
  Species needs = Species::kNone;  // Not genocided.
};

std::array<RoomOdds, 8> CascadeFor(const Game& game) {
  const auto either = [&](Option option, int guide, int nethack) {
    return game.nethack(option) ? nethack : guide;
  };
  return {{
      {RoomKind::kShop, &kHasShop, 2, 3, game.depth()},
      {RoomKind::kThrone, &kHasThrone, 5, 1, either(Option::kThroneOdds, 4, 6)},
      {RoomKind::kZoo, &kHasZoo, 7, 1, either(Option::kZooOdds, 6, 7)},
      {RoomKind::kTemple, &kHasTemple, 9, 1, 5},
      {RoomKind::kBeehive, &kHasBeehive, 10, 1, 5, Species::kKillerBee},
      {RoomKind::kGraveyard, &kHasGraveyard, 12, 1, 6},
      {RoomKind::kBarracks, &kHasBarracks, 15, 1, 4, Species::kSoldier},
      {RoomKind::kSwamp, &kHasSwamp, either(Option::kSwampDepth, 19, 16), 1, 6},
  }};
}

// kOrdinary if every roll fails.
RoomKind RollCascade(Turn& turn) {
  const Game& game = turn.game();
  turn.Mark(kCascade);
  for (const RoomOdds& odds : CascadeFor(game)) {
    if (game.depth() < odds.least_depth || game.species_lore[odds.needs].genocided) continue;
    if (odds.kind == RoomKind::kShop) {
      turn.Mark(kShopDepth);
      if (game.depth() >= game.layout.specials[Special::kMedusa].number) continue;
    }
    if (turn.Chance(*odds.roll, odds.chances, odds.out_of)) return odds.kind;
  }
  return RoomKind::kOrdinary;
}

// Rule room.site.
std::vector<Room*> SitesForRoom(Level& level, RoomKind kind) {
  std::vector<Room*> sites;
  for (Room& room : level.rooms) {
    if (IsUnused(level, room, RoomUse::kSpecial) && !BareFloor(level, room).empty() &&
        (kind != RoomKind::kShop || DoorsOf(level, room).Count() == 1)) {
      sites.push_back(&room);
    }
  }
  return sites;
}

void Dedicate(Turn& turn, Room& room, RoomKind kind) {
  Level& level = turn.level();
  room.kind = kind;
  FloorOf(level, room).ForEach([&](Point at) {
    if (!kLiquids.Has(level.terrain[at])) level.terrain[at] = Terrain::kFloor;
  });
  std::erase_if(level.altars,
                [&](const Altar& altar) { return level.terrain[altar.at] != Terrain::kAltar; });
  if (kind == RoomKind::kTemple) Consecrate(level, room, AnyGod(turn, kWhoseTemple));
  if (kind != RoomKind::kShop) return;

  // A keeper wants custom.
  Terrain& door = level.terrain[DoorsOf(level, room).Nth(0)];
  if (door == Terrain::kSecretDoor || door == Terrain::kLockedDoor) door = Terrain::kClosedDoor;
}

}  // namespace

void ChooseSpecialRoom(Turn& turn) {
  const RoomKind kind = RollCascade(turn);
  if (kind == RoomKind::kOrdinary) return;
  turn.Mark(kSite);
  const std::vector<Room*> sites = SitesForRoom(turn.level(), kind);
  if (sites.empty()) return;
  for (int left = kind == RoomKind::kSwamp ? kSwampDraws : 1; left > 0; --left) {
    Dedicate(turn, *sites[turn.Range(kWhichSite, 0, static_cast<int>(sites.size()) - 1)], kind);
  }
}

BitGrid DoorsOf(const Level& level, const Room& room) {
  constexpr EnumSet<Terrain> kWaysIn{Terrain::kDoorway, Terrain::kOpenDoor, Terrain::kClosedDoor,
                                     Terrain::kLockedDoor, Terrain::kSecretDoor};
  BitGrid doors;
  FloorOf(level, room).Grown().ForEach([&](Point at) {
    if (kWaysIn.Has(level.terrain[at])) doors.Add(at);
  });
  return doors;
}

}  // namespace yendor::worldgen
