// Picking things up, paying for them, and putting them down.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

// Of the pack's 52 letters, some stay free for what comes out of a chest.
constexpr size_t kMostStacks = 47;
constexpr size_t kMostStacksWithBallast = 45;

constexpr int kLeastLoad = 10;  // Dropping anything lighter is no relief.

constexpr int kMostApproaches = 20;

size_t StacksOwned(const Mind& mind) { return mind.senses.pack.size() + mind.memory.stash.size(); }

// Rule base.load.
int SpareCapacity(const Mind& mind) {
  const Senses& senses = mind.senses;
  const int build = (senses.stat(YD_STAT_STRENGTH) + senses.stat(YD_STAT_CONSTITUTION)) / 2;
  int spare = std::min(50 * (build + 1), 1000) - senses.stat(YD_STAT_GOLD) / 100;
  for (const Item& item : senses.pack) spare -= item.weight();
  for (const Item& item : mind.memory.stash) spare -= item.weight();
  return spare;
}

// Candles come first.
int GoldToSpendOn(const Mind& mind, const Item& item) {
  const int reserve = mind.assisted() && !IsCandle(item) ? kDearestCandle * CandlesWanted(mind) : 0;
  return mind.senses.stat(YD_STAT_GOLD) - reserve;
}

bool IsWanted(const Mind& mind, const Item& item) {
  const Worth worth = WorthOf(mind, item);
  if (item.Is(ItemFlag::kUnpaid)) {
    const bool is_needed = worth == Worth::kVital && item.item_class != ItemClass::kCoin &&
                           item.kind != "potion_of_water" && (mind.assisted() || IsKey(item));

    if (!is_needed && !IsUpgrade(mind, item) && item.kind != "food_ration") return false;
    if (GoldToSpendOn(mind, item) <= 0) return false;
  }
  if (worth == Worth::kVital || worth == Worth::kNothing) return worth == Worth::kVital;
  const Item* replaced = IsUpgrade(mind, item) ? mind.senses.Worn(item.lore.slot) : nullptr;
  return item.weight() <= SpareCapacity(mind) + (replaced != nullptr ? replaced->weight() : 0) &&
         StacksOwned(mind) < (worth == Worth::kBallast ? kMostStacksWithBallast : kMostStacks);
}

// Pays for what has been picked up, or else puts it back; false in that case.
bool PayOrReturn(Mind& mind) {
  const auto is_unpaid = [](const Item& item) { return item.Is(ItemFlag::kUnpaid); };
  const Item* goods = FindIn(mind.senses.pack, is_unpaid);
  if (goods == nullptr) return true;
  const int owed = mind.senses.stat(YD_STAT_OWED);
  if (owed > 0 && owed <= GoldToSpendOn(mind, *goods)) mind.Do(YD_VERB_PAY);
  bool kept = true;
  while (const Item* unpaid = FindIn(mind.senses.pack, is_unpaid)) {
    mind.Do(YD_VERB_DROP, unpaid->object);
    kept = false;
  }
  return kept;
}

bool IsChest(const Item& item) {
  return (item.kind == "box" || item.kind == "chest") && !item.Is(ItemFlag::kUnpaid);
}

void EmptyChest(Mind& mind) {
  const auto take = [&] {
    const Item* chest = FindIn(mind.senses.underfoot, IsChest);
    return chest != nullptr && mind.senses.reaches_floor() && mind.Do(YD_VERB_TAKE, chest->object);
  };
  if (!take() || !mind.senses.Heard("items.is_locked")) return;
  if (const Item* key = FindIn(mind.senses.pack, IsKey)) {
    mind.Do(YD_VERB_APPLY, key->object);
    take();
  }
}

bool HasNewPile(const Mind& mind, Square at) {
  const int16_t top = mind.senses.items[at];
  return top != YD_GLYPH_NONE && top != mind.level().inspected[at] && top != mind.lore.boulder();
}

void MarkInspected(Mind& mind) { mind.level().inspected[mind.at()] = mind.senses.items[mind.at()]; }

// The least worthy, and of those the heaviest; null if all is vital.
const Item* ChooseToDrop(const Mind& mind, int least_weight, Worth& worth) {
  const Item* worst = nullptr;
  worth = Worth::kVital;
  for (const Item& item : mind.senses.pack) {
    const Worth own = WorthOf(mind, item);
    if (own != Worth::kNothing && item.weight() < least_weight) continue;
    if (own < worth || (own == worth && worst != nullptr && item.weight() > worst->weight())) {
      worst = &item;
      worth = own;
    }
  }
  return worst;
}

}  // namespace

bool PickUp(Mind& mind) {
  const Square at = mind.at();
  if (!HasNewPile(mind, at) || !mind.senses.reaches_floor()) return false;
  const int steps_before = mind.steps();
  EmptyChest(mind);
  for (size_t tries = mind.senses.underfoot.size(); tries > 0; --tries) {
    // Something may have carried the hero off.
    if (mind.at() != at || !mind.senses.reaches_floor()) return true;
    const Item* item =
        FindIn(mind.senses.underfoot, [&](const Item& any) { return IsWanted(mind, any); });
    if (item == nullptr) break;
    const bool buys_candles = IsCandle(*item) && item->Is(ItemFlag::kUnpaid);
    mind.Do(YD_VERB_PICKUP, item->object, 0,
            buys_candles ? std::min(item->count, CandlesWanted(mind)) : 0);
    if (!PayOrReturn(mind)) break;
  }
  if (mind.at() == at) MarkInspected(mind);
  return mind.steps() != steps_before;
}

bool Loot(Mind& mind, int limit, const Area& area) {
  const auto is_worth_a_look = [&](Square at) {
    const Tile tile = mind.level().TileAt(at);
    if (!HasNewPile(mind, at) || IsSolid(tile) || (area && !area(at))) return false;
    const bool is_safe = IsSafeGround(tile) || (mind.assisted() && tile <= Tile::kTeleporter);
    const Occupant occupant = mind.level().occupants[at];
    return is_safe &&
           (occupant == Occupant::kNone || (mind.assisted() && occupant != Occupant::kShopkeeper));
  };
  const Square pile = mind.paths().Nearest(is_worth_a_look, limit);
  if (pile == kNowhere) return false;
  // Something may be guarding it that shows only from close by.
  if (!mind.assisted() && ++mind.level().approaches[pile] > kMostApproaches)
    mind.level().inspected[pile] = mind.senses.items[pile];
  if (pile != mind.at()) return Walk(mind, pile);
  return Land(mind) || PickUp(mind) || Loot(mind, limit, area);
}

bool CollectSpoils(Mind& mind) {
  std::set<Square>& spoils = mind.level().spoils;
  if (spoils.empty() || mind.penitent) return false;
  const Square at = *spoils.begin();
  const Tile tile = mind.level().TileAt(at);
  const bool is_needed = mind.senses.Carried("amulet_of_yendor") == nullptr;
  if (is_needed && !IsSolid(tile) && tile <= Tile::kTeleporter) {
    if (at != mind.at() ? WalkTo(mind, at, kLastResort) : Land(mind) || PickUp(mind)) return true;
  }
  spoils.erase(at);
  return false;
}

bool Tidy(Mind& mind) {
  const bool is_burdened = mind.senses.stat(YD_STAT_BURDEN) > 0;
  if (!mind.memory.pack_changed) return false;
  if (mind.senses.Is(Condition::kSwallowed)) return false;
  Worth worth = Worth::kVital;
  const Item* worst = ChooseToDrop(mind, StacksOwned(mind) > kMostStacks ? 0 : kLeastLoad, worth);
  if (worst == nullptr ||
      (worth != Worth::kNothing && !is_burdened && StacksOwned(mind) <= kMostStacks)) {
    mind.memory.pack_changed = false;
    return false;
  }
  mind.Do(YD_VERB_DROP, worst->object);
  MarkInspected(mind);
  return true;
}

}  // namespace yendor::bot
