#include "store/recording/chunk.h"

#include <algorithm>

#include "base/text.h"
#include "store/decoder.h"
#include "store/encoder.h"

namespace yendor::store {
namespace {

// Any number of events may share a form, and whoever shows them copies its names each time.
bool HasLongNames(const EventForm& form) {
  return std::max({form.rule.size(), form.key.size(), form.word.size()}) > kLongestText;
}

}  // namespace

// A chunk needs neither content nor texts.
std::string WriteChunk(const Chunk& chunk, Link link) {
  const Content content;
  const Texts texts;
  return Encoder(content, texts).Finish(FileKind::kRecording, chunk, link);
}

absl::StatusOr<Chunk> ReadChunk(const Frame& frame) {
  const absl::StatusOr<std::string> payload = frame.Unpack();
  if (!payload.ok()) return payload.status();
  const Content content;
  Chunk chunk;
  absl::Status status = Decoder(FileKind::kRecording, content, kLargestState).Read(*payload, chunk);
  if (!status.ok()) return status;

  const std::string_view texts = AsText(chunk.texts);
  if (!IsValidUtf8(texts) || (!texts.empty() && texts.back() != '\0') ||
      std::ranges::any_of(chunk.forms, HasLongNames) ||
      std::ranges::any_of(chunk.trailing, &Input::is_step)) {
    return Refusal(absl::StatusCode::kDataLoss, FileKind::kRecording, "has a malformed chunk");
  }
  return chunk;
}

}  // namespace yendor::store
