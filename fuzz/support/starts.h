// The situations that the targets start from. Each list is made once, in a fixed order.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "content/scenario.h"
#include "state/game.h"

namespace yendor::fuzz {

// The texts of the scenarios in a folder of the repository.
std::vector<std::string> ScenariosIn(const std::filesystem::path& folder);

// Those of examples/ and fuzz/starts/.
const std::vector<std::string>& StartTexts();

// Each built-in piece, and the gods, as the `content` target takes them.
const std::vector<std::string>& ContentTexts();
// The starts, parsed, and then fuzz/starts/explorer.toml on each special level.
const std::vector<Scenario>& Starts();

// What comes of playing each start's script, and then a little at random.
struct Samples {
  std::vector<Game> games;     // Wherever a prompt, the level or the guard's visit changed.
  std::vector<Game> mourners;  // Waiting for bones.
  std::vector<Bones> bones;
};
const Samples& AllSamples();

// Files, of those same scripts.
const std::vector<std::string>& SampleRecordings();

}  // namespace yendor::fuzz
