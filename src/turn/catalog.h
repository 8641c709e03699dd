// Everything that the tables declare, for listing and for looking up by name.
#pragma once

#include <span>
#include <string_view>

#include "base/rulebook.h"
#include "content/ruleset.h"

namespace yendor {

// An option's entry in the reference.
struct OptionEntry {
  Option option;
  const Rule* rule;
  const char* guide;
  const char* nethack;
};

std::span<const Rule* const> AllRules();
std::span<const Roll* const> AllRolls();
std::span<const Message* const> AllMessages();
std::span<const OptionEntry> AllOptions();

// Each is null if there is none.
const Rule* FindRule(std::string_view id);
const Roll* FindRoll(std::string_view name);
const Message* FindMessage(std::string_view key);

}  // namespace yendor
