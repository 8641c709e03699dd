#include "rules/movement/inquire.h"

#include "rules/astral/astral.h"
#include "rules/gehennom/gehennom.h"
#include "rules/gods/patron.h"
#include "rules/gods/wrath.h"
#include "rules/monsters/quirks.h"
#include "rules/movement/table.h"
#include "rules/oracle/oracle.h"
#include "rules/quest/quest.h"
#include "rules/shops/shops.h"
#include "rules/temple/temple.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/sight.h"

namespace yendor::movement {
namespace {

void LookAtScenery(Turn& turn, Point at) {
  const Level& level = turn.level();
  const Altar* altar = level.AltarAt(at);
  if (altar != nullptr && astral::ShowsAlignment(turn, at)) {
    const God* named = gods::GodOf(turn.game(), *altar);
    const char* god =
        named != nullptr ? named->title.c_str() : gods::GodName(turn.game(), altar->alignment);
    return turn.Emit(kLook, kSeesAltar, {.to = at, .word = god, .alignment = altar->alignment});
  }
  const Trap* trap = level.TrapAt(at);
  const bool shows_trap = trap != nullptr && trap->seen;
  turn.Emit(
      kLook, kSeesScenery,
      {.to = at, .word = shows_trap ? NameOf(trap->kind) : NameOf(ApparentTerrain(level, at))});
}

void LookAtItems(Turn& turn, Point at) {
  const Game& game = turn.game();
  const auto report = [&](const Item& item) {
    turn.Emit(kLook, kItemHere, {.item = &item, .to = at});
    shops::Quote(turn, item);
  };
  const Monster* mimic = MonsterAt(game, at);
  if (mimic != nullptr && mimic->disguised()) {
    report(Item{.kind = mimic->disguise});
  } else if (at == game.hero.at) {
    ForEachItemIn(game, Place::Floor(at), report);
  } else if (const Item* top = TopItemAt(game, at)) {
    report(*top);
  }
}

}  // namespace

// Rule base.look.
Outcome Look(Turn& turn, const Action& action) {
  Game& game = turn.game();
  const Point at = action.target == 0 ? game.hero.at : SquareNamed(action.target);
  Monster* monster = MonsterAt(game, at);
  const bool senses_monster = monster != nullptr && Senses(game, *monster);
  if (senses_monster) {
    turn.Emit(kLook, kSeesCreature,
              {.target = *monster, .to = at, .word = NameOf(monster->attitude)});
  }
  if (Sees(game, at) || (at == game.hero.at && !game.hero.Is(Status::kSwallowed))) {
    LookAtScenery(turn, at);
    ReadEngraving(turn, at);
    LookAtItems(turn, at);
  } else if (!senses_monster) {
    turn.Emit(kLook, kSeesNothing, {.to = at});
  }
  return Outcome::kFree;
}

void ReadEngraving(Turn& turn, Point at) {
  const std::vector<Engraving>& engravings = turn.level().engravings;
  const auto found = std::ranges::find(engravings, at, &Engraving::at);
  if (found != engravings.end() && Sees(turn.game(), at))
    turn.Emit(kEngraving, kReadsFloor, {.to = at, .text = found->text});
}

Rejection CheckTouch(const Game& game, const Action& /*action*/) {
  return game.is_expanded() ? nullptr : "nothing in this game answers to a touch";
}

// Rule base.touch.
Outcome Touch(Turn& turn, const Action& action) {
  const Point at = turn.hero().at + StepOf(action.direction());
  turn.Emit(kTouch, kTouches, {.actor = turn.hero(), .to = at.on_map() ? at : kNowhere});
  Monster* monster = MonsterAt(turn.game(), at);
  if (monster != nullptr && monster->disguised()) monsters::Unmask(turn, *monster);
  return Outcome::kTookTime;
}

// Rule base.chat.
Outcome Chat(Turn& turn, const Action& action) {
  const Hero& hero = turn.hero();
  if (hero.Is(Status::kMute) || hero.Is(Status::kStrangled) || hero.Is(Status::kSwallowed)) {
    turn.Emit(kChat, kCannotSpeak);
    return Outcome::kFree;
  }
  Monster* monster = MonsterAt(turn.game(), hero.at + StepOf(action.direction()));
  if (monster != nullptr && temple::IsPriest(*monster)) {
    return temple::ChatWithPriest(turn, *monster);
  }
  if (monster != nullptr && shops::ChatWithKeeper(turn, *monster)) return Outcome::kTookTime;
  if (monster != nullptr && quest::WillTalk(turn.game(), *monster)) {
    return quest::Chat(turn, *monster);
  }
  if (monster != nullptr && !monster->helpless() && gehennom::AwaitsToll(turn.game(), *monster)) {
    gehennom::DemandToll(turn, *monster);
  } else if (monster != nullptr && oracle::WillListen(*monster)) {
    oracle::Chat(turn, *monster);
  } else if (monster != nullptr && Senses(turn.game(), *monster)) {
    turn.Emit(kChat, kNoReply, {.actor = *monster});
  } else {
    turn.Emit(kChat, kNobodyThere);
  }
  return Outcome::kTookTime;
}

}  // namespace yendor::movement
