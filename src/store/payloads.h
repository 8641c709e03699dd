// The root of a save's payload, and how the leaves of any payload are stored.
#pragma once

#include <concepts>
#include <string>
#include <vector>

#include "state/game.h"

namespace yendor::store {

struct Save {
  EnumSet<Option> altered_options;
  Game game;
  std::vector<ContentFile> content;
  std::string scenario;

  YD_FIELDS(Save, altered_options, game, content, scenario)
};

// The part of a save or a bones file that gives the rest its meaning, and so is read first.
struct SavedContent {
  std::vector<ContentFile> content;

  static constexpr const char* kTypeName = "Save";
  template <class Visitor>
  static constexpr void ForEachField(Visitor visit) {
    visit("content", &SavedContent::content);
  }
};

struct BuriedContent : SavedContent {
  static constexpr const char* kTypeName = "Bones";
};

template <class Value>
concept StoredAsNumber =
    std::integral<Value> || std::same_as<Value, MonsterId> || std::same_as<Value, ItemId>;

template <class Value>
concept ContentKind =
    std::same_as<Value, Species> || std::same_as<Value, ItemKind> || std::same_as<Value, Role>;

template <ContentKind Kind>
const auto& TableOf(const Content& content) {
  if constexpr (std::same_as<Kind, Species>) {
    return content.species;
  } else if constexpr (std::same_as<Kind, ItemKind>) {
    return content.items;
  } else {
    return content.roles;
  }
}

// How many values a key of an EnumArray or a KindArray can take.
template <class Key>
size_t CountKeys(const Content& content) {
  if constexpr (ContentKind<Key>) {
    return TableOf<Key>(content).size();
  } else {
    return kCountOf<Key>;
  }
}

template <class Key>
std::string_view NameOfKey(const Content& content, Key key) {
  if constexpr (ContentKind<Key>) {
    return content[key].name;
  } else {
    return NameOf(key);
  }
}

template <class Enum>
std::vector<Enum> MembersOf(EnumSet<Enum> set) {
  std::vector<Enum> members;
  for (const Enum value : AllOf<Enum>()) {
    if (set.Has(value)) members.push_back(value);
  }
  return members;
}

// Visits the name and value of each entry that is not at its default.
template <class Key, class Array, class Visitor>
void ForEachEntry(const Content& content, const Array& array, Visitor visit) {
  for (size_t index = 0; index < CountKeys<Key>(content); ++index) {
    const auto key = static_cast<Key>(index);
    if (array[key] != std::remove_cvref_t<decltype(array[key])>{}) {
      visit(NameOfKey(content, key), array[key]);
    }
  }
}

}  // namespace yendor::store
