// Text for people.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/viewed.h"

namespace yendor::cli {

// Numbers in YD_TABLE_COLORS.
enum class Tint : uint8_t { kRed = 1, kGreen = 2, kCyan = 6, kPlain = 7, kDim = 8, kBright = 15 };

// Coloured only if standard output is a terminal, and NO_COLOR is not set.
std::string Tinted(Tint tint, std::string_view text);

// With control characters replaced, so that a title or a file's name cannot drive the terminal.
std::string Harmless(std::string_view text);

// The same whatever standard output is.
std::string AnsiTinted(Tint tint, std::string_view text);

std::string StatusLine(const Picture& picture, yd_view view);

// The map, cropped to what is on it, and the status line.
void PrintMap(Viewed viewed, yd_view view);
void PrintInventory(Viewed viewed, yd_view view);

// A message and the id of its rule. What the hero did not perceive is in brackets.
void PrintMessage(const yd_event& event, std::string_view message);

}  // namespace yendor::cli
