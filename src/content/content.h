// The immutable tables that every game of a ruleset shares.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fields.h"
#include "content/item_type.h"
#include "content/species.h"

namespace yendor {

// An index into Content::roles. Never stored: files hold the name.
#define YD_NAMED_ROLES kNone, kValkyrie, kElf
enum class Role : uint16_t { YD_NAMED_ROLES };

struct StartingItem {
  ItemKind kind = ItemKind::kNone;
  ItemClass random_class = ItemClass::kNone;  // Used when `kind` is kNone.
  int count = 1;
  int enchantment = 0;
  Buc buc = Buc::kUncursed;
  bool worn = false;
};

struct RoleType {
  std::string name;
  std::string title;
  std::vector<std::string> aliases;        // Other names that people type, normalized.
  Alignment alignment = Alignment::kNone;  // kNone: any of the three.
  int hit_points = 0;
  int hit_die = 0;  // Rolled at each new level.
  int record = 0;
  EnumArray<Attribute, int> minimums;
  EnumSet<Property> properties;
  std::vector<StartingItem> items;
  EnumArray<Alignment, std::string> gods;
  Species leader = Species::kNone;
  Species nemesis = Species::kNone;
  ItemKind artifact = ItemKind::kNone;
  Species guardian = Species::kNone;
  std::vector<Species> enemies;  // Of its Quest. A kind listed twice is twice as common.
  std::string briefing;          // What the leader says on admitting the hero.
};

// One of a user's files, as it was given.
struct ContentFile {
  std::string name;
  std::string text;

  bool operator==(const ContentFile&) const = default;
  YD_FIELDS(ContentFile, name, text)
};

struct Collection;

// Entry 0 of each table is an empty one named "none".
struct Content {
  std::vector<SpeciesType> species;
  std::vector<ItemType> items;
  std::vector<RoleType> roles;
  EnumArray<ItemClass, std::vector<ItemKind>> kinds_by_class;  // In the order of `items`.
  std::shared_ptr<const Collection> collection;                // See content/collection.h.
  std::vector<ContentFile> user_files;  // In order of name. Saves carry them.

  const SpeciesType& operator[](Species id) const { return species[IndexOf(id)]; }
  const ItemType& operator[](ItemKind id) const { return items[IndexOf(id)]; }
  const RoleType& operator[](Role id) const { return roles[IndexOf(id)]; }

  // These take names as people type them: any case, spaces for underscores, or the title.
  std::optional<Species> FindSpecies(std::string_view typed) const;
  std::optional<ItemKind> FindItem(std::string_view typed) const;
  std::optional<Role> FindRole(std::string_view typed) const;
};

// The names in one of those tables, for suggestions.
template <class Type>
std::vector<std::string> NamesIn(const std::vector<Type>& table) {
  std::vector<std::string> names;
  for (size_t index = 1; index < table.size(); ++index) names.push_back(table[index].name);
  return names;
}

// The tables in content/, read once.
std::shared_ptr<const Content> BuiltInContent();

}  // namespace yendor
