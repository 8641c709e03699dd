// What comes when the Book or the Bell is misused.
#include <algorithm>

#include "rules/invocation/rite.h"
#include "rules/invocation/table.h"
#include "rules/items/corpses.h"
#include "world/creatures.h"
#include "world/geography.h"
#include "world/item_lookup.h"

namespace yendor::invocation {
namespace {

bool IsCommonDemon(const SpeciesType& type) {
  return type.Is(Trait::kDemon) && !type.Is(Trait::kUnique) && !type.Is(Trait::kNeverRandom);
}

Species PickDemon(Turn& turn) {
  const std::vector<SpeciesType>& all = turn.content().species;
  const auto demons = static_cast<int>(std::ranges::count_if(all, IsCommonDemon));
  int to_skip = turn.Range(kWhichDemon, 0, std::max(demons - 1, 0));
  for (size_t index = 0; index < all.size(); ++index) {
    if (IsCommonDemon(all[index]) && to_skip-- == 0) return static_cast<Species>(index);
  }
  return Species::kBarbedDevil;
}

Species PickUndead(Turn& turn, int depth) {
  const int kind = turn.Range(kUndeadKind, 0, 99);
  const int might = turn.Range(kUndeadMight, 0, depth - 1);
  if (might > 10 && kind < 10) return PickDemon(turn);
  if (might > 8 && kind > 85) return Species::kVampire;
  if (kind < 20) return Species::kGhost;
  if (kind < 40) return Species::kWraith;
  return Species::kHumanZombie;
}

void Summon(Turn& turn, const Rule& rule, Species species) {
  Spawn(turn, rule, {.species = species, .near = turn.hero().at, .attitude = Attitude::kHostile});
}

}  // namespace

// Rule invoke.raise.
void RaiseTheDead(Turn& turn) {
  turn.Emit(kRaise, kDeadHear);
  if (turn.Chance(kLichComes, 1, 3)) Summon(turn, kRaise, Species::kMasterLich);
  ForEachItemIn(turn.game(), Place::Pack(), [&](Item& item) {
    if (item.kind == ItemKind::kCorpse) items::Revive(turn, kRaise, item);
  });
  SummonUndead(turn);
}

// Rule invoke.undead.
void SummonUndead(Turn& turn) {
  // The Planes lie above the surface, so their depth would not do.
  const int depth = turn.game().depth() >= 1 ? turn.game().depth() : DifficultyOf(turn.game());
  turn.Emit(kUndead, kGraveAir);
  const int count = (depth + 1) / 10 + turn.Range(kUndeadCount, 1, 5);
  for (int summoned = 0; summoned < count; ++summoned) {
    Summon(turn, kUndead, PickUndead(turn, depth));
  }
}

}  // namespace yendor::invocation
