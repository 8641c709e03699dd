// Staying alive: prayer, cures, food and rest.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

// Rules base.prayer and base.corpse.
constexpr int kLongestTimeout = 700;
constexpr int kOldestSafeMeat = 45;
constexpr int kStepsToAMeal = 12;

bool CanBeHeard(const Mind& mind) {
  return !mind.memory.god_is_angry && mind.senses.turn() >= mind.memory.unlucky_until &&
         mind.branch() != Branch::kGehennom;
}

int TurnsSincePrayer(const Mind& mind) { return mind.senses.turn() - mind.memory.prayed_on; }

bool IsNearDeath(const Senses& senses) {
  return senses.stat(YD_STAT_HP) <= std::max(5, senses.stat(YD_STAT_MAX_HP) / 7);
}

bool Use(Mind& mind, uint32_t verb, std::string_view kind) {
  const Item* item = FindIn(mind.senses.pack, [&](const Item& any) { return any.kind == kind; });
  return item != nullptr && mind.Do(verb, item->object);
}

bool UseHorn(Mind& mind) {
  const Item* horn = FindIn(mind.senses.pack, IsHorn);
  if (horn == nullptr) return false;
  const uint32_t object = horn->object;
  const bool was_confused = mind.senses.Is(Condition::kConfused);
  mind.Do(YD_VERB_APPLY, object);
  // That is how a cursed one shows itself.
  if (!was_confused && mind.senses.Is(Condition::kConfused)) mind.Do(YD_VERB_DROP, object);
  return true;
}

// A god's lightning blinds for hundreds of turns, which is too long to wait.
bool CureBlindness(Mind& mind) {
  if (UseHorn(mind)) return true;
  if (TakeOut(mind, "unicorn_horn")) return true;
  // The later wishes are kept for curses.
  if (!mind.memory.sanctum || !CanWish(mind) || mind.memory.wishes_made > 0) return false;
  Wish(mind, "blessed unicorn horn");
  return true;
}

bool TryUnknown(Mind& mind, uint32_t verb, ItemClass item_class) {
  const Item* item = FindIn(mind.senses.pack, [&](const Item& any) {
    return any.item_class == item_class && any.kind.empty();
  });
  return item != nullptr && mind.Do(verb, item->object);
}

bool EscapeDeath(Mind& mind) {
  const Senses& senses = mind.senses;
  const bool beset =
      senses.HostileWithin(1) != nullptr || senses.turn() <= mind.memory.attacked_on + 1;
  if (!beset || (senses.health_percent() > 33 && !IsNearDeath(senses))) return false;
  if (IsNearDeath(senses) && MayPray(mind, Trouble::kMajor)) return mind.Do(YD_VERB_PRAY);
  if (Use(mind, YD_VERB_QUAFF, "potion_of_extra_healing") ||
      Use(mind, YD_VERB_QUAFF, "potion_of_healing")) {
    return true;
  }
  if (!IsNearDeath(senses)) return false;
  const bool can_read = !senses.Is(Condition::kBlind) && !senses.Is(Condition::kSwallowed);
  if (can_read && Use(mind, YD_VERB_READ, "scroll_of_teleportation")) return true;
  // The timeout is usually about half of the longest.
  if (CanBeHeard(mind) && TurnsSincePrayer(mind) > 100 && senses.turn() > 100) {
    return mind.Do(YD_VERB_PRAY);
  }
  return TryUnknown(mind, YD_VERB_QUAFF, ItemClass::kPotion);
}

bool IsWholesome(std::string_view species) {
  return !species.empty() &&
         !IsAmong(species,
                  "cockatrice medusa death famine pestilence human_zombie human_mummy "
                  "vampire vampire_lord");
}

bool EatCarcass(Mind& mind) {
  std::vector<Carcass>& carcasses = mind.level().carcasses;
  std::erase_if(carcasses, [&](const Carcass& carcass) {
    return mind.senses.turn() - carcass.turn > kOldestSafeMeat || !IsWholesome(carcass.species) ||
           mind.lore.LookOf(mind.senses.items[carcass.at]) != "corpse" ||
           !IsSafeGround(mind.level().TileAt(carcass.at));
  });
  if (carcasses.empty() || !mind.senses.reaches_floor()) return false;
  const Carcass meal = carcasses.back();
  if (meal.at != mind.at() && WalkTo(mind, meal.at, kStepsToAMeal)) return true;
  carcasses.pop_back();
  if (meal.at != mind.at() || mind.senses.underfoot.empty()) return false;
  const Item& top = mind.senses.underfoot.front();
  return top.species == meal.species && !top.Is(ItemFlag::kUnpaid) && top.kind == "corpse" &&
         mind.Do(YD_VERB_EAT, top.object);
}

}  // namespace

bool MayPray(const Mind& mind, Trouble trouble) {
  const int excused = trouble == Trouble::kMajor ? 200 : 100;
  return CanBeHeard(mind) && kLongestTimeout - TurnsSincePrayer(mind) < excused;
}

bool Survive(Mind& mind) {
  const Senses& senses = mind.senses;
  if (mind.assisted()) return senses.Is(Condition::kBlind) && CureBlindness(mind);
  if (senses.Is(Condition::kSick) &&
      (UseHorn(mind) || Use(mind, YD_VERB_QUAFF, "potion_of_extra_healing"))) {
    return true;
  }
  const bool is_doomed = senses.Is(Condition::kSick) || senses.Is(Condition::kStoning) ||
                         senses.Is(Condition::kStrangled);
  if (is_doomed && CanBeHeard(mind)) return mind.Do(YD_VERB_PRAY);
  return EscapeDeath(mind);
}

bool Eat(Mind& mind) {
  const Hunger hunger = mind.senses.hunger();
  // Telepathy lets a blinded hero fight on.
  const std::vector<Carcass>& carcasses = mind.level().carcasses;
  if (mind.assisted() && !carcasses.empty() && carcasses.back().species == "floating_eye" &&
      EatCarcass(mind))
    return true;
  if (hunger == Hunger::kSatiated) return false;
  const bool is_hungry = hunger >= Hunger::kHungry;
  const bool has_time = !mind.hurries || mind.senses.Carried("food_ration") == nullptr;
  const bool is_beset = mind.hurries && mind.senses.HostileWithin(1) != nullptr;
  if ((is_hungry || has_time) && !is_beset && EatCarcass(mind)) return true;
  if (!is_hungry) return false;
  const Item* food = FindIn(mind.senses.pack, [](const Item& item) {
    return item.item_class == ItemClass::kFood && item.kind != "corpse" &&
           !item.Is(ItemFlag::kUnpaid);
  });
  if (food != nullptr) return mind.Do(YD_VERB_EAT, food->object);
  return hunger >= Hunger::kWeak && !mind.penitent && MayPray(mind, Trouble::kMajor) &&
         mind.Do(YD_VERB_PRAY);
}

bool Recover(Mind& mind) {
  const Senses& senses = mind.senses;
  if (senses.HostileWithin(1) != nullptr) return false;
  if (senses.Is(Condition::kConfused) || senses.Is(Condition::kStunned)) {
    return !mind.hurries && mind.Wait();
  }
  if (mind.assisted() || senses.hunger() >= Hunger::kWeak) return false;
  if (senses.Is(Condition::kBlind)) return UseHorn(mind) || mind.Wait();
  if (senses.health_percent() < 75) mind.memory.resting = true;
  if (senses.health_percent() >= 95) mind.memory.resting = false;
  return mind.memory.resting && mind.Wait();
}

}  // namespace yendor::bot
