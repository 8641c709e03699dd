// Reading the events of the latest step.
#include "capi/reports.h"
#include "view/hero_events.h"
#include "view/wording.h"

namespace yendor::capi {
namespace {

const EventLog& LogFor(yd_game* game, yd_view view) {
  NeedSound(game);
  if (NeedView(view) == view::Viewpoint::kAllSeeing) return game->log;
  if (game->hero_log_edition != game->edition) {
    view::FilterForHero(game->state, game->log, game->hero_log);
    game->hero_log_edition = game->edition;
  }
  return game->hero_log;
}

const Event& EventAt(const EventLog& log, size_t index) {
  NeedIndex(index, log.events.size());
  return log.events[index];
}

}  // namespace

extern "C" {

size_t yd_game_event_count(yd_game* game, yd_view view) {
  size_t count = 0;
  Guard(nullptr, [&] {
    count = LogFor(game, view).events.size();
    return YD_OK;
  });
  return count;
}

yd_status yd_game_event(yd_game* game, yd_view view, size_t index, yd_event* event,
                        yd_error* error) {
  return Guard(error, [&] {
    const Event& found = EventAt(LogFor(game, view), index);
    return Fill(event, "event", ToC(view::Flatten(game->state.content(), found), game->log.step));
  });
}

yd_status yd_game_event_text(yd_game* game, yd_view view, size_t index, yd_buffer* text,
                             yd_error* error) {
  return Guard(error, [&] {
    const Event& event = EventAt(LogFor(game, view), index);
    game->text.clear();
    view::AppendWording(game->text, game->state, event, NeedView(view));
    return Fill(text, game->text);
  });
}

yd_status yd_game_event_path(yd_game* game, yd_view view, size_t index, yd_point* squares,
                             size_t capacity, yd_error* error) {
  return Guard(error, [&] {
    const EventLog& log = LogFor(game, view);
    const Event& event = EventAt(log, index);
    return FillPath(std::span(log.paths).subspan(event.path_start, event.path_length), squares,
                    capacity);
  });
}

}  // extern "C"
}  // namespace yendor::capi
