// The Astral Plane: everything by which the rest of the game reaches this family.
#pragma once

#include "world/turn.h"

namespace yendor::astral {

inline bool OnThePlane(const Game& game) { return game.level.special == Special::kAstral; }

// For the real Amulet or a fake, anywhere.
Outcome OfferAmulet(Turn& turn, Item& amulet);

// Whether this level's altars are beyond destroying or converting. Cites the rule if so.
bool ProtectsAltars(Turn& turn);
// Whether looking at the altar on this square tells its alignment. Cites the rule if not.
bool ShowsAlignment(Turn& turn, Point altar);
// After a high priest on this plane has fought or talked with the hero, or greeted one who sees.
void NameGod(Turn& turn, Monster& high_priest);

// After the hero has arrived on the plane.
void HeroArrived(Turn& turn);
// Before the guardian angel's move. True if conflict has driven it off.
bool GuardianSuccumbs(Turn& turn, Monster& angel);

bool IsRiderCorpse(const Game& game, const Item& item);
// As a Rider dies, in place of any ordinary corpse.
void RiderDied(Turn& turn, Monster& rider);
// In place of rotting: once a turn, or for all the `turns` that a departed level has missed.
void RunRiderTimer(Turn& turn, Item& corpse, int turns = 1);
// For an attempt to lift or tin it, in place of that.
void DisturbRider(Turn& turn, Item& corpse);
void EatRider(Turn& turn, Item& corpse);

}  // namespace yendor::astral
