// Reading the events of the latest step.
#include "capi/boundary.h"
#include "view/hero_events.h"
#include "view/names.h"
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

const char* KindOf(const Content& content, const Party& party) {
  if (party.is_hero) return "hero";
  return party.present() ? content[party.species].name.c_str() : "";
}

const char* KindOf(const Content& content, const Thing& thing) {
  if (thing.kind != ItemKind::kNone) return content[thing.kind].name.c_str();
  return thing.look != ItemKind::kNone ? view::AppearanceOf(content[thing.look]).c_str() : "";
}

yd_event EventToC(const Content& content, const Event& event, uint32_t step) {
  return {.kind = static_cast<int32_t>(event.message->kind),
          .step = step,
          .turn = event.turn,
          .perceived = event.perceived ? 1U : 0U,
          .amount = event.amount,
          .alignment = static_cast<int32_t>(event.alignment),
          .actor_id = static_cast<uint32_t>(event.actor.id),
          .target_id = static_cast<uint32_t>(event.target.id),
          .item_id = static_cast<uint32_t>(event.item.id),
          .item_letter = event.item.letter,
          .item_count = event.item.count,
          .from = ToC(event.from),
          .to = ToC(event.to),
          .path_length = event.path_length,
          .rule = event.rule->id,
          .key = event.message->key,
          .word = event.word,
          .actor = KindOf(content, event.actor),
          .target = KindOf(content, event.target),
          .item = KindOf(content, event.item)};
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
    return Fill(event, "event", EventToC(game->state.content(), found, game->log.step));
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
    if (event.path_length > capacity) Refuse(YD_SHORT_BUFFER, "the path is longer than the array");
    for (size_t square = 0; square < event.path_length; ++square) {
      (&Need(squares, "squares"))[square] = ToC(log.paths[event.path_start + square]);
    }
    return YD_OK;
  });
}

}  // extern "C"
}  // namespace yendor::capi
