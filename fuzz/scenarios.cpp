// Takes any text as a scenario. One that starts must be sound, and so must each step of its script.

#include "support/player.h"
#include "support/starts.h"
#include "support/text.h"
#include "turn/scenario_start.h"

namespace yendor::fuzz {
namespace {

constexpr int kMostSteps = 48;

void TryScenario(std::string_view text) {
  const auto scenario = ParseScenario(*BuiltInContent(), text, "fuzzed.toml");
  if (!scenario.ok()) return;
  EventLog log;
  auto game = StartScenario(*scenario, {}, BuiltInContent(), false, log);
  if (!game.ok()) return;
  Choices unused("");
  Player player(*std::move(game), unused, Player::Audit);
  player.Require(AuditState(player.game()));
  player.FollowScript(*scenario, log, kMostSteps);
}

}  // namespace
}  // namespace yendor::fuzz

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  return yendor::fuzz::MutateText(data, size, most, seed, yendor::fuzz::StartTexts(),
                                  LLVMFuzzerMutate);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::TryScenario({reinterpret_cast<const char*>(data), size});
  return 0;
}
