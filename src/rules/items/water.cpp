// Dipping, and what water does to things.
#include <algorithm>

#include "rules/items/furniture.h"
#include "rules/items/handling.h"
#include "rules/items/light.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/trade.h"

namespace yendor::items {
namespace {

// It goes by the hero's map, so that a blind hero finds no pool by trying to dip.
bool IsByWater(const Game& game) {
  const Level& level = game.level;
  const Point at = game.hero.at;
  if (level.terrain[at] == Terrain::kFountain || level.terrain[at] == Terrain::kWater) return true;
  return std::ranges::any_of(kSteps, [&](Point step) {
    return level.TerrainAt(at + step) == Terrain::kWater &&
           level.memory.scenery[at + step] == SceneryOf(Terrain::kWater);
  });
}

void Become(Turn& turn, Item& item, ItemKind kind) {
  item.kind = kind;
  item.known = false;
  RefreshLook(turn, item);
}

void Dilute(Turn& turn, const Rule& rule, Item& potion) {
  ReportChange(turn, rule, kDilutes, potion, potion.diluted ? "water" : "diluted");
  Bill(turn, potion);
  potion.diluted = !potion.diluted;
  if (potion.diluted) return;
  potion.buc = Buc::kUncursed;
  Become(turn, potion, ItemKind::kPotionOfWater);
}

void DipInPotion(Turn& turn, Item& item, Item& potion) {
  if (!item.buc_known || IsBlind(turn.game())) Estrange(turn, item);
  if (turn.TypeOf(potion).effect != Effect::kWater ||
      (potion.buc == item.buc && potion.buc != Buc::kUncursed)) {
    turn.Emit(kHoly, world::kNothingHappens);
    return;
  }
  const Item water = Consume(turn, kHoly, potion);
  if (water.buc == Buc::kUncursed) {
    Wet(turn, kHoly, item);
    return;
  }
  Bill(turn, item);
  item.buc = item.buc == Buc::kUncursed ? water.buc : Buc::kUncursed;
  item.buc_known = !IsBlind(turn.game());
  RefreshItems(turn);
  turn.Emit(kHoly, item.buc_known ? kHallows : kChangesUnseen,
            {.item = &item, .word = NameOf(item.buc)});
}

}  // namespace

void Wet(Turn& turn, const Rule& rule, Item& item) {
  Snuff(turn, rule, item);
  const ItemType& type = turn.TypeOf(item);
  if (type.item_class == ItemClass::kPotion && type.effect != Effect::kWater) {
    Dilute(turn, rule, item);
  } else if (type.item_class == ItemClass::kScroll && item.kind != ItemKind::kBlankScroll) {
    ReportChange(turn, rule, kBlanks, item, "blank");
    Bill(turn, item);
    Become(turn, item, ItemKind::kBlankScroll);
  }
}

Rejection CheckDip(const Game& game, const Action& action) {
  if (action.target == 0) {
    if (!ReachesFloor(game)) return kOutOfReach;
    return IsByWater(game) ? nullptr : "there is no fountain or pool here";
  }
  const Item& potion = *ItemNamed(game, action.target);
  if (game.TypeOf(potion).item_class != ItemClass::kPotion)
    return "that is not a potion to dip into";
  if (action.target == action.object) return "a potion cannot be dipped into itself";
  return CheckReach(game, potion);
}

Outcome Dip(Turn& turn, const Action& action) {
  Item& item = *ItemNamed(turn.game(), action.object);
  turn.Emit(kHoly, kDips, {.actor = turn.hero(), .item = &item});
  if (action.target != 0) {
    DipInPotion(turn, item, *ItemNamed(turn.game(), action.target));
    return Outcome::kTookTime;
  }
  Wet(turn, kHoly, item);
  if (turn.level().terrain[turn.hero().at] == Terrain::kFountain) WearOutFountain(turn);
  return Outcome::kTookTime;
}

}  // namespace yendor::items
