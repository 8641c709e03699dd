/* Yendor: a headless, deterministic rules engine for a NetHack-style dungeon.
 *
 * This header is the whole public API and its manual. examples/vault.c is a short program to start
 * from.
 *
 *   yd_game* game;
 *   yd_game_new(NULL, NULL, &game, NULL);
 *   yd_action east = {YD_VERB_MOVE, 0, YD_DIRECTION_E, 0};
 *   yd_game_step(game, &east, NULL);
 *   ... yd_game_event, yd_game_observe ...
 *   yd_game_free(game);
 *
 * Outcomes. A call that can fail returns a yd_status, and describes the failure in its last
 * argument unless that is NULL. A call that fails changes nothing, dice included. Something that
 * goes badly inside the game is no failure: it is an event. YD_FAULT means a bug in Yendor; it
 * poisons that one game, which refuses everything until it is loaded or copied into. The library
 * never prints, aborts or exits, and reads no file, clock or environment.
 *
 * Memory. The caller owns every buffer. Text is UTF-8. A `const char*` that the library hands out
 * ends in NUL, is never NULL, and lasts as long as the handle that it came from; for an event,
 * until the game is next loaded or copied into.
 *
 * Growth. A struct that may gain fields starts with `size`: zero the struct and set that to its
 * sizeof. Zero always means the default. No number in this header ever changes its meaning, but
 * later versions add more, so expect values that you do not know. The other structs never change.
 *
 * Threads. Use a game, script, playback or batch from one thread at a time, though any number of
 * threads may clone or copy from a game that none is using otherwise. Rules, scenarios and
 * recordings never change and may be shared. Handles may be freed in any order, on any thread, and
 * freeing NULL does nothing.
 */
#ifndef YENDOR_YENDOR_H
#define YENDOR_YENDOR_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif
#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-*): this is C. */

/* ---- Basics ---------------------------------------------------------------------------------- */

typedef int32_t yd_status;
enum {
  YD_OK = 0,
  YD_NEEDS_BONES = 1,       /* No failure: the game has stopped for yd_game_supply_bones. */
  YD_FINISHED = 2,          /* No failure: the script has no more lines. */
  YD_INVALID_ARGUMENT = -1, /* A NULL pointer, a wrong `size`, an index out of range. */
  YD_REJECTED = -2,         /* The action or call is not legal in the game as it stands. */
  YD_SHORT_BUFFER = -3,     /* The length needed has been reported; nothing is lost. */
  YD_BAD_INPUT = -4,        /* A broken scenario, script line, name or file. */
  YD_CHECK_FAILED = -5,     /* An `expect`, an invariant, an audit or a verification. */
  YD_FAULT = -6,            /* A bug in Yendor, or no memory. */
  YD_POISONED = -7          /* The game had a fault earlier. */
};

typedef struct yd_error {
  yd_status status;
  char message[508]; /* Ends in NUL. For text that people type, it reads "file:line: cause". */
} yd_error;

/* Text or bytes going in. {NULL, 0} is empty. */
typedef struct yd_text {
  const char* data;
  size_t length;
} yd_text;

/* Text or bytes coming out, with no NUL added. The call always sets `length`, and returns
 * YD_SHORT_BUFFER if that exceeds `capacity`; so {NULL, 0, 0} asks for the size. */
typedef struct yd_buffer {
  char* data;
  size_t capacity;
  size_t length;
} yd_buffer;

/* The hero's view has only what the hero knows: no hidden event or rule, no true id, no secret. */
typedef int32_t yd_view;
enum { YD_VIEW_HERO = 0, YD_VIEW_ALL_SEEING = 1 };

/* The map's size. Column 0 is unused, so x == 0 means "nowhere". */
enum { YD_COLUMNS = 80, YD_ROWS = 21, YD_SQUARES = 1680 };
typedef struct yd_point {
  int16_t x;
  int16_t y;
} yd_point;

/* The library's version, as "1.2.3". */
const char* yd_version(void);
/* Rises whenever a change to the rules makes some game play differently. */
uint32_t yd_rules_revision(void);

/* ---- Rules ----------------------------------------------------------------------------------- */

/* Options and content. Any number of games share them. Everywhere, NULL means the default rules. */
typedef struct yd_rules yd_rules;

/* A file of a user's content: monsters, items, gods, a piece or a level. */
typedef struct yd_file {
  yd_text name; /* Errors quote it, and its ending tells "monsters.toml" from "items.toml". */
  yd_text text;
} yd_file;

typedef struct yd_rules_config {
  uint32_t size;
  yd_text ruleset; /* "guide", the default, "nethack" or "expanded". */
  yd_text options; /* Exceptions to it: "vault_leave=nethack, gods=on". */
  /* They add to the built-in content, or replace it. Saves and recordings carry them along. */
  const yd_file* content;
  size_t content_count;
} yd_rules_config;

yd_status yd_rules_new(const yd_rules_config* config, yd_rules** rules, yd_error* error);
void yd_rules_free(yd_rules* rules);

/* Everything that has a name can be listed, so that a binding copies no table by hand. Names and
 * numbers last from version to version; where a table gives no `number`, its order does not. */
typedef int32_t yd_table;
enum {
  YD_TABLE_RULES = 0,    /* Then the audits. `text` is its entry in the reference. */
  YD_TABLE_ROLLS = 1,    /* `parent` is its rule, and `text` its odds. */
  YD_TABLE_OPTIONS = 2,  /* `parent` is its rule; `text` is for guide or off, and `detail` for
                            nethack or on. `value` is 1 for a switch. */
  YD_TABLE_MESSAGES = 3, /* `name` is its key, `parent` its kind of event, `text` its wording. */
  YD_TABLE_MONSTERS = 4, /* `number` is its glyph, `text` its title and `value` its level. */
  YD_TABLE_ITEMS = 5,    /* `parent` is its class, `text` its title and `value` its weight. */
  YD_TABLE_ROLES = 6,
  YD_TABLE_GLYPHS = 7, /* `parent` is its kind, `detail` its symbol, and `value` its colour. */
  YD_TABLE_EVENT_FIELDS = 8, /* `number` is its offset in yd_event, and `detail` its C type. */
  /* In the rest, `number` is what the API uses for `name`. */
  YD_TABLE_VERBS = 9,
  YD_TABLE_DIRECTIONS = 10,
  YD_TABLE_EVENT_KINDS = 11,
  YD_TABLE_STATS = 12,
  YD_TABLE_GAME_STATUSES = 13,
  YD_TABLE_TOPICS = 14,
  YD_TABLE_ANSWER_FORMS = 15,
  YD_TABLE_ALIGNMENTS = 16,
  YD_TABLE_BRANCHES = 17,
  YD_TABLE_CONDITIONS = 18, /* Bit numbers in YD_STAT_CONDITIONS. */
  YD_TABLE_HUNGERS = 19,
  YD_TABLE_BURDENS = 20,
  YD_TABLE_ITEM_CLASSES = 21,
  YD_TABLE_ITEM_FLAGS = 22, /* Bit numbers in yd_item's `flags`. */
  YD_TABLE_ATTITUDES = 23,
  YD_TABLE_COLORS = 24,
  YD_TABLE_BUTTONS = 25,
  YD_TABLE_GODS = 26,  /* `parent` is its alignment, and `text` its title. */
  YD_TABLE_PIECES = 27 /* `parent` is its kind, and `value` its weight. */
};

typedef struct yd_entry {
  uint32_t size;
  int32_t number;
  int32_t value;
  const char* name;
  const char* parent;
  const char* text;
  const char* detail;
} yd_entry;

/* 0 for a table that this version lacks. */
size_t yd_table_size(const yd_rules* rules, yd_table table);
yd_status yd_table_entry(const yd_rules* rules, yd_table table, size_t index, yd_entry* entry,
                         yd_error* error);

/* ---- Games ----------------------------------------------------------------------------------- */

typedef struct yd_game yd_game;

typedef struct yd_game_config {
  uint32_t size;
  uint32_t wants_bones; /* 1: stop with YD_NEEDS_BONES whenever a new level may be bones. */
  uint64_t seed;
  yd_text name;      /* At most 256 bytes. By default, "Hero". */
  yd_text role;      /* By default, "valkyrie". */
  yd_text alignment; /* "lawful", "neutral" or "chaotic". By default, the role's. */
  uint32_t assisted; /* 1: a hero who cannot die and sees the whole map; see the assist.* rules. */
} yd_game_config;

/* A new hero on level 1. The same rules and config always give the same game. */
yd_status yd_game_new(const yd_rules* rules, const yd_game_config* config, yd_game** game,
                      yd_error* error);
/* The same, in place of the game that is there, and with its rules. */
yd_status yd_game_restart(yd_game* game, const yd_game_config* config, yd_error* error);
void yd_game_free(yd_game* game);

/* An independent game with the same state and dice, and so the same future. It starts with no
 * events, is not recorded or audited, and is not asked for bones unless `keeps_bones` is 1. */
yd_status yd_game_clone(const yd_game* source, uint32_t keeps_bones, yd_game** clone,
                        yd_error* error);
/* The same into an existing game, whose memory is reused: the fast way to search. */
yd_status yd_game_copy(yd_game* destination, const yd_game* source, uint32_t keeps_bones,
                       yd_error* error);

/* Redraws the future: the dice, and levels not yet visited. Secrets that are already drawn stay as
 * they are: the layout, the looks of items, and everything on this level and those visited. */
yd_status yd_game_reseed(yd_game* game, uint64_t seed, yd_error* error);

/* Games with the same meaning have the same hash, on every platform and in every build. */
yd_status yd_game_hash(const yd_game* game, uint64_t* hash, yd_error* error);

enum {
  YD_GAME_PLAYING = 0,
  YD_GAME_DIED = 1,
  YD_GAME_ASCENDED = 2,
  YD_GAME_ESCAPED = 3,
  YD_GAME_QUIT = 4
};

typedef struct yd_summary {
  uint32_t size;
  int32_t status; /* YD_GAME_... */
  uint64_t seed;
  uint32_t steps;
  int32_t turn;
  int32_t score;
  uint32_t needs_bones; /* 1 while the game waits for yd_game_supply_bones. */
  uint32_t left_bones;  /* 1 if yd_game_take_bones has a record. */
  const char* role;
  uint32_t assisted; /* 1 if it began so. */
} yd_summary;

yd_status yd_game_summary(const yd_game* game, yd_summary* summary, yd_error* error);

typedef int32_t yd_fact;
enum {
  YD_FACT_HERO_NAME = 0,
  YD_FACT_CAUSE_OF_DEATH = 1,   /* "killed by a vampire"; empty unless the hero has died. */
  YD_FACT_RULESET = 2,          /* The one that most of the options follow. */
  YD_FACT_OPTIONS = 3,          /* The exceptions to it, as yd_rules_config takes them. */
  YD_FACT_WANTED_BONES_KEY = 4, /* While the game needs bones. Keys use only a-z, 0-9, _ and -. */
  YD_FACT_LEFT_BONES_KEY = 5
};

yd_status yd_game_fact(const yd_game* game, yd_fact fact, yd_buffer* text, yd_error* error);

/* ---- Actions --------------------------------------------------------------------------------- */

/* A verb uses the parts of yd_action named here, and the rest must be 0. [Brackets] mean optional.
 */
enum {
  YD_VERB_WAIT = 1,
  YD_VERB_MOVE = 2, /* target: a compass direction */
  YD_VERB_SEARCH = 3,
  YD_VERB_ATTACK = 4,  /* target: a compass direction. It asks for no confirmation. */
  YD_VERB_CHAT = 5,    /* target: a compass direction */
  YD_VERB_THROW = 6,   /* object; target: a compass direction */
  YD_VERB_ZAP = 7,     /* object; [target: any direction] */
  YD_VERB_ANSWER = 8,  /* [object: a suggestion, from 1]. For text, use yd_game_answer. */
  YD_VERB_DROP = 9,    /* object, or the purse; [count] */
  YD_VERB_PICKUP = 10, /* [object underfoot, or else everything]; [count] */
  YD_VERB_APPLY = 11,  /* object, carried or underfoot; [target: any direction] */
  YD_VERB_READ = 12,   /* object */
  YD_VERB_OFFER = 13,  /* object, carried or underfoot, or the purse; [count] */
  YD_VERB_WEAR = 14,   /* object */
  YD_VERB_REMOVE = 15, /* object */
  YD_VERB_WIELD = 16,  /* object */
  YD_VERB_EAT = 17,    /* object, carried or underfoot */
  YD_VERB_QUAFF = 18,  /* [object, or else the fountain] */
  YD_VERB_PRAY = 19,
  YD_VERB_LOOK = 20, /* [target: a square, or else underfoot] */
  YD_VERB_UP = 21,
  YD_VERB_DOWN = 22,
  YD_VERB_QUIT = 23,
  YD_VERB_OPEN = 24,  /* target: a compass direction */
  YD_VERB_CLOSE = 25, /* target: a compass direction */
  YD_VERB_KICK = 26,  /* target: a compass direction */
  YD_VERB_PUT = 27,   /* object, or the purse; target: a container, named as an object; [count] */
  YD_VERB_TAKE = 28,  /* object: a container; [target: a position in it, from 1]; [count] */
  YD_VERB_DIP = 29,   /* object; [target: a potion, named as an object, or else the water here] */
  YD_VERB_SIT = 30,
  YD_VERB_PAY = 31, /* [object: something unpaid, or else all that is owed] */
  /* These three are legal only with a switch on, with a user's content, or among triggers. */
  YD_VERB_GIVE = 32,  /* object, or the purse; target: a compass direction; [count] */
  YD_VERB_TOUCH = 33, /* [target: a compass direction, or else underfoot] */
  YD_VERB_INVOKE = 34 /* The patron's power. [target: a square, if it is aimed] */
};

enum {
  YD_DIRECTION_N = 1,
  YD_DIRECTION_E = 2,
  YD_DIRECTION_S = 3,
  YD_DIRECTION_W = 4,
  YD_DIRECTION_NE = 5,
  YD_DIRECTION_SE = 6,
  YD_DIRECTION_SW = 7,
  YD_DIRECTION_NW = 8,
  YD_DIRECTION_UP = 9,
  YD_DIRECTION_DOWN = 10,
  YD_DIRECTION_SELF = 11
};

enum {
  YD_OBJECT_PURSE = 36,      /* '$'. Any other object is a letter in the pack, such as 'a', or: */
  YD_OBJECT_UNDERFOOT = 256, /* Plus a position in the pile, from 0 at the top. */
  YD_TARGET_SQUARE = 256     /* Plus y * YD_COLUMNS + x. */
};

typedef struct yd_action {
  uint32_t verb;
  uint32_t object;
  uint32_t target;
  int32_t count; /* How many of a stack; 0 for all. */
} yd_action;

/* Plays an action, and then the world until the hero can act again, a prompt opens or the game
 * ends. Gives YD_OK, YD_NEEDS_BONES, or YD_REJECTED with the reason. */
yd_status yd_game_step(yd_game* game, const yd_action* action, yd_error* error);
/* The same for an answer in words, of at most 256 bytes. */
yd_status yd_game_answer(yd_game* game, yd_text text, yd_error* error);

/* Every action that may be tried now, with counts of 0, `look` only underfoot and `take` only for
 * everything. It always sets `count`, and gives YD_SHORT_BUFFER if that exceeds `capacity`. */
yd_status yd_game_legal_actions(yd_game* game, yd_action* actions, size_t capacity, size_t* count,
                                yd_error* error);

enum {
  YD_ANSWER_NONE = 0, /* No prompt is open. */
  YD_ANSWER_TEXT = 1,
  YD_ANSWER_AMOUNT = 2, /* "2000" */
  YD_ANSWER_YES_NO = 3,
  YD_ANSWER_ITEM = 4,   /* A letter in the pack, or "-" for none. */
  YD_ANSWER_SQUARE = 5, /* "X Y" */
  YD_ANSWER_BONES = 6   /* For the host: yd_game_supply_bones. */
};

typedef struct yd_prompt {
  uint32_t size;
  int32_t form;  /* YD_ANSWER_... */
  int32_t topic; /* See YD_TABLE_TOPICS. */
  uint32_t suggestions;
  const char* question;
} yd_prompt;

yd_status yd_game_prompt(const yd_game* game, yd_prompt* prompt, yd_error* error);
/* The text of a suggested answer, numbered from 1. With these, any prompt can be answered by an
 * agent that has only discrete actions. */
yd_status yd_game_suggestion(const yd_game* game, uint32_t number, yd_buffer* text,
                             yd_error* error);

/* ---- Events ---------------------------------------------------------------------------------- */

/* What an event's fields mean. */
enum {
  YD_EVENT_NOTICED = 0,           /* A fact with no change of its own. */
  YD_EVENT_MOVED = 1,             /* `actor` went `from` one square `to` another. */
  YD_EVENT_ATTACKED = 2,          /* `actor` hit `target`, perhaps with `item`. */
  YD_EVENT_MISSED = 3,            /* `actor` missed `target`. */
  YD_EVENT_DAMAGED = 4,           /* `target` lost `amount` hit points. */
  YD_EVENT_DIED = 5,              /* `target` died at `to`. */
  YD_EVENT_APPEARED = 6,          /* `actor` came to be at `to`. */
  YD_EVENT_VANISHED = 7,          /* `actor` left the level from `from`. */
  YD_EVENT_SPOKE = 8,             /* `actor` said something. */
  YD_EVENT_ASKED = 9,             /* A prompt opened. */
  YD_EVENT_REFUSED = 10,          /* The hero tried something that did not work. */
  YD_EVENT_ATTITUDE_CHANGED = 11, /* `actor` is now `word`: hostile, peaceful or tame. */
  YD_EVENT_STAT_CHANGED = 12,     /* The hero's number `word` changed by `amount`. */
  YD_EVENT_STATUS_CHANGED = 13,  /* The hero's condition `word` began or, with `amount` 0, ended. */
  YD_EVENT_TERRAIN_CHANGED = 14, /* The square `to` is now `word`. */
  YD_EVENT_ITEM_CREATED = 15,    /* `amount` of `item` came to be. */
  YD_EVENT_ITEM_DESTROYED = 16,  /* `amount` of `item` ceased to be. */
  YD_EVENT_ITEM_MOVED = 17,      /* `item` changed place. */
  YD_EVENT_ITEM_CHANGED = 18,    /* `item` changed state. */
  YD_EVENT_ITEM_USED = 19,       /* `actor` used `item`. */
  YD_EVENT_TRAP_SPRUNG = 20,     /* `actor` set off the trap `word` at `to`. */
  YD_EVENT_FLEW = 21,            /* A ray or missile crossed the event's path. */
  YD_EVENT_LEVEL_CHANGED = 22,   /* The hero is now at depth `amount` of branch `word`. */
  YD_EVENT_BONES = 23,           /* A change made in saving or loading bones. */
  YD_EVENT_ENDED = 24            /* The game ended as `word`. */
};

/* A fact, and the rule that made it so. Its fields are also the arguments of its message. */
typedef struct yd_event {
  uint32_t size;
  int32_t kind;  /* YD_EVENT_... */
  uint32_t step; /* How many steps came before its own. */
  int32_t turn;
  uint32_t perceived; /* 1 if the hero's view has it too. */
  int32_t amount;
  int32_t alignment; /* Of a god that it names. See YD_TABLE_ALIGNMENTS. */
  /* A monster's id is stable across clones and saves, but each view has ids of its own. */
  uint32_t actor_id;
  uint32_t target_id;
  uint32_t item_id; /* 0 in the hero's view, which has the item's letter instead. */
  uint32_t item_letter;
  int32_t item_count;
  yd_point from;
  yd_point to;
  uint32_t path_length;
  const char* rule; /* "vault.name.lie" */
  const char* key;  /* Of its message, for those who word their own. */
  const char* word;
  const char* actor; /* "hero", a kind of monster, or "" for nobody or something unseen. */
  const char* target;
  const char* item; /* Its kind; or, if the view does not know that, its appearance. */
} yd_event;

/* The events of the latest step, or of the start. They can be read again and again until the next
 * step. A NULL game has none. */
size_t yd_game_event_count(yd_game* game, yd_view view);
yd_status yd_game_event(yd_game* game, yd_view view, size_t index, yd_event* event,
                        yd_error* error);
/* Its message in English; empty for an event that needs no words. */
yd_status yd_game_event_text(yd_game* game, yd_view view, size_t index, yd_buffer* text,
                             yd_error* error);
/* Takes room for the event's `path_length` squares. */
yd_status yd_game_event_path(yd_game* game, yd_view view, size_t index, yd_point* squares,
                             size_t capacity, yd_error* error);

/* ---- Observations ---------------------------------------------------------------------------- */

/* Glyph numbers never change, so a trained agent outlives new monsters. A user's monsters follow
 * the pets, from 762, and a user's items follow the terrain, from 3000; so ask YD_TABLE_GLYPHS for
 * a glyph's kind. */
enum {
  YD_GLYPH_HERO = 0, /* Monsters follow. */
  YD_GLYPH_FIRST_PET = 381,
  YD_GLYPH_FIRST_ITEM = 1906,
  YD_GLYPH_FIRST_TERRAIN = 2359, /* This one is rock, or unexplored. */
  YD_GLYPH_NONE = 5976
};

/* Positions in `stats`. YD_STAT_RECORD to YD_STAT_NUTRITION are 0 in the hero's view. */
enum {
  YD_STAT_X = 0,
  YD_STAT_Y = 1,
  YD_STAT_TURN = 2,
  YD_STAT_DEPTH = 3,
  YD_STAT_BRANCH = 4,
  YD_STAT_HP = 5,
  YD_STAT_MAX_HP = 6,
  YD_STAT_LEVEL = 7,
  YD_STAT_EXPERIENCE = 8,
  YD_STAT_ARMOR_CLASS = 9,
  YD_STAT_GOLD = 10,
  YD_STAT_SCORE = 11,
  YD_STAT_STRENGTH = 12,
  YD_STAT_INTELLIGENCE = 13,
  YD_STAT_WISDOM = 14,
  YD_STAT_DEXTERITY = 15,
  YD_STAT_CONSTITUTION = 16,
  YD_STAT_CHARISMA = 17,
  YD_STAT_ALIGNMENT = 18,
  YD_STAT_HUNGER = 19,
  YD_STAT_BURDEN = 20,
  YD_STAT_CONDITIONS = 21,
  YD_STAT_CHAINED = 22,
  YD_STAT_STATUS = 23, /* YD_GAME_... */
  YD_STAT_PROMPT = 24, /* The open prompt's topic; 0 for none. */
  YD_STAT_RECORD = 25,
  YD_STAT_LUCK = 26,
  YD_STAT_ANGER = 27,
  YD_STAT_PROTECTION = 28,
  YD_STAT_PRAYER_TIMEOUT = 29,
  YD_STAT_NUTRITION = 30,
  YD_STAT_OWED = 31, /* To this level's shopkeepers: debts, and the unpaid goods in the pack. */
  YD_STAT_OLD_GLYPHS = 32,   /* 1 on the Rogue level, which a client may draw in the old style. */
  YD_STAT_QUEST = 33,        /* 0 uncalled, 1 summoned, 2 admitted, 3 completed, 4 banished. */
  YD_STAT_LEVEL_NUMBER = 34, /* Within the branch, from 1. */
  YD_STAT_PIETY = 35         /* 0 without a patron. */
};

typedef struct yd_item {
  uint32_t object; /* How an action names it. */
  int32_t count;
  int16_t glyph;
  uint16_t item_class; /* See YD_TABLE_ITEM_CLASSES. */
  uint32_t flags;      /* See YD_TABLE_ITEM_FLAGS. */
} yd_item;

typedef struct yd_monster {
  uint32_t id;
  yd_point at;
  int16_t glyph;
  int16_t attitude; /* See YD_TABLE_ATTITUDES. */
  int32_t hp;       /* 0 in the hero's view. */
  int32_t max_hp;
} yd_monster;

/* Point at the parts that you want; the rest cost nothing. Each map is YD_SQUARES entries, row by
 * row. Each list is filled as far as its capacity, and its count is set to its whole length. */
typedef struct yd_observation {
  uint32_t size;
  yd_view view;
  int16_t* glyphs; /* A creature, or else the top item, or else the terrain. */
  int16_t* terrain_layer;
  int16_t* item_layer; /* This and the next hold YD_GLYPH_NONE where there is nothing. */
  int16_t* monster_layer;
  char* symbols; /* ASCII. */
  uint8_t* colors;
  int32_t* stats;
  char* message;      /* The step's messages, cut between characters if need be. It ends in NUL. */
  yd_item* inventory; /* In order of letter; at most 52. */
  yd_item* underfoot; /* From the top. */
  yd_monster* monsters;
  uint32_t stats_capacity, stats_count;
  uint32_t message_capacity, message_length;
  uint32_t inventory_capacity, inventory_count;
  uint32_t underfoot_capacity, underfoot_count;
  uint32_t monsters_capacity, monsters_count;
  uint8_t* in_sight; /* A map: 1 where the hero sees now, whatever the view; elsewhere 0. */
} yd_observation;

/* Observing never changes a game. */
yd_status yd_game_observe(yd_game* game, yd_observation* observation, yd_error* error);

/* An item in the pack or underfoot, in words: "a cursed +1 long sword (wielded)". */
yd_status yd_game_item_text(const yd_game* game, yd_view view, uint32_t object, yd_buffer* text,
                            yd_error* error);

/* The same as facts. What the view does not know is empty or 0. */
typedef struct yd_item_facts {
  uint32_t size;
  int32_t enchantment; /* This and `charges` are known once the item is identified. */
  int32_t charges;
  int32_t candles;     /* In the Candelabrum. */
  const char* kind;    /* As in YD_TABLE_ITEMS. */
  const char* species; /* Of a corpse, statue or tin, as in YD_TABLE_MONSTERS. */
} yd_item_facts;

yd_status yd_game_item_facts(const yd_game* game, yd_view view, uint32_t object,
                             yd_item_facts* facts, yd_error* error);

/* ---- Saves and bones ------------------------------------------------------------------------- */

/* A game can be saved at any step, at a prompt too. */
yd_status yd_game_save(const yd_game* game, yd_buffer* bytes, yd_error* error);
/* A save carries its own options; `rules` supplies only the content. A file that is damaged, or
 * that fails the audits, gives YD_BAD_INPUT. */
yd_status yd_game_open(const yd_rules* rules, yd_text bytes, yd_game** game, yd_error* error);
/* The same into an existing game, which a failure leaves as it was. */
yd_status yd_game_load(yd_game* game, yd_text bytes, yd_error* error);

/* Bones belong to the host. After a death that left some, keep these bytes under
 * YD_FACT_LEFT_BONES_KEY, unless a record is already kept there. */
yd_status yd_game_take_bones(const yd_game* game, yd_buffer* bytes, yd_error* error);
/* After YD_NEEDS_BONES, supply the record kept under YD_FACT_WANTED_BONES_KEY and delete it; or
 * supply empty bytes for none. This is a step. After YD_BAD_INPUT the game is still waiting. */
yd_status yd_game_supply_bones(yd_game* game, yd_text bytes, yd_error* error);
/* Opts in to being asked for bones, or out. */
yd_status yd_game_want_bones(yd_game* game, uint32_t wants_bones, yd_error* error);

/* A save, bones or recording as JSON. */
yd_status yd_inspect(const yd_rules* rules, yd_text bytes, yd_buffer* json, yd_error* error);

/* ---- Recording ------------------------------------------------------------------------------- */

/* Starts recording from the present step, or with 0 stops and forgets the recording. It keeps every
 * step, bones, reseed and forced roll. A game that is being recorded cannot be restarted, loaded or
 * copied into. */
yd_status yd_game_record(yd_game* game, uint32_t on, yd_error* error);
/* The file so far, less whatever has been taken, and with an end. Recording goes on. */
yd_status yd_game_recording(const yd_game* game, yd_buffer* bytes, yd_error* error);
/* To write a stream, append these bytes to the file now and then, and those of yd_game_recording at
 * the end. They are the chunks filled since the last call, so usually none. With `everything` 1
 * they include the latest step, at a cost of a few kilobytes. */
yd_status yd_game_take_recording(yd_game* game, uint32_t everything, yd_buffer* bytes,
                                 yd_error* error);

typedef struct yd_recording yd_recording;

/* Copies and checks the bytes. A file that is cut short opens up to its last whole chunk. */
yd_status yd_recording_open(yd_text bytes, yd_recording** recording, yd_error* error);
void yd_recording_free(yd_recording* recording);

/* Step N is the game once it has played N steps, as yd_summary counts them. */
typedef struct yd_recording_facts {
  uint32_t size;
  uint32_t first_step; /* Where recording began. It has no input or events. */
  uint32_t last_step;
  uint32_t cut_short;
  uint64_t whole_length; /* The bytes in whole chunks. */
  uint64_t seed;
  uint32_t rules_revision; /* At the start. */
  uint32_t assisted;
  const char* name;
  const char* role;
  const char* ruleset; /* These three are as for yd_game_fact. */
  const char* options;
  const char* cause_of_death;
} yd_recording_facts;

yd_status yd_recording_describe(const yd_recording* recording, yd_recording_facts* facts,
                                yd_error* error);
/* A glyph as YD_TABLE_GLYPHS had it when the game was recorded. */
yd_status yd_recording_glyph(const yd_recording* recording, int32_t glyph, yd_entry* entry,
                             yd_error* error);

/* The game at a step, to branch off from. It plays on from the snapshot before, and gives
 * YD_CHECK_FAILED if the rules have changed so that this leads elsewhere. */
yd_status yd_recording_game(const yd_recording* recording, const yd_rules* rules, uint32_t step,
                            yd_game** game, yd_error* error);
/* The game at the last step, still being recorded. Cut the file to `whole_length`, and append. */
yd_status yd_recording_resume(const yd_recording* recording, const yd_rules* rules, yd_game** game,
                              yd_error* error);

typedef struct yd_verify_config {
  uint32_t size;
  /* 1, for a tournament: it must also be the new game of its seed, role, name and preset, with no
   * assistance, forced roll or reseed, and with no bones but these files. */
  uint32_t standard;
  const yd_text* bones;
  size_t bones_count;
} yd_verify_config;

enum {
  YD_VERDICT_VERIFIED = 0,
  YD_VERDICT_DIFFERS = 1,
  YD_VERDICT_OTHER_REVISION = 2, /* It differs, but was made under other rules. */
  YD_VERDICT_CUT_SHORT = 3,      /* It agrees as far as it goes. */
  YD_VERDICT_NOT_STANDARD = 4
};

/* One side of the first event that differs. Empty if that side has none. */
typedef struct yd_mention {
  char rule[96];
  char key[96];
  char message[320];
} yd_mention;

typedef struct yd_verification {
  uint32_t size;
  int32_t verdict;    /* YD_VERDICT_... */
  uint32_t step;      /* The first that differs, or else the last. */
  uint32_t reworded;  /* How many steps agree in their facts, but not in their words. */
  uint64_t hash;      /* Of the game at that step. */
  char subsystem[16]; /* The first that differs: hero, map, monsters, items or rest. */
  yd_mention was;
  yd_mention is;
} yd_verification;

/* Plays the recording again and compares everything stored. Any preset or option that `rules` was
 * explicitly given replaces the recorded one, which shows where it would first have mattered. Any
 * verdict but the first gives YD_CHECK_FAILED, with a message that names the step and the cause. It
 * shows legal play; it cannot detect look-ahead, retries or bots. */
yd_status yd_recording_verify(const yd_recording* recording, const yd_rules* rules,
                              const yd_verify_config* config, yd_verification* verification,
                              yd_error* error);

/* ---- Playback -------------------------------------------------------------------------------- */

/* A place in a recording, read as a game would be. It runs no rule, so it shows any recording as it
 * was. Its text lasts until it next seeks. */
typedef struct yd_playback yd_playback;

/* At the first step. */
yd_status yd_playback_new(const yd_recording* recording, yd_playback** playback, yd_error* error);
void yd_playback_free(yd_playback* playback);
/* Microseconds to the next step, and a few milliseconds to any other, however long the game. */
yd_status yd_playback_seek(yd_playback* playback, uint32_t step, yd_error* error);

typedef struct yd_input {
  uint32_t size;
  yd_action action; /* Zero unless `kind` is "action". */
  const char* kind; /* "start", "action", "bones", "reseed", "force" or "want_bones". */
  const char* text; /* An answer, or the name of a forced roll. */
} yd_input;

/* What the host did since the step before: any reseeds and the like, and last the step itself. */
size_t yd_playback_input_count(const yd_playback* playback);
yd_status yd_playback_input(const yd_playback* playback, size_t index, yd_input* input,
                            yd_error* error);

/* Each is like its namesake for a game. */
size_t yd_playback_event_count(const yd_playback* playback, yd_view view);
yd_status yd_playback_event(const yd_playback* playback, yd_view view, size_t index,
                            yd_event* event, yd_error* error);
yd_status yd_playback_event_text(const yd_playback* playback, yd_view view, size_t index,
                                 yd_buffer* text, yd_error* error);
yd_status yd_playback_event_path(const yd_playback* playback, yd_view view, size_t index,
                                 yd_point* squares, size_t capacity, yd_error* error);
/* It has the glyphs, symbols, colours, stats, message and inventory, and rejects other parts. */
yd_status yd_playback_observe(const yd_playback* playback, yd_observation* observation,
                              yd_error* error);
yd_status yd_playback_item_text(const yd_playback* playback, yd_view view, uint32_t object,
                                yd_buffer* text, yd_error* error);

/* ---- Scenarios and scripts ------------------------------------------------------------------- */

/* One exact situation and a script to play in it; docs/scenarios.md has the format. */
typedef struct yd_scenario yd_scenario;

/* Whatever `rules` was explicitly given overrides the file. `file_name` is only for messages. */
yd_status yd_scenario_parse(const yd_rules* rules, yd_text text, yd_text file_name,
                            yd_scenario** scenario, yd_error* error);
void yd_scenario_free(yd_scenario* scenario);
const char* yd_scenario_title(const yd_scenario* scenario);

typedef struct yd_scenario_config {
  uint32_t size;
  uint32_t wants_bones;
  uint32_t overrides_seed; /* 1: use `seed` and not the file's. */
  uint64_t seed;
} yd_scenario_config;

/* Gives YD_OK, or YD_NEEDS_BONES if bones may replace the level; either way there is a game. */
yd_status yd_scenario_start(const yd_scenario* scenario, const yd_scenario_config* config,
                            yd_game** game, yd_error* error);

/* Plays lines such as "move e 5" and "expect hero.record == 9", one step at a time. */
typedef struct yd_script yd_script;

typedef struct yd_script_config {
  uint32_t size;
  /* YD_VIEW_HERO: names pick out only what the hero knows. `expect` always sees everything. */
  yd_view view;
  const yd_scenario* scenario; /* Supplies its coordinates and invariants... */
  uint32_t runs_scenario;      /* ...and with 1, its script too. */
  yd_text file_name;           /* What messages call the lines that are appended. */
} yd_script_config;

yd_status yd_script_new(const yd_game* game, const yd_script_config* config, yd_script** script,
                        yd_error* error);
void yd_script_free(yd_script* script);

/* Queues lines, numbered from `first_line`. If one is bad, it takes none. */
yd_status yd_script_append(yd_script* script, const yd_game* game, yd_text lines,
                           int32_t first_line, yd_error* error);

typedef struct yd_cue {
  uint32_t size;
  int32_t line;
  uint32_t starts_line; /* 0 for a repeat of the same line. */
  yd_action action;
  const char* text; /* Of the line. It lasts until the script is next used. */
} yd_cue;

/* Runs checks up to the next action and plays it. Only YD_OK means that a step was played, and
 * fills `cue`, which may be NULL. Otherwise: YD_FINISHED; YD_NEEDS_BONES, so supply them and call
 * again; or YD_CHECK_FAILED for a false `expect` or an impossible action, which drops the queued
 * lines. */
yd_status yd_script_step(yd_script* script, yd_game* game, yd_cue* cue, yd_error* error);

/* ---- Learning agents ------------------------------------------------------------------------- */

/* Buttons are a fixed set of discrete actions, which YD_TABLE_BUTTONS names. 0 waits, 1 to 8 move
 * as YD_DIRECTION_N to _NW, and 9 and 10 take the stairs. Any other action is its verb's button,
 * then one for its object if it can have one, and then one for its target if it can have one; but
 * `look` is only underfoot. At a prompt a number picks a suggestion, a letter picks an item, and
 * any other button says no to a question of yes or no. Later versions only add buttons after these,
 * and `action_mask` keeps its length. */
enum {
  YD_BUTTON_NONE = 12, /* For an optional object or target. Directions are 1 to 11. */
  YD_BUTTON_FIRST_VERB = 13,
  YD_BUTTON_GOLD = 38,
  YD_BUTTON_FIRST_LETTER = 39, /* a to z, and then A to Z. */
  YD_BUTTON_FIRST_NUMBER = 91, /* 1 to 12: a suggestion, or a place in a pile or a container. */
  YD_BUTTON_GIVE = 103,
  YD_BUTTON_TOUCH = 104,
  YD_BUTTON_INVOKE = 105, /* At the nearest monster in sight, if the power is aimed. */
  YD_BUTTONS = 106
};

/* Holds the button if its action is unfinished, and otherwise is yd_game_step. YD_REJECTED lets go
 * of the buttons held. They go with a clone, but are no part of a save or the hash. */
yd_status yd_game_press(yd_game* game, int64_t button, yd_error* error);
/* Writes the 1 to 3 buttons of an action, and gives their number; 0 if buttons cannot say it. */
size_t yd_action_buttons(const yd_action* action, uint8_t* buttons);

enum {
  YD_ARRAY_COLUMNS = 79, /* Column 0 is left out, so x is one less than elsewhere. */
  YD_ARRAY_MAP = 1659,
  YD_ARRAY_BLSTATS = 27,
  YD_ARRAY_MESSAGE = 256,
  YD_ARRAY_INVENTORY = 55,
  YD_ARRAY_HELD = 2
};

/* The hero's view, with the names, shapes and padding of the NetHack Learning Environment; see
 * docs/learning.md. Point at the parts that you want. For a batch, each has a row for every game.
 */
typedef struct yd_arrays {
  uint32_t size;
  int16_t* glyphs; /* This and the next two have YD_ARRAY_MAP entries. */
  uint8_t* chars;
  uint8_t* colors;
  int64_t* blstats;
  uint8_t* message;    /* It also tells what a button needs next, or why it was rejected. */
  int16_t* inv_glyphs; /* This and the next two have YD_ARRAY_INVENTORY entries. */
  uint8_t* inv_letters;
  uint8_t* inv_oclasses;
  int8_t* action_mask; /* YD_BUTTONS entries: 1 if the button leads toward a legal action. */
  uint8_t* held;       /* The buttons of an unfinished action, padded with 0. */
} yd_arrays;

yd_status yd_game_arrays(yd_game* game, const yd_arrays* arrays, yd_error* error);
/* It rejects `action_mask`. */
yd_status yd_playback_arrays(const yd_playback* playback, const yd_arrays* arrays, yd_error* error);

/* Many games, played by buttons on a pool of threads. Their number changes no result. An episode
 * depends only on its seed and its buttons, and is never asked for bones. */
typedef struct yd_batch yd_batch;

typedef struct yd_batch_config {
  uint32_t size;
  uint32_t games;      /* By default, 1. */
  uint32_t threads;    /* By default, 1: the caller's. */
  uint32_t step_limit; /* Buttons in an episode. By default, no limit. */
  /* An episode begins as the first of these three that is given, or else as a default new game. */
  const yd_game* const* starts; /* A reseeded copy of number seed % start_count. */
  size_t start_count;
  const yd_scenario* scenario; /* Its rules replace the batch's. Its `goal` holds for starts too. */
  const yd_game_config* hero;
} yd_batch_config;

enum { YD_ENDING_NONE = 0, YD_ENDING_GAME_OVER = 1, YD_ENDING_GOAL = 2, YD_ENDING_STEP_LIMIT = 3 };

typedef struct yd_outcome {
  uint64_t seed;    /* Of the episode. */
  int32_t reward;   /* The change in score; with a goal, 1 for it and -1 for a game over without. */
  uint8_t ending;   /* YD_ENDING_... */
  uint8_t status;   /* YD_GAME_... */
  uint8_t rejected; /* 1 if the button did nothing but use up a step of the limit. */
  uint8_t reserved;
} yd_outcome;

/* It copies all that it needs from the config. Game N starts with seed N. */
yd_status yd_batch_new(const yd_rules* rules, const yd_batch_config* config, yd_batch** batch,
                       yd_error* error);
void yd_batch_free(yd_batch* batch);

/* Each of these takes one entry for every game. `arrays` and `outcomes` may be NULL, and so may
 * `seeds`: each is then drawn from the game's last. If a game has a fault, or its scenario cannot
 * start, the batch gives YD_POISONED from then on, until it is reset with seeds. */
yd_status yd_batch_reset(yd_batch* batch, const uint64_t* seeds, const yd_arrays* arrays,
                         yd_outcome* outcomes, yd_error* error);
/* A game whose last outcome was an ending ignores its button, and starts its next episode. */
yd_status yd_batch_step(yd_batch* batch, const int64_t* buttons, const yd_arrays* arrays,
                        yd_outcome* outcomes, yd_error* error);
yd_status yd_batch_arrays(yd_batch* batch, const yd_arrays* arrays, yd_error* error);
/* As yd_game_clone, for one game of the batch as it stands. */
yd_status yd_batch_clone_game(const yd_batch* batch, size_t index, yd_game** clone,
                              yd_error* error);

/* ---- Testing --------------------------------------------------------------------------------- */

enum { YD_FORCE_PASS = 0, YD_FORCE_FAIL = 1, YD_FORCE_NUMBER = 2 };

/* For a chance of n in m, a number is the face of an m-sided die, and passes if it is at most n.
 * For a range, a number is clamped into it, "pass" is its top and "fail" its bottom. */
typedef struct yd_forced {
  int32_t how; /* YD_FORCE_... */
  int32_t number;
} yd_forced;

/* Dictates a roll named in YD_TABLE_ROLLS. The results are used in turn, and the last repeats. With
 * none, the roll is free again. */
yd_status yd_game_force(yd_game* game, yd_text roll, const yd_forced* results, size_t count,
                        yd_error* error);

/* Checks the invariants of the present state. A violation gives YD_CHECK_FAILED. */
yd_status yd_game_audit(const yd_game* game, yd_error* error);
/* With 1, every step is checked too. A step that breaks an invariant stands, but gives
 * YD_CHECK_FAILED. */
yd_status yd_game_audit_steps(yd_game* game, uint32_t on, yd_error* error);

/* NOLINTEND(modernize-*) */

#ifdef __cplusplus
}
#endif
#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#endif
