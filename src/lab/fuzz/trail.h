// How a game got where it is. It is cheap to keep, and becomes a saga only if something fails.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "lab/fuzz/player.h"
#include "lab/fuzz/saga.h"

namespace yendor::lab {

struct Trail;

// One start, shared by every game played from it.
struct Outset {
  Setup setup;
  Referee referee;
  std::optional<Guidance> guidance;       // None if the start itself fails.
  std::shared_ptr<const Trail> ancestor;  // The game that left the graveyard as it is.
};

struct Footprint {
  Move move;
  Stream dice;
  Stream whim;
  int extreme_percent = 0;
};

struct Trail {
  std::shared_ptr<Outset> outset;
  std::shared_ptr<const Trail> before;  // Of the same game.
  std::vector<Footprint> steps;
};

// Plays a step with the dice that the footprint holds.
std::optional<Breach> Tread(const Referee& referee, const Footprint& step, Match& match,
                            Referee::Bench& bench);

Saga SagaOf(const Trail& trail, const Breach& breach, EnumSet<TwinAudit> twins);

}  // namespace yendor::lab
