#include "lab/counterexample.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "content/document.h"

namespace yendor::lab {
namespace {

// The last result repeats anyway.
void TrimRepeats(ForceSpec& spec) {
  auto& results = spec.results;
  while (results.size() > 1 && results.back() == results[results.size() - 2]) results.pop_back();
}

Node TextNode(std::string key, std::string text) {
  return {.type = Node::Type::kText, .key = std::move(key), .text = std::move(text)};
}

Node NumberNode(std::string key, int64_t number) {
  return {.type = Node::Type::kInteger, .key = std::move(key), .number = number};
}

Node SeedNode(uint64_t seed) {
  if (seed > std::numeric_limits<int64_t>::max()) return TextNode("seed", std::to_string(seed));
  return NumberNode("seed", static_cast<int64_t>(seed));
}

Node ForceNode(const ForceSpec& spec) {
  Node list{.type = Node::Type::kList, .key = spec.roll};
  for (const auto result : spec.results) {
    const bool* passes = std::get_if<bool>(&result);
    list.children.push_back(passes != nullptr ? TextNode(spec.roll, *passes ? "pass" : "fail")
                                              : NumberNode(spec.roll, std::get<int>(result)));
  }
  return list.children.size() == 1 ? list.children.front() : list;
}

Node HeadingOf(const Scenario& scenario, const ScenarioOverrides& overrides) {
  const Preset preset = overrides.preset.value_or(scenario.preset);
  Node options{.key = "options"};
  for (const Option option : AllOf<Option>()) {
    const bool altered = AlteredIn(scenario, overrides).Has(option);
    if (altered != AlteredBy(preset).Has(option))
      options.children.push_back(TextNode(NameOf(option), NameOfSetting(option, altered)));
  }
  Node heading;
  if (!scenario.title.empty()) heading.children.push_back(TextNode("title", scenario.title));
  heading.children.push_back(SeedNode(overrides.seed.value_or(scenario.seed)));
  heading.children.push_back(TextNode("ruleset", NameOf(preset)));
  if (!options.children.empty()) heading.children.push_back(std::move(options));
  return heading;
}

Node SituationOf(Node document) {
  for (const char* key : {"title", "seed", "ruleset", "options", "force", "script", "goal",
                          "actions", "answers", "proof_depth"}) {
    std::erase_if(document.children, [key](const Node& entry) { return entry.name == key; });
  }
  return document;
}

Node PlayOf(const Scenario& scenario, const Counterexample& example) {
  Node force{.key = "force"};
  for (ForceSpec& spec : MergeForcing(scenario.forced, example.forced)) {
    TrimRepeats(spec);
    force.children.push_back(ForceNode(spec));
  }
  Node play;
  if (!force.children.empty()) play.children.push_back(std::move(force));
  if (!example.script.empty()) {
    play.children.push_back(TextNode("script", absl::StrJoin(example.script, "\n") + "\n"));
  }
  return play;
}

std::string CommentLines(const std::string& comment) {
  std::string text;
  for (const absl::string_view line : absl::StrSplit(comment, '\n', absl::SkipEmpty())) {
    absl::StrAppend(&text, "# ", Printable(std::string(line)), "\n");
  }
  return text;
}

}  // namespace

std::vector<ForceSpec> ForcedRollsFor(std::span<const TracedRoll> rolls) {
  std::vector<const Roll*> steerable;
  for (const TracedRoll& traced : rolls) {
    if (traced.steerable && std::ranges::find(steerable, traced.roll) == steerable.end()) {
      steerable.push_back(traced.roll);
    }
  }
  std::vector<ForceSpec> forced;
  for (const Roll* roll : steerable) {
    ForceSpec& spec = forced.emplace_back(ForceSpec{.roll = roll->name});
    for (const TracedRoll& traced : rolls) {
      if (traced.roll != roll) continue;
      if (traced.out_of > 0) {
        spec.results.emplace_back(traced.result != 0);
      } else {
        spec.results.emplace_back(traced.result);
      }
    }
    TrimRepeats(spec);
  }
  return forced;
}

std::vector<ForceSpec> WithoutNeedlessForcing(std::vector<ForceSpec> forced,
                                              const ForcingTest& still_works) {
  if (still_works({})) return {};
  const auto adopt = [&](std::vector<ForceSpec>& trial) {
    const bool works = still_works(trial);
    if (works) forced = std::move(trial);
    return works;
  };
  // Dropping one list can make another needless, so go round until none can go.
  for (size_t before = 0; before != forced.size();) {
    before = forced.size();
    for (size_t index = before; index-- > 0;) {
      std::vector<ForceSpec> trial = forced;
      trial.erase(trial.begin() + static_cast<ptrdiff_t>(index));
      adopt(trial);
    }
  }
  for (size_t index = 0; index < forced.size(); ++index) {
    for (size_t length = 1; length < forced[index].results.size(); length += 1 + length / 4) {
      std::vector<ForceSpec> trial = forced;
      trial[index].results.resize(length);
      TrimRepeats(trial[index]);
      if (adopt(trial)) break;
    }
  }
  return forced;
}

std::vector<ForceSpec> MergeForcing(std::vector<ForceSpec> own, std::span<const ForceSpec> added) {
  for (const ForceSpec& spec : added) {
    std::erase_if(own, [&spec](const ForceSpec& other) { return other.roll == spec.roll; });
    own.push_back(spec);
  }
  return own;
}

absl::StatusOr<std::string> WriteCounterexample(const Content& content, std::string_view source,
                                                const Counterexample& example,
                                                std::string_view changes) {
  constexpr std::string_view kName = "scenario";
  const absl::StatusOr<Scenario> scenario = ParseScenario(content, source, kName, changes);
  if (!scenario.ok()) return scenario.status();
  return CatchBadInput([&] {
    std::string text =
        CommentLines(example.comment) + WriteDocument(HeadingOf(*scenario, example.overrides));
    for (const Node& part :
         {SituationOf(ParseScenarioDocument(source, kName, changes)), PlayOf(*scenario, example)}) {
      if (!part.children.empty()) absl::StrAppend(&text, "\n", WriteDocument(part));
    }
    return text;
  });
}

}  // namespace yendor::lab
