// Rule faction.roster: drawing members from the keyed level's rosters, and returning them.
#pragma once

#include <optional>

#include "content/keyed.h"
#include "worldgen/decider.h"

namespace yendor::worldgen {

// Absentees wait on a level of their own that nothing leads to, so that saves, hashes and audits
// need not know of them. Changing it is costly, so one Roster does a whole batch, and then files
// it.
class Roster {
 public:
  explicit Roster(Turn& turn) : turn_(turn) {}

  // The entry's monster, of any faction or none, on or near the square. Null if none is free.
  Monster* Muster(Decider& decider, const Placement& entry, Point at);
  void Dismiss(const Rule& rule, Monster& member);
  void File();

 private:
  Monster* Recall(const Rule& rule, const Faction& faction, const Troop& troop, Species species,
                  Point at);
  Monster* Recruit(Decider& decider, const Troop& troop, Species species, Point at);
  const Level& offstage() const;
  Level& ChangeOffstage();

  Turn& turn_;
  std::optional<Level> changed_;
};

Level NewOffstage(const Game& game);

}  // namespace yendor::worldgen
