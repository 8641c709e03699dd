#include "lab/survey/atlas.h"

#include <array>

#include "lab/survey/reach.h"

namespace yendor::lab::survey {
namespace {

constexpr LevelId kFirstLevel{.branch = Branch::kMain, .number = 1};

struct Relic {
  ItemKind kind;
  std::string_view name;
  Special home;
};

constexpr auto kRelics = std::to_array<Relic>({
    {ItemKind::kBellOfOpening, "the Bell", Special::kQuestGoal},
    {ItemKind::kCandelabrum, "the Candelabrum", Special::kVladTop},
    {ItemKind::kBookOfTheDead, "the Book", Special::kWizardTop},
    {ItemKind::kAmuletOfYendor, "the Amulet", Special::kSanctum},
});

// The next level up or down, or the two ends of a branch's entrance or of the Wizard's portal.
bool AreNeighbours(const Layout& layout, LevelId one, LevelId other) {
  const auto leads = [&](LevelId from, LevelId to) {
    return (from.branch == to.branch && from.number + 1 == to.number) ||
           (to.number == 1 && layout.branches[to.branch].entrance == from) ||
           (from == layout.specials[Special::kFakePortal] &&
            to == layout.specials[Special::kWizardBottom]);
  };
  return leads(one, other) || leads(other, one);
}

// A square of the part of the level where a fall ends.
Point AnchorOf(const Level& level) {
  for (const Exit& exit : level.exits) {
    if (!level.sealed.Has(exit.at)) return exit.at;
  }
  return level.altars.empty() ? kNowhere : level.altars.front().at;
}

}  // namespace

// One level while it is being added.
class Atlas::Sheet {
 public:
  Sheet(Atlas& atlas, const Specimen& specimen)
      : atlas_(atlas),
        game_(specimen.game),
        level_(specimen.level()),
        ledger_(specimen.ledger),
        anchor_(AnchorOf(level_)),
        on_foot_(level_, Means::kOnFoot) {}

  void Draw() {
    for (const Exit& exit : level_.exits) {
      CheckSquare(exit);
      if (exit.to.branch == Branch::kHideout && level_.id.branch == Branch::kHideout) continue;
      CheckApproach(exit);
      NoteExit(exit);
    }
    NoteOtherWays();
    NoteRelics();
    if (level_.special != Special::kNone) CheckLandings();
    if (level_.id == game_.layout.supplies) CheckSupplies();
    if (level_.special == Special::kMinetown) CheckCandles();
    if (level_.special >= Special::kWizardTop && level_.special <= Special::kWizardBottom) {
      CheckTower();
    }
  }

 private:
  bool IsWalkable(Point at) { return on_foot_.Joins(anchor_, at); }

  int AreaOf(Point at) {
    if (IsWalkable(at)) return 0;
    if (!by_all_means_) by_all_means_.emplace(level_, Means::kAll);
    if (by_all_means_->AreaOf(at) == 0) return -1;
    return by_all_means_->Joins(anchor_, at) ? 0 : by_all_means_->AreaOf(at);
  }

  void Note(Point at, LevelId to = {}, ExitKind kind = ExitKind::kDown, bool two_way = false) {
    atlas_.landmarks_.push_back({.level = level_.id,
                                 .special = level_.special,
                                 .at = at,
                                 .area = AreaOf(at),
                                 .sealed = level_.sealed.Has(at),
                                 .kind = kind,
                                 .to = to,
                                 .two_way = two_way});
  }

  void CheckSquare(const Exit& exit) {
    const auto is_here = [&](const auto& thing) { return thing.at == exit.at; };
    const int boulders = CountIf(level_.items, [&](const Item& item) {
      return item.kind == ItemKind::kBoulder && item.place.at == exit.at;
    });
    const bool is_portal = exit.kind == ExitKind::kPortal;
    ledger_.Always({"win.connected", "an exit has its square to itself"},
                   CountIf(level_.exits, is_here) == 1 && boulders == 0 &&
                       CountIf(level_.traps, is_here) == (is_portal ? 1 : 0),
                   exit.at);

    const Trap* trap = level_.TrapAt(exit.at);
    const Terrain stair = exit.kind == ExitKind::kUp ? Terrain::kUpStair : Terrain::kDownStair;
    ledger_.Always({"win.connected", "an exit's stair or portal is there"},
                   is_portal ? trap != nullptr && trap->kind == TrapKind::kMagicPortal
                             : level_.terrain[exit.at] == stair,
                   exit.at);
  }

  void CheckApproach(const Exit& exit) {
    if (exit.to.branch == Branch::kLudios) {
      return ledger_.Always({"ludios.portal", "it is in a vault"},
                            RoomKindAt(level_, exit.at) == RoomKind::kVault, exit.at);
    }
    const LevelId id = level_.id;
    if (level_.special == Special::kNone) {
      ledger_.Always({"win.connected", "an ordinary level's exits join on foot"},
                     IsWalkable(exit.at), exit.at);
    }
    if (id.branch == Branch::kMain && id.number <= game_.layout.supplies.number) {
      ledger_.Always({"win.supplies", "the way to them needs only feet"}, IsWalkable(exit.at),
                     exit.at);
    }
    const bool is_entrance =
        exit.to.exists() && game_.layout.branches[exit.to.branch].entrance == id;
    if (!is_entrance || level_.special == Special::kNone) return;
    const bool in_keep = id.branch == Branch::kGehennom && level_.undiggable.Has(exit.at);
    ledger_.Always({"place.branch", "an entrance is outside, and reached on foot"},
                   IsWalkable(exit.at) && !in_keep && !level_.sealed.Has(exit.at) &&
                       RoomKindAt(level_, exit.at) == RoomKind::kOrdinary,
                   exit.at);
  }

  void NoteExit(const Exit& exit) {
    const bool leaves_dungeon = level_.id == kFirstLevel && !exit.to.exists();
    const LevelId to = leaves_dungeon ? game_.layout.specials[Special::kEarth] : exit.to;
    ledger_.Always({"win.connected", "an exit leads where the layout says"},
                   game_.layout.Has(to) && AreNeighbours(game_.layout, level_.id, to), exit.at);
    // No stair leads down into these two.
    const bool is_lone = exit.kind == ExitKind::kUp && (level_.special == Special::kValley ||
                                                        level_.special == Special::kSanctum);
    Note(exit.at, to, exit.kind, to.branch != Branch::kPlanes && !is_lone);
  }

  void NoteOtherWays() {
    const Layout& layout = game_.layout;
    for (const Trap& trap : level_.traps) {
      if (trap.kind == TrapKind::kVibratingSquare)
        Note(trap.at, layout.specials[Special::kSanctum]);
      if (trap.kind == TrapKind::kTrapdoor && level_.special == Special::kCastle) {
        Note(trap.at, layout.specials[Special::kValley]);
      }
    }
    if (level_.special != Special::kAstral) return;
    for (const Altar& altar : level_.altars) Note(altar.at);
  }

  void NoteRelics() {
    for (const Item& item : level_.items) {
      const auto relic = std::ranges::find(kRelics, item.kind, &Relic::kind);
      if (relic == kRelics.end()) continue;
      const Point at = SquareOf(level_, item);
      ledger_.Always({"win.route", "a relic is on its own level"}, level_.special == relic->home,
                     at);
      atlas_.relics_.insert(atlas_.relics_.end(), item.count, item.kind);
      Note(at);
    }
  }

  // Where the level names no landing, the hero may land on any floor that is not sealed.
  void CheckLandings() {
    const bool is_plane = level_.id.branch == Branch::kPlanes;
    const BitGrid& from_above = is_plane ? level_.landing_from_below : level_.landing_from_above;
    const bool is_anywhere = from_above.empty() || level_.landing_from_below.empty();
    Point stranded;
    kWholeMap.ForEach([&](Point at) {
      const bool may_land = is_anywhere || from_above.Has(at) || level_.landing_from_below.Has(at);
      if (!may_land || !kGround.Has(level_.terrain[at]) || level_.sealed.Has(at)) return;
      if (AreaOf(at) > 0) stranded = at;
    });
    ledger_.Always({"win.connected", "no landing strands the hero"}, stranded == kNowhere,
                   stranded);
  }

  template <class Test>
  int CountWithinWalk(Test test) {
    int count = 0;
    for (const Item& item : level_.items) {
      if (IsLoose(item) && test(item) && IsWalkable(item.place.at)) count += item.count;
    }
    return count;
  }

  void CheckSupplies() {
    const auto count = [&](ItemKind kind, Buc buc) {
      return CountWithinWalk(
          [&](const Item& item) { return item.kind == kind && item.buc == buc; });
    };
    const bool is_fit = level_.id.branch == Branch::kMain && !level_.rooms.empty() &&
                        game_.depth() >= 11 &&
                        game_.depth() < game_.layout.specials[Special::kMedusa].number;
    const bool has_all = count(ItemKind::kPickAxe, Buc::kUncursed) >= 1 &&
                         count(ItemKind::kRingOfLevitation, Buc::kUncursed) >= 1 &&
                         count(ItemKind::kPotionOfWater, Buc::kBlessed) >= 2;
    ledger_.Always({"win.supplies", "a pick-axe, a ring and holy water, in reach"}, has_all);
    atlas_.levels_with_supplies_ += is_fit ? 1 : 0;
  }

  void CheckCandles() {
    const int candles = CountWithinWalk([&](const Item& item) {
      const Room* room = level_.RoomAt(item.place.at);
      return (item.kind == ItemKind::kWaxCandle || item.kind == ItemKind::kTallowCandle) &&
             room != nullptr && room->shop == Trade::kCandle;
    });
    ledger_.Always({"win.supplies", "7 candles in the candle shop, in reach"}, candles >= 7);
  }

  void CheckTower() {
    Point breach;
    level_.sealed.ForEach([&](Point at) {
      if (kGround.Has(level_.terrain[at]) && AreaOf(at) == 0) breach = at;
    });
    ledger_.Always({"wizard.layout", "nothing leads in from the maze"},
                   !level_.sealed.empty() && breach == kNowhere, breach);
  }

  Atlas& atlas_;
  const Game& game_;
  const Level& level_;
  Ledger& ledger_;
  Point anchor_;
  Reach on_foot_;
  std::optional<Reach> by_all_means_;  // Most levels never need it.
};

void Atlas::Add(const Specimen& specimen) {
  const size_t before = landmarks_.size();
  Sheet(*this, specimen).Draw();
  specimen.ledger.Always({"win.connected", "a level has an exit or an Astral altar"},
                         landmarks_.size() > before);
}

// The tower's ladders and the stairs around it join the same levels, so like goes with like.
const Atlas::Landmark* Atlas::WayBack(const Landmark& way) const {
  const Landmark* found = nullptr;
  for (const Landmark& back : landmarks_) {
    if (back.level != way.to || back.to != way.level) continue;
    const bool fits = way.kind == ExitKind::kPortal
                          ? back.kind == way.kind
                          : back.kind != ExitKind::kPortal && back.kind != way.kind;
    if (fits && (found == nullptr || back.sealed == way.sealed)) found = &back;
  }
  return found;
}

void Atlas::Visit(LevelId level, int area) {
  for (Landmark& landmark : landmarks_) {
    if (landmark.level != level || landmark.area != area || area < 0 || landmark.reached) continue;
    landmark.reached = true;
    if (!landmark.to.exists()) continue;
    const Landmark* back = landmark.two_way ? WayBack(landmark) : nullptr;
    Visit(landmark.to, back != nullptr ? back->area : 0);
  }
}

void Atlas::Travel(uint64_t seed, Ledger& ledger) {
  Visit(kFirstLevel, 0);
  for (const Landmark& landmark : landmarks_) {
    ledger.MoveTo({.seed = seed, .level = landmark.level, .special = landmark.special});
    ledger.Always({"win.connected", "an exit, relic or altar can be reached"}, landmark.reached,
                  landmark.at);
    if (!landmark.two_way) continue;
    ledger.Always({"win.connected", "an exit has its way back"}, WayBack(landmark) != nullptr,
                  landmark.at);
  }

  ledger.MoveTo({.seed = seed});
  for (const Relic& relic : kRelics) {
    ledger.Chance({"win.route", "a relic exists once"},
                  std::ranges::count(relics_, relic.kind) == 1, 1, {.word = relic.name});
  }
  ledger.Always({"win.supplies", "a room level from 11 to above Medusa has them"},
                levels_with_supplies_ == 1);
}

}  // namespace yendor::lab::survey
