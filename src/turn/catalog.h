// Everything that the tables declare, for listing and for looking up by name.
#pragma once

#include <span>
#include <string_view>

#include "base/catalog.h"
#include "content/ruleset.h"

namespace yendor {

// An option's entry in the reference.
struct OptionEntry {
  Option option;
  const Rule* rule;
  const char* guide;
  const char* nethack;
};

std::span<const Message* const> AllMessages();
std::span<const OptionEntry> AllOptions();

// Null if there is none.
const Message* FindMessage(std::string_view key);

}  // namespace yendor
