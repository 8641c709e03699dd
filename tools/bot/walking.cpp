// Following a way, and getting past whatever is on it.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

constexpr int kTurnsBeforeDodging = 6;
constexpr int kTurnsBeforeViolence = 150;
constexpr int kImpatienceCost = 4;
constexpr size_t kMob = 8;

bool IsLifting(const Item& item) { return item.worn() && IsLevitationRing(item); }

bool HasFreeFinger(const Mind& mind) {
  return std::ranges::count_if(mind.senses.pack, IsWornRing) < 2;
}

bool TakeOff(Mind& mind) {
  if (FindIn(mind.senses.pack, IsSoundLevitationRing) == nullptr)
    TakeOut(mind, "ring_of_levitation");
  const Item* ring = FindIn(mind.senses.pack, IsSoundLevitationRing);
  if (ring == nullptr) ring = FindIn(mind.senses.pack, IsLevitationRing);
  return ring != nullptr && mind.Do(YD_VERB_WEAR, ring->object);
}

// A ring that is worn cannot be kept safe from curses, so it comes off as soon as it may.
bool AlightIfAble(Mind& mind, std::span<const Square> way_ahead) {
  if (!mind.senses.Is(Condition::kLevitating) || !IsSafeGround(mind.footing())) return false;
  const Item* ring = FindIn(mind.senses.pack, IsLifting);
  if (ring == nullptr || ring->Is(ItemFlag::kCursed) || way_ahead.size() < 4) return false;
  const auto is_gap = [&](Square at) { return NeedsLevitation(mind.level().TileAt(at)); };
  return std::ranges::none_of(way_ahead, is_gap) && mind.Do(YD_VERB_REMOVE, ring->object);
}

bool IsOpenToStep(const Mind& mind, Square to) {
  const Tile tile = mind.level().TileAt(to);
  const bool cuts_door =
      HeadingTo(mind.at(), to).diagonal() && (IsDoor(tile) || IsDoor(mind.footing()));
  return IsSafeGround(tile) && !cuts_door && mind.senses.CreatureAt(to) == nullptr &&
         mind.senses.items[to] != mind.lore.boulder();
}

// Backing off may let it out of a corridor or a corner.
void WaitForRoom(Mind& mind, const Creature& blocker) {
  ++mind.impatience;
  const bool can_be_beaten =
      mind.assisted() || blocker.species->level < mind.senses.stat(YD_STAT_LEVEL);
  if (mind.impatience > kTurnsBeforeViolence && can_be_beaten && !blocker.species->leads_quest) {
    Strike(mind, blocker);
    return;
  }
  const Square aside = FindNeighbor(mind.at(), [&](Square at) { return IsOpenToStep(mind, at); });
  if (mind.impatience % kTurnsBeforeDodging == 0 && aside != kNowhere) {
    mind.DoToward(YD_VERB_MOVE, aside);
  }
  mind.Wait();
}

void ForceDoor(Mind& mind, Square door) {
  const Item* key = FindIn(mind.senses.pack, IsKey);
  if (key == nullptr) {
    mind.DoToward(YD_VERB_KICK, door);
    return;
  }
  mind.level().snags[door] = Snag::kNone;
  mind.DoToward(YD_VERB_APPLY, door, key->object);
}

// True if it broke through. Every wound interrupts a pick, so in a crowd only a wand will do.
bool Dig(Mind& mind, Square at, uint32_t pick) {
  const bool is_mobbed = mind.branch() == Branch::kPlanes && mind.senses.creatures.size() >= kMob &&
                         IsSolid(mind.level().TileAt(at));
  if (is_mobbed && ZapWishedWand(mind, "wand of digging", at)) return false;
  mind.DoToward(YD_VERB_APPLY, at, pick);
  return mind.senses.Heard("movement.digs_through") || mind.senses.Heard("movement.wrecks");
}

// One action toward entering a neighboring square. False if the way should be thought out afresh.
bool Advance(Mind& mind, Square to, bool is_last) {
  const Tile tile = mind.level().TileAt(to);
  const Creature* creature = mind.senses.CreatureAt(to);
  if (creature != nullptr && creature->attitude != Attitude::kTame) {
    creature->hostile() ? static_cast<void>(CutThrough(mind, *creature))
                        : WaitForRoom(mind, *creature);
    return false;
  }
  if (tile == Tile::kSecretDoor || tile == Tile::kSecretCorridor) return mind.Wait();
  if (tile == Tile::kClosedDoor && mind.level().snags[to] == Snag::kLocked) {
    ForceDoor(mind, to);
    return true;
  }
  const Item* pick = FindIn(mind.senses.pack, IsPick);
  if (pick != nullptr && (tile <= Tile::kWall || mind.senses.items[to] == mind.lore.boulder()))
    return Dig(mind, to, pick->object);
  const bool must_rise = NeedsLevitation(tile) && !(is_last && tile == Tile::kHole) &&
                         !mind.senses.Is(Condition::kLevitating);
  if (must_rise && MeansOf(mind).levitates && TakeOff(mind)) return true;
  mind.DoToward(YD_VERB_MOVE, to);
  return mind.at() == to || tile == Tile::kClosedDoor;
}

// What, if it changes, calls for a new decision.
auto Circumstances(const Mind& mind) {
  const Senses& senses = mind.senses;
  return std::tuple(senses.level(), senses.hunger(), senses.Is(Condition::kBlind),
                    senses.Is(Condition::kSwallowed), senses.Is(Condition::kSick),
                    senses.Is(Condition::kStoning), senses.Carried("amulet_of_yendor") == nullptr,
                    mind.level().altar_gods.size());
}

}  // namespace

Means MeansOf(const Mind& mind) {
  const bool has_ring = mind.Owned(IsLevitationRing) != nullptr && HasFreeFinger(mind);
  const Creature* foe =
      FindIn(mind.senses.creatures, [&](const Creature& any) { return any.id == mind.memory.foe; });
  return {.digs = FindIn(mind.senses.pack, IsPick) != nullptr,
          // Elsewhere a wall may be a shop's.
          .digs_short_cuts = mind.branch() == Branch::kGehennom || mind.branch() == Branch::kPlanes,
          .levitates = has_ring || mind.senses.Is(Condition::kLevitating),
          .hardy = mind.assisted(),
          .wounded = foe != nullptr ? foe->at : kNowhere,
          .impatience = std::min(mind.impatience, kTurnsBeforeViolence) * kImpatienceCost};
}

bool Walk(Mind& mind, Square to, const std::function<bool()>& is_done) {
  if (to == mind.at()) {
    const Square aside = FindNeighbor(to, [&](Square at) { return IsOpenToStep(mind, at); });
    if (aside != kNowhere) return mind.DoToward(YD_VERB_MOVE, aside);
    return Walk(mind, mind.paths().Nearest([&](Square at) { return at != to; }, kAnyCost));
  }
  if (to == kNowhere) return mind.Wait();
  const std::vector<Square> way = mind.paths().WayTo(to);
  const auto before = Circumstances(mind);
  if (AlightIfAble(mind, way)) return true;
  for (std::span<const Square> ahead = way; !ahead.empty();) {
    const Square from = mind.at();
    if (!Advance(mind, ahead.front(), ahead.size() == 1) || Circumstances(mind) != before) break;
    if (mind.at() == ahead.front()) {
      ahead = ahead.subspan(1);
      if (way.size() - ahead.size() > 3) mind.impatience = 0;
    } else if (mind.at() != from) {
      break;
    }
    if (IsThreatened(mind) || (is_done && is_done()) || AlightIfAble(mind, ahead)) break;
    // Someone has stepped into the way, and there may be a way round.
    if (!ahead.empty() && mind.senses.CreatureAt(ahead.front()) != nullptr) break;
  }
  return true;
}

bool WalkTo(Mind& mind, Square to, int limit) {
  const Square reached = mind.paths().Nearest([&](Square at) { return at == to; }, limit);
  return reached != kNowhere && Walk(mind, reached);
}

bool Land(Mind& mind) {
  if (mind.senses.reaches_floor()) return false;
  const Item* ring = FindIn(mind.senses.pack, IsLifting);
  if (ring == nullptr) return mind.Wait();
  if (ring->Is(ItemFlag::kCursed)) return LiftCurse(mind, ring->object);
  return mind.Do(YD_VERB_REMOVE, ring->object);
}

}  // namespace yendor::bot
