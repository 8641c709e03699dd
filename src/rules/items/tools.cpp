// Applying.
#include "rules/astral/astral.h"
#include "rules/combat/table.h"
#include "rules/invocation/invocation.h"
#include "rules/items/containers.h"
#include "rules/items/corpses.h"
#include "rules/items/handling.h"
#include "rules/items/light.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "rules/movement/digging.h"
#include "rules/movement/doors.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/trade.h"

namespace yendor::items {
namespace {

constexpr int kHornPercent = 65;
constexpr int kBlessedHornPercent = 77;
constexpr Dice kCursedHornTurns{.count = 3, .sides = 8};
constexpr int kChimeRadius = 5;

enum class Tool : uint8_t {
  kNone,
  kContainer,
  kBlindfold,
  kLight,
  kBell,
  kPick,
  kKey,
  kKit,
  kHorn,
  kBall
};

Tool ToolOf(const Game& game, const Item& item) {
  const ItemType& type = game.TypeOf(item);
  if (type.item_class != ItemClass::kTool && type.item_class != ItemClass::kWeapon) {
    return Tool::kNone;
  }
  if (IsContainer(game, item)) return Tool::kContainer;
  if (type.slot == Slot::kEyes) return Tool::kBlindfold;
  if (item.kind == ItemKind::kCandelabrum) return Tool::kLight;
  if (item.kind == ItemKind::kBellOfOpening) return Tool::kBell;
  switch (type.effect) {
    case Effect::kLight:
      return Tool::kLight;
    case Effect::kChime:
      return Tool::kBell;
    case Effect::kDigging:
      return Tool::kPick;
    case Effect::kUnlock:
      return Tool::kKey;
    case Effect::kTinning:
      return Tool::kKit;
    case Effect::kCure:
      return Tool::kHorn;
    case Effect::kScrying:
      return Tool::kBall;
    default:
      return Tool::kNone;
  }
}

// A tool whose kind has no charges never runs out.
bool IsSpent(const Game& game, const Item& tool) {
  return game.TypeOf(tool).most_charges > 0 && tool.charges == 0;
}

void SpendCharge(Turn& turn, Item& tool) {
  Bill(turn, tool);
  if (tool.charges > 0) --tool.charges;
}

Outcome Chime(Turn& turn, Item& bell) {
  if (bell.kind == ItemKind::kBellOfOpening) return invocation::RingBell(turn, bell);
  turn.Emit(kTools, kChimes, {.actor = turn.hero(), .item = &bell});
  for (Monster& monster : turn.level().monsters) {
    if (!monster.asleep || Distance(monster.at, turn.hero().at) > kChimeRadius) continue;
    monster.asleep = false;
    turn.Emit(kTools, kWakes, {.actor = monster, .to = monster.at});
  }
  return Outcome::kTookTime;
}

Outcome SwingPick(Turn& turn, const Item& pick, Direction direction) {
  const Point at = turn.hero().at + StepOf(direction);
  const bool reaches =
      IsCompass(direction) ? !turn.hero().Is(Status::kSwallowed) : ReachesFloor(turn.game());
  if (reaches && BreakStatues(turn, at)) return Outcome::kTookTime;
  return movement::StartDigging(turn, pick, direction);
}

Outcome TurnKey(Turn& turn, Direction direction) {
  if (!IsCompass(direction)) return UseKeyOnBox(turn);
  return movement::UseKeyOnDoor(turn, turn.hero().at + StepOf(direction));
}

Outcome TinCorpse(Turn& turn, Item& kit) {
  Item* corpse = FindCarried(turn.game(), ItemKind::kCorpse);
  if (ReachesFloor(turn.game())) {
    ForEachItemIn(turn.game(), Place::Floor(turn.hero().at), [&](Item& item) {
      if (item.kind == ItemKind::kCorpse) corpse = &item;
    });
  }
  if (corpse == nullptr) return Refuse(turn, kRevive, kNoCorpse);
  if (IsSpent(turn.game(), kit)) return Refuse(turn, kRevive, kIsSpent, &kit);
  if (astral::IsRiderCorpse(turn.game(), *corpse)) {
    astral::DisturbRider(turn, *corpse);
    return Outcome::kTookTime;
  }
  if (StonesOnTouch(turn, *corpse)) return Outcome::kTookTime;

  SpendCharge(turn, kit);
  const Item meat = Consume(turn, kRevive, *corpse);
  turn.Emit(kRevive, kTins, {.actor = turn.hero(), .item = &meat});
  Item tin = NewItem(turn, ItemKind::kTin);
  tin.species = meat.species;
  CreateItem(turn, kRevive, tin, Place::Pack());
  return Outcome::kTookTime;
}

Outcome TouchHorn(Turn& turn, const Item& horn) {
  turn.Emit(kTools, kApplies, {.actor = turn.hero(), .item = &horn});
  if (horn.cursed()) {
    ExtendStatus(turn, kTools, Status::kConfused, turn.Sum(kHornConfuses, kCursedHornTurns));
    return Outcome::kTookTime;
  }
  const int percent = horn.blessed() ? kBlessedHornPercent : kHornPercent;
  for (const Status ill : {Status::kSick, Status::kBlind, Status::kConfused, Status::kStunned}) {
    if (turn.hero().Is(ill) && turn.Chance(kHornCures, percent, 100)) {
      SetStatus(turn, ill == Status::kSick ? combat::kSick : kTools, ill, 0);
    }
  }
  return Outcome::kTookTime;
}

Outcome GazeIntoBall(Turn& turn, Item& ball) {
  if (IsBlind(turn.game())) return Refuse(turn, world::kStatus, kCannotSee, &ball);
  if (IsSpent(turn.game(), ball)) return Refuse(turn, combat::kSpecial, kIsSpent, &ball);
  SpendCharge(turn, ball);
  turn.Emit(combat::kSpecial, kApplies, {.actor = turn.hero(), .item = &ball});
  Discover(turn, ball);
  turn.Ask({.topic = Topic::kScryWhat});
  return Outcome::kTookTime;
}

}  // namespace

Rejection CheckApply(const Game& game, const Action& action) {
  const Item& item = *ItemNamed(game, action.object);
  const Tool tool = ToolOf(game, item);
  const Direction direction = action.direction();
  if (tool == Tool::kNone) return "that is not something to apply";
  if (tool != Tool::kContainer && !InPack(item)) return "pick it up first";
  if (tool == Tool::kPick) {
    const bool aimed = IsCompass(direction) || direction == Direction::kDown;
    return aimed ? nullptr : "digging needs a compass direction, or down";
  }
  if (tool == Tool::kKey)
    return direction == Direction::kUp ? "there is no lock overhead" : nullptr;
  if (direction != Direction::kNone) return "that takes no direction";
  if (tool == Tool::kBlindfold && !item.worn) return CheckWear(game, action);
  return CheckReach(game, item);
}

Outcome Apply(Turn& turn, const Action& action) {
  Item& item = *ItemNamed(turn.game(), action.object);
  switch (ToolOf(turn.game(), item)) {
    case Tool::kContainer:
      return LookInside(turn, item);
    case Tool::kBlindfold:
      return item.worn ? Remove(turn, action) : Wear(turn, action);
    case Tool::kLight:
      return ApplyLight(turn, item);
    case Tool::kBell:
      return Chime(turn, item);
    case Tool::kPick:
      return SwingPick(turn, item, action.direction());
    case Tool::kKey:
      return TurnKey(turn, action.direction());
    case Tool::kKit:
      return TinCorpse(turn, item);
    case Tool::kHorn:
      return TouchHorn(turn, item);
    case Tool::kBall:
      return GazeIntoBall(turn, item);
    case Tool::kNone:
      break;
  }
  return Outcome::kFree;
}

}  // namespace yendor::items
