// Small helpers for text that people type.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yendor {

// "  Food Ration " becomes "food_ration": names ignore case, and spaces or hyphens for underscores.
std::string NormalizeName(std::string_view typed);

// `; did you mean "vault"?` if some candidate is close to what was typed, or else nothing.
std::string SuggestionFor(std::string_view typed, const std::vector<std::string>& candidates);

bool IsValidUtf8(std::string_view text);

// Replaces control characters, so that a user's text cannot drive a terminal.
std::string Printable(std::string_view text);

// Printable and in double quotes, for an error. Long text is cut short.
std::string Quoted(std::string_view text);

}  // namespace yendor
