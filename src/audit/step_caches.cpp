#include <utility>

#include "audit/general.h"
#include "world/sight.h"

namespace yendor::audit::general {
namespace {

// `stale` is left out: it may always hold more squares than it must.
constexpr std::array<std::pair<const char*, BitGrid Caches::*>, 10> kExactCaches{
    {{"clear", &Caches::clear},
     {"ground", &Caches::ground},
     {"frames", &Caches::frames},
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

}  // namespace

Finding StepCaches(const Change& change) {
  if (change.after.over()) return std::nullopt;
  Game reloaded = change.after;
  reloaded.caches = {};
  RebuildCaches(reloaded);
  const Caches& kept = change.after.caches;
  const Caches& fresh = reloaded.caches;
  for (const auto& [name, cache] : kExactCaches) {
    if (kept.*cache != fresh.*cache) return Stale(name);
  }
  if (kept.remembered != fresh.remembered) return Stale("remembered");
  if (kept.gear != fresh.gear) return Stale("gear");
  if (fresh.has_timed_items && !kept.has_timed_items) return Stale("has_timed_items");
  if (fresh.has_monster_gear && !kept.has_monster_gear) return Stale("has_monster_gear");
  return std::nullopt;
}

}  // namespace yendor::audit::general
