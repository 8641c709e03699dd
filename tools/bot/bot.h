// A player of whole games. It uses the C API alone, and only the hero's view; see docs/bot.md.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "bot/lore.h"
#include "yendor/yendor.h"

namespace yendor::bot {

// What the bot cannot do for itself. Either may be empty.
struct Host {
  std::function<void()> supply_bones;
  std::function<void(std::string_view line)> trace;  // Told whenever the goal or level changes.
};

struct Report {
  int deepest = 0;
  int lives_lent = 0;    // The deaths that an assisted hero survived.
  std::string given_up;  // Why the game was left unfinished; empty if it ended.
  std::string fault;     // What the engine said of a failed audit or a bug of its own.
};

// Plays a new game until it ends or is given up. The same game is always played the same way.
Report Play(const Lore& lore, yd_game* game, const Host& host);

}  // namespace yendor::bot
