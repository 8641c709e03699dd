#include "content/content.h"

#include <algorithm>

#include "base/text.h"

namespace yendor {
namespace {

template <class Id, class Type>
std::optional<Id> FindInTable(const std::vector<Type>& table, std::string_view typed) {
  const std::string name = NormalizeName(typed);
  for (size_t index = 1; index < table.size(); ++index) {
    const Type& type = table[index];
    if (type.name == name || std::ranges::count(type.aliases, name) > 0) {
      return static_cast<Id>(index);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Species> Content::FindSpecies(std::string_view typed) const {
  return FindInTable<Species>(species, typed);
}

std::optional<ItemKind> Content::FindItem(std::string_view typed) const {
  return FindInTable<ItemKind>(items, typed);
}

std::optional<Role> Content::FindRole(std::string_view typed) const {
  return FindInTable<Role>(roles, typed);
}

}  // namespace yendor
