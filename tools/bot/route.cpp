// The route from level 1 to the altar, as stages. Which is due follows from what the hero has and
// knows, so a setback simply makes an earlier one due again.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

constexpr int kFirstPerilous = 3;
constexpr int kShallowestSupplies = 11;
constexpr int kShallowestMedusa = 20;
constexpr int kLeastSea = 250;  // Squares of water; a swamp has far fewer.
constexpr int kShallowestMines = 2;
constexpr int kDeepestMines = 5;
constexpr int kQuestLevel = 14;
constexpr int kQuestPiety = 20;
constexpr int kTowerFloors = 3;

bool Has(const Mind& mind, std::string_view kind) { return mind.senses.Carried(kind) != nullptr; }

// The first level visited that passes the test.
template <class Test>
std::optional<LevelId> FindLevel(const Mind& mind, Branch branch, Test test) {
  for (const auto& [id, level] : mind.memory.levels) {
    if (id.branch == branch && test(id, level)) return id;
  }
  return std::nullopt;
}

// Goes down a branch whose entrance is known.
bool GoDeeper(Mind& mind, Branch branch) { return HeadFor(mind, {branch, 200}); }

// ---- The upper dungeon

// The shallowest level above Medusa that is still to be searched for supplies.
std::optional<LevelId> NextToScour(const Mind& mind) {
  const Memory& memory = mind.memory;
  // An unassisted hero does not go back for a level that he has fallen past.
  const auto deepest = std::prev(memory.levels.lower_bound({Branch::kMines, 0}));
  for (LevelId id{Branch::kMain, mind.assisted() ? 1 : deepest->first.depth};; ++id.depth) {
    const auto level = memory.levels.find(id);
    if (level == memory.levels.end()) return id;
    if (id.depth >= kShallowestMedusa && level->second.Count(Tile::kLiquid) >= kLeastSea) break;
    if (!level->second.scoured) return id;
  }
  return std::nullopt;
}

bool GatherSupplies(Mind& mind) {
  const LevelId next = *NextToScour(mind);
  if (mind.senses.level() != next) return HeadFor(mind, next);
  // On these levels a weak hero meets more danger in lingering than he finds help.
  const bool presses_on = !mind.assisted() && next.depth >= kFirstPerilous &&
                          next.depth < kShallowestSupplies &&
                          mind.level().Count(Tile::kDownStair) > 0;
  if (presses_on) return Loot(mind, kNearby) || Descend(mind);
  return Scour(mind) || Descend(mind);
}

bool FindMines(Mind& mind) {
  const auto fork = FindLevel(mind, Branch::kMain, [](LevelId id, const LevelMemory& level) {
    return id.depth >= kShallowestMines && id.depth <= kDeepestMines &&
           level.Count(Tile::kDownStair) > 1;
  });
  if (!fork) throw GivingUp("the way to the Mines was never seen");
  if (mind.senses.level() != fork) return HeadFor(mind, *fork);
  return TryOtherStair(mind, Tile::kDownStair) || SearchForWay(mind);
}

bool BuyCandles(Mind& mind) {
  if (!mind.memory.entrances.contains(Branch::kMines)) return FindMines(mind);
  // No cavern has an altar.
  const bool in_town = mind.branch() == Branch::kMines && mind.level().Count(Tile::kAltar) > 0;
  if (!in_town) return GoDeeper(mind, Branch::kMines);
  if (Scour(mind)) return true;
  if (mind.senses.stat(YD_STAT_GOLD) < kDearestCandle * CandlesWanted(mind))
    throw GivingUp("there is no gold for candles");
  mind.level().scoured = false;  // The keeper may have been standing on them.
  mind.level().inspected = {};
  mind.level().occupants = {};
  return mind.Wait();
}

// ---- The Quest

bool MeetLeader(Mind& mind) {
  const Square leader = mind.level().leader;
  if (leader == kNowhere) return SearchForWay(mind);
  if (Distance(mind.at(), leader) == 1) return mind.DoToward(YD_VERB_CHAT, leader);
  return Walk(mind,
              mind.paths().Nearest([&](Square at) { return Distance(at, leader) == 1; }, kAnyCost));
}

// Monsters come to one who waits, and each kill counts toward level and piety.
bool ProveWorth(Mind& mind) {
  const Creature* prey = mind.senses.HostileWithin(YD_COLUMNS);
  if ((prey != nullptr && Charge(mind, *prey, kLastResort)) || Explore(mind, kLastResort))
    return true;
  mind.level().seen = {};
  return mind.Wait();
}

bool FetchBell(Mind& mind) {
  const Memory& memory = mind.memory;
  const bool is_worthy = memory.admitted || (memory.piety >= kQuestPiety &&
                                             mind.senses.stat(YD_STAT_LEVEL) >= kQuestLevel);
  if (mind.branch() != Branch::kQuest) {
    if (!memory.quest_portal) throw GivingUp("the leader's call was never heard");
    if (mind.senses.level() != memory.quest_portal) return HeadFor(mind, *memory.quest_portal);
    return is_worthy ? UsePortal(mind) : ProveWorth(mind);
  }
  if (!memory.admitted) return is_worthy ? MeetLeader(mind) : ProveWorth(mind);
  if (mind.level().Count(Tile::kDownStair) > 0) return Descend(mind);
  return SeekRelic(mind);
}

// ---- The Castle

std::optional<LevelId> FindCastle(const Mind& mind) {
  return FindLevel(mind, Branch::kMain, [&](LevelId id, const LevelMemory& level) {
    return level.Count(Tile::kDrawbridge) > 0 ||
           (mind.assisted() && id.depth > kShallowestMedusa && level.Count(Tile::kDownStair) == 0);
  });
}

bool WantsWand(const Mind& mind) {
  if (Has(mind, "wand_of_wishing") || mind.memory.entrances.contains(Branch::kGehennom))
    return false;
  const std::optional<LevelId> castle = FindCastle(mind);
  return !castle || (!mind.memory.levels.at(*castle).scoured && mind.Owned(IsKey) != nullptr);
}

// Rule castle.layout: the wand is in a tower, and those stand in the corners of the moat.
bool SearchTowers(Mind& mind) {
  constexpr int kTowerColumns = 8;
  constexpr int kTowerRows = 4;
  const Map<Tile>& tiles = mind.level().tiles;
  const Square north_west = mind.level().Find(Tile::kLiquid);
  const auto south_east = static_cast<Square>(
      tiles.rend() - std::find(tiles.rbegin(), tiles.rend(), Tile::kLiquid) - 1);
  const Area towers = [=](Square at) {
    const int columns_in =
        std::min(ColumnOf(at) - ColumnOf(north_west), ColumnOf(south_east) - ColumnOf(at));
    const int rows_in = std::min(RowOf(at) - RowOf(north_west), RowOf(south_east) - RowOf(at));
    return columns_in > 0 && columns_in < kTowerColumns && rows_in > 0 && rows_in <= kTowerRows;
  };
  return Loot(mind, kLastResort, towers) || Explore(mind, kLastResort, towers);
}

bool FetchWand(Mind& mind) {
  const std::optional<LevelId> castle = FindCastle(mind);
  if (mind.senses.level() == castle) return SearchTowers(mind) || Scour(mind);
  return castle ? HeadFor(mind, *castle) : GoDeeper(mind, Branch::kMain);
}

// ---- Gehennom

bool GoDownGehennom(Mind& mind) {
  const bool knows_way = mind.memory.entrances.contains(Branch::kGehennom);
  return GoDeeper(mind, knows_way ? Branch::kGehennom : Branch::kMain);
}

bool FetchCandelabrum(Mind& mind) {
  if (mind.branch() == Branch::kVlad) {
    return mind.level().Count(Tile::kUpStair) > 0 ? Climb(mind) : SeekRelic(mind);
  }
  if (mind.memory.entrances.contains(Branch::kVlad)) return HeadFor(mind, {Branch::kVlad, 0});
  if (mind.level().Count(Tile::kVibratingSquare) > 0) throw GivingUp("Vlad's ladder was missed");
  return (mind.branch() == Branch::kGehennom && TryOtherStair(mind, Tile::kUpStair)) ||
         GoDownGehennom(mind);
}

bool FetchBook(Mind& mind) {
  if (const std::optional<LevelId> foot = mind.memory.tower_foot) {
    return foot->depth - mind.senses.level().depth < kTowerFloors - 1 ? Climb(mind)
                                                                      : SeekRelic(mind);
  }
  // The portal's other end is on a level with a ladder as well as a stair.
  const auto fake = FindLevel(mind, Branch::kGehennom, [](LevelId, const LevelMemory& level) {
    return level.Count(Tile::kPortal) > 0 && level.Count(Tile::kUpStair) == 1;
  });
  if (!fake) return GoDownGehennom(mind);
  return mind.senses.level() == fake ? UsePortal(mind) : HeadFor(mind, *fake);
}

bool OpenSanctum(Mind& mind) {
  return mind.level().Count(Tile::kVibratingSquare) > 0 ? PerformInvocation(mind)
                                                        : GoDownGehennom(mind);
}

bool FetchAmulet(Mind& mind) {
  const LevelId where = mind.memory.amulet_level.value_or(*mind.memory.sanctum);
  return mind.senses.level() == where ? SeekRelic(mind) : HeadFor(mind, where);
}

// ---- The way out

bool ClimbOut(Mind& mind) { return HeadFor(mind, {Branch::kMain, 0}); }

bool CrossPlanes(Mind& mind) { return IsOnAstral(mind) ? OfferAmulet(mind) : UsePortal(mind); }

// The first that is due is pursued.
constexpr auto kStages = std::to_array<Stage>({
    {"going to pray", [](const Mind& mind) { return mind.penitent; }, MakePilgrimage, true},
    {"fetching the Amulet",
     [](const Mind& mind) { return mind.memory.sanctum && !Has(mind, "amulet_of_yendor"); },
     FetchAmulet, true},
    {"crossing the Planes", [](const Mind& mind) { return mind.branch() == Branch::kPlanes; },
     CrossPlanes, true},
    {"climbing out", [](const Mind& mind) { return mind.memory.sanctum.has_value(); }, ClimbOut,
     true},
    {"gathering supplies", [](const Mind& mind) { return NextToScour(mind).has_value(); },
     GatherSupplies},
    {"buying candles", [](const Mind& mind) { return CandlesWanted(mind) > 0; }, BuyCandles},
    {"fetching the Bell", [](const Mind& mind) { return !Has(mind, "bell_of_opening"); },
     FetchBell},
    {"fetching the wand of wishing", WantsWand, FetchWand},
    {"fetching the Candelabrum", [](const Mind& mind) { return !Has(mind, "candelabrum"); },
     FetchCandelabrum, true},
    {"fetching the Book", [](const Mind& mind) { return !Has(mind, "book_of_the_dead"); },
     FetchBook, true},
    {"performing the invocation", [](const Mind&) { return true; }, OpenSanctum, true},
});

}  // namespace

bool IsOnAstral(const Mind& mind) {
  return mind.branch() == Branch::kPlanes && mind.level().Count(Tile::kAltar) > 0;
}

const Stage& CurrentStage(const Mind& mind) {
  return *std::ranges::find_if(kStages, [&](const Stage& stage) { return stage.is_due(mind); });
}

}  // namespace yendor::bot
