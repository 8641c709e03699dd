#include "lab/lint/floor_plan.h"

#include <algorithm>

namespace yendor::lab::lint {
namespace {

void AddSites(FloorPlan& plan, size_t map, Site::Kind kind, BitGrid squares,
              ItemKind token = ItemKind::kNone) {
  while (!squares.empty()) {
    plan.sites.push_back(
        {.kind = kind, .map = map, .squares = squares.ConnectedTo(squares.Nth(0)), .token = token});
    squares = squares - plan.sites.back().squares;
  }
}

void AddMap(FloorPlan& plan, size_t map, const Grid<Terrain>& terrain,
            std::span<const KeyedArea> areas) {
  const size_t first = plan.sites.size();
  BitGrid rooms;
  BitGrid ways;
  BitGrid secrets;
  kWholeMap.ForEach([&](Point at) {
    rooms.Set(at, IsInsideRooms(terrain[at]));
    secrets.Set(at, terrain[at] == Terrain::kSecretDoor || terrain[at] == Terrain::kSecretCorridor);
    ways.Set(at, terrain[at] == Terrain::kCorridor || kAnyDoor.Has(terrain[at]));
  });
  for (const KeyedArea& area : areas) {
    if (area.map != map) continue;
    AddSites(plan, map, Site::Kind::kWay, area.gates & (ways - secrets), area.token);
    AddSites(plan, map, Site::Kind::kSecretWay, area.gates - (ways - secrets), area.token);
    ways = ways - area.gates;
    secrets = secrets - area.gates;
  }
  AddSites(plan, map, Site::Kind::kRoom, rooms);
  AddSites(plan, map, Site::Kind::kWay, ways - secrets);
  AddSites(plan, map, Site::Kind::kSecretWay, secrets);
  for (size_t one = first; one < plan.sites.size(); ++one) {
    const BitGrid around = plan.sites[one].squares.Grown();
    for (size_t other = first; other < plan.sites.size(); ++other) {
      if (other != one && around.Meets(plan.sites[other].squares))
        plan.sites[one].joins.push_back(other);
    }
  }
}

void Furnish(FloorPlan& plan, size_t map, const BitGrid& squares, bool is_trap) {
  for (Site& site : plan.sites) {
    if (site.map != map || !site.squares.Meets(squares)) continue;
    site.furnished = true;
    site.trapped = site.trapped || is_trap;
  }
}

void FurnishBy(FloorPlan& plan, size_t map, const Placement& entry, BitGrid squares) {
  if (entry.siting != Siting::kOuter) squares = entry.squares;
  if (const auto* group = std::get_if<GroupSpec>(&entry.thing)) {
    for (const Placement& inner : group->entries) FurnishBy(plan, map, inner, squares);
  }
  const bool is_trap = std::holds_alternative<TrapSpec>(entry.thing);
  if (is_trap || std::holds_alternative<MonsterSpec>(entry.thing) ||
      std::holds_alternative<ItemSpec>(entry.thing))
    Furnish(plan, map, squares, is_trap);
}

void AddKey(FloorPlan& plan, const KeyedLevel& level) {
  for (const KeyedArea& area : level.areas) {
    if (plan.RoomOf(area) == plan.sites.size()) continue;
    Site& room = plan.sites[plan.RoomOf(area)];
    room.area = &area;
    if (area.post || !area.present.empty() || area.trapped || area.haunted)
      Furnish(plan, area.map, area.squares, area.trapped);
    for (const Located<std::string>& key : area.pad_links) {
      if (const KeyedArea* end = level.FindArea(key.value)) room.pads.push_back(plan.RoomOf(*end));
    }
    std::erase(room.pads, plan.sites.size());
  }
  for (const Leader& leader : level.leaders) {
    for (const Leader::Haunt& haunt : leader.haunts) {
      if (const KeyedArea* area = level.FindArea(haunt.area.value))
        Furnish(plan, area->map, area->squares, false);
    }
  }
}

}  // namespace

FloorPlan FloorPlan::Of(const KeyedLevel& level) {
  FloorPlan plan;
  for (size_t map = 0; map < level.maps.size(); ++map) {
    const Blueprint& drawing = level.maps[map].plan;
    Grid<Terrain> terrain{};
    drawing.bounds().ForEach([&](Point at) { terrain[at] = drawing.TerrainAt(at); });
    AddMap(plan, map, terrain, level.areas);
    drawing.bounds().ForEach([&](Point at) {
      if (terrain[at] == Terrain::kUpStair) plan.entrance = plan.RoomAt(map, at);
    });
    for (const Placement& entry : drawing.placements) FurnishBy(plan, map, entry, {});
  }
  for (size_t map = 0; map < level.maps.size(); ++map) {
    for (const Passage& passage : level.maps[map].passages)
      plan.sites[plan.RoomAt(map, passage.at)].joins.push_back(
          plan.RoomAt(passage.to, passage.arrives));
  }
  AddKey(plan, level);
  return plan;
}

FloorPlan FloorPlan::Of(const Level& level) {
  FloorPlan plan;
  AddMap(plan, 0, level.terrain, {});
  BitGrid things;
  BitGrid traps;
  for (const Monster& monster : level.monsters) things.Add(monster.at);
  for (const Item& item : level.items) {
    if (item.place.holder == Holder::kFloor) things.Add(item.place.at);
  }
  for (const Trap& trap : level.traps) traps.Add(trap.at);
  Furnish(plan, 0, things, false);
  Furnish(plan, 0, traps, true);
  if (!level.exits.empty())
    plan.entrance = plan.RoomAt(0, level.exits.front().at) % std::max<size_t>(plan.sites.size(), 1);
  return plan;
}

size_t FloorPlan::RoomAt(size_t map, Point at) const {
  return std::ranges::find_if(sites,
                              [&](const Site& site) {
                                return site.is_room() && site.map == map && site.squares.Has(at);
                              }) -
         sites.begin();
}

std::vector<bool> FloorPlan::Reach(size_t start, bool by_pads,
                                   const std::function<bool(size_t, size_t)>& may_pass) const {
  std::vector<bool> reached(sites.size());
  if (start >= sites.size()) return reached;
  reached[start] = true;
  for (std::vector<size_t> open{start}; !open.empty();) {
    const size_t from = open.back();
    open.pop_back();
    std::vector<size_t> onward = sites[from].joins;
    if (by_pads) onward.insert(onward.end(), sites[from].pads.begin(), sites[from].pads.end());
    for (const size_t to : onward) {
      if (reached[to] || !may_pass(from, to)) continue;
      reached[to] = true;
      open.push_back(to);
    }
  }
  return reached;
}

std::vector<bool> FloorPlan::ReachOpenly(size_t start) const {
  return Reach(start, false,
               [&](size_t, size_t to) { return sites[to].kind != Site::Kind::kSecretWay; });
}

}  // namespace yendor::lab::lint
