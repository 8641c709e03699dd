#include "native.h"

namespace yendor::binding {
namespace {

nb::tuple FactsOf(const Recording& recording) {
  const auto all = Get<yd_recording_facts>(yd_recording_describe, recording.get());
  return nb::make_tuple(all.first_step, all.last_step, all.cut_short != 0, all.seed, all.name,
                        all.role, all.ruleset, all.cause_of_death);
}

nb::tuple VerdictOn(const Recording& recording, bool standard,
                    const std::vector<nb::bytes>& files) {
  std::vector<yd_text> bones;
  bones.reserve(files.size());
  for (const nb::bytes& file : files) bones.push_back(TextOf(file));
  const auto [result, message] = Verify(recording.get(), {.size = sizeof(yd_verify_config),
                                                          .standard = standard,
                                                          .bones = bones.data(),
                                                          .bones_count = bones.size()});
  return nb::make_tuple(result.verdict, result.step, result.hash, message);
}

nb::tuple InputOf(const Playback& playback) {
  const size_t last = yd_playback_input_count(playback.get()) - 1;
  const auto input = Get<yd_input>(yd_playback_input, playback.get(), last);
  const std::string text = input.text;
  return nb::make_tuple(TupleOf(input.action), text);
}

}  // namespace

void BindRecordings(nb::module_& module) {
  nb::class_<Recording>(module, "Recording")
      .def_static(
          "open",
          [](const nb::bytes& bytes) { return Recording::Make(yd_recording_open, TextOf(bytes)); })
      .def("facts", FactsOf)
      .def("verify", VerdictOn)
      .def("game",
           [](const Recording& self, uint32_t step) {
             return Game::Make(yd_recording_game, self.get(), nullptr, step);
           })
      .def("playback",
           [](const Recording& self) { return Playback::Make(yd_playback_new, self.get()); });

  nb::class_<Playback> playback(module, "Playback");
  BindReading(playback, yd_playback_arrays);
  playback.def("seek", [](const Playback& self, uint32_t step) {
    Call(yd_playback_seek, self.get(), step);
  });
  playback.def("input", InputOf);
}

}  // namespace yendor::binding
