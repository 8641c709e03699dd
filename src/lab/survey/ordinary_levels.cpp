#include <array>

#include "lab/survey/measures.h"

namespace yendor::lab::survey {
namespace {

constexpr auto kObjectClasses = std::to_array<Share>({{"weapon", 0.10},
                                                      {"armor", 0.10},
                                                      {"food", 0.20},
                                                      {"tool", 0.08},
                                                      {"gem", 0.08},
                                                      {"potion", 0.16},
                                                      {"scroll", 0.16},
                                                      {"book", 0.04},
                                                      {"wand", 0.04},
                                                      {"ring", 0.03},
                                                      {"amulet", 0.01}});
constexpr auto kBlessings =
    std::to_array<Share>({{"cursed", 0.1}, {"uncursed", 0.8}, {"blessed", 0.1}});

// A smaller room may run out of squares that touch no door and no trap.
constexpr int kSquaresForTwoTraps = 30;

void MeasureObjects(const Specimen& specimen, const Room& room, int rooms) {
  const int found = CountIf(specimen.level().items, [&](const Item& item) {
    return room.floor.Contains(item.place.at) && item.kind != ItemKind::kGold &&
           item.kind != ItemKind::kStatue;
  });
  // A random object may itself be a box, so the two can only be counted together.
  const double box = 2.0 / (5 * rooms);
  double one_fewer = 1;
  double objects = 1.0 / 3;
  for (int least = 1; least <= 3; ++least) {
    specimen.ledger.Chance({"level.room.contents", "objects and boxes in a room"}, found >= least,
                           (1 - box) * objects + box * one_fewer, {least, "at least"});
    one_fewer = objects;
    objects /= 5;
  }
}

void MeasurePlainRoom(const Specimen& specimen, const Room& room, int rooms) {
  const Level& level = specimen.level();
  const int depth = specimen.game.depth();
  const auto has = [&](std::string_view what, bool happened, double odds) {
    specimen.ledger.Chance({"level.room.contents", what}, happened, odds);
  };
  const auto has_item = [&](ItemKind kind) {
    return CountIf(level.items, [&](const Item& item) {
             return item.kind == kind && room.floor.Contains(item.place.at);
           }) > 0;
  };
  const auto is_inside = [&](const auto& thing) { return room.floor.Contains(thing.at); };
  has("a room has a monster", CountIf(level.monsters, is_inside) > 0, 1.0 / 3);
  has("a room has gold", has_item(ItemKind::kGold), 1.0 / 3);
  has("a room has a statue", has_item(ItemKind::kStatue), 1.0 / 20);
  has("a room has a fountain", CountSquares(level, Terrain::kFountain, room.floor) > 0, 1.0 / 10);
  has("a room has an altar", CountIf(level.altars, is_inside) > 0, 1.0 / 60);
  if (level.id != specimen.game.layout.supplies) MeasureObjects(specimen, room, rooms);
  specimen.ledger.Chance({"base.sight", "a room is lit"}, level.lit.Has(room.floor.low),
                         10.0 / (depth + 1));

  if (room.floor.width() * room.floor.height() < kSquaresForTwoTraps) return;
  const int traps = CountIf(level.traps, [&](const Trap& trap) {
    return is_inside(trap) && trap.kind != TrapKind::kMagicPortal;
  });
  const int out_of = std::max(2, 8 - depth / 6);
  for (int before = 0; before <= std::min(traps, 1); ++before) {
    specimen.ledger.Chance({"level.room.contents", "a large room gains a trap"}, traps > before,
                           1.0 / out_of, {out_of, "at 1 in"});
  }
}

void MeasureDoors(const Specimen& specimen) {
  const Level& level = specimen.level();
  // Shops and closets have doors of their own kinds.
  if (!level.shops.empty() || std::ranges::any_of(level.traps, &Trap::into_vault)) return;
  constexpr double kFitted = 7.0 / 8 / 3;
  constexpr auto kDoors = std::to_array<Share>({{"secret_door", 1.0 / 8},
                                                {"doorway", 7.0 / 8 * 2 / 3},
                                                {"open_door", kFitted / 5},
                                                {"locked_door", kFitted * 4 / 5 / 6},
                                                {"closed_door", kFitted * 4 / 5 * 5 / 6}});
  for (const Room& room : level.rooms) {
    room.floor.Grown(1, 1).ForEach([&](Point at) {
      if (room.floor.Contains(at) || kWalls.Has(level.terrain[at])) return;
      specimen.ledger.OneOf({"base.doors", "a door"}, NameOf(level.terrain[at]), kDoors);
    });
  }
}

void MeasureRoomLevel(const Specimen& specimen) {
  const Level& level = specimen.level();
  const int rooms = static_cast<int>(level.rooms.size()) - CountRooms(level, RoomKind::kVault);
  // The more rooms a level has, the likelier that one is themed, and that it is not measured here.
  if (!specimen.expected.on(Option::kThemedRooms))
    specimen.ledger.Uniform({"level.rooms", "rooms"}, rooms, {5, 9});
  for (const Exit& exit : level.exits) {
    const auto shares_room = [&](const Exit& other) {
      return level.RoomAt(other.at) == level.RoomAt(exit.at);
    };
    specimen.ledger.Always({"level.rooms", "an exit has a room to itself"},
                           CountIf(level.exits, shares_room) == 1, exit.at);
  }
  for (const Room& room : level.rooms) {
    if (room.kind == RoomKind::kOrdinary) MeasurePlainRoom(specimen, room, rooms);
  }
  MeasureDoors(specimen);
  MeasureVault(specimen);
  MeasureSpecialRooms(specimen);
}

void MeasureMaze(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  const Level& level = game.level;
  constexpr std::string_view kRule = "level.maze.contents";
  const int minotaurs = CountMonsters(level, Species::kMinotaur);
  const int loose = CountIf(level.items, IsLoose);
  const int objects = CountObjects(level);
  ledger.Always({kRule, "a maze has no rooms"}, level.rooms.empty());
  ledger.Uniform({kRule, "minotaurs"}, minotaurs, {0, 2});
  ledger.Uniform({kRule, "monsters"}, static_cast<int>(level.monsters.size()) - minotaurs, {7, 11});
  ledger.Uniform({kRule, "objects"}, objects, {11, 18});
  ledger.Uniform({kRule, "traps"}, CountTraps(level), {7, 12});
  ledger.Uniform({kRule, "piles of gold"}, loose - objects, {7, 12});
  for (const Monster& monster : level.monsters) {
    if (monster.species != Species::kMinotaur) continue;
    const int wands = CountIf(level.items, [&](const Item& item) {
      return item.kind == ItemKind::kWandOfDigging && Carries(&monster, &item);
    });
    ledger.Chance({kRule, "a minotaur has a wand of digging"}, wands > 0, 1.0 / 3);
  }
  for (const Item& item : level.items) {
    if (!IsLoose(item) || item.kind == ItemKind::kGold) continue;
    ledger.OneOf({"base.objects", "a maze's object"}, NameOf(game.TypeOf(item).item_class),
                 kObjectClasses);
    ledger.OneOf({"base.buc", "its blessing, in a maze"}, NameOf(item.buc), kBlessings);
  }
}

void MeasureCavern(const Specimen& specimen) {
  const Game& game = specimen.game;
  const auto count_class = [&](char symbol) {
    return CountIf(game.level.monsters,
                   [&](const Monster& monster) { return game.TypeOf(monster).symbol == symbol; });
  };
  const int gems = CountIf(game.level.items, [&](const Item& item) {
    return IsLoose(item) && game.TypeOf(item).item_class == ItemClass::kGem;
  });
  Ledger& ledger = specimen.ledger;
  ledger.Always({"mines.filler", "10 gnomes, and 3 dwarves or kin"},
                count_class('G') == 10 && count_class('h') == 3);
  ledger.Always({"mines.filler", "3 gems and 4 objects"},
                gems >= 3 && CountObjects(game.level) == 3 + 4);
  ledger.Always({"mines.filler", "6 traps"}, CountTraps(game.level) == 6);
}

void MeasureBoxes(const Specimen& specimen) {
  const Pool<Item>& items = specimen.level().items;
  for (const Item& box : items) {
    // A shop's are new and empty.
    if (!IsBox(box) || RoomKindAt(specimen.level(), box.place.at) == RoomKind::kShop) continue;
    const int held =
        CountIf(items, [&](const Item& item) { return item.place == Place::In(box.id); });
    const int most = box.kind == ItemKind::kChest ? 5 : 3;
    specimen.ledger.Chance({"base.containers", "a box is locked"}, box.locked, 4.0 / 5);
    specimen.ledger.Always({"base.containers", "a box holds 3 at most, or a chest 5"},
                           held <= most);
    specimen.ledger.Chance({"base.containers", "a box is empty"}, held == 0, 1.0 / (most + 1),
                           {most, "of capacity"});
  }
}

bool IsBelowMedusa(const Specimen& specimen) {
  const LevelId id = specimen.level().id;
  return id.branch == Branch::kMain &&
         id.number > specimen.game.layout.specials[Special::kMedusa].number;
}

std::string_view KindOfLevel(const Level& level) {
  if (level.maze) return "maze";
  return level.rooms.empty() ? "cavern" : "rooms";
}

}  // namespace

void MeasureMazeOdds(const Specimen& specimen) {
  if (!IsBelowMedusa(specimen)) return;
  specimen.ledger.Chance({"level.maze.odds", "a level below Medusa is a maze"},
                         specimen.level().maze, 0.8);
}

void MeasureOrdinaryLevel(const Specimen& specimen) {
  const LevelId id = specimen.level().id;
  const std::string_view kind = KindOfLevel(specimen.level());
  std::string_view due = "rooms";
  if (id.branch == Branch::kMines) due = "cavern";
  if (id.branch == Branch::kGehennom) due = "maze";
  if (IsBelowMedusa(specimen) && kind == "maze") due = kind;
  specimen.ledger.Always({"level.kind", "rooms, a maze or a cavern, as is due"}, kind == due);

  if (kind == "rooms") MeasureRoomLevel(specimen);
  if (kind == "maze") MeasureMaze(specimen);
  if (kind == "cavern") MeasureCavern(specimen);
  MeasureBoxes(specimen);
}

}  // namespace yendor::lab::survey
