// Builds one of a blueprint's things on one square. Use it while generating, within CatchBadInput.
#pragma once

#include <string>
#include <vector>

#include "worldgen/decider.h"

namespace yendor::worldgen {

// What can take an altar, an exit or a trap.
inline constexpr EnumSet<Terrain> kBareGround =
    kFloors | kSky | EnumSet<Terrain>{Terrain::kCorridor, Terrain::kDoorway};

// Those that the layout wants of the level and that it does not have yet.
std::vector<Exit> MissingExits(const Game& game);

class Stamp {
 public:
  // Without `on_map`, the level is a generated one, to which a scenario adds.
  Stamp(Decider& decider, const Placement& entry, Point at, bool on_map)
      : decider_(decider),
        turn_(decider.turn()),
        level_(turn_.level()),
        entry_(entry),
        at_(at),
        on_map_(on_map) {}

  void operator()(Terrain terrain) const;
  void operator()(const RoomSpec& spec) const;
  void operator()(const AltarSpec& altar) const;
  void operator()(const ExitSpec& exit) const;
  void operator()(const TrapSpec& trap) const;
  void operator()(const MonsterSpec& monster) const;
  void operator()(const ItemSpec& item) const;
  void operator()(const EngravingSpec& engraving) const;
  void operator()(const PieceSpec& /*piece*/) const {}  // It is a construction of its own.
  void operator()(const GroupSpec& /*group*/) const {}  // Its entries come one by one.

 private:
  Terrain ground() const { return level_.terrain[at_]; }
  const Rule& rule() const { return decider_.RuleOf(entry_.terms.cites); }

  const God* GodFor(const AltarSpec& altar) const;
  Point DestinationOf(const TrapSpec& trap) const;
  void ConnectStair(ExitKind kind) const;
  template <class Predicate>
  bool Connect(Predicate fits) const;
  template <class Predicate>
  void ConnectOrRefuse(const std::string& what, Predicate fits) const;

  [[noreturn]] void RefuseGround(const std::string& what) const;
  void RequireMap(const std::string& what) const;
  void RequireBareGround(const std::string& what) const;
  void RequireEmptySquare(const std::string& what) const;
  void RequireNoOtherVibratingSquare() const;

  Decider& decider_;
  Turn& turn_;
  Level& level_;
  const Placement& entry_;
  Point at_;
  bool on_map_;
};

}  // namespace yendor::worldgen
