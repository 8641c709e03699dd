#include <string>

#include "base/text.h"
#include "rules/items/words.h"

namespace yendor::items {
namespace {

template <class Finder>
auto FindEvenIfPlural(std::string_view typed, Finder find) {
  std::string name = NormalizeName(typed);
  auto found = find(name);
  if (!found && name.ends_with('s')) {
    name.pop_back();
    found = find(name);
  }
  if (found && IndexOf(*found) == 0) found.reset();
  return found;
}

}  // namespace

std::optional<char> SymbolIn(std::string_view typed) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const size_t first = typed.find_first_not_of(kSpaces);
  if (first == std::string_view::npos || first != typed.find_last_not_of(kSpaces)) {
    return std::nullopt;
  }
  const char symbol = typed[first];
  return symbol >= '!' && symbol <= '~' ? std::optional(symbol) : std::nullopt;
}

bool Declines(std::string_view typed) {
  const std::string name = NormalizeName(typed);
  return name == "nothing" || name == "none";
}

std::optional<Species> SpeciesNamed(const Content& content, std::string_view typed) {
  return FindEvenIfPlural(typed, [&](std::string_view name) { return content.FindSpecies(name); });
}

std::optional<ItemKind> KindNamed(const Content& content, std::string_view typed) {
  return FindEvenIfPlural(typed, [&](std::string_view name) { return content.FindItem(name); });
}

}  // namespace yendor::items
