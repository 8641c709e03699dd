// A set piece: a room's shape, a fill for one, a vault, or a part of any of those. docs/pieces.md
// has the format.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/declarations.h"
#include "content/blueprint.h"
#include "content/wiring.h"

namespace yendor {

// With its walls, however it is stretched and turned. Corridors need a way round it.
inline constexpr Point kLargestPiece{75, 19};

// Which draw may choose it. A part is only ever placed by name.
YD_ENUM(PieceKind, kShape, kFill, kVault, kAltar, kPart)

// Some columns and rows of a map, each of which is drawn the same number of times more.
struct Stretch {
  std::vector<int> columns;
  std::vector<int> rows;
  Amount by;
  Citation cites;
};

struct Variant {
  int weight = 1;
  Blueprint plan;  // A fill's has no map.
  std::vector<Stretch> stretches;
  std::optional<Amount> doors;  // To cut in its outer walls.
  std::optional<Terrain> door;  // By default, as for any room.
  std::optional<bool> lit;      // By default, as for any room, or as it was for a fill or a part.
  Odds fill{.chances = 0};
  bool stock = false;
  bool special = false;
  bool secluded = false;
};

// The levels of one branch, by number; or with no branch, the depths of any.
struct Habitat {
  std::optional<Branch> branch;
  Span levels;
};

struct Piece {
  std::string name;                                  // Its id.
  std::shared_ptr<const Declarations> declarations;  // Null for a scenario's.
  EnumSet<PieceKind> kinds;
  int weight = 1;
  std::vector<Habitat> habitats;
  std::vector<std::string> gods;  // Whose altar it may hold; empty for any god's.
  Odds replaces{.chances = 0};    // This share of the altar vaults, whatever their god.
  bool needs_light = false;
  bool rotates = false;
  bool mirrors = false;
  std::vector<Variant> variants;
  Wiring wiring;
  std::string source;  // For a scenario's, the text that a save keeps.
  Location where;

  // It has no map, and takes the shape of whatever area it is given. A part may be one.
  bool is_fill() const { return !variants.empty() && !variants.front().plan.drawn(); }
  bool Suits(Branch branch, int number, int depth) const;
};

// Call these within CatchBadInput.

Piece ReadPiece(const Content& content, const Node& document);
std::string ReadRuleId(const Node& node, std::string_view typed);
// One paragraph, however it was wrapped.
std::string ReadEntryText(const Node& node);
// Takes `about`, `rules` and `rolls`.
std::shared_ptr<const Declarations> ReadDeclarations(const std::string& id, TableReader& file);
// The triggers of a scenario or a level, which draws its own map. Null if it has none.
std::shared_ptr<const Piece> ReadWiringOfMap(const std::string& name, const Node& document,
                                             const Blueprint& plan);

}  // namespace yendor
