#include "store/frame.h"

#include <zstd.h>

#include <array>
#include <bit>
#include <cstring>
#include <optional>

#include "base/checksums.h"
#include "state/game.h"

namespace yendor::store {
namespace {

using absl::StatusCode;

constexpr size_t kIdentifierSize = 4;
// A save is written often and kept briefly, and a recording the other way round.
constexpr int kQuickCompression = 1;
constexpr int kTightCompression = 6;

// Every version of the format keeps this layout, so that a newer file is told from a damaged one.
struct Header {
  std::array<char, kIdentifierSize> identifier{};
  uint32_t format_version = kFormatVersion;
  uint32_t rules_revision = kRulesRevision;
  uint32_t stored_size = 0;
  uint32_t plain_size = 0;  // The payload is compressed exactly when this is the larger.
  uint32_t entries = 0;
  uint32_t check = 0;  // Vouches for the sizes, so that a short file is known to be truncated.

  uint32_t ExpectedCheck() const { return XXH32(this, offsetof(Header, check), 0); }
};

static_assert(sizeof(Header) == kFrameHeaderSize && std::endian::native == std::endian::little);

template <class Value>
void AppendBytesOf(const Value& value, std::string& bytes) {
  const auto raw = std::bit_cast<std::array<char, sizeof value>>(value);
  bytes.append(raw.data(), raw.size());
}

uint64_t ChecksumOf(std::string_view bytes, uint64_t chain) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), chain);
}

const char* TitleOf(FileKind kind) {
  return kind == FileKind::kBones ? "bones file" : NameOf(kind);
}

// Nothing, where compressing does not pay.
std::optional<std::string> Compressed(std::string_view payload, int level) {
  std::string packed(ZSTD_compressBound(payload.size()), '\0');
  const size_t size =
      ZSTD_compress(packed.data(), packed.size(), payload.data(), payload.size(), level);
  if (ZSTD_isError(size) != 0 || size >= payload.size()) return std::nullopt;
  packed.resize(size);
  return packed;
}

absl::Status Truncated(FileKind kind) {
  return Refusal(StatusCode::kOutOfRange, kind, "is truncated");
}

absl::Status Altered(FileKind kind) {
  return Refusal(StatusCode::kDataLoss, kind, "has been altered: a checksum does not match");
}

absl::StatusOr<Header> ReadHeader(FileKind kind, std::string_view bytes) {
  const std::string_view identifier = IdentifierOf(kind);
  if (!bytes.empty() && identifier.starts_with(bytes)) return Truncated(kind);
  const absl::StatusOr<FileKind> found = IdentifyFile(bytes);
  if (!found.ok()) return found.status();
  if (*found != kind) {
    return absl::InvalidArgumentError(std::string("the file is a ") + TitleOf(*found) + ", not a " +
                                      TitleOf(kind));
  }
  Header header;
  if (bytes.size() < sizeof header) return Truncated(kind);
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.check != header.ExpectedCheck() || header.format_version == 0) return Altered(kind);
  if (header.format_version > kFormatVersion) {
    return Refusal(StatusCode::kUnimplemented, kind,
                   "has the newer format " + std::to_string(header.format_version) +
                       "; this release reads up to " + std::to_string(kFormatVersion));
  }
  if (header.stored_size > kLargestPayload || header.plain_size > kLargestPayload) {
    return Refusal(StatusCode::kResourceExhausted, kind,
                   "is too large: the limit is " + std::to_string(kLargestPayload >> 20) + " MiB");
  }
  return header;
}

}  // namespace

const char* IdentifierOf(FileKind kind) {
  constexpr std::array<const char*, kCountOf<FileKind>> kIdentifiers{"YDSV", "YDBN", "YDRC"};
  return kIdentifiers[IndexOf(kind)];
}

absl::Status Refusal(StatusCode code, FileKind kind, std::string_view fault) {
  return {code, std::string("the ") + TitleOf(kind) + " " + std::string(fault)};
}

absl::StatusOr<FileKind> IdentifyFile(std::string_view bytes) {
  if (bytes.empty()) return absl::InvalidArgumentError("the file is empty");
  for (const FileKind kind : AllOf<FileKind>()) {
    if (bytes.starts_with(IdentifierOf(kind))) return kind;
  }
  return absl::InvalidArgumentError("the file is not a Yendor save, bones file or recording");
}

std::string WriteFrame(FileKind kind, std::string_view payload, Link link) {
  const std::optional<std::string> packed =
      Compressed(payload, kind == FileKind::kRecording ? kTightCompression : kQuickCompression);
  const std::string_view stored = packed ? *packed : payload;
  Header header{.stored_size = static_cast<uint32_t>(stored.size()),
                .plain_size = static_cast<uint32_t>(payload.size()),
                .entries = link.entries};
  std::memcpy(header.identifier.data(), IdentifierOf(kind), kIdentifierSize);
  header.check = header.ExpectedCheck();

  std::string bytes;
  AppendBytesOf(header, bytes);
  bytes += stored;
  AppendBytesOf(ChecksumOf(bytes, link.chain), bytes);
  return bytes;
}

uint64_t LastChecksum(std::string_view frames) {
  uint64_t checksum = 0;
  std::memcpy(&checksum, &frames[frames.size() - kChecksumSize], kChecksumSize);
  return checksum;
}

absl::StatusOr<Frame> ReadFrame(FileKind kind, std::string_view bytes, uint64_t chain) {
  const absl::StatusOr<Header> header = ReadHeader(kind, bytes);
  if (!header.ok()) return header.status();
  const size_t covered = kFrameHeaderSize + header->stored_size;
  const size_t size = covered + kChecksumSize;
  if (bytes.size() < size) return Truncated(kind);
  if (ChecksumOf(bytes.substr(0, covered), chain) != LastChecksum(bytes.substr(0, size))) {
    return Altered(kind);
  }
  return Frame{.kind = kind,
               .format_version = header->format_version,
               .rules_revision = header->rules_revision,
               .entries = header->entries,
               .plain_size = header->plain_size,
               .stored = bytes.substr(kFrameHeaderSize, header->stored_size)};
}

absl::StatusOr<std::string> Frame::Unpack() const {
  if (plain_size == stored.size()) return std::string(stored);
  if (ZSTD_getFrameContentSize(stored.data(), stored.size()) == plain_size) {
    std::string plain(plain_size, '\0');
    if (ZSTD_decompress(plain.data(), plain_size, stored.data(), stored.size()) == plain_size) {
      return plain;
    }
  }
  return Refusal(StatusCode::kDataLoss, kind, "does not unpack to its stated size");
}

absl::StatusOr<std::string> ReadOnlyPayload(FileKind kind, std::string_view bytes) {
  const absl::StatusOr<Frame> frame = ReadFrame(kind, bytes);
  if (!frame.ok()) return frame.status();
  if (frame->size() != bytes.size()) {
    return Refusal(StatusCode::kDataLoss, kind, "has been altered: bytes follow its end");
  }
  return frame->Unpack();
}

}  // namespace yendor::store
