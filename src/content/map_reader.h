// Reads a blueprint's map, and the areas that name parts of it. Use it within CatchBadInput.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "content/blueprint.h"
#include "content/document.h"

namespace yendor {

class MapReader {
 public:
  // Fills in all of the plan but its placements.
  MapReader(TableReader& file, Blueprint& plan, Canvas canvas);

  BitGrid SquaresShowing(char symbol) const;
  BitGrid ReadArea(const Node& area);
  // Call it once every area has been read.
  void RequireSymbolsNamed() const;

 private:
  void ReadMap(const Node& map, const Node* origin);
  void SetOrigin(const Node* origin);
  void ReadMeaning(const Node& entry);
  void DrawTerrain();
  void NameRoomAndWalls();
  void ExportAreas();
  BitGrid ReadNamedArea(const Node& area);
  BitGrid ReadRectangle(const Node& area) const;
  BitGrid ReadSurroundings(const Node& around);
  void ReadRegion(const Node& entry);
  void ReadMaze(const Node& entry);

  Blueprint& plan_;
  Canvas canvas_;
  std::map<char, BitGrid> symbols_;
  std::map<char, Terrain> meanings_;  // A symbol that is absent has not been named yet.
  std::vector<NamedArea> areas_;
};

}  // namespace yendor
