#include "view/english.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "absl/strings/ascii.h"
#include "base/text.h"

namespace yendor::view {
namespace {

bool IsVowel(char letter) {
  return std::string_view("aeiou").find(absl::ascii_tolower(letter)) != std::string_view::npos;
}

struct Ending {
  std::string_view singular;
  std::string_view plural;
};

// The first that fits applies, and the last fits anything.
constexpr auto kEndings = std::to_array<Ending>({{"knife", "knives"},
                                                 {"staff", "staves"},
                                                 {"leaf", "leaves"},
                                                 {"tooth", "teeth"},
                                                 {"ay", "ays"},
                                                 {"ey", "eys"},
                                                 {"y", "ies"},
                                                 {"ch", "ches"},
                                                 {"sh", "shes"},
                                                 {"s", "ses"},
                                                 {"x", "xes"},
                                                 {"z", "zes"},
                                                 {"", "s"}});

}  // namespace

void AppendNumber(std::string& out, int64_t number) {
  std::array<char, 20> digits{};
  out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

void AppendWord(std::string& out, std::string_view word) {
  for (const char letter : word) out += letter == '_' ? ' ' : letter;
}

void AppendUserText(std::string& out, std::string_view text) {
  // In UTF-8, the control characters beyond ASCII all start with this byte.
  constexpr char kControlLead = '\xc2';
  const bool is_plain = std::ranges::none_of(
      text, [](char letter) { return absl::ascii_iscntrl(letter) || letter == kControlLead; });
  if (is_plain) {
    out += text;
  } else {
    out += Printable(text);
  }
}

void Capitalize(std::string& out, size_t start) {
  if (start < out.size()) out[start] = absl::ascii_toupper(out[start]);
}

void Pluralize(std::string& out, size_t start) {
  size_t noun_end = out.size();
  for (const char* link : {" of ", " labeled ", " labelled ", " marked ", " headed ", " titled "}) {
    noun_end = std::min(noun_end, out.find(link, start));
  }
  const std::string_view noun = std::string_view(out).substr(start, noun_end - start);
  const Ending& ending = *std::ranges::find_if(
      kEndings, [noun](const Ending& each) { return noun.ends_with(each.singular); });
  out.replace(noun_end - ending.singular.size(), ending.singular.size(), ending.plural);
}

void PrefixIndefiniteArticle(std::string& out, size_t start) {
  const std::string_view phrase = std::string_view(out).substr(start);
  const bool sounds_like_you =
      phrase.starts_with("uni") || phrase.starts_with("ura") || phrase.starts_with("eu");
  out.insert(start, !phrase.empty() && IsVowel(phrase.front()) && !sounds_like_you ? "an " : "a ");
}

}  // namespace yendor::view
