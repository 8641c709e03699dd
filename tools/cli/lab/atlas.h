// The levels of one seed's dungeon, for yendor dungeon to show.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/commands.h"
#include "state/game.h"
#include "view/glyph_table.h"

namespace yendor::cli {

// One level, as a new hero would find it.
struct Sheet {
  Game game;
  std::vector<std::string> pieces;  // The ids of its pieces, and of the rules that its file serves.

  const Level& level() const { return game.level; }
};

// One sort of thing that a map shows.
struct LegendEntry {
  view::GlyphEntry look;
  std::string name;
  int count = 0;

  std::string caption() const { return count == 1 ? name : name + " x" + std::to_string(count); }
};

class Atlas {
 public:
  explicit Atlas(const DungeonFlags& flags);

  const Layout& layout() const { return blank_.layout; }
  const Content& content() const { return blank_.content(); }
  uint64_t seed() const { return blank_.seed; }

  // Branch by branch.
  std::vector<LevelId> Levels() const;
  // "oracle", "mines:3", or "5" for "main:5". Throws a Failure if there is none.
  LevelId Find(const std::string& typed) const;
  Sheet Draw(LevelId id, std::span<const Piece* const> wishes = {}) const;
  // That level, or else the first that suits the piece, with the piece on it. Throws a Failure.
  Sheet DrawWith(const std::string& typed, const std::optional<std::string>& level) const;

  // Without `things`, only terrain and traps.
  Grid<view::GlyphEntry> Looks(const Sheet& sheet, bool things) const;
  // Monsters, then items on the floor, then traps.
  std::vector<LegendEntry> Legend(const Sheet& sheet) const;

 private:
  Game Prepared(uint64_t seed) const;
  LevelId FindSpecial(Special special) const;

  std::shared_ptr<const Ruleset> ruleset_;
  Role role_ = Role::kValkyrie;
  Game blank_;  // With a layout and a hero, but no level.
  view::GlyphTable glyphs_;
};

// The branches that follow one another on the way down and back.
constexpr bool IsTrunk(Branch branch) {
  return branch == Branch::kMain || branch == Branch::kGehennom || branch == Branch::kPlanes;
}

// "mines:3", or "out" for no level.
std::string LabelOf(LevelId id);
// "mines:3, minetown, depth 6, seed 1"
std::string HeadingOf(const Sheet& sheet);
std::vector<std::string> SpecialRoomsOf(const Level& level);
// What sets it apart in the diagram: "maze", or "shop, vault".
std::string NotesOn(const Level& level);

}  // namespace yendor::cli
