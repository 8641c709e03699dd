#include "rules/gods/wrath.h"

#include <array>

#include "rules/gods/table.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::gods {
namespace {

constexpr std::array kElementals{Species::kEarthElemental, Species::kAirElemental,
                                 Species::kFireElemental, Species::kWaterElemental};

// Rule base.minion.
Species PickMinion(Turn& turn, Alignment god) {
  if (god == Alignment::kLawful) return Species::kAngel;
  if (god != Alignment::kNeutral) return Species::kBarbedDevil;
  return kElementals[turn.Range(kWhichElemental, 0, kElementals.size() - 1)];
}

void Taint(Turn& turn, const Rule& rule, Item& item) {
  if (item.cursed()) return;
  item.buc = item.blessed() ? Buc::kUncursed : Buc::kCursed;
  turn.Emit(rule, kItemTainted, {.item = &item, .word = NameOf(item.buc)});
}

// Rule base.chained.
void SetChained(Turn& turn, bool chained) {
  if (turn.hero().chained == chained) return;
  turn.hero().chained = chained;
  turn.Emit(kChained, chained ? kChainLocks : kChainFalls,
            {.target = turn.hero(), .amount = chained ? 1 : -1, .word = "chained"});
}

}  // namespace

const char* GodName(const Game& game, Alignment alignment) {
  if (alignment == Alignment::kMoloch || alignment == Alignment::kNone) return "Moloch";
  return game.content()[game.hero.role].gods[alignment].c_str();
}

void CurseItems(Turn& turn, const Rule& rule, int count) {
  std::array<Item*, kPackLetters> unpicked{};
  int left = 0;
  ForEachItemIn(turn.game(), Place::Pack(), [&](Item& item) {
    if (!item.buc_known) Estrange(turn, item);
    if (left < kPackLetters) unpicked[left++] = &item;
  });

  turn.Emit(rule, kMaliceSettles, {.target = turn.hero()});
  for (int picked = 0; picked < count && left > 0; ++picked) {
    const int which = turn.Range(kWhichCursed, 0, left - 1);
    Taint(turn, rule, *unpicked[which]);
    unpicked[which] = unpicked[--left];
  }
  RefreshItems(turn);
}

void SendMinion(Turn& turn, const Rule& rule, Alignment god) {
  Monster* minion = Spawn(turn, rule,
                          {.species = PickMinion(turn, god),
                           .near = turn.hero().at,
                           .attitude = Attitude::kHostile,
                           .alignment = god});
  if (minion != nullptr) turn.Emit(kMinion, kMinionSent, {.actor = *minion, .to = minion->at});
}

void Chain(Turn& turn) { SetChained(turn, true); }

void Unchain(Turn& turn) { SetChained(turn, false); }

}  // namespace yendor::gods
