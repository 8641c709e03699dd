/* A program written against the frozen header, which every later library must still serve.
 * It expects only what the header promises, so that the rules are free to change. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "yendor.h"

enum { STEPS = 3, GAMES = 2, SEED = 7 };

static yd_error error;

static void Check(int holds, const char* claim, int line) {
  if (holds) return;
  fprintf(stderr, "client.c:%d: not so: %s (last error: %s)\n", line, claim, error.message);
  exit(EXIT_FAILURE);
}

#define CHECK(claim) Check((claim), #claim, __LINE__)
#define SUCCEEDS(call) Check((call) == YD_OK, #call, __LINE__)

static yd_text Text(const char* text) { return (yd_text){text, strlen(text)}; }

static uint64_t Hash(const yd_game* game) {
  uint64_t hash = 0;
  SUCCEEDS(yd_game_hash(game, &hash, &error));
  return hash;
}

/* Asks for the size, and then for the bytes. The caller frees them. */
static yd_buffer Fetch(yd_status (*write)(const yd_game*, yd_buffer*, yd_error*),
                       const yd_game* game) {
  yd_buffer bytes = {NULL, 0, 0};
  CHECK(write(game, &bytes, NULL) == YD_SHORT_BUFFER);
  bytes.capacity = bytes.length;
  bytes.data = malloc(bytes.capacity);
  SUCCEEDS(write(game, &bytes, &error));
  return bytes;
}

static yd_game* NewGame(void) {
  const yd_rules_config rules_config = {.size = sizeof rules_config, .ruleset = Text("nethack")};
  yd_rules* rules = NULL;
  SUCCEEDS(yd_rules_new(&rules_config, &rules, &error));
  const yd_game_config config = {.size = sizeof config, .seed = SEED, .name = Text("Alice")};
  yd_game* game = NULL;
  SUCCEEDS(yd_game_new(rules, &config, &game, &error));
  yd_rules_free(rules);
  return game;
}

static void Wait(yd_game* game) {
  const yd_action wait = {.verb = YD_VERB_WAIT};
  SUCCEEDS(yd_game_step(game, &wait, &error));
}

static void CheckSteps(yd_game* game) {
  for (int step = 0; step < STEPS; ++step) Wait(game);
  const yd_action answer = {.verb = YD_VERB_ANSWER, .object = 1};
  CHECK(yd_game_step(game, &answer, NULL) == YD_REJECTED);
  yd_summary summary = {.size = sizeof summary};
  SUCCEEDS(yd_game_summary(game, &summary, &error));
  CHECK(summary.status == YD_GAME_PLAYING && summary.seed == SEED && summary.steps == STEPS);
  CHECK(strcmp(summary.role, "valkyrie") == 0);
  char name[16];
  yd_buffer text = {name, sizeof name, 0};
  SUCCEEDS(yd_game_fact(game, YD_FACT_HERO_NAME, &text, &error));
  CHECK(text.length == 5 && memcmp(name, "Alice", 5) == 0);
}

static void CheckObservationAndArrays(yd_game* game) {
  int16_t glyphs[YD_SQUARES];
  int32_t stats[YD_STAT_PIETY + 1];
  yd_item inventory[52];
  yd_observation observation = {.size = sizeof observation,
                                .glyphs = glyphs,
                                .stats = stats,
                                .stats_capacity = YD_STAT_PIETY + 1,
                                .inventory = inventory,
                                .inventory_capacity = 52};
  SUCCEEDS(yd_game_observe(game, &observation, &error));
  const int x = stats[YD_STAT_X];
  const int y = stats[YD_STAT_Y];
  CHECK(stats[YD_STAT_DEPTH] == 1 && glyphs[y * YD_COLUMNS + x] == YD_GLYPH_HERO);
  CHECK(observation.inventory_count > 0 && inventory[0].object == 'a');

  uint8_t chars[YD_ARRAY_MAP];
  int8_t mask[YD_BUTTONS];
  const yd_arrays arrays = {.size = sizeof arrays, .chars = chars, .action_mask = mask};
  SUCCEEDS(yd_game_arrays(game, &arrays, &error));
  CHECK(chars[y * YD_ARRAY_COLUMNS + x - 1] == '@' && mask[0] == 1);
}

static void CheckSaveAndClone(const yd_game* game) {
  const yd_buffer save = Fetch(yd_game_save, game);
  yd_game* opened = NULL;
  SUCCEEDS(yd_game_open(NULL, (yd_text){save.data, save.length}, &opened, &error));
  CHECK(yd_game_load(opened, Text("not a save"), NULL) == YD_BAD_INPUT);
  CHECK(Hash(opened) == Hash(game));
  yd_game* clone = NULL;
  SUCCEEDS(yd_game_clone(game, 0, &clone, &error));
  Wait(opened);
  Wait(clone);
  CHECK(Hash(clone) == Hash(opened) && Hash(clone) != Hash(game));
  yd_game_free(clone);
  yd_game_free(opened);
  free(save.data);
}

static void CheckRecording(const yd_game* game) {
  const yd_buffer bytes = Fetch(yd_game_recording, game);
  yd_recording* recording = NULL;
  SUCCEEDS(yd_recording_open((yd_text){bytes.data, bytes.length}, &recording, &error));
  yd_recording_facts facts = {.size = sizeof facts};
  SUCCEEDS(yd_recording_describe(recording, &facts, &error));
  CHECK(facts.last_step == STEPS && facts.seed == SEED && strcmp(facts.ruleset, "nethack") == 0);
  yd_verification verification = {.size = sizeof verification};
  SUCCEEDS(yd_recording_verify(recording, NULL, NULL, &verification, &error));
  CHECK(verification.verdict == YD_VERDICT_VERIFIED && verification.hash == Hash(game));
  yd_playback* playback = NULL;
  SUCCEEDS(yd_playback_new(recording, &playback, &error));
  SUCCEEDS(yd_playback_seek(playback, STEPS, &error));
  yd_input input = {.size = sizeof input};
  SUCCEEDS(yd_playback_input(playback, 0, &input, &error));
  CHECK(input.action.verb == YD_VERB_WAIT && strcmp(input.kind, "action") == 0);
  yd_playback_free(playback);
  yd_recording_free(recording);
  free(bytes.data);
}

static void CheckHeroMovedEast(yd_game* game) {
  int moves = 0;
  for (size_t index = 0; index < yd_game_event_count(game, YD_VIEW_ALL_SEEING); ++index) {
    yd_event event = {.size = sizeof event};
    SUCCEEDS(yd_game_event(game, YD_VIEW_ALL_SEEING, index, &event, &error));
    if (event.kind != YD_EVENT_MOVED || strcmp(event.actor, "hero") != 0) continue;
    CHECK(event.to.x == event.from.x + 1 && event.to.y == event.from.y && event.rule[0] != '\0');
    ++moves;
  }
  CHECK(moves == 1);
}

static void CheckScenario(void) {
  const char* text = "title = 'A step'\nmap = '''\n----\n|@.|\n----\n'''\nscript = 'move e'\n";
  yd_scenario* scenario = NULL;
  SUCCEEDS(yd_scenario_parse(NULL, Text(text), Text("step.toml"), &scenario, &error));
  CHECK(strcmp(yd_scenario_title(scenario), "A step") == 0);
  yd_game* game = NULL;
  SUCCEEDS(yd_scenario_start(scenario, NULL, &game, &error));
  const yd_script_config config = {.size = sizeof config, .scenario = scenario, .runs_scenario = 1};
  yd_script* script = NULL;
  SUCCEEDS(yd_script_new(game, &config, &script, &error));
  yd_cue cue = {.size = sizeof cue};
  SUCCEEDS(yd_script_step(script, game, &cue, &error));
  CHECK(cue.action.verb == YD_VERB_MOVE && cue.action.target == YD_DIRECTION_E);
  CheckHeroMovedEast(game);
  CHECK(yd_script_step(script, game, NULL, &error) == YD_FINISHED);
  yd_script_free(script);
  yd_game_free(game);
  yd_scenario_free(scenario);
}

static void CheckBatch(void) {
  const yd_batch_config config = {
      .size = sizeof config, .games = GAMES, .threads = 2, .step_limit = 1};
  yd_batch* batch = NULL;
  SUCCEEDS(yd_batch_new(NULL, &config, &batch, &error));
  const uint64_t seeds[GAMES] = {SEED, SEED + 1};
  SUCCEEDS(yd_batch_reset(batch, seeds, NULL, NULL, &error));
  const int64_t buttons[GAMES] = {0, 0};
  uint8_t letters[GAMES][YD_ARRAY_INVENTORY];
  const yd_arrays arrays = {.size = sizeof arrays, .inv_letters = (uint8_t*)letters};
  yd_outcome outcomes[GAMES];
  SUCCEEDS(yd_batch_step(batch, buttons, &arrays, outcomes, &error));
  for (int game = 0; game < GAMES; ++game) {
    CHECK(outcomes[game].seed == seeds[game] && outcomes[game].ending == YD_ENDING_STEP_LIMIT);
    CHECK(letters[game][0] == 'a');
  }
  yd_batch_free(batch);
}

int main(void) {
  yd_game* game = NewGame();
  SUCCEEDS(yd_game_record(game, 1, &error));
  CheckSteps(game);
  CheckObservationAndArrays(game);
  CheckSaveAndClone(game);
  CheckRecording(game);
  yd_game_free(game);
  CheckScenario();
  CheckBatch();
  return EXIT_SUCCESS;
}
