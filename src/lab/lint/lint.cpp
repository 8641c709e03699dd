#include "lab/lint/lint.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "content/collection.h"
#include "content/scenario.h"
#include "lab/lint/checks.h"
#include "lab/script.h"
#include "turn/scenario_start.h"
#include "turn/user_content.h"

namespace yendor::lab::lint {
namespace {

constexpr const char* kLoad = "lint.load";
constexpr int kMostFilesSetAside = 20;

// A file that will not load is set aside, so that the others are still checked.
std::shared_ptr<const Content> LoadWhatWill(std::vector<ContentFile> files, Remarks& remarks) {
  for (int tries = 0; tries < kMostFilesSetAside; ++tries) {
    const auto content = LoadUserContent(files);
    if (content.ok()) return *content;
    const std::string message(content.status().message());
    remarks.Add(kLoad, message);
    const auto is_at_fault = [&](const ContentFile& file) {
      return message.starts_with(Printable(file.name) + ":");
    };
    if (std::erase_if(files, is_at_fault) == 0) break;
  }
  return BuiltInContent();
}

bool IsUsers(const Content& content, const Piece& piece) {
  return std::ranges::count(content.user_files, piece.where.file, &ContentFile::name) > 0;
}

void CheckPiece(const std::shared_ptr<const Content>& content, const Piece& piece,
                Remarks& remarks) {
  CheckSignals(*content, piece, remarks);
  if (piece.wiring.is_keyed) CheckKeyedLevel(*content, KeyedLevelOf(*content), remarks);
  if (piece.variants.empty()) return;
  for (const Variant& variant : piece.variants) CheckRaggedness(variant.plan, remarks);
  CheckWaysIn(piece, remarks);
  CheckBuilding(content, piece, remarks);
  CheckHabitat(content, piece, remarks);
}

}  // namespace

void Remarks::Add(const char* check, const Location& where, const std::string& cause) {
  Add(check, Printable(absl::StrCat(where.file, ":", where.line, ": ", cause)));
}

void Remarks::Add(const char* check, std::string message) {
  if (std::ranges::count(all_, message, &Remark::message) == 0)
    all_.push_back({check, std::move(message)});
}

bool IsScenario(const ContentFile& file) {
  for (const char* table : {"monsters.toml", "items.toml", "roles.toml", "gods.toml"}) {
    if (absl::EndsWithIgnoreCase(file.name, table)) return false;
  }
  const absl::StatusOr<Node> document =
      CatchBadInput([&] { return ParseScenarioDocument(file.text, file.name); });
  if (!document.ok()) return true;
  const auto has = [&](const char* key) {
    return std::ranges::count(document->children, key, &Node::name) > 0;
  };
  if (has("id") || has("keyed")) return false;
  return !has("level") ||
         std::ranges::any_of(
             std::array{"title", "seed", "hero", "script", "start", "goal", "invariant"}, has);
}

std::shared_ptr<const Content> LintContent(std::vector<ContentFile> files, Remarks& remarks) {
  const bool is_built_in = files.empty();
  const std::shared_ptr<const Content> content = LoadWhatWill(std::move(files), remarks);
  const absl::StatusOr<bool> checked = CatchBadInput([&] {
    for (const Piece* piece : AllWired(*content)) {
      if (is_built_in || IsUsers(*content, *piece)) CheckPiece(content, *piece, remarks);
    }
    return true;
  });
  if (!checked.ok()) remarks.Add(kLoad, std::string(checked.status().message()));
  for (const FixedLevel& level : UserLevelsOf(*content)) {
    CheckRaggedness(level.blueprint, remarks);
    CheckStairs(level.blueprint, remarks);
    CheckBuilding(content, level, remarks);
  }
  return content;
}

void LintScenario(const std::shared_ptr<const Content>& content, const ContentFile& file,
                  Remarks& remarks) {
  const absl::StatusOr<Scenario> scenario = ParseScenario(*content, file.text, file.name);
  if (!scenario.ok()) return remarks.Add(kLoad, std::string(scenario.status().message()));
  CheckRaggedness(scenario->blueprint, remarks);
  EventLog log;
  const absl::StatusOr<Game> game =
      StartScenario(*scenario, {}, content, /*wants_bones=*/false, log);
  if (!game.ok()) return remarks.Add(kLoad, std::string(game.status().message()));
  if (scenario->wired != nullptr) CheckSignals(*content, *scenario->wired, remarks);
  Script script(*game, {.file = file.name, .origin = scenario->origin});
  if (const std::optional<Fault> fault = script.Load(*game, *scenario))
    remarks.Add(kLoad, fault->message);
}

}  // namespace yendor::lab::lint
