// Each family's own invariants. They run after the general ones, so squares are on the map and
// kinds are in range; but a state's audit may not use the caches. Each returns what is wrong, or
// null.
#pragma once

#include "state/event.h"
#include "state/game.h"

namespace yendor::audit {

using Fault = const char*;

struct Change {
  const Game& before;
  const EventLog& log;
  const Game& after;
};

Fault VaultState(const Game& game);
Fault VaultStep(const Change& change);
Fault TempleState(const Game& game);
Fault TempleStep(const Change& change);
Fault AstralState(const Game& game);
Fault AstralStep(const Change& change);
Fault InvocationState(const Game& game);
Fault InvocationStep(const Change& change);
// These four are for any level, kept in a game or in bones.
Fault PriestsOfLevel(const Level& level);
Fault RidersOfLevel(const Content& content, const Level& level);
Fault RelicsOfLevel(const Level& level);
Fault ShopsOfLevel(const Content& content, const Level& level);
Fault ShopState(const Game& game);
Fault ShopStep(const Change& change);
Fault QuestState(const Game& game);
Fault QuestStep(const Change& change);
Fault BonesRecord(const Content& content, const Bones& record);
Fault BonesStep(const Change& change);

// How many of the step's events cite this rule id, and this message key if one is given.
int CountEvents(const EventLog& log, std::string_view rule, std::string_view message = {});

}  // namespace yendor::audit
