// Work in progress. It is all plain data, so a game can be saved, cloned or hashed at any step.
#pragma once

#include <vector>

#include "base/geometry.h"
#include "state/ids.h"

namespace yendor {

YD_ENUM(Arrival, kStart, kStairs, kPortal, kFall, kTeleport)

struct Journey {
  LevelId to;
  Arrival by = Arrival::kStart;
  Point landing;  // Nowhere if the level is to choose.

  bool operator==(const Journey&) const = default;
  YD_FIELDS(Journey, to, by, landing)
};

// What an open prompt is about. These numbers are public: only append.
YD_ENUM(Topic, kNone, kGuardName, kDonation, kConfirmAttack, kTeleportWhere, kLevelTeleportWhere,
        kWish, kGenocide, kIdentifyWhat, kChargeWhat, kScryWhat,
        kBones,  // Put to the host, not the hero.
        kMinorHint, kMajorHint, kBribe)

// What form an answer takes. These numbers are public: only append.
YD_ENUM(AnswerForm, kNone, kText, kAmount, kYesNo, kItem, kSquare, kBones)

// A prompt, with whatever its rule needs in order to go on once it is answered.
struct Question {
  Topic topic = Topic::kNone;
  MonsterId monster = MonsterId::kNone;
  Buc buc = Buc::kUncursed;  // Of the item that raised it, which may be used up by now.
  int32_t amount = 0;
  Journey journey;

  bool open() const { return topic != Topic::kNone; }
  bool operator==(const Question&) const = default;
  YD_FIELDS(Question, topic, monster, buc, amount, journey)
};

YD_ENUM(Errand, kAsk, kTravel)

// An effect that only the scheduler may carry out, once the rule that wants it has returned.
struct Pending {
  Errand errand = Errand::kAsk;
  Question question;
  Journey journey;

  bool operator==(const Pending&) const = default;
  YD_FIELDS(Pending, errand, question, journey)
};

inline constexpr size_t kLongestAgenda = 16;

YD_ENUM(Phase, kHero, kMonsters, kTimers)

// There is no "next actor": it is the first monster that still has the points for an action.
struct Schedule {
  Phase phase = Phase::kHero;
  Question question;
  std::vector<Pending> agenda;  // First in, first out.

  bool operator==(const Schedule&) const = default;
  YD_FIELDS(Schedule, phase, question, agenda)
};

}  // namespace yendor
