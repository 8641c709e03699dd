// The events that a timeline marks.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cli/viewed.h"

namespace yendor::cli {

inline constexpr std::array<std::string_view, 5> kFamilies{"vault", "temple", "invocation", "altar",
                                                           "bones"};

// A place in kFamilies.
std::optional<size_t> FamilyOfRule(std::string_view rule);

struct Landmark {
  size_t family;
  const Told* told;
};

// For each family that acts in a step, its first event with words, or else its first.
std::vector<Landmark> LandmarksIn(std::span<const Told> events);

}  // namespace yendor::cli
