/* Runs the shared test vectors; vectors.txt describes them. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yendor/yendor.h>

static yd_game* game;
static yd_scenario* scenario;
static yd_error error;
static char file[1 << 20];

#define TRY(call) \
  if ((call) < YD_OK) return error.status

static yd_text Text(const char* string) {
  const yd_text text = {string, strlen(string)};
  return text;
}

static yd_text ReadFile(const char* path) {
  FILE* stream = fopen(path, "rb");
  const yd_text bytes = {file, fread(file, 1, sizeof file, stream)};
  (void)fclose(stream);
  return bytes;
}

static yd_status WriteFile(yd_status (*fill)(const yd_game*, yd_buffer*, yd_error*),
                           const char* path) {
  yd_buffer bytes = {file, sizeof file, 0};
  TRY(fill(game, &bytes, &error));
  FILE* stream = fopen(path, "wb");
  (void)fwrite(file, 1, bytes.length, stream);
  return fclose(stream);
}

static void PrintEvent(const yd_playback* past, size_t index) {
  const yd_view view = YD_VIEW_ALL_SEEING;
  yd_event event = {.size = sizeof event};
  yd_entry kind = {.size = sizeof kind};
  char words[1024];
  yd_buffer text = {words, sizeof words, 0};
  past ? yd_playback_event(past, view, index, &event, NULL)
       : yd_game_event(game, view, index, &event, NULL);
  past ? yd_playback_event_text(past, view, index, &text, NULL)
       : yd_game_event_text(game, view, index, &text, NULL);
  yd_table_entry(NULL, YD_TABLE_EVENT_KINDS, event.kind, &kind, NULL);
  printf("%s|%s|%d|%s|%s|%s|%d|%d,%d|%u|%.*s\n", kind.name, event.rule, event.turn, event.actor,
         event.target, event.item, event.amount, event.to.x, event.to.y, event.path_length,
         (int)text.length, words);
}

static void PrintObservation(const yd_playback* past, uint64_t hash) {
  int16_t glyphs[YD_SQUARES];
  int32_t stats[YD_STAT_HP + 1];
  yd_item pack[52];
  char message[8192];
  yd_observation seen = {.size = sizeof seen,
                         .glyphs = glyphs,
                         .stats = stats,
                         .message = message,
                         .inventory = pack,
                         .stats_capacity = YD_STAT_HP + 1,
                         .message_capacity = sizeof message,
                         .inventory_capacity = 52};
  past ? yd_playback_observe(past, &seen, NULL) : yd_game_observe(game, &seen, NULL);
  int64_t sum = 0;
  for (int64_t at = 0; at < YD_SQUARES; ++at) sum += at * glyphs[at];
  printf("= %" PRIu64 " %" PRId64 " %d ", hash, sum, stats[YD_STAT_HP]);
  for (uint32_t index = 0; index < seen.inventory_count; ++index) {
    char words[1024];
    yd_buffer text = {words, sizeof words, 0};
    past ? yd_playback_item_text(past, YD_VIEW_HERO, pack[index].object, &text, NULL)
         : yd_game_item_text(game, YD_VIEW_HERO, pack[index].object, &text, NULL);
    printf("%.*s;", (int)text.length, words);
  }
  printf(" %s\n", message);
}

static uint64_t Hash(void) {
  uint64_t hash = 0;
  yd_game_hash(game, &hash, NULL);
  return hash;
}

/* Of the game, if there is no playback. */
static void Report(const yd_playback* past, uint64_t hash) {
  const size_t count = past ? yd_playback_event_count(past, YD_VIEW_ALL_SEEING)
                            : yd_game_event_count(game, YD_VIEW_ALL_SEEING);
  for (size_t index = 0; index < count; ++index) PrintEvent(past, index);
  PrintObservation(past, hash);
}

/* Each command that makes a game puts it here. */
static yd_game* successor;

static yd_status New(char* rest) {
  yd_game_config hero = {.size = sizeof hero, .name = Text("Åsa")};
  yd_rules_config config = {.size = sizeof config};
  yd_rules* rules = NULL;
  hero.seed = strtoull(strtok(rest, " "), NULL, 10);
  hero.role = Text(strtok(NULL, " "));
  config.ruleset = Text(strtok(NULL, " "));
  TRY(yd_rules_new(&config, &rules, &error));
  const yd_status status = yd_game_new(rules, &hero, &successor, &error);
  yd_rules_free(rules);
  return status;
}

static yd_status StartScenario(const char* path) {
  yd_scenario_free(scenario);
  TRY(yd_scenario_parse(NULL, ReadFile(path), Text(""), &scenario, &error));
  return yd_scenario_start(scenario, NULL, &successor, &error);
}

static yd_status Play(const yd_scenario* whole, const char* line) {
  const yd_script_config config = {
      sizeof config, whole ? YD_VIEW_ALL_SEEING : YD_VIEW_HERO, whole, 1, {0}};
  yd_script* script = NULL;
  TRY(yd_script_new(game, &config, &script, &error));
  yd_status status = yd_script_append(script, game, Text(line), 1, &error);
  while (status == YD_OK) status = yd_script_step(script, game, NULL, &error);
  yd_script_free(script);
  return status;
}

static yd_status Walk(long steps) {
  static yd_action legal[8192];
  for (; steps > 0; --steps) {
    size_t count = 0;
    size_t kept = 0;
    TRY(yd_game_legal_actions(game, legal, sizeof legal / sizeof *legal, &count, &error));
    for (size_t index = 0; index < count; ++index) {
      if (legal[index].verb != YD_VERB_QUIT) legal[kept++] = legal[index];
    }
    if (kept == 0) break;
    TRY(yd_game_step(game, &legal[Hash() % kept], &error));
    Report(NULL, Hash());
  }
  return YD_OK;
}

static yd_status Replay(const char* path) {
  yd_recording* recording = NULL;
  yd_playback* playback = NULL;
  yd_verification found = {.size = sizeof found};
  TRY(yd_recording_open(ReadFile(path), &recording, &error));
  TRY(yd_recording_verify(recording, NULL, NULL, &found, &error));
  TRY(yd_recording_game(recording, NULL, found.step - 1, &successor, &error));
  TRY(yd_playback_new(recording, &playback, &error));
  TRY(yd_playback_seek(playback, found.step, &error));
  Report(playback, found.verdict == YD_VERDICT_VERIFIED);
  yd_playback_free(playback);
  yd_recording_free(recording);
  return YD_OK;
}

static yd_status Obey(const char* word, char* rest) {
  if (strcmp(word, "new") == 0) return New(rest);
  if (strcmp(word, "scenario") == 0) return StartScenario(rest);
  if (strcmp(word, "script") == 0) return Play(scenario, "");
  if (strcmp(word, "play") == 0) return Play(NULL, rest);
  if (strcmp(word, "answer") == 0) return yd_game_answer(game, Text(rest), &error);
  if (strcmp(word, "walk") == 0) return Walk(strtol(rest, NULL, 10));
  if (strcmp(word, "clone") == 0) return yd_game_clone(game, 0, &successor, &error);
  if (strcmp(word, "reseed") == 0) return yd_game_reseed(game, strtoull(rest, NULL, 10), &error);
  if (strcmp(word, "save") == 0) return WriteFile(yd_game_save, rest);
  if (strcmp(word, "open") == 0) return yd_game_open(NULL, ReadFile(rest), &successor, &error);
  if (strcmp(word, "record") == 0) return yd_game_record(game, 1, &error);
  if (strcmp(word, "recording") == 0) return WriteFile(yd_game_recording, rest);
  return Replay(rest);
}

int main(void) {
  char line[4096];
  while (fgets(line, sizeof line, stdin) != NULL) {
    line[strcspn(line, "\n")] = '\0';
    char* rest = line + strcspn(line, " ");
    if (*rest != '\0') *rest++ = '\0';
    if (Obey(line, rest) < YD_OK) printf("! %s\n", error.message);
    if (successor != NULL) {
      yd_game_free(game);
      game = successor;
      successor = NULL;
    }
    Report(NULL, Hash());
  }
  yd_game_free(game);
  yd_scenario_free(scenario);
  return EXIT_SUCCESS;
}
