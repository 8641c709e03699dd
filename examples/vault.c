/* Waits in a vault until the guard asks for a name, clones the game at his question, and gives each
 * copy a different answer. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "yendor/yendor.h"

static const char kScenario[] =
    "depth = 12\n"
    "map = '''\n"
    "----\n"
    "|.@|   #\n"
    "|..|   #\n"
    "----   #\n"
    "'''\n"
    "room = [{ kind = 'vault', at = '@' }]\n"
    "hero = { name = 'Alice', alignment = 'lawful', gold = 250 }\n";

static yd_text Text(const char* string) {
  const yd_text text = {string, strlen(string)};
  return text;
}

static void Check(yd_status status, const yd_error* error) {
  if (status >= YD_OK) return;
  (void)fprintf(stderr, "%s\n", error->message);
  exit(EXIT_FAILURE);
}

/* Prints what the hero perceived of the latest step, with the rule behind each message. */
static void PrintMessages(yd_game* game) {
  for (size_t index = 0; index < yd_game_event_count(game, YD_VIEW_HERO); ++index) {
    yd_error error;
    yd_event event = {.size = sizeof event};
    char words[512];
    yd_buffer text = {.data = words, .capacity = sizeof words};
    Check(yd_game_event(game, YD_VIEW_HERO, index, &event, &error), &error);
    Check(yd_game_event_text(game, YD_VIEW_HERO, index, &text, &error), &error);
    if (text.length > 0) printf("  %.*s [%s]\n", (int)text.length, words, event.rule);
  }
}

static void Answer(yd_game* game, const char* name) {
  yd_error error;
  printf("Answering \"%s\":\n", name);
  Check(yd_game_answer(game, Text(name), &error), &error);
  PrintMessages(game);
}

int main(void) {
  yd_error error;
  yd_scenario* scenario = NULL;
  yd_game* game = NULL;
  Check(yd_scenario_parse(NULL, Text(kScenario), Text("vault"), &scenario, &error), &error);
  Check(yd_scenario_start(scenario, NULL, &game, &error), &error);
  yd_scenario_free(scenario);

  const yd_action wait = {.verb = YD_VERB_WAIT};
  yd_prompt prompt = {.size = sizeof prompt};
  while (prompt.form == YD_ANSWER_NONE) {
    Check(yd_game_step(game, &wait, &error), &error);
    Check(yd_game_prompt(game, &prompt, &error), &error);
    PrintMessages(game);
  }

  yd_game* clone = NULL;
  Check(yd_game_clone(game, 0, &clone, &error), &error);
  Answer(game, "Alice");
  Answer(clone, "Croesus");

  yd_game_free(clone);
  yd_game_free(game);
  return EXIT_SUCCESS;
}
