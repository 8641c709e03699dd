#include <algorithm>
#include <set>

#include "base/text.h"
#include "lab/lint/checks.h"
#include "triggers/program.h"

namespace yendor::lab::lint {
namespace {

using triggers::Emit;
using triggers::Step;
using triggers::Trigger;

struct Sending {
  const Trigger* by = nullptr;
  const Step* step = nullptr;
  size_t signal = 0;
  bool is_certain = false;  // It is sent at once, whenever its trigger's event comes.
};

void CollectSendings(const Trigger& trigger, const Step& step, bool certain,
                     std::vector<Sending>& sendings) {
  certain = certain && !step.condition && !step.pick && !step.each;
  if (const auto* emit = std::get_if<Emit>(&step.effect); emit != nullptr && !emit->cancels) {
    const bool at_once = !emit->after || (emit->after->is_literal() && emit->after->literal() <= 0);
    sendings.push_back({&trigger, &step, emit->signal, certain && at_once});
  }
  if (const auto* steps = std::get_if<triggers::Steps>(&step.effect)) {
    for (const Step& inner : *steps) CollectSendings(trigger, inner, certain, sendings);
  }
  for (const Step& inner : step.otherwise) CollectSendings(trigger, inner, false, sendings);
}

bool Awaits(const Trigger& trigger, size_t signal) {
  return trigger.deeds.Has(Deed::kSignal) && trigger.signal == signal;
}

// Whether this one sets off others that, for certain and at once, send its own trigger's signal.
bool ComesBack(const std::vector<Sending>& sendings, const Sending& first) {
  std::set<size_t> sent{first.signal};
  for (size_t before = 0; before != sent.size();) {
    before = sent.size();
    for (const Sending& next : sendings) {
      if (next.is_certain && next.by->deeds.Has(Deed::kSignal) && sent.contains(next.by->signal))
        sent.insert(next.signal);
    }
  }
  return first.is_certain && first.by->deeds.Has(Deed::kSignal) && sent.contains(first.by->signal);
}

}  // namespace

void CheckSignals(const Content& content, const Piece& piece, Remarks& remarks) {
  const triggers::Program& program = triggers::ProgramOf(content, piece);
  std::vector<Sending> sendings;
  for (const Trigger& trigger : program.triggers)
    CollectSendings(trigger, trigger.body, !trigger.once, sendings);
  std::vector<std::string> sent(triggers::kEngineSignals.begin(), triggers::kEngineSignals.end());
  if (piece.wiring.is_keyed)
    sent.insert(sent.end(), triggers::kKeyedSignals.begin(), triggers::kKeyedSignals.end());
  for (const Sending& sending : sendings) sent.push_back(program.signals[sending.signal]);

  std::vector<std::string> awaited;
  for (const Trigger* trigger : program.by_deed[Deed::kSignal]) {
    const std::string& name = awaited.emplace_back(program.signals[trigger->signal]);
    if (std::ranges::count(sent, name) > 0) continue;
    remarks.Add("lint.signal", trigger->body.where,
                "nothing sends the signal " + Quoted(name) + SuggestionFor(name, sent));
  }
  for (const Sending& sending : sendings) {
    const std::string& name = program.signals[sending.signal];
    if (std::ranges::none_of(program.triggers, [&](const Trigger& trigger) {
          return Awaits(trigger, sending.signal);
        })) {
      remarks.Add("lint.signal", sending.step->where,
                  "no trigger is on the signal " + Quoted(name) + SuggestionFor(name, awaited));
    } else if (ComesBack(sendings, sending)) {
      remarks.Add(
          "lint.loop", sending.step->where,
          "the signal " + Quoted(name) +
              R"( leads back here for ever, with no time passing; give it "after" or an "if")");
    }
  }
}

}  // namespace yendor::lab::lint
