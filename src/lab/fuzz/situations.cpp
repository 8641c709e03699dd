#include "lab/fuzz/situations.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/str_cat.h"
#include "content/collection.h"
#include "turn/catalog.h"
#include "world/terrain.h"

namespace yendor::lab {
namespace {

using absl::StrAppend;
using absl::StrCat;

constexpr int kNearby = 4;
// Forced numbers are clamped, so these give a roll's ends and never an impossible result.
constexpr std::array kRollEnds{-1'000'000, 1'000'000};

// What the route through the special levels calls for.
constexpr std::array kTravellingGear{
    "'pick_axe'",
    "'ring_of_levitation'",
    "'wand_of_digging'",
    "'wand_of_striking'",
    "'wand_of_opening'",
    "'wand_of_teleportation'",
    "'crystal_ball'",
    "'blindfold'",
    "'key'",
    "{ item = 'wand_of_death', charges = 8 }",
    "{ item = 'scroll_of_magic_mapping', count = 2 }",
    "{ item = 'scroll_of_teleportation', count = 2, buc = 'cursed' }",
    "{ item = 'amulet_of_yendor' }",
};

Node Parsed(const std::string& text) { return ParseDocument(text, "fuzz"); }

Node* Child(Node& table, std::string_view name) {
  const auto found = std::ranges::find(table.children, name, &Node::name);
  return found == table.children.end() ? nullptr : &*found;
}

void AddToList(Node& table, const char* key, const std::string& entries) {
  Node added = std::move(Parsed(StrCat(key, " = [", entries, "]")).children.front());
  Node* list = Child(table, key);
  if (list == nullptr) {
    table.children.push_back(std::move(added));
    return;
  }
  const std::span<const Node> own = list->List();
  added.children.insert(added.children.begin(), own.begin(), own.end());
  *list = std::move(added);
}

// The keys of an item, without braces.
std::string AnyItem(Whim& whim, const Content& content, bool carried) {
  const ItemType& type = whim.EntryOf(content.items);
  std::string keys = StrCat("item = '", type.name, "'");
  if (type.name == "corpse" || type.name == "statue" || type.name == "tin") {
    StrAppend(&keys, ", species = '", whim.EntryOf(content.species).name, "'");
  }
  if (type.item_class == ItemClass::kCoin) return keys + ", count = 700";
  if (whim.OneIn(3)) StrAppend(&keys, ", buc = '", NameOf(whim.Any<Buc>()), "'");
  if (whim.OneIn(3)) StrAppend(&keys, ", known = true");
  if (type.Is(ItemTrait::kStacks) && whim.OneIn(2))
    StrAppend(&keys, ", count = ", whim.Between(2, 9));
  if (type.most_charges > 0 && whim.OneIn(4)) StrAppend(&keys, ", charges = ", whim.Between(0, 1));
  if (carried && type.slot != Slot::kNone && whim.OneIn(4)) StrAppend(&keys, ", worn = true");
  return keys;
}

std::string AnyMonster(Whim& whim, const Content& content) {
  std::string keys = StrCat("monster = '", whim.EntryOf(content.species).name, "'");
  if (whim.OneIn(3)) StrAppend(&keys, ", hp = 1");
  if (whim.OneIn(3)) {
    StrAppend(&keys, whim.Pick(std::array{", hostile = true", ", hostile = false", ", tame = true",
                                          ", asleep = true", ", frozen = 9"}));
  }
  if (whim.OneIn(4)) StrAppend(&keys, ", items = [{ ", AnyItem(whim, content, false), " }]");
  return keys;
}

TrapKind AnyTrap(Whim& whim) {
  const auto kind = static_cast<TrapKind>(whim.Below(kCountOf<TrapKind>));
  return kind == TrapKind::kMagicPortal || kind == TrapKind::kVibratingSquare
             ? TrapKind::kTeleportTrap
             : kind;
}

std::string AnyThing(Whim& whim, const Content& content) {
  switch (whim.Between(1, 6)) {
    case 1:
      return StrCat("trap = '", NameOf(AnyTrap(whim)), "'");
    case 2:
      return StrCat("terrain = '", whim.Pick(std::array{"water", "lava", "fountain", "throne"}),
                    "'");
    case 3:
      return AnyItem(whim, content, false);
    default:
      return AnyMonster(whim, content);
  }
}

std::string AnyHero(Whim& whim, const Content& content) {
  std::string keys;
  const auto sometimes = [&](int times, const char* key, auto... choices) {
    if (whim.OneIn(times)) StrAppend(&keys, key, " = ", whim.Pick(std::array{choices...}), "\n");
  };
  if (whim.OneIn(2)) StrAppend(&keys, "role = '", whim.EntryOf(content.roles).name, "'\n");
  sometimes(3, "alignment", "'lawful'", "'neutral'", "'chaotic'");
  sometimes(3, "level", 1, 2, 10, 14, 30);
  sometimes(4, "hp", 1, 6, 60, 3000);
  sometimes(3, "gold", 0, 1, 250, 5000, 1'000'000);
  sometimes(3, "record", -50, -6, 0, 4, 10);
  sometimes(4, "luck", -10, -1, 3, 10);
  sometimes(8, "anger", 1, 5);
  sometimes(8, "protection", 2, 9, 19, 20);
  sometimes(8, "nutrition", 1, 60, 1990);
  sometimes(3, "prayer_timeout", 0, 150);
  sometimes(24, "chained", "true");
  sometimes(6,
            whim.Pick(std::array{"blind", "confused", "stunned", "mute", "levitating", "asleep",
                                 "clairvoyant", "sick", "stoning"}),
            1, 4, 40);
  if (whim.OneIn(3)) {
    const auto property = static_cast<Property>(whim.Below(kCountOf<Property>));
    StrAppend(&keys, "properties = ['", NameOf(property), "']\n");
  }
  return keys;
}

Node AnyTraveller(Whim& whim, const Content& content) {
  Node hero = Parsed(StrCat("level = 20\nhp = 4000\ngold = 3000\nrole = '",
                            whim.EntryOf(content.roles).name, "'"));
  std::string gear = "{ item = 'long_sword', enchantment = 7, worn = true }";
  for (const char* item : kTravellingGear) {
    if (whim.OneIn(3)) StrAppend(&gear, ", ", item);
  }
  AddToList(hero, "items", gear);
  hero.key = hero.name = "hero";
  return hero;
}

std::string AnyHistory(Whim& whim, const Content& content) {
  std::string keys;
  if (whim.OneIn(6)) StrAppend(&keys, "turn = ", whim.Pick(std::array{590, 5100, 80'000}), "\n");
  if (whim.OneIn(8)) {
    StrAppend(&keys, "dead = ['", whim.Pick(std::array{"croesus", "wizard_of_yendor"}), "']\n");
  }
  if (whim.OneIn(12))
    StrAppend(&keys, "genocided = ['", whim.EntryOf(content.species).name, "']\n");
  if (whim.OneIn(2)) StrAppend(&keys, "force.'bones.odds' = 1\n");
  return keys;
}

}  // namespace

Node AnyLevel(Whim& whim, const Content& content) {
  if (whim.OneIn(8)) return {};
  Node scenario = Parsed(whim.OneIn(3) ? StrCat("depth = ", whim.Between(1, 24))
                                       : StrCat("level = '", NameOf(whim.Any<Special>()), "'"));
  if (whim.OneIn(10)) {
    scenario = Parsed(whim.OneIn(2) ? "branch = 'mines'" : "branch = 'gehennom'\ndepth = 41");
  }
  scenario.children.push_back(AnyTraveller(whim, content));
  if (whim.OneIn(2)) MergeDocument(scenario, Parsed("turn = 9000\nhero.record = 30"));
  return scenario;
}

namespace {

Node AnyKeyedArea(Whim& whim, const Content& content) {
  const std::vector<KeyedArea>& areas = KeyedLevelOf(content).areas;
  Node scenario = Parsed("level = 'hideout'");
  if (!areas.empty()) {
    const std::string region = RegionOfArea(areas[whim.Below(areas.size())].key);
    scenario.children.push_back(
        {.type = Node::Type::kText, .key = "start", .name = "start", .text = region});
  }
  scenario.children.push_back(AnyTraveller(whim, content));
  return scenario;
}

}  // namespace

Node AnyPiece(Whim& whim, const Content& content) {
  if (whim.OneIn(4)) return AnyKeyedArea(whim, content);
  const auto& pieces = PiecesOf(content);
  const Piece* piece = &pieces[whim.Below(pieces.size())];
  // Those with triggers have more to show.
  if (piece->wiring.triggers.empty()) piece = &pieces[whim.Below(pieces.size())];
  Node scenario = Parsed(StrCat("depth = ", whim.Between(2, 20), "\nplace = [{ piece = '",
                                piece->name, "' }]\nstart = '", piece->name, "'"));
  scenario.children.push_back(AnyTraveller(whim, content));
  return scenario;
}

Node HeirTo(Whim& whim, const Game& ended) {
  const Level& level = ended.level;
  std::string keys = "force.'bones.load' = 1\n";
  if (level.special != Special::kNone) {
    StrAppend(&keys, "level = '", NameOf(level.special), "'\n");
  } else {
    StrAppend(&keys, "branch = '", NameOf(level.id.branch), "'\ndepth = ", ended.depth(), "\n");
  }
  // The same role has the same quest artifact, which makes for clashes.
  if (whim.OneIn(2))
    StrAppend(&keys, "hero.role = '", ended.content()[ended.hero.role].name, "'\n");
  Node scenario = Parsed(keys);
  for (const Item& item : ended.bones->level.items) {
    const ItemType& type = ended.TypeOf(item);
    if (!type.Is(ItemTrait::kArtifact) || !whim.OneIn(3)) continue;
    MergeDocument(scenario, Parsed(StrCat("hero.items = ['", type.name, "']")));
  }
  return scenario;
}

void VaryPatron(Whim& whim, const Content& content, Node& scenario) {
  const God& god = GodsOf(content)[whim.Below(GodsOf(content).size())];
  MergeDocument(scenario, Parsed(StrCat("[hero]\npatron = '", god.name, "'\nalignment = '",
                                        NameOf(god.alignment),
                                        "'\npiety = ", whim.Pick(std::array{5, 15, 60, 120}))));
}

void VaryHero(Whim& whim, const Content& content, Node& scenario) {
  MergeDocument(scenario,
                Parsed(StrCat(AnyHistory(whim, content), "[hero]\n", AnyHero(whim, content))));
  std::string items;
  for (int count = whim.Pick(std::array{0, 0, 1, 3, 8, 14}); count > 0; --count) {
    StrAppend(&items, "{ ", AnyItem(whim, content, true), " },");
  }
  if (!items.empty()) AddToList(*Child(scenario, "hero"), "items", items);
  for (int count = whim.Pick(std::array{0, 0, 2, 12}); count > 0; --count) {
    const Roll* roll = whim.Pick(AllRolls());
    MergeDocument(scenario, Parsed(StrCat("force.'", roll->name, "' = ", whim.Pick(kRollEnds))));
  }
}

void VarySurroundings(Whim& whim, const Scenario& parsed, const Game& start, Node& scenario) {
  BitGrid bare;
  const BitGrid near = BitGrid::Of(Rectangle::Around(start.hero.at, kNearby, kNearby));
  ((SafeSquares(start) & near) - start.caches.littered).ForEach([&](Point at) {
    bare.Set(at, start.level.terrain[at] == Terrain::kFloor);
  });
  std::string things;
  for (int count = whim.Between(1, 5); count > 0 && !bare.empty(); --count) {
    const Point at = whim.Pick(bare);
    bare.Remove(at);
    const Point cell = at - parsed.origin;
    StrAppend(&things, "{ at = [", cell.x, ", ", cell.y, "], ", AnyThing(whim, start.content()),
              " },");
  }
  if (!things.empty()) AddToList(scenario, "place", things);
}

ScenarioOverrides VaryRules(Whim& whim, const ScenarioOverrides& given) {
  ScenarioOverrides varied = given;
  varied.seed = whim.Between(0, 999'999);
  if (given.preset) return varied;
  varied.preset = whim.Any<Preset>();
  if (whim.OneIn(2)) return varied;
  for (const Option option : AllOf<Option>()) {
    if (!varied.options[option]) {
      varied.options[option] = whim.OneIn(2);
    }
  }
  return varied;
}

}  // namespace yendor::lab
