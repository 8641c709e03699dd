// A piece's variables and triggers as they were written. triggers/ gives them their meaning.
#pragma once

#include <string>
#include <vector>

#include "base/lazy.h"
#include "content/blueprint.h"
#include "content/document.h"

namespace yendor {

namespace triggers {
struct Program;
}

inline constexpr size_t kMostTriggers = 1000;  // Of one piece, and so on.
inline constexpr size_t kMostVariables = 256;
inline constexpr size_t kMostRegions = 256;

inline constexpr std::array kWiringKeys{"vars", "select", "trigger"};

// The engine keeps a keyed level's relations and rosters in variables whose names start so.
inline constexpr const char* kRelationPrefix = "relation.";
inline constexpr const char* kRosterPrefix = "roster.";

// "relation.b.a" for "relation.a.b". Only one of the two is a variable.
std::string MirrorOfRelation(const std::string& name);

struct Wiring {
  struct Variable {
    std::string name;
    int first_value = 0;
  };

  // These are in order of name, as a placed piece keeps them.
  std::vector<Variable> variables;
  std::vector<std::string> regions;

  std::vector<std::string> monster_tags;
  std::vector<std::string> item_tags;
  std::vector<Node> selectors;
  std::vector<Node> triggers;
  bool is_keyed = false;  // Only then has it the next two.
  std::vector<std::string> factions;
  std::vector<uint8_t> maps_of_triggers;  // From 1; 0 for a trigger that runs anywhere.
  Lazy<triggers::Program> program;

  void AddRegionsOf(const Blueprint& plan);
  // From every table, at any depth, that places a monster or an item with a tag.
  void AddTagsIn(const Node& node);
};

// Takes `vars`, `select` and `trigger`. Call it within CatchBadInput.
Wiring ReadWiring(TableReader& file);

// Refuses a name that a value could not spell, or that triggers use for something else.
void RequirePlainName(const Node& entry, const char* what);

}  // namespace yendor
