// The hero.
#pragma once

#include "base/pool.h"
#include "content/content.h"
#include "state/families.h"
#include "state/item.h"

namespace yendor {

inline constexpr int kActionCost = 12;  // In movement points.
inline constexpr int kHighestLevel = 30;
inline constexpr int kLargestStat = 1'000'000'000;  // Every counter saturates here or sooner.
inline constexpr int kPackLetters = 52;
inline constexpr int kRefusalsToBan = 8;

YD_ENUM(Task, kNone, kDigging, kReadingBook)

// An action that takes several turns, and can be interrupted.
struct Occupation {
  Task task = Task::kNone;
  ItemId item = ItemId::kNone;
  Point at;
  int32_t ends_on = 0;  // The turn on which the hero finishes it.

  bool operator==(const Occupation&) const = default;
  YD_FIELDS(Occupation, task, item, at, ends_on)
};

struct Hero {
  TextId name = TextId::kNone;
  Role role = Role::kNone;
  Alignment alignment = Alignment::kNone;
  Point at;
  int32_t level = 1;
  int32_t experience = 0;
  int32_t hp = 1;
  int32_t max_hp = 1;
  EnumArray<Attribute, int32_t> attributes;
  int32_t gold = 0;  // The purse. Coins in containers are items.
  int32_t record = 0;
  int32_t luck = 0;  // Without a luckstone's share.
  int32_t anger = 0;
  int32_t protection = 0;
  int32_t prayer_timeout = 300;
  int32_t nutrition = 900;
  int32_t points = 0;  // Of movement.
  int32_t deepest = 0;
  EnumSet<Property> properties;         // Intrinsic ones.
  EnumArray<Status, int32_t> statuses;  // Turns left.
  bool chained = false;
  bool invulnerable = false;             // During an accepted prayer.
  MonsterId held_by = MonsterId::kNone;  // Wrapped, or with Status::kSwallowed, engulfed.
  Occupation occupation;
  Donations donations;
  QuestStage quest = QuestStage::kUncalled;
  int32_t refusals = 0;           // By the leader, for impiety or conversion; counted toward a ban.
  bool converted = false;         // No longer of the starting alignment.
  TextId patron = TextId::kNone;  // A god's name.
  int32_t piety = 0;
  int32_t aim = 0;   // Added to the rolls to hit.
  int32_t mark = 0;  // Only triggers use it.
  Pool<Item> pack;   // Everything carried, the contents of containers too.

  bool Is(Status status) const { return statuses[status] > 0; }
  bool helpless() const {
    return Is(Status::kAsleep) || Is(Status::kParalysed) || Is(Status::kFainted) ||
           Is(Status::kPraying);
  }

  bool operator==(const Hero&) const = default;
  YD_FIELDS(Hero, name, role, alignment, at, level, experience, hp, max_hp, attributes, gold,
            record, luck, anger, protection, prayer_timeout, nutrition, points, deepest, properties,
            statuses, chained, invulnerable, held_by, occupation, donations, quest, refusals,
            converted, patron, piety, aim, mark, pack)
};

}  // namespace yendor
