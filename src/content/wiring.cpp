#include "content/wiring.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "content/thing_reader.h"

namespace yendor {
namespace {

constexpr std::array kReservedNames{"hero",     "game",      "level",   "vault", "invocation",
                                    "actor",    "target",    "item",    "it",    "here",
                                    "amount",   "success",   "true",    "false", "items",
                                    "monsters", "creatures", "squares", "made"};

void AddInOrder(std::vector<std::string>& names, const std::string& name) {
  const auto place = std::ranges::lower_bound(names, name);
  if (place == names.end() || *place != name) names.insert(place, name);
}

const Node* ChildNamed(const Node& table, std::string_view name) {
  const auto found = std::ranges::find(table.children, name, &Node::name);
  return found == table.children.end() ? nullptr : &*found;
}

void ReadVariables(const Node& table, Wiring& wiring) {
  for (const Node& entry : table.Entries()) {
    RequirePlainName(entry, "variable");
    if (wiring.variables.size() == kMostVariables) {
      entry.Refuse(absl::StrCat("a file has at most ", kMostVariables, " variables"));
    }
    const bool is_flag = entry.Is(Node::Type::kFlag);
    wiring.variables.push_back(
        {NormalizeName(entry.key), is_flag ? static_cast<int>(entry.number)
                                           : entry.Integer(-kLargestNumber, kLargestNumber)});
  }
  std::ranges::sort(wiring.variables, {}, &Wiring::Variable::name);
}

}  // namespace

void Wiring::AddRegionsOf(const Blueprint& plan) {
  for (const NamedArea& area : plan.areas) AddInOrder(regions, area.name);
  if (regions.size() > kMostRegions) {
    plan.where.Refuse(absl::StrCat("a file has at most ", kMostRegions, " regions"));
  }
}

void Wiring::AddTagsIn(const Node& node) {
  for (const Node& child : node.children) AddTagsIn(child);
  const Node* tag = node.Is(Node::Type::kTable) ? ChildNamed(node, "tag") : nullptr;
  if (tag == nullptr || !tag->Is(Node::Type::kText)) return;
  if (ChildNamed(node, "item") != nullptr) AddInOrder(item_tags, NormalizeName(tag->text));
  if (ChildNamed(node, "monster") != nullptr || ChildNamed(node, "copy") != nullptr) {
    AddInOrder(monster_tags, NormalizeName(tag->text));
  }
}

std::string MirrorOfRelation(const std::string& name) {
  const std::vector<std::string> parts = absl::StrSplit(name, '.');
  return parts.size() == 3 ? absl::StrCat(parts[0], ".", parts[2], ".", parts[1]) : name;
}

Wiring ReadWiring(TableReader& file) {
  Wiring wiring;
  if (const Node* variables = file.Find("vars")) ReadVariables(*variables, wiring);
  if (const Node* selectors = file.Find("select")) {
    for (const Node& entry : selectors->Entries()) {
      RequirePlainName(entry, "selector");
      wiring.selectors.push_back(entry);
    }
  }
  for (const Node& trigger : file.List("trigger")) {
    if (wiring.triggers.size() == kMostTriggers) {
      trigger.Refuse(absl::StrCat("a file has at most ", kMostTriggers, " triggers"));
    }
    wiring.triggers.push_back(trigger);
  }
  return wiring;
}

void RequirePlainName(const Node& entry, const char* what) {
  constexpr size_t kLongestName = 64;
  const std::string name = NormalizeName(entry.key);
  const bool is_plain = !name.empty() && name.size() <= kLongestName &&
                        absl::ascii_isalpha(name[0]) && std::ranges::all_of(name, [](char letter) {
                          return absl::ascii_isalnum(letter) || letter == '_';
                        });
  if (!is_plain || ParseDice(name)) {
    entry.Refuse(absl::StrCat("the name of a ", what, " is a word of ASCII letters, digits and ",
                              "underscores that could not be dice, unlike ", Quoted(entry.key)));
  }
  if (std::ranges::count(kReservedNames, name) > 0) {
    entry.Refuse(absl::StrCat(Quoted(name), " means something else, so it cannot name a ", what));
  }
}

}  // namespace yendor
