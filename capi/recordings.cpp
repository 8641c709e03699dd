// Making, opening, continuing and verifying recordings.
#include "base/text.h"
#include "capi/reports.h"
#include "store/recording/restore.h"
#include "store/recording/verify.h"

namespace yendor::capi {
namespace {

store::Recorder& NeedRecorder(const yd_game* game) {
  if (Need(game, "game").recorder == nullptr) Refuse(YD_REJECTED, "the game is not being recorded");
  return *game->recorder;
}

const store::Recording& NeedRecording(const yd_recording* recording) {
  return *Need(recording, "recording").recording;
}

std::unique_ptr<yd_game> GameAt(const store::Recording& recording, const yd_rules* rules,
                                uint32_t step) {
  NeedStep(recording, step);
  const yd_rules& chosen = RulesOrDefault(rules);
  absl::StatusOr<Game> game = store::RestoreGame(recording, chosen.ruleset->content, step);
  if (absl::IsFailedPrecondition(game.status())) {
    Refuse(YD_CHECK_FAILED, std::string(game.status().message()));
  }
  return Adopt(chosen, NeedGood(std::move(game)), {.step = step});
}

std::vector<std::string_view> NeedBones(const yd_verify_config& config) {
  std::vector<std::string_view> files;
  if (config.bones_count == 0) return files;
  for (const yd_text file : std::span(&Need(config.bones, "bones"), config.bones_count)) {
    files.push_back(NeedText(file, "bones"));
  }
  return files;
}

yd_mention MentionToC(const store::Mention& event) {
  yd_mention mention{};
  FillCut(event.rule, mention.rule);
  FillCut(event.key, mention.key);
  FillCut(event.message, mention.message);
  return mention;
}

yd_verification VerificationToC(const store::Verification& result) {
  yd_verification verification{.verdict = static_cast<int32_t>(result.verdict),
                               .step = result.step,
                               .reworded = result.reworded,
                               .hash = result.hash,
                               .was = MentionToC(result.difference.was),
                               .is = MentionToC(result.difference.is)};
  FillCut(result.difference.subsystem, verification.subsystem);
  return verification;
}

}  // namespace

void NeedStep(const store::Recording& recording, uint32_t step) {
  if (step >= recording.first_step() && step <= recording.last_step()) return;
  Refuse(YD_INVALID_ARGUMENT, "there is no step " + std::to_string(step) +
                                  "; the recording has steps " +
                                  std::to_string(recording.first_step()) + " to " +
                                  std::to_string(recording.last_step()));
}

extern "C" {

yd_status yd_game_record(yd_game* game, uint32_t on, yd_error* error) {
  return Guard(error, [&] {
    Need(game, "game").recorder =
        on != 0 ? std::make_unique<store::Recorder>(NeedSound(game).state) : nullptr;
    return YD_OK;
  });
}

// It works on a poisoned game too: the recording is how the fault gets reported.
yd_status yd_game_recording(const yd_game* game, yd_buffer* bytes, yd_error* error) {
  return Guard(error, [&] {
    const store::Recorder& recorder = NeedRecorder(game);
    return Fill(bytes, recorder.Rest(game->poisoned ? nullptr : &game->state));
  });
}

yd_status yd_game_take_recording(yd_game* game, uint32_t everything, yd_buffer* bytes,
                                 yd_error* error) {
  return Guard(error, [&] {
    store::Recorder& recorder = NeedRecorder(game);
    Need(bytes, "bytes");
    if (everything != 0) recorder.Seal();
    const yd_status status = Fill(bytes, recorder.ready());
    if (status == YD_OK) recorder.ready().clear();
    return status;
  });
}

yd_status yd_recording_open(yd_text bytes, yd_recording** recording, yd_error* error) {
  return Guard(error, [&] {
    Need(recording, "recording");
    *recording = new yd_recording{NeedGood(store::Recording::Open(NeedText(bytes, "bytes")))};
    return YD_OK;
  });
}

void yd_recording_free(yd_recording* recording) { delete recording; }

yd_status yd_recording_describe(const yd_recording* recording, yd_recording_facts* facts,
                                yd_error* error) {
  return Guard(error, [&] {
    const store::Recording& open = NeedRecording(recording);
    const store::Preface& preface = open.preface();
    return Fill(facts, "facts",
                {.first_step = open.first_step(),
                 .last_step = open.last_step(),
                 .cut_short = open.cut_short() ? 1U : 0U,
                 .whole_length = open.whole_size(),
                 .seed = preface.seed,
                 .rules_revision = open.frames().front().rules_revision,
                 .assisted = preface.assisted ? 1U : 0U,
                 .name = preface.name.c_str(),
                 .role = preface.role.c_str(),
                 .ruleset = preface.ruleset.c_str(),
                 .options = preface.options.c_str(),
                 .cause_of_death = open.cause_of_death().c_str()});
  });
}

yd_status yd_recording_glyph(const yd_recording* recording, int32_t glyph, yd_entry* entry,
                             yd_error* error) {
  return Guard(error, [&] {
    NeedIndex(static_cast<size_t>(glyph), kNoGlyph + 1);
    const store::GlyphLook& look = NeedRecording(recording).LookOf(static_cast<Glyph>(glyph));
    return Fill(entry, "entry",
                {.number = glyph,
                 .value = look.color,
                 .name = look.name.c_str(),
                 .parent = look.kind.c_str(),
                 .text = "",
                 .detail = look.symbol.c_str()});
  });
}

yd_status yd_recording_game(const yd_recording* recording, const yd_rules* rules, uint32_t step,
                            yd_game** game, yd_error* error) {
  return Guard(error, [&] {
    Need(game, "game");
    *game = GameAt(NeedRecording(recording), rules, step).release();
    return YD_OK;
  });
}

yd_status yd_recording_resume(const yd_recording* recording, const yd_rules* rules, yd_game** game,
                              yd_error* error) {
  return Guard(error, [&] {
    Need(game, "game");
    const store::Recording& open = NeedRecording(recording);
    std::unique_ptr<yd_game> resumed = GameAt(open, rules, open.last_step());
    resumed->recorder = std::make_unique<store::Recorder>(open, resumed->state);
    *game = resumed.release();
    return YD_OK;
  });
}

yd_status yd_recording_verify(const yd_recording* recording, const yd_rules* rules,
                              const yd_verify_config* config, yd_verification* verification,
                              yd_error* error) {
  return Guard(error, [&] {
    NeedSize(verification, "verification");
    const yd_verify_config wanted = ConfigOrDefault(config);
    const yd_rules& chosen = RulesOrDefault(rules);
    const std::vector<std::string_view> bones = NeedBones(wanted);
    const store::Verification result = NeedGood(store::Verify(
        NeedRecording(recording), chosen.ruleset->content,
        {.standard = wanted.standard != 0, .bones = bones, .other_rules = chosen.given}));
    Fill(verification, "verification", VerificationToC(result));
    if (result.verdict != store::Verdict::kVerified) {
      Refuse(YD_CHECK_FAILED, Printable(result.difference.explanation));
    }
    return YD_OK;
  });
}

}  // extern "C"
}  // namespace yendor::capi
