// What becomes of the hero, and of all that the hero carried.
#include <algorithm>

#include "rules/bones/grave.h"
#include "rules/bones/table.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::bones {
namespace {

constexpr int kStubFuel = 50;

ItemKind HuskOf(ItemKind relic) {
  switch (relic) {
    case ItemKind::kAmuletOfYendor:
      return ItemKind::kFakeAmulet;
    case ItemKind::kBookOfTheDead:
      return ItemKind::kBlankPaper;
    case ItemKind::kBellOfOpening:
      return ItemKind::kBell;
    case ItemKind::kCandelabrum:
      return ItemKind::kWaxCandle;
    default:
      return ItemKind::kNone;
  }
}

void Spoil(Grave grave, Item& relic) {
  grave.real.Emit(kRelics, kRelicFades, {.item = &relic});
  Item husk{.id = relic.id, .kind = HuskOf(relic.kind), .place = relic.place, .buc = Buc::kCursed};
  if (relic.kind == ItemKind::kCandelabrum) {
    husk.count = std::max<int>(relic.candles, 1);
    husk.fuel = kStubFuel;
    if (grave.real.nethack(Option::kBonesCandles)) husk.buc = relic.buc;
    grave.real.Emit(kCandles, kCandlesLeft, {.item = &husk, .amount = husk.count});
  }
  relic = husk;
}

Species RisenForm(const Game& game) {
  switch (game.content()[game.death.species].symbol) {
    case 'W':
      return Species::kWraith;
    case 'M':
      return Species::kHumanMummy;
    case 'V':
      return game.hero.role == Role::kElf && game.nethack(Option::kBonesElf) ? Species::kGhost
                                                                             : Species::kVampire;
    default:
      return Species::kGhost;
  }
}

// kNone if the hero leaves no spirit.
Species SpiritForm(const Game& game) {
  if (game.death.fate == Fate::kStoned) {
    return game.nethack(Option::kBonesStatue) ? Species::kNone : Species::kGhost;
  }
  const Species form = RisenForm(game);
  return game.species_lore[form].genocided ? Species::kGhost : form;
}

// Null if there is no spirit, or no square for it.
Monster* RaiseSpirit(Grave grave, Point at) {
  const Species form = SpiritForm(grave.real.game());
  if (form == Species::kNone) return nullptr;
  if (Monster* squatter = MonsterAt(grave.copy.game(), at)) {
    MoveAside(grave.copy, kSpirit, *squatter);
  }
  const Hero& hero = grave.real.hero();
  Monster* spirit = Spawn(grave.copy, kSpirit,
                          {.species = form,
                           .near = at,
                           .attitude = Attitude::kHostile,
                           .hit_points = hero.max_hp,
                           .asleep = true});
  if (spirit == nullptr) return nullptr;

  spirit->name = hero.name;
  spirit->level = static_cast<int16_t>(hero.level);
  const char* title = grave.real.content()[form].title.c_str();
  grave.real.Emit(kSpirit, kSpiritStays, {.to = spirit->at, .word = title, .text = hero.name});
  grave.real.Emit(kSpiritStats, kSpiritSleeps, {.to = spirit->at, .amount = spirit->hp});
  return spirit;
}

// The hero's corpse or statue. Null if the level can hold no more.
Item* LeaveBody(Grave grave, const Rule& rule, ItemKind kind, Point at) {
  Item body = NewItem(grave.copy, kind);
  body.species = Species::kHuman;
  body.name = grave.real.hero().name;
  body.died_on = grave.real.now();
  Item* left = CreateItem(grave.copy, rule, body, Place::Floor(at));
  if (left != nullptr) grave.real.Emit(rule, kRemainsStay, {.item = &body, .to = at});
  return left;
}

// How many containers deep its contents go.
int NestingOf(const Game& game, const Item& item) {
  int deepest = 0;
  ForEachItemIn(game, Place::In(item.id), [&](const Item& inner) {
    deepest = std::max(deepest, 1 + NestingOf(game, inner));
  });
  return deepest;
}

void Bequeath(Grave grave, Place heir, Point at) {
  Turn& copy = grave.copy;
  ForEachItemIn(copy.game(), Place::Pack(), [&](Item& item) {
    const bool misfit =
        heir.holder == Holder::kContainer && (copy.TypeOf(item).Is(ItemTrait::kUncontainable) ||
                                              NestingOf(copy.game(), item) >= kDeepestNesting);
    MoveItem(copy, kPile, item, misfit ? Place::Floor(at) : heir);
  });
  MovePurse(copy, kPile, copy.hero().gold, heir);
  grave.real.Emit(kPile, kPiled, {.to = at});
}

}  // namespace

void CursePack(Grave grave) {
  const int stacks = CountItemsIn(grave.copy.game(), Place::Pack());
  if (stacks == 0) return;
  grave.real.Emit(kCurseRoll, kStacksRolled, {.amount = stacks});
  ForEachItemIn(grave.copy.game(), Place::Pack(), [&](Item& item) {
    if (!grave.real.Chance(kIsCursed, 4, 5)) return;
    item.buc = Buc::kCursed;
    grave.real.Emit(kCursed, kStackCursed, {.item = &item});
  });
}

void SpoilRelics(Grave grave) {
  for (Pool<Item>* items : {&grave.copy.hero().pack, &grave.copy.level().items}) {
    for (Item& item : *items) {
      if (HuskOf(item.kind) != ItemKind::kNone) Spoil(grave, item);
    }
  }
}

void LayToRest(Grave grave, Point at) {
  const Fate fate = grave.real.game().death.fate;
  const Monster* spirit = RaiseSpirit(grave, at);
  const bool rose = spirit != nullptr && spirit->species != Species::kGhost;
  const Item* statue =
      fate == Fate::kStoned ? LeaveBody(grave, kSpirit, ItemKind::kStatue, at) : nullptr;

  Place heir = Place::Floor(at);
  if (grave.real.nethack(Option::kBonesPile)) {
    if (rose) heir = Place::With(spirit->id);
    if (statue != nullptr) heir = Place::In(statue->id);
  }
  Bequeath(grave, heir, at);

  if (!rose && fate != Fate::kStoned && fate != Fate::kBurned) {
    LeaveBody(grave, kSpiritStats, ItemKind::kCorpse, at);
  }
}

}  // namespace yendor::bones
