#include "support/files.h"

#include <cstring>

#include "support/starts.h"

#define XXH_INLINE_ALL
#include "xxhash.h"

namespace yendor::fuzz {
namespace {

using store::FileKind;

struct Parts {
  std::string earlier_frames;
  std::string last_payload;
  uint32_t last_entries = 0;

  uint64_t chain() const {
    return earlier_frames.empty() ? 0 : store::LastChecksum(earlier_frames);
  }
  std::string Joined(FileKind kind) const {
    return earlier_frames + store::WriteFrame(kind, last_payload, {chain(), last_entries});
  }
};

Parts PartsOf(FileKind kind, std::string_view file) {
  Parts parts;
  while (true) {
    const store::Frame frame = store::ReadFrame(kind, file, parts.chain()).value();
    parts.last_payload = frame.Unpack().value();
    parts.last_entries = frame.entries;
    if (frame.size() == file.size()) return parts;
    parts.earlier_frames += file.substr(0, frame.size());
    file.remove_prefix(frame.size());
  }
}

std::string Patched(FileKind kind, std::string_view file, Choices& choices) {
  Parts parts = PartsOf(kind, file);
  for (int patches = choices.Between(1, 4); patches > 0; --patches) {
    const size_t offset = choices.Below(parts.last_payload.size());
    parts.last_payload[offset] = static_cast<char>(choices.Byte());
  }
  return parts.Joined(kind);
}

// A recording's chunk needs a start to follow.
std::string Framed(FileKind kind, std::string_view payload) {
  Parts parts = kind == FileKind::kRecording ? PartsOf(kind, SampleRecordings().front()) : Parts{};
  parts.last_payload = payload;
  return parts.Joined(kind);
}

// docs/files.md gives the layout.
std::string Resealed(std::string frame) {
  constexpr size_t kCheckOffset = store::kFrameHeaderSize - sizeof(uint32_t);
  if (frame.size() < store::kFrameHeaderSize + store::kChecksumSize) return frame;
  const uint32_t check = XXH32(frame.data(), kCheckOffset, 0);
  std::memcpy(&frame[kCheckOffset], &check, sizeof check);
  const size_t covered = frame.size() - store::kChecksumSize;
  const uint64_t checksum = XXH3_64bits(frame.data(), covered);
  std::memcpy(&frame[covered], &checksum, sizeof checksum);
  return frame;
}

}  // namespace

std::string MakeFile(FileKind kind, Choices& choices, const std::function<std::string()>& forge) {
  switch (choices.Any<Making>()) {
    case Making::kForged:
      return forge();
    case Making::kPatched:
      return Patched(kind, forge(), choices);
    case Making::kPayload:
      return Framed(kind, choices.TakeRest());
    case Making::kResealed:
      return Resealed(std::string(choices.TakeRest()));
    case Making::kVerbatim:
      break;
  }
  return std::string(choices.TakeRest());
}

std::string LastPayload(FileKind kind, std::string_view file) {
  return PartsOf(kind, file).last_payload;
}

}  // namespace yendor::fuzz
