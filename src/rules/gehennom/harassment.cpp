// What the Wizard does to the hero who has killed him.
#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "rules/gehennom/gehennom.h"
#include "rules/gehennom/table.h"
#include "rules/gods/wrath.h"
#include "rules/monsters/act.h"
#include "state/hash.h"
#include "world/creatures.h"
#include "world/items.h"

namespace yendor::gehennom {
namespace {

enum class Malice : uint8_t { kCurse = 3, kWake, kSummon, kReturn };

constexpr int kShortestRespite = 50;
constexpr int kLongestRespite = 249;
constexpr int kMostCursed = 3;
constexpr int kMostSummoned = 4;

// A killer kept in bones is never the Wizard, so any that is here is the true one.
const Monster* WizardOn(const Level& level) {
  const auto found = std::ranges::find(level.monsters, Species::kWizardOfYendor, &Monster::species);
  return found == level.monsters.end() ? nullptr : &*found;
}

// Levels that the hero has left are shared between clones, so the one that he leaves is replaced.
void FetchFromAfar(Turn& turn, const Monster& wizard) {
  Game& game = turn.game();
  if (game.departed == nullptr) return;
  Archive archive = *game.departed;
  const auto home = std::ranges::find_if(
      archive, [](const auto& departed) { return WizardOn(departed->level) != nullptr; });
  if (home == archive.end()) return;

  auto forsaken = std::make_shared<DepartedLevel>(**home);
  Level& level = forsaken->level;
  const MonsterId old_self = WizardOn(level)->id;
  std::vector<Item> belongings;
  LiftItems(level, Place::With(old_self), belongings);
  level.monsters.Remove(*level.FindMonster(old_self));
  level.monsters.Sweep();
  level.items.Sweep();
  forsaken->hash = HashLevel(game, level);
  *home = std::move(forsaken);
  game.departed = std::make_shared<const Archive>(std::move(archive));

  for (Item& item : belongings) {
    if (item.place == Place::With(old_self)) item.place = Place::With(wizard.id);
    game.level.items.Add(item);
  }
  RefreshItems(turn);
}

void Summon(Turn& turn) {
  turn.Emit(kHarass, kSummons);
  for (int left = turn.Range(kHarassSummons, 1, kMostSummoned); left > 0; --left) {
    const Species species = PickSpecies(turn);
    Spawn(turn, kHarass,
          {.species = species, .near = turn.hero().at, .attitude = Attitude::kHostile});
  }
}

void Harass(Turn& turn) {
  switch (static_cast<Malice>(turn.Range(kHarassHow, 1, static_cast<int>(Malice::kReturn)))) {
    case Malice::kCurse:
      return gods::CurseItems(turn, kHarass, turn.Range(kHarassCurses, 1, kMostCursed));
    case Malice::kWake:
      turn.Emit(kHarass, kKnell);
      return monsters::WakeLevel(turn, kHarass);
    case Malice::kSummon:
      return Summon(turn);
    case Malice::kReturn:
      return RecallWizard(turn);
    default:
      return turn.Emit(kHarass, kWatched);
  }
}

}  // namespace

// Rule wizard.harass.
void RunHarassment(Turn& turn) {
  Game& game = turn.game();
  if (turn.now() < game.harassed_on || game.hero.invulnerable) return;
  if (game.harassed_on != 0) Harass(turn);
  const int respite = turn.Range(kHarassDelay, kShortestRespite, kLongestRespite);
  game.harassed_on = std::min(turn.now() + respite, kLargestStat);
}

// Rule wizard.harass.
void RecallWizard(Turn& turn) {
  if (WizardOn(turn.level()) != nullptr) return turn.Emit(kHarass, kWatched);
  Monster* wizard = Spawn(turn, kHarass,
                          {.species = Species::kWizardOfYendor,
                           .near = turn.hero().at,
                           .attitude = Attitude::kHostile,
                           .reborn = true});
  if (wizard == nullptr) return turn.Emit(kHarass, kWatched);
  FetchFromAfar(turn, *wizard);
  turn.Emit(kHarass, kReturns, {.actor = *wizard});
}

}  // namespace yendor::gehennom
