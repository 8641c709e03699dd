// Saves and bones. Loading goes to scratch: check the frame, verify the FlatBuffer, decode it, and
// audit what it means.

#include <utility>

#include "audit/audit.h"
#include "content/scenario.h"
#include "state/hash.h"
#include "store/bones_file.h"
#include "store/decoder.h"
#include "store/encoder.h"
#include "store/save_file.h"
#include "triggers/program.h"
#include "turn/user_content.h"
#include "world/pieces.h"
#include "world/realm.h"
#include "world/sight.h"

namespace yendor {
namespace {

using store::FileKind;

template <class Root>
absl::Status Decode(FileKind kind, const Content& content,
                    const absl::StatusOr<std::string>& payload, Root& root, Texts& texts) {
  if (!payload.ok()) return payload.status();
  store::Decoder decoder(kind, content, store::kLargestState);
  absl::Status status = decoder.Read(*payload, root);
  texts = decoder.TakeTexts();
  return status;
}

absl::Status Unusable(FileKind kind, const absl::Status& cause) {
  return store::Refusal(absl::StatusCode::kDataLoss, kind,
                        "has bad content: " + std::string(cause.message()));
}

template <class Root>
absl::StatusOr<std::shared_ptr<const Content>> ContentIn(FileKind kind,
                                                         const absl::StatusOr<std::string>& payload,
                                                         std::shared_ptr<const Content> at_hand) {
  Root root;
  Texts none;
  if (absl::Status status = Decode(kind, *at_hand, payload, root, none); !status.ok())
    return status;
  if (root.content == at_hand->user_files) return at_hand;
  auto loaded = LoadUserContent(std::move(root.content));
  return loaded.ok() ? loaded : Unusable(kind, loaded.status());
}

absl::StatusOr<std::shared_ptr<const Piece>> WiringIn(const Content& content,
                                                      const std::string& source) {
  if (source.empty()) return nullptr;
  const absl::StatusOr<Scenario> scenario = ParseScenario(content, source, "its scenario");
  if (!scenario.ok()) return scenario.status();
  return CatchBadInput([&] {
    if (scenario->wired != nullptr) triggers::ProgramOf(content, *scenario->wired);
    return scenario->wired;
  });
}

// One that this game lacks is left for the audit to refuse.
void RefitPieces(Game& game, Level& level) {
  for (PlacedPiece& placed : level.pieces) RefitPlacedPiece(game, placed);
}

absl::Status Impossible(FileKind kind, const Violation& violation) {
  return store::Refusal(absl::StatusCode::kDataLoss, kind,
                        std::string("breaks ") + violation.audit + ": " + violation.detail);
}

void RestoreDepartedLevels(Game& game) {
  if (game.departed == nullptr) return;
  Archive hashed = *game.departed;
  for (auto& departed : hashed) {
    auto restored = std::make_shared<DepartedLevel>(*departed);
    RefitPieces(game, restored->level);
    restored->hash = HashLevel(game, restored->level);
    departed = std::move(restored);
  }
  game.departed = std::make_shared<const Archive>(std::move(hashed));
}

}  // namespace

std::string WriteSave(const Game& game) {
  const Ruleset& rules = *game.ruleset;
  const store::Save save{rules.altered_options, game, rules.content->user_files,
                         rules.scenario != nullptr ? rules.scenario->source : ""};
  return store::Encoder(game.content(), game.texts).Finish(FileKind::kSave, save);
}

absl::StatusOr<Game> ReadSave(std::shared_ptr<const Content> content, std::string_view bytes) {
  const absl::StatusOr<std::string> payload = store::ReadOnlyPayload(FileKind::kSave, bytes);
  auto own = ContentIn<store::SavedContent>(FileKind::kSave, payload, std::move(content));
  if (!own.ok()) return own.status();
  content = *std::move(own);
  store::Save save;
  Game& game = save.game;
  game.species_lore.values.resize(content->species.size());
  game.item_lore.values.resize(content->items.size());
  absl::Status status = Decode(FileKind::kSave, *content, payload, save, game.texts);
  if (!status.ok()) return status;
  const auto wiring = WiringIn(*content, save.scenario);
  if (!wiring.ok()) return Unusable(FileKind::kSave, wiring.status());
  game.ruleset =
      std::make_shared<const Ruleset>(Ruleset{save.altered_options, std::move(content), *wiring});
  RefitPieces(game, game.level);
  if (game.creed.name != TextId::kNone) RefitPlacedPiece(game, game.creed);
  if (game.realm.exists()) RefitRealm(game);
  RestoreDepartedLevels(game);
  if (const auto violation = AuditState(game)) return Impossible(FileKind::kSave, *violation);
  RebuildCaches(game);
  return std::move(game);
}

std::string WriteBones(const Content& content, const Bones& record) {
  Bones whole = record;
  whole.content = content.user_files;
  return store::Encoder(content, record.texts).Finish(FileKind::kBones, whole);
}

absl::StatusOr<std::shared_ptr<const Content>> ContentOfBones(
    std::shared_ptr<const Content> content, std::string_view bytes) {
  return ContentIn<store::BuriedContent>(
      FileKind::kBones, store::ReadOnlyPayload(FileKind::kBones, bytes), std::move(content));
}

absl::StatusOr<Bones> ReadBones(const Content& content, std::string_view bytes) {
  Bones record;
  absl::Status status =
      Decode(FileKind::kBones, content, store::ReadOnlyPayload(FileKind::kBones, bytes), record,
             record.texts);
  record.content.clear();
  if (!status.ok()) return status;
  if (const auto violation = AuditBones(content, record)) {
    return Impossible(FileKind::kBones, *violation);
  }
  return record;
}

}  // namespace yendor
