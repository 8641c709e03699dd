#include "rules/oracle/oracle.h"

#include <array>
#include <bit>

#include "rules/oracle/table.h"
#include "world/items.h"

namespace yendor::oracle {
namespace {

constexpr int kMinorPrice = 50;
constexpr int kMajorBasePrice = 500;
constexpr int kMajorPricePerLevel = 50;

constexpr std::array kMinorHints{&kOfVaults,  &kOfAltars,  &kOfPriests, &kOfEyes,
                                 &kOfLizards, &kOfWraiths, &kOfTrolls,  &kOfWater,
                                 &kOfPrayer,  &kOfLuck,    &kOfCandles, &kOfBoulders,
                                 &kOfWishes,  &kOfJelly,   &kOfBags,    &kOfGloves};

struct Prophecy {
  const Message* words;
  LevelId level;  // That it is about. She is silent on one that this dungeon lacks.
  bool tells_depth = true;
};

// Saves hold these by position: only append.
std::array<Prophecy, kMajorHints> PropheciesOf(const Layout& layout) {
  return {{{&kOfSupplies, layout.supplies},
           {&kOfQuest, layout.branches[Branch::kQuest].entrance},
           {&kOfLudios, layout.branches[Branch::kLudios].entrance},
           {&kOfMedusa, layout.specials[Special::kMedusa]},
           {&kOfCastle, layout.specials[Special::kCastle]},
           {&kOfJuiblex, layout.specials[Special::kJuiblex]},
           {&kOfTolls, layout.specials[Special::kAsmodeus]},
           {&kOfVlad, layout.branches[Branch::kVlad].entrance},
           {&kOfTower, layout.specials[Special::kFakePortal]},
           {&kOfSquare, layout.specials[Special::kInvocation]},
           {&kOfRite, layout.specials[Special::kInvocation], false},
           {&kOfPlanes, layout.specials[Special::kEarth], false},
           {&kOfRiders, layout.specials[Special::kAstral], false},
           {&kOfOffering, layout.specials[Special::kAstral], false}}};
}

// A bit for each.
uint32_t UntoldProphecies(const Game& game) {
  uint32_t untold = 0;
  uint32_t bit = 1;
  for (const Prophecy& prophecy : PropheciesOf(game.layout)) {
    if (prophecy.level.exists()) untold |= bit;
    bit <<= 1U;
  }
  return untold & ~game.prophecies;
}

int PriceOf(Topic topic, const Hero& hero) {
  return topic == Topic::kMinorHint ? kMinorPrice
                                    : kMajorBasePrice + kMajorPricePerLevel * hero.level;
}

// Tells the hero if it cannot be had.
bool IsForSale(Turn& turn, Monster& oracle, Topic topic) {
  if (topic == Topic::kMajorHint && UntoldProphecies(turn.game()) == 0) {
    turn.Emit(kPrice, kSpent, {.actor = oracle});
    return false;
  }
  const int price = PriceOf(topic, turn.hero());
  turn.Emit(kLayout, topic == Topic::kMinorHint ? kOffersMinor : kOffersMajor,
            {.actor = oracle, .amount = price});
  if (turn.hero().gold >= price) return true;
  turn.Emit(kPrice, kTooDear, {.amount = price});
  return false;
}

void Offer(Turn& turn, Monster& oracle, Topic topic) {
  if (IsForSale(turn, oracle, topic)) turn.Ask({.topic = topic, .monster = oracle.id});
}

void TellMinorHint(Turn& turn, Monster& oracle) {
  const int which = turn.Range(kWhichMinor, 1, static_cast<int>(kMinorHints.size()));
  turn.Emit(kPrice, *kMinorHints[which - 1], {.actor = oracle});
}

void TellMajorHint(Turn& turn, Monster& oracle) {
  Game& game = turn.game();
  uint32_t untold = UntoldProphecies(game);
  for (int which = turn.Range(kWhichMajor, 1, std::popcount(untold)); which > 1; --which)
    untold &= untold - 1;
  const auto index = static_cast<unsigned>(std::countr_zero(untold));
  game.prophecies |= 1U << index;
  const Prophecy prophecy = PropheciesOf(game.layout)[index];
  turn.Emit(
      kPrice, *prophecy.words,
      {.actor = oracle, .amount = prophecy.tells_depth ? game.layout.DepthOf(prophecy.level) : 0});
}

}  // namespace

// Rule oracle.layout.
void Chat(Turn& turn, Monster& oracle) {
  if (oracle.hostile()) return turn.Emit(kLayout, kSpurns, {.actor = oracle});
  Offer(turn, oracle, Topic::kMinorHint);
}

// Rule oracle.price.
void AnswerOffer(Turn& turn, const Question& question, bool accepts) {
  Monster* oracle = turn.level().FindMonster(question.monster);
  if (oracle == nullptr) return;
  const bool is_minor = question.topic == Topic::kMinorHint;
  if (!accepts) {
    if (is_minor) Offer(turn, *oracle, Topic::kMajorHint);
    return;
  }
  const int price = PriceOf(question.topic, turn.hero());
  // Only an altered save holds an offer that cannot be met.
  if (turn.hero().gold < price || (!is_minor && UntoldProphecies(turn.game()) == 0)) return;
  turn.Emit(kPrice, kPaid, {.actor = turn.hero(), .target = *oracle, .amount = price});
  MovePurse(turn, kPrice, price, Place::With(oracle->id));
  is_minor ? TellMinorHint(turn, *oracle) : TellMajorHint(turn, *oracle);
}

}  // namespace yendor::oracle
