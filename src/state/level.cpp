#include "state/level.h"

#include <algorithm>

namespace yendor {
namespace {

template <class List, class Key, class Member>
auto* FindBy(List& list, Key key, Member member) {
  const auto found = std::ranges::find(list, key, member);
  return found == list.end() ? nullptr : &*found;
}

}  // namespace

const Room* Level::FindRoom(RoomKind kind) const { return FindBy(rooms, kind, &Room::kind); }
const Altar* Level::AltarAt(Point at) const { return FindBy(altars, at, &Altar::at); }
Altar* Level::AltarAt(Point at) { return FindBy(altars, at, &Altar::at); }
const Trap* Level::TrapAt(Point at) const { return FindBy(traps, at, &Trap::at); }
Trap* Level::TrapAt(Point at) { return FindBy(traps, at, &Trap::at); }
const Exit* Level::ExitAt(Point at) const { return FindBy(exits, at, &Exit::at); }

const Monster* Level::FindMonster(MonsterId monster) const {
  return FindBy(monsters, monster, &Monster::id);
}

Monster* Level::FindMonster(MonsterId monster) { return FindBy(monsters, monster, &Monster::id); }

}  // namespace yendor
