// The values that query/ cannot work out for itself, since it comes before world/.
#include "lab/script_command.h"
#include "turn/catalog.h"
#include "world/geography.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/sight.h"
#include "world/trade.h"

namespace yendor::lab {
namespace {

using query::Computed;
using query::Context;

template <auto kCompute>
query::Field OfGame() {
  return Computed<Game, [](const Context&, const Game& game) { return kCompute(game); }>();
}

Hunger HeroHunger(const Game& game) { return HungerOf(game.hero); }
bool MonsterIsSensed(const Context& context, const Monster& monster) {
  return Senses(context.game, monster);
}
bool ItemIsCarried(const Context& context, const Item& item) {
  return IsCarried(context.game, item.place);
}
bool ItemIsRecognized(const Context& context, const Item& item) {
  return IsRecognized(context.game, item);
}
int ItemColumn(const Context& context, const Item& item) {
  return SquareOf(context.game, item).x - context.origin.x;
}
int ItemRow(const Context& context, const Item& item) {
  return SquareOf(context.game, item).y - context.origin.y;
}
int StacksInside(const Context& context, const Item& item) {
  return CountItemsIn(context.game, Place::In(item.id));
}

query::Fields ScriptFields() {
  query::Fields fields = query::StateFields();
  fields.game.insert(fields.game.end(), {{"hero.armor_class", OfGame<ArmorClassOf>()},
                                         {"hero.owed", OfGame<TotalOwed>()},
                                         {"hero.burden", OfGame<BurdenOf>()},
                                         {"hero.hunger", OfGame<HeroHunger>()},
                                         {"hero.speed", OfGame<SpeedOf>()},
                                         {"hero.total_luck", OfGame<LuckOf>()},
                                         {"hero.score", OfGame<ScoreOf>()},
                                         {"game.score", OfGame<ScoreOf>()},
                                         {"game.difficulty", OfGame<DifficultyOf>()}});
  fields.monster.push_back({"sensed", Computed<Monster, MonsterIsSensed>()});
  fields.item.insert(fields.item.end(), {{"x", Computed<Item, ItemColumn>()},
                                         {"y", Computed<Item, ItemRow>()},
                                         {"carried", Computed<Item, ItemIsCarried>()},
                                         {"recognized", Computed<Item, ItemIsRecognized>()},
                                         {"contents", Computed<Item, StacksInside>()}});
  return fields;
}

}  // namespace

query::Vocabulary ScriptVocabulary(const Content& content, const query::Tags& tags) {
  static const query::Fields kFields = ScriptFields();
  return {.content = content, .fields = kFields, .tags = tags, .rules = AllRules()};
}

}  // namespace yendor::lab
