// Every piece, drawn and described.
#pragma once

#include <string>

#include "cli/lab/atlas.h"

namespace yendor::cli {

// As a page of Markdown.
std::string Gallery(const Atlas& atlas);

// So that a user's text stays text.
std::string AsMarkdownText(std::string_view text);

}  // namespace yendor::cli
