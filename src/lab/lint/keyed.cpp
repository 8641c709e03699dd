// Rules lint.key to lint.variety.
#include <map>
#include <set>

#include "absl/strings/str_cat.h"
#include "content/document.h"
#include "content/thing_reader.h"
#include "lab/lint/checks.h"
#include "lab/lint/floor_plan.h"

namespace yendor::lab::lint {
namespace {

void CollectKinds(const ItemSpec& item, std::set<ItemKind>& kinds) {
  kinds.insert(item.kind);
  for (const ItemSpec& inner : item.contents) CollectKinds(inner, kinds);
  for (const ItemSpec& choice : item.one_of) CollectKinds(choice, kinds);
}

class KeyedLinter {
 public:
  KeyedLinter(const Content& content, const KeyedLevel& level, Remarks& remarks)
      : content_(content), level_(level), plan_(FloorPlan::Of(level)), remarks_(remarks) {}

  void CheckAll() {
    for (const KeyedArea& area : level_.areas) CheckEntry(area);
    CheckReach();
    CheckMeasures(Measure(plan_));
    for (size_t index = 0; index < level_.factions.size(); ++index) CheckRoutes(index);
    CheckRosters();
  }

 private:
  // Null, with a remark, if there is none.
  const KeyedArea* Require(const Located<std::string>& key) {
    const KeyedArea* area = level_.FindArea(key.value);
    if (area == nullptr)
      remarks_.Add("lint.key", key.where,
                   "no area has the key " + Quoted(key.value) + "; add it, or drop the link");
    return area;
  }

  void CheckLink(const KeyedArea& area, const Located<std::string>& key, bool is_secret) {
    const KeyedArea* other = Require(key);
    if (other == nullptr || plan_.RoomOf(*other) == plan_.sites.size()) return;
    const size_t start = plan_.RoomOf(area);
    const auto leads_on = [&](size_t from, size_t to) {
      return (from == start || !plan_.sites[from].is_room()) &&
             (is_secret || plan_.sites[to].kind != Site::Kind::kSecretWay);
    };
    if (!plan_.Reach(start, false, leads_on)[plan_.RoomOf(*other)])
      remarks_.Add("lint.key", key.where,
                   "the map has no such way from " + area.key + " to " + other->key +
                       "; draw it, or drop the link");
  }

  void CheckEntry(const KeyedArea& area) {
    if (level_.FindArea(area.key) != &area ||
        level_.AreaAt(area.map, area.squares.empty() ? kNowhere : area.squares.Nth(0)) != &area) {
      return remarks_.Add(
          "lint.key", area.where,
          "an earlier entry has this key or this room; give each area one of its own");
    }
    for (const Located<std::string>& key : area.links) CheckLink(area, key, false);
    for (const Located<std::string>& key : area.secret_links) CheckLink(area, key, true);
    for (const Located<std::string>& key : area.pad_links) Require(key);
  }

  void CollectGear(const std::vector<Placement>& entries, std::set<ItemKind>& kinds) const {
    for (const Placement* entry : LeavesOf(entries)) {
      if (const auto* item = std::get_if<ItemSpec>(&entry->thing)) CollectKinds(*item, kinds);
      const auto* monster = std::get_if<MonsterSpec>(&entry->thing);
      if (monster == nullptr) continue;
      for (const ItemSpec& item : monster->items) CollectKinds(item, kinds);
      if (const Troop* troop = TroopOf(*monster)) CollectGear({troop->entry}, kinds);
    }
  }

  const Troop* TroopOf(const MonsterSpec& monster) const {
    const std::optional<size_t> faction = level_.FindFaction(monster.faction);
    return faction ? level_.factions[*faction].TroopOf(monster.species) : nullptr;
  }

  std::set<ItemKind> KindsIn(const Site& room) const {
    std::set<ItemKind> kinds;
    for (const Placement& entry : level_.maps[room.map].plan.placements) {
      if (entry.squares.Meets(room.squares)) CollectGear({entry}, kinds);
    }
    if (room.area == nullptr) return kinds;
    CollectGear(room.area->present, kinds);
    for (const Leader& leader : level_.leaders) {
      const auto is_here = [&](const Leader::Haunt& haunt) {
        return level_.FindArea(haunt.area.value) == room.area;
      };
      if (std::ranges::any_of(leader.haunts, is_here)) CollectGear(leader.party, kinds);
    }
    return kinds;
  }

  // Each round takes the tokens that the last could reach.
  std::vector<bool> ReachWithTokens() const {
    std::set<ItemKind> held{ItemKind::kNone};
    for (std::vector<bool> before;;) {
      const std::vector<bool> reached = plan_.Reach(plan_.entrance, true, [&](size_t, size_t to) {
        return held.contains(plan_.sites[to].token);
      });
      if (reached == std::exchange(before, reached)) return reached;
      for (size_t index = 0; index < reached.size(); ++index) {
        if (reached[index] && plan_.sites[index].is_room()) held.merge(KindsIn(plan_.sites[index]));
      }
    }
  }

  void CheckReach() {
    const auto anyhow = [](size_t, size_t) { return true; };
    const std::vector<bool> drawn = plan_.Reach(plan_.entrance, true, anyhow);
    const std::vector<bool> unlocked = ReachWithTokens();
    for (size_t index = 0; index < plan_.sites.size(); ++index) {
      const Site& room = plan_.sites[index];
      if (!room.is_room()) continue;
      const Location& where = room.area != nullptr
                                  ? room.area->where
                                  : level_.maps[room.map].plan.RowOf(room.squares.Nth(0));
      if (!drawn[index])
        remarks_.Add("lint.reach", where,
                     "nothing leads to this room; draw a door, a passage or a pad");
      if (drawn[index] && !unlocked[index])
        remarks_.Add(
            "lint.reach", where,
            "the token for this room lies only behind its own lock, or nowhere; place one outside");
      if (drawn[index] && !plan_.Reach(index, true, anyhow)[plan_.entrance])
        remarks_.Add("lint.reach", where, "nothing leads back from this room; draw a way out");
    }
  }

  void CheckMeasures(const Measures& has) {
    const auto require = [&](const char* check, bool holds, const auto&... words) {
      if (!holds) remarks_.Add(check, level_.piece.where, absl::StrCat(words...));
    };
    require("lint.loops", 8 * has.loops >= has.rooms, has.rooms, " rooms have ", has.loops,
            " loops; join more, for one in each 8 rooms");
    require("lint.bottleneck", has.worst_cut <= 25, "one link cuts off ", has.worst_cut,
            "% of the rooms; add a way round, for 25% at most");
    require("lint.bottleneck", has.longest_chain <= 4, has.longest_chain,
            " rooms lie in a chain; branch it, for 4 at most");
    require("lint.empty", has.empty >= 25 && has.empty <= 50, has.empty,
            "% of the rooms are empty; aim for 25 to 50");
    require("lint.secret", has.secret >= 10 && has.secret <= 30, has.secret,
            "% of the rooms need a secret door or a pad; aim for 10 to 30");
    require("lint.traps", has.trapped <= 15, has.trapped,
            "% of the rooms are trapped; aim for 15 at most");
    require("lint.variety", has.shapes >= 5 && has.commonest_shape >= 3, "the rooms have ",
            has.shapes, " shapes, the commonest ", has.commonest_shape,
            " times; aim for 5, with one 3 times");
    require("lint.variety", has.mirrored < 60, has.mirrored,
            "% of the floor is mirrored; aim for under 60");
  }

  void CheckRoutes(size_t faction) {
    const auto home = std::ranges::find(level_.areas, faction, &KeyedArea::owner);
    if (home == level_.areas.end()) return;
    const auto is_known = [&](size_t, size_t to) {
      return plan_.sites[to].area == nullptr || !plan_.sites[to].area->grey;
    };
    const auto is_safe = [&](size_t from, size_t to) {
      const Site& site = plan_.sites[to];
      return is_known(from, to) &&
             (!site.trapped || (site.area != nullptr && site.area->owner == faction));
    };
    const std::vector<bool> known = plan_.Reach(plan_.RoomOf(*home), false, is_known);
    const std::vector<bool> safe = plan_.Reach(plan_.RoomOf(*home), false, is_safe);
    for (const KeyedArea& area : level_.areas) {
      const size_t room = plan_.RoomOf(area);
      if (area.owner != faction || room == plan_.sites.size()) continue;
      if (!known[room])
        remarks_.Add("lint.secret", area.where,
                     "its owner cannot come here from " + home->key +
                         " without crossing a grey area; add a way");
      if (known[room] && area.post && !safe[room])
        remarks_.Add("lint.traps", area.where,
                     "its guards cannot come here from " + home->key +
                         " without crossing another's trap; add a way");
    }
  }

  // Of what is placed whatever the dice say.
  void CountLeast(const Placement& entry, int times, std::map<const Troop*, int64_t>& least) const {
    if (entry.terms.odds.chances < entry.terms.odds.out_of) return;
    times = std::min(times * entry.terms.number.least, kLargestNumber / 1000);
    if (const auto* monster = std::get_if<MonsterSpec>(&entry.thing))
      least[TroopOf(*monster)] += times;
    const auto* group = std::get_if<GroupSpec>(&entry.thing);
    if (group == nullptr || group->grouping == Grouping::kOneOf) return;
    for (const Placement& inner : group->entries) CountLeast(inner, times, least);
  }

  void CheckLeaders(std::map<const Troop*, int64_t>& least) {
    for (const Leader& leader : level_.leaders) {
      int faces = 0;
      for (const Leader::Haunt& haunt : leader.haunts)
        faces += Require(haunt.area) != nullptr ? haunt.faces : 0;
      if (faces > leader.die)
        remarks_.Add(
            "lint.roster", leader.where,
            absl::StrCat("these haunts take ", faces, " faces of a d", leader.die, "; take fewer"));
      for (const Placement& entry : leader.party)
        CountLeast(entry, faces >= leader.die ? 1 : 0, least);
    }
  }

  void CheckRosters() {
    std::map<const Troop*, int64_t> least;
    for (const KeyedArea& area : level_.areas) {
      if (area.post && area.owner)
        least[&level_.factions[*area.owner].troops.front()] += area.post->least;
      for (const Placement& entry : area.present) CountLeast(entry, 1, least);
    }
    CheckLeaders(least);
    for (const Faction& faction : level_.factions) {
      for (const Lore& lore : faction.knows) {
        for (const Located<std::string>& key : lore.areas) Require(key);
      }
      for (const Troop& troop : faction.troops) {
        if (least[&troop] > troop.size)
          remarks_.Add("lint.roster", troop.entry.where,
                       absl::StrCat("the key always places ", least[&troop], " of ",
                                    content_[troop.species].name, ", and there are ", troop.size,
                                    "; raise its number"));
      }
    }
  }

  const Content& content_;
  const KeyedLevel& level_;
  FloorPlan plan_;
  Remarks& remarks_;
};

}  // namespace

void CheckKeyedLevel(const Content& content, const KeyedLevel& level, Remarks& remarks) {
  KeyedLinter(content, level, remarks).CheckAll();
}

}  // namespace yendor::lab::lint
