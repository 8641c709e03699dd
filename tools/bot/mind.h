// One game as the goals see it: what the hero senses and remembers, and the means to act.
#pragma once

#include <stdexcept>
#include <string>

#include "bot/bot.h"
#include "bot/memory.h"
#include "bot/paths.h"

namespace yendor::bot {

// A goal may take several steps, and any of them may be the last; these unwind it.
struct GameOver : std::exception {};
struct GivingUp : std::runtime_error {
  using runtime_error::runtime_error;
};
struct EngineFault : std::runtime_error {
  using runtime_error::runtime_error;
};

class Mind {
 public:
  Mind(const Lore& known, yd_game* game, const Host& host);

  // Plays an action, and answers any prompts that follow. `senses.events` then has the events of
  // them all. Always true, so that a goal can end with `return mind.Do(...)`.
  bool Do(uint32_t verb, uint32_t object = 0, uint32_t target = 0, int count = 0);
  bool DoToward(uint32_t verb, Square square, uint32_t object = 0) {
    return Do(verb, object, DirectionTo(at(), square));
  }
  // One who must stay put has to fight whatever comes.
  bool Wait() {
    memory.cornered_on = senses.turn();
    return Do(YD_VERB_SEARCH);
  }

  // From the hero's square, until the next action.
  Paths& paths();

  Square at() const { return senses.at(); }
  LevelMemory& level() { return memory.here(); }
  const LevelMemory& level() const { return memory.here(); }
  Tile footing() const { return level().TileAt(at()); }
  Branch branch() const { return senses.level().branch; }
  bool assisted() const { return assisted_; }
  int steps() const { return steps_; }

  // The first such item in the pack, or else in the bag; null if there is none.
  template <class Test>
  const Item* Owned(Test test) const {
    const Item* item = FindIn(senses.pack, test);
    return item != nullptr ? item : FindIn(memory.stash, test);
  }

  const Lore& lore;
  Senses senses;
  Memory memory;
  std::string wish;       // What to ask for, if not the usual.
  bool hurries = false;   // Fights only what is in the way.
  bool penitent = false;  // Has a curse that only prayer can lift.
  int impatience = 0;     // Turns lost lately to peaceful creatures in the way.

 private:
  void Settle(yd_status status, const yd_error& error, const yd_action& action);

  yd_game* game_;
  const Host& host_;
  Paths paths_;
  bool paths_are_fresh_ = false;
  bool assisted_ = false;
  int steps_ = 0;
};

}  // namespace yendor::bot
