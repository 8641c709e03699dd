#include "cli/viewed.h"

#include "cli/api.h"

namespace yendor::cli {

void Viewed::Observe(yd_observation& observation) const {
  game_ != nullptr ? Call(yd_game_observe, game_, &observation)
                   : Call(yd_playback_observe, playback_, &observation);
}

Picture Viewed::TakePicture(yd_view view) const {
  Picture picture{};
  yd_observation observation{.size = sizeof observation,
                             .view = view,
                             .glyphs = picture.glyphs.data(),
                             .symbols = picture.symbols.data(),
                             .colors = picture.colors.data(),
                             .stats = picture.stats.data(),
                             .stats_capacity = static_cast<uint32_t>(picture.stats.size())};
  Observe(observation);
  return picture;
}

std::vector<std::string> Viewed::Inventory(yd_view view) const {
  std::array<yd_item, 52> items{};
  yd_observation observation{.size = sizeof observation,
                             .view = view,
                             .inventory = items.data(),
                             .inventory_capacity = items.size()};
  Observe(observation);
  std::vector<std::string> lines;
  for (size_t index = 0; index < observation.inventory_count; ++index) {
    const uint32_t letter = items[index].object;
    lines.push_back(static_cast<char>(letter) + std::string("  ") +
                    (game_ != nullptr ? Read(yd_game_item_text, game_, view, letter)
                                      : Read(yd_playback_item_text, playback_, view, letter)));
  }
  return lines;
}

Told Viewed::EventAt(yd_view view, size_t index) const {
  const auto read = [&](auto* source, auto get_event, auto get_text, auto get_path) {
    Told told{Get<yd_event>(get_event, source, view, index), Read(get_text, source, view, index)};
    told.path.resize(told.event.path_length);
    if (!told.path.empty()) Call(get_path, source, view, index, told.path.data(), told.path.size());
    return told;
  };
  return game_ != nullptr
             ? read(game_, yd_game_event, yd_game_event_text, yd_game_event_path)
             : read(playback_, yd_playback_event, yd_playback_event_text, yd_playback_event_path);
}

std::vector<Told> Viewed::Events(yd_view view) const {
  std::vector<Told> events(game_ != nullptr ? yd_game_event_count(game_, view)
                                            : yd_playback_event_count(playback_, view));
  for (size_t index = 0; index < events.size(); ++index) events[index] = EventAt(view, index);
  return events;
}

}  // namespace yendor::cli
