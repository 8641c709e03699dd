#include "support/text.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "content/content.h"
#include "state/action.h"
#include "state/happening.h"
#include "support/choices.h"

namespace yendor::fuzz {
namespace {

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
  if (ParseEnum<Terrain>(word)) return NameOf(noise.Any<Terrain>());
  if (ParseEnum<Deed>(word)) return NameOf(noise.Any<Deed>());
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

std::string MutateLines(const std::string& text, const std::vector<std::string>& samples,
                        Choices& noise) {
  std::vector<std::string> lines = absl::StrSplit(text, '\n');
  const auto line = lines.begin() + static_cast<ptrdiff_t>(noise.Below(lines.size()));
  if (noise.OneIn(2)) {
    ReplaceWords(*line, noise);
  } else if (noise.OneIn(4)) {
    lines.erase(line);
  } else {
    const std::vector<std::string> others =
        absl::StrSplit(noise.OneIn(2) ? text : noise.Pick(samples), '\n');
    lines.insert(line, noise.Pick(others));
  }
  return absl::StrJoin(lines, "\n");
}

}  // namespace

size_t MutateText(uint8_t* data, size_t size, size_t most, unsigned seed,
                  const std::vector<std::string>& samples, ByteMutator mutate_bytes) {
  const std::string seed_text = std::to_string(seed);
  Choices noise(seed_text);
  noise.TakeRest();
  if (noise.OneIn(3)) return mutate_bytes(data, size, most);
  const std::string text = MutateLines({data, data + size}, samples, noise).substr(0, most);
  std::ranges::copy(text, data);
  return text.size();
}

}  // namespace yendor::fuzz
