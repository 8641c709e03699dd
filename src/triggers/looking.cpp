// Rule on.see.
#include <algorithm>

#include "base/line_of_sight.h"
#include "triggers/firing.h"
#include "triggers/hearing.h"
#include "triggers/reach.h"
#include "triggers/triggers.h"
#include "world/sight.h"

namespace yendor::triggers {
namespace {

// What one trigger's seers see now.
class Survey {
 public:
  Survey(Turn& turn, PlacedPiece& placed, const Trigger& trigger)
      : firing_(turn, placed, {}),
        game_(turn.game()),
        trigger_(trigger),
        wanted_(*trigger.target) {}

  // For a region, the thing of a sighting is its first square in sight.
  std::vector<Sighting> Take() && {
    if (trigger_.actor->base == Selector::Base::kHero) {
      LookAsHero();
    } else {
      for (const Referent& seer : firing_.Select(*trigger_.actor))
        seer.hero ? LookAsHero() : LookAsMonster(seer);
    }
    return std::move(sightings_);
  }

 private:
  void LookAsHero() {
    const Referent hero{.hero = true};
    if (wanted_.sorts.Has(Sort::kMonster) && MaySenseAny(game_)) {
      for (const Monster& monster : game_.level.monsters) {
        if (Sees(game_, monster.at) && Senses(game_, monster))
          Consider(hero, {.monster = monster.id});
      }
    }
    LookAtGround(hero, game_.caches.seen);
  }

  void LookAsMonster(const Referent& seer) {
    constexpr size_t kEffortOfALook = 10;
    const Monster* monster = game_.level.FindMonster(seer.monster);
    if (monster == nullptr || monster->helpless()) return;
    if (InLineOfSight(game_, monster->at)) Consider(seer, {.hero = true});
    if (wanted_.sorts == EnumSet<Sort>{Sort::kHero}) return;
    firing_.Spend(kEffortOfALook);
    const BitGrid seen = LineOfSight(game_.caches.transparent, monster->at);
    for (const Monster& other : game_.level.monsters) {
      if (&other != monster && seen.Has(other.at)) Consider(seer, {.monster = other.id});
    }
    LookAtGround(seer, seen);
  }

  void LookAtGround(const Referent& seer, const BitGrid& seen) {
    if (wanted_.sorts.Has(Sort::kItem) && seen.Meets(game_.caches.littered)) {
      for (const Item& item : game_.level.items) {
        if (item.place.holder == Holder::kFloor && seen.Has(item.place.at))
          Consider(seer, {.item = item.id});
      }
    }
    if (wanted_.sorts != EnumSet<Sort>{Sort::kSquare}) return;
    const BitGrid squares = firing_.PlacesOf(wanted_);
    if (squares.Meets(seen)) Note(seer, {.square = (squares & seen).Nth(0)});
  }

  void Consider(const Referent& seer, const Referent& thing) {
    if (firing_.Admits(wanted_, thing)) Note(seer, thing);
  }

  void Note(const Referent& seer, const Referent& thing) {
    if (sightings_.size() < kMostSightings) sightings_.push_back({trigger_.number, seer, thing});
  }

  Firing firing_;
  const Game& game_;
  const Trigger& trigger_;
  const Selector& wanted_;
  std::vector<Sighting> sightings_;
};

// Which square of a region is in sight makes no difference.
Sighting AsRemembered(Sighting sighting) {
  sighting.thing.square = kNowhere;
  return sighting;
}

bool LookFor(Turn& turn, PlacedPiece& placed, const Trigger& trigger) {
  std::vector<Sighting> news;
  try {
    if (!IsSpent(placed, trigger)) news = Survey(turn, placed, trigger).Take();
  } catch (const Exhausted&) {
    return false;
  }
  if (news.empty() && placed.sightings.empty()) return false;
  std::vector<Sighting>& known = placed.sightings;
  std::erase_if(known, [&](const Sighting& old) {
    return old.trigger == trigger.number && std::ranges::count(news, old, AsRemembered) == 0;
  });
  std::erase_if(news, [&](const Sighting& sighting) {
    return std::ranges::count(known, AsRemembered(sighting)) > 0;
  });
  news.resize(std::min(news.size(), kMostSightings - known.size()));
  std::ranges::transform(news, std::back_inserter(known), AsRemembered);
  for (const auto& [number, seer, thing] : news) {
    const Point here = PlaceOf(turn.game(), thing);
    if (turn.over() || IsSpent(placed, trigger)) break;
    if (trigger.regions.empty() || InRegionsOf(placed, trigger, here)) {
      Fire(turn, placed, trigger,
           {.actor = seer, .target = thing, .item = thing.item, .here = here});
    }
  }
  return !news.empty();
}

}  // namespace

bool Look(Turn& turn) {
  turn.log().hearing.looked = true;
  bool any = false;
  ForEachPieceAtHand(turn.game(), [&](PlacedPiece& placed) {
    for (const Trigger* trigger : ProgramOf(turn.game(), placed).by_deed[Deed::kSee]) {
      if (IsAtHand(turn.game(), *trigger)) any = LookFor(turn, placed, *trigger) || any;
    }
  });
  if (!any) return false;
  turn.game().caches.listening.exact = false;
  Run(turn);
  return true;
}

}  // namespace yendor::triggers
