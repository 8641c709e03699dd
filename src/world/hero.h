// The hero's numbers and conditions. Every change saturates, and is reported under the caller's
// rule.
#pragma once

#include "world/turn.h"

namespace yendor {

// Intrinsic, or conferred by gear.
inline bool Has(const Game& game, Property property) {
  return game.hero.properties.Has(property) || game.caches.gear.properties.Has(property);
}
inline bool Levitates(const Game& game) {
  return game.hero.Is(Status::kLevitating) || Has(game, Property::kLevitation);
}

// With a luckstone's share.
inline int LuckOf(const Game& game) { return game.hero.luck + game.caches.gear.luck; }
inline int ArmorClassOf(const Game& game) {
  return 10 - game.caches.gear.armor - game.hero.protection;
}
int ScoreOf(const Game& game);

YD_ENUM(Burden, kUnburdened, kBurdened, kStressed, kStrained, kOvertaxed, kOverloaded)
Burden BurdenOf(const Game& game);
// The movement points that the hero gains each turn.
int SpeedOf(const Game& game);

YD_ENUM(Hunger, kSatiated, kFed, kHungry, kWeak, kFainting)
Hunger HungerOf(const Hero& hero);

void ChangeRecord(Turn& turn, const Rule& rule, int change);
void ChangeLuck(Turn& turn, const Rule& rule, int change);
void ChangeAnger(Turn& turn, const Rule& rule, int change);
void ChangeProtection(Turn& turn, const Rule& rule, int change);
void ChangeAttribute(Turn& turn, const Rule& rule, Attribute attribute, int change);
// Never above the maximum.
void Heal(Turn& turn, const Rule& rule, int hit_points);
// Only the purse changes; MovePurse and MoveItem are what conserve coins.
void ChangePurse(Turn& turn, const Rule& rule, int change);

// 0 ends it.
void SetStatus(Turn& turn, const Rule& rule, Status status, int turns);
void ExtendStatus(Turn& turn, const Rule& rule, Status status, int turns);

// Ends whatever the hero is in the middle of.
void Interrupt(Turn& turn, const Rule& rule);

// Ends the game by ascending, escaping or quitting. Death goes through KillHero.
void EndGame(Turn& turn, const Rule& rule, GameStatus status);

}  // namespace yendor
