// Takes any text as a scenario. One that starts must be sound, and so must each step of its script.

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "support/player.h"
#include "support/starts.h"
#include "turn/scenario_start.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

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

// Nothing but another word of the same sort is likely to parse.
std::string WordLike(const std::string& word, Choices& noise) {
  const Content& content = *BuiltInContent();
  if (absl::ascii_isdigit(word.front())) return std::to_string(noise.Number());
  if (content.FindItem(word)) return noise.Pick(content.items).name;
  if (content.FindSpecies(word)) return noise.Pick(content.species).name;
  if (ParseEnum<TrapKind>(word)) return NameOf(noise.Any<TrapKind>());
  if (ParseEnum<Special>(word)) return NameOf(noise.Any<Special>());
  if (ParseEnum<Verb>(word)) return NameOf(noise.Any<Verb>());
  if (ParseEnum<Direction>(word)) return NameOf(noise.Any<Direction>());
  return word;
}

void ReplaceWords(std::string& line, Choices& noise) {
  const auto in_word = [](char letter) { return absl::ascii_isalnum(letter) || letter == '_'; };
  std::string changed;
  for (auto next = line.begin(); next != line.end();) {
    const auto end = std::find_if_not(next, line.end(), in_word);
    const std::string word(next, std::max(end, next + 1));
    changed += end != next && noise.OneIn(2) ? WordLike(word, noise) : word;
    next += std::ssize(word);
  }
  line = changed;
}

std::string MutateLines(const std::string& text, Choices& noise) {
  std::vector<std::string> lines = absl::StrSplit(text, '\n');
  const auto line = lines.begin() + static_cast<ptrdiff_t>(noise.Below(lines.size()));
  if (noise.OneIn(2)) {
    ReplaceWords(*line, noise);
  } else if (noise.OneIn(4)) {
    lines.erase(line);
  } else {
    const std::vector<std::string> others =
        absl::StrSplit(noise.OneIn(2) ? text : noise.Pick(StartTexts()), '\n');
    lines.insert(line, noise.Pick(others));
  }
  return absl::StrJoin(lines, "\n");
}

}  // namespace
}  // namespace yendor::fuzz

// Most changes to bytes only break the TOML, so two mutations in three work on lines and words.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  const std::string seed_text = std::to_string(seed);
  yendor::fuzz::Choices noise(seed_text);
  noise.TakeRest();
  if (noise.OneIn(3)) return LLVMFuzzerMutate(data, size, most);
  const std::string text = yendor::fuzz::MutateLines({data, data + size}, noise).substr(0, most);
  std::ranges::copy(text, data);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::TryScenario({reinterpret_cast<const char*>(data), size});
  return 0;
}
