#include "store/encoder.h"

#include <array>
#include <span>

#include "base/assert.h"

namespace yendor::store {
namespace {

using Offset = flatbuffers::Offset<void>;

Offset OffsetIn(uint64_t bits) { return {static_cast<flatbuffers::uoffset_t>(bits)}; }

}  // namespace

Encoder::Cell Encoder::Put(std::string_view text) {
  return {builder_.CreateSharedString(text.data(), text.size()).o};
}

Encoder::Cell Encoder::Put(const Grid<Terrain>& terrain) {
  const Cell legend = PutEach(AllOf<Terrain>());
  return Pair(legend, PutPlain(std::bit_cast<std::array<uint8_t, kSquares>>(terrain)));
}

Encoder::Cell Encoder::Put(const BitGrid& squares) {
  return PutPlain(std::bit_cast<std::array<uint64_t, size_t{2} * kRows>>(squares));
}

Encoder::Cell Encoder::TableFrom(size_t first) {
  const flatbuffers::uoffset_t start = builder_.StartTable();
  for (const Cell& cell : std::span(cells_).subspan(first)) {
    switch (cell.bytes) {
      case sizeof(uint8_t):
        builder_.AddElement(cell.field, static_cast<uint8_t>(cell.bits));
        break;
      case sizeof(uint16_t):
        builder_.AddElement(cell.field, static_cast<uint16_t>(cell.bits));
        break;
      case sizeof(uint32_t):
        builder_.AddElement(cell.field, static_cast<uint32_t>(cell.bits));
        break;
      case sizeof(uint64_t):
        builder_.AddElement(cell.field, cell.bits);
        break;
      default:
        builder_.AddOffset(cell.field, OffsetIn(cell.bits));
    }
  }
  cells_.resize(first);
  return {builder_.EndTable(start)};
}

Encoder::Cell Encoder::ListFrom(size_t first) {
  std::vector<Offset> offsets;
  offsets.reserve(cells_.size() - first);
  for (const Cell& cell : std::span(cells_).subspan(first)) offsets.push_back(OffsetIn(cell.bits));
  cells_.resize(first);
  return {builder_.CreateVector(offsets).o};
}

Encoder::Cell Encoder::Pair(Cell first, Cell second) {
  cells_.push_back(first.In(kFirstField));
  cells_.push_back(second.In(kSecondField));
  return TableFrom(cells_.size() - 2);
}

std::string Encoder::FinishFrame(FileKind kind, Cell root, Link link) {
  builder_.Finish(OffsetIn(root.bits), IdentifierOf(kind));
  const auto* payload = reinterpret_cast<const char*>(builder_.GetBufferPointer());
  return WriteFrame(kind, {payload, builder_.GetSize()}, link);
}

void Encoder::FailUnstored(const char* type, const char* field) {
  const std::string wanted = std::string("schemas/ has a line for ") + type + "." + field;
  FailAssertion(wanted.c_str(), __FILE__, __LINE__);
}

}  // namespace yendor::store
