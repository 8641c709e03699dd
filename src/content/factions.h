// The part of keyed.h that reads who lives there. Call these within CatchBadInput.
#pragma once

#include "content/document.h"
#include "content/keyed.h"

namespace yendor {

// It adds their relations and their rosters' counts to the level's variables.
void ReadFactions(const Content& content, std::span<const Node> entries, KeyedLevel& level);

size_t ReadFactionName(const KeyedLevel& level, const Node& name);
// Refuses a monster whose faction is unknown, or has a roster without it.
void RequireFactionOf(const KeyedLevel& level, const Placement& entry);
// It may be written as a number.
inline Located<std::string> ReadAreaKey(const Node& key) {
  return {key.Is(Node::Type::kInteger) ? std::to_string(key.number) : key.Label(), key.where};
}
// Those that name no faction are of `owner`, if its roster has them.
std::vector<Placement> ReadParty(const Content& content, const KeyedLevel& level,
                                 std::span<const Node> entries, std::optional<size_t> owner);
Leader ReadLeader(const Content& content, const KeyedLevel& level, const Node& node);
Wanderers ReadWanderers(const Content& content, const KeyedLevel& level, const Node& node);

}  // namespace yendor
