// Choosing whom to fight, and how.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

constexpr int kThrowingRange = 4;
constexpr int kWandRange = 6;
constexpr int kTurnsAtBay = 3;

bool IsCornered(const Mind& mind) {
  return mind.senses.turn() - mind.memory.cornered_on <= kTurnsAtBay;
}

// Some are best left alone unless they are in the way: they are too slow to follow, or paralyse.
bool IsWorthFighting(const Mind& mind, const Creature& creature) {
  if (!creature.hostile()) return false;
  if (creature.species->bears_relic) return true;
  if (creature.id == mind.memory.foe && !(mind.hurries && IsOnAstral(mind))) return true;
  if (mind.assisted() && IsCornered(mind)) return true;
  // The Planes have too many foes to beat, so the hero only cuts a way through.
  if (mind.hurries && mind.branch() == Branch::kPlanes) return false;
  // It is safe to run past a spellcaster, but not to stand beside it while it calls for aid.
  if (mind.hurries) return creature.species->casts_spells && mind.memory.struck_on == mind.steps();
  return !IsAmong(creature.species->name,
                  mind.assisted() ? "ghost giant_eel kraken" : "floating_eye gray_ooze ghost");
}

// The nearest; of those a bearer, then a spellcaster, then the one already wounded, then the
// strongest.
const Creature* ChooseFoe(const Mind& mind, int distance) {
  const auto rank = [&](const Creature& creature) {
    return std::tuple(-Distance(mind.at(), creature.at), creature.species->bears_relic,
                      creature.species->casts_spells, creature.id == mind.memory.foe,
                      creature.species->level);
  };
  const Creature* foe = nullptr;
  for (const Creature& creature : mind.senses.creatures) {
    if (Distance(mind.at(), creature.at) > distance || !IsWorthFighting(mind, creature)) continue;
    if (foe == nullptr || rank(creature) > rank(*foe)) foe = &creature;
  }
  return foe;
}

// Whether something sent that way passes only open ground up to the target, and for `range` squares
// nobody whom it would be wrong to hit.
bool HasClearShot(const Mind& mind, Square target, int range) {
  const Heading heading = HeadingTo(mind.at(), target);
  const int distance = Distance(mind.at(), target);
  if (heading.From(mind.at(), distance) != target) return false;
  for (int steps = 1; steps <= range; ++steps) {
    const Square at = heading.From(mind.at(), steps);
    const Creature* creature = mind.senses.CreatureAt(at);
    if (creature != nullptr && !creature->hostile()) return false;
    if (steps < distance && IsSolid(mind.level().TileAt(at))) return false;
  }
  return true;
}

int CountInLine(const Mind& mind, Square target) {
  int count = 0;
  for (int steps = 1; steps <= kWandRange; ++steps) {
    count += mind.senses.CreatureAt(HeadingTo(mind.at(), target).From(mind.at(), steps)) != nullptr
                 ? 1
                 : 0;
  }
  return count;
}

// A ray reaches up to 13 squares, and comes back from a wall.
bool MayRebound(const Mind& mind, Square target) {
  const Heading heading = HeadingTo(mind.at(), target);
  for (int steps = 1; steps <= 4; ++steps) {
    if (IsSolid(mind.level().TileAt(heading.From(mind.at(), steps)))) return true;
  }
  return false;
}

bool ZapAt(Mind& mind, const Creature& foe) {
  const bool outmatched = foe.species->level >= mind.senses.stat(YD_STAT_LEVEL) ||
                          IsAmong(foe.species->name, "soldier_ant rothe unicorn killer_bee");
  const int health = mind.senses.health_percent();
  if (health >= (outmatched ? 70 : 40) || !HasClearShot(mind, foe.at, kWandRange)) return false;
  const Item* wand = FindIn(mind.senses.pack, [&](const Item& item) {
    const bool is_unknown = item.item_class == ItemClass::kWand && item.kind.empty();
    const bool is_safe = item.kind == "wand_of_striking" || !MayRebound(mind, foe.at);
    const bool is_wasted =
        item.kind == "wand_of_sleep" && mind.senses.turn() > mind.memory.attacked_on + 1;
    return (is_unknown || IsAttackWand(item)) && (is_safe || health < 25) && !is_wasted &&
           !mind.memory.tried_looks.contains(item.glyph);
  });
  if (wand == nullptr) return false;
  const int16_t look = wand->glyph;
  mind.DoToward(YD_VERB_ZAP, foe.at, wand->object);
  if (mind.senses.Heard("nothing_happens")) mind.memory.tried_looks.insert(look);
  return true;
}

bool ThrowAt(Mind& mind, const Creature& foe) {
  const Item* missile =
      FindIn(mind.senses.pack, [](const Item& item) { return IsMissile(item) && !item.worn(); });
  if (missile == nullptr || !HasClearShot(mind, foe.at, kThrowingRange)) return false;
  const bool is_dart_at_hand =
      missile->kind == "dart" && mind.senses.Worn(Slot::kWeapon) == nullptr;
  if (Distance(mind.at(), foe.at) == 1 && !is_dart_at_hand) return false;
  mind.level().inspected[foe.at] = 0;
  return mind.DoToward(YD_VERB_THROW, foe.at, missile->object);
}

// Whoever steps up to the other gives away the first blow.
bool AwaitBlow(Mind& mind, const Creature& foe) {
  constexpr int kMostWaits = 3;
  if (Distance(mind.at(), foe.at) != 2) return false;
  if (foe.id != mind.memory.awaited) mind.memory.waits = 0;
  mind.memory.awaited = foe.id;
  return ++mind.memory.waits <= kMostWaits && mind.Wait();
}

}  // namespace

bool IsThreatened(const Mind& mind) {
  if (mind.assisted()) return ChooseFoe(mind, 1) != nullptr;
  return ChooseFoe(mind, kThrowingRange) != nullptr ||
         mind.senses.turn() <= mind.memory.attacked_on + 1;
}

bool Strike(Mind& mind, const Creature& creature) {
  mind.memory.foe = creature.id;
  mind.memory.struck_on = mind.steps() + 1;
  return mind.DoToward(YD_VERB_ATTACK, creature.at);
}

// Rule base.effects: the priests summon faster than a sword can kill, so a ray clears the way.
bool CutThrough(Mind& mind, const Creature& blocker) {
  const bool is_worth_a_ray = IsOnAstral(mind) && CountInLine(mind, blocker.at) >= 2 &&
                              IsAmong(blocker.species->name, "priest angel") &&
                              HasClearShot(mind, blocker.at, kWandRange);
  return (is_worth_a_ray && ZapWishedWand(mind, "wand of death", blocker.at)) ||
         Strike(mind, blocker);
}

bool Charge(Mind& mind, const Creature& creature, int limit) {
  const Square at = creature.at;
  if (Distance(mind.at(), at) == 1) return Strike(mind, creature);
  const Square beside =
      mind.paths().Nearest([&](Square square) { return Distance(square, at) == 1; }, limit);
  return beside != kNowhere &&
         Walk(mind, beside, [&] { return mind.senses.CreatureAt(at) == nullptr; });
}

// Swings at each open square in turn, and stays with one where something is.
bool FightBlind(Mind& mind) {
  Memory& memory = mind.memory;
  if (!mind.senses.Is(Condition::kBlind) || mind.senses.turn() > memory.attacked_on + kTurnsAtBay) {
    return false;
  }
  for (size_t tries = 0; tries < kCompass.size(); ++tries, ++memory.blind_swings) {
    const Square at = kCompass[memory.blind_swings % kCompass.size()].From(mind.at());
    if (at == kNowhere || IsSolid(mind.level().TileAt(at))) continue;
    mind.DoToward(YD_VERB_ATTACK, at);
    if (mind.senses.Heard("combat.strikes_air")) ++memory.blind_swings;
    return true;
  }
  return false;
}

bool Fight(Mind& mind) {
  if (mind.senses.Is(Condition::kSwallowed)) return mind.Do(YD_VERB_ATTACK, 0, YD_DIRECTION_N);
  const Creature* foe = ChooseFoe(mind, mind.assisted() ? 1 : kThrowingRange);
  if (foe == nullptr) return (!mind.hurries || IsCornered(mind)) && FightBlind(mind);
  if (!mind.assisted() && (ZapAt(mind, *foe) || ThrowAt(mind, *foe) || AwaitBlow(mind, *foe))) {
    return true;
  }
  return Distance(mind.at(), foe->at) == 1 && Strike(mind, *foe);
}

}  // namespace yendor::bot
