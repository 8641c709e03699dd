// What a step did to each creature, set against what it reported.

#include <algorithm>
#include <string_view>

#include "audit/general.h"

namespace yendor::audit::general {
namespace {

Violation Unreported(const Game& game, const Monster& monster, const char* change) {
  return {kEvent, "the events do not show that " + game.TypeOf(monster).name + " " +
                      std::to_string(IndexOf(monster.id)) + " " + change};
}

// `now` is null if it has left.
Finding MonsterIsReported(const Change& change, const Monster& was, const Monster* now) {
  Point at = was.at;
  std::string_view attitude;
  bool left = false;
  for (const Event& event : change.log.events) {
    if (event.actor.id != was.id && event.target.id != was.id) continue;
    const EventKind kind = event.message->kind;
    const bool acts = event.actor.id == was.id;
    if (acts && kind == EventKind::kMoved) at = event.to;
    if (acts && kind == EventKind::kAttitudeChanged) attitude = event.word;
    left = left || (acts && kind == EventKind::kVanished) ||
           (kind == EventKind::kDied && event.target.id == was.id);
  }
  if (now == nullptr) return left ? Finding() : Unreported(change.before, was, "left");
  if (now->at != at) return Unreported(change.before, was, "moved where it did");
  if (attitude.empty() ? now->attitude != was.attitude : attitude != NameOf(now->attitude)) {
    return Unreported(change.before, was, "has the attitude that it has");
  }
  return std::nullopt;
}

Finding HeroIsReported(const Change& change) {
  Point at = change.before.hero.at;
  for (const Event& event : change.log.events) {
    if (event.actor.is_hero && event.message->kind == EventKind::kMoved) at = event.to;
  }
  if (at == change.after.hero.at) return std::nullopt;
  return Violation{kEvent,
                   "the events do not show the hero's move to " + Describe(change.after.hero.at)};
}

Finding DeathIsFinal(const Change& change) {
  const bool died = std::ranges::any_of(change.log.events, [](const Event& event) {
    return event.target.is_hero && event.message->kind == EventKind::kDied;
  });
  if (died == (change.after.status == GameStatus::kDied)) return std::nullopt;
  return Violation{kInterrupt, "the events and the status disagree on whether the hero died"};
}

}  // namespace

Finding StepCreatures(const Change& change) {
  YD_AUDIT(DeathIsFinal(change));
  const Pool<Monster>& monsters = change.after.level.monsters;
  if (monsters.slots() != monsters.size()) {
    return Violation{kGone, "a monster that is gone is still in the level's list"};
  }
  if (!OnSameLevel(change)) return std::nullopt;
  auto now = monsters.begin();  // Both lists are in order of id.
  for (const Monster& was : change.before.level.monsters) {
    while (now != monsters.end() && now->id < was.id) ++now;
    const bool stayed = now != monsters.end() && now->id == was.id;
    YD_AUDIT(MonsterIsReported(change, was, stayed ? &*now : nullptr));
  }
  return HeroIsReported(change);
}

}  // namespace yendor::audit::general
