// Making, copying, saving and describing games.
#include <utility>

#include "capi/choice.h"
#include "state/hash.h"
#include "store/bones_file.h"
#include "store/inspect.h"
#include "store/save_file.h"
#include "turn/prompts.h"
#include "turn/start.h"
#include "view/names.h"
#include "view/option_names.h"
#include "world/hero.h"

namespace yendor::capi {
namespace {

Role NeedRole(const Content& content, std::string_view typed) {
  const std::optional<Role> role = content.FindRole(typed);
  if (role && *role != Role::kNone) return *role;
  std::vector<std::string> names;
  for (size_t index = 1; index < content.roles.size(); ++index)
    names.push_back(content.roles[index].name);
  RefuseName("role", typed, names);
}

yd_game& NeedReplaceable(yd_game* game) {
  if (Need(game, "game").recorder != nullptr) {
    Refuse(YD_REJECTED, "a game that is being recorded cannot be replaced; stop recording first");
  }
  return *game;
}

// For an ordinary step, so that it allocates nothing.
void MakeRoom(yd_game& game) {
  constexpr size_t kUsualEvents = 64;
  constexpr size_t kUsualText = 512;
  game.log.events.reserve(kUsualEvents);
  game.text.reserve(kUsualText);
}

// Once the state has been copied.
yd_status FinishCopy(yd_game& destination, const yd_game& source, bool keeps_bones) {
  destination.state.wants_bones = source.state.wants_bones && keeps_bones;
  destination.glyphs = source.glyphs;
  const Chord held = source.held;  // The two may be one game.
  Renew(destination);
  destination.held = held;
  return YD_OK;
}

std::string FactOf(const Game& game, yd_fact fact) {
  switch (fact) {
    case YD_FACT_HERO_NAME:
      return game.texts[game.hero.name];
    case YD_FACT_CAUSE_OF_DEATH:
      return view::CauseOfDeath(game);
    case YD_FACT_RULESET:
      return NameOf(view::CommonPreset(*game.ruleset));
    case YD_FACT_OPTIONS:
      return view::UncommonOptions(*game.ruleset);
    case YD_FACT_WANTED_BONES_KEY:
      return WantedBonesKey(game);
    case YD_FACT_LEFT_BONES_KEY:
      return game.bones != nullptr ? game.bones->key : "";
    default:
      Refuse(YD_INVALID_ARGUMENT, "unknown fact");
  }
}

}  // namespace

Start NeedStart(const Content& content, const yd_game_config* config) {
  const yd_game_config wanted = ConfigOrDefault(config);
  Start start{.seed = wanted.seed,
              .wants_bones = wanted.wants_bones != 0,
              .assisted = wanted.assisted != 0};
  if (wanted.name.length > kLongestText) Refuse(YD_BAD_INPUT, "a name may have at most 256 bytes");
  if (wanted.name.length > 0) start.name = NeedText(wanted.name, "name");
  if (!IsValidUtf8(start.name)) Refuse(YD_BAD_INPUT, "a name must be UTF-8");
  if (wanted.role.length > 0) start.role = NeedRole(content, NeedText(wanted.role, "role"));
  if (wanted.alignment.length > 0) {
    start.alignment = NeedChoice<Alignment>("alignment", NeedText(wanted.alignment, "alignment"));
  }
  if (start.alignment == Alignment::kMoloch) Refuse(YD_BAD_INPUT, "no hero serves Moloch");
  return start;
}

yd_status Renew(yd_game& game) {
  game.log.Restart(game.state.steps);
  game.poisoned = false;
  game.held = {};
  game.rejection = nullptr;
  ++game.edition;
  return YD_OK;
}

std::unique_ptr<yd_game> Adopt(const yd_rules& rules, Game state, EventLog log) {
  // A file may have brought content of its own.
  const bool is_foreign =
      state.ruleset != nullptr && state.ruleset->content != rules.ruleset->content;
  auto glyphs = is_foreign ? GlyphsOf(state.content()) : rules.glyphs;
  auto game = std::make_unique<yd_game>(std::move(state));
  game->log = std::move(log);
  game->glyphs = std::move(glyphs);
  MakeRoom(*game);
  return game;
}

extern "C" {

yd_status yd_game_new(const yd_rules* rules, const yd_game_config* config, yd_game** game,
                      yd_error* error) {
  return Guard(error, [&] {
    Need(game, "game");
    const yd_rules& chosen = RulesOrDefault(rules);
    EventLog log;
    Game state = NewGame(chosen.ruleset, NeedStart(*chosen.ruleset->content, config), log);
    *game = Adopt(chosen, std::move(state), std::move(log)).release();
    return YD_OK;
  });
}

yd_status yd_game_restart(yd_game* game, const yd_game_config* config, yd_error* error) {
  return Guard(error, game, [&] {
    const Start start = NeedStart(NeedReplaceable(game).state.content(), config);
    game->state = NewGame(game->state.ruleset, start, game->log);
    return Renew(*game);
  });
}

void yd_game_free(yd_game* game) { delete game; }

yd_status yd_game_clone(const yd_game* source, uint32_t keeps_bones, yd_game** clone,
                        yd_error* error) {
  return Guard(error, [&] {
    Need(clone, "clone");
    auto made = std::make_unique<yd_game>(NeedSound(source).state);
    MakeRoom(*made);
    FinishCopy(*made, *source, keeps_bones != 0);
    *clone = made.release();
    return YD_OK;
  });
}

yd_status yd_game_copy(yd_game* destination, const yd_game* source, uint32_t keeps_bones,
                       yd_error* error) {
  return Guard(error, destination, [&] {
    Game& state = NeedReplaceable(destination).state;
    state = NeedSound(source).state;
    return FinishCopy(*destination, *source, keeps_bones != 0);
  });
}

yd_status yd_game_hash(const yd_game* game, uint64_t* hash, yd_error* error) {
  return Guard(error, [&] {
    Need(hash, "hash") = HashGame(NeedSound(game).state);
    return YD_OK;
  });
}

yd_status yd_game_summary(const yd_game* game, yd_summary* summary, yd_error* error) {
  return Guard(error, [&] {
    const Game& state = NeedSound(game).state;
    return Fill(summary, "summary",
                {.status = static_cast<int32_t>(state.status),
                 .seed = state.seed,
                 .steps = state.steps,
                 .turn = state.turn,
                 .score = ScoreOf(state),
                 .needs_bones = state.schedule.question.topic == Topic::kBones ? 1U : 0U,
                 .left_bones = state.bones != nullptr ? 1U : 0U,
                 .role = state.content()[state.hero.role].name.c_str(),
                 .assisted = state.assisted ? 1U : 0U});
  });
}

yd_status yd_game_fact(const yd_game* game, yd_fact fact, yd_buffer* text, yd_error* error) {
  return Guard(error, [&] { return Fill(text, FactOf(NeedSound(game).state, fact)); });
}

yd_status yd_game_save(const yd_game* game, yd_buffer* bytes, yd_error* error) {
  return Guard(error, [&] { return Fill(bytes, WriteSave(NeedSound(game).state)); });
}

yd_status yd_game_open(const yd_rules* rules, yd_text bytes, yd_game** game, yd_error* error) {
  return Guard(error, [&] {
    Need(game, "game");
    const yd_rules& chosen = RulesOrDefault(rules);
    *game = Adopt(chosen, NeedGood(ReadSave(chosen.ruleset->content, NeedText(bytes, "bytes"))))
                .release();
    return Renew(**game);
  });
}

yd_status yd_game_load(yd_game* game, yd_text bytes, yd_error* error) {
  return Guard(error, [&] {
    Game& state = NeedReplaceable(game).state;
    Game loaded = NeedGood(ReadSave(state.ruleset->content, NeedText(bytes, "bytes")));
    if (loaded.ruleset->content != state.ruleset->content)
      game->glyphs = GlyphsOf(loaded.content());
    state = std::move(loaded);
    return Renew(*game);
  });
}

yd_status yd_game_take_bones(const yd_game* game, yd_buffer* bytes, yd_error* error) {
  return Guard(error, [&] {
    const Game& state = NeedSound(game).state;
    if (state.bones == nullptr) Refuse(YD_REJECTED, "this game has left no bones");
    return Fill(bytes, WriteBones(state.content(), *state.bones));
  });
}

yd_status yd_inspect(const yd_rules* rules, yd_text bytes, yd_buffer* json, yd_error* error) {
  return Guard(error, [&] {
    return Fill(json, NeedGood(InspectFile(RulesOrDefault(rules).ruleset->content,
                                           NeedText(bytes, "bytes"))));
  });
}

}  // extern "C"
}  // namespace yendor::capi
