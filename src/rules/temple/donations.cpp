// Chatting with a priest, and what gifts to him buy.
#include <algorithm>

#include "rules/temple/ministry.h"
#include "rules/temple/table.h"
#include "rules/temple/temple.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"

namespace yendor::temple {
namespace {

constexpr int kMostAlms = 2;

// Where each tier starts, for each of the hero's levels.
constexpr int kPiousGift = 200;
constexpr int kProtectingGift = 400;
constexpr int kLargeGift = 600;

constexpr int kShortestClairvoyance = 500;
constexpr int kLongestClairvoyance = 999;
constexpr int kLeastFirstProtection = 2;
constexpr int kMostFirstProtection = 4;
constexpr int kSureProtection = 9;
constexpr int kMostProtection = 20;
constexpr int kTurnsBetweenAbsolutions = 5000;
constexpr int kRecordForLargeGift = 2;

void Reply(Turn& turn, const Rule& rule, const Message& message, Monster& priest) {
  turn.Emit(rule, message, {.actor = priest, .target = turn.hero()});
}

bool WillTalk(const Level& level, const Monster& priest) {
  return !priest.helpless() && priest.fleeing == 0 && !priest.hostile() && Tends(level, priest) &&
         IsIntact(level, priest);
}

// Rule temple.chat.bad.
void Rebuff(Turn& turn, Monster& priest) {
  priest.asleep = false;
  Reply(turn, kChatBad, kRebuffs, priest);
  SetAttitude(turn, kChatBad, priest, Attitude::kHostile);
}

// Rule temple.chat.poor.
void GiveAlms(Turn& turn, Monster& priest) {
  const Hero& hero = turn.hero();
  if (!IsCoaligned(hero, priest) || hero.record < 0) {
    return Reply(turn, kChatPoor, kIgnoresPauper, priest);
  }
  Item* coins = nullptr;
  ForEachItemIn(turn.game(), Place::With(priest.id), [&](Item& item) {
    if (item.kind == ItemKind::kGold) coins = &item;
  });
  if (coins == nullptr) return Reply(turn, kChatPoor, kHasNoAlms, priest);

  const int alms = std::min(coins->count, kMostAlms);
  turn.Emit(kChatPoor, kGivesAlms, {.actor = priest, .target = turn.hero(), .amount = alms});
  MoveSome(turn, kChatPoor, *coins, alms, Place::Pack());
}

// Rule temple.give.none.
void ScornMiser(Turn& turn, Monster& priest) {
  Reply(turn, kGiveNone, kScorns, priest);
  if (IsCoaligned(turn.hero(), priest)) ChangeRecord(turn, kGiveNone, -1);
}

// Rule temple.give.pious.
void RewardPiety(Turn& turn, Monster& priest, bool generous) {
  Reply(turn, kGivePious, generous ? kGrantsSight : kPraisesPiety, priest);
  if (!generous) return;
  const int turns = turn.Range(kClairvoyanceTurns, kShortestClairvoyance, kLongestClairvoyance);
  ExtendStatus(turn, kGivePious, Status::kClairvoyant, turns);
  if (IsCoaligned(turn.hero(), priest) && HasSinned(turn.hero())) ChangeRecord(turn, kGivePious, 1);
}

bool EarnsProtection(Turn& turn) {
  const int points = turn.hero().protection;
  if (points >= kMostProtection) return false;
  return points < kSureProtection || turn.Chance(kEarnsProtection, 1, points);
}

// Rule temple.give.protection.
void GrantProtection(Turn& turn, Monster& priest) {
  Hero& hero = turn.hero();
  const bool first = !hero.donations.ever_protected && hero.protection == 0;
  const int points =
      first ? turn.Range(kFirstProtection, kLeastFirstProtection, kMostFirstProtection) : 1;
  hero.donations.ever_protected = true;
  Reply(turn, kGiveProtection, kGrantsProtection, priest);
  ChangeProtection(turn, kGiveProtection, points);
}

// Rule temple.give.large.
void RewardLargesse(Turn& turn, Monster& priest, bool generous) {
  Hero& hero = turn.hero();
  Reply(turn, kGiveLarge, kPraisesLargesse, priest);
  if (!generous || !IsCoaligned(hero, priest)) return;

  if (hero.record < 0 && turn.now() - hero.donations.absolved_on > kTurnsBetweenAbsolutions) {
    hero.donations.absolved_on = turn.now();
    ChangeRecord(turn, kGiveLarge, -hero.record);
  } else {
    ChangeRecord(turn, kGiveLarge, kRecordForLargeGift);
  }
}

}  // namespace

Outcome ChatWithPriest(Turn& turn, Monster& priest) {
  RevealGod(turn, priest);
  if (!WillTalk(turn.level(), priest)) {
    Rebuff(turn, priest);
  } else if (turn.hero().gold == 0) {
    GiveAlms(turn, priest);
  } else {
    Reply(turn, kGive, kAsksGift, priest);
    turn.Ask({.topic = Topic::kDonation, .monster = priest.id});
  }
  return Outcome::kTookTime;
}

// Rule temple.give.
void AnswerDonation(Turn& turn, const Question& question, int offer) {
  Monster* priest = turn.level().FindMonster(question.monster);
  if (priest == nullptr) return;
  const Hero& hero = turn.hero();
  const int gift = std::clamp(offer, 0, hero.gold);
  turn.Emit(kGive, gift > 0 ? kTakesGift : kTakesNothing,
            {.actor = hero, .target = *priest, .amount = gift});
  if (gift == 0) return ScornMiser(turn, *priest);

  MovePurse(turn, kGive, gift, Place::With(priest->id));
  const bool generous = hero.gold < 2 * int64_t{gift};
  if (gift < kPiousGift * hero.level) {
    Reply(turn, kGiveSmall, kThanks, *priest);
  } else if (gift < kProtectingGift * hero.level) {
    RewardPiety(turn, *priest, generous);
  } else if (gift < kLargeGift * hero.level && EarnsProtection(turn)) {
    GrantProtection(turn, *priest);
  } else {
    RewardLargesse(turn, *priest, generous);
  }
}

}  // namespace yendor::temple
