#include <algorithm>
#include <string_view>
#include <vector>

#include "audit/general.h"

namespace yendor::audit {

int CountEvents(const EventLog& log, std::string_view rule, std::string_view message) {
  return static_cast<int>(std::ranges::count_if(log.events, [&](const Event& event) {
    return event.rule->id == rule && (message.empty() || event.message->key == message);
  }));
}

namespace general {
namespace {

constexpr EnumSet<EventKind> kDeeds{EventKind::kMoved, EventKind::kAttacked, EventKind::kMissed,
                                    EventKind::kItemUsed, EventKind::kTrapSprung};
constexpr EnumSet<EventKind> kBlows{EventKind::kAttacked, EventKind::kMissed, EventKind::kDamaged};

Violation About(const char* audit, const Event& event, const char* fault) {
  return {audit, std::string(event.message->key) + " under " + event.rule->id + " " + fault};
}

// The monster that an event takes off the level, if any.
MonsterId LeaverIn(const Event& event) {
  if (event.message->kind == EventKind::kDied) return event.target.id;
  return event.message->kind == EventKind::kVanished ? event.actor.id : MonsterId::kNone;
}

Finding WellFormed(const Change& change, const Event& event) {
  if (event.rule == nullptr || event.message == nullptr || event.word == nullptr) {
    return Violation{kEvent, "an event cites no rule, or has no message"};
  }
  if (!Within(event.turn, change.before.turn, change.after.turn) ||
      size_t{event.path_start} + event.path_length + event.seen_length > change.log.paths.size()) {
    return About(kEvent, event, "has a turn or a path from outside its step");
  }
  if (event.perceived && event.message->sense == Sense::kSecret) {
    return About(kEvent, event, "is secret, yet the hero perceived it");
  }
  return std::nullopt;
}

Finding NothingGoneTakesPart(const Change& change) {
  std::vector<MonsterId> left;
  std::vector<MonsterId> dead;
  bool same_level = OnSameLevel(change);
  const auto is_gone = [&](MonsterId id) {
    if (id == MonsterId::kNone) return false;
    const bool is_old = IndexOf(id) <= change.before.monsters_made;
    return std::ranges::find(left, id) != left.end() ||
           (same_level && is_old && change.before.level.FindMonster(id) == nullptr);
  };
  bool ended = false;
  for (const Event& event : change.log.events) {
    const EventKind kind = event.message->kind;
    if (((kDeeds.Has(kind) || kind == EventKind::kSpoke) && is_gone(event.actor.id)) ||
        (kBlows.Has(kind) && is_gone(event.target.id))) {
      return About(kGone, event, "involves a monster that is gone");
    }
    // The guard's passage closes on the hero's death, and pushes out whoever is in it.
    if (ended && (kDeeds.Has(kind) || kBlows.Has(kind) || kind == EventKind::kAppeared) &&
        event.rule->id != std::string_view("vault.passage.closes")) {
      return About(kInterrupt, event, "happens after the game has ended");
    }
    ended = ended || kind == EventKind::kEnded;
    if (LeaverIn(event) != MonsterId::kNone) left.push_back(LeaverIn(event));
    if (kind == EventKind::kDied) dead.push_back(event.target.id);
    // The hero may have followed one that was sent to another level.
    if (kind == EventKind::kLevelChanged) {
      left = dead;
      same_level = false;
    }
  }
  if (ended != change.after.over()) {
    return Violation{kEvent, "the events and the status disagree on whether the game has ended"};
  }
  return std::nullopt;
}

Finding ComingsAndGoings(const Change& change, const Event& event) {
  const Level& level = change.after.level;
  if (LeaverIn(event) != MonsterId::kNone && level.FindMonster(LeaverIn(event)) != nullptr) {
    return About(kEvent, event, "reports the end of a monster that is still here");
  }
  const MonsterId newcomer = event.actor.id;
  if (event.message->kind != EventKind::kAppeared || newcomer == MonsterId::kNone) {
    return std::nullopt;
  }
  if (level.FindMonster(newcomer) == nullptr &&
      std::ranges::find(change.log.events, newcomer, LeaverIn) == change.log.events.end()) {
    return About(kRoom, event, "reports a monster that never came");
  }
  return std::nullopt;
}

bool IsPenalty(const Event& event) {
  if (event.message->kind != EventKind::kStatChanged) return false;
  const std::string_view stat = event.word;
  return stat == "anger" ? event.amount > 0
                         : event.amount < 0 && (stat == "record" || stat == "luck");
}

// One deed may wrong several creatures, and each may cost the hero the same again.
int64_t CountWronged(const EventLog& log) {
  return std::ranges::count_if(log.events, [](const Event& event) {
    const EventKind kind = event.message->kind;
    return kind == EventKind::kDied || kind == EventKind::kAttitudeChanged;
  });
}

// Which of the ways of judging a kill this event belongs to; empty if none.
std::string_view ReckoningOf(const Event& event) {
  if (event.message->kind != EventKind::kStatChanged) return {};
  for (const std::string_view rule : {"base.align", "temple.kill", "vault.guard.killed"}) {
    if (std::string_view(event.rule->id).starts_with(rule)) return rule;
  }
  return {};
}

Finding KillsAreReckonedOnce(const EventLog& log) {
  const Event* death = nullptr;
  std::string_view reckoned;
  for (const Event& event : log.events) {
    if (event.message->kind == EventKind::kDied && !event.target.is_hero) {
      death = &event;
      reckoned = {};
    }
    const std::string_view reckoning = death == nullptr ? "" : ReckoningOf(event);
    if (reckoning.empty()) continue;
    if (!death->actor.is_hero) return About(kBlame, event, "judges the hero for another's kill");
    if (!reckoned.empty() && reckoned != reckoning) {
      return About(kBlame, event, "judges a kill that another rule has judged");
    }
    reckoned = reckoning;
  }
  return std::nullopt;
}

Finding Blame(const EventLog& log) {
  YD_AUDIT(KillsAreReckonedOnce(log));
  for (const Event& event : log.events) {
    // Content may punish as often as it likes.
    if (!IsPenalty(event) || event.rule->file != nullptr ||
        event.rule->id == std::string_view("do.set"))
      continue;
    const auto times = std::ranges::count_if(log.events, [&](const Event& other) {
      return other.rule == event.rule && other.turn == event.turn && other.amount == event.amount &&
             IsPenalty(other) && std::string_view(other.word) == event.word;
    });
    if (times > 1 && times > CountWronged(log)) {
      return About(kBlame, event, "punishes the hero twice for one deed");
    }
  }
  return std::nullopt;
}

}  // namespace

Finding StepEvents(const Change& change) {
  for (const Event& event : change.log.events) YD_AUDIT(WellFormed(change, event));
  YD_AUDIT(NothingGoneTakesPart(change));
  if (OnSameLevel(change)) {
    for (const Event& event : change.log.events) YD_AUDIT(ComingsAndGoings(change, event));
  }
  return Blame(change.log);
}

}  // namespace general
}  // namespace yendor::audit
