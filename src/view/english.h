// The little grammar that names need. Everything works in the caller's buffer, so that wording
// allocates nothing once the buffer has grown.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace yendor::view {

void AppendNumber(std::string& out, int64_t number);
// "fire_trap" as "fire trap".
void AppendWord(std::string& out, std::string_view word);
// Text that a user typed, made safe to print.
void AppendUserText(std::string& out, std::string_view text);

// Each of these changes the phrase that runs from `start` to the end of the buffer.
void Capitalize(std::string& out, size_t start);
void Pluralize(std::string& out, size_t start);
void PrefixIndefiniteArticle(std::string& out, size_t start);

}  // namespace yendor::view
