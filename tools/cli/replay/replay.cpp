// yendor replay
#include "cli/replay/replay.h"

#include <algorithm>

#include "cli/files.h"

namespace yendor::cli {
namespace {

void CheckOutputs(const ReplayFlags& flags) {
  for (const std::string& output : {flags.save, flags.html, flags.asciicast}) {
    if (output.empty()) continue;
    if (flags.files.size() > 1) {
      throw Failure(Exit::kBadInput, "--save, --html and --asciicast take one recording at a time");
    }
    if (SamePlace(flags.files.front(), output)) {
      throw Failure(Exit::kBadInput, output + ": that is the recording itself");
    }
    CheckWritable(output);
  }
}

void Show(const std::string& file, const ReplayFlags& flags, bool json) {
  Reel reel(file);
  if (reel.facts().cut_short != 0) {
    Complain({Exit::kSuccess, file + ": warning: it is cut short after step " +
                                  std::to_string(reel.facts().last_step)});
  }
  const auto write = [&](const std::string& output, auto make) {
    if (output.empty()) return;
    const yd_view view = ViewNamed(flags.view, YD_VIEW_ALL_SEEING);
    WriteFile(output, AboutFile(file, [&] { return make(reel, view); }));
  };
  write(flags.html, MakePage);
  write(flags.asciicast, MakeAsciicast);
  if (!flags.html.empty() || !flags.asciicast.empty()) {
    if (json) PrintLine(RecordedSummary(reel, reel.facts().last_step));
    return;
  }
  AboutFile(file,
            [&] { flags.at ? ShowStep(reel, flags, json) : ShowTranscript(reel, flags, json); });
}

}  // namespace

Json RecordedSummary(const Reel& reel, uint32_t step) {
  const yd_recording_facts& facts = reel.facts();
  const auto stats = reel.here().TakePicture(YD_VIEW_ALL_SEEING).stats;
  const bool died = step == facts.last_step && facts.cause_of_death[0] != '\0';
  return {{"kind", "summary"},
          {"file", reel.file()},
          {"status", NameIn(YD_TABLE_GAME_STATUSES, stats[YD_STAT_STATUS])},
          {"turn", stats[YD_STAT_TURN]},
          {"steps", step},
          {"seed", facts.seed},
          {"name", facts.name},
          {"role", facts.role},
          {"assisted", facts.assisted != 0},
          {"ruleset", facts.ruleset},
          {"options", OptionsJson(facts.ruleset, facts.options)},
          {"rules_revision", facts.rules_revision},
          {"score", stats[YD_STAT_SCORE]},
          {"cause_of_death", died ? Json(facts.cause_of_death) : Json()},
          {"cut_short", facts.cut_short != 0}};
}

Exit Replay(const ReplayFlags& flags, bool json) {
  if (flags.verify || !flags.other_rules.ruleset.empty() || !flags.other_rules.options.empty()) {
    return VerifyAll(flags, json);
  }
  CheckOutputs(flags);
  Exit worst = Exit::kSuccess;
  for (const std::string& file : flags.files) {
    try {
      Show(file, flags, json);
    } catch (const Failure& failure) {
      worst = std::max(worst, Complain(failure));
    }
  }
  return worst;
}

}  // namespace yendor::cli
