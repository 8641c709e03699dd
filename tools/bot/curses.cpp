// Keeping curses off what the route needs, finding them, and lifting them.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

constexpr size_t kMostStowed = 8;
constexpr int kStepsToAnAltar = 250;

bool IsPrecious(const Item& item) { return IsRemedy(item) || IsLevitationRing(item); }

bool NeedsTesting(const Item& item) {
  const bool matters = IsPrecious(item) || IsRelic(item) || IsHorn(item);
  return matters && !item.blessing_known() && !item.worn();
}

void Unpack(Mind& mind) {
  if (mind.memory.stash.empty()) return;
  mind.memory.stash.clear();
  mind.Do(YD_VERB_TAKE, mind.memory.bag);
}

// Prayer and plain scrolls reach only what is worn or wielded. False if a cursed weapon prevents
// it.
bool TakeInHand(Mind& mind, uint32_t object) {
  if (!mind.senses.Lettered(object)->worn()) mind.Do(YD_VERB_WIELD, object);
  return mind.senses.Lettered(object)->worn();
}

void Absolve(Mind& mind, uint32_t object) {
  mind.memory.cursed_relics.erase(mind.senses.Lettered(object)->kind);
}

bool ReadBlessedScroll(Mind& mind, uint32_t scroll) {
  mind.memory.cursed_relics.clear();
  return mind.Do(YD_VERB_READ, scroll);
}

bool WishAwayCurses(Mind& mind) {
  if (!CanWish(mind)) return false;
  const uint32_t scroll = Wish(mind, "blessed scroll of remove curse");
  return scroll == 0 || ReadBlessedScroll(mind, scroll);
}

const Item* FindRemedy(const Mind& mind, ItemClass item_class, bool surely_blessed) {
  return FindIn(mind.senses.pack, [&](const Item& item) {
    return IsRemedy(item) && item.item_class == item_class &&
           (!surely_blessed || item.Is(ItemFlag::kBlessed));
  });
}

bool Anoint(Mind& mind, uint32_t object, bool surely_blessed) {
  const Item* water = FindRemedy(mind, ItemClass::kPotion, surely_blessed);
  if (water == nullptr) return false;
  const uint32_t potion = water->object;
  mind.Do(YD_VERB_DIP, object, potion);
  // Unholy water does nothing to what is cursed already.
  if (mind.senses.Heard("nothing_happens")) mind.Do(YD_VERB_DROP, potion);
  return true;
}

bool ReadPlainScroll(Mind& mind, uint32_t object) {
  const Item* found = FindRemedy(mind, ItemClass::kScroll, false);
  if (found == nullptr) return false;
  const uint32_t scroll = found->object;
  const bool in_hand = TakeInHand(mind, object);
  mind.Do(YD_VERB_READ, scroll);
  if (in_hand && !mind.senses.Heard("nothing_happens")) Absolve(mind, object);
  return true;
}

// Makes one blessed scroll lift them all.
bool BlessScroll(Mind& mind) {
  const Item* scroll = FindRemedy(mind, ItemClass::kScroll, false);
  return scroll != nullptr && Anoint(mind, scroll->object, true);
}

bool IsHindrance(const Mind& mind, const Item& item) {
  if (!IsCursed(mind, item)) return false;
  if (IsLevitationRing(item)) return item.worn() || mind.Owned(IsSoundLevitationRing) == nullptr;
  return IsRelic(item) && !mind.memory.sanctum;
}

bool SpendRemedy(Mind& mind, uint32_t object) {
  if (const Item* scroll = FindRemedy(mind, ItemClass::kScroll, true)) {
    return ReadBlessedScroll(mind, scroll->object);
  }
  const auto hindrances = std::ranges::count_if(
      mind.senses.pack, [&](const Item& item) { return IsHindrance(mind, item); });
  if (hindrances > 1 && (BlessScroll(mind) || WishAwayCurses(mind))) return true;
  const Item* weapon = mind.senses.Worn(Slot::kWeapon);
  const bool can_hold =
      mind.senses.Lettered(object)->worn() || weapon == nullptr || !weapon->Is(ItemFlag::kCursed);
  return (can_hold && ReadPlainScroll(mind, object)) || Anoint(mind, object, true) ||
         Anoint(mind, object, false) || WishAwayCurses(mind) || ReadPlainScroll(mind, object);
}

bool UnpackAndSpend(Mind& mind, uint32_t object) {
  if (FindIn(mind.memory.stash, IsRemedy) != nullptr) Unpack(mind);
  const bool spent = SpendRemedy(mind, object);
  while (Stow(mind)) {
  }
  return spent;
}

bool PrayOver(Mind& mind, uint32_t object) {
  const bool in_hand = TakeInHand(mind, object);
  mind.Do(YD_VERB_PRAY);
  if (in_hand) Absolve(mind, object);
  return true;
}

}  // namespace

bool IsCursed(const Mind& mind, const Item& item) {
  if (item.blessing_known()) return item.Is(ItemFlag::kCursed);
  return mind.memory.cursed_relics.contains(item.kind);
}

// No curse reaches into a bag.
bool Stow(Mind& mind) {
  if (!mind.memory.pack_changed || mind.memory.stash.size() >= kMostStowed) return false;
  const Item* bag = mind.memory.bag != 0 ? mind.senses.Lettered(mind.memory.bag)
                                         : FindIn(mind.senses.pack, IsBag);
  const bool has_horn_put_by = FindIn(mind.memory.stash, IsHorn) != nullptr;
  const Item* item = FindIn(mind.senses.pack, [&](const Item& any) {
    const bool is_spare_horn = IsHorn(any) && !has_horn_put_by && !mind.memory.sanctum;
    return (IsPrecious(any) || is_spare_horn) && !any.worn() && !any.Is(ItemFlag::kCursed);
  });
  if (bag == nullptr || item == nullptr || !mind.assisted()) return false;
  mind.memory.stash.push_back(*item);
  mind.memory.bag = bag->object;
  return mind.Do(YD_VERB_PUT, item->object, bag->object);
}

bool TakeOut(Mind& mind, std::string_view kind) {
  std::vector<Item>& stash = mind.memory.stash;
  const auto stowed = std::ranges::find(stash, kind, &Item::kind);
  if (stowed == stash.end()) return false;
  stash.erase(stowed);
  mind.Do(YD_VERB_APPLY, mind.memory.bag);
  const yd_event* listed = FindIn(mind.senses.events, [&](const yd_event& event) {
    const std::string_view key = event.key;
    return key == "items.holds" && event.item == kind;
  });
  return listed == nullptr || mind.Do(YD_VERB_TAKE, mind.memory.bag, listed->amount);
}

bool ConsultAltar(Mind& mind) {
  const Senses& senses = mind.senses;
  if (!mind.assisted() || mind.level().Count(Tile::kAltar) == 0 || mind.memory.sanctum)
    return false;
  if (senses.Is(Condition::kBlind) || mind.level().altar_tried ||
      mind.Owned(NeedsTesting) == nullptr) {
    return false;
  }
  if (mind.footing() != Tile::kAltar) {
    const Square altar = mind.paths().Nearest(
        [&](Square at) { return mind.level().TileAt(at) == Tile::kAltar; }, kStepsToAnAltar);
    mind.level().altar_tried = altar == kNowhere;
    return altar != kNowhere && Walk(mind, altar);
  }
  if (Land(mind)) return true;
  if (const Creature* foe = senses.HostileWithin(1)) return Strike(mind, *foe);
  Unpack(mind);
  for (const Item& item : std::vector(senses.pack)) {
    if (!NeedsTesting(item) || !senses.reaches_floor()) continue;
    mind.Do(YD_VERB_DROP, item.object);
    mind.level().inspected[mind.at()] = 0;
    PickUp(mind);
  }
  return true;
}

bool PrayOffCurse(Mind& mind) {
  // An unassisted hero keeps prayer for worse, unless a ring holds him aloft.
  if (!MayPray(mind, Trouble::kMinor) || (!mind.assisted() && mind.senses.reaches_floor()))
    return false;
  if (mind.hurries && mind.senses.HostileWithin(2) != nullptr) return false;
  // Worse trouble would be cured instead.
  if (mind.senses.hunger() >= Hunger::kWeak || mind.senses.health_percent() < 20) return false;
  const Item* cursed = FindIn(mind.senses.pack, [&](const Item& item) {
    return item.worn() && IsCursed(mind, item) &&
           (item.item_class != ItemClass::kArmor || mind.branch() != Branch::kPlanes);
  });
  if (cursed == nullptr) {
    cursed = FindIn(mind.senses.pack, [&](const Item& item) { return IsHindrance(mind, item); });
  }
  if (cursed == nullptr) return false;
  const uint32_t object = cursed->object;
  if (IsLevitationRing(*cursed) && !cursed->worn()) {
    if (!MeansOf(mind).levitates || !mind.senses.reaches_floor()) return false;
    mind.Do(YD_VERB_WEAR, object);
  }
  return PrayOver(mind, object);
}

bool LiftCurse(Mind& mind, uint32_t object) {
  // After the invocation there is nothing to save remedies for, and no time to lose.
  const bool is_urgent = mind.memory.sanctum && !mind.senses.Is(Condition::kBlind);
  if (is_urgent && (WishAwayCurses(mind) || UnpackAndSpend(mind, object))) return true;
  if (MayPray(mind, Trouble::kMinor)) return PrayOver(mind, object);
  const bool may_wait = mind.branch() != Branch::kGehennom && mind.branch() != Branch::kPlanes &&
                        !mind.memory.god_is_angry;
  if (may_wait || mind.senses.Is(Condition::kBlind)) return mind.Wait();
  if (UnpackAndSpend(mind, object)) return true;
  if (mind.memory.god_is_angry) throw GivingUp("a curse remains, with nothing left to lift it");
  mind.penitent = mind.branch() != Branch::kPlanes;
  return mind.Wait();
}

// No prayer is heard in Gehennom, but Vlad's Tower is no part of it.
bool MakePilgrimage(Mind& mind) {
  const auto is_hindrance = [&](const Item& item) {
    return IsHindrance(mind, item) && (item.worn() || IsRelic(item));
  };
  mind.penitent = FindIn(mind.senses.pack, is_hindrance) != nullptr && !mind.memory.god_is_angry;
  if (!mind.penitent || mind.branch() != Branch::kGehennom) return mind.Wait();
  const bool knows_tower = mind.memory.entrances.contains(Branch::kVlad);
  const bool can_reach_tower =
      knows_tower && mind.memory.entrances.at(Branch::kVlad).depth <= mind.senses.level().depth;
  return HeadFor(mind, {can_reach_tower ? Branch::kVlad : Branch::kMain, 1});
}

}  // namespace yendor::bot
