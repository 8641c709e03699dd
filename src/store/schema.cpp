#include "store/schema.h"

#include <array>
#include <string>

#include "schemas/recording_bfbs_generated.h"
#include "schemas/recording_generated.h"
#include "schemas/save_bfbs_generated.h"
#include "schemas/save_generated.h"

namespace yendor::store {
namespace {

// The generated array promises no alignment, so it is read from a copy.
template <class Embedded>
const reflection::Schema* SchemaIn() {
  static const std::vector<uint8_t> kBytes(Embedded::data(), Embedded::data() + Embedded::size());
  return reflection::GetSchema(kBytes.data());
}

}  // namespace

std::span<const reflection::Schema* const> AllSchemas() {
  static const std::array kSchemas{SchemaIn<file::SaveBinarySchema>(),
                                   SchemaIn<file::ChunkBinarySchema>()};
  return kSchemas;
}

FieldOffset FindField(std::string_view table, const char* field) {
  const std::string name = "yendor.file." + std::string(table);
  for (const reflection::Schema* schema : AllSchemas()) {
    const reflection::Object* object = schema->objects()->LookupByKey(name.c_str());
    if (object == nullptr) continue;
    const reflection::Field* found = object->fields()->LookupByKey(field);
    return found == nullptr ? 0 : found->offset();
  }
  return 0;
}

bool IsWellFormed(FileKind kind, std::string_view payload) {
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(payload.data()), payload.size());
  const char* identifier = IdentifierOf(kind);
  if (kind == FileKind::kSave) return verifier.VerifyBuffer<file::Save>(identifier);
  if (kind == FileKind::kBones) return verifier.VerifyBuffer<file::Bones>(identifier);
  return verifier.VerifyBuffer<file::Chunk>(identifier);
}

}  // namespace yendor::store
