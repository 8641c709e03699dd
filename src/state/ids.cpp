#include "state/ids.h"

#include <algorithm>

namespace yendor {

Texts::Texts(std::vector<std::string> texts)
    : texts_(std::make_shared<const std::vector<std::string>>(std::move(texts))) {}

TextId Texts::Intern(std::string_view text) {
  const TextId known = Find(text);
  if (known != TextId::kNone || text.empty() || size() >= kMostTexts) return known;
  std::vector<std::string> grown = texts_ != nullptr ? *texts_ : std::vector<std::string>{};
  grown.emplace_back(text);
  texts_ = std::make_shared<const std::vector<std::string>>(std::move(grown));
  return static_cast<TextId>(texts_->size());
}

TextId Texts::Find(std::string_view text) const {
  if (texts_ == nullptr) return TextId::kNone;
  const auto found = std::ranges::find(*texts_, text);
  return found == texts_->end() ? TextId::kNone : static_cast<TextId>(found - texts_->begin() + 1);
}

const std::string& Texts::operator[](TextId id) const {
  static const std::string kEmpty;
  return id == TextId::kNone ? kEmpty : (*texts_)[IndexOf(id) - 1];
}

}  // namespace yendor
