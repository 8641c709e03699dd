// Text for people.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "yendor/yendor.h"

namespace yendor::cli {

// Numbers in YD_TABLE_COLORS.
enum class Tint : uint8_t { kRed = 1, kGreen = 2, kCyan = 6, kPlain = 7, kDim = 8, kBright = 15 };

// Coloured only if standard output is a terminal, and NO_COLOR is not set.
std::string Tinted(Tint tint, std::string_view text);

// With control characters replaced, so that a title or a file's name cannot drive the terminal.
std::string Harmless(std::string_view text);

// The map, cropped to what is on it, and the status line.
void PrintMap(yd_game* game, yd_view view);
void PrintInventory(yd_game* game, yd_view view);

// A message and the id of its rule. What the hero did not perceive is in brackets.
void PrintMessage(const yd_event& event, std::string_view message);

}  // namespace yendor::cli
