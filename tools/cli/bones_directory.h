// Bones kept as one file for each key. Any number of processes may share the directory.
#pragma once

#include <filesystem>

#include "yendor/yendor.h"

namespace yendor::cli {

class BonesDirectory {
 public:
  // Makes the directory if it is missing.
  explicit BonesDirectory(std::filesystem::path directory);

  // Answers a game that needs bones. A record is claimed by renaming it, so only one game gets it;
  // a damaged one is set aside with a warning. True if the game got one.
  bool Supply(yd_game* game) const;

  // Keeps what a death left, unless a record already has that key. True if it kept one.
  bool Keep(const yd_game* game) const;

 private:
  std::filesystem::path PathFor(const yd_game* game, yd_fact key) const;

  std::filesystem::path directory_;
};

}  // namespace yendor::cli
