// One step as a recording tells it: what the host did, and what each view then showed.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "state/hash.h"
#include "store/input.h"
#include "view/lists.h"
#include "view/plain_event.h"

namespace yendor::store {

struct ToldEvent : view::PlainEvent {
  const char* message = "";
};

struct PackLine {
  view::ItemEntry item;
  const char* text = "";
};

// Its text belongs to the Witness or the ChunkReader that filled it, and lasts until the next step.
struct Scene {
  std::vector<ToldEvent> events;
  std::vector<Point> paths;
  Grid<Glyph> glyphs;
  std::vector<int32_t> stats;  // As many as the engine that recorded them had.
  std::vector<PackLine> pack;
  bool pack_changed = true;

  std::span<const Point> PathOf(const ToldEvent& event) const {
    return std::span(paths).subspan(event.path_start, event.path_length);
  }
};

// The low bits of each of the SubsystemHashes, in their order. A chunk has the whole ones at its
// end; these are enough to tell at which step a difference began.
using Digests = std::array<uint16_t, 5>;

inline Digests DigestsOf(const SubsystemHashes& hashes) {
  Digests digests{};
  size_t index = 0;
  SubsystemHashes::ForEachField([&](const char* /*name*/, auto part) {
    digests[index++] = static_cast<uint16_t>(hashes.*part);
  });
  return digests;
}

struct Entry {
  std::vector<Input> changes;  // Reseeds and the like, since the step before.
  Input input;
  Digests digests{};
  EnumArray<view::Viewpoint, Scene> scenes;
};

}  // namespace yendor::store
