#include "content/terms.h"

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "base/catalog.h"
#include "content/kind_reader.h"

namespace yendor {
namespace {

constexpr int kMostRepeats = 1000;
constexpr int kHeaviestWeight = 10'000;
constexpr int kLongestOdds = 1'000'000;

template <class Entry>
const Entry& ReadDeclared(const Node& node, const char* what, std::span<const Entry* const> entries,
                          const char* Entry::* name) {
  std::vector<std::string> names;
  for (const Entry* entry : entries) {
    if (node.Text() == entry->*name) return *entry;
  }
  for (const Entry* entry : entries) names.emplace_back(entry->*name);
  node.RefuseUnknown(what, node.text, names);
}

void ReadChance(const Node& node, Terms& terms) {
  std::string fraction = node.text;
  if (fraction.ends_with('%')) fraction.replace(fraction.size() - 1, 1, "/100");
  const std::vector<std::string> parts = absl::StrSplit(fraction, '/');
  if (parts.size() != 2 || !absl::SimpleAtoi(parts[0], &terms.chances) ||
      !absl::SimpleAtoi(parts[1], &terms.out_of) || terms.chances < 1 ||
      terms.chances > terms.out_of || terms.out_of > kLongestOdds) {
    node.Refuse(R"(a chance is written as "75%" or "1/3", above none and at most certain)");
  }
}

Proviso ReadProviso(const Content& content, const Node& node) {
  TableReader table(node);
  Proviso proviso;
  for (const Node& role : table.List("role")) proviso.roles.push_back(ReadRole(content, role));
  table.Set("level", "level", proviso.levels);
  for (const Option option : AllOf<Option>()) {
    if (const Node* preset = table.Find(NameOf(option))) {
      proviso.options.emplace_back(option, preset->As<Preset>("ruleset"));
    }
  }
  table.Finish();
  return proviso;
}

}  // namespace

Terms ReadTerms(const Content& content, TableReader& table, const Rule* outer) {
  Terms terms{.cites = {.rule = outer}};
  if (const Node* when = table.Find("when")) terms.when = ReadProviso(content, *when);
  if (const Node* number = table.Find("number"))
    terms.number = ReadAmount(*number, 0, kMostRepeats);
  if (const Node* chance = table.Find("chance")) ReadChance(*chance, terms);
  if (const Node* rule = table.Find("rule")) terms.cites.rule = &ReadRule(*rule);
  if (const Node* rolls = table.Find("roll")) {
    for (const Node& entry : rolls->Entries()) {
      terms.cites.rolls[entry.Choose<Decision>("key", entry.key)] =
          &ReadDeclared(entry, "roll", AllRolls(), &Roll::name);
    }
  }
  return terms;
}

Amount ReadAmount(const Node& node, int least, int most) {
  if (!node.Is(Node::Type::kList)) return node.Integer(least, most);
  if (node.children.size() != 2) node.Refuse("a range is written as [least, most]");
  const int low = node.children[0].Integer(least, most);
  return {low, node.children[1].Integer(low, most)};
}

const Rule& ReadRule(const Node& node) { return ReadDeclared(node, "rule", AllRules(), &Rule::id); }

void ReadWeight(TableReader& table, int& weight) {
  table.Integer("weight", weight, 1, kHeaviestWeight);
}

}  // namespace yendor
