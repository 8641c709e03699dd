#include "base/text.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "absl/strings/ascii.h"
#include "flatbuffers/util.h"

namespace yendor {
namespace {

size_t EditDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    size_t diagonal = costs[0]++;
    for (size_t index = 1; index <= to.size(); ++index) {
      const size_t replaced = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = costs[index];
      costs[index] = std::min({replaced, costs[index] + 1, costs[index - 1] + 1});
    }
  }
  return costs.back();
}

constexpr bool PartsWords(char letter) {
  return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n' || letter == '-' ||
         letter == '_';
}

}  // namespace

std::string NormalizeName(std::string_view typed) {
  std::string name;
  bool parted = false;
  for (const char letter : typed) {
    if (PartsWords(letter)) {
      parted = !name.empty();
      continue;
    }
    if (std::exchange(parted, false)) name += '_';
    name += absl::ascii_tolower(static_cast<unsigned char>(letter));
  }
  return name;
}

std::string SuggestionFor(std::string_view typed, const std::vector<std::string>& candidates) {
  constexpr size_t kLongestTypo = 64;
  const std::string name = NormalizeName(typed.substr(0, kLongestTypo));
  const std::string* best = nullptr;
  size_t least = std::max<size_t>(2, name.size() / 3) + 1;
  for (const std::string& candidate : candidates) {
    size_t distance = EditDistance(name, candidate);
    // "amulet" is far from "amulet_of_yendor" in edits, but surely means something like it.
    const bool is_part = name.size() >= 4 && candidate.find(name) != std::string::npos;
    if (is_part) distance = std::min<size_t>(distance, 2);
    if (distance >= least) continue;
    least = distance;
    best = &candidate;
  }
  return best == nullptr ? "" : "; did you mean \"" + *best + "\"?";
}

bool IsValidUtf8(std::string_view text) {
  const std::string terminated(text);  // The decoder stops at the final NUL.
  for (const char* next = terminated.c_str(); next < terminated.c_str() + terminated.size();) {
    if (flatbuffers::FromUTF8(&next) < 0) return false;
  }
  return true;
}

std::string Printable(std::string_view text) {
  const std::string terminated(text);
  std::string result;
  for (const char* next = terminated.c_str(); next < terminated.c_str() + terminated.size();) {
    const char* const start = next;
    const int code = flatbuffers::FromUTF8(&next);
    if (code < 0) next = start + 1;
    const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    result += is_control ? "\uFFFD" : std::string_view(start, next);
  }
  return result;
}

std::string Quoted(std::string_view text) {
  constexpr size_t kLongestQuote = 120;
  return "\"" + Printable(text.substr(0, kLongestQuote)) +
         (text.size() > kLongestQuote ? "...\"" : "\"");
}

}  // namespace yendor
