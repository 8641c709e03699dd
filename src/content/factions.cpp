#include "content/factions.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "content/kind_reader.h"
#include "content/piece_limits.h"
#include "content/terms.h"
#include "content/thing_reader.h"

namespace yendor {
namespace {

constexpr const char* kHeroSide = "hero";

Node Without(Node table, std::string_view key) {
  table.Entries();
  std::erase_if(table.children, [key](const Node& child) { return child.name == key; });
  return table;
}

Troop ReadTroop(const Content& content, const KeyedLevel& level, const Node& node) {
  Troop troop{
      .entry = ReadLooseEntry(content, Without(node, "also"), &level.piece.declarations->rule())};
  const auto* monster = std::get_if<MonsterSpec>(&troop.entry.thing);
  const Amount& number = troop.entry.terms.number;
  if (monster == nullptr || monster->species == Species::kNone || !monster->faction.empty() ||
      number.least != number.most) {
    node.Refuse(R"(a line of a roster is one kind of "monster", with a fixed "number")");
  }
  RequireCommonplace(content, troop.entry);
  troop.species = monster->species;
  troop.size = number.most;
  for (const Node& name : TableReader(node).List("also"))
    troop.also.push_back(ReadSpecies(content, name));
  for (const Species species : troop.also)
    RequireCommonplace(content, {.thing = MonsterSpec{.species = species}, .where = node.where});
  return troop;
}

Faction ReadFaction(const Content& content, const KeyedLevel& level, const Node& entry) {
  RequirePlainName(entry, "faction");
  TableReader table(entry);
  Faction faction{.name = entry.name, .where = entry.where};
  if (const Node* about = table.Find("about")) faction.about = ReadEntryText(*about);
  table.Flag("watches", faction.watches);
  table.Flag("preys", faction.preys);
  for (const Node& line : table.List("roster")) {
    Troop troop = ReadTroop(content, level, line);
    if (faction.TroopOf(troop.species) != nullptr) line.Refuse("this roster already has that kind");
    faction.troops.push_back(std::move(troop));
  }
  if (const Node* knows = table.Find("knows")) {
    for (const Node& kind : knows->Entries()) {
      Lore& lore = faction.knows.emplace_back(Lore{ReadSpecies(
          content, {.type = Node::Type::kText, .text = kind.key, .where = kind.where})});
      for (const Node& key : kind.List()) lore.areas.push_back(ReadAreaKey(key));
    }
  }
  table.Find("relations");
  table.Finish();
  return faction;
}

std::string NameOfRelation(const KeyedLevel& level, size_t one, size_t other) {
  const size_t last = std::max(one, other);
  return absl::StrCat(kRelationPrefix, level.factions[std::min(one, other)].name, ".",
                      last < level.factions.size() ? level.factions[last].name : kHeroSide);
}

void ReadRelation(const KeyedLevel& level, size_t one, const Node& entry,
                  std::map<std::string, Standing>& relations) {
  const size_t hero = level.factions.size();
  const Node name{.type = Node::Type::kText, .text = entry.key, .where = entry.where};
  const size_t named =
      entry.name == kHeroSide || entry.name == "all" ? hero : ReadFactionName(level, name);
  for (size_t other = 0; other <= hero; ++other) {
    if (other != one && (other == named || entry.name == "all"))
      relations[NameOfRelation(level, one, other)] = entry.As<Standing>("relation");
  }
}

// All start allied to each other, and hostile to the hero. What is said later overrides.
void AddRelations(KeyedLevel& level, std::span<const Node> entries) {
  const size_t hero = level.factions.size();
  std::map<std::string, Standing> relations;
  for (size_t one = 0; one < hero; ++one) {
    for (size_t other = one; other <= hero; ++other)
      relations[NameOfRelation(level, one, other)] =
          other == hero ? Standing::kHostile : Standing::kAllied;
  }
  for (size_t one = 0; one < hero; ++one) {
    const Node* said = TableReader(entries[one]).Find("relations");
    for (const Node& entry : said != nullptr ? said->Entries() : std::span<const Node>{}) {
      ReadRelation(level, one, entry, relations);
    }
  }
  for (const auto& [name, relation] : relations)
    level.piece.wiring.variables.push_back({name, static_cast<int>(relation)});
}

// They are kept in order of name, so nothing has an index until all are there.
void AddVariables(const Content& content, KeyedLevel& level, std::span<const Node> entries) {
  std::vector<Wiring::Variable>& variables = level.piece.wiring.variables;
  const auto count_of = [&](const Faction& faction, const Troop& troop, const char* what) {
    return absl::StrCat(kRosterPrefix, faction.name, ".", content[troop.species].name, what);
  };
  AddRelations(level, entries);
  for (const Faction& faction : level.factions) {
    for (const Troop& troop : faction.troops)
      variables.insert(variables.end(),
                       {{count_of(faction, troop, ".drawn")}, {count_of(faction, troop, ".dead")}});
  }
  std::ranges::sort(variables, {}, &Wiring::Variable::name);
  const auto index_of = [&](const std::string& name) {
    return static_cast<size_t>(
        std::ranges::lower_bound(variables, name, {}, &Wiring::Variable::name) - variables.begin());
  };
  for (size_t one = 0; one < level.factions.size(); ++one) {
    Faction& faction = level.factions[one];
    for (size_t other = 0; other <= level.factions.size(); ++other)
      faction.relations.push_back(index_of(NameOfRelation(level, one, other)));
    for (Troop& troop : faction.troops) {
      troop.drawn = index_of(count_of(faction, troop, ".drawn"));
      troop.dead = index_of(count_of(faction, troop, ".dead"));
    }
  }
}

void Enrol(const KeyedLevel& level, Placement& entry, std::optional<size_t> owner) {
  if (auto* group = std::get_if<GroupSpec>(&entry.thing)) {
    for (Placement& inner : group->entries) Enrol(level, inner, owner);
    return;
  }
  auto* monster = std::get_if<MonsterSpec>(&entry.thing);
  if (monster != nullptr && monster->faction.empty() && owner &&
      level.factions[*owner].TroopOf(monster->species) != nullptr)
    monster->faction = level.factions[*owner].name;
  if (monster == nullptr || monster->faction.empty())
    entry.where.Refuse(
        R"(only monsters of a faction's roster come and go; name its "faction", or use "place")");
  RequireFactionOf(level, entry);
}

}  // namespace

const Troop* Faction::TroopOf(Species species) const {
  const auto found = std::ranges::find_if(
      troops, [species](const Troop& troop) { return troop.Supplies(species); });
  return found == troops.end() ? nullptr : &*found;
}

void ReadFactions(const Content& content, std::span<const Node> entries, KeyedLevel& level) {
  int members = 0;
  for (const Node& entry : entries) {
    if (level.FindFaction(entry.name))
      entry.Refuse("there is already a faction " + Quoted(entry.name));
    for (const Troop& troop :
         level.factions.emplace_back(ReadFaction(content, level, entry)).troops)
      members += std::max(troop.size, 1);
    level.piece.wiring.factions.push_back(entry.name);
    if (level.factions.size() > kMostFactions || members > kMostMembers) {
      entry.Refuse(absl::StrCat("a level has at most ", kMostFactions, " factions, of ",
                                kMostMembers, " members in all"));
    }
  }
  AddVariables(content, level, entries);
}

size_t ReadFactionName(const KeyedLevel& level, const Node& name) {
  return name.Choose("faction", name.Text(), level.piece.wiring.factions);
}

void RequireFactionOf(const KeyedLevel& level, const Placement& entry) {
  const auto* monster = std::get_if<MonsterSpec>(&entry.thing);
  if (monster == nullptr || monster->faction.empty()) return;
  const Faction& faction = level.factions[ReadFactionName(
      level, {.type = Node::Type::kText, .text = monster->faction, .where = entry.where})];
  if (!faction.troops.empty() && faction.TroopOf(monster->species) == nullptr)
    entry.where.Refuse("the roster of " + Quoted(faction.name) + " has no such monster");
}

std::vector<Placement> ReadParty(const Content& content, const KeyedLevel& level,
                                 std::span<const Node> entries, std::optional<size_t> owner) {
  std::vector<Placement> party;
  for (const Node& entry : entries) {
    RequireCommonplace(content, party.emplace_back(ReadLooseEntry(
                                    content, entry, &level.piece.declarations->rule())));
    Enrol(level, party.back(), owner);
  }
  return party;
}

Leader ReadLeader(const Content& content, const KeyedLevel& level, const Node& node) {
  constexpr int kLargestDie = 100;
  TableReader table(node);
  Leader leader{.where = node.where};
  leader.party = ReadParty(content, level, RequireEntries(table.Require("party")),
                           ReadFactionName(level, table.Require("faction")));
  table.Integer("die", leader.die, 1, kLargestDie);
  for (const Node& entry : table.Require("haunts").Entries())
    leader.haunts.push_back({{entry.key, entry.where}, entry.Integer(1, kLargestDie)});
  table.Finish();
  return leader;
}

Wanderers ReadWanderers(const Content& content, const KeyedLevel& level, const Node& node) {
  constexpr int kLargestBand = 20;
  TableReader table(node);
  Wanderers wanderers{.every = table.Require("every").Integer(1, kLongestTimer),
                      .chance = ReadOdds(table.Require("chance"))};
  const Node* alerted = table.Find("alerted");
  wanderers.alerted = alerted != nullptr ? ReadOdds(*alerted) : wanderers.chance;
  for (const Node& line : RequireEntries(table.Require("table"))) {
    Wanderers::Row& row = wanderers.table.emplace_back();
    TableReader keys(line);
    if (const Node* from = keys.Find("from")) {
      row.from = from->Choose("source", from->Text(), {"owner", "other"}) == 0
                     ? Wanderers::From::kOwner
                     : Wanderers::From::kOther;
      row.entry.terms.number = ReadAmount(keys.Require("number"), 0, kLargestBand);
      keys.Find("weight");
      keys.Finish();
    } else {
      row.entry =
          ReadLooseEntry(content, Without(line, "weight"), &level.piece.declarations->rule());
      if (!std::holds_alternative<MonsterSpec>(row.entry.thing))
        line.Refuse("only monsters wander");
      RequireCommonplace(content, row.entry);
      RequireFactionOf(level, row.entry);
    }
    ReadWeight(keys, row.entry.terms.weight);
  }
  table.Finish();
  return wanderers;
}

}  // namespace yendor
