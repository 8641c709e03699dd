// A recording as text: all of its steps, or one of them in full.
#include <algorithm>
#include <iostream>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli/files.h"
#include "cli/replay/replay.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

class EventFilter {
 public:
  explicit EventFilter(const ReplayFlags& flags) {
    for (const std::string& rule : flags.rules) rules_.push_back(absl::AsciiStrToLower(rule));
    for (const std::string& kind : flags.kinds)
      kinds_.push_back(KindNamed(absl::AsciiStrToLower(kind)));
  }

  bool narrows() const { return !rules_.empty() || !kinds_.empty(); }

  bool Passes(const yd_event& event) const {
    const std::string_view id = event.rule;
    const auto covers = [id](const std::string& family) {
      return id.starts_with(family) && (id.size() == family.size() || id[family.size()] == '.');
    };
    return (rules_.empty() || std::ranges::any_of(rules_, covers)) &&
           (kinds_.empty() || std::ranges::count(kinds_, event.kind) > 0);
  }

 private:
  static int32_t KindNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const yd_entry& kind : ListTable(YD_TABLE_EVENT_KINDS)) {
      if (name == kind.name) return kind.number;
      names.emplace_back(kind.name);
    }
    throw Failure(Exit::kBadInput, "unknown kind of event \"" + name + "\"; the kinds are " +
                                       absl::StrJoin(names, ", "));
  }

  // Not checked against today's rules, since a recording may cite some that are gone.
  std::vector<std::string> rules_;
  std::vector<int32_t> kinds_;
};

void PrintInputs(const Reel& reel, uint32_t step) {
  for (const std::string& input : reel.Inputs()) {
    std::cout << Tinted(Tint::kBright, absl::StrCat(step, "> ", Harmless(input))) << '\n';
  }
}

// Gives the number of events that passed.
size_t TellStep(const Reel& reel, uint32_t step, yd_view view, const EventFilter& filter,
                bool json) {
  std::vector<Told> events = reel.here().Events(view);
  std::erase_if(events, [&](const Told& told) { return !filter.Passes(told.event); });
  if (!json && !(filter.narrows() && events.empty())) PrintInputs(reel, step);
  for (const Told& told : events) {
    // What was asked for is shown even if it has no words.
    json ? PrintLine(EventJson(told))
         : PrintMessage(told.event, filter.narrows() ? WordsFor(told) : told.message);
  }
  return events.size();
}

void PrintRecordedSummary(const Json& summary) {
  const Json& cause = summary["cause_of_death"];
  const auto text = [&](const char* key) { return summary[key].get<std::string>(); };
  std::cout << Harmless(absl::StrCat(text("file"), ": ", text("name"), " the ", text("role"), ", ",
                                     text(cause.is_null() ? "status" : "cause_of_death")))
            << " on turn " << summary["turn"] << " at step " << summary["steps"]
            << ", with a score of " << summary["score"]
            << (summary["assisted"].get<bool>() ? ", assisted\n" : "\n");
}

Json PictureJson(const Reel& reel, uint32_t step, yd_view view) {
  const Picture picture = reel.here().TakePicture(view);
  Json object{{"kind", "view"}, {"steps", step}, {"inputs", reel.Inputs()}};
  for (int y = 0; y < YD_ROWS; ++y) object["map"].push_back(picture.Row(y));
  for (size_t stat = 0; stat < picture.stats.size(); ++stat) {
    object["stats"][NameIn(YD_TABLE_STATS, static_cast<int64_t>(stat))] = picture.stats[stat];
  }
  object["inventory"] = reel.here().Inventory(view);
  return object;
}

}  // namespace

std::string WordsFor(const Told& told) {
  if (!told.message.empty()) return told.message;
  const yd_event& event = told.event;
  std::string words = NameIn(YD_TABLE_EVENT_KINDS, event.kind);
  for (const char* part : {event.actor, event.target, event.item, event.word}) {
    if (part[0] != '\0') absl::StrAppend(&words, " ", part);
  }
  return event.to.x == 0 ? words : absl::StrCat(words, " at ", event.to.x, " ", event.to.y);
}

void ShowTranscript(Reel& reel, const ReplayFlags& flags, bool json) {
  const EventFilter filter(flags);
  const yd_view view = ViewNamed(flags.view, YD_VIEW_ALL_SEEING);
  const bool draws = !json && !filter.narrows();
  if (draws) PrintMap(reel.here(), view);
  size_t shown = 0;
  uint32_t step = reel.facts().first_step;
  while (step < reel.facts().last_step) {
    reel.Seek(++step);
    shown += TellStep(reel, step, view, filter, json);
  }
  if (draws) PrintMap(reel.here(), view);
  if (filter.narrows() && shown == 0)
    Complain({Exit::kSuccess, reel.file() + ": no event matches"});
  (json ? PrintLine : PrintRecordedSummary)(RecordedSummary(reel, step));
}

void ShowStep(Reel& reel, const ReplayFlags& flags, bool json) {
  const uint32_t step = flags.at.value_or(0);
  const yd_view view = ViewNamed(flags.view, YD_VIEW_ALL_SEEING);
  reel.Seek(step);
  if (!flags.save.empty()) {
    const auto game = Make<GameHandle>(yd_recording_game, reel.recording(), nullptr, step);
    WriteFile(flags.save, Read(yd_game_save, game.get()));
  }
  TellStep(reel, step, view, EventFilter(flags), json);
  if (json) {
    PrintLine(PictureJson(reel, step, view));
  } else {
    PrintMap(reel.here(), view);
    PrintInventory(reel.here(), view);
    std::cout << '\n';
  }
  (json ? PrintLine : PrintRecordedSummary)(RecordedSummary(reel, step));
}

}  // namespace yendor::cli
