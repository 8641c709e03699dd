// Reading the hero's typed answers.
#pragma once

#include <optional>
#include <string_view>

#include "content/content.h"

namespace yendor::items {

// The answer's one visible ASCII character, if that is all there is to it.
std::optional<char> SymbolIn(std::string_view typed);

// Whether the answer is "nothing" or "none".
bool Declines(std::string_view typed);

// Each takes a plural in -s too.
std::optional<Species> SpeciesNamed(const Content& content, std::string_view typed);
std::optional<ItemKind> KindNamed(const Content& content, std::string_view typed);

}  // namespace yendor::items
