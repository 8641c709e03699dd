#include "world/dispatch.h"

#include <algorithm>

#include "state/hash.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/table.h"

namespace yendor {
namespace {

// A departed level has no caches. Nowhere if it is missing or full.
Point LandingOn(const DepartedLevel* departed, const BitGrid& squares) {
  if (departed == nullptr || departed->level.items.size() >= kMostItems / 2) return kNowhere;
  const Level& level = departed->level;
  BitGrid free;
  kWholeMap.ForEach([&](Point at) {
    const Room* room = level.RoomAt(at);
    free.Set(at, kGround.Has(level.terrain[at]) &&
                     (room == nullptr || room->kind == RoomKind::kOrdinary));
  });
  for (const Monster& monster : level.monsters) free.Remove(monster.at);
  return (free - level.sealed)
      .NearestTo(squares.empty() ? Point(kColumns / 2, kRows / 2) : squares.Nth(0));
}

Archive ArchiveWithout(const Game& game, LevelId id) {
  Archive archive = game.departed != nullptr ? *game.departed : Archive{};
  std::erase_if(archive, [&](const auto& entry) { return entry->level.id == id; });
  return archive;
}

}  // namespace

void Dispatch(Turn& turn, const Rule& rule, Monster& monster, LevelId to, const BitGrid& squares) {
  Game& game = turn.game();
  const Point at = LandingOn(FindDeparted(game, to), squares);
  if (!at.on_map()) return Vanish(turn, rule, monster);
  Level level = FindDeparted(game, to)->level;
  std::vector<Item> belongings;
  LiftItems(game.level, Place::With(monster.id), belongings);
  for (const Item& item : belongings) level.items.Add(item);
  Monster& arrived = level.monsters.Add(monster);
  arrived.at = at;
  Uproot(arrived, to);
  RestoreIdOrder(level.monsters);
  FileLevel(game, std::move(level));
  Vanish(turn, rule, monster);
  RefreshItems(turn);
}

void Dispatch(Turn& turn, const Rule& rule, Item& item, LevelId to, const BitGrid& squares) {
  Game& game = turn.game();
  const Point at = LandingOn(FindDeparted(game, to), squares);
  if (!at.on_map()) return DestroyItem(turn, rule, item);
  // It goes by way of a holder that cannot exist, so that it merges with nothing.
  const Place in_transit = Place::With(MonsterId{game.monsters_made + 1});
  turn.Emit(rule, world::kItemShifts, {.item = &item, .from = SquareOf(game, item)});
  MoveItem(turn, rule, item, in_transit);
  std::vector<Item> parcel;
  LiftItems(game.level, in_transit, parcel);
  parcel.front().place = Place::Floor(at);
  Level level = FindDeparted(game, to)->level;
  for (const Item& part : parcel) level.items.Add(part);
  FileLevel(game, std::move(level));
  RefreshItems(turn);
}

void FileLevel(Game& game, Level level) {
  Archive archive = ArchiveWithout(game, level.id);
  level.monsters.Sweep();
  level.items.Sweep();
  const uint64_t hash = HashLevel(game, level);
  archive.push_back(std::make_shared<const DepartedLevel>(DepartedLevel{std::move(level), hash}));
  std::ranges::sort(archive, {}, [](const auto& entry) {
    return std::pair(entry->level.id.branch, entry->level.id.number);
  });
  game.departed = std::make_shared<const Archive>(std::move(archive));
}

void UnfileLevel(Game& game, LevelId id) {
  game.departed = std::make_shared<const Archive>(ArchiveWithout(game, id));
}

void RestoreIdOrder(Pool<Monster>& monsters) {
  monsters.Sweep();
  for (size_t next = 1; next < monsters.slots(); ++next) {
    for (size_t slot = next; slot > 0 && monsters[slot].id < monsters[slot - 1].id; --slot) {
      std::swap(monsters[slot], monsters[slot - 1]);
    }
  }
}

}  // namespace yendor
