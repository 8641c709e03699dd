// The part of compiler.h that reads selectors.
#include <algorithm>

#include "base/text.h"
#include "triggers/compiler.h"

namespace yendor::triggers {
namespace {

using Base = Selector::Base;

constexpr EnumSet<Sort> kEverySort{Sort::kHero, Sort::kMonster, Sort::kItem, Sort::kSquare};

struct Keyword {
  std::string_view name;
  Base base;
  EnumSet<Sort> sorts;
};

constexpr auto kKeywords = std::to_array<Keyword>({{"hero", Base::kHero, {Sort::kHero}},
                                                   {"actor", Base::kActor, kCreatureSorts},
                                                   {"target", Base::kTarget, kEverySort},
                                                   {"item", Base::kItem, {Sort::kItem}},
                                                   {"it", Base::kIt, kEverySort},
                                                   {"made", Base::kMade, {Sort::kMonster}},
                                                   {"here", Base::kHere, {Sort::kSquare}},
                                                   {"creatures", Base::kCreatures, kCreatureSorts},
                                                   {"monsters", Base::kMonsters, {Sort::kMonster}},
                                                   {"items", Base::kItems, {Sort::kItem}},
                                                   {"squares", Base::kSquares, {Sort::kSquare}}});

std::optional<size_t> PositionIn(const std::vector<std::string>& names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional<size_t>(found - names.begin());
}

}  // namespace

std::optional<Selector> Compiler::FindOwnName(std::string_view typed) const {
  const Wiring& wiring = piece_.wiring;
  const std::string name = NormalizeName(typed);
  const auto* const keyword = std::ranges::find(kKeywords, name, &Keyword::name);
  if (keyword != kKeywords.end()) return Selector{.base = keyword->base, .sorts = keyword->sorts};
  if (const auto index = PositionIn(selector_names_, name)) {
    return Selector{
        .base = Base::kNamed, .sorts = program_.subjects[*index].sorts, .index = *index};
  }
  if (PositionIn(wiring.factions, name))
    return Selector{.base = Base::kFaction, .sorts = {Sort::kMonster}, .tag = name};
  Selector tagged{.base = Base::kTag, .tag = name};
  if (PositionIn(wiring.monster_tags, name)) tagged.sorts.Add(Sort::kMonster);
  if (PositionIn(wiring.item_tags, name)) tagged.sorts.Add(Sort::kItem);
  if (!tagged.sorts.empty()) return tagged;
  const auto region = PositionIn(wiring.regions, query::AreaNameOf(typed));
  if (!region) return std::nullopt;
  return Selector{.base = Base::kRegion, .sorts = {Sort::kSquare}, .index = *region};
}

Selector Compiler::ReadName(const Node& node, std::string_view typed) const {
  if (std::optional<Selector> own = FindOwnName(typed)) return *std::move(own);
  const query::Vocabulary known{.content = content_, .tags = no_tags_};
  if (const auto monsters = query::ParseMonsterPattern(known, NormalizeName(typed))) {
    return {.base = Base::kSpecies, .sorts = {Sort::kMonster}, .index = IndexOf(monsters->species)};
  }
  if (const auto items = query::ParseItemPattern(known, NormalizeName(typed))) {
    return {.base = Base::kItemKind, .sorts = {Sort::kItem}, .items = *items};
  }
  std::vector<std::string> names = Names();
  for (const auto& kinds : {NamesIn(content_.species), NamesIn(content_.items)}) {
    names.insert(names.end(), kinds.begin(), kinds.end());
  }
  node.RefuseUnknown("tag, region or kind", typed, names);
}

Selector Compiler::ReadFilter(const Node& node) {
  TableReader table(node);
  Selector filter;
  for (const char* key : {"of", "tag", "kind", "faction"}) {
    const Node* source = table.Find(key);
    if (source != nullptr)
      (filter.any_of.empty() ? filter.any_of : filter.also).push_back(ReadSelector(*source));
  }
  const auto read = [&](const char* key, std::vector<Selector>& part) {
    if (const Node* found = table.Find(key)) part.push_back(ReadSelector(*found));
  };
  read("in", filter.within);
  read("near", filter.near);
  read("holder", filter.holder);
  read("except", filter.except);
  if (filter.any_of.empty())
    filter.any_of.push_back(ReadName(node, filter.holder.empty() ? "creatures" : "items"));
  filter.sorts = filter.any_of.front().sorts;
  if (const Node* radius = table.Find("radius")) filter.radius = ReadNumber(*radius);
  if (const Node* condition = table.Find("where")) filter.where = ReadCondition(*condition);
  if (const Node* count = table.Find("random")) filter.random = ReadNumber(*count);
  if (const Node* count = table.Find("nearest")) filter.nearest = ReadNumber(*count);
  table.Finish();
  if (filter.near.empty() == (filter.radius || filter.nearest)) {
    node.Refuse(R"("near" goes with "radius" or "nearest", and they with it)");
  }
  return filter;
}

Selector Compiler::ReadSelector(const Node& node) {
  if (node.Is(Node::Type::kTable)) return ReadFilter(node);
  if (!node.Is(Node::Type::kList)) return ReadName(node, node.Text());
  Selector either;
  for (const Node& part : node.children)
    either.sorts.Add(either.any_of.emplace_back(ReadSelector(part)).sorts);
  if (either.any_of.empty()) node.Refuse(Quoted(node.key) + " needs at least one entry");
  return either;
}

Selector Compiler::ReadSelector(const Node& node, EnumSet<Sort> wanted) {
  Selector selector = ReadSelector(node);
  if (!selector.sorts.Meets(wanted)) {
    node.Refuse(Quoted(node.key) +
                (wanted.Has(Sort::kItem) ? " needs creatures or items" : " needs creatures") +
                R"(; for those in a region, write { in = "REGION" })");
  }
  return selector;
}

std::optional<Selector> Compiler::FindSelector(TableReader& table, const char* key) {
  const Node* node = table.Find(key);
  return node != nullptr ? std::optional(ReadSelector(*node)) : std::nullopt;
}

}  // namespace yendor::triggers
