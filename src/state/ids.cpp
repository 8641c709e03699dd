#include "state/ids.h"

#include <algorithm>

namespace yendor {

Texts::Texts(std::vector<std::string> texts)
    : texts_(std::make_shared<const std::vector<std::string>>(std::move(texts))) {}

TextId Texts::Intern(std::string_view text) {
  if (text.empty()) return TextId::kNone;
  std::vector<std::string> grown;
  if (texts_ != nullptr) {
    const auto found = std::ranges::find(*texts_, text);
    if (found != texts_->end()) return static_cast<TextId>(found - texts_->begin() + 1);
    if (texts_->size() >= kMostTexts) return TextId::kNone;
    grown = *texts_;
  }
  grown.emplace_back(text);
  texts_ = std::make_shared<const std::vector<std::string>>(std::move(grown));
  return static_cast<TextId>(texts_->size());
}

const std::string& Texts::operator[](TextId id) const {
  static const std::string kEmpty;
  return id == TextId::kNone ? kEmpty : (*texts_)[IndexOf(id) - 1];
}

}  // namespace yendor
