#include "content/god.h"

#include <algorithm>

#include "absl/strings/str_replace.h"

namespace yendor {
namespace {

// Rule god.piety.
constexpr int kPietyForLiked = 1;
constexpr int kPietyForDisliked = -10;

// Writes, as if on one line of a file, the triggers that its shorter keys stand for.
struct Scribe {
  Location where;

  Node Word(const char* key, const char* text) const {
    return {.type = Node::Type::kText, .key = key, .name = key, .text = text, .where = where};
  }
  Node Number(const char* key, int number) const {
    return {
        .type = Node::Type::kInteger, .key = key, .name = key, .number = number, .where = where};
  }
  Node Table(const char* key, std::vector<Node> entries) const {
    return {.key = key, .name = key, .children = std::move(entries), .where = where};
  }
};

// A deed is written as a trigger's `on`, with any `if` inside it. The doer is the hero by default.
Node TriggerForDeed(const Node& deed, int piety) {
  const Scribe scribe{deed.where};
  Node on = scribe.Table("on", {});
  Node trigger = scribe.Table("trigger", {});
  for (const Node& entry : deed.Entries())
    (entry.name == "if" ? trigger : on).children.push_back(entry);
  if (std::ranges::count(on.children, "actor", &Node::name) == 0) {
    on.children.push_back(scribe.Word("actor", "hero"));
  }
  trigger.children.push_back(std::move(on));
  trigger.children.push_back(
      scribe.Table("do", {scribe.Word("set", "hero.piety"), scribe.Number("add", piety)}));
  return trigger;
}

Power ReadPower(const Node& node, Wiring& wiring) {
  TableReader table(node);
  Power power;
  table.Integer("piety", power.least_piety, 0, kMostPiety);
  table.Integer("cost", power.cost, 0, kMostPiety);
  table.Flag("aimed", power.aimed);
  const Scribe scribe{node.where};
  wiring.triggers.push_back(scribe.Table(
      "trigger", {scribe.Table("on", {scribe.Word("act", "invoke")}), table.Require("do")}));
  table.Finish();
  return power;
}

}  // namespace

God ReadGodEntry(const Node& entry) {
  RequirePlainName(entry, "god");
  TableReader table(entry);
  God god{.name = NormalizeName(entry.key), .title = entry.key};
  table.Label("title", god.title);
  const Node& side = table.Require("alignment");
  god.alignment = side.As<Alignment>("alignment");
  if (god.alignment == Alignment::kMoloch) side.Refuse("a god is lawful, neutral or chaotic");

  Piece creed{.name = "god." + absl::StrReplaceAll(god.name, {{"_", "-"}}), .where = entry.where};
  creed.declarations = ReadDeclarations(creed.name, table);
  Wiring& wiring = creed.wiring = ReadWiring(table);
  for (const Node& deed : table.List("likes")) {
    wiring.triggers.push_back(TriggerForDeed(deed, kPietyForLiked));
  }
  for (const Node& deed : table.List("dislikes")) {
    wiring.triggers.push_back(TriggerForDeed(deed, kPietyForDisliked));
  }
  if (const Node* power = table.Find("power")) god.power = ReadPower(*power, wiring);
  table.Finish();
  if (wiring.triggers.size() > kMostTriggers)
    entry.Refuse("this god has too many likes and dislikes");
  wiring.AddTagsIn(entry);
  god.creed = std::make_shared<const Piece>(std::move(creed));
  return god;
}

}  // namespace yendor
