#include "state/game.h"

#include <utility>

namespace yendor {

Game BlankGame(std::shared_ptr<const Ruleset> ruleset, uint64_t seed) {
  Game game;
  game.ruleset = std::move(ruleset);
  game.seed = seed;
  game.species_lore.values.resize(game.content().species.size());
  game.item_lore.values.resize(game.content().items.size());
  Reseed(game, seed);
  return game;
}

void Reseed(Game& game, uint64_t seed) {
  game.future_seed = seed;
  game.dice = Stream::For(seed, Purpose::kPlay);
}

const DepartedLevel* FindDeparted(const Game& game, LevelId id) {
  if (game.departed == nullptr) return nullptr;
  for (const auto& departed : *game.departed) {
    if (departed->level.id == id) return departed.get();
  }
  return nullptr;
}

}  // namespace yendor
