// A mutator for the targets whose input is TOML.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

namespace yendor::fuzz {

using ByteMutator = size_t (*)(uint8_t* data, size_t size, size_t most);

// Most changes to bytes only break the TOML, so two mutations in three work on lines and words.
size_t MutateText(uint8_t* data, size_t size, size_t most, unsigned seed,
                  const std::vector<std::string>& samples, ByteMutator mutate_bytes);

}  // namespace yendor::fuzz
