// What the rules tell the triggers. Like events, it lasts for one step and is never saved.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "base/bit_grid.h"
#include "state/placed_piece.h"

namespace yendor {

// What a trigger can be `on`. From kAny onward they are the values of `act`.
YD_ENUM(Deed, kSignal, kEnter, kLeave, kSee, kDie,
        kAny,  // Whatever a creature has spent an action on.
        kAttack, kOpen, kClose, kUnlock, kDig, kPickup, kOffer, kEat, kProvoke, kHurt, kHeal,
        kSpring, kLearn, kMutate, kInvoke,
        // The hero's verbs of the same names.
        kWait, kMove, kSearch, kChat, kThrow, kZap, kDrop, kApply, kRead, kWear, kRemove, kWield,
        kQuaff, kPray, kLook, kUp, kDown, kKick, kPut, kTake, kDip, kSit, kPay, kGive, kTouch)

struct Happening {
  Deed deed = Deed::kSignal;
  Occasion occasion;
  Point from;  // For a move, which is both a kEnter and a kLeave.
  // For a signal.
  PlacedPiece* addressee = nullptr;
  TextId signal = TextId::kNone;
};

// How far the triggers have got with a step.
struct Hearing {
  std::vector<Happening> queue;
  size_t heard = 0;
  int firings = 0;
  int effort = 0;
  int32_t began_on = 0;  // The turn, if any trigger has run.
  bool looked = false;   // Whether `see` has been judged since anything last happened.
  bool turn_is_ending = false;
  // Who destroys whatever item is destroyed now, and how anything dies now.
  bool hero_acts = false;
  Manner manner = Manner::kNone;

  // It keeps the queue's memory.
  void Restart() {
    queue.clear();
    *this = {.queue = std::move(queue)};
  }
};

// What the triggers at hand wait for, so that all else costs next to nothing. It may say too much.
struct Listening {
  EnumSet<Deed> deeds;
  BitGrid watched;  // Where moves and kAny matter.
  int32_t next_due = std::numeric_limits<int32_t>::max();
  // Unless some monster must look, or a sight may be lost, only these squares and any item matter.
  bool looks_always = false;
  bool seeks_items = false;
  BitGrid sought;
  bool exact = true;

  // Until the triggers have had a look.
  static Listening ForAnything() {
    Listening listening{
        .watched = BitGrid::Of(kWholeMap), .next_due = 0, .looks_always = true, .exact = false};
    for (const Deed deed : AllOf<Deed>()) listening.deeds.Add(deed);
    return listening;
  }
};

}  // namespace yendor
