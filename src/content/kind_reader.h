// Reads the names of kinds, refusing an unknown one with a suggestion.
#pragma once

#include "content/content.h"
#include "content/document.h"

namespace yendor {

inline Species ReadSpecies(const Content& content, const Node& node) {
  if (const auto species = content.FindSpecies(node.Text())) return *species;
  node.RefuseUnknown("monster", node.text, NamesIn(content.species));
}

inline ItemKind ReadItemKind(const Content& content, const Node& node) {
  if (const auto kind = content.FindItem(node.Text())) return *kind;
  node.RefuseUnknown("item", node.text, NamesIn(content.items));
}

inline Role ReadRole(const Content& content, const Node& node) {
  if (const auto role = content.FindRole(node.Text())) return *role;
  node.RefuseUnknown("role", node.text, NamesIn(content.roles));
}

// One that a hero may have, which rules out Moloch's.
inline Alignment ReadHeroAlignment(const Node& node) {
  const auto alignment = node.As<Alignment>("alignment");
  if (alignment == Alignment::kMoloch) node.Refuse("a hero is lawful, neutral or chaotic");
  return alignment;
}

}  // namespace yendor
