// Codes one view's events, each as what is new about it. Most are a creature's next step, and cost
// a few bits. `Tables` is OutTables to write and InTables to read.
#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>
#include <vector>

#include "store/recording/cast.h"
#include "store/recording/tapes.h"

namespace yendor::store {

inline constexpr size_t kMostEventsInEntry = size_t{1} << 20;
// Many events may share a message, which whoever shows them copies for each.
inline constexpr size_t kMostLettersInEntry = size_t{16} << 20;

template <class Tables>
class EventCoder {
 public:
  template <class AnyTrack>
  EventCoder(Tables& tables, AnyTrack& track)
      : tables_(tables),
        forms_(track.forms),
        parties_(track.parties),
        origins_(track.origins),
        destinations_(track.destinations),
        details_(track.details),
        messages_(track.messages) {}

  void Write(Scene& scene) {
    for (ToldEvent& event : scene.events) {
      const uint32_t parts = PartsOf(event);
      const size_t form = tables_.NumberOfForm(event, parts);
      forms_.Code(form);
      CodeParts(form, parts, event, scene.paths);
    }
    forms_.Put(0);
  }

  void Read(Scene& scene) {
    scene.events.clear();
    scene.paths.clear();
    size_t letters = 0;
    while (const size_t number = forms_.TakeBelow(tables_.forms().size() + 1)) {
      Demand(scene.events.size() < kMostEventsInEntry);
      const EventForm& form = tables_.forms()[number - 1];
      ToldEvent& event = scene.events.emplace_back(view::PlainEvent{.rule = form.rule.c_str(),
                                                                    .key = form.key.c_str(),
                                                                    .word = form.word.c_str(),
                                                                    .kind = form.kind,
                                                                    .alignment = form.alignment,
                                                                    .perceived = form.perceived});
      CodeParts(number, form.parts, event, scene.paths);
      letters += std::strlen(event.message);
      Demand(letters <= kMostLettersInEntry);
    }
  }

 private:
  using Tape = typename Tables::Tape;

  // The three parts by which an actor, or a target, may be given.
  struct Billing {
    EventPart hero;
    EventPart known;
    EventPart newcomer;
  };
  static constexpr Billing kActor{EventPart::kHeroActs, EventPart::kKnownActor,
                                  EventPart::kNewActor};
  static constexpr Billing kTarget{EventPart::kHeroTargeted, EventPart::kKnownTarget,
                                   EventPart::kNewTarget};
  static constexpr std::string_view kHeroKind = "hero";

  using Member = Cast::Member;

  static constexpr uint32_t BitOf(EventPart part, bool present = true) {
    return (present ? 1U : 0U) << IndexOf(part);
  }

  uint32_t BitFor(const view::PlainParty& party, const Billing& billing) const {
    if (!party.present()) return 0;
    if (party.id == 0 && party.kind == kHeroKind) return BitOf(billing.hero);
    const size_t place = cast_.PlaceOf(party.id);
    const bool is_known = cast_.Has(place, party.id) && cast_[place].party.kind == party.kind;
    return BitOf(is_known ? billing.known : billing.newcomer);
  }

  uint32_t PartsOf(const ToldEvent& event) const {
    const int64_t turns = int64_t{event.turn} - turn_;
    return BitOf(turns == 1 ? EventPart::kNextTurn : EventPart::kOtherTurn, turns != 0) |
           BitFor(event.actor, kActor) | BitFor(event.target, kTarget) |
           BitOf(EventPart::kItem, event.item.present()) |
           BitOf(EventPart::kAmount, event.amount != 0) |
           BitOf(EventPart::kFrom, event.from != kNowhere) |
           BitOf(EventPart::kTo, event.to != kNowhere) |
           BitOf(EventPart::kPath, event.path_length > 0) |
           BitOf(EventPart::kMessage, event.message[0] != '\0');
  }

  void CodeParts(size_t form, uint32_t parts, ToldEvent& event, std::vector<Point>& paths) {
    const auto has = [parts](EventPart part) { return (parts & BitOf(part)) != 0; };
    if (has(EventPart::kOtherTurn)) {
      details_.Code(event.turn, turn_);
    } else {
      event.turn = static_cast<int32_t>(int64_t{turn_} + (has(EventPart::kNextTurn) ? 1 : 0));
    }
    turn_ = event.turn;

    // The actor comes second, since a newcomer may move the cast.
    CodeParty(parts, kTarget, event.target);
    Member nobody{.at = latest_square_};
    Member* const billed = CodeParty(parts, kActor, event.actor);
    Member& actor = billed != nullptr ? *billed : nobody;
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
    if (has(EventPart::kMessage)) CodeMessage(form, event.message);
  }

  Member* CodeParty(uint32_t parts, const Billing& billing, view::PlainParty& party) {
    if ((parts & BitOf(billing.hero)) != 0) {
      party = hero_.party;
      return &hero_;
    }
    if ((parts & BitOf(billing.newcomer)) != 0) {
      details_.Code(party.id);
      tables_.CodeText(details_, party.kind);
      return cast_.Admit(party);
    }
    if ((parts & BitOf(billing.known)) == 0) return nullptr;
    size_t distance = 0;
    if constexpr (Tables::kWrites) distance = cast_.DistanceTo(cast_.PlaceOf(party.id));
    parties_.Code(distance);
    Demand(distance < cast_.size());
    Member& member = cast_.Advance(distance);
    party = member.party;
    return &member;
  }

  // 0 for the message that this form last had, and otherwise its text from 1.
  void CodeMessage(size_t form, const char*& message) {
    latest_messages_.resize(std::max(latest_messages_.size(), form + 1));
    size_t& latest = latest_messages_[form];
    if constexpr (Tables::kWrites) {
      const size_t number = tables_.NumberOfText(message) + 1;
      messages_.Code(std::exchange(latest, number) == number ? 0 : number);
    } else {
      if (const size_t number = messages_.TakeBelow(tables_.texts().size() + 1)) latest = number;
      Demand(latest > 0);
      message = tables_.texts()[latest - 1];
    }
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
  Tape parties_;
  Tape origins_;
  Tape destinations_;
  Tape details_;
  Tape messages_;
  int32_t turn_ = 0;
  Point latest_square_;
  Member hero_{.party = {.kind = kHeroKind.data()}};
  Cast cast_;
  std::vector<size_t> latest_messages_;  // By form.
};

}  // namespace yendor::store
