// The schemas in schemas/, as built into the library. A C++ struct is stored as the table of the
// same name, and each field as the field of the same name.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/fields.h"
#include "flatbuffers/flatbuffers.h"
#include "flatbuffers/reflection_generated.h"
#include "store/frame.h"

namespace yendor::store {

// Where a table keeps a field; 0 if it has no such field.
using FieldOffset = flatbuffers::voffset_t;

// The helper tables that have no struct of their own, Named... and TerrainGrid, have two fields.
inline constexpr FieldOffset kFirstField = 4;
inline constexpr FieldOffset kSecondField = 6;

// Between them they hold every table.
std::span<const reflection::Schema* const> AllSchemas();

FieldOffset FindField(std::string_view table, const char* field);

// In the order of the field list.
template <HasFields Type>
const std::vector<FieldOffset>& OffsetsOf() {
  static const std::vector<FieldOffset> kOffsets = [] {
    std::vector<FieldOffset> offsets;
    Type::ForEachField([&](const char* name, auto /*member*/) {
      offsets.push_back(FindField(Type::kTypeName, name));
    });
    return offsets;
  }();
  return kOffsets;
}

// Whether every offset in a payload stays inside it. The bytes must be aligned to 8.
bool IsWellFormed(FileKind kind, std::string_view payload);

}  // namespace yendor::store
