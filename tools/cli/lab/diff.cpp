// yendor diff
#include <algorithm>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "cli/api.h"
#include "cli/files.h"
#include "cli/json_lines.h"
#include "cli/lab/field_changes.h"
#include "cli/lab/results.h"
#include "cli/terminal.h"
#include "store/inspect.h"
#include "store/recording/difference.h"
#include "store/recording/restore.h"
#include "store/save_file.h"

namespace yendor::cli {
namespace {

// One of the two files.
class Compared {
 public:
  explicit Compared(const std::string& file) : file_(file), bytes_(ReadFile(file)) {
    if (Unwrap(store::IdentifyFile(bytes_)) == store::FileKind::kRecording) {
      recording_ = Unwrap(store::Recording::Open(bytes_));
    }
  }

  const std::shared_ptr<const store::Recording>& recording() const { return recording_; }

  template <class Value>
  Value Unwrap(absl::StatusOr<Value> result) const {
    return AboutFile(file_, [&] { return OrBadInput(std::move(result)); });
  }

  Json Fields() const { return FieldsOf(bytes_); }

  // Null if today's rules cannot get there.
  Json FieldsAt(uint32_t step) const {
    absl::StatusOr<Game> game = store::RestoreGame(*recording_, BuiltInContent(), step);
    if (!absl::IsFailedPrecondition(game.status()))
      return FieldsOf(WriteSave(Unwrap(std::move(game))));
    Complain(
        {Exit::kSuccess, absl::StrCat(file_, ": no fields to show: ", game.status().message())});
    return {};
  }

  const store::Entry& EntryAt(uint32_t step) {
    if (!playback_) playback_.emplace(recording_);
    const absl::Status status = playback_->Seek(step);
    if (!status.ok()) throw Failure(Exit::kBadInput, absl::StrCat(file_, ": ", status.message()));
    return playback_->entry();
  }

 private:
  Json FieldsOf(std::string_view bytes) const {
    Json fields = Json::parse(Unwrap(InspectFile(BuiltInContent(), bytes)));
    fields.erase("format_version");
    fields.erase("rules_revision");
    return fields;
  }

  std::string file_;
  std::string bytes_;
  std::shared_ptr<const store::Recording> recording_;
  std::optional<store::Playback> playback_;
};

struct Divergence {
  std::optional<uint32_t> step;
  std::string explanation;
  std::vector<FieldChange> changes;

  void CompareFields(const Json& one, const Json& other) {
    if (one.is_null() || other.is_null()) return;
    ListChanges("", one, other, changes);
    // It would say nothing that the fields do not.
    if (changes.size() > 1)
      std::erase_if(changes, [](const FieldChange& change) { return change.path == "hash"; });
  }

  bool any() const { return !explanation.empty() || !changes.empty(); }
};

std::string ExplainStep(const store::Entry& one, const store::Entry& other) {
  if (one.changes != other.changes)
    return "the host reseeded, forced a roll or asked for bones otherwise";
  if (one.input != other.input) {
    return "the input differs in `" + store::FirstDifferingField(one.input, other.input) + "`";
  }
  const std::optional<store::Difference> difference = store::CompareEntries(one, other);
  return difference ? difference->explanation : "";
}

Divergence CompareRecordings(Compared& one, Compared& other) {
  const uint32_t first = std::max(one.recording()->first_step(), other.recording()->first_step());
  const uint32_t last = std::min(one.recording()->last_step(), other.recording()->last_step());
  if (first > last) return {.explanation = "they have no step in common"};
  Divergence found{.step = first};
  // Where one of them begins it has no input or events, but only a state.
  if (one.EntryAt(first).digests != other.EntryAt(first).digests)
    found.explanation = "the state differs";
  uint32_t step = first;
  while (found.explanation.empty() && step < last) {
    found.step = ++step;
    found.explanation = ExplainStep(one.EntryAt(step), other.EntryAt(step));
  }
  if (found.any()) {
    found.CompareFields(one.FieldsAt(step), other.FieldsAt(step));
  } else if (one.recording()->last_step() != other.recording()->last_step()) {
    found.explanation = last == one.recording()->last_step()
                            ? "the first ends, and the second goes on"
                            : "the second ends, and the first goes on";
  } else {
    // A reseed or the like may follow the last step.
    found.CompareFields(one.FieldsAt(last), other.FieldsAt(last));
  }
  if (!found.any() && one.recording()->first_step() != other.recording()->first_step()) {
    found = {.step = first, .explanation = "one of them only begins; they agree from there"};
  }
  return found;
}

// A save is held against a recording's game at the same step.
Divergence CompareWithSave(const Compared& one, const Compared& other) {
  const Compared& recorded = one.recording() ? one : other;
  const Json save = (one.recording() ? other : one).Fields();
  if (save["kind"] != "save")
    throw Failure(Exit::kBadInput, "bones can be compared only with bones");
  const auto step = save["game"]["steps"].get<uint32_t>();
  Divergence found{.step = step};
  const bool has_step =
      step >= recorded.recording()->first_step() && step <= recorded.recording()->last_step();
  const Json game = has_step ? recorded.FieldsAt(step) : Json();
  if (game.is_null()) found.explanation = "the recording gives no game to hold the save against";
  one.recording() ? found.CompareFields(game, save) : found.CompareFields(save, game);
  return found;
}

Divergence CompareFiles(Compared& one, Compared& other) {
  if (one.recording() && other.recording()) return CompareRecordings(one, other);
  if (one.recording() || other.recording()) return CompareWithSave(one, other);
  const Json first = one.Fields();
  const Json second = other.Fields();
  if (first["kind"] != second["kind"])
    throw Failure(Exit::kBadInput, "bones can be compared only with bones");
  Divergence found;
  found.CompareFields(first, second);
  return found;
}

std::string Abridged(const Json& value) {
  constexpr size_t kWidth = 90;
  const std::string text = value.is_null() ? "nothing" : value.dump(-1, ' ', true);
  return text.size() <= kWidth ? text : text.substr(0, kWidth) + "...";
}

void PrintDivergence(const Divergence& found) {
  constexpr size_t kMostShown = 60;
  if (!found.any()) std::cout << "They are the same.\n";
  if (found.any() && found.step)
    std::cout << "At step " << *found.step << (found.explanation.empty() ? ":\n" : ", ");
  if (!found.explanation.empty()) std::cout << Harmless(found.explanation) << ".\n";
  for (size_t index = 0; index < std::min(kMostShown, found.changes.size()); ++index) {
    const auto& [path, one, other] = found.changes[index];
    std::cout << Harmless(path) << '\n'
              << Tinted(Tint::kRed, "  < " + Abridged(one)) << '\n'
              << Tinted(Tint::kGreen, "  > " + Abridged(other)) << '\n';
  }
  if (found.changes.size() > kMostShown) {
    std::cout << "And " << found.changes.size() - kMostShown << " more; --json lists them all.\n";
  }
}

void PrintDivergenceJson(const Divergence& found) {
  for (const auto& [path, one, other] : found.changes) {
    PrintLine({{"kind", "field"}, {"path", path}, {"a", one}, {"b", other}});
  }
  PrintLine({{"kind", "summary"},
             {"same", !found.any()},
             {"step", found.any() && found.step ? Json(*found.step) : Json()},
             {"cause", found.explanation},
             {"fields", found.changes.size()}});
}

}  // namespace

Exit Diff(const std::string& one, const std::string& other, bool json) {
  Compared first(one);
  Compared second(other);
  const Divergence found = CompareFiles(first, second);
  json ? PrintDivergenceJson(found) : PrintDivergence(found);
  return found.any() ? Exit::kFailedCheck : Exit::kSuccess;
}

}  // namespace yendor::cli
