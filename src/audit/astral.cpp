// The invariants of the Astral Plane.
#include <algorithm>

#include "audit/families.h"

namespace yendor::audit {
namespace {

constexpr std::array kTheRiders{Species::kDeath, Species::kFamine, Species::kPestilence};
constexpr std::array kAstralGods{Alignment::kLawful, Alignment::kNeutral, Alignment::kChaotic};

// Alive or as corpses.
int CountRider(const Level& level, Species rider) {
  const auto alive = std::ranges::count_if(level.monsters, [rider](const Monster& monster) {
    return monster.species == rider && !monster.duplicate;
  });
  const auto dead = std::ranges::count_if(level.items, [rider](const Item& item) {
    return item.kind == ItemKind::kCorpse && item.species == rider;
  });
  return static_cast<int>(alive + dead);
}

// A scenario may have put it on another level, and then the plane is made without it.
int CountRiderEverywhere(const Game& game, Species rider) {
  int count = CountRider(game.level, rider);
  if (game.departed == nullptr) return count;
  for (const auto& departed : *game.departed) count += CountRider(departed->level, rider);
  return count;
}

Fault RiderRemainsFault(const Content& content, const Pool<Item>& items, bool may_rot) {
  for (const Item& item : items) {
    if (!content[item.species].Is(Trait::kRider)) continue;
    if (item.kind == ItemKind::kTin) return "a Rider is in a tin";
    if (item.kind != ItemKind::kCorpse) continue;
    if (item.place.holder != Holder::kFloor) return "a Rider's corpse is being carried";
    if (item.count != 1) return "a Rider has several corpses";
    if (item.inert && !may_rot) return "a Rider has stopped rising";
  }
  return nullptr;
}

// For the generated plane; a scenario's map holds only what it places.
Fault WholePlaneFault(const Game& game) {
  const std::vector<Altar>& altars = game.level.altars;
  if (altars.size() != kAstralGods.size()) return "the Astral Plane does not have three altars";
  for (const Alignment god : kAstralGods) {
    if (std::ranges::count(altars, god, &Altar::alignment) != 1) {
      return "the Astral altars are not one of each alignment";
    }
  }
  if (game.nethack(Option::kRiderRot)) return nullptr;
  for (const Species rider : kTheRiders) {
    if (CountRiderEverywhere(game, rider) == 0) return "a Rider is missing from the Astral Plane";
  }
  return nullptr;
}

bool OnOwnAstralAltar(const Game& game) {
  const Altar* altar = game.level.AltarAt(game.hero.at);
  return game.level.special == Special::kAstral && altar != nullptr &&
         altar->alignment == game.hero.alignment;
}

bool RealAmuletAtHand(const Game& game) {
  const auto at_hand = [&game](const Item& item) {
    return item.kind == ItemKind::kAmuletOfYendor &&
           (item.place == Place::Pack() || item.place == Place::Floor(game.hero.at));
  };
  return std::ranges::any_of(game.hero.pack, at_hand) ||
         std::ranges::any_of(game.level.items, at_hand);
}

// Whether the hero's view told of an alignment with neither a high priest's word nor a look that
// option altar_reveal allows.
bool LeaksAnAltar(const Change& change) {
  if (CountEvents(change.log, "astral.learn") > 0) return false;
  const bool may_see_underfoot = change.after.nethack(Option::kAltarReveal);
  return std::ranges::any_of(change.log.events, [&](const Event& event) {
    return event.perceived && event.alignment != Alignment::kNone &&
           !(may_see_underfoot && event.to == change.after.hero.at);
  });
}

}  // namespace

// Whether a Rider may rot, and whether it exists twice, is settled as a record is loaded.
Fault RidersOfLevel(const Content& content, const Level& level) {
  return RiderRemainsFault(content, level.items, /*may_rot=*/true);
}

Fault AstralState(const Game& game) {
  const bool may_rot = game.nethack(Option::kRiderRot);
  for (const Pool<Item>* items : {&game.hero.pack, &game.level.items}) {
    if (const Fault fault = RiderRemainsFault(game.content(), *items, may_rot)) return fault;
  }
  for (const Species rider : kTheRiders) {
    if (CountRider(game.level, rider) > 1) return "a Rider exists twice";
  }
  if (game.status == GameStatus::kAscended && !OnOwnAstralAltar(game)) {
    return "the hero ascended away from the coaligned Astral altar";
  }
  const bool whole_plane = game.level.special == Special::kAstral && !game.level.drawn;
  return whole_plane ? WholePlaneFault(game) : nullptr;
}

Fault AstralStep(const Change& change) {
  const Game& before = change.before;
  const Game& after = change.after;
  if (before.over()) return "a game that had ended took a step";
  if (after.status == GameStatus::kAscended) {
    if (!RealAmuletAtHand(before)) return "the hero ascended without the real Amulet";
    if (RealAmuletAtHand(after)) return "the hero ascended and kept the Amulet";
  }
  if (before.level.id != after.level.id || before.level.from_bones != after.level.from_bones) {
    return nullptr;
  }
  if (after.level.special == Special::kAstral) {
    if (before.level.altars != after.level.altars) return "an Astral altar changed";
    if (LeaksAnAltar(change)) return "the hero's view gave away an Astral altar's god";
  }
  if (after.nethack(Option::kRiderRot)) return nullptr;
  for (const Species rider : kTheRiders) {
    if (CountRider(after.level, rider) < CountRider(before.level, rider)) {
      return "a Rider is gone for good";
    }
  }
  return nullptr;
}

}  // namespace yendor::audit
