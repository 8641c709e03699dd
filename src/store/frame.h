// The frame around every payload: what it is, how it is packed, and checksums over every byte. A
// save or a bones file is one frame, and a recording is a chain of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/enum.h"

namespace yendor::store {

// Raised only by a change that an older reader would get wrong.
inline constexpr uint32_t kFormatVersion = 1;

inline constexpr size_t kLargestPayload = size_t{64} << 20;  // Packed or unpacked.
inline constexpr size_t kFrameHeaderSize = 28;
inline constexpr size_t kChecksumSize = 8;

YD_ENUM(FileKind, kSave, kBones, kRecording)

// Four letters, which begin the frame and are also its FlatBuffer's file identifier.
const char* IdentifierOf(FileKind kind);

absl::StatusOr<FileKind> IdentifyFile(std::string_view bytes);

// Where a frame stands in a recording. A save or bones file has zeros.
struct Link {
  uint64_t chain = 0;    // The checksum of the frame before.
  uint32_t entries = 0;  // Kept outside the payload, so that seeking unpacks one frame only.
};

std::string WriteFrame(FileKind kind, std::string_view payload, Link link = {});

// The checksum of the last of these whole frames.
uint64_t LastChecksum(std::string_view frames);

// It points into the bytes that it was read from.
struct Frame {
  FileKind kind = FileKind::kSave;
  uint32_t format_version = 0;
  uint32_t rules_revision = 0;
  uint32_t entries = 0;
  size_t plain_size = 0;
  std::string_view stored;

  size_t size() const { return kFrameHeaderSize + stored.size() + kChecksumSize; }
  // Never makes more than `plain_size` bytes, whatever the stored ones ask for.
  absl::StatusOr<std::string> Unpack() const;
};

// Checks the frame that the bytes begin with. The codes of refusals are:
//   kInvalidArgument    empty, of the wrong kind, or none of Yendor's
//   kOutOfRange         truncated
//   kDataLoss           altered
//   kUnimplemented      of a newer format
//   kResourceExhausted  too large
absl::StatusOr<Frame> ReadFrame(FileKind kind, std::string_view bytes, uint64_t chain = 0);

// The payload of a file that must hold one frame and nothing else.
absl::StatusOr<std::string> ReadOnlyPayload(FileKind kind, std::string_view bytes);

// "the save " followed by `fault`.
absl::Status Refusal(absl::StatusCode code, FileKind kind, std::string_view fault);

}  // namespace yendor::store
