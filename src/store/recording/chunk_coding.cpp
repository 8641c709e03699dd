#include "store/recording/chunk_coding.h"

#include <climits>

namespace yendor::store {
namespace {

void WriteScene(TrackCoder<OutTables>& coder, Scene& scene) {
  coder.events.Write(scene);
  coder.picture.Write(scene);
}

void ReadScene(TrackCoder<InTables>& coder, Scene& scene) {
  coder.events.Read(scene);
  coder.picture.Read(scene);
}

template <class Value>
const Value& TakeFirst(std::span<const Value>& rest) {
  Demand(!rest.empty());
  return std::exchange(rest, rest.subspan(1)).front();
}

}  // namespace

void ChunkWriter::Add(Entry& entry, const SubsystemHashes& hashes) {
  for (const Input& change : entry.changes) WriteInput(change);
  WriteInput(entry.input);
  WriteDigests(entry.digests);
  WriteScene(hero_, entry.scenes[view::Viewpoint::kHero]);
  WriteScene(all_seeing_, entry.scenes[view::Viewpoint::kAllSeeing]);
  chunk_.hashes = hashes;
  ++entries_;
}

// Long enough for zstd to find the repetition, and short enough to read in a few milliseconds.
bool ChunkWriter::full() const {
  constexpr size_t kEnoughEvents = 50'000;
  return entries_ >= kMostEntriesInChunk || chunk_.all_seeing.forms.size() >= kEnoughEvents;
}

void ChunkWriter::WriteInput(const Input& input) {
  if (input.kind != InputKind::kAction || input.verb == 0 || !input.text.empty()) {
    actions_.Put(0);
    chunk_.inputs.push_back(input);
    return;
  }
  actions_.Code(input.verb);
  actions_.Code(input.object);
  actions_.Code(input.target);
  actions_.Code(input.count);
}

// A byte says which have changed, and only those follow.
void ChunkWriter::WriteDigests(const Digests& digests) {
  Column& bytes = chunk_.digests;
  const size_t changed = bytes.size();
  bytes.push_back(0);
  for (size_t index = 0; index < digests.size(); ++index) {
    if (digests[index] == digests_[index]) continue;
    bytes[changed] |= 1U << index;
    bytes.push_back(static_cast<uint8_t>(digests[index]));
    bytes.push_back(static_cast<uint8_t>(digests[index] >> CHAR_BIT));
  }
  digests_ = digests;
}

absl::Status ChunkReader::Next() {
  try {
    entry_.changes.clear();
    for (entry_.input = ReadInput(); !entry_.input.is_step(); entry_.input = ReadInput()) {
      entry_.changes.push_back(entry_.input);
    }
    ReadDigests();
    if (scenes_ == Scenes::kRead) {
      ReadScene(hero_, entry_.scenes[view::Viewpoint::kHero]);
      ReadScene(all_seeing_, entry_.scenes[view::Viewpoint::kAllSeeing]);
    }
  } catch (const Malformed&) {
    return Refusal(absl::StatusCode::kDataLoss, FileKind::kRecording, "has a malformed step");
  }
  ++entries_read_;
  return absl::OkStatus();
}

Input ChunkReader::ReadInput() {
  Input input;
  actions_.Code(input.verb);
  if (input.verb == 0) return TakeFirst(inputs_);
  actions_.Code(input.object);
  actions_.Code(input.target);
  actions_.Code(input.count);
  return input;
}

void ChunkReader::ReadDigests() {
  const unsigned changed = TakeFirst(digests_);
  for (size_t index = 0; index < entry_.digests.size(); ++index) {
    if ((changed >> index & 1U) == 0) continue;
    const unsigned low = TakeFirst(digests_);
    entry_.digests[index] = static_cast<uint16_t>(low | unsigned{TakeFirst(digests_)} << CHAR_BIT);
  }
}

}  // namespace yendor::store
