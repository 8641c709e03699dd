#include <utility>

#include "audit/general.h"
#include "base/line_of_sight.h"
#include "world/caches.h"
#include "world/sight.h"

namespace yendor::audit::general {
namespace {

// `stale` is left out: it may always hold more squares than it must.
constexpr std::array<std::pair<const char*, BitGrid Caches::*>, 12> kExactCaches{
    {{"clear", &Caches::clear},
     {"transparent", &Caches::transparent},
     {"ground", &Caches::ground},
     {"frames", &Caches::frames},
     {"unlocked_doors", &Caches::unlocked_doors},
     {"trapped", &Caches::trapped},
     {"occupied", &Caches::occupied},
     {"littered", &Caches::littered},
     {"boulders", &Caches::boulders},
     {"glowing", &Caches::glowing},
     {"in_line", &Caches::in_line},
     {"seen", &Caches::seen}}};

Violation Stale(const char* cache) {
  return {kSave, std::string("the cache `") + cache + "` is not what loading would rebuild"};
}

bool HasSameGround(const Caches& one, const Caches& other) {
  return Same(one.clear, other.clear) && Same(one.ground, other.ground) &&
         Same(one.transparent, other.transparent) && Same(one.frames, other.frames);
}

bool HasSameItemCaches(const Caches& one, const Caches& other) {
  return Same(one.littered, other.littered) && Same(one.boulders, other.boulders) &&
         Same(one.glowing, other.glowing) && one.gear == other.gear &&
         one.has_timed_items == other.has_timed_items &&
         one.has_monster_gear == other.has_monster_gear;
}

template <class Things>
BitGrid SquaresOf(const Things& things) {
  BitGrid squares;
  for (const auto& thing : things) squares.Add(thing.at);
  return squares;
}

bool SeesRightly(const Game& before, const Game& after) {
  const Caches& caches = after.caches;
  if (after.hero.at == before.hero.at && IsBlind(after) == IsBlind(before) &&
      Same(after.level.lit, before.level.lit)) {
    return Same(caches.in_line, before.caches.in_line) && Same(caches.seen, before.caches.seen);
  }
  return Same(caches.in_line, LineOfSight(caches.transparent, after.hero.at)) &&
         Same(caches.seen, SquaresSeen(after));
}

// Most steps touch no terrain and no item. What rests on those must then be as it was, and the
// rest is quick to work out. False only means that a rebuild must decide.
bool IsPlainlyFresh(const Change& change, const Kept& kept) {
  const Game& game = change.after;
  const Caches& old = change.before.caches;
  const Caches& caches = game.caches;
  return kept.terrain && kept.items && kept.pack && HasSameGround(old, caches) &&
         HasSameItemCaches(old, caches) && Same(caches.trapped, SquaresOf(game.level.traps)) &&
         Same(caches.occupied, SquaresOf(game.level.monsters)) &&
         (kept.scenery && kept.item_glyphs
              ? Same(caches.remembered, old.remembered)
              : Same(caches.remembered, Flattened(game.level.memory))) &&
         SeesRightly(change.before, game);
}

Finding MatchesRebuild(const Game& game) {
  Game reloaded = game;
  RebuildCaches(reloaded);
  const Caches& kept = game.caches;
  const Caches& fresh = reloaded.caches;
  for (const auto& [name, cache] : kExactCaches) {
    if (kept.*cache != fresh.*cache) return Stale(name);
  }
  if (kept.remembered != fresh.remembered) return Stale("remembered");
  if (kept.seen_rows != fresh.seen_rows) return Stale("seen_rows");
  if (kept.gear != fresh.gear) return Stale("gear");
  if (fresh.has_timed_items && !kept.has_timed_items) return Stale("has_timed_items");
  if (fresh.has_monster_gear && !kept.has_monster_gear) return Stale("has_monster_gear");
  return std::nullopt;
}

}  // namespace

Finding StepCaches(const Change& change, const Kept& kept) {
  if (change.after.over() || IsPlainlyFresh(change, kept)) return std::nullopt;
  return MatchesRebuild(change.after);
}

}  // namespace yendor::audit::general
