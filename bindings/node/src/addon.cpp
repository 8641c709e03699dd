// The private half of the package: the C API, call for call. native.ts lists it.
#include <array>

#include "values.h"

namespace yendor::binding {
namespace {

using Text = const std::string&;

napi_value NewRules(Maker js, Text ruleset, Text options, const Files& content) {
  return js(MakeRules(ruleset, options, content));
}

napi_value Names(Maker js, uint32_t table) {
  std::vector<std::string> names(yd_table_size(nullptr, static_cast<yd_table>(table)));
  for (size_t index = 0; index < names.size(); ++index) {
    names[index] = Get<yd_entry>(yd_table_entry, nullptr, table, index).name;
  }
  return js.Array(names, js);
}

napi_value Close(Maker js, Box* box) {
  std::visit([](auto& handle) { handle.Close(); }, *box);
  return js.Null();
}

napi_value NewGame(Maker js, const Rules* rules, uint64_t seed, Text name, Text role,
                   Text alignment, bool assisted) {
  const yd_game_config config{sizeof config,     0,       seed, TextOf(name), TextOf(role),
                              TextOf(alignment), assisted};
  return js(Game::Make(yd_game_new, rules->get(), &config));
}

// The binding keeps no bones, so a save that waits for some gets none.
Game WithoutBones(Game game) {
  Call(yd_game_want_bones, game.get(), 0);
  if (Get<yd_summary>(yd_game_summary, game.get()).needs_bones != 0) {
    Call(yd_game_supply_bones, game.get(), yd_text{});
  }
  return game;
}

napi_value OpenGame(Maker js, const Bytes& save) {
  return js(WithoutBones(Game::Make(yd_game_open, nullptr, TextOf(save.data))));
}

napi_value Clone(Maker js, const Game* game) {
  return js(Game::Make(yd_game_clone, game->get(), 0));
}

napi_value Step(Maker js, const Game* game, uint32_t verb, uint32_t object, uint32_t target,
                uint32_t count) {
  const yd_action action{verb, object, target, static_cast<int32_t>(count)};
  return js(Call(yd_game_step, game->get(), &action));
}

napi_value Answer(Maker js, const Game* game, Text text) {
  return js(Call(yd_game_answer, game->get(), TextOf(text)));
}

napi_value Reseed(Maker js, const Game* game, uint64_t seed) {
  return js(Call(yd_game_reseed, game->get(), seed));
}

napi_value Legal(Maker js, const Game* game) {
  return js.Array(LegalActions(game->get()), [&](const yd_action& action) {
    return js.Array(std::array{action.verb, action.object, action.target}, js);
  });
}

napi_value Prompt(Maker js, const Game* game) {
  const auto prompt = Get<yd_prompt>(yd_game_prompt, game->get());
  if (prompt.form == YD_ANSWER_NONE) return js.Null();
  return js.Object({{"form", js(NameIn(YD_TABLE_ANSWER_FORMS, prompt.form))},
                    {"topic", js(NameIn(YD_TABLE_TOPICS, prompt.topic))},
                    {"question", js(prompt.question)},
                    {"suggestions", js.Array(Suggestions(game->get()), js)}});
}

napi_value Summary(Maker js, const Game* game) {
  const auto all = Get<yd_summary>(yd_game_summary, game->get());
  return js.Object({{"status", js(NameIn(YD_TABLE_GAME_STATUSES, all.status))},
                    {"seed", js(all.seed)},
                    {"steps", js(all.steps)},
                    {"turn", js(all.turn)},
                    {"score", js(all.score)},
                    {"role", js(all.role)},
                    {"causeOfDeath", js(Read(yd_game_fact, game->get(), YD_FACT_CAUSE_OF_DEATH))}});
}

napi_value Hash(Maker js, const Game* game) {
  uint64_t hash = 0;
  Call(yd_game_hash, game->get(), &hash);
  return js(hash);
}

napi_value Save(Maker js, const Game* game) {
  return js(Bytes{Read<kUsualFile>(yd_game_save, game->get())});
}

napi_value Record(Maker js, const Game* game, bool on) {
  return js(Call(yd_game_record, game->get(), on));
}

napi_value Recorded(Maker js, const Game* game) {
  return js(Bytes{Read<kUsualFile>(yd_game_recording, game->get())});
}

template <class Source>
napi_value Events(Maker js, const Source* source, bool sees_all) {
  return js.Array(EventsOf(*source, sees_all), [&](const Event& event) {
    const yd_event& facts = event.facts;
    const std::string letter(facts.item_letter != 0 ? 1 : 0, static_cast<char>(facts.item_letter));
    return js.Object({{"kind", js(NameIn(YD_TABLE_EVENT_KINDS, facts.kind))},
                      {"rule", js(event.rule)},
                      {"message", js(event.message)},
                      {"key", js(event.key)},
                      {"step", js(facts.step)},
                      {"turn", js(facts.turn)},
                      {"perceived", js(facts.perceived != 0)},
                      {"actor", js(event.actor)},
                      {"actorId", js(facts.actor_id)},
                      {"target", js(event.target)},
                      {"targetId", js(facts.target_id)},
                      {"item", js(event.item)},
                      {"itemId", js(facts.item_id)},
                      {"itemLetter", js(letter)},
                      {"itemCount", js(facts.item_count)},
                      {"from", js(facts.from)},
                      {"to", js(facts.to)},
                      {"path", js.Array(event.path, js)},
                      {"amount", js(facts.amount)},
                      {"word", js(event.word)},
                      {"alignment", js(NameIn(YD_TABLE_ALIGNMENTS, facts.alignment))}});
  });
}

template <class Source>
napi_value Observe(Maker js, const Source* source, bool sees_all) {
  const Observation seen = ObservationOf(*source, sees_all);
  napi_value stats = js.Object({});
  for (int32_t stat = 0; stat < std::ssize(seen.stats); ++stat) {
    js.Define(stats, NameIn(YD_TABLE_STATS, stat).c_str(), js(seen.stats[stat]));
  }
  const auto item = [&](const std::pair<yd_item, std::string>& line) {
    return js.Object({{"letter", js(std::string(1, static_cast<char>(line.first.object)))},
                      {"text", js(line.second)},
                      {"count", js(line.first.count)},
                      {"glyph", js(line.first.glyph)}});
  };
  return js.Object({{"glyphs", js.TypedArray(napi_int16_array, seen.glyphs)},
                    {"symbols", js(seen.symbols)},
                    {"colors", js.TypedArray(napi_uint8_array, seen.colors)},
                    {"stats", stats},
                    {"message", js(seen.message)},
                    {"inventory", js.Array(seen.inventory, item)}});
}

napi_value ParseScenario(Maker js, const Rules* rules, const Bytes& text, Text file_name) {
  return js(Scenario::Make(yd_scenario_parse, rules->get(), TextOf(text.data), TextOf(file_name)));
}

napi_value Title(Maker js, const Scenario* scenario) {
  return js(yd_scenario_title(scenario->get()));
}

napi_value Start(Maker js, const Scenario* scenario, bool overrides_seed, uint64_t seed) {
  const yd_scenario_config config{sizeof config, 0, overrides_seed, seed};
  return js(Game::Make(yd_scenario_start, scenario->get(), &config));
}

napi_value ScriptOfLines(Maker js, const Game* game, Text lines) {
  Script script = Script::Make(yd_script_new, game->get(), nullptr);
  Call(yd_script_append, script.get(), game->get(), TextOf(lines), 1);
  return js(std::move(script));
}

napi_value ScriptOfScenario(Maker js, const Game* game, const Scenario* scenario) {
  const yd_script_config config{sizeof config, YD_VIEW_ALL_SEEING, scenario->get(), 1};
  return js(Script::Make(yd_script_new, game->get(), &config));
}

napi_value StepScript(Maker js, const Script* script, const Game* game) {
  return js(Call(yd_script_step, script->get(), game->get(), nullptr) == YD_OK);
}

napi_value OpenRecording(Maker js, const Bytes& file) {
  return js(Recording::Make(yd_recording_open, TextOf(file.data)));
}

napi_value Facts(Maker js, const Recording* recording) {
  const auto all = Get<yd_recording_facts>(yd_recording_describe, recording->get());
  return js.Object({{"firstStep", js(all.first_step)},
                    {"lastStep", js(all.last_step)},
                    {"cutShort", js(all.cut_short != 0)},
                    {"seed", js(all.seed)},
                    {"name", js(all.name)},
                    {"role", js(all.role)}});
}

napi_value Verdict(Maker js, const Recording* recording, bool standard) {
  const auto [result, message] = Verify(recording->get(), {sizeof(yd_verify_config), standard});
  return js.Object({{"verified", js(result.verdict == YD_VERDICT_VERIFIED)},
                    {"step", js(result.step)},
                    {"message", js(message)}});
}

napi_value GameAt(Maker js, const Recording* recording, uint32_t step) {
  return js(WithoutBones(Game::Make(yd_recording_game, recording->get(), nullptr, step)));
}

napi_value NewPlayback(Maker js, const Recording* recording) {
  return js(Playback::Make(yd_playback_new, recording->get()));
}

napi_value Seek(Maker js, const Playback* playback, uint32_t step) {
  return js(Call(yd_playback_seek, playback->get(), step));
}

const char* CodeOf(yd_status status) {
  if (status == kClosed) return "YENDOR_CLOSED";
  if (status == YD_REJECTED) return "YENDOR_REJECTED";
  if (status == YD_CHECK_FAILED) return "YENDOR_CHECK_FAILED";
  return status == YD_FAULT || status == YD_POISONED ? "YENDOR_FAULT" : "YENDOR_BAD_INPUT";
}

template <class... Parameters>
napi_value Invoke(napi_value (*function)(Maker, Parameters...), napi_env env,
                  napi_callback_info info) {
  std::array<napi_value, sizeof...(Parameters)> values{};
  size_t count = values.size();
  try {
    Expect(napi_get_cb_info(env, info, &count, values.data(), nullptr, nullptr));
    return [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
      return function(Maker(env),
                      Argument(env, values[kIndex]).operator std::decay_t<Parameters>()...);
    }(std::index_sequence_for<Parameters...>{});
  } catch (const Failure& failure) {
    napi_throw_error(env, CodeOf(failure.status()), failure.what());
  } catch (const std::invalid_argument& problem) {
    napi_throw_type_error(env, nullptr, problem.what());
  } catch (const std::exception& fault) {
    napi_throw_error(env, CodeOf(YD_FAULT), fault.what());
  }
  return nullptr;
}

template <auto kFunction>
constexpr napi_property_descriptor Export(const char* name) {
  return {.utf8name = name, .method = [](napi_env env, napi_callback_info info) {
            return Invoke(kFunction, env, info);
          }};
}

constexpr std::array kExports{Export<Names>("names"),
                              Export<Close>("close"),
                              Export<NewRules>("newRules"),
                              Export<NewGame>("newGame"),
                              Export<OpenGame>("openGame"),
                              Export<Clone>("clone"),
                              Export<Step>("step"),
                              Export<Answer>("answer"),
                              Export<Reseed>("reseed"),
                              Export<Legal>("legal"),
                              Export<Prompt>("prompt"),
                              Export<Summary>("summary"),
                              Export<Hash>("hash"),
                              Export<Save>("save"),
                              Export<Record>("record"),
                              Export<Recorded>("recorded"),
                              Export<Events<Game>>("events"),
                              Export<Observe<Game>>("observe"),
                              Export<ParseScenario>("parseScenario"),
                              Export<Title>("title"),
                              Export<Start>("start"),
                              Export<ScriptOfLines>("scriptOfLines"),
                              Export<ScriptOfScenario>("scriptOfScenario"),
                              Export<StepScript>("stepScript"),
                              Export<OpenRecording>("openRecording"),
                              Export<Facts>("facts"),
                              Export<Verdict>("verify"),
                              Export<GameAt>("gameAt"),
                              Export<NewPlayback>("newPlayback"),
                              Export<Seek>("seek"),
                              Export<Events<Playback>>("pastEvents"),
                              Export<Observe<Playback>>("observePast")};

}  // namespace
}  // namespace yendor::binding

NAPI_MODULE_INIT() {
  using yendor::binding::kExports;
  napi_define_properties(env, exports, kExports.size(), kExports.data());
  return exports;
}
