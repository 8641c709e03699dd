// A failure as text that can be edited and played again: usually one game, but a failure among
// bones needs the games that left them too.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/fuzz/referee.h"

namespace yendor::lab {

struct SagaLine {
  std::string text;
  // For each of its steps, the results of the rolls. Kept with the line, they survive the removal
  // of other lines, which would shift the dice.
  std::vector<std::vector<int32_t>> steering;
};

struct Chapter {
  Setup setup;
  std::vector<SagaLine> lines;
};

struct Saga {
  std::vector<Chapter> chapters;
  EnumSet<TwinAudit> twins;  // Applied to the last line alone, since they are slow.
  Breach breach;
};

struct Retelling {
  std::optional<Breach> breach;
  Saga played;  // Without the lines that could not be played, or that came after the breach.
  std::vector<std::vector<TracedRoll>> rolls;  // By chapter.
  uint64_t steps = 0;
};

Retelling Retell(const Saga& saga, const std::shared_ptr<const Content>& content);

std::vector<int32_t> SteeringOf(const Trace& trace);

}  // namespace yendor::lab
