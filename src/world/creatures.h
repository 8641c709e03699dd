// Bringing monsters into the level, moving them about, and taking them away.
#pragma once

#include <optional>

#include "world/turn.h"

namespace yendor {

inline constexpr int kBirthsToExtinction = 120;

const Monster* MonsterAt(const Game& game, Point at);
Monster* MonsterAt(Game& game, Point at);

// Whether the terrain suits it, whoever is there now.
bool CanStand(const Game& game, const SpeciesType& type, Point at);
// The squares where it could be put now. Those that pass through walls are never put inside one.
BitGrid SquaresFor(const Game& game, const SpeciesType& type);

// Not genocided, and not a unique that has been generated.
bool CanBeBorn(const Game& game, Species species);
bool IsExtinct(const Game& game, Species species);

struct Birth {
  Species species = Species::kNone;
  Point near;                              // It takes this square, or the nearest that suits it.
  std::optional<Attitude> attitude;        // By default, as base.attitude decides.
  Alignment alignment = Alignment::kNone;  // By default, its species'.
  int hit_points = 0;                      // By default, rolled.
  bool asleep = false;
  bool exactly = false;  // On `near` itself, which the caller has found free and fit.
  bool reborn = false;   // Back from a corpse, so a unique may, and it is not counted again.
};

// Null, with no event, if the species cannot be born or no square is free.
Monster* Spawn(Turn& turn, const Rule& rule, const Birth& birth);
// Follows base.spawn.pick, with its group if it has one.
void SpawnRandom(Turn& turn, const Rule& rule, Point near, bool asleep = false);
// kNone if every species is gone. With `tougher`, its difficulty is the level's and so much more.
Species PickSpecies(Turn& turn, std::optional<int> tougher = std::nullopt);
Attitude RollAttitude(Turn& turn, Species species);

// The square must be free.
void MoveMonster(Turn& turn, const Rule& rule, Monster& monster, Point to);
// To the nearest other square that suits it. False, and nothing changes, if there is none.
bool MoveAside(Turn& turn, const Rule& rule, Monster& monster);
// For one that goes to another level: it forgets the squares and the foes of this one.
void Uproot(Monster& monster, LevelId to);

// Puts the hero on a square and nothing more. Rules want EnterSquare, which also springs traps.
void PlaceHero(Turn& turn, Point to);

// Frees the hero from whatever has wrapped or swallowed them.
void ReleaseHero(Turn& turn, const Rule& rule);

// Takes a monster off the level with no event. Whatever it still carries is destroyed.
void RemoveMonster(Turn& turn, const Rule& rule, Monster& monster);
// The same, reporting that it is gone.
void Vanish(Turn& turn, const Rule& rule, Monster& monster);

// Reports the change, if it is one.
void SetAttitude(Turn& turn, const Rule& rule, Monster& monster, Attitude attitude);

}  // namespace yendor
