// What a step changed, set against what it reported.

#include <algorithm>
#include <string_view>
#include <utility>

#include "audit/general.h"
#include "world/table.h"

namespace yendor::audit::general {
namespace {

constexpr std::array<std::pair<std::string_view, int32_t Hero::*>, 5> kReportedStats{
    {{"record", &Hero::record},
     {"luck", &Hero::luck},
     {"anger", &Hero::anger},
     {"protection", &Hero::protection},
     {"gold", &Hero::gold}}};

Violation Mismatch(const char* audit, std::string_view what, int64_t changed, int64_t reported) {
  return {audit, std::string(what) + " changed by " + std::to_string(changed) +
                     ", but the events add up to " + std::to_string(reported)};
}

Finding StatsAreReported(const Change& change) {
  for (const auto& [word, stat] : kReportedStats) {
    int64_t reported = 0;
    for (const Event& event : change.log.events) {
      if (event.message->kind == EventKind::kStatChanged && event.word == word) {
        reported += event.amount;
      }
    }
    const int64_t changed = int64_t{change.after.hero.*stat} - change.before.hero.*stat;
    if (changed != reported) return Mismatch(kEvent, word, changed, reported);
  }
  return std::nullopt;
}

// An item may turn into another kind where it lies, so only coins are counted apart.
struct Stock {
  int64_t coins = 0;
  int64_t others = 0;

  void Add(ItemKind kind, int64_t count) { (kind == ItemKind::kGold ? coins : others) += count; }
  void Add(const Pool<Item>& items) {
    for (const Item& item : items) Add(item.kind, item.count);
  }
};

// Leaves out the departed levels that the other game shares.
Stock StockOf(const Game& game, const Game& other) {
  Stock stock{.coins = game.hero.gold};
  stock.Add(game.hero.pack);
  stock.Add(game.level.items);
  if (game.departed == nullptr || game.departed == other.departed) return stock;
  for (const auto& departed : *game.departed) {
    if (FindDeparted(other, departed->level.id) != departed.get()) stock.Add(departed->level.items);
  }
  return stock;
}

size_t CountDeparted(const Game& game) {
  return game.departed == nullptr ? 0 : game.departed->size();
}

Finding ItemsAreConserved(const Change& change, const Kept& kept) {
  // A new level comes with things in it that no event reports.
  if (CountDeparted(change.after) != CountDeparted(change.before) ||
      change.before.schedule.question.topic == Topic::kBones) {
    return std::nullopt;
  }
  Stock reported;
  for (const Event& event : change.log.events) {
    if (event.message == &world::kItemMade) reported.Add(event.item.kind, event.amount);
    if (event.message == &world::kItemUnmade) reported.Add(event.item.kind, -int64_t{event.amount});
  }
  const bool only_purse =
      kept.pack && kept.items && change.before.departed == change.after.departed;
  const Stock before =
      only_purse ? Stock{change.before.hero.gold} : StockOf(change.before, change.after);
  const Stock after =
      only_purse ? Stock{change.after.hero.gold} : StockOf(change.after, change.before);
  if (after.coins - before.coins != reported.coins) {
    return Mismatch(kPlace, "the number of coins", after.coins - before.coins, reported.coins);
  }
  if (after.others - before.others != reported.others) {
    return Mismatch(kPlace, "the number of items", after.others - before.others, reported.others);
  }
  return std::nullopt;
}

Finding TerrainIsReported(const Change& change) {
  const Grid<Terrain>& before = change.before.level.terrain;
  const Grid<Terrain>& after = change.after.level.terrain;
  BitGrid reported;
  for (const Event& event : change.log.events) {
    if (event.message->kind == EventKind::kTerrainChanged && event.to.on_map()) {
      reported.Add(event.to);
    }
  }
  for (int index = 0; index < kSquares; ++index) {
    const Point at = Point::FromIndex(index);
    if (before[at] != after[at] && !reported.Has(at)) {
      return Violation{kEvent, "the terrain at " + Describe(at) + " changed with no event"};
    }
  }
  return std::nullopt;
}

Finding PassageReverts(const Level& before, const Level& after) {
  const std::vector<PassageSquare>& open = after.vault.passage;
  for (const PassageSquare& square : before.vault.passage) {
    if (std::ranges::find(open, square.at, &PassageSquare::at) != open.end()) continue;
    if (after.terrain[square.at] != square.was || after.lit.Has(square.at) != square.was_lit) {
      return Violation{kTerrain, "the passage at " + Describe(square.at) + " did not revert"};
    }
  }
  return std::nullopt;
}

}  // namespace

Finding StepTotals(const Change& change, const Kept& kept) {
  YD_AUDIT(StatsAreReported(change));
  return ItemsAreConserved(change, kept);
}

Finding StepTerrain(const Change& change, const Kept& kept) {
  if (OnSameLevel(change)) {
    if (!kept.terrain) YD_AUDIT(TerrainIsReported(change));
    return PassageReverts(change.before.level, change.after.level);
  }
  const DepartedLevel* left = FindDeparted(change.after, change.before.level.id);
  return left == nullptr ? std::nullopt : PassageReverts(change.before.level, left->level);
}

}  // namespace yendor::audit::general
