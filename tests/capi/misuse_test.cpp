#include "host.h"

namespace {

TEST_CASE("A null handle is refused by every call that takes one") {
  yd_buffer buffer{};
  yd_summary summary{.size = sizeof summary};
  yd_observation observation{.size = sizeof observation};
  yd_verification verification{.size = sizeof verification};
  yd_event event{.size = sizeof event};
  const yd_action wait{.verb = YD_VERB_WAIT};
  yd_game* made = nullptr;
  uint64_t hash = 0;
  size_t count = 0;
  for (const yd_status status :
       {yd_rules_new(nullptr, nullptr, nullptr),
        yd_game_new(nullptr, nullptr, nullptr, nullptr),
        yd_game_restart(nullptr, nullptr, nullptr),
        yd_game_clone(nullptr, 0, &made, nullptr),
        yd_game_copy(nullptr, nullptr, 0, nullptr),
        yd_game_reseed(nullptr, 1, nullptr),
        yd_game_hash(nullptr, &hash, nullptr),
        yd_game_summary(nullptr, &summary, nullptr),
        yd_game_fact(nullptr, 0, &buffer, nullptr),
        yd_game_step(nullptr, &wait, nullptr),
        yd_game_answer(nullptr, {}, nullptr),
        yd_game_legal_actions(nullptr, nullptr, 0, &count, nullptr),
        yd_game_prompt(nullptr, nullptr, nullptr),
        yd_game_suggestion(nullptr, 1, &buffer, nullptr),
        yd_game_event(nullptr, 0, 0, &event, nullptr),
        yd_game_event_text(nullptr, 0, 0, &buffer, nullptr),
        yd_game_event_path(nullptr, 0, 0, nullptr, 0, nullptr),
        yd_game_observe(nullptr, &observation, nullptr),
        yd_game_item_text(nullptr, 0, 'a', &buffer, nullptr),
        yd_game_save(nullptr, &buffer, nullptr),
        yd_game_open(nullptr, {}, nullptr, nullptr),
        yd_game_load(nullptr, {}, nullptr),
        yd_game_take_bones(nullptr, &buffer, nullptr),
        yd_game_supply_bones(nullptr, {}, nullptr),
        yd_game_want_bones(nullptr, 1, nullptr),
        yd_game_record(nullptr, 1, nullptr),
        yd_game_recording(nullptr, &buffer, nullptr),
        yd_recording_open({}, nullptr, nullptr),
        yd_game_take_recording(nullptr, 0, &buffer, nullptr),
        yd_recording_describe(nullptr, nullptr, nullptr),
        yd_recording_glyph(nullptr, 0, nullptr, nullptr),
        yd_recording_game(nullptr, nullptr, 0, &made, nullptr),
        yd_recording_resume(nullptr, nullptr, &made, nullptr),
        yd_recording_verify(nullptr, nullptr, nullptr, &verification, nullptr),
        yd_playback_new(nullptr, nullptr, nullptr),
        yd_playback_seek(nullptr, 0, nullptr),
        yd_playback_input(nullptr, 0, nullptr, nullptr),
        yd_playback_event(nullptr, 0, 0, &event, nullptr),
        yd_playback_event_text(nullptr, 0, 0, &buffer, nullptr),
        yd_playback_event_path(nullptr, 0, 0, nullptr, 0, nullptr),
        yd_playback_observe(nullptr, nullptr, nullptr),
        yd_playback_item_text(nullptr, 0, 'a', &buffer, nullptr),
        yd_scenario_parse(nullptr, {}, {}, nullptr, nullptr),
        yd_scenario_start(nullptr, nullptr, &made, nullptr),
        yd_script_new(nullptr, nullptr, nullptr, nullptr),
        yd_script_append(nullptr, nullptr, {}, 1, nullptr),
        yd_script_step(nullptr, nullptr, nullptr, nullptr),
        yd_game_force(nullptr, Text("bones.odds"), nullptr, 0, nullptr),
        yd_game_press(nullptr, 0, nullptr),
        yd_game_arrays(nullptr, nullptr, nullptr),
        yd_playback_arrays(nullptr, nullptr, nullptr),
        yd_batch_new(nullptr, nullptr, nullptr, nullptr),
        yd_batch_reset(nullptr, nullptr, nullptr, nullptr, nullptr),
        yd_batch_step(nullptr, nullptr, nullptr, nullptr, nullptr),
        yd_batch_arrays(nullptr, nullptr, nullptr),
        yd_batch_clone_game(nullptr, 0, &made, nullptr),
        yd_game_audit(nullptr, nullptr),
        yd_game_audit_steps(nullptr, 1, nullptr)}) {
    CHECK(status == YD_INVALID_ARGUMENT);
  }
  CHECK(made == nullptr);
  CHECK(yd_game_event_count(nullptr, YD_VIEW_HERO) == 0);
}

TEST_CASE("A refused call says why, and changes neither the game nor its events") {
  const GamePointer game = AtTheGuardsQuestion();
  const uint64_t hash = Hash(game);
  yd_error error{};
  const auto says = [&error](const char* words) {
    return std::string(error.message).find(words) != std::string::npos;
  };

  CHECK((Do(game, {.verb = 257}, &error) == YD_REJECTED && says("unknown verb")));
  CHECK((Do(game, {.verb = YD_VERB_WAIT}, &error) == YD_REJECTED && says("prompt is open")));
  CHECK((Do(game, {.verb = YD_VERB_ANSWER, .object = 99}, &error) == YD_REJECTED &&
         says("suggestion")));
  CHECK(
      (yd_game_step(game.get(), nullptr, &error) == YD_INVALID_ARGUMENT && says("action is NULL")));
  CHECK((yd_game_answer(game.get(), {nullptr, 3}, &error) == YD_INVALID_ARGUMENT &&
         says("text is NULL")));
  CHECK((yd_game_answer(game.get(), Text("\xff"), &error) == YD_REJECTED && says("UTF-8")));
  CHECK((yd_game_answer(game.get(), Text(std::string(257, 'a')), &error) == YD_REJECTED &&
         says("256")));
  CHECK((yd_game_force(game.get(), Text("bones.ods"), nullptr, 0, &error) == YD_BAD_INPUT &&
         says("bones.odds")));
  CHECK((yd_game_supply_bones(game.get(), {}, &error) == YD_REJECTED && says("not asked")));
  yd_summary unsized{};
  CHECK((yd_game_summary(game.get(), &unsized, &error) == YD_INVALID_ARGUMENT && says("size")));

  CHECK(Hash(game) == hash);
  CHECK(Cites(game, YD_VIEW_HERO, "vault.guard.arrives"));
}

TEST_CASE("An action may use only its verb's parts, and none is taken after the end") {
  const GamePointer game = NewGame(1);
  const uint64_t hash = Hash(game);
  for (const yd_action action : {yd_action{YD_VERB_MOVE},
                                 {YD_VERB_MOVE, 0, 9},
                                 {YD_VERB_MOVE, 0, 258},
                                 {YD_VERB_WAIT, 'a'},
                                 {YD_VERB_WAIT, 0, 0, 2},
                                 {YD_VERB_DROP, 'z'},
                                 {YD_VERB_DROP, 'a', 0, -1},
                                 {YD_VERB_LOOK, 0, 0xffffffff},
                                 {YD_VERB_PICKUP, 0xffffffff},
                                 {YD_VERB_DOWN}}) {
    CHECK(Do(game, action) == YD_REJECTED);
  }
  CHECK(Hash(game) == hash);
  REQUIRE(Do(game, {.verb = YD_VERB_QUIT}) == YD_OK);
  CHECK(Do(game, {.verb = YD_VERB_WAIT}) == YD_REJECTED);
}

TEST_CASE("A short buffer is left alone, and told the size") {
  const GamePointer game = NewGame(1);
  std::string bytes(8, 'x');
  yd_buffer buffer{bytes.data(), bytes.size(), 0};
  CHECK(yd_game_save(game.get(), &buffer, nullptr) == YD_SHORT_BUFFER);
  CHECK(buffer.length == Bytes(yd_game_save, game.get()).size());
  CHECK(bytes == "xxxxxxxx");
}

TEST_CASE("A failed load leaves the game as it was") {
  const GamePointer asked = AtTheGuardsQuestion();
  const std::string save = Bytes(yd_game_save, asked.get());
  std::string altered = save;
  altered[altered.size() / 2] ^= 1;
  const GamePointer game = NewGame(1);
  const uint64_t hash = Hash(game);
  for (const std::string& bad : {std::string(), save.substr(0, save.size() - 1), altered}) {
    CHECK(yd_game_load(game.get(), Text(bad), nullptr) == YD_BAD_INPUT);
    CHECK(Hash(game) == hash);
  }
  REQUIRE(yd_game_load(game.get(), Text(save), nullptr) == YD_OK);
  CHECK(Hash(game) == Hash(asked));
}

TEST_CASE("A misspelt option or role gets a suggestion") {
  yd_error error{};
  yd_rules* rules = nullptr;
  const yd_rules_config misspelt{.size = sizeof misspelt, .options = Text("vault_leaf=nethack")};
  CHECK(yd_rules_new(&misspelt, &rules, &error) == YD_BAD_INPUT);
  CHECK_THAT(error.message, Catch::Contains("vault_leave"));
  yd_game* game = nullptr;
  const yd_game_config config{.size = sizeof config, .role = Text("Valkirie")};
  CHECK(yd_game_new(nullptr, &config, &game, &error) == YD_BAD_INPUT);
  CHECK_THAT(error.message, Catch::Contains("valkyrie"));
}

}  // namespace
