// A ruleset's options in words: one preset, and the exceptions to it.
#pragma once

#include <algorithm>
#include <string>

#include "content/ruleset.h"

namespace yendor::view {

// The one that most of the options follow.
inline Preset CommonPreset(const Ruleset& rules) {
  const auto count = std::ranges::count_if(
      AllOf<Option>(), [&](Option option) { return rules.nethack_options.Has(option); });
  return 2 * static_cast<size_t>(count) > kCountOf<Option> ? Preset::kNethack : Preset::kGuide;
}

// "vault_leave=nethack,bones_pile=nethack"
inline std::string UncommonOptions(const Ruleset& rules) {
  const Preset common = CommonPreset(rules);
  std::string text;
  for (const Option option : AllOf<Option>()) {
    const Preset own = rules.nethack_options.Has(option) ? Preset::kNethack : Preset::kGuide;
    if (own == common) continue;
    text.append(text.empty() ? "" : ",").append(NameOf(option)).append("=").append(NameOf(own));
  }
  return text;
}

}  // namespace yendor::view
