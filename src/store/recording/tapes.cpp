#include "store/recording/tapes.h"

#include <cstring>

namespace yendor::store {

size_t OutTables::NumberOfText(const char* text) {
  const auto [known, is_new] = texts_.try_emplace(text, texts_.size());
  if (is_new) chunk_.texts.insert(chunk_.texts.end(), text, text + std::strlen(text) + 1);
  return known->second;
}

size_t OutTables::NumberOfForm(const ToldEvent& event, uint32_t parts) {
  constexpr unsigned kAlignmentAt = 24;
  const uint32_t rest =
      parts << 1U | (event.perceived ? 1U : 0U) | uint32_t{event.alignment} << kAlignmentAt;
  const FormKey key{event.rule, event.key, event.word, rest};
  if (key == latest_form_.first) return latest_form_.second;
  const auto [known, is_new] = forms_.try_emplace(key, forms_.size() + 1);
  if (is_new) {
    chunk_.forms.push_back({.rule = event.rule,
                            .key = event.key,
                            .word = event.word,
                            .kind = event.kind,
                            .alignment = event.alignment,
                            .perceived = event.perceived,
                            .parts = parts});
  }
  latest_form_ = *known;
  return known->second;
}

// Many events may share a text, and whoever shows them copies it each time. So the table ends at
// one that is too long, and a step that needs it is malformed.
InTables::InTables(const Chunk& chunk) : forms_(chunk.forms) {
  constexpr size_t kLongestRecordedText = 4096;
  constexpr size_t kMostRecordedTexts = size_t{1} << 20;
  for (std::string_view rest = AsText(chunk.texts); !rest.empty();) {
    const size_t length = rest.find('\0');
    if (length > kLongestRecordedText || texts_.size() == kMostRecordedTexts) return;
    texts_.push_back(rest.data());
    rest.remove_prefix(length + 1);
  }
}

}  // namespace yendor::store
