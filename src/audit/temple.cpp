// The invariants of temples and their priests.

#include <algorithm>
#include <span>
#include <string_view>

#include "audit/families.h"

namespace yendor::audit {
namespace {

constexpr int kMostBoughtProtection = 20;

bool IsClergy(const Monster& monster) {
  return monster.species == Species::kPriest || monster.species == Species::kHighPriest;
}

bool HasKey(const Event& event, std::string_view key) { return event.message->key == key; }

Fault PriestsNeverCalm(const Change& change) {
  for (const Monster& was : change.before.level.monsters) {
    const Monster* now = IsClergy(was) ? change.after.level.FindMonster(was.id) : nullptr;
    if (now == nullptr) continue;
    if (was.hostile() && !now->hostile()) return "a hostile priest calmed";
    if (was.ministry.renounced && !now->ministry.renounced) return "a priest took his temple back";
  }
  return nullptr;
}

// With PriestsNeverCalm, this holds temple.anger to once for each priest in a whole game.
Fault OnlyThePeacefulAreAngered(const Change& change) {
  for (const Event& event : change.log.events) {
    if (!HasKey(event, "temple.cries_sacrilege")) continue;
    const auto times = std::ranges::count_if(change.log.events, [&](const Event& other) {
      return other.message == event.message && other.actor.id == event.actor.id;
    });
    const Monster* was = change.before.level.FindMonster(event.actor.id);
    const Monster* now = change.after.level.FindMonster(event.actor.id);
    if (times > 1 || (was != nullptr && was->hostile())) return "a priest was angered twice";
    if (now != nullptr && !now->hostile()) return "an angered priest is not hostile";
  }
  return nullptr;
}

// A step holds at most one attack by the hero.
Fault OneBoltAnAttack(const Change& change) {
  const int bolts = CountEvents(change.log, "temple.wrath.bolt", "temple.bolt_falls");
  return bolts > 1 ? "one attack drew two bolts" : nullptr;
}

// Whether a priest kept the room at the start of the step, and nothing has befallen him since.
bool StillTended(const Level& before, const Room* room, std::span<const Event> earlier) {
  return std::ranges::any_of(before.monsters, [&](const Monster& priest) {
    const Ministry& ministry = priest.ministry;
    const auto involves_him = [&](const Event& event) {
      return event.actor.id == priest.id || event.target.id == priest.id;
    };
    return IsClergy(priest) && ministry.home == before.id && !ministry.renounced &&
           before.RoomAt(ministry.altar) == room && before.RoomAt(priest.at) == room &&
           std::ranges::none_of(earlier, involves_him);
  });
}

Fault NoGhostWhereTended(const Change& change) {
  const Level& before = change.before.level;
  const std::span<const Event> events = change.log.events;
  for (size_t index = 0; index < events.size(); ++index) {
    if (events[index].message->kind == EventKind::kLevelChanged) break;
    if (HasKey(events[index], "temple.chill") &&
        StillTended(before, before.RoomAt(events[index].to), events.first(index))) {
      return "a tended temple was haunted";
    }
  }
  return nullptr;
}

int64_t CoinsWith(const Level& level, MonsterId monster) {
  int64_t coins = 0;
  for (const Item& item : level.items) {
    if (item.kind == ItemKind::kGold && item.place == Place::With(monster)) coins += item.count;
  }
  return coins;
}

Fault DonationsAreSound(const Change& change) {
  const Game& before = change.before;
  const Game& after = change.after;
  const Question& question = before.schedule.question;
  if (question.topic != Topic::kDonation) return nullptr;
  if (after.hero.protection > std::max(kMostBoughtProtection, before.hero.protection)) {
    return "a donation lifted protection above 20";
  }
  // Other things may happen before the step ends; these would move the coins again.
  const Monster* priest = after.level.FindMonster(question.monster);
  if (priest == nullptr || after.over()) return nullptr;
  const int64_t given = int64_t{before.hero.gold} - after.hero.gold;
  const int64_t taken = CoinsWith(after.level, priest->id) - CoinsWith(before.level, priest->id);
  return given == taken ? nullptr : "the priest did not get what the hero gave";
}

}  // namespace

Fault TempleState(const Game& game) {
  const Donations& donations = game.hero.donations;
  if (donations.absolved_on < 0 || donations.absolved_on > game.turn) {
    return "the hero was absolved on a turn that has not been played";
  }
  return nullptr;
}

Fault PriestsOfLevel(const Level& level) {
  for (const Monster& monster : level.monsters) {
    if (monster.ministry.altar != kNowhere && !IsClergy(monster)) {
      return "something other than a priest keeps a temple";
    }
  }
  return nullptr;
}

Fault TempleStep(const Change& change) {
  for (const auto check : {PriestsNeverCalm, OnlyThePeacefulAreAngered, OneBoltAnAttack,
                           NoGhostWhereTended, DonationsAreSound}) {
    if (const Fault fault = check(change)) return fault;
  }
  return nullptr;
}

}  // namespace yendor::audit
