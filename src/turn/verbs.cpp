#include "turn/verbs.h"

#include "rules/body/table.h"
#include "rules/combat/melee.h"
#include "rules/combat/missiles.h"
#include "rules/gods/patron.h"
#include "rules/gods/worship.h"
#include "rules/items/verbs.h"
#include "rules/movement/doors.h"
#include "rules/movement/inquire.h"
#include "rules/movement/stairs.h"
#include "rules/movement/walk.h"
#include "rules/shops/shops.h"
#include "turn/prompts.h"
#include "world/hero.h"

namespace yendor {
namespace {

Outcome Wait(Turn& /*turn*/, const Action& /*action*/) { return Outcome::kTookTime; }

Outcome Quit(Turn& turn, const Action& /*action*/) {
  EndGame(turn, body::kQuit, GameStatus::kQuit);
  return Outcome::kFree;
}

}  // namespace

VerbRule RuleFor(Verb verb) {
  // clang-format off
  switch (verb) {
    case Verb::kNone:   return {};
    case Verb::kWait:   return {Wait};
    case Verb::kQuit:   return {Quit};
    case Verb::kAnswer: return {Answer, CheckAnswer};
    case Verb::kMove:   return {movement::Move};
    case Verb::kSearch: return {movement::Search};
    case Verb::kOpen:   return {movement::Open};
    case Verb::kClose:  return {movement::Close};
    case Verb::kKick:   return {movement::Kick};
    case Verb::kLook:   return {movement::Look};
    case Verb::kChat:   return {movement::Chat};
    case Verb::kTouch:  return {movement::Touch, movement::CheckTouch};
    case Verb::kUp:
    case Verb::kDown:   return {movement::TakeStairs, movement::CheckStairs};
    case Verb::kAttack: return {combat::Attack};
    case Verb::kThrow:  return {combat::Throw};
    case Verb::kPay:    return {shops::Pay, shops::CheckPay};
    case Verb::kPray:   return {gods::Pray};
    case Verb::kOffer:  return {gods::Offer, gods::CheckOffer};
    case Verb::kInvoke: return {gods::Invoke, gods::CheckInvoke};
    case Verb::kGive:   return {items::Give, items::CheckGive};
    case Verb::kApply:  return {items::Apply, items::CheckApply};
    case Verb::kDip:    return {items::Dip, items::CheckDip};
    case Verb::kDrop:   return {items::Drop};
    case Verb::kEat:    return {items::Eat, items::CheckEat};
    case Verb::kPickup: return {items::Pickup, items::CheckPickup};
    case Verb::kPut:    return {items::Put, items::CheckPut};
    case Verb::kQuaff:  return {items::Quaff, items::CheckQuaff};
    case Verb::kRead:   return {items::Read, items::CheckRead};
    case Verb::kRemove: return {items::Remove, items::CheckRemove};
    case Verb::kSit:    return {items::Sit, items::CheckSit};
    case Verb::kTake:   return {items::Take, items::CheckTake};
    case Verb::kWear:   return {items::Wear, items::CheckWear};
    case Verb::kWield:  return {items::Wield};
    case Verb::kZap:    return {items::Zap, items::CheckZap};
  }
  // clang-format on
  return {};
}

}  // namespace yendor
