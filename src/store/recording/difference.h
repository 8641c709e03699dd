// How two tellings of one step differ. Wording may be improved without changing the rules, so only
// the facts count.
#pragma once

#include <optional>
#include <string>

#include "store/recording/entry.h"

namespace yendor::store {

// An event, kept after its scene has gone. All is empty where one side had no more events.
struct Mention {
  std::string rule;
  std::string key;
  std::string message;
};

struct Difference {
  std::string explanation;
  // The first part of the state that differs: "hero", "map", "monsters", "items" or "rest". Empty
  // if the state agrees.
  std::string subsystem;
  Mention was;  // The first event that differs, if one does.
  Mention is;
};

std::optional<Difference> CompareEntries(const Entry& was, const Entry& is);
// For entries that agree.
bool HaveSameWords(const Entry& was, const Entry& is);

// The name of the first field that differs, or nothing.
template <HasFields Type>
std::string FirstDifferingField(const Type& one, const Type& other) {
  std::string field;
  Type::ForEachField([&](const char* name, auto member) {
    if (field.empty() && one.*member != other.*member) field = name;
  });
  return field;
}

}  // namespace yendor::store
