// The values that are worked out, and not kept in a field of the state.
#include "content/collection.h"
#include "query/fields.h"
#include "world/geography.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/sight.h"
#include "world/trade.h"

namespace yendor::query {
namespace {

template <auto kCompute>
Field OfGame() {
  return Computed<Game, [](const Context&, const Game& game) { return kCompute(game); }>();
}

template <auto kCompute>
Field OfSquare() {
  return Computed<Point,
                  [](const Context& context, Point at) { return kCompute(context.game, at); }>();
}

template <auto kCompute>
Field OfItem() {
  return Computed<Item, [](const Context& context, const Item& item) {
    return kCompute(context.game, item);
  }>();
}

template <auto kCompute>
Field OfMonster() {
  return Computed<Monster, [](const Context& context, const Monster& monster) {
    return kCompute(context.game, monster);
  }>();
}

Field AsText(Field field) {
  field.words = &kFreeText;
  return field;
}

int64_t HeroHasTrait(const Context& context, const void* /*game*/, size_t key) {
  const auto trait = static_cast<Trait>(key);
  const bool flies = trait == Trait::kFlies && Levitates(context.game);
  return flies || trait == Trait::kHuman || trait == Trait::kHands ? 1 : 0;
}

int64_t MonsterHasTrait(const Context& context, const void* monster, size_t key) {
  return context.game.TypeOf(*static_cast<const Monster*>(monster)).Is(static_cast<Trait>(key)) ? 1
                                                                                                : 0;
}

int64_t MonsterHasProperty(const Context& context, const void* subject, size_t key) {
  const auto& monster = *static_cast<const Monster*>(subject);
  return (monster.properties | context.game.TypeOf(monster).properties)
                 .Has(static_cast<Property>(key))
             ? 1
             : 0;
}

void AddHeroFields(FieldTable& table) {
  table.insert(table.end(),
               {{"hero.armor_class", OfGame<ArmorClassOf>()},
                {"hero.owed", OfGame<TotalOwed>()},
                {"hero.burden", OfGame<BurdenOf>()},
                {"hero.hunger", OfGame<[](const Game& game) { return HungerOf(game.hero); }>()},
                {"hero.speed", OfGame<SpeedOf>()},
                {"hero.total_luck", OfGame<LuckOf>()},
                {"hero.score", OfGame<ScoreOf>()},
                {"hero.helpless", OfGame<[](const Game& game) { return game.hero.helpless(); }>()},
                {"hero.living", OfGame<[](const Game&) { return true; }>()},
                {"hero.is_hero", OfGame<[](const Game&) { return true; }>()},
                {"game.score", OfGame<ScoreOf>()},
                {"game.alert", OfGame<[](const Game& game) { return game.realm.alert; }>()},
                {"game.difficulty", OfGame<DifficultyOf>()}});
  for (const Trait trait : AllOf<Trait>()) {
    table.push_back(
        {std::string("hero.") + NameOf(trait), {.read = HeroHasTrait, .key = IndexOf(trait)}});
  }
}

bool IsLiving(const Game& game, const Monster& monster) {
  return !game.TypeOf(monster).traits.Meets(
      {Trait::kUndead, Trait::kDemon, Trait::kRider, Trait::kMade});
}

void AddMonsterFields(FieldTable& table) {
  table.insert(table.end(),
               {{"sensed", OfMonster<Senses>()},
                {"living", OfMonster<IsLiving>()},
                {"sees_hero", OfMonster<[](const Game& game, const Monster& monster) {
                   return InLineOfSight(game, monster.at);
                 }>()},
                {"is_hero", OfMonster<[](const Game&, const Monster&) { return false; }>()}});
  table.push_back({"armor_class", OfMonster<[](const Game& game, const Monster& monster) {
                     return game.TypeOf(monster).armor_class;
                   }>()});
  for (const Property property : AllOf<Property>()) {
    table.push_back({NameOf(property), {.read = MonsterHasProperty, .key = IndexOf(property)}});
  }
  // Where a field has a trait's name, as `peaceful` does, the field is found first.
  for (const Trait trait : AllOf<Trait>()) {
    table.push_back({NameOf(trait), {.read = MonsterHasTrait, .key = IndexOf(trait)}});
  }
}

int ItemColumn(const Context& context, const Item& item) {
  return SquareOf(context.game, item).x - context.origin.x;
}
int ItemRow(const Context& context, const Item& item) {
  return SquareOf(context.game, item).y - context.origin.y;
}
bool ItemIsCarried(const Game& game, const Item& item) { return IsCarried(game, item.place); }
int StacksInside(const Game& game, const Item& item) {
  return CountItemsIn(game, Place::In(item.id));
}
ItemClass ClassOfItem(const Game& game, const Item& item) { return game.TypeOf(item).item_class; }
Effect EffectOfItem(const Game& game, const Item& item) { return game.TypeOf(item).effect; }

int64_t ItemHasTrait(const Context& context, const void* item, size_t key) {
  return context.game.TypeOf(*static_cast<const Item*>(item)).Is(static_cast<ItemTrait>(key)) ? 1
                                                                                              : 0;
}

void AddItemFields(FieldTable& table) {
  table.insert(table.end(), {{"x", Computed<Item, ItemColumn>()},
                             {"y", Computed<Item, ItemRow>()},
                             {"carried", OfItem<ItemIsCarried>()},
                             {"recognized", OfItem<IsRecognized>()},
                             {"contents", OfItem<StacksInside>()},
                             {"class", OfItem<ClassOfItem>()},
                             {"effect", OfItem<EffectOfItem>()}});
  for (const ItemTrait trait : AllOf<ItemTrait>()) {
    table.push_back({NameOf(trait), {.read = ItemHasTrait, .key = IndexOf(trait)}});
  }
}

template <BitGrid Caches::* kCache>
bool IsInCache(const Game& game, Point at) {
  return (game.caches.*kCache).Has(at);
}

bool IsOccupied(const Game& game, Point at) {
  return game.caches.occupied.Has(at) || at == game.hero.at;
}

TextId GodOfAltar(const Game& game, Point at) {
  const Altar* altar = game.level.AltarAt(at);
  return altar != nullptr ? altar->god : TextId::kNone;
}

TextId EngravingAt(const Game& game, Point at) {
  const auto found = std::ranges::find(game.level.engravings, at, &Engraving::at);
  return found != game.level.engravings.end() ? found->text : TextId::kNone;
}

bool TrapIsFound(const Game& game, Point at) {
  const Trap* trap = game.level.TrapAt(at);
  return trap != nullptr && trap->seen;
}

FieldTable SquareFields() {
  return {
      {"terrain", OfSquare<[](const Game& game, Point at) { return game.level.terrain[at]; }>()},
      {"x",
       Computed<Point, [](const Context& context, Point at) { return at.x - context.origin.x; }>()},
      {"y",
       Computed<Point, [](const Context& context, Point at) { return at.y - context.origin.y; }>()},
      {"lit", OfSquare<[](const Game& game, Point at) { return game.level.lit.Has(at); }>()},
      {"undiggable",
       OfSquare<[](const Game& game, Point at) { return game.level.undiggable.Has(at); }>()},
      {"ground", OfSquare<IsInCache<&Caches::ground>>()},
      {"littered", OfSquare<IsInCache<&Caches::littered>>()},
      {"has_trap", OfSquare<IsInCache<&Caches::trapped>>()},
      {"in_sight", OfSquare<IsInCache<&Caches::seen>>()},
      {"in_line", OfSquare<IsInCache<&Caches::in_line>>()},
      {"trap_found", OfSquare<TrapIsFound>()},
      {"occupied", OfSquare<IsOccupied>()},
      {"god", AsText(OfSquare<GodOfAltar>())},
      {"engraving", AsText(OfSquare<EngravingAt>())}};
}

Fields GatherFields() {
  Fields fields = StateFields();
  AddHeroFields(fields.game);
  AddMonsterFields(fields.monster);
  AddItemFields(fields.item);
  fields.square = SquareFields();
  return fields;
}

}  // namespace

const Fields& AllFields() {
  static const Fields kFields = GatherFields();
  return kFields;
}

}  // namespace yendor::query
