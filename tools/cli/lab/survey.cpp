// yendor survey
#include "lab/survey/survey.h"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <span>

#include "absl/strings/str_format.h"
#include "cli/json_lines.h"
#include "cli/lab/overrides.h"
#include "cli/lab/results.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

using lab::survey::Comparison;
using lab::survey::Site;

void DrawSurveyBar(uint64_t done, uint64_t seeds) {
  constexpr uint64_t kWidth = 40;
  std::cerr << absl::StrFormat("\r[%-*s] %d of %d seeds", static_cast<int>(kWidth),
                               std::string(kWidth * done / seeds, '#'), done, seeds);
}

std::string SiteText(const Site& site) {
  std::string text = absl::StrCat("seed ", site.seed);
  if (site.level.exists()) {
    absl::StrAppend(&text, ", level ", NameOf(site.level.branch), ":", site.level.number);
  }
  if (site.special != Special::kNone) absl::StrAppend(&text, " (", NameOf(site.special), ")");
  if (site.at != kNowhere) absl::StrAppend(&text, ", at ", site.at.x, " ", site.at.y);
  return site.detail.empty() ? text : text + ": " + site.detail;
}

std::string ClaimText(const Comparison& comparison) {
  std::string text(comparison.claim.what);
  if (const auto& range = comparison.range) {
    absl::StrAppend(&text, " (", range->low, "-", range->high, ")");
  }
  return comparison.outcome.empty() ? text : text + ": " + comparison.outcome;
}

void PrintComparison(const Comparison& each) {
  const bool is_certain = each.stated == 0 || each.stated == 1;
  const char* const certainty = each.stated == 1 ? "always" : "never";
  const std::string row = absl::StrFormat(
      "%-24s %-50s %8d %8s %7.2f%% %6.2f-%.2f%%", std::string(each.claim.rule), ClaimText(each),
      each.trials, is_certain ? certainty : absl::StrFormat("%.2f%%", 100 * each.stated),
      100 * each.measured(), 100 * each.low, 100 * each.high);
  std::cout << (each.matches() ? row : Tinted(Tint::kRed, row + "  MISMATCH")) << '\n';
  for (const Site& site : each.sites) std::cout << "    " << Harmless(SiteText(site)) << '\n';
  if (each.breaches > each.sites.size()) {
    std::cout << "    and " << each.breaches - each.sites.size() << " more\n";
  }
}

// A claim that holds takes one row, that of the outcome which fits least well.
void PrintComparisons(std::span<const Comparison> rest) {
  std::cout << absl::StrFormat("%-24s %-50s %8s %8s %8s  %s\n", "rule", "what", "trials",
                               "rulebook", "measured", "interval");
  while (!rest.empty()) {
    const auto claim = std::ranges::equal_range(rest, rest.front().claim, {}, &Comparison::claim);
    const auto worst = std::ranges::max_element(
        claim, {}, [](const Comparison& each) { return std::pair(each.strain, each.stated); });
    const bool holds = std::ranges::all_of(claim, &Comparison::matches);
    for (const Comparison& each : claim) {
      if (holds ? &each == &*worst : !each.matches()) PrintComparison(each);
    }
    rest = rest.subspan(claim.size());
  }
}

Json SiteJson(const Site& site) {
  Json object{{"seed", site.seed}};
  if (site.level.exists()) {
    object["branch"] = NameOf(site.level.branch);
    object["number"] = site.level.number;
  }
  if (site.special != Special::kNone) object["special"] = NameOf(site.special);
  if (site.at != kNowhere) object["at"] = {site.at.x, site.at.y};
  if (!site.detail.empty()) object["detail"] = site.detail;
  return object;
}

Json ComparisonJson(const Comparison& each) {
  Json object{{"kind", "comparison"},
              {"rule", each.claim.rule},
              {"what", each.claim.what},
              {"outcome", each.outcome},
              {"trials", each.trials},
              {"hits", each.hits},
              {"rulebook", each.stated},
              {"measured", each.measured()},
              {"interval", {each.low, each.high}},
              {"matches", each.matches()},
              {"breaches", each.breaches},
              {"sites", Json::array()}};
  if (each.range) object["range"] = {each.range->low, each.range->high};
  for (const Site& site : each.sites) object["sites"].push_back(SiteJson(site));
  return object;
}

}  // namespace

Exit Survey(const SurveyFlags& flags, bool json) {
  lab::survey::Settings settings{.ruleset = *RulesetFrom(flags.game),
                                 .first_seed = flags.game.seed.value_or(0),
                                 .seeds = flags.seeds,
                                 .jobs = flags.jobs};
  const Ruleset against =
      flags.against.empty() ? settings.ruleset : *RulesetFrom({.ruleset = flags.against});
  settings.expected = {against.altered_options};
  const bool shows_bar = isatty(STDERR_FILENO) != 0;
  if (shows_bar) settings.on_progress = [&](uint64_t done) { DrawSurveyBar(done, flags.seeds); };

  const auto began = std::chrono::steady_clock::now();
  const lab::survey::Report report = lab::survey::Survey(settings);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;
  if (shows_bar) std::cerr << "\r\033[K";

  const std::vector<Comparison>& all = report.comparisons;
  const auto mismatches = std::ssize(all) - std::ranges::count_if(all, &Comparison::matches);
  if (json) {
    for (const Comparison& each : all) PrintLine(ComparisonJson(each));
    PrintLine({{"kind", "summary"},
               {"passed", mismatches == 0},
               {"seeds", flags.seeds},
               {"levels", report.levels},
               {"comparisons", all.size()},
               {"mismatches", mismatches},
               {"seconds", elapsed.count()}});
  } else {
    PrintComparisons(all);
    std::cout << (mismatches == 0 ? Tinted(Tint::kGreen, "PASS") : Tinted(Tint::kRed, "FAIL"))
              << ": " << mismatches << " of " << all.size() << " comparisons mismatch, over "
              << Counted(flags.seeds, "seed") << " and " << Counted(report.levels, "level")
              << ".\n";
  }
  return mismatches == 0 ? Exit::kSuccess : Exit::kFailedCheck;
}

}  // namespace yendor::cli
