#include "lab/survey/specimen.h"

namespace yendor::lab::survey {
namespace {

template <class Range, class Test>
const auto* FindIf(const Range& range, Test test) {
  const auto found = std::find_if(range.begin(), range.end(), test);
  return found != range.end() ? &*found : nullptr;
}

}  // namespace

int CountKind(const Game& game, std::string_view kind) {
  int count = CountIf(game.level.monsters,
                      [&](const Monster& monster) { return game.TypeOf(monster).name == kind; });
  for (const Item& item : game.level.items)
    count += game.TypeOf(item).name == kind ? item.count : 0;
  return count;
}

int CountMonsters(const Level& level, Species species, Rectangle area) {
  return CountIf(level.monsters, [&](const Monster& monster) {
    return monster.species == species && area.Contains(monster.at);
  });
}

int CountObjects(const Level& level) {
  return CountIf(level.items,
                 [](const Item& item) { return IsLoose(item) && item.kind != ItemKind::kGold; });
}

int CountTraps(const Level& level) {
  return CountIf(level.traps, [](const Trap& trap) {
    return trap.kind != TrapKind::kMagicPortal && trap.kind != TrapKind::kVibratingSquare;
  });
}

int CountSquares(const Level& level, Terrain terrain, Rectangle area) {
  int count = 0;
  area.ForEach([&](Point at) { count += level.terrain[at] == terrain ? 1 : 0; });
  return count;
}

int CountRooms(const Level& level, RoomKind kind) {
  return CountIf(level.rooms, [&](const Room& room) { return room.kind == kind; });
}

const Item* FindItem(const Game& game, std::string_view kind) {
  return FindIf(game.level.items, [&](const Item& item) { return game.TypeOf(item).name == kind; });
}

const Monster* FindMonster(const Level& level, Species species) {
  return FindIf(level.monsters, [&](const Monster& monster) { return monster.species == species; });
}

const Item* ContainerOf(const Level& level, const Item& item) {
  return FindIf(level.items, [&](const Item& other) { return item.place == Place::In(other.id); });
}

Point SquareOf(const Level& level, const Item& item) {
  if (IsLoose(item)) return item.place.at;
  if (const Item* container = ContainerOf(level, item)) return SquareOf(level, *container);
  const Monster* bearer =
      FindIf(level.monsters, [&](const Monster& monster) { return Carries(&monster, &item); });
  return bearer != nullptr ? bearer->at : kNowhere;
}

bool Carries(const Monster* monster, const Item* item) {
  return monster != nullptr && item != nullptr && item->place == Place::With(monster->id);
}

RoomKind RoomKindAt(const Level& level, Point at) {
  const Room* room = level.RoomAt(at);
  return room != nullptr ? room->kind : RoomKind::kOrdinary;
}

}  // namespace yendor::lab::survey
