// Invariants, worked out independently of the rules that they check.
#pragma once

#include <optional>
#include <string>

#include "state/event.h"
#include "state/game.h"

namespace yendor {

struct Violation {
  const char* audit = "";  // "audit.square", or a family's own, such as "audit.vault".
  std::string detail;
};

// What must hold of any state between steps. It trusts nothing but the fields' types, so it is safe
// on a state just read from a file, before its caches exist.
std::optional<Violation> AuditState(const Game& game);

// What must hold of a record, equally untrusted.
std::optional<Violation> AuditBones(const Content& content, const Bones& record);

// What must hold of one step, given the states on either side of it. It includes AuditState(after),
// but takes `before` to be sound, and does not look again at what the two share.
std::optional<Violation> AuditStep(const Game& before, const EventLog& log, const Game& after);

}  // namespace yendor
