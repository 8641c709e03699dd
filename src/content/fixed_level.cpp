#include "content/fixed_level.h"

#include "content/kind_reader.h"
#include "content/thing_reader.h"

namespace yendor {

FixedLevel ReadFixedLevel(const Content& content, const Node& document) {
  TableReader file(document);
  FixedLevel level;
  const Node* names = file.Find("level");
  for (const Node& role : file.List("role")) level.roles.push_back(ReadRole(content, role));
  ReadWeight(file, level.weight);
  for (const Node& id : file.List("rule")) level.rules.push_back(&ReadRule(id));
  bool bubbles = false;
  file.Flag("bubbles", bubbles);
  for (const char* key : kBlueprintKeys) file.Find(key);
  for (const char* key : kWiringKeys) file.Find(key);
  file.Finish();
  if (names == nullptr || file.Find("map") == nullptr) {
    document.Refuse(R"(a level's file needs the keys "level" and "map")");
  }
  for (const Node& name : RequireEntries(*names)) {
    const auto special = name.As<Special>("level");
    if (bubbles && special != Special::kWater) name.Refuse("only the Plane of Water has bubbles");
    if (special == Special::kHideout)
      name.Refuse(R"(the hideout's files have the key "keyed" instead)");
    level.levels.Add(special);
  }

  level.blueprint = ReadBlueprint(content, file, level.rules.empty() ? nullptr : level.rules[0]);
  level.blueprint.bubbles = bubbles;
  const Blueprint& map = level.blueprint;
  if (map.hero) map.RowOf(*map.hero).Refuse("a level's map has no \"@\"");
  for (const Placement* placement : LeavesOf(map.placements)) {
    if (placement->siting == Siting::kHero) placement->where.Refuse("a level's map has no \"@\"");
  }
  level.wired = ReadWiringOfMap("level." + document.where.file, document, map);
  return level;
}

}  // namespace yendor
