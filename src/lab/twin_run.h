// What the two-run audits share: a step played on a copy, and all that can be seen of it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "state/action.h"
#include "view/lists.h"
#include "view/stats.h"
#include "world/turn.h"

namespace yendor::lab::twin {

struct Run {
  Run(Game before, const Action& action, const Trace* steering);

  Game game;
  EventLog log;
  Trace trace;
  Rejection rejection = nullptr;
};

// Every verb with each thing at hand, or each direction, whether or not that is legal.
std::vector<Action> Probes(const Game& game);

// "zap, object 97, target 3"
std::string Spelled(const Action& action);

// One line for each event, with all its fields and its wording.
std::vector<std::string> Transcript(const Game& game, const EventLog& log,
                                    view::Viewpoint viewpoint);

// The first lines that differ, side by side.
std::optional<std::string> Contrast(const std::vector<std::string>& one,
                                    const std::vector<std::string>& other);

// Everything that a host can ask about a state.
class Outlook {
 public:
  Outlook(const Game& game, view::Viewpoint viewpoint);

  // The first difference.
  std::optional<std::string> Against(const Outlook& other) const;

 private:
  std::array<std::array<Glyph, kSquares>, 4> layers_{};
  view::Stats stats_;
  std::vector<view::ItemEntry> items_;  // The pack, and then the pile underfoot.
  std::vector<view::MonsterEntry> monsters_;
  std::vector<std::string> words_;  // Item names, suggested answers and the cause of death.
  std::vector<Action> probes_;
  std::vector<std::string_view> rejections_;  // Of the probes.
  std::vector<Action> legal_;
};

}  // namespace yendor::lab::twin
