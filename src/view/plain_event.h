// An event as hosts and recordings get it: numbers and names, with no table needed to read them.
#pragma once

#include "content/content.h"
#include "state/event.h"

namespace yendor::view {

struct PlainParty {
  uint32_t id = 0;
  const char* kind = "";  // "hero", a species, or nothing for nobody or something unseen.

  bool present() const { return id != 0 || kind[0] != '\0'; }
};

struct PlainThing {
  uint32_t id = 0;
  uint32_t letter = 0;
  int32_t count = 0;
  const char* kind = "";  // Its appearance, where the kind is not known.

  bool present() const { return id != 0 || letter != 0 || count != 0 || kind[0] != '\0'; }
};

// The names last as long as the ruleset, or whatever else they were read from.
struct PlainEvent {
  const char* rule = "";
  const char* key = "";
  const char* word = "";
  uint8_t kind = 0;  // The numbers of EventKind and Alignment, which are public.
  uint8_t alignment = 0;
  bool perceived = false;
  int32_t turn = 0;
  int32_t amount = 0;
  PlainParty actor;
  PlainParty target;
  PlainThing item;
  Point from;
  Point to;
  uint32_t path_start = 0;
  uint32_t path_length = 0;
};

// For the hero's view, give an event that has been through AsHeroSees.
PlainEvent Flatten(const Content& content, const Event& event);

}  // namespace yendor::view
