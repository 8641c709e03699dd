// Ways to be anywhere in the hideout, with or without those who live there.
#pragma once

#include <catch2/catch.hpp>
#include <string>

#include "support/play.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/pieces.h"
#include "world/realm.h"
#include "world/sight.h"
#include "world/table.h"
#include "world/terrain.h"

namespace yendor::test {

// The hero is of level 1, so heals slowly, and never starves.
inline Play Among(const std::string& area, const std::string& more = "", int seed = 0) {
  return Play("level = 'hideout'\nseed = " + std::to_string(seed) + "\nstart = 'area_" + area +
                  "'\nhero = { hp = 5000, nutrition = 9000, gold = 500, strength = 10, "
                  "constitution = 10 }\n"
                  "force = { 'faction.wander' = 'fail', 'base.hit.hero' = 'pass' }",
              more);
}

template <class Test>
Play& Banish(Play& play, Test goes) {
  EventLog log;
  Turn turn(play.game(), log);
  for (Monster& monster : play.game().level.monsters) {
    if (goes(monster)) RemoveMonster(turn, world::kAttitude, monster);
  }
  play.game().level.monsters.Sweep();
  play.game().level.items.Sweep();
  RebuildCaches(play.game());
  return play;
}

// With no member of any roster on the map.
inline Play Lonely(const std::string& area, const std::string& more = "", int seed = 0) {
  Play play = Among(area, more, seed);
  return Banish(play, [&](const Monster& monster) {
    return monster.faction != TextId::kNone && play.game().texts[monster.faction] != "undead";
  });
}

inline BitGrid Squares(Play& play, const std::string& region) {
  return RegionNamed(play.game(), play.game().realm.piece, region);
}

inline Play& StandAt(Play& play, Point at) {
  play.game().hero.at = at;
  RebuildCaches(play.game());
  return play;
}

// Stands just outside the squares, and gives the direction of one of them.
inline std::string Face(Play& play, const BitGrid& squares) {
  const BitGrid free = FreeSquares(play.game()) - squares;
  for (const Direction way : {Direction::kN, Direction::kE, Direction::kS, Direction::kW}) {
    for (int index = 0; index < squares.Count(); ++index) {
      const Point from = squares.Nth(index) - StepOf(way);
      if (!free.Has(from) && (from != play.game().hero.at || squares.Has(from))) continue;
      StandAt(play, from);
      return NameOf(way);
    }
  }
  FAIL("there is nowhere to stand");
  return "";
}

// As in Do(play, "touch", "pillar").
inline Play& Do(Play& play, const std::string& verb, const std::string& region) {
  BitGrid squares = Squares(play, region);
  if (verb == "move") squares = squares - play.game().caches.occupied;
  return play.Run(verb + " " + Face(play, squares));
}

inline Point PlaceOfKind(Play& play, const std::string& kind) {
  return {static_cast<int>(play.Number(kind + ".x")), static_cast<int>(play.Number(kind + ".y"))};
}

inline Play& Meet(Play& play, const std::string& verb, const std::string& kind) {
  const Point at = PlaceOfKind(play, kind);
  return play.Run(verb + " " + Face(play, BitGrid::Of({.low = at, .high = at})));
}

inline Play& StandOn(Play& play, const std::string& thing) {
  const Point at = PlaceOfKind(play, thing);
  return StandAt(Banish(play, [at](const Monster& monster) { return monster.at == at; }), at);
}

inline Play& Send(Play& play, const char* signal) {
  Game& game = play.game();
  game.realm.piece.signals.insert(game.realm.piece.signals.begin(),
                                  {.name = game.texts.Intern(signal)});
  RebuildCaches(game);
  return play.Run("look");
}

inline int CountIn(Play& play, const std::string& area, const std::string& kind) {
  const BitGrid squares = Squares(play, "area_" + area);
  const Game& game = play.game();
  int count = 0;
  for (const Monster& monster : game.level.monsters)
    count += squares.Has(monster.at) && game.TypeOf(monster).name == kind ? 1 : 0;
  for (const Item& item : game.level.items)
    count += squares.Has(SquareOf(game, item)) && game.TypeOf(item).name == kind ? item.count : 0;
  return count;
}

inline bool IsIn(Play& play, const std::string& area) {
  return Squares(play, "area_" + area).Has(play.game().hero.at);
}

}  // namespace yendor::test
