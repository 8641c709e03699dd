// Reading.
#include "rules/invocation/invocation.h"
#include "rules/items/effects.h"
#include "rules/items/handling.h"
#include "rules/items/table.h"
#include "rules/items/verbs.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/sight.h"
#include "world/table.h"

namespace yendor::items {

namespace {

// The hero casts no spells, so only a god cares that a book is a new one.
void Study(Turn& turn, const Item& book) {
  if (turn.TypeOf(book).item_class != ItemClass::kBook || book.kind == ItemKind::kBlankPaper)
    return;
  if (!turn.game().is_expanded() || std::exchange(turn.game().item_lore[book.kind].studied, true))
    return;
  turn.Did(Deed::kLearn, {.actor = {.hero = true},
                          .target = {.item = book.id},
                          .item = book.id,
                          .here = turn.hero().at});
}

}  // namespace

Rejection CheckRead(const Game& game, const Action& action) {
  const ItemClass item_class = game.TypeOf(*ItemNamed(game, action.object)).item_class;
  const bool written = item_class == ItemClass::kScroll || item_class == ItemClass::kBook;
  return written ? nullptr : "that is not something to read";
}

Outcome Read(Turn& turn, const Action& action) {
  Item& item = *ItemNamed(turn.game(), action.object);
  if (item.kind == ItemKind::kBookOfTheDead) return invocation::StartReading(turn, item);
  if (IsBlind(turn.game())) return Refuse(turn, world::kStatus, kCannotSee, &item);

  if (turn.TypeOf(item).effect == Effect::kNone) {
    turn.Emit(kScrolls, kMeansNothing, {.actor = turn.hero(), .item = &item});
    Discover(turn, item);
    Study(turn, item);
    return Outcome::kTookTime;
  }
  const Item scroll = Consume(turn, kScrolls, item);
  turn.Emit(kScrolls, kReads, {.actor = turn.hero(), .item = &scroll});
  TakeEffect(turn, {.rule = kScrolls, .item = scroll});
  return Outcome::kTookTime;
}

}  // namespace yendor::items
