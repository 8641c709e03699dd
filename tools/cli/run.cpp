// yendor run
#include <algorithm>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "cli/session.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

// A run that fails writes no file.
Exit PlayToTheEnd(Session& session) {
  try {
    session.PlayQueue();
  } catch (const Failure& failure) {
    return Complain(failure);
  }
  session.WriteFiles();
  return Exit::kSuccess;
}

Exit RunScenario(const yd_rules* rules, const std::string& file, const PlayFlags& flags,
                 bool json) {
  const ScenarioHandle scenario = LoadScenario(rules, file);
  Display display = DisplayFor(flags, json, YD_VIEW_ALL_SEEING);
  const bool narrates = display.echoes = !json && !flags.quiet;
  const yd_script_config script{.size = sizeof script,
                                .view = YD_VIEW_ALL_SEEING,
                                .scenario = scenario.get(),
                                .runs_scenario = 1};
  Session session(StartGame(scenario.get(), flags), script, flags, display);

  const std::string title = yd_scenario_title(scenario.get());
  if (narrates)
    std::cout << Tinted(Tint::kBright, "== " + Harmless(title.empty() ? file : title)) << '\n';
  session.Begin();
  if (narrates) PrintMap(session.game(), display.view);
  const Exit exit = PlayToTheEnd(session);
  if (exit == Exit::kSuccess && Get<yd_summary>(yd_game_summary, session.game()).steps == 0) {
    Complain({Exit::kSuccess, file + ": warning: it has no action to play"});
  }
  if (narrates) PrintMap(session.game(), display.view);
  if (narrates || json) {
    session.ShowSummary({{"file", file}, {"title", title}, {"passed", exit == Exit::kSuccess}});
  }
  return exit;
}

}  // namespace

Exit Run(const PlayFlags& flags, bool json) {
  if (flags.files.size() > 1 && !(flags.record.empty() && flags.save.empty())) {
    throw Failure(Exit::kBadInput, "--record and --save take one scenario at a time");
  }
  const Rules rules = MakeRules(flags.game);
  Exit worst = Exit::kSuccess;
  size_t passed = 0;
  for (const std::string& file : flags.files) {
    Exit exit = Exit::kSuccess;
    try {
      exit = RunScenario(rules.get(), file, flags, json);
    } catch (const Failure& failure) {
      exit = Complain(failure);
    }
    worst = std::max(worst, exit);
    passed += exit == Exit::kSuccess ? 1 : 0;
    if (json) continue;
    std::cout << (exit == Exit::kSuccess ? Tinted(Tint::kGreen, "PASS ")
                                         : Tinted(Tint::kRed, "FAIL "))
              << Harmless(file) << (flags.quiet ? "\n" : "\n\n");
  }
  std::cout.flush();
  (json ? std::cerr : std::cout) << absl::StrCat(passed, " passed, ", flags.files.size() - passed,
                                                 " failed\n");
  return worst;
}

}  // namespace yendor::cli
