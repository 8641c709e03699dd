// One independent share of a fuzzing run. It keeps the states in which something rare happened and
// plays on from them, which is how it gets deep and how it favours what it has seldom reached.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "lab/fuzz/outsets.h"

namespace yendor::lab {

class Explorer {
 public:
  Explorer(const FuzzSettings& settings, std::shared_ptr<const Content> content, Stream stream);

  // Plays one stretch of at most so many steps, and gives its failure, if any.
  std::optional<Saga> Explore(uint64_t most_steps);

  uint64_t steps() const { return totals_.steps; }
  FuzzProgress Totals() const;

 private:
  struct Camp {
    Match match;
    std::shared_ptr<const Trail> trail;
    size_t length = 0;  // Of the whole game so far, in steps.
    Coverage::Feature feature;
    uint64_t visits = 0;
  };

  uint64_t Staleness(const Camp& camp) const;
  Camp* ChooseCamp();
  void SetOut();
  void PitchCamp(Coverage::Feature feature);
  std::shared_ptr<const Trail> CloseStretch();
  EnumSet<TwinAudit> ChooseTwins(const Move& move);
  std::optional<Breach> TryNonsense();
  std::optional<Breach> Advance(const Move& move);

  const FuzzSettings& settings_;
  Whim whim_;
  Coverage coverage_;
  Outsets outsets_;
  Player player_{whim_};
  std::vector<Camp> camps_;
  FuzzProgress totals_;
  Referee::Bench bench_;

  Match match_;
  Trail trail_;
  size_t length_ = 0;
  int extreme_percent_ = 0;
};

}  // namespace yendor::lab
