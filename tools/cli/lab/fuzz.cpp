// yendor fuzz
#include "lab/fuzz/fuzz.h"

#include <algorithm>
#include <chrono>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli/files.h"
#include "cli/json_lines.h"
#include "cli/lab/overrides.h"
#include "cli/lab/results.h"
#include "cli/terminal.h"
#include "content/collection.h"
#include "content/content.h"
#include "triggers/program.h"
#include "turn/catalog.h"

namespace yendor::cli {
namespace {

std::vector<lab::ScenarioFile> Samples() {
  return {
#include "embedded/fuzz_samples.inc"
  };
}

class FuzzTicker {
 public:
  explicit FuzzTicker(uint64_t steps) : steps_(steps) {}

  void operator()(const lab::FuzzProgress& progress) {
    constexpr std::chrono::seconds kBetweenLines(3);
    const auto now = std::chrono::steady_clock::now();
    if (now - shown_ < kBetweenLines) return;
    shown_ = now;
    std::cerr << absl::StrCat(100 * progress.steps / steps_, "%: ", progress.steps, " steps, ",
                              progress.games, " games, ", progress.rules.size(), " rules\n");
  }

 private:
  uint64_t steps_;
  std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
};

// The last is `out` itself, and the games that leave its bones are numbered beside it.
std::vector<std::string> FileNamesFor(const lab::Finding& finding, const std::string& out) {
  std::vector<std::string> names;
  for (size_t number = 1; number < finding.scenarios.size(); ++number) {
    names.push_back(
        std::filesystem::path(out).replace_extension(absl::StrCat(number, ".toml")).string());
  }
  names.push_back(out);
  return names;
}

// What there is to reach.
struct Syllabus {
  explicit Syllabus(const Content& content) : rules(RulesOf(content)) {
    for (const Piece* piece : AllWired(content)) {
      for (const triggers::Trigger& trigger : triggers::ProgramOf(content, *piece).triggers)
        triggers.push_back(&trigger.mark);
    }
  }

  std::vector<const Rule*> rules;
  std::vector<const Rule*> triggers;
};

size_t CountReached(const std::vector<const Rule*>& rules, const lab::RuleCounts& counts) {
  return std::ranges::count_if(rules, [&](const Rule* rule) { return counts.contains(rule->id); });
}

void PrintTriggers(const Syllabus& syllabus, const lab::RuleCounts& counts) {
  const size_t fired = CountReached(syllabus.triggers, counts);
  if (fired == 0) return;
  std::cout << "Fired " << fired << " of " << syllabus.triggers.size() << " triggers";
  constexpr size_t kMostNamed = 12;
  if (syllabus.triggers.size() - fired > kMostNamed) {
    std::cout << "; --json lists them.\n";
    return;
  }
  const char* link = "; not ";
  for (const Rule* trigger : syllabus.triggers) {
    if (!counts.contains(trigger->id))
      std::cout << std::exchange(link, " ") << Harmless(trigger->id);
  }
  std::cout << ".\n";
}

void PrintRuleTable(const Syllabus& syllabus, const lab::RuleCounts& counts) {
  struct Family {
    size_t rules = 0;
    std::vector<std::string> missed;
  };
  std::map<std::string, Family> families;
  for (const Rule* rule : syllabus.rules) {
    const std::string id = rule->id;
    Family& family = families[id.substr(0, id.find('.'))];
    ++family.rules;
    if (!counts.contains(id)) family.missed.push_back(id);
  }
  std::cout << "family      reached  not reached\n";
  for (const auto& [name, family] : families) {
    constexpr size_t kNameWidth = 10;
    std::string row = name;
    row.resize(std::max(name.size(), kNameWidth), ' ');
    absl::StrAppend(&row, absl::Dec(family.rules - family.missed.size(), absl::kSpacePad4), " of",
                    absl::Dec(family.rules, absl::kSpacePad3));
    if (family.missed.size() == family.rules) {
      row += " all";
    } else if (!family.missed.empty()) {
      absl::StrAppend(&row, " ", absl::StrJoin(family.missed, " "));
    }
    std::cout << row << '\n';
  }
}

void PrintFinding(const lab::Finding& finding, const std::string& out) {
  std::cout << '\n' << Harmless(finding.message) << '\n';
  if (finding.reproduces) {
    std::cout << "Shrunk from " << Counted(finding.lines_found, "line") << " to " << finding.lines
              << ".\n";
  } else {
    std::cout << "It did not fail when played again, so this is the game as it was found.\n";
  }
  for (const std::string& scenario : finding.scenarios) std::cout << '\n' << scenario;
  std::cout << '\n';
  if (out.empty()) return;
  std::cout << "To see it fail: yendor run "
            << Harmless(absl::StrJoin(FileNamesFor(finding, out), " "))
            << (finding.needs_bones ? " --bones \"$(mktemp -d)\"\n" : "\n");
}

void PrintFuzzReport(const Syllabus& syllabus, const lab::FuzzReport& report,
                     const FuzzFlags& flags) {
  const lab::FuzzProgress& totals = report.totals;
  PrintRuleTable(syllabus, totals.rules);
  PrintTriggers(syllabus, totals.rules);
  std::cout << "Played " << Counted(totals.steps, "step") << " from "
            << Counted(totals.games, "start") << ", tried "
            << Counted(totals.rejections, "illegal action") << ", and reached "
            << CountReached(syllabus.rules, totals.rules) << " of " << syllabus.rules.size()
            << " rules.\n";
  if (totals.steps < flags.steps && !report.finding) std::cout << "No more moves could be made.\n";
  if (report.finding) PrintFinding(*report.finding, flags.out);
  std::cout << (report.finding ? Tinted(Tint::kRed, "FAIL") : Tinted(Tint::kGreen, "PASS"))
            << (flags.file.empty() ? "" : " " + Harmless(flags.file))
            << (flags.no_audits ? " (nothing was checked)\n" : "\n");
}

void PrintFuzzJson(const Syllabus& syllabus, const lab::FuzzReport& report,
                   std::chrono::duration<double> elapsed) {
  const lab::FuzzProgress& totals = report.totals;
  const auto times = [&](const Rule* rule) {
    return totals.rules.contains(rule->id) ? totals.rules.at(rule->id) : 0;
  };
  for (const Rule* rule : syllabus.rules)
    PrintLine({{"kind", "coverage"}, {"rule", rule->id}, {"times", times(rule)}});
  for (const Rule* mark : syllabus.triggers)
    PrintLine({{"kind", "trigger"}, {"trigger", mark->id}, {"times", times(mark)}});
  if (const std::optional<lab::Finding>& finding = report.finding) {
    PrintLine({{"kind", "counterexample"},
               {"check", finding->check},
               {"message", finding->message},
               {"lines", finding->lines},
               {"reproduces", finding->reproduces},
               {"needs_bones", finding->needs_bones},
               {"scenarios", finding->scenarios}});
  }
  PrintLine({{"kind", "summary"},
             {"passed", !report.finding},
             {"steps", totals.steps},
             {"games", totals.games},
             {"illegal_actions", totals.rejections},
             {"rules_reached", CountReached(syllabus.rules, totals.rules)},
             {"rules", syllabus.rules.size()},
             {"triggers_fired", CountReached(syllabus.triggers, totals.rules)},
             {"triggers", syllabus.triggers.size()},
             {"seconds", elapsed.count()}});
}

}  // namespace

Exit Fuzz(const FuzzFlags& flags, bool json) {
  lab::FuzzSettings settings{.samples = Samples(),
                             .vary = flags.vary,
                             .overrides = OverridesFrom(flags.game),
                             .steps = flags.steps,
                             .jobs = flags.jobs,
                             .audits = !flags.no_audits,
                             .twin_interval = flags.two_run_every,
                             .shrink_steps = flags.shrink_steps,
                             .on_progress = FuzzTicker(flags.steps)};
  if (!flags.file.empty()) settings.scenario = {flags.file, ReadFile(flags.file)};
  CheckOut(flags.out, flags.file);

  const auto began = std::chrono::steady_clock::now();
  const std::shared_ptr<const Content> content = RulesetFrom(flags.game)->content;
  const lab::FuzzReport report = OrBadInput(lab::Fuzz(settings, content));
  const Syllabus syllabus(*content);
  if (report.totals.steps == 0 && !report.finding) {
    throw Failure(Exit::kBadInput,
                  flags.file + ": there is no move to play; check its \"actions\"");
  }
  json ? PrintFuzzJson(syllabus, report, std::chrono::steady_clock::now() - began)
       : PrintFuzzReport(syllabus, report, flags);
  if (!report.finding) return Exit::kSuccess;
  if (!flags.out.empty()) {
    const std::vector<std::string> names = FileNamesFor(*report.finding, flags.out);
    for (size_t index = 0; index < names.size(); ++index) {
      WriteFile(names[index], report.finding->scenarios[index]);
    }
  }
  return Exit::kFailedCheck;
}

}  // namespace yendor::cli
