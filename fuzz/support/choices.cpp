#include "support/choices.h"

#include <array>
#include <utility>

#include "absl/strings/str_cat.h"
#include "content/content.h"
#include "state/hero.h"

namespace yendor::fuzz {
namespace {

YD_ENUM(TextForm, kWord, kWish, kSpecies, kNumber, kSquare, kLetter, kRaw, kLong)

constexpr std::array kWords{"", "yes", "no", "-", "nothing", "Croesus", "Hero", " Åsa ", "^", "$"};
constexpr std::array kWishPrefixes{"",   "a ",          "blessed ",  "cursed -3 ", "uncursed +2 ",
                                   "3 ", "2000000000 ", "the +127 ", "troll ",     "holy "};
constexpr std::array<int64_t, 12> kEdges{INT8_MAX,  UINT8_MAX,    INT16_MAX, UINT16_MAX,
                                         INT32_MAX, UINT32_MAX,   1000,      20'000,
                                         1'000'000, kLargestStat, 100,       INT64_MAX - 2};

}  // namespace

Choices::Choices(std::string_view bytes)
    : bytes_(bytes), noise_{std::hash<std::string_view>{}(bytes)} {}

std::string_view Choices::TakeRest() { return std::exchange(bytes_, {}); }

uint8_t Choices::Byte() {
  if (spent()) return static_cast<uint8_t>(noise_.Next());
  const auto byte = static_cast<uint8_t>(bytes_.front());
  bytes_.remove_prefix(1);
  return byte;
}

uint64_t Choices::Bits(size_t bytes) {
  uint64_t bits = 0;
  for (size_t index = 0; index < bytes; ++index) bits = bits << 8U | Byte();
  return bits;
}

size_t Choices::Below(size_t bound) { return Bits(bound <= 256 ? 1 : 3) % bound; }

int Choices::Between(int low, int high) { return low + static_cast<int>(Below(high - low + 1)); }

int64_t Choices::Number() {
  switch (Below(4)) {
    case 0:
      return Between(0, 3);
    case 1:
      return Between(-20, 100);
    case 2: {
      const int64_t edge = Pick(kEdges);
      const int64_t near = edge + Between(-1, 1);
      return OneIn(3) ? -near : near;
    }
    default:
      return static_cast<int64_t>(Bits(1 + Below(sizeof(int64_t))));
  }
}

std::string Choices::Text() {
  switch (Any<TextForm>()) {
    case TextForm::kWord:
      return Pick(kWords);
    case TextForm::kWish: {
      const std::string prefix = Pick(kWishPrefixes);
      return prefix + Pick(BuiltInContent()->items).title;
    }
    case TextForm::kSpecies:
      return Pick(BuiltInContent()->species).name;
    case TextForm::kNumber:
      return absl::StrCat(Number());
    case TextForm::kSquare: {
      const int x = Between(0, kColumns);
      return absl::StrCat(x, " ", Between(0, kRows));
    }
    case TextForm::kLetter:
      return {static_cast<char>(Between('a', 'z'))};
    case TextForm::kLong:
      return std::string(kLongestText + Between(-1, 1), 'x');
    case TextForm::kRaw:
      break;
  }
  std::string text(Below(24), '\0');
  for (char& letter : text) letter = static_cast<char>(Byte());
  return text;
}

}  // namespace yendor::fuzz
