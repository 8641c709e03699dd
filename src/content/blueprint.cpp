#include "content/blueprint.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "content/map_reader.h"
#include "content/thing_reader.h"

namespace yendor {
namespace {

constexpr size_t kMostShuffled = 8;

// What an entry inherits from where it is written.
struct Setting {
  const Rule* rule = nullptr;
  bool has_square = false;
  bool weighed = false;
};

// The value of the one key that says what the table places.
const Node& FindSubject(const Node& entry, TableReader& table) {
  std::vector<const char*> keys(kThingKeys.begin(), kThingKeys.end());
  for (const Grouping grouping : AllOf<Grouping>()) keys.push_back(NameOf(grouping));
  const Node* subject = nullptr;
  for (const char* key : keys) {
    const Node* found = table.Find(key);
    if (found == nullptr) continue;
    if (subject != nullptr) {
      found->Refuse(Quoted(subject->key) + " and " + Quoted(found->key) + " need an entry each");
    }
    subject = found;
  }
  if (subject != nullptr) return *subject;
  table.Finish();  // A misspelt key is the likelier mistake.
  entry.Refuse(
      "say what to place: a monster, item, altar, trap, exit, room, terrain, piece or engraving");
}

class BlueprintReader {
 public:
  BlueprintReader(const Content& content, TableReader& file, Blueprint& plan, const Rule* rule,
                  Canvas canvas)
      : content_(content), plan_(plan), map_(file, plan, canvas), outermost_{.rule = rule} {}

  Placement ReadLoose(const Node& entry) {
    is_loose_ = true;
    return ReadEntry(entry, {.rule = outermost_.rule, .has_square = true});
  }

  void ReadPlacements(TableReader& file) {
    if (const Node* legend = file.Find("legend")) {
      for (const Node& entry : legend->Entries()) ReadLegendEntry(entry);
    }
    for (const Node& entry : file.List("room")) plan_.placements.push_back(ReadRoomEntry(entry));
    for (const Node& entry : file.List("place")) {
      plan_.placements.push_back(ReadEntry(entry, outermost_));
    }
    map_.RequireSymbolsNamed();
  }

 private:
  void ReadLegendEntry(const Node& entry) {
    const BitGrid squares = map_.SquaresShowing(entry.key[0]) & BitGrid::Of(kWholeMap);
    for (const Node& part : entry.List()) {
      if (part.Is(Node::Type::kText)) continue;
      TableReader table(part);
      Placement placement = Begin(part, table, outermost_);
      placement.siting = Siting::kEvery;
      placement.squares = squares;
      ReadSubject(part, table, placement, /*has_square=*/true);
      // A legend may explain more than its map uses.
      if (!squares.empty()) plan_.placements.push_back(std::move(placement));
    }
  }

  Placement ReadRoomEntry(const Node& entry) {
    TableReader table(entry);
    Placement placement = Begin(entry, table, outermost_);
    placement.thing = ReadRoom(table.Require("kind"), table);
    ReadSite(table, placement);
    table.Finish();
    if (placement.siting == Siting::kOuter) table.Require("at");
    return placement;
  }

  Placement ReadEntry(const Node& entry, const Setting& setting) {
    TableReader table(entry);
    Placement placement = Begin(entry, table, setting);
    ReadSite(table, placement);
    ReadSubject(entry, table, placement, setting.has_square || placement.siting != Siting::kOuter);
    return placement;
  }

  Placement Begin(const Node& entry, TableReader& table, const Setting& setting) {
    if (++placed_ > kMostPlacements) {
      entry.Refuse(absl::StrCat("a file may have at most ", kMostPlacements, " things to place"));
    }
    Placement placement{.terms = ReadTerms(content_, table, setting.rule), .where = entry.where};
    if (setting.weighed) ReadWeight(table, placement.terms.weight);
    return placement;
  }

  void ReadSite(TableReader& table, Placement& placement) {
    const Node* every = table.Find("at");
    const Node* any = table.Find("in");
    if (every != nullptr && any != nullptr) any->Refuse(R"(an entry takes "at" or "in", not both)");
    const Node* area = every != nullptr ? every : any;
    if (area != nullptr && is_loose_)
      area->Refuse(Quoted(area->key) + " goes beside \"spawn\", not inside it");
    if (area == nullptr) {
      placement.siting = Siting::kOuter;
    } else if (area->text == "@" && !plan_.hero) {
      placement.siting = Siting::kHero;
    } else {
      placement.siting = area == every ? Siting::kEvery : Siting::kAny;
      placement.squares = map_.ReadArea(*area);
    }
  }

  void ReadSubject(const Node& entry, TableReader& table, Placement& placement, bool has_square) {
    const Node& subject = FindSubject(entry, table);
    if (const auto grouping = ParseEnum<Grouping>(subject.name)) {
      table.Finish();
      placement.thing = ReadGroup(subject, *grouping, placement, has_square);
      return;
    }
    placement.thing = ReadThing(content_, subject, table, placement.terms.cites);
    if (auto* trap = std::get_if<TrapSpec>(&placement.thing)) ReadDestination(table, *trap);
    table.Finish();
    // With no map, the generator finds a place for a piece.
    const bool is_wished = !plan_.drawn() && std::holds_alternative<PieceSpec>(placement.thing);
    if (!has_square && !is_wished) table.Require("at");
  }

  void ReadDestination(TableReader& table, TrapSpec& trap) {
    const Node* area = table.Find("leads_to");
    if (area == nullptr) return;
    if (trap.kinds != std::vector{TrapKind::kTeleportTrap} || trap.into_vault) {
      area->Refuse("only a plain teleport_trap can lead to a square of its own");
    }
    trap.leads_to = map_.ReadArea(*area);
  }

  GroupSpec ReadGroup(const Node& list, Grouping grouping, const Placement& outer,
                      bool has_square) {
    const Setting setting{.rule = outer.terms.cites.rule,
                          .has_square = has_square,
                          .weighed = grouping == Grouping::kOneOf};
    GroupSpec group{.grouping = grouping};
    for (const Node& entry : RequireEntries(list))
      group.entries.push_back(ReadEntry(entry, setting));
    if (grouping != Grouping::kShuffle) return group;
    if (group.entries.size() > kMostShuffled) {
      list.Refuse(absl::StrCat("a shuffle has at most ", kMostShuffled, " entries"));
    }
    if (outer.siting != Siting::kEvery || std::ssize(group.entries) != outer.squares.Count()) {
      list.Refuse("a shuffle needs \"at\", with one square for each of its entries");
    }
    return group;
  }

  const Content& content_;
  Blueprint& plan_;
  MapReader map_;
  Setting outermost_;
  size_t placed_ = 0;
  bool is_loose_ = false;
};

}  // namespace

std::vector<const Placement*> LeavesOf(const std::vector<Placement>& placements) {
  std::vector<const Placement*> leaves;
  for (const Placement& placement : placements) {
    if (const auto* group = std::get_if<GroupSpec>(&placement.thing)) {
      std::ranges::copy(LeavesOf(group->entries), std::back_inserter(leaves));
    } else {
      leaves.push_back(&placement);
    }
  }
  return leaves;
}

BitGrid Blueprint::AreaNamed(std::string_view name) const {
  const auto found = std::ranges::find(areas, name, &NamedArea::name);
  return found == areas.end() ? BitGrid{} : found->squares;
}

Blueprint ReadBlueprint(const Content& content, TableReader& file, const Rule* rule,
                        Canvas canvas) {
  Blueprint plan{.where = file.where()};
  BlueprintReader(content, file, plan, rule, canvas).ReadPlacements(file);
  return plan;
}

Placement ReadLooseEntry(const Content& content, const Node& entry, const Rule* rule) {
  const Node nothing;
  TableReader file(nothing);
  Blueprint plan;
  return BlueprintReader(content, file, plan, rule, Canvas::kLevel).ReadLoose(entry);
}

}  // namespace yendor
