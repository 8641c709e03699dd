// Codes one view's events, each as what is new about it. Most are a creature's next step, and cost
// a few bits. `Tables` is OutTables to write and InTables to read.
#pragma once

#include "absl/container/flat_hash_map.h"
#include "store/recording/tapes.h"

namespace yendor::store {

inline constexpr size_t kMostEventsInEntry = size_t{1} << 20;

template <class Tables>
class EventCoder {
 public:
  template <class AnyTrack>
  EventCoder(Tables& tables, AnyTrack& track)
      : tables_(tables),
        forms_(track.forms),
        actors_(track.actors),
        origins_(track.origins),
        destinations_(track.destinations),
        details_(track.details) {}

  void Write(Scene& scene) {
    for (ToldEvent& event : scene.events) {
      const uint32_t parts = PartsOf(event);
      forms_.Put(tables_.NumberOfForm(event, parts));
      CodeParts(parts, event, scene.paths);
    }
    forms_.Put(0);
  }

  void Read(Scene& scene) {
    scene.events.clear();
    scene.paths.clear();
    while (const EventForm* form = tables_.TakeForm(forms_)) {
      Demand(scene.events.size() < kMostEventsInEntry);
      ToldEvent& event = scene.events.emplace_back(view::PlainEvent{.rule = form->rule.c_str(),
                                                                    .key = form->key.c_str(),
                                                                    .word = form->word.c_str(),
                                                                    .kind = form->kind,
                                                                    .alignment = form->alignment,
                                                                    .perceived = form->perceived,
                                                                    .turn = turn_});
      CodeParts(form->parts, event, scene.paths);
    }
  }

 private:
  using Tape = typename Tables::Tape;

  struct Actor {
    const char* kind = "";
    Point at;  // Where its latest move ended.
  };

  static constexpr uint32_t BitOf(EventPart part, bool present = true) {
    return (present ? 1U : 0U) << IndexOf(part);
  }

  uint32_t PartsOf(const ToldEvent& event) {
    const bool acts = event.actor.present();
    return BitOf(EventPart::kTurn, event.turn != turn_) | BitOf(EventPart::kActor, acts) |
           BitOf(EventPart::kActorKind, acts && known_[event.actor.id].kind != event.actor.kind) |
           BitOf(EventPart::kTarget, event.target.present()) |
           BitOf(EventPart::kItem, event.item.present()) |
           BitOf(EventPart::kAmount, event.amount != 0) |
           BitOf(EventPart::kFrom, event.from != kNowhere) |
           BitOf(EventPart::kTo, event.to != kNowhere) |
           BitOf(EventPart::kPath, event.path_length > 0) |
           BitOf(EventPart::kMessage, event.message[0] != '\0');
  }

  void CodeParts(uint32_t parts, ToldEvent& event, std::vector<Point>& paths) {
    const auto has = [parts](EventPart part) { return (parts & BitOf(part)) != 0; };
    if (has(EventPart::kTurn)) details_.Code(event.turn, turn_);
    turn_ = event.turn;

    Actor nobody{.at = latest_square_};
    Actor& actor =
        has(EventPart::kActor) ? CodeActor(has(EventPart::kActorKind), event.actor) : nobody;
    if (has(EventPart::kTarget)) {
      details_.Code(event.target.id);
      tables_.CodeText(details_, event.target.kind);
    }
    if (has(EventPart::kItem)) CodeItem(event.item);
    if (has(EventPart::kAmount)) details_.Code(event.amount);

    if (has(EventPart::kFrom)) CodeSquare(origins_, event.from, actor.at);
    const Point origin = has(EventPart::kFrom) ? event.from : actor.at;
    if (has(EventPart::kTo)) {
      CodeSquare(destinations_, event.to, origin);
      latest_square_ = event.to;
      if (event.kind == IndexOf(EventKind::kMoved)) actor.at = event.to;
    }
    if (has(EventPart::kPath)) CodePath(event, paths, origin);
    if (has(EventPart::kMessage)) tables_.CodeText(details_, event.message);
  }

  Actor& CodeActor(bool is_new, view::PlainParty& party) {
    actors_.Code(party.id, latest_actor_);
    latest_actor_ = party.id;
    Actor& actor = known_[party.id];
    if (is_new) {
      tables_.CodeText(details_, party.kind);
      actor.kind = party.kind;
    }
    party.kind = actor.kind;
    return actor;
  }

  void CodeItem(view::PlainThing& item) {
    details_.Code(item.id);
    details_.Code(item.letter);
    details_.Code(item.count);
    tables_.CodeText(details_, item.kind);
  }

  // The nine squares around `near` have a number each; any other is spelled out.
  void CodeSquare(Tape& tape, Point& at, Point near) {
    constexpr int kFar = 9;
    int step = 0;
    if constexpr (Tables::kWrites) {
      step = Distance(at, near) > 1 ? kFar : 3 * (at.y - near.y + 1) + at.x - near.x + 1;
    }
    tape.Code(step);
    if (step >= 0 && step < kFar) {
      at = near + Point(step % 3 - 1, step / 3 - 1);
      return;
    }
    details_.Code(at.x);
    details_.Code(at.y);
  }

  void CodePath(ToldEvent& event, std::vector<Point>& paths, Point near) {
    details_.Code(event.path_length);
    if constexpr (!Tables::kWrites) {
      Demand(event.path_length <= kSquares);
      event.path_start = static_cast<uint32_t>(paths.size());
      paths.resize(paths.size() + event.path_length);
    }
    for (Point& at : std::span(paths).subspan(event.path_start, event.path_length)) {
      CodeSquare(details_, at, near);
      near = at;
    }
  }

  Tables& tables_;
  Tape forms_;
  Tape actors_;
  Tape origins_;
  Tape destinations_;
  Tape details_;
  int32_t turn_ = 0;
  uint32_t latest_actor_ = 0;
  Point latest_square_;
  absl::flat_hash_map<uint32_t, Actor> known_;
};

}  // namespace yendor::store
