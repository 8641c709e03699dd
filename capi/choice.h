// Reading a name that a caller typed.
#pragma once

#include <string>
#include <vector>

#include "base/text.h"
#include "capi/sized.h"

namespace yendor::capi {

[[noreturn]] inline void RefuseName(const char* what, std::string_view typed,
                                    const std::vector<std::string>& names) {
  constexpr size_t kLongestQuote = 80;
  Refuse(YD_BAD_INPUT, std::string("unknown ") + what + " \"" +
                           Printable(CutToFit(typed, kLongestQuote)) + "\"" +
                           SuggestionFor(typed, names));
}

template <NamedEnum Enum>
Enum NeedChoice(const char* what, std::string_view typed) {
  if (const std::optional<Enum> value = ParseEnum<Enum>(NormalizeName(typed))) return *value;
  std::vector<std::string> names;
  for (const Enum value : AllOf<Enum>()) names.emplace_back(NameOf(value));
  RefuseName(what, typed, names);
}

}  // namespace yendor::capi
