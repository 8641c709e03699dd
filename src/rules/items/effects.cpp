#include "rules/items/effects.h"
#include "rules/items/table.h"
#include "rules/movement/teleport.h"
#include "world/creatures.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/table.h"

namespace yendor::items {
namespace {

constexpr int kSmallestCursedCrowd = 2;
constexpr int kLargestCursedCrowd = 5;

bool CreateMonsters(Turn& turn, const Use& use) {
  const int count =
      use.item.cursed() ? turn.Range(kCursedCrowd, kSmallestCursedCrowd, kLargestCursedCrowd) : 1;
  bool sensed = false;
  for (int made = 0; made < count; ++made) {
    const Species species = PickSpecies(turn);
    if (species == Species::kNone) break;
    const Monster* monster = Spawn(turn, use.rule, {.species = species, .near = turn.hero().at});
    sensed = sensed || (monster != nullptr && Senses(turn.game(), *monster));
  }
  return sensed;
}

bool AskAbout(Turn& turn, Topic topic, const Use& use) {
  turn.Ask({.topic = topic, .buc = use.item.buc});
  return true;
}

// Whether the hero can tell what happened.
bool Work(Turn& turn, const Use& use) {
  switch (turn.TypeOf(use.item).effect) {
    case Effect::kIdentify:
      if (turn.hero().pack.empty()) return false;
      if (!use.item.blessed()) return AskAbout(turn, Topic::kIdentifyWhat, use);
      IdentifyPack(turn, world::kIdentify);
      return true;
    case Effect::kEnchantWeapon:
      return EnchantWeapon(turn, use.item.buc);
    case Effect::kEnchantArmor:
      return EnchantArmor(turn, use.item.buc);
    case Effect::kRemoveCurse:
      return RemoveCurse(turn, use.item.buc);
    case Effect::kTeleportation:
      use.item.cursed() ? movement::LevelTeleportHero(turn) : movement::TeleportHero(turn);
      return true;
    case Effect::kMagicMapping:
      MapLevel(turn, use.rule);
      return true;
    case Effect::kObjectDetection:
      return DetectObjects(turn, use.rule);
    case Effect::kCreateMonster:
      return CreateMonsters(turn, use);
    case Effect::kCharging:
      return AskAbout(turn, Topic::kChargeWhat, use);
    case Effect::kGenocide:
      return AskAbout(turn, Topic::kGenocide, use);
    case Effect::kWishing:
      return AskAbout(turn, Topic::kWish, use);
    default:
      return AffectBody(turn, use);
  }
}

}  // namespace

void TakeEffect(Turn& turn, const Use& use) {
  // Whatever such an item does is up to triggers, so nothing can be said of it here.
  if (turn.TypeOf(use.item).effect == Effect::kNone) return;
  if (!Work(turn, use)) {
    turn.Emit(use.rule, world::kNothingHappens);
  } else if (!turn.over()) {
    Discover(turn, use.item);
  }
}

}  // namespace yendor::items
