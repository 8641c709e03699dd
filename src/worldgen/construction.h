// Builds one blueprint, in two passes: its terrain, and later its contents. Use it while
// generating.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "worldgen/decider.h"

namespace yendor::worldgen {

enum class Stage : uint8_t;
class Construction;
using Works = std::vector<std::unique_ptr<Construction>>;

BitGrid SquaresOfKind(const Level& level, EnumSet<Terrain> kinds, const BitGrid& among);
// Those of the squares that could take the thing. A monster whose species is open is taken to walk.
BitGrid Suiting(const Game& game, const ThingSpec& thing, Species species, const BitGrid& squares);

class Construction {
 public:
  // For a level or a scenario. `piece` is the number of the placed piece that has its triggers.
  Construction(Turn& turn, const Blueprint& plan, Author author, uint8_t piece);
  // For a piece, which is already on the map, within `nesting - 1` others.
  Construction(Turn& turn, Blueprint projected, Author author, uint8_t piece, int nesting);

  void LayTerrain();
  void AddContents();

 private:
  bool is_piece() const { return nesting_ > 0; }
  void DigOutskirts(const MazeSpec& maze);
  void SettleWork();
  void Build(Stage stage, bool fixed);
  void Build(const Placement& entry, Site& site);
  void LayPart(const Placement& entry, const Site& site);
  Point DrawSquare(const Site& site, const ThingSpec& first, Species species);
  BitGrid Permitted(const BitGrid& squares) const;
  BitGrid Emptiest(const BitGrid& squares) const;
  void ConnectStairs();
  void MarkRegions();
  void LayMissingExits();
  BitGrid EntranceSites() const;
  void FillRooms();

  Turn& turn_;
  Level& level_;
  std::unique_ptr<const Blueprint> projected_;
  const Blueprint& plan_;
  int nesting_ = 0;
  Decider decider_;
  Orders work_;
  Works parts_;
  BitGrid claimed_;  // By an entry, whether or not it has been built yet.
  BitGrid maze_floor_;
  BitGrid entrances_;
  std::map<uint8_t, const RoomSpec*> rooms_to_fill_;  // By room number.
};

}  // namespace yendor::worldgen
