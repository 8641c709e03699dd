// Saves and bones. Loading goes to scratch: check the frame, verify the FlatBuffer, decode it, and
// audit what it means.

#include <utility>

#include "audit/audit.h"
#include "state/hash.h"
#include "store/bones_file.h"
#include "store/decoder.h"
#include "store/encoder.h"
#include "store/save_file.h"
#include "world/sight.h"

namespace yendor {
namespace {

using store::FileKind;

template <class Root>
absl::Status DecodeFile(FileKind kind, const Content& content, std::string_view bytes, Root& root,
                        Texts& texts) {
  const absl::StatusOr<std::string> payload = store::ReadOnlyPayload(kind, bytes);
  if (!payload.ok()) return payload.status();
  store::Decoder decoder(kind, content, store::kLargestState);
  absl::Status status = decoder.Read(*payload, root);
  texts = decoder.TakeTexts();
  return status;
}

absl::Status Impossible(FileKind kind, const Violation& violation) {
  return store::Refusal(absl::StatusCode::kDataLoss, kind,
                        std::string("breaks ") + violation.audit + ": " + violation.detail);
}

void HashDepartedLevels(Game& game) {
  if (game.departed == nullptr) return;
  Archive hashed = *game.departed;
  for (auto& departed : hashed) {
    departed = std::make_shared<const DepartedLevel>(
        DepartedLevel{departed->level, HashLevel(game, departed->level)});
  }
  game.departed = std::make_shared<const Archive>(std::move(hashed));
}

}  // namespace

std::string WriteSave(const Game& game) {
  const store::Save save{game.ruleset->nethack_options, game};
  return store::Encoder(game.content(), game.texts).Finish(FileKind::kSave, save);
}

absl::StatusOr<Game> ReadSave(std::shared_ptr<const Content> content, std::string_view bytes) {
  store::Save save;
  Game& game = save.game;
  game.species_lore.values.resize(content->species.size());
  game.item_lore.values.resize(content->items.size());
  absl::Status status = DecodeFile(FileKind::kSave, *content, bytes, save, game.texts);
  if (!status.ok()) return status;
  game.ruleset = std::make_shared<const Ruleset>(Ruleset{save.nethack_options, std::move(content)});
  HashDepartedLevels(game);
  if (const auto violation = AuditState(game)) return Impossible(FileKind::kSave, *violation);
  RebuildCaches(game);
  return std::move(game);
}

std::string WriteBones(const Content& content, const Bones& record) {
  return store::Encoder(content, record.texts).Finish(FileKind::kBones, record);
}

absl::StatusOr<Bones> ReadBones(const Content& content, std::string_view bytes) {
  Bones record;
  absl::Status status = DecodeFile(FileKind::kBones, content, bytes, record, record.texts);
  if (!status.ok()) return status;
  if (const auto violation = AuditBones(content, record)) {
    return Impossible(FileKind::kBones, *violation);
  }
  return record;
}

}  // namespace yendor
