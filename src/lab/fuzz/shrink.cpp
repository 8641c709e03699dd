#include "lab/fuzz/shrink.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/str_cat.h"
#include "content/document.h"
#include "lab/counterexample.h"

namespace yendor::lab {
namespace {

// Effort is counted in steps, so that a result never depends on the machine.
constexpr uint64_t kStepsPerStart = 80;
constexpr uint64_t kStepsPerTwinAudit = 300;
constexpr size_t kShortScript = 48;  // Few enough lines to try every pair.
constexpr size_t kLongestDetour = 4;

constexpr std::array kRepeatable{"wait",   "search",  "move n",  "move e",  "move s",
                                 "move w", "move ne", "move se", "move sw", "move nw"};

using Lines = std::vector<SagaLine>;
// The indices that lead from a document's root to one of its nodes.
using NodePath = std::vector<size_t>;

Lines::iterator At(Lines& lines, size_t index) {
  return lines.begin() + static_cast<ptrdiff_t>(std::min(index, lines.size()));
}

// Children come before their parents, and the last first, so that a removal spoils no later path.
void ListPaths(const Node& node, NodePath& path, std::vector<NodePath>& paths) {
  for (size_t index = node.children.size(); index-- > 0;) {
    path.push_back(index);
    ListPaths(node.children[index], path, paths);
    paths.push_back(path);
    path.pop_back();
  }
}

void RemoveNode(Node& root, const NodePath& path) {
  Node* parent = &root;
  for (size_t depth = 0; depth + 1 < path.size(); ++depth) parent = &parent->children[path[depth]];
  parent->children.erase(parent->children.begin() + static_cast<ptrdiff_t>(path.back()));
}

Lines WithRepeatsCounted(const Lines& lines) {
  Lines merged;
  for (size_t first = 0, last = 0; first < lines.size(); first = last) {
    const std::string& text = lines[first].text;
    const bool repeatable = std::ranges::find(kRepeatable, text) != kRepeatable.end();
    last = first + 1;
    while (repeatable && last < lines.size() && lines[last].text == text) ++last;
    merged.push_back({last - first == 1 ? text : absl::StrCat(text, " ", last - first)});
  }
  return merged;
}

class Shrinker {
 public:
  Shrinker(Saga saga, std::shared_ptr<const Content> content, uint64_t budget)
      : best_(std::move(saga)), content_(std::move(content)), budget_(budget) {}

  std::optional<Saga> Run() {
    if (!Adopt(best_)) return std::nullopt;
    DropChapters();
    ForEachChapter(&Shrinker::ShortenScript);
    if (!ForceRolls()) return std::nullopt;
    DropChapters();
    // An invariant presumes its situation: without `hero.gold`, one about gold fails at once.
    if (!best_.breach.of_invariant) {
      ForEachChapter(&Shrinker::SimplifySituation);
      ForEachChapter(&Shrinker::SimplifyOptions);
    }
    ForEachChapter(&Shrinker::SimplifyForcing);
    ForEachChapter(&Shrinker::ShortenScript);
    ForEachChapter(&Shrinker::SimplifyForcing);
    spent_ = 0;
    ForEachChapter(&Shrinker::CountRepeats);
    return best_;
  }

 private:
  void ForEachChapter(void (Shrinker::*pass)()) {
    for (from_end_ = 0; from_end_ < best_.chapters.size(); ++from_end_) (this->*pass)();
  }
  Chapter& ChapterIn(Saga& saga) const {
    return saga.chapters[saga.chapters.size() - 1 - from_end_];
  }
  size_t length() { return ChapterIn(best_).lines.size(); }

  bool Adopt(const Saga& trial) {
    Retelling told = Retell(trial, content_);
    spent_ += told.steps + kStepsPerStart * trial.chapters.size();
    if (!trial.twins.empty()) spent_ += kStepsPerTwinAudit;
    const bool fails_alike = told.breach && told.breach->check == best_.breach.check &&
                             told.played.chapters.size() == trial.chapters.size();
    if (!fails_alike) return false;
    best_ = std::move(told.played);
    rolls_ = std::move(told.rolls);
    return true;
  }

  template <class Edit>
  bool Try(Edit edit) {
    if (spent_ > budget_) return false;
    Saga trial = best_;
    edit(ChapterIn(trial));
    return Adopt(trial);
  }

  void DropChapters() {
    for (bool dropped = true; dropped && best_.chapters.size() > 1;) {
      Saga trial = best_;
      trial.chapters.erase(trial.chapters.begin());
      dropped = Adopt(trial);
    }
    from_end_ = 0;
    if (best_.chapters.size() == 1)
      Try([](Chapter& chapter) { chapter.setup.wants_bones = false; });
  }

  void ShortenScript() {
    const std::vector<std::string> substitutes = Substitutes();
    for (size_t before = length() + 1; length() < before;) {
      before = length();
      DropSpans();
      if (std::ranges::count(substitutes, "wait") > 0) WaitInstead();
      if (length() > kShortScript) continue;
      DropPairs();
      CutCorners(substitutes);
    }
  }

  // The lines that may stand in for others, which keep to the scenario's `actions`.
  std::vector<std::string> Substitutes() {
    const Setup& setup = ChapterIn(best_).setup;
    std::vector<std::string> texts;
    const absl::StatusOr<Scenario> scenario = ParseScenario(*content_, setup.text, setup.name);
    for (const ScriptLine& line : scenario->actions) texts.push_back(line.text);
    if (texts.empty()) texts.assign(kRepeatable.begin(), kRepeatable.end());
    return texts;
  }

  // Long spans are halved in turn; once the script is short, every span is tried.
  size_t NextSpan(size_t span) { return length() > kShortScript ? span / 2 : span - 1; }
  size_t StrideFor(size_t span) { return length() > kShortScript ? span : 1; }

  void DropSpans() {
    for (size_t span = length(); span > 0; span = NextSpan(span)) {
      const size_t stride = StrideFor(span);
      for (size_t first = 0; first + span <= length();) {
        const bool dropped = Try([&](Chapter& chapter) {
          chapter.lines.erase(At(chapter.lines, first), At(chapter.lines, first + span));
        });
        if (!dropped) first += stride;
      }
    }
  }

  // Such as a step away and the step back.
  void DropPairs() {
    for (size_t first = 0; first < length(); ++first) {
      for (size_t second = first + 2; second < length(); ++second) {
        Try([&](Chapter& chapter) {
          chapter.lines.erase(At(chapter.lines, second));
          chapter.lines.erase(At(chapter.lines, first));
        });
      }
    }
  }

  // Many lines only pass the time.
  void WaitInstead() {
    for (size_t span = length(); span > 0; span = NextSpan(span)) {
      for (size_t first = 0; first < length(); first += StrideFor(span)) {
        Lines& lines = ChapterIn(best_).lines;
        const auto waits = [](const SagaLine& line) { return line.text == "wait"; };
        if (std::all_of(At(lines, first), At(lines, first + span), waits)) continue;
        Try([&](Chapter& chapter) {
          std::for_each(At(chapter.lines, first), At(chapter.lines, first + span),
                        [](SagaLine& line) { line.text = "wait"; });
        });
      }
    }
  }

  // Puts one line in place of two that are near, as `move ne` for `move n` and `move e`.
  void CutCorners(const std::vector<std::string>& substitutes) {
    for (size_t first = 0; first < length(); ++first) {
      for (size_t gap = 1; gap <= kLongestDetour; ++gap) {
        for (const std::string& text : substitutes) {
          if (first + gap >= length()) break;
          Try([&](Chapter& chapter) {
            chapter.lines[first].text = text;
            chapter.lines.erase(At(chapter.lines, first + gap));
          });
        }
      }
    }
  }

  // A file cannot steer, but it can force.
  bool ForceRolls() {
    Saga trial = best_;
    for (size_t index = 0; index < trial.chapters.size(); ++index) {
      trial.chapters[index].setup.forced = ForcedRollsFor(rolls_[index]);
      for (SagaLine& line : trial.chapters[index].lines) line.steering.clear();
    }
    spent_ = 0;
    return Adopt(trial);
  }

  void SimplifyForcing() {
    const auto works = [&](const std::vector<ForceSpec>& forced) {
      return Try([&](Chapter& chapter) { chapter.setup.forced = forced; });
    };
    std::vector<ForceSpec> forced = WithoutNeedlessForcing(ChapterIn(best_).setup.forced, works);
    // A roll that always falls as it last did lets the lines before it go.
    for (size_t index = 0; index < forced.size(); ++index) {
      std::vector<ForceSpec> trial = forced;
      trial[index].results = {forced[index].results.back()};
      if (forced[index].results.size() > 1 && works(trial)) forced = std::move(trial);
    }
  }

  void SimplifySituation() {
    const Setup& setup = ChapterIn(best_).setup;
    Node document = ParseScenarioDocument(setup.text, setup.name);
    std::erase_if(document.children, [](const Node& entry) { return entry.name == "script"; });
    NodePath root;
    std::vector<NodePath> paths;
    ListPaths(document, root, paths);
    for (const NodePath& path : paths) {
      Node trial = document;
      RemoveNode(trial, path);
      if (Try([&](Chapter& chapter) { chapter.setup.text = WriteDocument(trial); })) {
        document = std::move(trial);
      }
    }
  }

  void SimplifyOptions() {
    Try([](Chapter& chapter) { chapter.setup.overrides.options = {}; });
    for (const Option option : AllOf<Option>()) {
      if (!ChapterIn(best_).setup.overrides.options[option]) continue;
      Try([&](Chapter& chapter) { chapter.setup.overrides.options[option].reset(); });
    }
  }

  void CountRepeats() {
    Try([](Chapter& chapter) { chapter.lines = WithRepeatsCounted(chapter.lines); });
  }

  Saga best_;
  std::shared_ptr<const Content> content_;
  uint64_t budget_;
  std::vector<std::vector<TracedRoll>> rolls_;  // Of `best_`.
  size_t from_end_ = 0;                         // Which chapter the current pass edits.
  uint64_t spent_ = 0;
};

}  // namespace

std::optional<Saga> Shrink(const Saga& saga, std::shared_ptr<const Content> content,
                           uint64_t budget) {
  return Shrinker(saga, std::move(content), budget).Run();
}

}  // namespace yendor::lab
