// What a step reports. Events are output, not state: they are never saved, cloned or hashed.
#pragma once

#include <vector>

#include "base/geometry.h"
#include "base/rulebook.h"
#include "content/species.h"
#include "state/happening.h"
#include "state/ids.h"

namespace yendor {

// A creature as it was at the moment of an event; it may be dead by the time the event is read.
struct Party {
  MonsterId id = MonsterId::kNone;
  uint32_t known_as = 0;
  Species species = Species::kNone;
  TextId name = TextId::kNone;
  bool is_hero = false;
  bool sensed = false;  // If not, the hero's view says "something" and gives no id or square.

  bool present() const { return is_hero || species != Species::kNone; }
  bool operator==(const Party&) const = default;
};

// An item as it was at the moment of an event.
struct Thing {
  ItemId id = ItemId::kNone;
  int32_t count = 0;
  ItemKind kind = ItemKind::kNone;
  ItemKind look = ItemKind::kNone;
  Species species = Species::kNone;
  uint8_t letter = 0;
  bool recognized = false;  // If not, the hero's view has only its look.

  bool operator==(const Thing&) const = default;
};

struct Event {
  const Rule* rule = nullptr;
  const Message* message = nullptr;
  const char* word = "";  // Lives as long as the ruleset.
  int32_t turn = 0;
  int32_t amount = 0;
  Party actor;
  Party target;
  Thing item;
  Point from;
  Point to;
  uint32_t path_start = 0;  // Into EventLog::paths.
  uint16_t path_length = 0;
  uint16_t seen_length = 0;  // Of the part that the hero saw, which follows the whole path.
  TextId text = TextId::kNone;
  Alignment alignment = Alignment::kNone;
  bool perceived = false;  // Whether it is in the hero's view.
  bool knew_from = false;  // Whether the hero could tell each square, at that moment.
  bool knew_to = false;
};

// The events of the latest step. Its memory is reused from step to step.
struct EventLog {
  uint32_t step = 0;  // How many steps came before it.
  std::vector<Event> events;
  std::vector<Point> paths;
  Hearing hearing;

  void Restart(uint32_t steps_before) {
    step = steps_before;
    events.clear();
    paths.clear();
    hearing.Restart();
  }
};

}  // namespace yendor
