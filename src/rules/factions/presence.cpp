// Rules faction.presence, faction.post, faction.leaders and faction.wander.
#include "rules/factions/factions.h"
#include "rules/factions/table.h"
#include "world/creatures.h"
#include "world/items.h"
#include "world/realm.h"
#include "world/sight.h"
#include "world/terrain.h"
#include "worldgen/roster.h"

namespace yendor::factions {
namespace {

class Usher {
 public:
  Usher(Turn& turn, const Rule& rule, const Roll& roll)
      : turn_(turn), decider_(turn, worldgen::Author::kLevelFile), roster_(turn) {
    decider_.Cite(rule, roll);
  }

  void Seat(const Placement& entry, const BitGrid& squares,
            std::optional<Stance> stance = std::nullopt) {
    decider_.Attempt([&] {
      for (int left = decider_.Repeats(entry.terms, entry.where); left > 0; --left)
        SeatOnce(entry, squares, stance);
    });
  }
  void SeatRanks(const Faction& faction, int number, const BitGrid& squares, Stance stance) {
    const Placement entry{
        .thing = MonsterSpec{.species = faction.troops.front().species, .faction = faction.name}};
    for (; number > 0; --number) Seat(entry, squares, stance);
  }
  int Settle(Amount amount, const Roll& roll) const {
    return amount.dice.count > 0 ? turn_.Sum(roll, amount.dice) + amount.least - amount.dice.count
           : amount.least == amount.most ? amount.least
                                         : turn_.Range(roll, amount.least, amount.most);
  }
  void Dismiss(Monster& member) { roster_.Dismiss(kPresence, member); }
  void Finish() {
    roster_.File();
    RefreshItems(turn_);
  }

 private:
  void SeatOnce(const Placement& entry, const BitGrid& squares, std::optional<Stance> stance) {
    if (const auto* group = std::get_if<GroupSpec>(&entry.thing)) {
      if (group->grouping != Grouping::kOneOf) {
        for (const Placement& inner : group->entries) Seat(inner, squares, stance);
      } else if (const Placement* chosen =
                     decider_.OneOf(group->entries, entry.terms.cites, entry.where)) {
        Seat(*chosen, squares, stance);
      }
      return;
    }
    const Point at = turn_.AnyOf(kPresentAt, squares & SeatsFree());
    Monster* monster = at.on_map() ? roster_.Muster(decider_, entry, at) : nullptr;
    turn_.Mark(kRoster);
    if (monster != nullptr && stance) monster->stance = *stance;
  }

  // Nobody waits on a stair or a pad.
  BitGrid SeatsFree() const {
    const Game& game = turn_.game();
    BitGrid free = SafeSquares(game);
    for (const Exit& exit : game.level.exits) free.Remove(exit.at);
    for (const KeyedArea& area : KeyedOf(game).areas) {
      if (area.map == MapOf(game) && area.pad.on_map()) free.Remove(area.pad);
    }
    return free;
  }

  Turn& turn_;
  worldgen::Decider decider_;
  worldgen::Roster roster_;
};

bool IsEnrolled(const Game& game, const Monster& monster) {
  const Faction* faction = FactionOf(game, monster);
  return faction != nullptr && faction->TroopOf(monster.species) != nullptr;
}

bool IsIdle(const Game& game, const Monster& member) {
  const bool is_busy = member.stance == Stance::kHunting || member.stance == Stance::kMarching ||
                       member.tame() || (member.hostile() && member.goal != kNowhere) ||
                       member.id == game.hero.held_by;
  return !is_busy && !InLineOfSight(game, member.at);
}

void DismissWith(Usher& usher, Game& game) {
  for (Monster& monster : game.level.monsters) {
    if (IsEnrolled(game, monster) && IsIdle(game, monster)) usher.Dismiss(monster);
  }
}

std::vector<const KeyedArea*> AreasToRoll(const Game& game) {
  BitGrid kept = game.caches.in_line;
  for (const Monster& monster : game.level.monsters) {
    if (IsEnrolled(game, monster)) kept.Add(monster.at);
  }
  std::vector<const KeyedArea*> areas;
  for (const KeyedArea& area : KeyedOf(game).areas) {
    if (area.map == MapOf(game) && !area.squares.Meets(kept)) areas.push_back(&area);
  }
  return areas;
}

// Null if he is away.
const KeyedArea* WhereIs(Turn& turn, const Leader& leader) {
  const KeyedLevel& keyed = KeyedOf(turn.game());
  const auto is_here = [&](const Leader::Haunt& haunt) {
    const KeyedArea* area = keyed.FindArea(haunt.area.value);
    return area != nullptr && area->map == MapOf(turn.game());
  };
  if (std::ranges::none_of(leader.haunts, is_here)) return nullptr;
  turn.Mark(kLeaders);
  int face = turn.Range(kLeaderIs, 1, leader.die);
  for (const Leader::Haunt& haunt : leader.haunts) {
    face -= haunt.faces;
    if (face <= 0) return keyed.FindArea(haunt.area.value);
  }
  return nullptr;
}

// Null if the hero can see into them all.
const KeyedArea* NearestTerritory(const Game& game, bool out_of_sight) {
  const KeyedArea* nearest = nullptr;
  int least = kColumns;
  for (const KeyedArea& area : KeyedOf(game).areas) {
    if (area.map != MapOf(game) || !area.owner ||
        (out_of_sight && area.squares.Meets(game.caches.in_line)))
      continue;
    const int distance = Distance(game.hero.at, area.squares.NearestTo(game.hero.at));
    if (distance < least) nearest = &area;
    least = std::min(least, distance);
  }
  return nearest;
}

const Wanderers::Row& DrawRow(Turn& turn, const std::vector<Wanderers::Row>& table) {
  int total = 0;
  for (const Wanderers::Row& row : table) total += row.entry.terms.weight;
  int left = turn.Range(kWhichWanderers, 1, total);
  return *std::ranges::find_if(
      table, [&](const Wanderers::Row& row) { return (left -= row.entry.terms.weight) <= 0; });
}

// Null if there is none.
const Faction* AnotherFaction(Turn& turn, const Faction& owner) {
  std::vector<const Faction*> others;
  for (const Faction& faction : KeyedOf(turn.game()).factions) {
    if (&faction != &owner && faction.watches && !faction.troops.empty())
      others.push_back(&faction);
  }
  return others.empty()
             ? nullptr
             : others[turn.Range(kWhoseWanderers, 1, static_cast<int>(others.size())) - 1];
}

}  // namespace

void DismissIdle(Turn& turn) {
  Usher usher(turn, kPresence, kPresent);
  DismissWith(usher, turn.game());
  usher.Finish();
}

void RollPresence(Turn& turn) {
  Game& game = turn.game();
  const KeyedLevel& keyed = KeyedOf(game);
  Usher usher(turn, kPresence, kPresent);
  turn.Mark(kPresence);
  DismissWith(usher, game);
  const std::vector<const KeyedArea*> areas = AreasToRoll(game);
  for (const KeyedArea* area : areas) {
    if (!area->post || !area->owner) continue;
    turn.Mark(kPost);
    usher.SeatRanks(keyed.factions[*area->owner], usher.Settle(*area->post, kPostHolds),
                    area->squares, Stance::kPosted);
  }
  for (const Leader& leader : keyed.leaders) {
    const KeyedArea* area = WhereIs(turn, leader);
    if (std::ranges::count(areas, area) == 0) continue;
    for (const Placement& entry : leader.party) usher.Seat(entry, area->squares);
  }
  for (const KeyedArea* area : areas) {
    for (const Placement& entry : area->present) usher.Seat(entry, area->squares);
  }
  usher.Finish();
  if (game.realm.alert == kHighestAlert && game.realm.sighting_map == game.level.id.number)
    DoublePosts(turn);
}

void MusterRanks(Turn& turn, const Rule& rule, const Faction& faction, int number,
                 const BitGrid& squares, Stance stance) {
  Usher usher(turn, rule, kPresent);
  usher.SeatRanks(faction, number, squares, stance);
  usher.Finish();
}

void RollWanderers(Turn& turn) {
  const Game& game = turn.game();
  const Wanderers& wanderers = KeyedOf(game).wanderers;
  const Odds odds = game.realm.alert == kHighestAlert ? wanderers.alerted : wanderers.chance;
  turn.Mark(kWander);
  if (wanderers.table.empty() || !turn.Chance(kWanderersCome, odds.chances, odds.out_of)) return;
  const KeyedArea* local = NearestTerritory(game, /*out_of_sight=*/false);
  const KeyedArea* unseen = NearestTerritory(game, /*out_of_sight=*/true);
  if (unseen == nullptr) return;
  const Wanderers::Row& row = DrawRow(turn, wanderers.table);
  const Faction* faction = &KeyedOf(game).factions[local->owner.value_or(0)];
  if (row.from == Wanderers::From::kOther) faction = AnotherFaction(turn, *faction);
  Usher usher(turn, kWander, kHowManyWanderers);
  if (row.from == Wanderers::From::kEntry) {
    usher.Seat(row.entry, unseen->squares, Stance::kFree);
  } else if (faction != nullptr && !faction->troops.empty()) {
    usher.SeatRanks(*faction, usher.Settle(row.entry.terms.number, kHowManyWanderers),
                    unseen->squares, Stance::kFree);
  }
  usher.Finish();
}

}  // namespace yendor::factions
