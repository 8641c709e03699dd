#include "turn/user_content.h"

#include <set>

#include "base/catalog.h"
#include "base/text.h"
#include "content/collection.h"
#include "content/load.h"
#include "triggers/program.h"

namespace yendor {
namespace {

void RequirePartsExist(const Content& content, const Blueprint& plan) {
  for (const Placement* entry : LeavesOf(plan.placements)) {
    if (const auto* part = std::get_if<PieceSpec>(&entry->thing)) RequirePiece(content, part->id);
  }
}

// The audits judge an event by its rule's id, so content must not borrow one.
void RequireOwnRuleIds(const Content& content) {
  std::set<std::string> taken{"scenario"};
  for (const Rule* rule : AllRules()) taken.insert(NormalizeName(rule->id));
  for (const Piece* piece : AllWired(content)) {
    if (piece->declarations == nullptr) continue;
    for (const Rule& rule : piece->declarations->rules()) {
      const std::string_view id = rule.id;
      const std::string_view family = id.substr(0, id.find('.') + 1);
      const bool is_reserved = family == "base." || family == "temple." || family == "vault." ||
                               family == "level." || family == "audit.";
      if (is_reserved || !taken.insert(NormalizeName(id)).second)
        piece->where.Refuse("the id " + Quoted(id) + " is taken");
    }
  }
}

bool ReadEverything(const Content& content) {
  for (const Piece* piece : AllWired(content)) {
    triggers::ProgramOf(content, *piece);
    for (const Variant& variant : piece->variants) RequirePartsExist(content, variant.plan);
  }
  for (const FixedLevel& level : UserLevelsOf(content)) RequirePartsExist(content, level.blueprint);
  for (const KeyedMap& map : KeyedLevelOf(content).maps) RequirePartsExist(content, map.plan);
  // A replaced monster or item may no longer be what a built-in level asks for.
  for (const Special special : AllOf<Special>()) VariantsOf(content, special, Role::kNone);
  RequireOwnRuleIds(content);
  return true;
}

}  // namespace

absl::StatusOr<std::shared_ptr<const Content>> LoadUserContent(std::vector<ContentFile> files) {
  if (files.empty()) return BuiltInContent();
  absl::StatusOr<Content> tables = LoadContent(BuiltInTexts(), std::move(files));
  if (!tables.ok()) return tables.status();
  auto content = std::make_shared<const Content>(*std::move(tables));
  const absl::StatusOr<bool> read = CatchBadInput([&] { return ReadEverything(*content); });
  if (!read.ok()) return read.status();
  return content;
}

}  // namespace yendor
