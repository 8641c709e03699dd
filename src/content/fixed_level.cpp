#include "content/fixed_level.h"

#include <algorithm>
#include <mutex>

#include "base/assert.h"
#include "content/kind_reader.h"
#include "content/thing_reader.h"

namespace yendor {
namespace {

std::string_view FirstWordOf(std::string_view name) {
  return name.substr(0, name.find_first_of("_."));
}

// The name alone tells which levels a file may draw, so that the others need not be parsed.
bool MayDraw(const LevelFile& file, Special special) {
  return FirstWordOf(file.name) == FirstWordOf(NameOf(special));
}

FixedLevel ReadFixedLevel(const Content& content, const LevelFile& source) {
  const Node document = ParseDocument(source.text, source.name);
  TableReader file(document);
  FixedLevel level;
  const Node* names = file.Find("level");
  for (const Node& role : file.List("role")) level.roles.push_back(ReadRole(content, role));
  ReadWeight(file, level.weight);
  for (const Node& id : file.List("rule")) level.rules.push_back(&ReadRule(id));
  bool bubbles = false;
  file.Flag("bubbles", bubbles);
  for (const char* key : kBlueprintKeys) file.Find(key);
  file.Finish();
  if (names == nullptr || file.Find("map") == nullptr) {
    document.Refuse(R"(a level's file needs the keys "level" and "map")");
  }
  for (const Node& name : RequireEntries(*names)) {
    const auto special = name.As<Special>("level");
    if (!MayDraw(source, special)) {
      name.Refuse("this level's file name must start with " + Quoted(FirstWordOf(NameOf(special))));
    }
    if (bubbles && special != Special::kWater) name.Refuse("only the Plane of Water has bubbles");
    level.levels.Add(special);
  }

  level.blueprint = ReadBlueprint(content, file, level.rules.empty() ? nullptr : level.rules[0]);
  level.blueprint.bubbles = bubbles;
  const Blueprint& map = level.blueprint;
  if (map.hero) map.RowOf(*map.hero).Refuse("a level's map has no \"@\"");
  for (const Placement* placement : LeavesOf(map.placements)) {
    if (placement->siting == Siting::kHero) placement->where.Refuse("a level's map has no \"@\"");
  }
  return level;
}

std::shared_ptr<const FixedLevel> ParseBuiltInLevel(const Content& content, const LevelFile& file) {
  absl::StatusOr<FixedLevel> level = ParseFixedLevel(content, file);
  if (!level.ok()) FailAssertion(level.status().ToString().c_str(), __FILE__, __LINE__);
  return std::make_shared<const FixedLevel>(*std::move(level));
}

std::shared_ptr<const FixedLevel> BuiltInLevel(const Content& content, size_t index) {
  const LevelFile& file = BuiltInLevelFiles()[index];
  if (&content != BuiltInContent().get()) return ParseBuiltInLevel(content, file);

  static std::mutex mutex;
  static std::vector<std::shared_ptr<const FixedLevel>> parsed(BuiltInLevelFiles().size());
  const std::scoped_lock lock(mutex);
  if (parsed[index] == nullptr) parsed[index] = ParseBuiltInLevel(content, file);
  return parsed[index];
}

}  // namespace

absl::StatusOr<FixedLevel> ParseFixedLevel(const Content& content, const LevelFile& file) {
  return CatchBadInput([&] { return ReadFixedLevel(content, file); });
}

std::vector<std::shared_ptr<const FixedLevel>> VariantsOf(const Content& content, Special special,
                                                          Role role) {
  std::vector<std::shared_ptr<const FixedLevel>> variants;
  if (special == Special::kNone) return variants;
  for (size_t index = 0; index < BuiltInLevelFiles().size(); ++index) {
    if (!MayDraw(BuiltInLevelFiles()[index], special)) continue;
    auto level = BuiltInLevel(content, index);
    if (level->levels.Has(special)) variants.push_back(std::move(level));
  }
  const auto names_role = [role](const auto& level) {
    return std::ranges::count(level->roles, role) > 0;
  };
  const bool has_own = std::ranges::any_of(variants, names_role);
  std::erase_if(variants, [&](const auto& level) {
    return has_own ? !names_role(level) : !level->roles.empty();
  });
  return variants;
}

}  // namespace yendor
