// One trigger at work on one event. For this folder's own files.
#pragma once

#include <vector>

#include "triggers/program.h"
#include "world/referents.h"
#include "world/turn.h"

namespace yendor::triggers {

inline constexpr int kMostFirings = 256;     // In one step.
inline constexpr int kMostEffort = 200'000;  // Things handled in one step.

inline constexpr size_t kLooksPerEffort = 8;  // Passing a thing over is quick.

using Matches = std::vector<Referent>;

// Thrown out of a firing once the step's effort is spent.
struct Exhausted : std::exception {};

class Firing final : public query::Locals {
 public:
  Firing(Turn& turn, PlacedPiece& placed, const Occasion& occasion);

  Turn& turn() const { return turn_; }
  Game& game() const { return turn_.game(); }
  PlacedPiece& placed() const { return placed_; }
  const Program& program() const { return program_; }
  const Occasion& occasion() const { return occasion_; }
  // That of the effect in hand.
  const Rule& rule() const { return *rule_; }
  const yendor::Roll& roll() const { return *roll_; }
  // What its piece's things bear with their tags.
  uint8_t number() const;

  // False if its condition failed.
  bool Run(const Step& step);

  // selection.cpp
  Matches Select(const Selector& selector);
  bool Admits(const Selector& selector, const Referent& thing);
  BitGrid PlacesOf(const Selector& selector);

  std::optional<int64_t> Read(const query::Value& value);
  std::optional<int64_t> ReadOf(const query::Value& value, const Referent& it);
  // 0 if it belongs to something that is not there.
  int Amount(const query::Value& value, int least, int most);
  void Spend(size_t effort);
  void NoteMade(const Referent& thing) { made_ = thing; }

 private:
  int Roll(Dice dice) override {
    Spend(static_cast<size_t>(dice.count));
    return turn_.Sum(*roll_, dice);
  }
  bool Saves(int level, int needed) override;
  int64_t Number(size_t number) override;
  Referent First(size_t subject) override;
  int64_t Count(size_t subject) override;

  bool Holds(const query::Condition& condition);
  bool RunOnce(const Step& step);
  void RunAll(const Steps& steps);
  void RunPicked(const Steps& steps, const query::Value& pick);

  Referent Local(Selector::Base base) const;
  void Gather(const Selector& selector, Matches& matches);
  void GatherItems(const Selector& selector, Matches& matches);
  void GatherThings(const Selector& selector, Matches& matches);
  bool IsOfBase(const Selector& selector, const Referent& thing);
  bool BearsTag(TextId tag, uint8_t piece, const Selector& selector) const;
  std::optional<BitGrid> ReachOf(const Selector& selector);
  bool PassesFilters(const Selector& selector, const Referent& thing,
                     const std::optional<BitGrid>& reach);
  void KeepSome(const Selector& selector, Matches& matches);

  Turn& turn_;
  PlacedPiece& placed_;
  const Program& program_;
  Occasion occasion_;
  Referent it_;
  Referent made_;
  const Rule* rule_;
  const yendor::Roll* roll_;
};

// Each effect is in a file of its own family.
void Perform(Firing& firing, const SetVariable& set);
void Perform(Firing& firing, const SetProperty& set);
void Perform(Firing& firing, const Spawn& spawn);
void Perform(Firing& firing, const Remove& remove);
void Perform(Firing& firing, const Move& move);
void Perform(Firing& firing, const Apply& apply);
void Perform(Firing& firing, const Emit& emit);
void Perform(Firing& firing, const Say& say);

inline const Program& ProgramOf(const Game& game, const PlacedPiece& placed) {
  return ProgramOf(game.content(), *placed.found.piece);
}

// Keeps them in order of falling due. It is dropped if the piece has too many pending.
void Post(Game& game, PlacedPiece& placed, const Signal& signal);

}  // namespace yendor::triggers
