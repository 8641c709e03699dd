// The keyed level, written out for a game master.
#pragma once

#include <string>

#include "content/content.h"
#include "content/keyed.h"

namespace yendor::cli {

// As a page of Markdown.
std::string WriteKey(const Content& content, const KeyedLevel& level);

}  // namespace yendor::cli
