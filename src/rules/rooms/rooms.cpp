#include "rules/rooms/rooms.h"

#include "rules/rooms/table.h"
#include "worldgen/table.h"

namespace yendor::rooms {
namespace {

// Null for a kind that says nothing, or whose own family speaks for it.
const Message* AnnouncementOf(RoomKind kind) {
  switch (kind) {
    case RoomKind::kThrone:
      return &kEntersThrone;
    case RoomKind::kZoo:
      return &kEntersZoo;
    case RoomKind::kBeehive:
      return &kEntersBeehive;
    case RoomKind::kGraveyard:
      return &kEntersGraveyard;
    case RoomKind::kBarracks:
      return &kEntersBarracks;
    case RoomKind::kSwamp:
      return &kEntersSwamp;
    default:
      return nullptr;
  }
}

}  // namespace

// Rule room.enter.
void HeroMoved(Turn& turn) {
  Level& level = turn.level();
  const int number = level.room_numbers[turn.hero().at];
  if (number == 0) return;
  Room& room = level.rooms[number - 1];
  const Message* announcement = AnnouncementOf(room.kind);
  if (announcement == nullptr || room.announced) return;
  room.announced = true;
  turn.Emit(kEnter, *announcement, {.to = turn.hero().at});
}

void HeroArrived(Turn& turn) {
  if (turn.level().special == Special::kRogue) turn.Emit(kEnter, kEntersRogue);
  HeroMoved(turn);
}

// Rule rogue.limits.
bool ForbidsSpoils(Turn& turn) {
  if (turn.level().special != Special::kRogue) return false;
  turn.Mark(worldgen::kRogueLimits);
  return turn.nethack(Option::kRogueDrops);
}

// Rule room.graveyard.odds.
bool ClaimsCorpse(Turn& turn, const Monster& monster) {
  if (ForbidsSpoils(turn)) return true;
  const Level& level = turn.level();
  const bool has_graves = level.FindRoom(RoomKind::kGraveyard) != nullptr;
  const bool is_at_risk = turn.nethack(Option::kGraveyardCorpses)
                              ? (has_graves || level.special == Special::kCastle) &&
                                    turn.TypeOf(monster).Is(Trait::kUndead)
                              : has_graves;
  return is_at_risk && turn.Chance(worldgen::kGraveClaims, 2, 3);
}

}  // namespace yendor::rooms
