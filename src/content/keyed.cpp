#include "content/keyed.h"

#include "absl/strings/str_cat.h"
#include "content/factions.h"
#include "content/kind_reader.h"
#include "content/piece_limits.h"
#include "content/terms.h"

namespace yendor {
namespace {

constexpr int kLargestPost = 20;

Node& TableIn(Node& table, const std::string& key, Node::Type type = Node::Type::kTable) {
  const auto found = std::ranges::find(table.children, key, &Node::name);
  Node& entry = found != table.children.end()
                    ? *found
                    : table.children.emplace_back(
                          Node{.type = type, .key = key, .name = key, .where = table.where});
  if (type == Node::Type::kList)
    entry.children = std::vector(entry.List().begin(), entry.List().end());
  if (type == Node::Type::kTable) entry.Entries();
  entry.type = type;
  return entry;
}

Node Renamed(Node node, const std::string& key) {
  node.key = node.name = key;
  return node;
}

Node RegionFrom(const std::string& name, const Node& squares, const char* how) {
  return {.key = name, .name = name, .children = {Renamed(squares, how)}, .where = squares.where};
}

// An area is a region, and what it places goes in that region unless it says otherwise. So a map's
// file is rewritten as a plain level's.
Node AsPlainMap(const Node& document, std::span<const Node> areas, const Node* passages) {
  Node plain = document;
  std::vector<Node> regions;
  for (const Node& area : areas) {
    TableReader table(area);
    const std::string name = RegionOfArea(ReadAreaKey(table.Require("key")).value);
    if (std::ranges::count(regions, name, &Node::name) > 0) continue;  // For the linter to report.
    regions.push_back(RegionFrom(name, table.Require("around"), "around"));
    if (const Node* pad = table.Find("pad"))
      regions.push_back(RegionFrom(name + "_pad", *pad, "area"));
    if (const Node* gates = table.Find("gates"))
      regions.push_back(RegionFrom(name + "_gates", *gates, "area"));
    for (Node entry : table.List("place")) {
      TableReader keys(entry);
      if (keys.Find("at") == nullptr && keys.Find("in") == nullptr)
        entry.children.push_back({.type = Node::Type::kText,
                                  .key = "in",
                                  .name = "in",
                                  .text = name,
                                  .where = entry.where});
      TableIn(plain, "place", Node::Type::kList).children.push_back(std::move(entry));
    }
  }
  for (const Node& end : passages != nullptr ? passages->Entries() : std::span<const Node>{})
    regions.push_back(RegionFrom("passage_" + end.name, end, "area"));
  std::vector<Node>& all = TableIn(plain, "region").children;
  all.insert(all.begin(), regions.begin(), regions.end());
  return plain;
}

class KeyedReader {
 public:
  KeyedReader(const Content& content, std::span<const Node> documents)
      : content_(content), documents_(documents) {}

  KeyedLevel Read() && {
    level_.piece = {.name = "keyed.hideout", .where = documents_.front().where};
    level_.piece.wiring.is_keyed = true;
    ReadRules();
    std::vector<Node> factions;
    for (const Node& document : documents_) {
      if (const Node* table = TableReader(document).Find("faction"))
        std::ranges::copy(table->Entries(), std::back_inserter(factions));
      AddWiring(document);
    }
    ReadFactions(content_, factions, level_);
    for (const Node& document : documents_) ReadFile(document);
    if (level_.maps.empty())
      documents_.front().Refuse(R"(a keyed level needs a file with a "map")");
    JoinPassages();
    ListRegions();
    return std::move(level_);
  }

 private:
  // Each rule has a roll of its own name, so that it can be forced alone.
  void ReadRules() {
    auto declarations = std::make_shared<Declarations>(
        level_.piece.name, "Whatever the keyed level does under no other rule.");
    for (const Node& document : documents_) {
      const Node* rules = TableReader(document).Find("rules");
      for (const Node& entry : rules != nullptr ? rules->Entries() : std::span<const Node>{})
        declarations->AddRuleWithRoll(ReadRuleId(entry, entry.key), ReadEntryText(entry));
    }
    level_.piece.declarations = std::move(declarations);
  }

  void AddWiring(const Node& document) {
    TableReader file(document);
    const Wiring own = ReadWiring(file);
    Wiring& all = level_.piece.wiring;
    for (const Wiring::Variable& variable : own.variables) {
      if (std::ranges::count(all.variables, variable.name, &Wiring::Variable::name) > 0)
        file.Require("vars").Refuse("another file has the variable " + Quoted(variable.name));
      all.variables.push_back(variable);
    }
    const bool has_map = file.Find("map") != nullptr;
    maps_seen_ += has_map ? 1 : 0;
    all.selectors.insert(all.selectors.end(), own.selectors.begin(), own.selectors.end());
    all.triggers.insert(all.triggers.end(), own.triggers.begin(), own.triggers.end());
    all.maps_of_triggers.resize(all.triggers.size(), has_map ? maps_seen_ : 0);
    all.AddTagsIn(document);
    if (all.variables.size() > kMostVariables || all.triggers.size() > kMostTriggers ||
        maps_seen_ > kMostKeyedMaps) {
      document.Refuse(absl::StrCat("a keyed level has at most ", kMostKeyedMaps, " maps, ",
                                   kMostVariables, " variables and ", kMostTriggers, " triggers"));
    }
  }

  void ReadFile(const Node& document) {
    TableReader file(document);
    file.Require("keyed").Choose("keyed level", file.Require("keyed").Text(),
                                 {NameOf(Branch::kHideout)});
    for (const char* key : {"rules", "faction", "vars", "select", "trigger"}) file.Find(key);
    for (const Node& entry : file.List("leader"))
      level_.leaders.push_back(ReadLeader(content_, level_, entry));
    if (const Node* wander = file.Find("wander"))
      level_.wanderers = ReadWanderers(content_, level_, *wander);
    if (file.Find("map") != nullptr) return ReadMap(document, file);
    file.Label("title", level_.title);
    file.Finish();
  }

  void ReadMap(const Node& document, TableReader& file) {
    KeyedMap& map = level_.maps.emplace_back();
    file.Label("title", map.title);
    const std::span<const Node> areas = file.List("area");
    const Node* passages = file.Find("passage");
    for (const char* key : {"legend", "place", "dark", "origin", "region"}) file.Find(key);
    file.Finish();
    const Node plain = AsPlainMap(document, areas, passages);
    TableReader keys(plain);
    map.plan = ReadBlueprint(content_, keys, &level_.piece.declarations->rule());
    RequirePlainMap(map.plan);
    for (const Node& area : areas) level_.areas.push_back(ReadArea(area, map.plan));
    for (const Node& end : passages != nullptr ? passages->Entries() : std::span<const Node>{}) {
      const BitGrid squares = map.plan.AreaNamed("passage_" + end.name);
      if (squares.Count() != 1 || map.plan.TerrainAt(squares.Nth(0)) != Terrain::kFloor)
        end.Refuse("an end of a passage is one square of floor");
      map.passages.push_back({.name = end.name, .at = squares.Nth(0), .where = end.where});
    }
  }

  // The first map has the way out, and passages are the only other stairs.
  void RequirePlainMap(const Blueprint& plan) const {
    const auto stairs =
        std::ranges::count_if(plan.terrain, [](Terrain terrain) { return kFixtures.Has(terrain); });
    const auto ups = std::ranges::count(plan.terrain, Terrain::kUpStair);
    if (plan.hero || stairs != ups || ups != (level_.maps.size() == 1 ? 1 : 0))
      plan.rows.front().Refuse(
          R"(the first map has one "<"; any other stair is a "passage", and there is no "@")");
    for (const Placement* entry : LeavesOf(plan.placements)) {
      if (entry->siting == Siting::kHero) entry->where.Refuse("a level's map has no \"@\"");
      RequireCommonplace(content_, *entry);
      RequireFactionOf(level_, *entry);
      const auto* monster = std::get_if<MonsterSpec>(&entry->thing);
      const auto faction = monster != nullptr ? level_.FindFaction(monster->faction) : std::nullopt;
      if (faction && !level_.factions[*faction].troops.empty())
        entry->where.Refuse(R"(members of a roster come and go, so they belong in "present")");
    }
  }

  KeyedArea ReadArea(const Node& node, const Blueprint& plan) const {
    TableReader table(node);
    KeyedArea area{.key = ReadAreaKey(table.Require("key")).value,
                   .map = level_.maps.size() - 1,
                   .where = node.where};
    const std::string region = RegionOfArea(area.key);
    area.squares = plan.AreaNamed(region);
    area.gates = plan.AreaNamed(region + "_gates");
    if (!plan.AreaNamed(region + "_pad").empty()) area.pad = plan.AreaNamed(region + "_pad").Nth(0);
    if (table.Find("gates") != nullptr) area.token = ReadItemKind(content_, table.Require("token"));
    table.Label("title", area.title);
    if (const Node* about = table.Find("about")) area.about = ReadEntryText(*about);
    if (const Node* owner = table.Find("owner")) area.owner = ReadFactionName(level_, *owner);
    table.Flag("grey", area.grey);
    table.Flag("stub", area.stub);
    table.Flag("trapped", area.trapped);
    table.Flag("haunted", area.haunted);
    table.Flag("steadfast", area.steadfast);
    if (const Node* post = table.Find("post")) area.post = ReadAmount(*post, 0, kLargestPost);
    area.present = ReadParty(content_, level_, table.List("present"), area.owner);
    for (const Node& key : table.List("links")) area.links.push_back(ReadAreaKey(key));
    for (const Node& key : table.List("secret_links"))
      area.secret_links.push_back(ReadAreaKey(key));
    for (const Node& key : table.List("pad_links")) area.pad_links.push_back(ReadAreaKey(key));
    for (const char* key : {"around", "place", "pad"}) table.Find(key);
    table.Finish();
    if (area.post && (!area.owner || level_.factions[*area.owner].troops.empty()))
      node.Refuse(R"(a post needs an "owner" with a roster)");
    if (area.grey && area.owner) node.Refuse("no faction knows of a grey area, so it has no owner");
    return area;
  }

  void JoinPassages() {
    for (KeyedMap& map : level_.maps) {
      for (Passage& passage : map.passages) {
        int others = 0;
        for (size_t index = 0; index < level_.maps.size(); ++index) {
          const std::vector<Passage>& ends = level_.maps[index].passages;
          const auto other = std::ranges::find(ends, passage.name, &Passage::name);
          if (other == ends.end() || &*other == &passage) continue;
          passage.to = index;
          passage.arrives = other->at;
          ++others;
        }
        if (others != 1)
          passage.where.Refuse("the passage " + Quoted(passage.name) +
                               " needs its other end on exactly one other map");
      }
    }
  }

  // A map's characters mean something else on the next, so only named regions are the level's.
  void ListRegions() {
    constexpr size_t kMostKeyedRegions = 1000;
    std::vector<std::string>& names = level_.piece.wiring.regions;
    for (const KeyedMap& map : level_.maps) {
      for (const NamedArea& area : map.plan.areas) {
        if (area.name.size() > 1) names.push_back(area.name);
      }
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    if (names.size() > kMostKeyedRegions)
      documents_.back().Refuse(
          absl::StrCat("a keyed level has at most ", kMostKeyedRegions, " regions"));
    level_.nowhere.resize(names.size());
    for (KeyedMap& map : level_.maps) {
      for (const std::string& name : names)
        map.regions.push_back(map.plan.AreaNamed(name) & BitGrid::Of(kWholeMap));
    }
  }

  const Content& content_;
  std::span<const Node> documents_;
  KeyedLevel level_;
  uint8_t maps_seen_ = 0;
};

}  // namespace

std::string RegionOfArea(std::string_view key) { return "area_" + NormalizeName(key); }

const KeyedArea* KeyedLevel::FindArea(std::string_view key) const {
  // Marching monsters ask all the time, and nearly always as the key is written.
  const auto exact = std::ranges::find(areas, key, &KeyedArea::key);
  if (exact != areas.end()) return &*exact;
  const std::string wanted = NormalizeName(key);
  const auto found = std::ranges::find_if(areas, [&](const KeyedArea& area) {
    return area.key.size() == key.size() && NormalizeName(area.key) == wanted;
  });
  return found == areas.end() ? nullptr : &*found;
}

const KeyedArea* KeyedLevel::AreaAt(size_t map, Point at) const {
  const auto found = std::ranges::find_if(
      areas, [&](const KeyedArea& area) { return area.map == map && area.squares.Has(at); });
  return found == areas.end() ? nullptr : &*found;
}

std::optional<size_t> KeyedLevel::FindFaction(std::string_view name) const {
  const auto found = std::ranges::find(factions, name, &Faction::name);
  return found == factions.end() ? std::nullopt : std::optional<size_t>(found - factions.begin());
}

KeyedLevel ReadKeyedLevel(const Content& content, std::span<const Node> documents) {
  return KeyedReader(content, documents).Read();
}

}  // namespace yendor
