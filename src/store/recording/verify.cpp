#include "store/recording/verify.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "store/recording/standard.h"
#include "store/recording/witness.h"
#include "store/save_file.h"
#include "view/names.h"

namespace yendor::store {
namespace {

// Each of its checks gives false, or an error, once there is no point in going on.
class Verifier {
 public:
  Verifier(const Recording& recording, const Scrutiny& scrutiny, Game start)
      : recording_(recording),
        scrutiny_(scrutiny),
        game_(std::move(start)),
        options_(game_.ruleset->altered_options),
        witness_(options_),
        result_{.step = recording.first_step()} {}

  absl::StatusOr<Verification> Run() {
    absl::StatusOr<bool> agrees = CheckStart();
    for (size_t frame = 0; frame < recording_.frames().size() && agrees.value_or(false); ++frame) {
      agrees = CheckChunk(frame);
    }
    if (!agrees.ok()) return agrees.status();
    if (*agrees && recording_.cut_short()) {
      Stop(Verdict::kCutShort, {"the file is cut short; it agrees up to there"});
    }
    result_.hash = HashGame(game_);
    return result_;
  }

 private:
  bool Stop(Verdict verdict, Difference difference) {
    result_.verdict = verdict;
    result_.difference = std::move(difference);
    result_.difference.explanation.insert(0, absl::StrCat("at step ", result_.step, ", "));
    return false;
  }

  bool Differ(Difference difference) {
    if (revision_ == kRulesRevision) return Stop(Verdict::kDiffers, std::move(difference));
    absl::StrAppend(&difference.explanation, "; it was recorded under revision ", revision_,
                    " of the rules, and this is ", kRulesRevision);
    return Stop(Verdict::kOtherRevision, std::move(difference));
  }

  bool CheckStart() {
    Preface expected = PrefaceOf(game_);
    // Options that are added later have no place in an earlier file's list.
    if (revision_ < kRulesRevision && !scrutiny_.standard) {
      expected.ruleset = recording_.preface().ruleset;
      expected.options = recording_.preface().options;
    }
    const std::string field = FirstDifferingField(recording_.preface(), expected);
    if (!field.empty()) return Differ({"the `" + field + "` that it states is not its game's"});
    if (scrutiny_.standard) {
      if (auto fault = FaultOfStart(game_)) return Stop(Verdict::kNotStandard, {*std::move(fault)});
    }
    Ruleset rules = *game_.ruleset;
    rules.altered_options = scrutiny_.other_rules.Altered(options_);
    game_.ruleset = std::make_shared<const Ruleset>(std::move(rules));
    return true;
  }

  absl::StatusOr<bool> CheckChunk(size_t index) {
    const Recording::PlacedFrame& frame = recording_.frames()[index];
    revision_ = frame.rules_revision;
    const auto opened = recording_.Read(index, ChunkReader::Scenes::kRead);
    if (!opened.ok()) return opened.status();
    ChunkReader& reader = **opened;
    for (uint32_t step = frame.first_step; step < frame.end_step(); ++step) {
      if (absl::Status status = reader.Next(); !status.ok()) return status;
      result_.step = step;
      if (!CheckEntry(reader.entry())) return false;
    }

    const Chunk& chunk = reader.chunk();
    const std::string subsystem = FirstDifferingField(chunk.hashes, witness_.hashes());
    if (frame.entries > 0 && !subsystem.empty()) {
      return Differ({"the state differs in `" + subsystem + "`", subsystem});
    }
    if (!Give(chunk.trailing)) return false;
    if (!CheckWords(index, chunk)) return false;
    return CheckSnapshot(index, chunk);
  }

  bool CheckWords(size_t index, const Chunk& chunk) {
    const std::string cause = chunk.last ? view::CauseOfDeath(game_) : "";
    if (cause.empty() && !chunk.cause_of_death.empty())
      return Differ({"it tells of a death that did not happen"});
    const bool looks_alike = index > 0 || chunk.looks == LooksOf(game_.content());
    return (looks_alike && cause == chunk.cause_of_death) || NoteRewording();
  }

  // A tournament has one release, so there other words can only be a forgery.
  bool NoteRewording() {
    ++result_.reworded;
    return !scrutiny_.standard ||
           Stop(Verdict::kNotStandard, {"its words or glyphs are not this release's"});
  }

  bool CheckEntry(const Entry& recorded) {
    const bool is_start = result_.step == recording_.first_step();
    if (is_start && (recorded.input.kind != InputKind::kStart || !recorded.changes.empty())) {
      return Differ({"there is an input before the start"});
    }
    if (!is_start && !(Give(recorded.changes) && Give({&recorded.input, 1}))) return false;
    witness_.Observe(game_, log_, simulated_);
    if (auto difference = CompareEntries(recorded, simulated_))
      return Differ(*std::move(difference));
    return HaveSameWords(recorded, simulated_) || NoteRewording();
  }

  bool Give(std::span<const Input> inputs) {
    for (const Input& input : inputs) {
      auto fault = scrutiny_.standard ? FaultOfInput(game_, input, scrutiny_.bones) : std::nullopt;
      if (fault) return Stop(Verdict::kNotStandard, {*std::move(fault)});
      const absl::Status applied = ApplyInput(game_, input, log_);
      if (!applied.ok())
        return Differ({absl::StrCat("the input is now rejected: ", applied.message())});
    }
    return true;
  }

  absl::StatusOr<bool> CheckSnapshot(size_t index, const Chunk& chunk) {
    if (chunk.earlier_snapshot != latest_snapshot_)
      return Misassembled("has no snapshot where it says");
    if (chunk.snapshot.empty()) return true;
    latest_snapshot_ = index;
    const absl::StatusOr<Game> stored = ReadSave(game_.ruleset->content, AsText(chunk.snapshot));
    if (!stored.ok()) return stored.status();
    HashMemos none;
    const std::string subsystem =
        FirstDifferingField(HashSubsystems(*stored), HashSubsystems(game_, options_, none));
    return subsystem.empty() || Differ({"its snapshot differs in `" + subsystem + "`", subsystem});
  }

  const Recording& recording_;
  const Scrutiny& scrutiny_;
  Game game_;
  EnumSet<Option> options_;  // As recorded.
  Witness witness_;
  Verification result_;
  EventLog log_;
  Entry simulated_;
  uint32_t revision_ = recording_.frames().front().rules_revision;
  size_t latest_snapshot_ = 0;
};

}  // namespace

absl::StatusOr<Verification> Verify(const Recording& recording,
                                    const std::shared_ptr<const Content>& content,
                                    const Scrutiny& scrutiny) {
  const absl::StatusOr<Chunk> first = ReadChunk(recording.frames().front());
  if (!first.ok()) return first.status();
  absl::StatusOr<Game> start = ReadSave(content, AsText(first->snapshot));
  if (!start.ok()) return start.status();
  return Verifier(recording, scrutiny, *std::move(start)).Run();
}

}  // namespace yendor::store
