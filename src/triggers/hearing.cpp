// Rule trigger.order.
#include "triggers/hearing.h"

#include <algorithm>

#include "rules/combat/afflictions.h"
#include "rules/combat/defenses.h"
#include "rules/gods/patron.h"
#include "triggers/firing.h"
#include "triggers/reach.h"
#include "triggers/setters.h"
#include "triggers/table.h"
#include "triggers/triggers.h"
#include "world/creatures.h"
#include "world/sight.h"
#include "worldgen/layout.h"

namespace yendor::triggers {
namespace {

constexpr EnumSet<Deed> kWatchingDeeds{Deed::kEnter, Deed::kLeave, Deed::kAny};
constexpr Dice kFumeDice{.count = 2, .sides = 6};

bool MustWait(Turn& turn) {
  const Hearing& hearing = turn.log().hearing;
  return hearing.firings >= kMostFirings || hearing.effort > kMostEffort || IsAsking(turn.game());
}

const Rule& RuleOfCue(const Trigger& trigger) {
  if (trigger.deeds.Has(Deed::kSignal)) return kOnSignal;
  if (trigger.deeds.Meets({Deed::kEnter, Deed::kLeave})) return kOnEnter;
  if (trigger.deeds.Has(Deed::kSee)) return kOnSee;
  return trigger.deeds.Has(Deed::kDie) ? kOnDie : kOnAct;
}

bool HappensThere(const PlacedPiece& placed, const Trigger& trigger, Deed deed,
                  const Happening& happening) {
  if (trigger.regions.empty()) return true;
  const bool is_in = InRegionsOf(placed, trigger, happening.occasion.here);
  if (deed != Deed::kEnter && deed != Deed::kLeave) return is_in;
  return is_in == (deed == Deed::kEnter) && is_in != InRegionsOf(placed, trigger, happening.from);
}

bool FitsOccasion(Turn& turn, PlacedPiece& placed, const Trigger& trigger,
                  const Occasion& occasion) {
  if (trigger.success.value_or(occasion.success) != occasion.success) return false;
  if (!trigger.manners.empty() && !trigger.manners.Has(occasion.manner)) return false;
  try {
    Firing firing(turn, placed, occasion);
    const auto admits = [&](const std::optional<Selector>& selector, const Referent& thing) {
      return !selector || firing.Admits(*selector, thing);
    };
    return admits(trigger.actor, occasion.actor) && admits(trigger.target, occasion.target) &&
           admits(trigger.item, {.item = occasion.item});
  } catch (const Exhausted&) {
    return false;
  }
}

void Tell(Turn& turn, PlacedPiece& placed, Deed deed, const Happening& happening) {
  const Program& program = ProgramOf(turn.game(), placed);
  for (const Trigger* trigger : program.by_deed[deed]) {
    if (deed == Deed::kSignal &&
        program.signals[trigger->signal] != turn.game().texts[happening.signal])
      continue;
    if (!HappensThere(placed, *trigger, deed, happening) || IsSpent(placed, *trigger) ||
        turn.over())
      continue;
    if (!IsAtHand(turn.game(), *trigger) && deed != Deed::kSignal) continue;
    if (FitsOccasion(turn, placed, *trigger, happening.occasion))
      Fire(turn, placed, *trigger, happening.occasion);
  }
}

void HearQueue(Turn& turn) {
  Hearing& hearing = turn.log().hearing;
  while (hearing.heard < hearing.queue.size()) {
    const Happening happening = hearing.queue[hearing.heard++];
    if (happening.addressee != nullptr) {
      Tell(turn, *happening.addressee, Deed::kSignal, happening);
      continue;
    }
    ForEachPieceAtHand(turn.game(), [&](PlacedPiece& placed) {
      if (happening.deed == Deed::kEnter) Tell(turn, placed, Deed::kLeave, happening);
      Tell(turn, placed, happening.deed, happening);
    });
  }
  hearing.queue.clear();
  hearing.heard = 0;
}

// Null if none falls due by then.
PlacedPiece* FirstDue(Game& game, int last_turn) {
  PlacedPiece* first = nullptr;
  ForEachPieceAtHand(game, [&](PlacedPiece& placed) {
    if (placed.signals.empty() || placed.signals.front().due > last_turn) return;
    if (first == nullptr || placed.signals.front().due < first->signals.front().due)
      first = &placed;
  });
  return first;
}

void Deliver(Turn& turn, int last_turn) {
  while (!MustWait(turn) && !turn.over()) {
    PlacedPiece* placed = FirstDue(turn.game(), last_turn);
    if (placed == nullptr) return;
    const Signal signal = placed->signals.front();
    placed->signals.erase(placed->signals.begin());
    if (signal.trigger == 0) {
      Tell(turn, *placed, Deed::kSignal, {.occasion = signal.occasion, .signal = signal.name});
      continue;
    }
    const Trigger& waiting = ProgramOf(turn.game(), *placed).triggers[signal.trigger - 1];
    if (!IsSpent(*placed, waiting)) Fire(turn, *placed, waiting, signal.occasion);
  }
}

void WatchFor(const PlacedPiece& placed, const Selector& seer, const Selector& wanted,
              Listening& listening) {
  const bool is_hero = seer.base == Selector::Base::kHero;
  if (is_hero && wanted.base == Selector::Base::kRegion) {
    listening.sought = listening.sought | placed.region(wanted.index);
  } else {
    (is_hero && wanted.sorts == EnumSet<Sort>{Sort::kItem} ? listening.seeks_items
                                                           : listening.looks_always) = true;
  }
  listening.looks_always = listening.looks_always || !placed.sightings.empty();
}

void ListenFor(const PlacedPiece& placed, const Trigger& trigger, Listening& listening) {
  listening.deeds.Add(trigger.deeds);
  if (trigger.deeds.Has(Deed::kSee)) WatchFor(placed, *trigger.actor, *trigger.target, listening);
  if (!trigger.deeds.Meets(kWatchingDeeds)) return;
  if (trigger.deeds.Has(Deed::kLeave)) listening.deeds.Add(Deed::kEnter);
  for (const size_t region : trigger.regions)
    listening.watched = listening.watched | placed.region(region);
}

void Listen(Game& game) {
  Listening& listening = game.caches.listening;
  const bool was_exact = listening.exact;
  if (!was_exact) listening = {};
  listening.next_due = std::numeric_limits<int32_t>::max();
  ForEachPieceAtHand(game, [&](const PlacedPiece& placed) {
    if (!placed.signals.empty())
      listening.next_due = std::min(listening.next_due, placed.signals.front().due);
    if (was_exact || placed.found.piece->wiring.triggers.empty()) return;
    for (const Trigger& trigger : ProgramOf(game, placed).triggers) {
      if (!IsSpent(placed, trigger) && IsAtHand(game, trigger))
        ListenFor(placed, trigger, listening);
    }
  });
}

void RunUpTo(Turn& turn, int last_turn) {
  Game& game = turn.game();
  if (game.caches.listening.next_due <= last_turn) Deliver(turn, last_turn);
  HearQueue(turn);
  gods::PartIfFaithless(turn);
  Listen(game);
}

void BreatheFumes(Turn& turn, const PassingTerrain& fume) {
  Monster* monster = MonsterAt(turn.game(), fume.at);
  if (turn.over() || (monster == nullptr && fume.at != turn.hero().at)) return;
  const Who victim = monster != nullptr ? Who(*monster) : Who(turn.hero());
  turn.Emit(kSet, kEngulfedBy, {.target = victim, .to = fume.at, .word = NameOf(fume.is)});
  const int damage = combat::SoftenHazard(turn.game(), victim, turn.Sum(kFumeDamage, kFumeDice));
  combat::Inflict(
      turn, kSet, victim,
      {.harm = fume.is == Terrain::kFlame ? Harm::kFire : Harm::kCold, .amount = damage});
}

// What cannot revert now, as when the hero stands where a wall was, tries again next turn.
void AgePassingTerrain(Turn& turn) {
  for (const PassingTerrain& square : std::vector(turn.level().passing)) {
    if (kFumes.Has(square.is) && square.ends_on >= turn.now()) BreatheFumes(turn, square);
    const bool lasts = square.ends_on > turn.now() || turn.level().terrain[square.at] != square.is;
    if (!lasts && !turn.over()) ChangeTerrain(turn, kSet, square.at, square.was);
  }
}

}  // namespace

bool IsSpent(const PlacedPiece& placed, const Trigger& trigger) {
  return trigger.once &&
         std::ranges::binary_search(placed.spent, trigger.number, {}, &SpentTrigger::trigger);
}

bool InRegionsOf(const PlacedPiece& placed, const Trigger& trigger, Point at) {
  return std::ranges::any_of(trigger.regions,
                             [&](size_t region) { return placed.region(region).Has(at); });
}

void Fire(Turn& turn, PlacedPiece& placed, const Trigger& trigger, const Occasion& occasion) {
  if (!IsAtHand(turn.game(), trigger)) {
    std::vector<Signal>& waiting = turn.game().realm.waiting;
    if (waiting.size() < kMostSignals)
      waiting.push_back({.trigger = trigger.number, .occasion = occasion});
    return;
  }
  if (MustWait(turn))
    return Post(turn.game(), placed, {.trigger = trigger.number, .occasion = occasion});
  Hearing& hearing = turn.log().hearing;
  if (hearing.began_on == 0) hearing.began_on = turn.now();
  bool ran = true;
  try {
    ran = Firing(turn, placed, occasion).Run(trigger.body);
  } catch (const Exhausted&) {
    turn.Mark(kOrder);
  }
  if (!ran && trigger.body.otherwise.empty()) return;
  ++hearing.firings;
  turn.Mark(RuleOfCue(trigger));
  turn.Mark(trigger.mark);
  if (!ran || !trigger.once) return;
  placed.spent.insert(
      std::ranges::lower_bound(placed.spent, trigger.number, {}, &SpentTrigger::trigger),
      {trigger.number});
  std::erase_if(placed.sightings,
                [&](const Sighting& old) { return old.trigger == trigger.number; });
  turn.game().caches.listening.exact = false;
}

void Start(Turn& turn) {
  Game& game = turn.game();
  const auto is_waiting = [](const PlacedPiece& placed) { return !placed.signals.empty(); };
  if (std::ranges::none_of(game.level.pieces, is_waiting)) return;
  // It has a budget of its own, and neither the patron nor the realm has a part in it.
  Hearing outer = std::exchange(turn.log().hearing, {});
  PlacedPiece creed = std::exchange(game.creed, {});
  Realm realm = std::exchange(game.realm, {});
  {
    const Turn::Generating generating(
        turn, worldgen::StreamOf(game.future_seed, Purpose::kTriggers, game.level.id));
    Deliver(turn, 0);
    HearQueue(turn);
  }
  game.creed = std::move(creed);
  game.realm = std::move(realm);
  turn.log().hearing = std::move(outer);
  RebuildCaches(game);
}

void Run(Turn& turn) { RunUpTo(turn, turn.now() - 1); }

void EndTurn(Turn& turn) {
  turn.log().hearing.turn_is_ending = true;
  AgePassingTerrain(turn);
  RunUpTo(turn, turn.now());
  turn.log().hearing.turn_is_ending = false;
}

}  // namespace yendor::triggers
