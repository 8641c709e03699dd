#include <string_view>
#include <vector>

#include "rules/combat/harm.h"
#include "rules/items/effects.h"
#include "rules/items/furniture.h"
#include "rules/items/handling.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "world/creatures.h"
#include "world/geography.h"
#include "world/hero.h"
#include "world/realm.h"
#include "world/terrain.h"

namespace yendor::items {
namespace {

constexpr int kFountainDie = 30;
constexpr int kLastSnakeFace = 3;
constexpr int kTooDeepForWishes = 20;
constexpr int kShockDie = 30;
constexpr int kSmallestCrowd = 2;
constexpr int kLargestCrowd = 6;
// Kobolds, orcs, gnomes, dwarves, ogres, centaurs, trolls, giants and dragons.
constexpr std::string_view kCourtClasses = "koGhOCTHD";

enum class Favor : uint8_t { kShock = 1, kHealing, kKnowledge, kCourt, kWish };

void CallHostile(Turn& turn, Species species) {
  Spawn(turn, kFurniture,
        {.species = species, .near = turn.hero().at, .attitude = Attitude::kHostile});
}

std::vector<Species> Courtiers(const Game& game) {
  std::vector<Species> fitting;
  for (size_t index = 1; index < game.content().species.size(); ++index) {
    const auto species = static_cast<Species>(index);
    const SpeciesType& type = game.content()[species];
    if (kCourtClasses.find(type.symbol) != std::string_view::npos && !type.Is(Trait::kUnique) &&
        !type.Is(Trait::kNeverRandom) && type.level <= DifficultyOf(game) &&
        CanBeBorn(game, species)) {
      fitting.push_back(species);
    }
  }
  return fitting;
}

void GatherCourt(Turn& turn) {
  turn.Emit(kFurniture, kCourtGathers);
  const std::vector<Species> fitting = Courtiers(turn.game());
  if (fitting.empty()) return;
  for (int left = turn.Range(kCrowdSize, kSmallestCrowd, kLargestCrowd); left > 0; --left) {
    CallHostile(turn, fitting[turn.Range(kWhichCourtier, 0, static_cast<int>(fitting.size()) - 1)]);
  }
}

void Bestow(Turn& turn, Favor favor) {
  switch (favor) {
    case Favor::kShock:
      turn.Emit(kFurniture, kShocks, {.target = turn.hero()});
      if (Has(turn.game(), Property::kShockResistance)) break;
      combat::HurtHero(turn, kFurniture, turn.Range(kThroneShock, 1, kShockDie),
                       {.fate = Fate::kElectrocuted});
      break;
    case Favor::kHealing:
      turn.Emit(kFurniture, kMends, {.actor = turn.hero()});
      Heal(turn, kFurniture, turn.hero().max_hp);
      break;
    case Favor::kKnowledge:
      IdentifyPack(turn, kFurniture);
      break;
    case Favor::kCourt:
      GatherCourt(turn);
      break;
    case Favor::kWish:
      turn.Ask({.topic = Topic::kWish});
      break;
  }
}

void WearOut(Turn& turn, const Roll& roll, const Message& message) {
  if (!turn.Chance(roll, 1, 3)) return;
  turn.Emit(kFurniture, message, {.to = turn.hero().at});
  SetTerrain(turn, kFurniture, turn.hero().at, Terrain::kFloor);
}

}  // namespace

void DrinkFromFountain(Turn& turn) {
  turn.Emit(kFurniture, kSips, {.actor = turn.hero()});
  if (InRealm(turn.game())) return;
  const int face = turn.Range(kFountainGives, 1, kFountainDie);
  if (face <= kLastSnakeFace) {
    turn.Emit(kFurniture, kSnakes);
    for (int left = turn.Range(kCrowdSize, kSmallestCrowd, kLargestCrowd); left > 0; --left) {
      CallHostile(turn, Species::kSnake);
    }
  } else if (face == kFountainDie && DifficultyOf(turn.game()) < kTooDeepForWishes) {
    turn.Ask({.topic = Topic::kWish});
  }
  WearOutFountain(turn);
}

void WearOutFountain(Turn& turn) {
  if (!InRealm(turn.game())) WearOut(turn, kFountainDries, kDriesUp);
}

Rejection CheckSit(const Game& game, const Action& /*action*/) {
  if (!ReachesFloor(game)) return kOutOfReach;
  return game.level.terrain[game.hero.at] == Terrain::kThrone ? nullptr : "there is no throne here";
}

Outcome Sit(Turn& turn, const Action& /*action*/) {
  turn.Emit(kFurniture, kSits, {.actor = turn.hero()});
  const Favor best = LuckOf(turn.game()) > 0 ? Favor::kWish : Favor::kCourt;
  Bestow(turn, static_cast<Favor>(turn.Range(kThroneGives, 1, static_cast<int>(best))));
  if (!turn.over()) WearOut(turn, kThroneVanishes, kThroneGoes);
  return Outcome::kTookTime;
}

}  // namespace yendor::items
