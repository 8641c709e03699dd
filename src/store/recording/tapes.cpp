#include "store/recording/tapes.h"

#include <cstring>

namespace yendor::store {

void OutTables::CodeText(OutTape& tape, const char* text) {
  const auto [known, is_new] = texts_.try_emplace(text, texts_.size() + 1);
  tape.Put(is_new ? 0 : known->second);
  if (is_new) chunk_.texts.insert(chunk_.texts.end(), text, text + std::strlen(text) + 1);
}

int64_t OutTables::NumberOfForm(const ToldEvent& event, uint32_t parts) {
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

void InTables::CodeText(InTape& tape, const char*& text) {
  // Many events may share a text, and whoever shows them copies it each time.
  constexpr size_t kLongestRecordedText = 4096;
  const size_t number = tape.TakeBelow(texts_.size() + 1);
  if (number == 0) {
    Demand(!unread_.empty());
    texts_.push_back(reinterpret_cast<const char*>(unread_.data()));
    const size_t length = std::strlen(texts_.back());
    Demand(length <= kLongestRecordedText);
    unread_ = unread_.subspan(length + 1);
  }
  text = number == 0 ? texts_.back() : texts_[number - 1];
}

}  // namespace yendor::store
