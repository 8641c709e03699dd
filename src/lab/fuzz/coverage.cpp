#include "lab/fuzz/coverage.h"

namespace yendor::lab {

Coverage::Sighting Coverage::Note(const EventLog& log, const Trace& trace, uint64_t signature) {
  Sighting rarest;
  const auto see = [&](const Rule* rule, Feature feature) {
    Seen& seen = seen_[feature];
    if (seen.times == 0 && rule != nullptr) seen.rule = rule->id;
    if (++seen.times < rarest.times) rarest = {feature, seen.times};
  };
  for (const Event& event : log.events) {
    see(event.rule, {event.message, reinterpret_cast<uintptr_t>(event.rule)});
  }
  for (const TracedRoll& roll : trace.rolls) {
    const int end = (roll.result == roll.low ? 1 : 0) + (roll.result == roll.high ? 2 : 0);
    see(roll.roll->rule, {roll.roll, end});
  }
  // A trigger's mark has no text. It goes by its id, since each scenario's is at some new address.
  for (const Rule* rule : trace.marks) {
    const bool is_trigger = rule->text[0] == '\0';
    see(rule,
        is_trigger ? Feature{this, std::hash<std::string_view>()(rule->id)} : Feature{rule, 0});
  }
  see(nullptr, {nullptr, signature});
  return rarest;
}

RuleCounts Coverage::ByRule() const {
  RuleCounts counts;
  for (const auto& [feature, seen] : seen_) {
    if (!seen.rule.empty()) counts[seen.rule] += seen.times;
  }
  return counts;
}

}  // namespace yendor::lab
