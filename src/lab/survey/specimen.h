// A game under survey, and plain ways to count what is on its level.
#pragma once

#include <algorithm>
#include <string_view>

#include "lab/survey/ledger.h"
#include "state/game.h"

namespace yendor::lab::survey {

// The presets whose numbers are expected.
struct Expectations {
  EnumSet<Option> altered_options;

  bool nethack(Option option) const { return altered_options.Has(option); }
  bool on(Option option) const { return altered_options.Has(option); }
  template <class Value>
  Value Either(Option option, Value for_guide, Value for_nethack) const {
    return nethack(option) ? for_nethack : for_guide;
  }
};

struct Specimen {
  const Game& game;
  Expectations expected;
  Ledger& ledger;

  const Level& level() const { return game.level; }
};

template <class Range, class Test>
int CountIf(const Range& range, Test test) {
  return static_cast<int>(std::count_if(range.begin(), range.end(), test));
}

inline bool IsLoose(const Item& item) { return item.place.holder == Holder::kFloor; }
inline bool IsBox(const Item& item) {
  return item.kind == ItemKind::kBox || item.kind == ItemKind::kChest;
}

// Monsters of this kind, or items counted singly, wherever they are on the level.
int CountKind(const Game& game, std::string_view kind);
int CountMonsters(const Level& level, Species species, Rectangle area = kWholeMap);
// Stacks on the floor that are not gold.
int CountObjects(const Level& level);
// Portals and the vibrating square do not count.
int CountTraps(const Level& level);
int CountSquares(const Level& level, Terrain terrain, Rectangle area = kWholeMap);
int CountRooms(const Level& level, RoomKind kind);

// Each is null if there is none.
const Item* FindItem(const Game& game, std::string_view kind);
const Monster* FindMonster(const Level& level, Species species);
const Item* ContainerOf(const Level& level, const Item& item);

// Where it lies, or is carried or kept.
Point SquareOf(const Level& level, const Item& item);
bool Carries(const Monster* monster, const Item* item);
// kOrdinary outside any room.
RoomKind RoomKindAt(const Level& level, Point at);

}  // namespace yendor::lab::survey
