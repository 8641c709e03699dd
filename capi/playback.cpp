// Reading a recording step by step, as a game is read.
#include "capi/reports.h"

namespace yendor::capi {
namespace {

const store::Entry& EntryOf(const yd_playback* playback) {
  return Need(playback, "playback").playback.entry();
}

const store::Scene& SceneOf(const yd_playback* playback, yd_view view) {
  return EntryOf(playback).scenes[NeedView(view)];
}

const store::ToldEvent& ToldAt(const yd_playback* playback, yd_view view, size_t index) {
  const std::vector<store::ToldEvent>& events = SceneOf(playback, view).events;
  NeedIndex(index, events.size());
  return events[index];
}

void SeekTo(store::Playback& playback, uint32_t step) {
  NeedStep(playback.recording(), step);
  const absl::Status status = playback.Seek(step);
  if (!status.ok()) Refuse(YD_BAD_INPUT, std::string(status.message()));
}

void FillMaps(const store::Recording& recording, const Grid<Glyph>& glyphs, yd_observation& out) {
  if (out.glyphs != nullptr) std::ranges::copy(glyphs.cells, out.glyphs);
  if (out.symbols != nullptr) {
    std::ranges::transform(glyphs.cells, out.symbols,
                           [&](Glyph glyph) { return recording.LookOf(glyph).symbol[0]; });
  }
  if (out.colors != nullptr) {
    std::ranges::transform(glyphs.cells, out.colors,
                           [&](Glyph glyph) { return recording.LookOf(glyph).color; });
  }
}

std::string MessageOf(const store::Scene& scene) {
  std::string message;
  for (const store::ToldEvent& event : scene.events) {
    if (event.message[0] != '\0') message.append(message.empty() ? "" : " ").append(event.message);
  }
  return message;
}

void FillInventory(const std::vector<store::PackLine>& pack, yd_observation& out) {
  out.inventory_count = static_cast<uint32_t>(pack.size());
  for (size_t index = 0; index < std::min(out.inventory_count, out.inventory_capacity); ++index) {
    out.inventory[index] = ToC(pack[index].item);
  }
}

bool AsksForMore(const yd_observation& out) {
  return out.terrain_layer != nullptr || out.item_layer != nullptr ||
         out.monster_layer != nullptr || out.underfoot != nullptr || out.monsters != nullptr ||
         out.in_sight != nullptr;
}

}  // namespace

void Observe(const yd_playback& playback, yd_observation& out) {
  const store::Scene& scene = SceneOf(&playback, out.view);
  if (AsksForMore(out)) {
    Refuse(YD_REJECTED,
           "a recording has no layers, sight, or lists but the inventory; "
           "yd_recording_game gives a game that has");
  }
  FillMaps(playback.playback.recording(), scene.glyphs, out);
  if (out.stats != nullptr) FillStats(scene.stats, out);
  if (out.message != nullptr) FillMessage(MessageOf(scene), out);
  if (out.inventory != nullptr) FillInventory(scene.pack, out);
}

extern "C" {

yd_status yd_playback_new(const yd_recording* recording, yd_playback** playback, yd_error* error) {
  return Guard(error, [&] {
    Need(playback, "playback");
    store::Playback made(Need(recording, "recording").recording);
    SeekTo(made, made.recording().first_step());
    *playback = new yd_playback{std::move(made)};
    return YD_OK;
  });
}

void yd_playback_free(yd_playback* playback) { delete playback; }

yd_status yd_playback_seek(yd_playback* playback, uint32_t step, yd_error* error) {
  return Guard(error, [&] {
    SeekTo(Need(playback, "playback").playback, step);
    return YD_OK;
  });
}

size_t yd_playback_input_count(const yd_playback* playback) {
  return playback != nullptr ? playback->playback.entry().changes.size() + 1 : 0;
}

yd_status yd_playback_input(const yd_playback* playback, size_t index, yd_input* input,
                            yd_error* error) {
  return Guard(error, [&] {
    const store::Entry& entry = EntryOf(playback);
    NeedIndex(index, entry.changes.size() + 1);
    const Input& given = index < entry.changes.size() ? entry.changes[index] : entry.input;
    return Fill(input, "input",
                {.action = {given.verb, given.object, given.target, given.count},
                 .kind = NameOf(given.kind),
                 .text = given.text.c_str()});
  });
}

size_t yd_playback_event_count(const yd_playback* playback, yd_view view) {
  size_t count = 0;
  Guard(nullptr, [&] {
    count = SceneOf(playback, view).events.size();
    return YD_OK;
  });
  return count;
}

yd_status yd_playback_event(const yd_playback* playback, yd_view view, size_t index,
                            yd_event* event, yd_error* error) {
  return Guard(error, [&] {
    const store::ToldEvent& told = ToldAt(playback, view, index);
    return Fill(event, "event", ToC(told, playback->playback.step() - 1));
  });
}

yd_status yd_playback_event_text(const yd_playback* playback, yd_view view, size_t index,
                                 yd_buffer* text, yd_error* error) {
  return Guard(error, [&] { return Fill(text, ToldAt(playback, view, index).message); });
}

yd_status yd_playback_event_path(const yd_playback* playback, yd_view view, size_t index,
                                 yd_point* squares, size_t capacity, yd_error* error) {
  return Guard(error, [&] {
    return FillPath(SceneOf(playback, view).PathOf(ToldAt(playback, view, index)), squares,
                    capacity);
  });
}

yd_status yd_playback_observe(const yd_playback* playback, yd_observation* observation,
                              yd_error* error) {
  return Guard(error, [&] {
    Need(playback, "playback");
    return Amend(observation, "observation", [&](yd_observation& out) { Observe(*playback, out); });
  });
}

yd_status yd_playback_item_text(const yd_playback* playback, yd_view view, uint32_t object,
                                yd_buffer* text, yd_error* error) {
  return Guard(error, [&] {
    for (const store::PackLine& line : SceneOf(playback, view).pack) {
      if (line.item.object == object) return Fill(text, line.text);
    }
    Refuse(YD_REJECTED, "there is no such item in the pack");
  });
}

}  // extern "C"
}  // namespace yendor::capi
