// The invariants of the invocation.
#include <algorithm>
#include <string_view>

#include "audit/families.h"

namespace yendor::audit {
namespace {

constexpr std::array kInvocationRelics{ItemKind::kCandelabrum, ItemKind::kBellOfOpening,
                                       ItemKind::kBookOfTheDead};

bool IsKeptOutOfContainers(ItemKind kind) {
  return std::ranges::count(kInvocationRelics, kind) > 0 || kind == ItemKind::kAmuletOfYendor ||
         kind == ItemKind::kFakeAmulet;
}

Fault RelicFault(const Pool<Item>& items) {
  for (const Item& item : items) {
    if (item.place.holder == Holder::kContainer && IsKeptOutOfContainers(item.kind)) {
      return "a relic, the Amulet or a fake is in a container";
    }
    if (item.kind == ItemKind::kBellOfOpening && (item.charges < 0 || item.charges > 5)) {
      return "the Bell's charges are outside 0 to 5";
    }
    if (item.kind != ItemKind::kCandelabrum) continue;
    if (item.candles < 0 || item.candles > 7) return "the Candelabrum's candles are outside 0 to 7";
    if (item.lit && (item.candles == 0 || item.fuel <= 0)) {
      return "the Candelabrum burns without candles or fuel";
    }
  }
  return nullptr;
}

// Null until it has been visited.
const Level* InvocationLevelOf(const Game& game) {
  if (game.level.special == Special::kInvocation) return &game.level;
  const DepartedLevel* departed = FindDeparted(game, game.layout.specials[Special::kInvocation]);
  return departed == nullptr ? nullptr : &departed->level;
}

Fault StairFault(const Level& level, bool open) {
  const auto stairs = std::ranges::count(level.exits, ExitKind::kDown, &Exit::kind);
  const auto squares = std::ranges::count(level.traps, TrapKind::kVibratingSquare, &Trap::kind);
  if (open && stairs == 0) return "the invocation succeeded, but there is no stair";
  if (level.drawn) return nullptr;  // A scenario's map holds whatever it places.
  if (stairs != (open ? 1 : 0)) return "the invocation level has a stair that no reading opened";
  if (squares != (open ? 0 : 1)) return "the vibrating square is missing, doubled or left over";
  return nullptr;
}

// Those that some other rule reports are not the invocation's doing: a monster may open a door.
bool ChangedTerrainUnaided(const Change& change) {
  int unexplained = 0;
  kWholeMap.ForEach([&](Point at) {
    if (change.before.level.terrain[at] != change.after.level.terrain[at]) ++unexplained;
  });
  for (const Event& event : change.log.events) {
    if (event.message->kind != EventKind::kTerrainChanged) continue;
    if (!std::string_view(event.rule->id).starts_with("invoke.")) --unexplained;
  }
  return unexplained > 0;
}

bool LostARelic(const Change& change) {
  const auto count = [](const Game& game, ItemKind kind) {
    return std::ranges::count(game.hero.pack, kind, &Item::kind) +
           std::ranges::count(game.level.items, kind, &Item::kind);
  };
  return std::ranges::any_of(kInvocationRelics, [&](ItemKind relic) {
    return count(change.after, relic) < count(change.before, relic);
  });
}

// The reading takes its own step, so the ring came before it.
Fault SuccessFollowsARing(const Change& change) {
  constexpr int kWindowTurns = 4;
  const Invocation& rite = change.before.invocation;
  for (const Event& event : change.log.events) {
    if (event.rule->id != std::string_view("invoke.success")) continue;
    if (rite.rung_on == 0 || event.turn - rite.rung_on > kWindowTurns) {
      return "a reading succeeded with no ring in the 4 turns before it";
    }
    if (!rite.lit_since_ring && !change.before.nethack(Option::kInvokeOrder)) {
      return "a reading succeeded with the relics out of order";
    }
  }
  return nullptr;
}

bool HasDarkCandelabrum(const Pool<Item>& items) {
  return std::ranges::any_of(
      items, [](const Item& item) { return item.kind == ItemKind::kCandelabrum && !item.lit; });
}

}  // namespace

Fault RelicsOfLevel(const Level& level) { return RelicFault(level.items); }

Fault InvocationState(const Game& game) {
  if (const Fault fault = RelicFault(game.hero.pack)) return fault;
  const Invocation& rite = game.invocation;
  if (rite.rung_on < 0 || rite.rung_on > game.turn) return "the Bell was rung outside the game";
  if (rite.lit_since_ring && rite.rung_on == 0) return "the flame outlasts a ring that never was";
  if (rite.lit_since_ring &&
      (HasDarkCandelabrum(game.hero.pack) || HasDarkCandelabrum(game.level.items))) {
    return "a ring outlasts the flame";
  }
  const Level* level = InvocationLevelOf(game);
  return level == nullptr ? nullptr : StairFault(*level, rite.open);
}

Fault InvocationStep(const Change& change) {
  const bool was_open = change.before.invocation.open;
  const bool opened = !was_open && change.after.invocation.open;
  if (was_open && !change.after.invocation.open) return "the invocation was undone";
  if (opened != (CountEvents(change.log, "invoke.success") > 0)) {
    return "the stair did not open exactly when a reading succeeded";
  }
  if (opened != (CountEvents(change.log, "invoke.terrain") > 0)) {
    return "the terrain was not rewritten exactly when the stair opened";
  }
  if (change.before.level.id != change.after.level.id) return nullptr;
  const bool failed = CountEvents(change.log, "invoke.failure") > 0;
  if (failed && ChangedTerrainUnaided(change)) return "a failed reading changed the terrain";
  if ((failed || opened) && LostARelic(change)) return "a reading destroyed a relic";
  return opened ? SuccessFollowsARing(change) : nullptr;
}

}  // namespace yendor::audit
