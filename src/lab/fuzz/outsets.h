// Where the fuzzer's games begin.
#pragma once

#include <memory>
#include <vector>

#include "content/document.h"
#include "lab/fuzz/fuzz.h"
#include "lab/fuzz/trail.h"

namespace yendor::lab {

// An error if the setup is refused.
absl::StatusOr<std::shared_ptr<Outset>> OpenOutset(Setup setup,
                                                   const std::shared_ptr<const Content>& content,
                                                   Graveyard graveyard, const Spectator& spectator);

class Outsets {
 public:
  // The settings' scenarios must be sound.
  Outsets(const FuzzSettings& settings, std::shared_ptr<const Content> content, Whim& whim,
          Spectator spectator);

  std::shared_ptr<Outset> Draw();
  // Keeps a game that left bones, for heirs to find.
  void Bury(std::shared_ptr<const Trail> trail, const Match& ended);

 private:
  struct Grave {
    std::shared_ptr<const Trail> trail;
    Match ended;
  };

  std::shared_ptr<Outset> TryVaried();
  std::shared_ptr<Outset> TryOpen(const Node& scenario, const ScenarioOverrides& overrides,
                                  const Grave* grave);

  const FuzzSettings& settings_;
  std::shared_ptr<const Content> content_;
  Whim& whim_;
  Spectator spectator_;
  std::shared_ptr<Outset> exact_;  // The user's scenario as it stands.
  std::vector<Node> samples_;
  std::vector<Grave> graves_;
};

}  // namespace yendor::lab
