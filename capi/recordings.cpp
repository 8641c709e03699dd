// Making, reading and verifying recordings.
#include "capi/boundary.h"
#include "store/save_file.h"

namespace yendor::capi {
namespace {

const RecordedStep& EntryAt(const yd_recording* recording, size_t entry) {
  const std::vector<RecordedStep>& steps = Need(recording, "recording").recording.steps;
  NeedIndex(entry, steps.size());
  return steps[entry];
}

const char* KindOf(const RecordedParty& party) {
  return party.is_hero ? "hero" : party.species.c_str();
}

// A kind of event from a later version is still a fact.
yd_event EventToC(const RecordedEvent& event, uint32_t step) {
  return {
      .kind = static_cast<int32_t>(ParseEnum<EventKind>(event.kind).value_or(EventKind::kNoticed)),
      .step = step,
      .turn = event.turn,
      .perceived = event.perceived ? 1U : 0U,
      .amount = event.amount,
      .alignment = static_cast<int32_t>(event.alignment),
      .actor_id = event.actor.id,
      .target_id = event.target.id,
      .item_id = event.item.id,
      .item_letter = event.item.letter,
      .item_count = event.item.count,
      .from = ToC(event.from),
      .to = ToC(event.to),
      .path_length = static_cast<uint32_t>(event.path.size()),
      .rule = event.rule.c_str(),
      .key = event.key.c_str(),
      .word = event.word.c_str(),
      .actor = KindOf(event.actor),
      .target = KindOf(event.target),
      .item = event.item.kind.c_str()};
}

}  // namespace

extern "C" {

yd_status yd_game_record(yd_game* game, uint32_t on, yd_error* error) {
  return Guard(error, [&] {
    Need(game, "game").recorder =
        on != 0 ? std::make_unique<Recorder>(NeedSound(game).state) : nullptr;
    return YD_OK;
  });
}

// It works on a poisoned game too: the recording is how the fault gets reported.
yd_status yd_game_recording(const yd_game* game, yd_buffer* bytes, yd_error* error) {
  return Guard(error, [&] {
    if (Need(game, "game").recorder == nullptr)
      Refuse(YD_REJECTED, "the game is not being recorded");
    return Fill(bytes, game->recorder->Bytes());
  });
}

yd_status yd_recording_open(yd_text bytes, yd_recording** recording, yd_error* error) {
  return Guard(error, [&] {
    Need(recording, "recording");
    *recording = new yd_recording{NeedGood(ReadRecording(NeedText(bytes, "bytes")))};
    return YD_OK;
  });
}

void yd_recording_free(yd_recording* recording) { delete recording; }

size_t yd_recording_length(const yd_recording* recording) {
  return recording != nullptr ? recording->recording.steps.size() : 0;
}

yd_status yd_recording_entry(const yd_recording* recording, size_t entry, yd_recorded* recorded,
                             yd_error* error) {
  return Guard(error, [&] {
    const RecordedStep& step = EntryAt(recording, entry);
    return Fill(recorded, "recorded",
                {.status = static_cast<int32_t>(step.status),
                 .steps = step.steps,
                 .turn = step.turn,
                 .event_count = static_cast<uint32_t>(step.events.size()),
                 .action = ToC(step.input.action()),
                 .input = NameOf(step.input.kind),
                 .text = step.input.text.c_str()});
  });
}

yd_status yd_recording_event(const yd_recording* recording, size_t entry, size_t index,
                             yd_event* event, const char** message, yd_error* error) {
  return Guard(error, [&] {
    const RecordedStep& step = EntryAt(recording, entry);
    NeedIndex(index, step.events.size());
    Fill(event, "event", EventToC(step.events[index], step.steps - 1));
    if (message != nullptr) *message = step.events[index].message.c_str();
    return YD_OK;
  });
}

yd_status yd_recording_start(const yd_recording* recording, const yd_rules* rules, yd_game** game,
                             yd_error* error) {
  if (recording == nullptr) return Report(error, YD_INVALID_ARGUMENT, "recording is NULL");
  const std::string& start = recording->recording.start;
  return yd_game_open(rules, {start.data(), start.size()}, game, error);
}

yd_status yd_recording_verify(const yd_recording* recording, const yd_rules* rules,
                              yd_verification* verification, yd_error* error) {
  return Guard(error, [&] {
    NeedSized(verification, "verification");
    const Verification result = NeedGood(
        Verify(RulesOrDefault(rules).ruleset->content, Need(recording, "recording").recording));
    Fill(verification, "verification",
         {.verdict = static_cast<int32_t>(result.verdict),
          .matched = result.matched,
          .hash = result.hash});
    if (result.verdict != Verdict::kVerified) Refuse(YD_CHECK_FAILED, result.explanation);
    return YD_OK;
  });
}

}  // extern "C"
}  // namespace yendor::capi
