// What the hero is told to do.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/geometry.h"

namespace yendor {

// These numbers are public: only append.
YD_ENUM(Verb, kNone, kWait, kMove, kSearch, kAttack, kChat, kThrow, kZap, kAnswer, kDrop, kPickup,
        kApply, kRead, kOffer, kWear, kRemove, kWield, kEat, kQuaff, kPray, kLook, kUp, kDown,
        kQuit, kOpen, kClose, kKick, kPut, kTake, kDip, kSit, kPay, kGive, kTouch, kInvoke)

// An action names an item as the hero can: by its letter in the pack, as the purse, or by its
// position in the pile underfoot, counting from the top.
inline constexpr uint32_t kPurse = '$';
inline constexpr uint32_t kFirstUnderfoot = 256;
// A target that is a square is this plus Point::index().
inline constexpr uint32_t kFirstSquare = 256;

constexpr Point SquareNamed(uint32_t target) {
  return Point::FromIndex(static_cast<int>(target - kFirstSquare));
}

struct Action {
  Verb verb = Verb::kNone;
  uint32_t object = 0;
  uint32_t target = 0;
  int32_t count = 0;      // How many of a stack; 0 for all.
  std::string_view text;  // An answer. With `object` = n, the prompt's nth suggestion instead.

  Direction direction() const { return static_cast<Direction>(target); }
  bool operator==(const Action&) const = default;
};

YD_ENUM(ObjectForm, kNone, kCarried, kCarriedOrPurse, kUnderfoot, kAtHand,  // Carried or underfoot.
        kAtHandOrPurse, kSuggestion)

constexpr bool TakesPurse(ObjectForm form) {
  return form == ObjectForm::kCarriedOrPurse || form == ObjectForm::kAtHandOrPurse;
}
// The pack and the pile underfoot.
constexpr bool ReachesBoth(ObjectForm form) {
  return form == ObjectForm::kAtHand || form == ObjectForm::kAtHandOrPurse;
}

YD_ENUM(TargetForm, kNone, kCompass, kAnyDirection,  // Up, down and self too.
        kSquare, kItem,                              // Named as an object at hand is.
        kContent)  // A position, from 1, among the object's contents.

// Which parts of an Action a verb uses. The rest must be zero.
struct VerbForm {
  ObjectForm object = ObjectForm::kNone;
  TargetForm target = TargetForm::kNone;
  bool object_optional = false;
  bool target_optional = false;
  bool counted = false;
};

constexpr VerbForm ListedFormOf(Verb verb) {
  switch (verb) {
    case Verb::kMove:
    case Verb::kAttack:
    case Verb::kChat:
    case Verb::kOpen:
    case Verb::kClose:
    case Verb::kKick:
      return {.target = TargetForm::kCompass};
    case Verb::kThrow:
      return {.object = ObjectForm::kCarried, .target = TargetForm::kCompass};
    case Verb::kZap:
      return {.object = ObjectForm::kCarried,
              .target = TargetForm::kAnyDirection,
              .target_optional = true};
    case Verb::kApply:
      return {.object = ObjectForm::kAtHand,
              .target = TargetForm::kAnyDirection,
              .target_optional = true};
    case Verb::kAnswer:
      return {.object = ObjectForm::kSuggestion, .object_optional = true};
    case Verb::kDrop:
      return {.object = ObjectForm::kCarriedOrPurse, .counted = true};
    case Verb::kPickup:  // With no object, everything.
      return {.object = ObjectForm::kUnderfoot, .object_optional = true, .counted = true};
    case Verb::kRead:
    case Verb::kWear:
    case Verb::kRemove:
    case Verb::kWield:
      return {.object = ObjectForm::kCarried};
    case Verb::kOffer:
      return {.object = ObjectForm::kAtHandOrPurse, .counted = true};
    case Verb::kGive:
      return {
          .object = ObjectForm::kCarriedOrPurse, .target = TargetForm::kCompass, .counted = true};
    case Verb::kTouch:  // With no target, what is underfoot.
      return {.target = TargetForm::kCompass, .target_optional = true};
    case Verb::kEat:
      return {.object = ObjectForm::kAtHand};
    case Verb::kQuaff:  // With no object, from the fountain.
    case Verb::kPay:    // With no object, all that is owed.
      return {.object = ObjectForm::kCarried, .object_optional = true};
    case Verb::kLook:  // With no target, underfoot.
    case Verb::kInvoke:
      return {.target = TargetForm::kSquare, .target_optional = true};
    case Verb::kPut:  // The object into the target.
      return {.object = ObjectForm::kCarriedOrPurse, .target = TargetForm::kItem, .counted = true};
    case Verb::kTake:  // Out of the object; with no target, everything.
      return {.object = ObjectForm::kAtHand,
              .target = TargetForm::kContent,
              .target_optional = true,
              .counted = true};
    case Verb::kDip:  // Into the target potion; with none, into the fountain or pool.
      return {.object = ObjectForm::kCarried, .target = TargetForm::kItem, .target_optional = true};
    default:
      return {};
  }
}

// Every step asks several times, and a table answers quicker than the switch.
inline constexpr auto kVerbForms = [] {
  EnumArray<Verb, VerbForm> forms;
  for (const Verb verb : AllOf<Verb>()) forms[verb] = ListedFormOf(verb);
  return forms;
}();

constexpr const VerbForm& FormOf(Verb verb) { return kVerbForms[verb]; }

}  // namespace yendor
