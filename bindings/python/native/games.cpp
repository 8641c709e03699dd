// Rules, scenarios, games and scripts. None releases the GIL, which keeps threads off each other.
#include <array>
#include <tuple>

#include "native.h"

namespace yendor::binding {
namespace {

using nb::literals::operator""_a;
using Text = std::string_view;

Game NewGame(const Rules& rules, uint64_t seed, Text name, Text role, Text alignment,
             bool assisted) {
  const yd_game_config config{.size = sizeof config,
                              .seed = seed,
                              .name = TextOf(name),
                              .role = TextOf(role),
                              .alignment = TextOf(alignment),
                              .assisted = assisted};
  return Game::Make(yd_game_new, rules.get(), &config);
}

Game StartGame(const Scenario& scenario, std::optional<uint64_t> seed, bool wants_bones) {
  const yd_scenario_config config{.size = sizeof config,
                                  .wants_bones = wants_bones,
                                  .overrides_seed = seed.has_value(),
                                  .seed = seed.value_or(0)};
  return Game::Make(yd_scenario_start, scenario.get(), &config);
}

nb::tuple PromptOf(const Game& game) {
  const auto prompt = Get<yd_prompt>(yd_game_prompt, game.get());
  const std::vector<std::string> suggestions = Suggestions(game.get());
  return nb::make_tuple(prompt.form, prompt.topic, prompt.question, suggestions);
}

// What a game can show and a recording cannot.
nb::tuple SurroundingsOf(const Game& game, yd_view view) {
  std::array<std::vector<int16_t>, 3> layers;
  layers.fill(std::vector<int16_t>(YD_SQUARES));
  std::vector<uint8_t> in_sight(YD_SQUARES);
  std::vector<yd_item> pile(1);
  std::vector<yd_monster> monsters(YD_SQUARES);
  yd_observation request{.size = sizeof request, .view = view, .underfoot = pile.data()};
  Call(yd_game_observe, game.get(), &request);
  pile.resize(request.underfoot_count);
  request = {.size = sizeof request,
             .view = view,
             .terrain_layer = layers[0].data(),
             .item_layer = layers[1].data(),
             .monster_layer = layers[2].data(),
             .underfoot = pile.data(),
             .monsters = monsters.data(),
             .underfoot_capacity = request.underfoot_count,
             .monsters_capacity = YD_SQUARES,
             .in_sight = in_sight.data()};
  Call(yd_game_observe, game.get(), &request);
  monsters.resize(request.monsters_count);

  nb::list items;
  for (const yd_item& item : pile) {
    items.append(TupleOf(item, Read(yd_game_item_text, game.get(), view, item.object)));
  }
  nb::list creatures;
  for (const yd_monster& one : monsters) {
    creatures.append(
        nb::make_tuple(one.id, SquareOf(one.at), one.glyph, one.attitude, one.hp, one.max_hp));
  }
  return nb::make_tuple(ByteArrayOf(layers[0]), ByteArrayOf(layers[1]), ByteArrayOf(layers[2]),
                        ByteArrayOf(in_sight), items, creatures);
}

void Force(const Game& game, Text roll, const std::vector<std::pair<int32_t, int32_t>>& given) {
  std::vector<yd_forced> results;
  results.reserve(given.size());
  for (const auto& [how, number] : given) results.push_back({how, number});
  Call(yd_game_force, game.get(), TextOf(roll), results.data(), results.size());
}

void BindPlaying(nb::class_<Game>& game) {
  game.def("step",
           [](const Game& self, uint32_t verb, uint32_t object, uint32_t target, int32_t count) {
             const yd_action action{verb, object, target, count};
             return Call(yd_game_step, self.get(), &action);
           });
  game.def("answer", [](const Game& self, Text text) {
    return Call(yd_game_answer, self.get(), TextOf(text));
  });
  game.def("press", [](const Game& self, nb::handle number) {
    const int64_t button = ButtonOf(number);
    return Call(yd_game_press, self.get(), button);
  });
  game.def("legal_actions", [](const Game& self) {
    nb::list actions;
    for (const yd_action& action : LegalActions(self.get())) actions.append(TupleOf(action));
    return actions;
  });
  game.def("prompt", PromptOf);
  game.def("reseed",
           [](const Game& self, uint64_t seed) { Call(yd_game_reseed, self.get(), seed); });
  game.def("force", Force);
  game.def("audit", [](const Game& self) { Call(yd_game_audit, self.get()); });
  game.def("audit_steps",
           [](const Game& self, bool on) { Call(yd_game_audit_steps, self.get(), on); });
}

void BindDescribing(nb::class_<Game>& game) {
  game.def("surroundings", SurroundingsOf);
  game.def("hash", [](const Game& self) {
    uint64_t hash = 0;
    Call(yd_game_hash, self.get(), &hash);
    return hash;
  });
  game.def("summary", [](const Game& self) {
    const auto all = Get<yd_summary>(yd_game_summary, self.get());
    return nb::make_tuple(all.status, all.seed, all.steps, all.turn, all.score, all.role,
                          all.assisted != 0, all.needs_bones != 0, all.left_bones != 0);
  });
  game.def("fact",
           [](const Game& self, yd_fact fact) { return Read(yd_game_fact, self.get(), fact); });
}

// A copy goes on asking for bones, and is given none, so that it has the same hash.
void BindKeeping(nb::class_<Game>& game) {
  game.def_static("open", [](const nb::bytes& bytes) {
    return Game::Make(yd_game_open, nullptr, TextOf(bytes));
  });
  game.def("clone", [](const Game& self) { return Game::Make(yd_game_clone, self.get(), 1); });
  game.def("copy_from", [](const Game& self, const Game& source) {
    Call(yd_game_copy, self.get(), source.get(), 1);
  });
  game.def("save",
           [](const Game& self) { return BytesOf(Read<kUsualFile>(yd_game_save, self.get())); });
  game.def("want_bones",
           [](const Game& self, bool on) { Call(yd_game_want_bones, self.get(), on); });
  game.def("take_bones", [](const Game& self) {
    return BytesOf(Read<kUsualFile>(yd_game_take_bones, self.get()));
  });
  game.def("supply_bones", [](const Game& self, const nb::bytes& bytes) {
    Call(yd_game_supply_bones, self.get(), TextOf(bytes));
  });
  game.def("record", [](const Game& self, bool on) { Call(yd_game_record, self.get(), on); });
  game.def("recording", [](const Game& self) {
    return BytesOf(Read<kUsualFile>(yd_game_recording, self.get()));
  });
}

void BindScripts(nb::module_& module) {
  nb::class_<Scenario>(module, "Scenario")
      .def_static("parse",
                  [](const Rules& rules, const nb::bytes& text, Text file_name) {
                    return Scenario::Make(yd_scenario_parse, rules.get(), TextOf(text),
                                          TextOf(file_name));
                  })
      .def("title", [](const Scenario& self) { return yd_scenario_title(self.get()); })
      .def("start", StartGame, "seed"_a.none(), "wants_bones"_a);

  const auto make = [](const Game& game, const Scenario* scenario, bool runs_scenario) {
    const yd_script_config config{.size = sizeof config,
                                  .view = scenario != nullptr ? YD_VIEW_ALL_SEEING : YD_VIEW_HERO,
                                  .scenario = scenario != nullptr ? scenario->get() : nullptr,
                                  .runs_scenario = runs_scenario};
    return Script::Make(yd_script_new, game.get(), &config);
  };
  nb::class_<Script>(module, "Script")
      .def_static("make", make, "game"_a, "scenario"_a.none(), "runs_scenario"_a)
      .def("append",
           [](const Script& self, const Game& game, Text lines) {
             Call(yd_script_append, self.get(), game.get(), TextOf(lines), 1);
           })
      .def("step", [](const Script& self, const Game& game) {
        return Call(yd_script_step, self.get(), game.get(), nullptr);
      });
}

}  // namespace

void BindGames(nb::module_& module) {
  nb::class_<Rules>(module, "Rules")
      .def_static("make", [](Text ruleset, Text options,
                             const std::vector<std::pair<std::string, nb::bytes>>& content) {
        Files files;
        for (const auto& [name, text] : content)
          files.emplace_back(name, std::string(text.c_str(), text.size()));
        return MakeRules(ruleset, options, files);
      });
  module.def("buttons", [](uint32_t verb, uint32_t object, uint32_t target, int32_t count) {
    const yd_action action{verb, object, target, count};
    std::vector<uint8_t> buttons(3);
    buttons.resize(yd_action_buttons(&action, buttons.data()));
    return buttons;
  });
  nb::class_<Game> game(module, "Game");
  game.def_static("make", NewGame);
  BindReading(game, yd_game_arrays);
  BindPlaying(game);
  BindDescribing(game);
  BindKeeping(game);
  BindScripts(module);
}

}  // namespace yendor::binding
