#include "worldgen/stamp.h"

#include <algorithm>

#include "content/collection.h"
#include "world/geography.h"
#include "world/pieces.h"
#include "world/terrain.h"
#include "worldgen/blueprint_things.h"
#include "worldgen/features.h"
#include "worldgen/scatter.h"

namespace yendor::worldgen {

std::vector<Exit> MissingExits(const Game& game) {
  std::vector<Exit> missing = ExitsWanted(game, game.level.id);
  for (const Exit& built : game.level.exits) {
    const auto found = std::ranges::find(missing, Exit{.kind = built.kind, .to = built.to});
    if (found != missing.end()) missing.erase(found);
  }
  return missing;
}

// Builds the first missing exit that fits.
template <class Predicate>
bool Stamp::Connect(Predicate fits) const {
  const std::vector<Exit> missing = MissingExits(turn_.game());
  const auto wanted = std::ranges::find_if(missing, fits);
  if (wanted == missing.end()) return false;
  AddExit(turn_, rule(), {.at = at_, .kind = wanted->kind, .to = wanted->to});
  return true;
}

// A scenario elsewhere may have displaced the level that a level file's exit led to.
template <class Predicate>
void Stamp::ConnectOrRefuse(const std::string& what, Predicate fits) const {
  if (Connect(fits) || !decider_.strict()) return;
  const bool has_one = std::ranges::any_of(level_.exits, fits);
  entry_.where.Refuse((has_one ? "this level has no other " : "this level has no ") + what);
}

// The layout lists the usual stair first. A scenario's second one may be a branch's.
void Stamp::ConnectStair(ExitKind kind) const {
  const std::vector<Exit> wanted = ExitsWanted(turn_.game(), level_.id);
  const auto usual = std::ranges::find(wanted, kind, &Exit::kind);
  if (usual != wanted.end() && Connect([&usual](const Exit& exit) { return exit == *usual; }))
    return;
  if (!decider_.strict()) return;
  ConnectOrRefuse(kind == ExitKind::kUp ? "up stair" : "down stair",
                  [kind](const Exit& exit) { return exit.kind == kind; });
}

void Stamp::operator()(Terrain terrain) const {
  if (terrain == Terrain::kUpStair || terrain == Terrain::kDownStair) RequireMap("a stair");
  if (!on_map_) RequireEmptySquare("terrain");
  if (level_.ExitAt(at_) != nullptr) entry_.where.Refuse("terrain cannot replace an exit");
  SetTerrain(turn_, rule(), at_, terrain);
}

void Stamp::operator()(const RoomSpec& spec) const {
  RequireMap("a room");
  if (!IsInsideRooms(ground())) RefuseGround("a room's cell");
  // A piece's own room may hold others.
  const Room* room = level_.RoomAt(at_);
  if (room != nullptr && (room->use == RoomUse::kPlain || room->kind != RoomKind::kOrdinary)) {
    if (room->kind == spec.kind) return;
    entry_.where.Refuse(std::string("this room is already of the kind ") + NameOf(room->kind));
  }
  if (spec.kind == RoomKind::kVault && level_.FindRoom(spec.kind) != nullptr) {
    entry_.where.Refuse("a level has at most one vault");
  }
  BitGrid inside;
  const RoomUse use = room != nullptr ? RoomUse::kKept : RoomUse::kPlain;
  (room != nullptr ? room->floor : kWholeMap).ForEach([&](Point at) {
    inside.Set(at, IsInsideRooms(level_.terrain[at]));
  });
  if (!AddRoom(level_, spec.kind, inside.ConnectedTo(at_))) {
    entry_.where.Refuse("a level has at most " + std::to_string(kMostRooms) + " rooms");
  }
  level_.rooms.back().shop = spec.shop;
  level_.rooms.back().use = use;
}

// Null for the role's own god of some alignment.
const God* Stamp::GodFor(const AltarSpec& altar) const {
  const Game& game = turn_.game();
  if (!altar.god.empty()) return FindGod(game.content(), altar.god);
  if (altar.dedication != Dedication::kGod && altar.dedication != Dedication::kOtherGod)
    return nullptr;
  if (altar.dedication == Dedication::kGod && decider_.god() != nullptr) return decider_.god();
  std::vector<const God*> gods;
  for (const God& god : GodsOf(game.content())) {
    const auto is_its = [&](const Altar& other) { return game.texts[other.god] == god.name; };
    if (std::ranges::none_of(level_.altars, is_its)) gods.push_back(&god);
  }
  return gods.empty() ? nullptr : decider_.AnyOf(gods, entry_.terms.cites);
}

void Stamp::operator()(const AltarSpec& altar) const {
  RequireBareGround("an altar");
  const God* named = GodFor(altar);
  Alignment god = altar.dedication == Dedication::kHero ? turn_.hero().alignment : altar.alignment;
  if (named != nullptr) god = named->alignment;
  if (named != nullptr && level_.special == Special::kAstral) {
    entry_.where.Refuse("the altars of the Astral Plane are those of the role's own gods");
  }
  if (god == Alignment::kNone)
    god = AnyGod(turn_, decider_.RollOf(entry_.terms.cites, Decision::kChoice));
  if (level_.special == Special::kAstral &&
      (god == Alignment::kMoloch ||
       std::ranges::count(level_.altars, god, &Altar::alignment) > 0)) {
    entry_.where.Refuse("the Astral Plane has one lawful, one neutral and one chaotic altar");
  }
  AddAltar(turn_, rule(), at_, god);
  if (named != nullptr) level_.altars.back().god = InternContentText(turn_.game(), named->name);
}

void Stamp::operator()(const ExitSpec& exit) const {
  if (level_.ExitAt(at_) != nullptr) entry_.where.Refuse("this square already has an exit");
  if (ground() == Terrain::kUpStair || ground() == Terrain::kDownStair) {
    SetTerrain(turn_, rule(), at_, Terrain::kFloor);
  }
  RequireBareGround("an exit");
  if (!exit.branch) return ConnectStair(exit.rises ? ExitKind::kUp : ExitKind::kDown);
  ConnectOrRefuse("way to that branch", [&](const Exit& wanted) {
    return wanted.to.exists() && wanted.to.branch == exit.branch && exit.branch != level_.id.branch;
  });
}

void Stamp::operator()(const TrapSpec& trap) const {
  RequireBareGround("a trap");
  if (trap.into_vault && level_.FindRoom(RoomKind::kVault) == nullptr) {
    entry_.where.Refuse("there is no vault for this trap to lead into");
  }
  if (trap.is_portal()) {
    ConnectOrRefuse("portal", [](const Exit& wanted) { return wanted.kind == ExitKind::kPortal; });
    if (Trap* portal = level_.TrapAt(at_)) portal->seen = trap.seen;
    return;
  }
  const TrapKind kind =
      trap.kinds.empty() ? RollTrapKind(turn_) : decider_.AnyOf(trap.kinds, entry_.terms.cites);
  if (kind == TrapKind::kVibratingSquare) RequireNoOtherVibratingSquare();
  AddTrap(turn_, {.at = at_,
                  .kind = kind,
                  .seen = trap.seen,
                  .into_vault = trap.into_vault,
                  .leads_to = DestinationOf(trap)});
}

// No two traps share one, if that can be.
Point Stamp::DestinationOf(const TrapSpec& trap) const {
  if (trap.leads_to.empty()) return kNowhere;
  const BitGrid ground = trap.leads_to & turn_.game().caches.ground;
  BitGrid unused = ground;
  for (const Trap& other : level_.traps) unused.Remove(other.leads_to);
  return turn_.AnyOf(decider_.RollOf(entry_.terms.cites, Decision::kSquare),
                     unused.empty() ? ground : unused);
}

void Stamp::operator()(const EngravingSpec& engraving) const {
  if (!kGround.Has(ground())) RefuseGround("an engraving");
  Engrave(level_, at_, InternContentText(turn_.game(), engraving.text));
}

void Stamp::operator()(const MonsterSpec& /*monster*/) const {
  BuildMonster(decider_, entry_, Cast(decider_, entry_), at_);
}

void Stamp::operator()(const ItemSpec& item) const {
  if (IsSolid(ground())) RefuseGround("an item");
  BuildItem(decider_, item, Place::Floor(at_));
}

void Stamp::RefuseGround(const std::string& what) const {
  entry_.where.Refuse(what + " cannot go where the terrain is " + NameOf(ground()));
}

void Stamp::RequireMap(const std::string& what) const {
  if (!on_map_) entry_.where.Refuse(what + " can be placed only on a map");
}

void Stamp::RequireBareGround(const std::string& what) const {
  if (!kBareGround.Has(ground())) RefuseGround(what);
  if (level_.TrapAt(at_) != nullptr) entry_.where.Refuse("this square already has a trap");
}

void Stamp::RequireEmptySquare(const std::string& what) const {
  const Caches& caches = turn_.game().caches;
  if (caches.occupied.Has(at_) || caches.littered.Has(at_) || caches.trapped.Has(at_) ||
      level_.ExitAt(at_) != nullptr || level_.AltarAt(at_) != nullptr) {
    entry_.where.Refuse(what + " cannot replace what was generated on this square");
  }
}

void Stamp::RequireNoOtherVibratingSquare() const {
  if (level_.special != Special::kInvocation ||
      std::ranges::count(level_.traps, TrapKind::kVibratingSquare, &Trap::kind) > 0) {
    entry_.where.Refuse("there is one vibrating square, and it needs level = \"invocation\"");
  }
}

}  // namespace yendor::worldgen
