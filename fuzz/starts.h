// The situations that the fuzz targets start from: the scenarios in examples/ and fuzz/starts/.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "content/scenario.h"
#include "store/recorded_step.h"

namespace yendor::fuzz {

// Prints the cause and aborts, which libFuzzer reports as a crash.
[[noreturn]] void Crash(const std::string& cause);

// In order of path.
const std::vector<Scenario>& Starts();

// The records that the starts' own scripts leave.
const std::vector<Bones>& SampleBones();

// Called after each step, with the game as it was before.
using Watcher = std::function<void(const Game& before, const Input& input)>;

// Plays up to `steps` steps of a scenario's script, with no bones. It stops early at a line that
// fails, as one may under other options.
void PlayScript(const Scenario& scenario, size_t steps, Game& game, EventLog& log,
                const Watcher& watcher);

// What the first byte of an input to fuzz_save makes of the rest. A payload is put in a sound
// frame, so that mutations get past the checksum and the compression.
YD_ENUM(Wrapping, kSavePayload, kBonesPayload, kChunkPayload, kWholeFile)

}  // namespace yendor::fuzz
