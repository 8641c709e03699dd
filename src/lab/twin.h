// The audits that need two runs side by side. Each takes the game before a step, and the action,
// which may be an illegal one, and plays it on copies. `steering` is the trace that the real step
// is about to be given, or null, so that every run rolls as that step will.
#pragma once

#include <optional>

#include "audit/audit.h"
#include "content/scenario.h"
#include "state/action.h"
#include "state/trace.h"

namespace yendor::lab {

// Games that differ from this one in a single secret look the same, until a rule reveals it.
std::optional<Violation> AuditSecret(const Game& before, const Action& action,
                                     const Trace* steering = nullptr);

// Saving and reloading, cloning and observing change neither the hash nor the step's events.
std::optional<Violation> AuditSave(const Game& before, const Action& action,
                                   const Trace* steering = nullptr);

// What is listed is accepted, what is rejected changes nothing, and a prompt can be answered.
std::optional<Violation> AuditRefusal(const Game& before, const Action& action,
                                      const Trace* steering = nullptr);

// Damaged copies of the save after the step, and of any bones that it left, are refused.
std::optional<Violation> AuditDamage(const Game& before, const Action& action,
                                     const Trace* steering = nullptr);

// The first violation of the chosen audits. Its `audit` is "audit." and the TwinAudit's name.
std::optional<Violation> AuditTwins(EnumSet<TwinAudit> audits, const Game& before,
                                    const Action& action, const Trace* steering = nullptr);

}  // namespace yendor::lab
