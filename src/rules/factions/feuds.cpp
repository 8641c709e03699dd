// Rule faction.relations.
#include <array>

#include "base/line_of_sight.h"
#include "rules/factions/factions.h"
#include "rules/factions/table.h"
#include "world/creatures.h"
#include "world/realm.h"

namespace yendor::factions {
namespace {

constexpr int kSeesFoeWithin = 6;
// The living who are of no faction are a side too, for those that prey on them.
constexpr size_t kStrays = kMostFactions;
constexpr size_t kNoSide = kStrays + 1;

// Who is awake, and where. Most turns it shows at once that nobody has an enemy near.
class Field {
 public:
  explicit Field(const Game& game) : game_(game), keyed_(KeyedOf(game)) {
    names_.fill(TextId::kNone);
    for (const Monster& monster : game.level.monsters) {
      if (const size_t side = SideOf(monster); side != kNoSide) present_ |= 1U << side;
    }
  }

  // A bit for each side that is present and at war with this one.
  uint32_t FoesOf(size_t side) const {
    uint32_t foes = 0;
    for (uint32_t rest = present_ & ~(1U << side); rest != 0; rest &= rest - 1) {
      const auto other = static_cast<size_t>(std::countr_zero(rest));
      if (AreAtWar(std::min(side, other), std::max(side, other))) foes |= 1U << other;
    }
    return foes;
  }
  uint32_t present() const { return present_; }

  size_t SideOf(const Monster& monster) {
    if (monster.asleep || monster.stance == Stance::kInert) return kNoSide;
    if (monster.faction == TextId::kNone)
      return game_.TypeOf(monster).traits.Meets(
                 {Trait::kUndead, Trait::kMade, Trait::kScenery, Trait::kDemon})
                 ? kNoSide
                 : kStrays;
    const auto known =
        static_cast<size_t>(std::ranges::find(names_, monster.faction) - names_.begin());
    if (known < names_.size()) return known;
    const size_t side = keyed_.FindFaction(game_.texts[monster.faction]).value_or(kNoSide);
    if (side != kNoSide) names_[side] = monster.faction;
    return side;
  }

 private:
  bool AreAtWar(size_t first, size_t second) const {
    const Faction& faction = keyed_.factions[first];
    if (second == kStrays) return faction.preys;
    return faction.preys || keyed_.factions[second].preys ||
           RelationOf(game_, faction, second) == Standing::kHostile;
  }

  const Game& game_;
  const KeyedLevel& keyed_;
  std::array<TextId, kMostFactions> names_{};
  uint32_t present_ = 0;
};

bool IsFreeToFight(const Game& game, const Monster& monster) {
  return (monster.stance == Stance::kFree || monster.stance == Stance::kPosted) &&
         !monster.tame() && !(monster.hostile() && Adjacent(monster.at, game.hero.at));
}

void PickFightsOf(Turn& turn, Field& field, size_t side, uint32_t foes) {
  Game& game = turn.game();
  BitGrid enemies;
  for (const Monster& monster : game.level.monsters) {
    if ((foes >> field.SideOf(monster) & 1U) != 0) enemies.Add(monster.at);
  }
  BitGrid front = enemies;
  for (int reach = 0; reach < kSeesFoeWithin; ++reach)
    front = front.Grown() & game.caches.transparent;
  for (Monster& monster : game.level.monsters) {
    if (!front.Has(monster.at) || field.SideOf(monster) != side || !IsFreeToFight(game, monster))
      continue;
    const Point nearest =
        (enemies & LineOfSight(game.caches.transparent, monster.at)).NearestTo(monster.at);
    if (!nearest.on_map() || Distance(nearest, monster.at) > kSeesFoeWithin) continue;
    turn.Mark(kRelations);
    monster.quarry = MonsterAt(game, nearest)->id;
    monster.stance = Stance::kHunting;
  }
}

}  // namespace

void PickFights(Turn& turn) {
  Field field(turn.game());
  for (size_t side = 0; side < KeyedOf(turn.game()).factions.size(); ++side) {
    const uint32_t foes = (field.present() >> side & 1U) != 0 ? field.FoesOf(side) : 0;
    if (foes != 0) PickFightsOf(turn, field, side, foes);
  }
}

void HeedRelations(Turn& turn, const Rule& rule) {
  Game& game = turn.game();
  for (Monster& monster : game.level.monsters) {
    const Faction* faction = FactionOf(game, monster);
    if (faction == nullptr || faction->troops.empty()) continue;
    if (!monster.tame() && !monster.provoked)
      SetAttitude(turn, rule, monster, AttitudeOf(game, *faction));
  }
}

}  // namespace yendor::factions
