// The properties that `set` can write. Each reads, under the same name, as any value does.
#pragma once

#include <span>
#include <string_view>

#include "triggers/program.h"
#include "world/turn.h"

namespace yendor::triggers {

// What surrounds a name in an engraving that tells the way to it.
inline constexpr std::string_view kWayOpens = "{way(";
inline constexpr std::string_view kWayCloses = ")}";

struct Writing {
  Turn& turn;
  const Rule& rule;
  int value = 0;
  Referent referent;  // In place of a value.
  int lasting = 0;    // In turns; 0 is for good.
  size_t key = 0;     // The setter's own.
};

// Each function is null for a sort of thing that lacks the property.
struct Setter {
  const char* name = "";
  void (*hero)(const Writing&) = nullptr;
  void (*monster)(const Writing&, Monster&) = nullptr;
  void (*item)(const Writing&, Item&) = nullptr;
  void (*square)(const Writing&, Point) = nullptr;
  size_t key = 0;
  bool takes_referent = false;

  EnumSet<Sort> sorts() const;
};

std::span<const Setter> AllSetters();

// False, with nothing changed, if the square cannot have that terrain now.
bool ChangeTerrain(Turn& turn, const Rule& rule, Point at, Terrain terrain);

}  // namespace yendor::triggers
