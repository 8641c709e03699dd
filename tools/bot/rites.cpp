// The invocation, and the offering on the Astral Plane.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

constexpr int kBellCharges = 3;
constexpr int kQuietRadius = 7;
constexpr int kStepsToAHeckler = 14;

// A wound would interrupt the reading, and the Bell has few rings to waste.
bool SilenceHecklers(Mind& mind) {
  for (const Creature& creature : mind.senses.creatures) {
    if (!creature.hostile() || Distance(mind.at(), creature.at) > kQuietRadius) continue;
    if (Charge(mind, creature, kStepsToAHeckler)) return true;
  }
  return false;
}

bool ChargeBell(Mind& mind) {
  if (mind.memory.bell_rings < kBellCharges) return false;
  const Item* scroll = mind.senses.Carried("scroll_of_charging");
  if (scroll != nullptr) return mind.Do(YD_VERB_READ, scroll->object);
  if (!CanWish(mind)) throw GivingUp("the Bell's charges are spent");
  const uint32_t wished = Wish(mind, "blessed scroll of charging");
  return wished == 0 || mind.Do(YD_VERB_READ, wished);
}

bool PrepareRelics(Mind& mind) {
  const Senses& senses = mind.senses;
  if (senses.Is(Condition::kBlind) || senses.Is(Condition::kConfused)) return mind.Wait();
  const Item* cursed =
      FindIn(senses.pack, [&](const Item& item) { return IsRelic(item) && IsCursed(mind, item); });
  if (cursed != nullptr) return LiftCurse(mind, cursed->object);
  const Item* candle = FindIn(senses.pack, IsCandle);
  if (candle != nullptr && senses.Carried("candelabrum")->candles < kSockets) {
    return mind.Do(YD_VERB_APPLY, candle->object);
  }
  return ChargeBell(mind);
}

// Rules invoke.order and invoke.window.
void LightRingAndRead(Mind& mind) {
  const Senses& senses = mind.senses;
  const auto use = [&](uint32_t verb, std::string_view relic) {
    mind.Do(verb, senses.Carried(relic)->object);
  };
  const auto is_lit = [&] { return senses.Carried("candelabrum")->Is(ItemFlag::kLit); };
  if (!is_lit()) use(YD_VERB_APPLY, "candelabrum");
  if (is_lit() && senses.HostileWithin(2) == nullptr) {
    use(YD_VERB_APPLY, "bell_of_opening");
    const int rung_on = senses.turn();
    if (senses.Heard("invoke.grave_air")) {
      mind.memory.cursed_relics.insert("bell_of_opening");
    } else {
      do {
        use(YD_VERB_READ, "book_of_the_dead");
      } while (senses.Heard("interrupted") && senses.turn() - rung_on <= 2);
    }
  }
  if (is_lit()) use(YD_VERB_APPLY, "candelabrum");  // The candles may be needed again.
}

// The hero's own if that is known, or else the nearest that may be.
Square ChooseAltar(Mind& mind, bool& is_sure) {
  const LevelMemory& level = mind.level();
  const int own = mind.senses.stat(YD_STAT_ALIGNMENT);
  int others = 0;
  for (const auto& [altar, god] : level.altar_gods) {
    is_sure = god == own;
    if (is_sure) return altar;
    others += god != 0 ? 1 : 0;
  }
  is_sure = others == 2;
  const auto nearest = [&](bool even_if_asked) {
    return mind.paths().Nearest(
        [&](Square at) {
          if (level.TileAt(at) != Tile::kAltar) return false;
          const auto known = level.altar_gods.find(at);
          return known == level.altar_gods.end() || (even_if_asked && known->second == 0);
        },
        kAnyCost);
  };
  const Square unasked = nearest(is_sure);
  if (unasked != kNowhere || level.Count(Tile::kAltar) < 3) return unasked;
  is_sure = true;  // No priest will say, so only a guess is left.
  return nearest(true);
}

// Rule astral.learn, for when no greeting has come.
bool AskAboutAltar(Mind& mind, Square altar) {
  if (mind.senses.Is(Condition::kBlind)) return mind.Wait();
  const Creature* priest = FindIn(mind.senses.creatures, [&](const Creature& creature) {
    return creature.species->name == "high_priest" && Distance(creature.at, mind.at()) == 1;
  });
  mind.level().altar_gods[altar] = 0;
  return priest == nullptr ? mind.Wait() : mind.DoToward(YD_VERB_CHAT, priest->at);
}

}  // namespace

bool PerformInvocation(Mind& mind) {
  const Square square = mind.level().Find(Tile::kVibratingSquare);
  if (Distance(mind.at(), square) <= kQuietRadius && SilenceHecklers(mind)) return true;
  if (mind.at() != square) return WalkTo(mind, square) || SearchForWay(mind);
  if (!PrepareRelics(mind)) LightRingAndRead(mind);
  return true;
}

bool OfferAmulet(Mind& mind) {
  bool is_sure = false;
  const Square altar = ChooseAltar(mind, is_sure);
  if (altar == kNowhere) return SearchForWay(mind);
  if (!is_sure && Distance(mind.at(), altar) <= 1) return AskAboutAltar(mind, altar);
  if (mind.at() != altar) return WalkTo(mind, altar) || mind.Wait();
  return mind.Do(YD_VERB_OFFER, mind.senses.Carried("amulet_of_yendor")->object);
}

}  // namespace yendor::bot
