// Zapping.
#include <optional>

#include "rules/combat/blow.h"
#include "rules/combat/defenses.h"
#include "rules/combat/harm.h"
#include "rules/combat/holds.h"
#include "rules/combat/rays.h"
#include "rules/items/containers.h"
#include "rules/items/effects.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "rules/movement/digging.h"
#include "rules/movement/doors.h"
#include "rules/movement/teleport.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/trade.h"

namespace yendor::items {
namespace {

constexpr int kShortestBeam = 6;
constexpr int kLongestBeam = 13;

bool IsAimed(Effect effect) {
  constexpr EnumSet<Effect> kBeams{Effect::kDigging, Effect::kStriking, Effect::kOpening,
                                   Effect::kTeleportation};
  return kBeams.Has(effect) || combat::RayOf(effect);
}

// This and the functions below return whether the hero can tell what the wand did.
bool StrikeMonster(Turn& turn, const ItemType& wand, Monster& monster) {
  const bool sensed = Senses(turn.game(), monster);
  const auto report = [&](const Message& message) {
    turn.Emit(kWands, sensed ? message : kBeamTouches, {.target = monster, .to = monster.at});
  };
  combat::Blow blow{.means = combat::Means::kMagic};
  blow.hit = turn.hero().Is(Status::kSwallowed) ||
             combat::RayHits(turn, kBeamHits, combat::ArmorClassOf(turn.game(), monster));
  if (!blow.hit) {
    report(kBeamMisses);
  } else if (combat::Possesses(turn.game(), monster, Property::kMagicResistance)) {
    report(kUnmoved);
  } else if (!combat::ShrugsOff(turn, monster)) {
    report(kBeamStrikes);
    blow.damage = combat::SoftenMagic(turn.game(), monster, turn.Sum(kBeamDamage, wand.dice));
  }
  combat::Strike(turn, kWands, monster, blow);
  return sensed;
}

bool BanishMonster(Turn& turn, Monster& monster) {
  const bool sensed = Senses(turn.game(), monster);
  turn.Emit(kWands, kBeamTouches, {.target = monster, .to = monster.at});
  combat::Strike(turn, kWands, monster, {.means = combat::Means::kMagic, .hit = true});
  if (turn.over() || monster.gone || combat::ShrugsOff(turn, monster)) return false;
  return movement::TeleportMonster(turn, monster) && sensed;
}

bool TouchMonster(Turn& turn, const ItemType& wand, Monster& monster) {
  if (wand.effect == Effect::kStriking) return StrikeMonster(turn, wand, monster);
  return wand.effect == Effect::kTeleportation && BanishMonster(turn, monster);
}

bool BreakBoulders(Turn& turn, Point at) {
  if (!turn.game().caches.boulders.Has(at)) return false;
  ForEachItemIn(turn.game(), Place::Floor(at), [&](Item& item) {
    if (item.kind != ItemKind::kBoulder) return;
    turn.Emit(kWands, kShatters, {.item = &item, .to = at});
    DestroyItem(turn, kWands, item);
  });
  return true;
}

bool TouchSquare(Turn& turn, const ItemType& wand, Point at) {
  bool changed = false;
  if (wand.effect == Effect::kStriking) {
    changed = BreakStatues(turn, at);
    changed = BreakBoulders(turn, at) || changed;
    changed = movement::BreakDoor(turn, at) || changed;
  } else if (wand.effect == Effect::kOpening) {
    changed = UnlockBoxes(turn, at);
    changed = movement::OpenDoorByMagic(turn, at) || changed;
  }
  return changed && Sees(turn.game(), at);
}

bool CastBeam(Turn& turn, const ItemType& wand, Point step) {
  // A monster that is teleported farther along the line must not be touched twice.
  const BitGrid targets = turn.game().caches.occupied;
  bool evident = false;
  Point at = turn.hero().at + step;
  for (int reach = turn.Range(kBeamReach, kShortestBeam, kLongestBeam); reach > 0 && at.on_map();
       --reach, at = at + step) {
    const bool stops = IsSolid(turn.level().terrain[at]);
    Monster* monster = targets.Has(at) ? MonsterAt(turn.game(), at) : nullptr;
    if (monster != nullptr) evident = TouchMonster(turn, wand, *monster) || evident;
    if (turn.over()) break;
    evident = TouchSquare(turn, wand, at) || evident;
    if (stops || turn.over()) break;
  }
  return evident;
}

bool TouchHero(Turn& turn, const ItemType& wand) {
  if (wand.effect == Effect::kTeleportation) {
    movement::TeleportHero(turn);
    return true;
  }
  if (wand.effect != Effect::kStriking) return false;
  const bool resists = Has(turn.game(), Property::kMagicResistance);
  turn.Emit(kWands, resists ? kUnmoved : kBeamStrikes, {.target = turn.hero()});
  if (resists) return true;
  const int damage = turn.Sum(kBeamDamage, wand.dice);
  combat::Hurt(turn, kWands, turn.hero(), combat::SoftenMagic(turn.game(), turn.hero(), damage),
               {});
  return true;
}

bool Aim(Turn& turn, const ItemType& wand, Direction direction) {
  Hero& hero = turn.hero();
  if (direction == Direction::kNone) return false;
  if (const std::optional<Harm> harm = combat::RayOf(wand.effect)) {
    if (direction == Direction::kUp || direction == Direction::kDown) return false;
    combat::FireRay(turn, {.harm = *harm,
                           .damage = wand.dice,
                           .by = hero,
                           .from = hero.at,
                           .step = StepOf(direction)});
    return true;
  }
  if (direction == Direction::kSelf) return TouchHero(turn, wand);
  if (wand.effect == Effect::kDigging) {
    movement::ZapDigging(turn, direction);
    return true;
  }
  if (Monster* swallower = combat::SwallowerOf(turn.game()))
    return TouchMonster(turn, wand, *swallower);
  if (direction == Direction::kDown) return TouchSquare(turn, wand, hero.at);
  return IsCompass(direction) && CastBeam(turn, wand, StepOf(direction));
}

}  // namespace

Rejection CheckZap(const Game& game, const Action& action) {
  const Item& item = *ItemNamed(game, action.object);
  const ItemType& type = game.TypeOf(item);
  if (type.item_class != ItemClass::kWand) return "that is not a wand";
  if (action.target == 0 && IsRecognized(game, item) && IsAimed(type.effect)) {
    return "that wand needs a direction";
  }
  return nullptr;
}

Outcome Zap(Turn& turn, const Action& action) {
  Item& item = *ItemNamed(turn.game(), action.object);
  turn.Emit(kWands, kZaps, {.actor = turn.hero(), .item = &item});
  Bill(turn, item);
  if (item.charges == 0) {
    turn.Emit(kWands, world::kNothingHappens);
    return Outcome::kTookTime;
  }
  --item.charges;

  const Use use{.rule = kWands, .item = item};
  const ItemType& type = turn.TypeOf(item);
  if (!IsAimed(type.effect)) {
    TakeEffect(turn, use);
    return Outcome::kTookTime;
  }
  const bool evident = Aim(turn, type, action.direction());
  if (turn.over()) return Outcome::kTookTime;
  evident ? Discover(turn, use.item) : turn.Emit(kWands, world::kNothingHappens);
  return Outcome::kTookTime;
}

}  // namespace yendor::items
