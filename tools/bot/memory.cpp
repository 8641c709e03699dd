#include "bot/memory.h"

#include <utility>

namespace yendor::bot {
namespace {

constexpr int kLongestEscort = 60;
constexpr int kTurnsToLiveDownMurder = 1200;  // Rule base.luck.

Occupant OccupantFor(const Creature& creature) {
  if (creature.hostile())
    return creature.species->name == "floating_eye" ? Occupant::kParalysing : Occupant::kHostile;
  if (creature.attitude == Attitude::kTame) return Occupant::kNone;
  return creature.species->name == "shopkeeper" ? Occupant::kShopkeeper : Occupant::kPeaceful;
}

void NoteSight(const Senses& senses, LevelMemory& level) {
  // A copy cannot overlap the other maps, which lets the compiler vectorise the loop.
  const Map<uint8_t> in_sight = senses.in_sight;
  for (Square at = 0; at < YD_SQUARES; ++at) {
    level.seen[at] |= in_sight[at];
    level.occupants[at] = in_sight[at] != 0 ? Occupant::kNone : level.occupants[at];
  }
  for (const Creature& creature : senses.creatures)
    level.occupants[creature.at] = OccupantFor(creature);
}

void Chart(const Lore& lore, const Senses& senses, Memory& memory, bool arrived) {
  LevelMemory& level = memory.here();
  if (arrived) level.occupants = {};
  NoteSight(senses, level);
  if (!arrived && memory.terrain == senses.terrain) return;
  memory.terrain = senses.terrain;
  level.census = {};
  for (Square at = 0; at < YD_SQUARES; ++at) {
    level.tiles[at] =
        at == level.portal && at != kNowhere ? Tile::kPortal : lore.TileOf(senses.terrain[at]);
    ++level.census[static_cast<size_t>(level.tiles[at])];
  }
}

// Masonry that is all of a piece is usually all as hard.
void SuspectWallsAround(LevelMemory& level, Square hard) {
  level.snags[hard] = Snag::kHard;
  for (std::vector<Square> pending{hard}; !pending.empty();) {
    const Square at = pending.back();
    pending.pop_back();
    ForEachNeighbor(at, [&](Square next) {
      if (level.TileAt(next) > Tile::kWall || level.snags[next] != Snag::kNone) return;
      level.snags[next] = Snag::kProbablyHard;
      pending.push_back(next);
    });
  }
}

// The square that the action was aimed at.
Square SquareAhead(Square from, const yd_action& action) {
  const bool is_compass = action.target >= YD_DIRECTION_N && action.target <= YD_DIRECTION_NW;
  return is_compass ? kCompass[action.target - YD_DIRECTION_N].From(from) : from;
}

void NoteJourney(Memory& memory, const Senses& senses, const yd_action& action) {
  const LevelId from = memory.level_id;
  const LevelId to = senses.level();
  const Square exit = SquareAhead(memory.at, action);
  const bool by_portal =
      memory.here().TileAt(exit) == Tile::kPortal ||
      std::ranges::any_of(senses.events, [](const yd_event& event) {
        return event.kind == YD_EVENT_TRAP_SPRUNG && std::string_view(event.word) == "magic_portal";
      });
  if (by_portal && to.branch != Branch::kPlanes) memory.levels[to].portal = senses.at();
  const bool by_stairs = action.verb == YD_VERB_UP || action.verb == YD_VERB_DOWN;
  if (by_stairs || by_portal) {
    memory.here().exits[exit] = to.branch;
    memory.levels[to].exits[senses.at()] = from.branch;
    if (to.branch > from.branch) memory.entrances[to.branch] = from;
  }
  if (from.branch == Branch::kMain && to.branch == Branch::kGehennom) {
    memory.entrances.try_emplace(to.branch, LevelId{Branch::kMain, to.depth - 1});
  }
  if (by_stairs) return;
  const bool enters_tower = by_portal && to.branch == Branch::kGehennom && !memory.tower_foot;
  memory.tower_foot = enters_tower ? std::optional(to) : std::nullopt;
}

void NoteDeath(const Lore& lore, const Senses& senses, Memory& memory, const yd_event& event,
               Square ahead) {
  LevelMemory& level = memory.here();
  const Square at = event.to.x != 0 ? SquareAt(event.to) : ahead;
  const Species& victim = lore.SpeciesNamed(event.target);
  level.inspected[at] = 0;
  if (victim.bears_relic || victim.name.empty() || victim.name == "high_priest") {
    level.spoils.insert(at);
  }
  if (victim.bears_relic) level.quarry_fled = false;
  if (victim.name == "wizard_of_yendor") memory.wizard_has_amulet = false;
  level.carcasses.push_back({at, event.turn, victim.name});
  // Rule base.align.
  if (std::string_view(event.actor) == "hero") {
    memory.piety = std::min(memory.piety + 3, 10 + senses.turn() / 200);
  }
}

// A high priest keeps close to his altar.
void NoteGod(const Senses& senses, LevelMemory& level, int alignment) {
  Square nearest = level.Find(Tile::kAltar);
  for (Square at = 0; at < YD_SQUARES; ++at) {
    if (level.TileAt(at) != Tile::kAltar) continue;
    if (Distance(senses.at(), at) < Distance(senses.at(), nearest)) nearest = at;
  }
  level.altar_gods[nearest] = alignment;
}

void NoteObstacle(Memory& memory, const yd_event& event, Square ahead) {
  LevelMemory& level = memory.here();
  const std::string_view key = event.key;
  if (key == "movement.door_is_locked") level.snags[ahead] = Snag::kLocked;
  if (key == "movement.boulder_stays") level.snags[ahead] = Snag::kStuckBoulder;
  if (key == "movement.stuck" || key == "interrupted") memory.cornered_on = event.turn;
  if (key == "movement.too_hard" && ahead != memory.at) SuspectWallsAround(level, ahead);
  if (key == "movement.too_hard" && ahead == memory.at) level.hard_floor = true;
  if (key == "movement.digs_down" && std::string_view(event.word) == "pit") level.hard_floor = true;
}

// A bubble carries its piles along with the hero.
void NoteDrift(LevelMemory& level, const yd_event& event) {
  if (std::string_view(event.actor) != "hero" ||
      std::string_view(event.rule) != "plane.water.bubbles")
    return;
  const Heading drift = HeadingTo(SquareAt(event.from), SquareAt(event.to));
  for (const Square at : std::exchange(level.spoils, {})) level.spoils.insert(drift.From(at));
  const Map<int16_t> before = std::exchange(level.inspected, {});
  for (Square at = 0; at < YD_SQUARES; ++at) {
    if (before[at] != 0) level.inspected[drift.From(at)] = before[at];
  }
}

void NoteNews(const Lore& lore, const Senses& senses, Memory& memory, const yd_event& event) {
  const std::string_view key = event.key;

  if (key == "assist.life_lent") ++memory.lives_lent;
  if (key == "gods.kneels") memory.prayed_on = event.turn;
  if (key == "gods.prayer_refused") memory.god_is_angry = true;
  if (key == "combat.murders")
    memory.unlucky_until = std::max(memory.unlucky_until, event.turn) + kTurnsToLiveDownMurder;
  if (key == "vault.doubts_name") memory.here().escorted_until = event.turn + kLongestEscort;
  if (key == "vault.sees_off") memory.here().escorted_until = 0;
  // Nymphs steal too, and long before the hero has had the Amulet.
  if (key == "combat.steals" && memory.amulet_level &&
      senses.Carried("amulet_of_yendor") == nullptr) {
    memory.wizard_has_amulet = true;
  }
  if (key == "quest.summons") memory.quest_portal = senses.level();
  if (key == "quest.admits") memory.admitted = true;
  if (key == "quest.impious") memory.piety = 0;
  if (key == "astral.god_named") NoteGod(senses, memory.here(), event.alignment);
  if (key == "invoke.bell_rings") ++memory.bell_rings;
  if (key == "invoke.wicks_refuse") memory.cursed_relics.insert("candelabrum");
  if (key == "invoke.rite_fails") memory.cursed_relics.insert("book_of_the_dead");
  if (key == "invoke.rite_answered") memory.sanctum = {Branch::kGehennom, senses.level().depth + 1};
  if (key == "monsters.retreats" && lore.SpeciesNamed(event.actor).bears_relic) {
    memory.here().quarry_fled = true;
  }
}

void NoteEvent(const Lore& lore, const Senses& senses, Memory& memory, const yd_event& event,
               Square ahead) {
  switch (event.kind) {
    case YD_EVENT_ATTACKED:
    case YD_EVENT_MISSED:
      if (std::string_view(event.target) == "hero") memory.attacked_on = event.turn;
      return;
    case YD_EVENT_DIED:
      return NoteDeath(lore, senses, memory, event, ahead);
    case YD_EVENT_MOVED:
      return NoteDrift(memory.here(), event);
    case YD_EVENT_TERRAIN_CHANGED:
      return;
    default:
      return NoteNews(lore, senses, memory, event);
  }
}

}  // namespace

Square LevelMemory::Find(Tile tile) const {
  if (Count(tile) == 0) return kNowhere;
  return static_cast<Square>(std::ranges::find(tiles, tile) - tiles.begin());
}

void Memory::Update(const Lore& lore, const Senses& senses, const yd_action& action) {
  const bool arrived = senses.level() != level_id;
  if (arrived && current != nullptr) NoteJourney(*this, senses, action);
  level_id = senses.level();
  if (arrived) current = &levels[level_id];
  if (level_id.branch != Branch::kPlanes) deepest = std::max(deepest, level_id.depth);
  Chart(lore, senses, *this, arrived);

  const Square ahead = SquareAhead(at, action);
  for (const yd_event& event : senses.events) {
    if (!arrived && (event.kind == YD_EVENT_REFUSED || event.kind == YD_EVENT_NOTICED))
      NoteObstacle(*this, event, ahead);
    NoteEvent(lore, senses, *this, event, ahead);
  }
  for (const Creature& creature : senses.creatures) {
    if (creature.species->leads_quest) here().leader = creature.at;
    if (creature.species->bears_relic && wizard_has_amulet) amulet_level = level_id;
  }
  if (sanctum && senses.Carried("amulet_of_yendor") != nullptr) amulet_level = level_id;
  at = senses.at();
}

}  // namespace yendor::bot
