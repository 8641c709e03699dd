// Every number and word in the state, by name. The tables come from the structs' field lists, so a
// new field has a name as soon as it is listed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "query/context.h"

namespace yendor::query {

// What the numbers of a field stand for, if they stand for words. Fields share a Words exactly when
// they have the same type.
struct Words {
  std::vector<std::string> (*list)(const Content& content);  // By number; null for free text.
};

template <NamedEnum Enum>
inline constexpr Words kWordsOf{[](const Content& /*content*/) {
  std::vector<std::string> names;
  for (const Enum value : AllOf<Enum>()) names.emplace_back(NameOf(value));
  return names;
}};

// The field's number is a TextId.
inline constexpr Words kFreeText{nullptr};

// How to read one value out of a subject: a game, a monster, an item or a kind's lore.
struct Field {
  using Reader = int64_t (*)(const Context& context, const void* member, size_t key);

  Reader read = nullptr;
  const Words* words = nullptr;  // Null for a plain number.
  size_t offset = 0;             // Of the member within the subject, in bytes.
  size_t key = 0;                // Which enumerator, for a member that is a set.

  int64_t ReadFrom(const Context& context, const void* subject) const {
    return read(context, static_cast<const std::byte*>(subject) + offset, key);
  }
};

struct NamedField {
  std::string name;
  Field field;
};
using FieldTable = std::vector<NamedField>;

// A field that `kCompute(context, subject)` works out.
template <class Subject, auto kCompute>
Field Computed() {
  Field field{.read = [](const Context& context, const void* subject, size_t /*key*/) {
    return static_cast<int64_t>(kCompute(context, *static_cast<const Subject*>(subject)));
  }};
  using Result = std::invoke_result_t<decltype(kCompute), const Context&, const Subject&>;
  if constexpr (NamedEnum<Result>) field.words = &kWordsOf<Result>;
  return field;
}

struct Fields {
  FieldTable game;  // Whole names: "game.turn", "hero.hp", "vault.timer".
  FieldTable monster;
  FieldTable item;
  FieldTable species_lore;
  FieldTable item_lore;
  FieldTable square;
};

// Those of the field lists alone.
Fields StateFields();
// With those that are worked out.
const Fields& AllFields();

}  // namespace yendor::query
