#include <array>
#include <cmath>
#include <vector>

#include "lab/survey/measures.h"

namespace yendor::lab::survey {
namespace {

constexpr auto kTrades = std::to_array<Share>({{"general", 0.44},
                                               {"armor", 0.14},
                                               {"scroll", 0.10},
                                               {"potion", 0.10},
                                               {"weapon", 0.05},
                                               {"food", 0.05},
                                               {"ring", 0.03},
                                               {"wand", 0.03},
                                               {"tool", 0.03},
                                               {"book", 0.03}});

bool HasExit(const Level& level, const Room& room) {
  return CountIf(level.exits, [&](const Exit& exit) { return room.floor.Contains(exit.at); }) > 0;
}

int CountDoors(const Level& level, const Room& room) {
  int doors = 0;
  room.floor.Grown(1, 1).ForEach(
      [&](Point at) { doors += room.floor.Contains(at) || kWalls.Has(level.terrain[at]) ? 0 : 1; });
  return doors;
}

// A kind is tried only where none before it came. A shop that found no room would look like a
// failed roll, so a level where that could be is left out.
void MeasureCascade(const Specimen& specimen, RoomKind found) {
  const auto& [game, expected, ledger] = specimen;
  const int depth = game.depth();
  const bool may_have_shop = depth >= 2 && depth < game.layout.specials[Special::kMedusa].number;
  const bool has_shop_site = std::ranges::any_of(game.level.rooms, [&](const Room& room) {
    return !HasExit(specimen.level(), room) && CountDoors(specimen.level(), room) == 1;
  });
  ledger.Always({"room.shop.depth", "a shop is from depth 2 to above Medusa"},
                may_have_shop || found != RoomKind::kShop);
  if (may_have_shop && !has_shop_site) return;
  if (may_have_shop) {
    ledger.Chance({"room.shop.odds", "a level with a site has one"}, found == RoomKind::kShop,
                  3.0 / depth, {depth, "depth"});
  }

  struct Step {
    RoomKind kind;
    std::string_view rule;
    int least_depth;
    int one_in;
  };
  RoomKind before = RoomKind::kShop;
  for (const Step& step : std::to_array<Step>({
           {RoomKind::kThrone, "room.throne.odds", 5, expected.Either(Option::kThroneOdds, 4, 6)},
           {RoomKind::kZoo, "room.zoo.odds", 7, expected.Either(Option::kZooOdds, 6, 7)},
           {RoomKind::kTemple, "room.temple.odds", 9, 5},
           {RoomKind::kBeehive, "room.beehive.odds", 10, 5},
           {RoomKind::kGraveyard, "room.graveyard.odds", 12, 6},
           {RoomKind::kBarracks, "room.barracks.odds", 15, 4},
           {RoomKind::kSwamp, "room.swamp.odds", expected.Either(Option::kSwampDepth, 19, 16), 6},
       })) {
    if (found == std::exchange(before, step.kind)) return;
    std::string_view when = depth == step.least_depth ? "at its least depth" : "deeper";
    if (depth < step.least_depth) when = "too shallow";
    ledger.Chance({step.rule, "the cascade stops here"}, found == step.kind,
                  depth < step.least_depth ? 0 : 1.0 / step.one_in, {.word = when});
  }
}

// A room that rule room.fill packs with sleepers.
class Dormitory {
 public:
  Dormitory(const Specimen& specimen, const Room& room)
      : specimen_(specimen), level_(specimen.level()), ledger_(specimen.ledger), room_(room) {
    for (const Monster& monster : level_.monsters) {
      if (room.floor.Contains(monster.at)) sleepers_.push_back(&monster);
    }
  }

  void Measure() {
    const int width = room_.floor.width();
    const int height = room_.floor.height();
    ledger_.Always({"room.fill", "sleepers fill all but one row"},
                   (size() == width * (height - 1) || size() == (width - 1) * height) &&
                       std::ranges::all_of(sleepers_, &Monster::asleep));
    if (room_.kind == RoomKind::kThrone) MeasureCourt();
    if (room_.kind == RoomKind::kZoo) MeasureZoo();
    if (room_.kind == RoomKind::kBeehive) MeasureHive();
    if (room_.kind == RoomKind::kGraveyard) MeasureGraveyard();
    if (room_.kind == RoomKind::kBarracks) MeasureSquad();
  }

 private:
  int size() const { return static_cast<int>(sleepers_.size()); }
  int Count(Species species) const { return CountMonsters(level_, species, room_.floor); }
  int Count(ItemKind kind, Rectangle area) const {
    int count = 0;
    for (const Item& item : level_.items) {
      count += item.kind == kind && area.Contains(item.place.at) ? item.count : 0;
    }
    return count;
  }
  bool LiesOn(const Monster& sleeper, ItemKind kind) const {
    return Count(kind, {.low = sleeper.at, .high = sleeper.at}) > 0;
  }

  void MeasureCourt() {
    ledger_.Always(
        {"room.throne.odds", "one throne and one chest"},
        CountSquares(level_, Terrain::kThrone) == 1 && Count(ItemKind::kChest, room_.floor) == 1);
    const int kings = Count(Species::kElvenking) + Count(Species::kOgreKing) +
                      Count(Species::kDwarfKing) + Count(Species::kGnomeKing);
    ledger_.Chance({"room.throne.odds", "a king leads the court"}, kings == 1,
                   specimen_.expected.Either(Option::kRoomLeaders, 1.0, 0.25));
  }

  void MeasureZoo() {
    const int due = 500 * specimen_.game.depth();
    ledger_.Always({"room.fill", "a zoo's gold is within half of 500 x DL"},
                   std::abs(Count(ItemKind::kGold, room_.floor) - due) <= due / 2 + size());
  }

  void MeasureHive() {
    ledger_.Always({"room.beehive.odds", "bees and one queen"},
                   Count(Species::kQueenBee) == 1 && Count(Species::kKillerBee) == size() - 1);
    for (const Monster* bee : sleepers_) {
      ledger_.Chance({"room.fill", "a hive's square has jelly"},
                     LiesOn(*bee, ItemKind::kRoyalJelly), 1.0 / 3);
    }
  }

  void MeasureBoxesUnder(const Monster& sleeper, std::string_view what, double odds) {
    const bool has_chest = LiesOn(sleeper, ItemKind::kChest);
    const bool has_either = has_chest || LiesOn(sleeper, ItemKind::kBox);
    ledger_.Chance({"room.fill", what}, has_either, odds);
    if (has_either) ledger_.Chance({"room.fill", "such a box is a chest"}, has_chest, 1.0 / 3);
  }

  void MeasureGraveyard() {
    for (const Monster* sleeper : sleepers_) {
      ledger_.Always({"room.graveyard.odds", "a sleeper is undead"},
                     specimen_.game.TypeOf(*sleeper).Is(Trait::kUndead), sleeper->at);
      MeasureBoxesUnder(*sleeper, "a graveyard's square has a box", 1.0 / 10);
    }
  }

  void MeasureSquad() {
    for (const Monster* sleeper : sleepers_) {
      const Claim rank{"room.fill", "a rank in a squad"};
      ledger_.Chance(rank, sleeper->species == Species::kLieutenant, 0.04, {.word = "lieutenant"});
      ledger_.Chance(rank, sleeper->species == Species::kCaptain, 0.01, {.word = "captain"});
      MeasureBoxesUnder(*sleeper, "a barracks square has a box", 1.0 / 20);
    }
    // Promotions never make a third officer, so the odds of three are those of 80% soldiers.
    const int officers = size() - Count(Species::kSoldier);
    double fewer = 0;
    double exactly = std::pow(0.8, size());
    for (int count = 0; count < 3; ++count) {
      fewer += exactly;
      exactly *= 0.2 / 0.8 * (size() - count) / (count + 1);
    }
    ledger_.Chance({"room.fill", "a squad has 3 or more officers"}, officers >= 3, 1 - fewer);
    if (specimen_.expected.nethack(Option::kRoomLeaders)) return;
    ledger_.Always({"room.barracks.odds", "a captain, or two lesser officers"},
                   Count(Species::kCaptain) > 0 || officers >= 2);
  }

  const Specimen& specimen_;
  const Level& level_;
  Ledger& ledger_;
  const Room& room_;
  std::vector<const Monster*> sleepers_;
};

void MeasureSwamp(const Specimen& specimen, const Room& room) {
  const Level& level = specimen.level();
  bool alternates = true;
  room.floor.ForEach([&](Point at) {
    for (const Point step : kOrthogonalSteps) {
      alternates = alternates && (level.terrain[at] != Terrain::kWater ||
                                  level.TerrainAt(at + step) != Terrain::kWater);
    }
  });
  specimen.ledger.Always({"room.fill", "a swamp's pools alternate"}, alternates, room.floor.low);
  specimen.ledger.Always({"room.swamp.odds", "a room has pools, eels and fungi"},
                         CountSquares(level, Terrain::kWater, room.floor) > 0 &&
                             CountMonsters(level, Species::kGiantEel, room.floor) > 0 &&
                             CountMonsters(level, Species::kShrieker, room.floor) > 0,
                         room.floor.low);
}

void MeasureSpecialRoom(const Specimen& specimen, const Room& room) {
  const Level& level = specimen.level();
  Ledger& ledger = specimen.ledger;
  ledger.Always({"room.site", "a special room has no exit"}, !HasExit(level, room), room.floor.low);
  if (room.kind == RoomKind::kShop) {
    ledger.Always({"room.site", "a shop has one door"}, CountDoors(level, room) == 1);
    ledger.OneOf({"base.shop", "a shop's trade"}, NameOf(room.shop), kTrades);
  } else if (room.kind == RoomKind::kTemple) {
    const Monster* priest = FindMonster(level, Species::kPriest);
    const auto is_served = [&](const Altar& altar) {
      return room.floor.Contains(altar.at) && altar.alignment == priest->alignment;
    };
    ledger.Always({"room.temple.odds", "an altar and a matching priest"},
                  priest != nullptr && CountIf(level.altars, is_served) == 1);
  } else if (room.kind == RoomKind::kSwamp) {
    MeasureSwamp(specimen, room);
  } else {
    Dormitory(specimen, room).Measure();
  }
}

}  // namespace

void MeasureSpecialRooms(const Specimen& specimen) {
  const Level& level = specimen.level();
  RoomKind found = RoomKind::kOrdinary;
  int count = 0;
  for (const Room& room : level.rooms) {
    if (room.kind == RoomKind::kOrdinary || room.kind == RoomKind::kVault) continue;
    found = room.kind;
    ++count;
    MeasureSpecialRoom(specimen, room);
  }
  const bool is_main = level.id.branch == Branch::kMain;
  const int most = count == CountRooms(level, RoomKind::kSwamp) ? 5 : 1;
  specimen.ledger.Always({"room.cascade", "one special room, or 5 of swamp, at most"},
                         count <= (is_main ? most : 0));
  if (is_main) MeasureCascade(specimen, found);
}

void MeasureVault(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  const Level& level = game.level;
  const Room* vault = level.FindRoom(RoomKind::kVault);
  ledger.Chance({"vault.odds", "a room level has a vault"}, vault != nullptr, 0.5);
  if (vault == nullptr) return;

  ledger.Always({"vault.shape", "it is the only one, 2 by 2, with no door"},
                CountRooms(level, RoomKind::kVault) == 1 && vault->floor.width() == 2 &&
                    vault->floor.height() == 2 && CountDoors(level, *vault) == 0);
  ledger.Chance({"vault.teleporter.odds", "a vault has a teleporter"},
                std::ranges::any_of(level.traps, &Trap::into_vault), 1.0 / 3);
  vault->floor.ForEach([&](Point at) {
    int gold = 0;
    for (const Item& item : specimen.level().items) gold += item.place.at == at ? item.count : 0;
    specimen.ledger.Uniform({"vault.odds", "a square's gold, by depth"}, gold,
                            {50 + 1, 50 + 100 * specimen.game.depth()});
  });

  const LevelId chosen = game.layout.branches[Branch::kLudios].entrance;
  const bool may_lead = level.id.branch == Branch::kMain &&
                        game.depth() >= expected.Either(Option::kLudiosDepth, 10, 11) &&
                        game.depth() < game.layout.specials[Special::kMedusa].number &&
                        (!chosen.exists() || game.depth() <= chosen.number);
  ledger.Chance({"ludios.odds", "a vault has the portal"}, HasExit(level, *vault),
                may_lead ? 1.0 / 3 : 0, {.word = may_lead ? "in its turn" : "otherwise"});
}

}  // namespace yendor::lab::survey
