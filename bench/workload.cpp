#include "bench/workload.h"

#include <algorithm>

#include "base/assert.h"
#include "bench/timing.h"
#include "capi/handles.h"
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

size_t LiveBytes(const Level& level) {
  return sizeof(Level) + level.monsters.size() * sizeof(Monster) +
         level.items.size() * sizeof(Item) + BytesOf(level.rooms) + BytesOf(level.traps) +
         BytesOf(level.exits) + BytesOf(level.altars);
}

}  // namespace

size_t LiveBytes(const yd_game* game) {
  const Game& state = game->state;
  size_t bytes = sizeof(Game) - sizeof(Level) + LiveBytes(state.level) +
                 state.hero.pack.size() * sizeof(Item) + BytesOf(state.species_lore.values) +
                 BytesOf(state.item_lore.values);
  if (state.departed == nullptr) return bytes;
  for (const auto& departed : *state.departed) bytes += LiveBytes(departed->level);
  return bytes;
}

GamePointer CloneOf(const yd_game* game) {
  yd_game* clone = nullptr;
  Require(yd_game_clone(game, 0, &clone, nullptr));
  return {clone, yd_game_free};
}

GamePointer StartOf(const std::string& scenario_text) {
  yd_scenario* scenario = nullptr;
  yd_game* game = nullptr;
  Require(yd_scenario_parse(nullptr, {scenario_text.data(), scenario_text.size()}, {}, &scenario,
                            nullptr));
  Require(yd_scenario_start(scenario, nullptr, &game, nullptr));
  yd_scenario_free(scenario);
  return {game, yd_game_free};
}

Episode MakeEpisode(uint64_t seed) {
  Game game = CrowdedGame(seed);
  Episode episode;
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
