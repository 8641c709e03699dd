#include "bench/workload.h"

#include <algorithm>

#include "base/assert.h"
#include "store/save_file.h"
#include "turn/start.h"
#include "turn/step.h"
#include "world/creatures.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/terrain.h"

namespace yendor::bench {
namespace {

constexpr size_t kLongestEpisode = 500;

int CountAwake(const Game& game) {
  return static_cast<int>(std::ranges::count_if(
      game.level.monsters, [](const Monster& monster) { return !monster.helpless(); }));
}

Game CrowdedGame(uint64_t seed) {
  EventLog log;
  Game game =
      NewGame(std::make_shared<Ruleset>(Ruleset{.content = BuiltInContent()}), {.seed = seed}, log);
  Turn turn(game, log);
  while (CountAwake(game) < kAwakeMonsters) {
    const Point at = turn.AnyOf(world::kWhichSquare, SafeSquares(game));
    Spawn(turn, world::kSpawnPick, {.species = PickSpecies(turn), .near = at});
  }
  TakeIn(game);
  return game;
}

template <class Entry>
size_t BytesOf(const std::vector<Entry>& list) {
  return list.size() * sizeof(Entry);
}

size_t LiveBytes(const Game& game) {
  const Level& level = game.level;
  return sizeof(Game) + level.monsters.size() * sizeof(Monster) +
         (level.items.size() + game.hero.pack.size()) * sizeof(Item) + BytesOf(level.rooms) +
         BytesOf(level.traps) + BytesOf(level.exits) + BytesOf(level.altars) +
         BytesOf(game.species_lore.values) + BytesOf(game.item_lore.values);
}

}  // namespace

Episode MakeEpisode(uint64_t seed) {
  Game game = CrowdedGame(seed);
  Episode episode{.live_bytes = LiveBytes(game)};
  const std::string save = WriteSave(game);
  yd_game* start = nullptr;
  const yd_status status = yd_game_open(nullptr, {save.data(), save.size()}, &start, nullptr);
  YD_ASSERT(status == YD_OK);
  episode.start.reset(start);

  Stream walker{seed};
  EventLog log;
  while (episode.actions.size() < kLongestEpisode && CountAwake(game) >= kAwakeMonsters) {
    const auto direction = static_cast<uint32_t>(walker.Between(YD_DIRECTION_N, YD_DIRECTION_NW));
    if (Step(game, {.verb = Verb::kMove, .target = direction}, log) != nullptr) break;
    episode.actions.push_back({.verb = YD_VERB_MOVE, .target = direction});
  }
  return episode;
}

yd_status Observer::Observe(yd_game* game) {
  yd_observation observation{.size = sizeof observation,
                             .glyphs = glyphs_.data(),
                             .stats = stats_.data(),
                             .message = message_.data(),
                             .inventory = inventory_.data(),
                             .stats_capacity = static_cast<uint32_t>(stats_.size()),
                             .message_capacity = static_cast<uint32_t>(message_.size()),
                             .inventory_capacity = static_cast<uint32_t>(inventory_.size())};
  return yd_game_observe(game, &observation, nullptr);
}

}  // namespace yendor::bench
