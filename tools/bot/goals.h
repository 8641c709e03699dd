// The goals, and the skills that they share. Unless it says otherwise, a function that takes a
// Mind& and gives a bool gives true if it has acted, and false if it had nothing to do or no means.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <tuple>

#include "bot/mind.h"

namespace yendor::bot {

// ---- prompts.cpp

std::string ChooseAnswer(Mind& mind, const yd_game* game);
bool IsEscorted(const Mind& mind);
bool FollowGuard(Mind& mind);

// ---- walking.cpp

Means MeansOf(const Mind& mind);
// Follows the way to a square that mind.paths() has reached, dealing with obstacles, until it
// arrives, something needs thought, or `is_done`.
bool Walk(Mind& mind, Square to, const std::function<bool()>& is_done = nullptr);
// The same for any square.
bool WalkTo(Mind& mind, Square to, int limit = kAnyCost);
// Works toward reaching the floor; false once the hero does.
bool Land(Mind& mind);

// ---- exploring.cpp

// Squares to keep to; empty for the whole level.
using Area = std::function<bool(Square)>;
bool Explore(Mind& mind, int limit, const Area& area = nullptr);
// Looks high and low for a way on. It always acts.
bool SearchForWay(Mind& mind);
// Explores and loots the level, once.
bool Scour(Mind& mind);
// Looks for a relic that is on this level, or for its bearer. It always acts.
bool SeekRelic(Mind& mind);

// ---- travel.cpp. Each always acts.

bool Descend(Mind& mind);
bool Climb(Mind& mind);
bool UsePortal(Mind& mind);
// The level must not be the hero's, and its branch's entrance must be known.
bool HeadFor(Mind& mind, LevelId level);
// The one exception: false unless there is a choice of such stairs, and an untried one in reach.
bool TryOtherStair(Mind& mind, Tile stair);

// ---- fighting.cpp

// Whether a hostile creature should interrupt a walk.
bool IsThreatened(const Mind& mind);
bool Fight(Mind& mind);
bool Strike(Mind& mind, const Creature& creature);
bool CutThrough(Mind& mind, const Creature& blocker);
bool Charge(Mind& mind, const Creature& creature, int limit);
bool FightBlind(Mind& mind);

// ---- health.cpp

enum class Trouble : uint8_t { kMinor, kMajor };
bool MayPray(const Mind& mind, Trouble trouble);
bool Survive(Mind& mind);
bool Eat(Mind& mind);
bool Recover(Mind& mind);

// ---- values.cpp

enum class Worth : uint8_t { kNothing, kBallast, kUseful, kVital };
Worth WorthOf(const Mind& mind, const Item& item);
int MeritOf(const Item& item);
bool IsUpgrade(const Mind& mind, const Item& item);
bool IsRelic(const Item& item);
bool IsPick(const Item& item);
bool IsKey(const Item& item);
bool IsBag(const Item& item);
bool IsCandle(const Item& item);
bool IsHorn(const Item& item);  // And not known to be cursed.
bool IsMissile(const Item& item);
bool IsLevitationRing(const Item& item);
bool IsSoundLevitationRing(const Item& item);  // Not known to be cursed.
bool IsAttackWand(const Item& item);
// Water that may be holy, or a scroll of remove curse that may work.
bool IsRemedy(const Item& item);
bool IsUntried(const Mind& mind, const Item& item);
bool IsWornRing(const Item& item);
constexpr int kSockets = 7;
constexpr int kDearestCandle = 45;
int CandlesWanted(const Mind& mind);

// ---- looting.cpp

bool PickUp(Mind& mind);
bool Loot(Mind& mind, int limit, const Area& area = nullptr);
bool CollectSpoils(Mind& mind);
bool Tidy(Mind& mind);

// ---- gear.cpp

bool Rearm(Mind& mind);
bool Equip(Mind& mind);
bool Experiment(Mind& mind);
bool CanWish(const Mind& mind);
// Zaps the wand of wishing, and gives the letter of what came; 0 if nothing did.
uint32_t Wish(Mind& mind, std::string_view wish);
// Wishes for such a wand first, if need be.
bool ZapWishedWand(Mind& mind, std::string_view name, Square target);
bool WishForTools(Mind& mind);

// ---- curses.cpp

bool IsCursed(const Mind& mind, const Item& item);
bool Stow(Mind& mind);
// Takes one such stack out of the bag, and leaves the rest safe.
bool TakeOut(Mind& mind, std::string_view kind);
bool ConsultAltar(Mind& mind);
bool PrayOffCurse(Mind& mind);
// Spends what it must on the carried item; with nothing to spend, it resolves on a pilgrimage.
bool LiftCurse(Mind& mind, uint32_t object);
bool MakePilgrimage(Mind& mind);

// ---- rites.cpp. Each always acts.

bool PerformInvocation(Mind& mind);
bool OfferAmulet(Mind& mind);

// ---- route.cpp

struct Stage {
  const char* name;  // What the hero is doing, as in "gave up while ...".
  bool (*is_due)(const Mind& mind);
  bool (*pursue)(Mind& mind);
  bool hurried = false;
};

bool IsOnAstral(const Mind& mind);
const Stage& CurrentStage(const Mind& mind);

}  // namespace yendor::bot
