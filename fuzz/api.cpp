// Calls the C API in any order, with any handles, null pointers, short buffers and wrong sizes.
// YD_FAULT is a crash, and so is a refused call that changes a game.

#include "store/bones_file.h"
#include "support/caller.h"
#include "support/player.h"
#include "support/starts.h"
#include "turn/catalog.h"

namespace yendor::fuzz {
namespace {

constexpr int kMostCalls = 64;
constexpr size_t kMostActions = 2048;

class Host {
 public:
  explicit Host(Choices& choices) : choices_(choices), caller_(choices) {}

  void Run() {
    static constexpr std::array kCalls{
        &Host::Play,      &Host::Play,        &Host::Play,      &Host::RunScript, &Host::RunScript,
        &Host::NewScript, &Host::Step,        &Host::NewRules,  &Host::ReadTable, &Host::NewGame,
        &Host::Copy,      &Host::Describe,    &Host::ReadEvent, &Host::Observe,   &Host::Save,
        &Host::Load,      &Host::Supply,      &Host::Configure, &Host::Force,     &Host::Record,
        &Host::Replay,    &Host::NewScenario, &Host::Free,      &Host::Press,     &Host::StepBatch};
    NewScenario();
    for (int call = 0; call < kMostCalls && !choices_.spent(); ++call) {
      caller_.Forget();
      game_ = games_.Pick();
      (this->*choices_.Pick(kCalls))();
    }
  }

 private:
  // Calls a function whose last parameter is the error, and returns whether it succeeded.
  template <class... Parameters, class... Arguments>
  bool Call(yd_status (*function)(Parameters...), Arguments... arguments) {
    auto* error = caller_.Out<yd_error>();
    status_ = function(arguments..., error);
    const std::string message = error == nullptr ? "" : error->message;
    if (status_ == YD_FAULT || status_ == YD_POISONED) Crash("YD_FAULT: " + message);
    if (status_ < 0 && error != nullptr && (error->status != status_ || message.empty())) {
      Crash("a failure was not described");
    }
    return status_ >= 0;
  }

  // The same, for one that may change the game, but only by succeeding.
  template <class Function, class... Arguments>
  void Change(Function function, Arguments... arguments) {
    const bool compares = choices_.OneIn(4);
    const uint64_t before = compares ? Hash() : 0;
    if (Call(function, game_, arguments...)) return;
    if (status_ == YD_CHECK_FAILED) Crash("a step or state failed its audit");
    if (compares && Hash() != before) Crash("a refused call changed the game");
  }

  uint64_t Hash() {
    uint64_t hash = 0;
    Call(yd_game_hash, game_, &hash);
    return hash;
  }
  uint32_t Flag() { return caller_.Index(2); }
  yd_text Name(const char* usual) {
    return caller_.Text(choices_.OneIn(6) ? choices_.Text() : usual);
  }

  // Keeps a file that the call writes.
  template <class Function>
  void Keep(Function function, std::string& file) {
    yd_buffer* buffer = caller_.Buffer();
    if (Call(function, game_, buffer)) file.assign(buffer->data, buffer->length);
  }
  // Now and then, one of another kind.
  yd_text File(const std::string& file) {
    return caller_.Text(caller_.Slips() ? *choices_.Pick(std::array{&save_, &bones_, &recorded_})
                                        : file);
  }

  void NewRules() {
    const std::string option = std::string(NameOf(choices_.Any<Option>())) + "=nethack";
    auto* config = caller_.Sized(yd_rules_config{.ruleset = Name(NameOf(choices_.Any<Preset>())),
                                                 .options = Name(option.c_str())});
    rules_.Make(caller_, [&](yd_rules** made) { Call(yd_rules_new, config, made); });
  }

  void ReadTable() {
    const yd_table table = caller_.Index(YD_TABLE_BUTTONS + 2);
    const size_t size = yd_table_size(rules_.Pick(), table);
    Call(yd_table_entry, rules_.Pick(), table, caller_.Index(size + 1), caller_.Sized<yd_entry>());
  }

  void NewGame() {
    auto* config = caller_.Sized(
        yd_game_config{.wants_bones = Flag(),
                       .seed = choices_.Byte(),
                       .name = Name("Åsa"),
                       .role = Name(choices_.Pick(BuiltInContent()->roles).name.c_str()),
                       .alignment = Name(choices_.OneIn(4) ? "chaotic" : "")});
    if (choices_.OneIn(2)) {
      Change(yd_game_restart, config);
    } else {
      games_.Make(caller_, [&](yd_game** made) { Call(yd_game_new, rules_.Pick(), config, made); });
    }
  }

  void NewScenario() {
    scenarios_.Make(caller_, [&](yd_scenario** made) {
      Call(yd_scenario_parse, rules_.Pick(), caller_.Text(choices_.Pick(StartTexts())),
           Name("start.toml"), made);
    });
    yd_scenario_title(scenarios_.Pick());
    auto* config = caller_.Sized(yd_scenario_config{
        .wants_bones = Flag(), .overrides_seed = Flag(), .seed = choices_.Byte()});
    games_.Make(caller_,
                [&](yd_game** made) { Call(yd_scenario_start, scenarios_.Pick(), config, made); });
  }

  void Copy() {
    if (choices_.OneIn(2)) {
      Change(yd_game_copy, games_.Pick(), Flag());
    } else {
      games_.Make(caller_, [&](yd_game** made) { Call(yd_game_clone, game_, Flag(), made); });
    }
  }

  void Play() {
    const size_t capacity = choices_.OneIn(8) ? choices_.Below(8) : kMostActions;
    auto* actions = caller_.Out<yd_action>(capacity);
    auto* count = caller_.Out<size_t>();
    if (!Call(yd_game_legal_actions, game_, actions, capacity, count) || *count == 0) return;
    const yd_action* action = &actions[choices_.Below(*count)];
    Change(yd_game_step, action);
    if (status_ < 0) Crash("a legal action was refused");
  }

  void Step() {
    auto* action = caller_.Out<yd_action>();
    if (action != nullptr) {
      *action = {static_cast<uint32_t>(caller_.Index(YD_VERB_PAY + 2)),
                 static_cast<uint32_t>(choices_.Number()), static_cast<uint32_t>(choices_.Number()),
                 caller_.Index(2)};
    }
    Change(yd_game_step, action);
    Change(yd_game_answer, caller_.Text(choices_.Text()));
  }

  void Describe() {
    Call(yd_game_summary, game_, caller_.Sized<yd_summary>());
    Call(yd_game_fact, game_, caller_.Index(YD_FACT_LEFT_BONES_KEY + 1), caller_.Buffer());
    Call(yd_game_prompt, game_, caller_.Sized<yd_prompt>());
    Call(yd_game_suggestion, game_, caller_.Index(5), caller_.Buffer());
    Call(yd_game_item_text, game_, Flag(), caller_.Index(YD_OBJECT_UNDERFOOT + 4),
         caller_.Buffer());
    Call(yd_game_hash, game_, caller_.Out<uint64_t>());
    Change(yd_game_audit);
  }

  void ReadEvent() {
    const auto view = static_cast<yd_view>(Flag());
    const size_t index = caller_.Index(yd_game_event_count(game_, view) + 1);
    const size_t capacity = choices_.Below(16);
    Call(yd_game_event, game_, view, index, caller_.Sized<yd_event>());
    Call(yd_game_event_text, game_, view, index, caller_.Buffer());
    Call(yd_game_event_path, game_, view, index, caller_.Out<yd_point>(capacity), capacity);
  }

  void Observe() {
    const auto room = static_cast<uint32_t>(choices_.Below(40));
    Change(yd_game_observe,
           caller_.Sized(yd_observation{.view = caller_.Index(2),
                                        .glyphs = caller_.Out<int16_t>(YD_SQUARES),
                                        .terrain_layer = caller_.Out<int16_t>(YD_SQUARES),
                                        .item_layer = caller_.Out<int16_t>(YD_SQUARES),
                                        .monster_layer = caller_.Out<int16_t>(YD_SQUARES),
                                        .symbols = caller_.Out<char>(YD_SQUARES),
                                        .colors = caller_.Out<uint8_t>(YD_SQUARES),
                                        .stats = caller_.Out<int32_t>(room),
                                        .message = caller_.Out<char>(room),
                                        .inventory = caller_.Out<yd_item>(room),
                                        .underfoot = caller_.Out<yd_item>(room),
                                        .monsters = caller_.Out<yd_monster>(room),
                                        .stats_capacity = room,
                                        .message_capacity = room,
                                        .inventory_capacity = room,
                                        .underfoot_capacity = room,
                                        .monsters_capacity = room}));
  }

  void Save() {
    Keep(yd_game_save, save_);
    Keep(yd_game_take_bones, bones_);
    if (choices_.OneIn(8)) Call(yd_inspect, rules_.Pick(), File(save_), caller_.Buffer());
  }

  void Load() {
    if (choices_.OneIn(2)) {
      Change(yd_game_load, File(save_));
    } else {
      games_.Make(caller_,
                  [&](yd_game** made) { Call(yd_game_open, rules_.Pick(), File(save_), made); });
    }
  }

  void Supply() {
    yd_buffer* key = caller_.Buffer();
    if (Call(yd_game_fact, game_, YD_FACT_WANTED_BONES_KEY, key) && key->length > 0) {
      Bones record = choices_.Pick(AllSamples().bones);
      if (!caller_.Slips()) record.key.assign(key->data, key->length);
      bones_ = choices_.OneIn(3) ? "" : WriteBones(*BuiltInContent(), record);
    }
    Change(yd_game_supply_bones, File(bones_));
  }

  void Configure() {
    Change(choices_.Pick(std::array{yd_game_want_bones, yd_game_audit_steps, yd_game_record}),
           Flag());
    if (choices_.OneIn(2)) Change(yd_game_reseed, choices_.Byte());
  }

  void Force() {
    const size_t count = choices_.Below(4);
    auto* results = caller_.Out<yd_forced>(count);
    for (size_t index = 0; results != nullptr && index < count; ++index) {
      results[index] = {caller_.Index(YD_FORCE_NUMBER + 1), caller_.Index(20)};
    }
    Change(yd_game_force, Name(choices_.Pick(AllRolls())->name), results, count);
  }

  void Record() {
    Change(yd_game_record, 1U);
    if (choices_.OneIn(4)) Call(yd_game_take_recording, game_, Flag(), caller_.Out<yd_buffer>());
    Keep(yd_game_recording, recorded_);
    recordings_.Make(caller_,
                     [&](yd_recording** made) { Call(yd_recording_open, File(recorded_), made); });
  }

  void Replay() {
    const yd_recording* recording = recordings_.Pick();
    Call(yd_recording_describe, recording, caller_.Sized<yd_recording_facts>());
    Call(yd_recording_glyph, recording, static_cast<int32_t>(caller_.Index(YD_GLYPH_NONE)),
         caller_.Sized<yd_entry>());
    playbacks_.Make(caller_, [&](yd_playback** made) { Call(yd_playback_new, recording, made); });
    View(playbacks_.Pick());
    auto* verification = caller_.Sized<yd_verification>();
    Call(yd_recording_verify, recording, nullptr, nullptr, verification);
    if (status_ == YD_CHECK_FAILED && verification != nullptr &&
        verification->verdict != YD_VERDICT_CUT_SHORT) {
      Crash("an honest recording does not verify");
    }
    if (!choices_.OneIn(4)) return;
    Call(yd_recording_verify, recording, rules_.Pick(),
         caller_.Sized(yd_verify_config{.standard = Flag()}), verification);
    games_.Make(caller_, [&](yd_game** made) {
      choices_.OneIn(2) ? Call(yd_recording_resume, recording, rules_.Pick(), made)
                        : Call(yd_recording_game, recording, rules_.Pick(), choices_.Byte(), made);
    });
  }

  void View(yd_playback* playback) {
    const yd_view view = caller_.Index(2);
    Call(yd_playback_seek, playback, choices_.Byte());
    Call(yd_playback_input, playback, caller_.Index(yd_playback_input_count(playback)),
         caller_.Sized<yd_input>());
    const size_t index = caller_.Index(yd_playback_event_count(playback, view));
    Call(yd_playback_event, playback, view, index, caller_.Sized<yd_event>());
    Call(yd_playback_event_text, playback, view, index, caller_.Out<yd_buffer>());
    Call(yd_playback_event_path, playback, view, index, caller_.Out<yd_point>(), 1);
    Call(yd_playback_item_text, playback, view, 'a', caller_.Out<yd_buffer>());
    Call(yd_playback_observe, playback, caller_.Sized<yd_observation>());
    Call(yd_playback_arrays, playback, Arrays(1));
  }

  yd_arrays* Arrays(size_t games) {
    return caller_.Sized(yd_arrays{
        .glyphs = caller_.Out<int16_t>(games * YD_ARRAY_MAP),
        .chars = caller_.Out<uint8_t>(games * YD_ARRAY_MAP),
        .blstats = caller_.Out<int64_t>(games * YD_ARRAY_BLSTATS),
        .message = caller_.Out<uint8_t>(games * YD_ARRAY_MESSAGE),
        .inv_oclasses = caller_.Out<uint8_t>(games * YD_ARRAY_INVENTORY),
        .action_mask = choices_.OneIn(2) ? caller_.Out<int8_t>(games * YD_BUTTONS) : nullptr,
        .held = caller_.Out<uint8_t>(games * YD_ARRAY_HELD)});
  }

  void Press() {
    for (int presses = choices_.Between(1, 3); presses > 0; --presses) {
      Change(yd_game_press, caller_.Index(YD_BUTTONS));
    }
    Call(yd_game_arrays, game_, Arrays(1));
  }

  void StepBatch() {
    constexpr uint32_t kGames = 2;
    auto* config = caller_.Sized(yd_batch_config{.games = kGames,
                                                 .step_limit = choices_.Byte(),
                                                 .starts = &game_,
                                                 .start_count = choices_.Below(2),
                                                 .scenario = scenarios_.Pick()});
    yd_batch* batch = nullptr;
    if (config == nullptr || !Call(yd_batch_new, rules_.Pick(), config, &batch)) return;
    bool sound = true;
    for (int steps = choices_.Between(1, 8); sound && steps > 0; --steps) {
      const std::array<int64_t, kGames> buttons{caller_.Index(YD_BUTTONS), caller_.Index(9)};
      sound = Call(yd_batch_step, batch, buttons.data(), Arrays(kGames),
                   caller_.Out<yd_outcome>(kGames));
    }
    yd_batch_free(batch);
  }

  void NewScript() {
    auto* config = caller_.Sized(yd_script_config{.view = caller_.Index(2),
                                                  .scenario = scenarios_.Pick(),
                                                  .runs_scenario = Flag(),
                                                  .file_name = Name("typed")});
    scripts_.Make(caller_, [&](yd_script** made) { Call(yd_script_new, game_, config, made); });
  }

  void RunScript() {
    const std::vector<ScriptLine>& lines = Starts()[choices_.Below(StartTexts().size())].script;
    if (!lines.empty() && choices_.OneIn(2)) {
      Call(yd_script_append, scripts_.Pick(), game_, Name(choices_.Pick(lines).text.c_str()),
           caller_.Index(100));
    }
    for (int steps = choices_.Between(1, 16); steps > 0; --steps) {
      if (!Call(yd_script_step, scripts_.Pick(), game_, caller_.Sized<yd_cue>())) return;
    }
  }

  void Free() {
    if (choices_.OneIn(4)) games_.FreeOne();
    rules_.FreeOne();
    scenarios_.FreeOne();
    scripts_.FreeOne();
    recordings_.FreeOne();
    playbacks_.FreeOne();
  }

  Choices& choices_;
  Caller caller_;
  Handles<yd_rules, yd_rules_free> rules_{choices_};
  Handles<yd_game, yd_game_free> games_{choices_};
  Handles<yd_scenario, yd_scenario_free> scenarios_{choices_};
  Handles<yd_script, yd_script_free> scripts_{choices_};
  Handles<yd_recording, yd_recording_free> recordings_{choices_};
  Handles<yd_playback, yd_playback_free> playbacks_{choices_};
  yd_game* game_ = nullptr;  // For the present call.
  yd_status status_ = YD_OK;
  std::string save_;
  std::string bones_;
  std::string recorded_;
};

}  // namespace
}  // namespace yendor::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::Choices choices(data, size);
  yendor::fuzz::Host(choices).Run();
  return 0;
}
