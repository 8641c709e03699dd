#include "rules/gods/trouble.h"

#include <algorithm>
#include <array>

#include "rules/gods/table.h"
#include "rules/movement/enter.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/table.h"
#include "world/terrain.h"

namespace yendor::gods {
namespace {

constexpr int kNutritionAfterCure = 900;
constexpr int kFewHitPoints = 5;
constexpr int kFewHitPointsDivisor = 7;

template <Status kStatus>
bool Suffers(const Game& game) {
  return game.hero.Is(kStatus);
}

template <Status kStatus>
void Relieve(Turn& turn) {
  SetStatus(turn, kTrouble, kStatus, 0);
}

void FreeThroat(Turn& turn) {
  Item* amulet = FindWorn(turn.game(), Slot::kAmulet);
  if (amulet != nullptr && turn.TypeOf(*amulet).properties.Has(Property::kStrangulation)) {
    DestroyItem(turn, kTrouble, *amulet);
  }
  Relieve<Status::kStrangled>(turn);
}

void LiftFromLava(Turn& turn) {
  const Point shore = SafeSquares(turn.game()).NearestTo(turn.hero().at);
  if (shore == kNowhere) return;
  Relieve<Status::kSinking>(turn);
  movement::EnterSquare(turn, kTrouble, shore, movement::Route::kByTeleport);
}

bool IsWeak(const Game& game) { return HungerOf(game.hero) >= Hunger::kWeak; }
bool IsHungry(const Game& game) { return HungerOf(game.hero) == Hunger::kHungry; }

void Feed(Turn& turn) {
  const int gain = kNutritionAfterCure - turn.hero().nutrition;
  turn.hero().nutrition = kNutritionAfterCure;
  turn.Emit(kTrouble, world::kHiddenStatChanges,
            {.target = turn.hero(), .amount = gain, .word = "nutrition"});
}

bool IsNearDeath(const Game& game) {
  return game.hero.hp <= std::max(kFewHitPoints, game.hero.max_hp / kFewHitPointsDivisor);
}

void HealFully(Turn& turn) { Heal(turn, kTrouble, turn.hero().max_hp); }

bool IsCursedGear(const Item& item) { return item.worn && item.cursed(); }
bool WearsCursedGear(const Game& game) { return std::ranges::any_of(game.hero.pack, IsCursedGear); }

void UncurseGear(Turn& turn) {
  Item& gear = *std::ranges::find_if(turn.hero().pack, IsCursedGear);
  gear.buc = Buc::kUncursed;
  gear.buc_known = true;
  turn.Emit(kTrouble, kCurseLifts, {.target = turn.hero(), .item = &gear});
  RefreshItems(turn);
}

struct Trouble {
  Plight plight;
  const char* name;
  bool (*afflicts)(const Game&);
  void (*cure)(Turn&);
};

// Worst first.
constexpr auto kTroubles = std::to_array<Trouble>({
    {Plight::kMajor, "stoning", Suffers<Status::kStoning>, Relieve<Status::kStoning>},
    {Plight::kMajor, "strangling", Suffers<Status::kStrangled>, FreeThroat},
    {Plight::kMajor, "lava", Suffers<Status::kSinking>, LiftFromLava},
    {Plight::kMajor, "sickness", Suffers<Status::kSick>, Relieve<Status::kSick>},
    {Plight::kMajor, "starvation", IsWeak, Feed},
    {Plight::kMajor, "your wounds", IsNearDeath, HealFully},
    {Plight::kMinor, "a curse", WearsCursedGear, UncurseGear},
    {Plight::kMinor, "blindness", Suffers<Status::kBlind>, Relieve<Status::kBlind>},
    {Plight::kMinor, "hunger", IsHungry, Feed},
});

}  // namespace

Plight PlightOf(const Game& game) {
  for (const Trouble& trouble : kTroubles) {
    if (trouble.afflicts(game)) return trouble.plight;
  }
  return Plight::kNone;
}

void CureTroubles(Turn& turn) {
  const Plight plight = PlightOf(turn.game());
  for (const Trouble& trouble : kTroubles) {
    if (trouble.plight != plight || !trouble.afflicts(turn.game())) continue;
    trouble.cure(turn);
    turn.Emit(kTrouble, kTroubleLifts, {.target = turn.hero(), .word = trouble.name});
    if (plight == Plight::kMinor) return;
  }
}

}  // namespace yendor::gods
