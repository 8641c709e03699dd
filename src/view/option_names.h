// A ruleset's options in words: one preset, and the exceptions to it.
#pragma once

#include <algorithm>
#include <string>

#include "content/ruleset.h"

namespace yendor::view {

inline bool Departs(const Ruleset& rules, Preset preset, Option option) {
  return rules.altered_options.Has(option) != AlteredBy(preset).Has(option);
}

// The one that most of the options follow.
inline Preset CommonPreset(const Ruleset& rules) {
  return std::ranges::min(AllOf<Preset>(), {}, [&](Preset preset) {
    return std::ranges::count_if(AllOf<Option>(),
                                 [&](Option option) { return Departs(rules, preset, option); });
  });
}

// "vault_leave=nethack,gods=on"
inline std::string UncommonOptions(const Ruleset& rules) {
  const Preset common = CommonPreset(rules);
  std::string text;
  for (const Option option : AllOf<Option>()) {
    if (!Departs(rules, common, option)) continue;
    text.append(text.empty() ? "" : ",").append(NameOf(option)).append("=");
    text.append(NameOfSetting(option, rules.altered_options.Has(option)));
  }
  return text;
}

}  // namespace yendor::view
