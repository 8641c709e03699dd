#include "lab/twin.h"

#include <algorithm>
#include <string>
#include <vector>

#include "lab/twin_run.h"
#include "state/hash.h"
#include "store/bones_file.h"
#include "store/save_file.h"
#include "turn/prompts.h"
#include "turn/step.h"

namespace yendor::lab {
namespace twin {
namespace {

using Complaint = std::optional<std::string>;
using view::Viewpoint;

// Whether a game that should be the same as `before` is, and goes on as `expected` did.
Complaint PlaysAlike(const Game& before, const Run& expected, Game copy, const Action& action,
                     const Trace* steering) {
  if (HashGame(copy) != HashGame(before)) return "the hash";
  for (const Viewpoint viewpoint : AllOf<Viewpoint>()) {
    if (Complaint seen = Outlook(copy, viewpoint).Against(Outlook(before, viewpoint))) return seen;
  }
  const Run run(std::move(copy), action, steering);
  if (Complaint events = Contrast(Transcript(expected.game, expected.log, Viewpoint::kAllSeeing),
                                  Transcript(run.game, run.log, Viewpoint::kAllSeeing))) {
    return events;
  }
  if (HashGame(run.game) != HashGame(expected.game)) return "the hash after the step";
  return std::nullopt;
}

Complaint ListIsAccepted(const Game& before, const std::vector<Action>& legal) {
  Game game;
  EventLog log;
  for (const Action& action : legal) {
    game = before;
    if (const Rejection rejection = Step(game, action, log)) {
      return Spelled(action) + " is listed, but rejected: " + rejection;
    }
  }
  return std::nullopt;
}

// The list leaves out the targets that are squares or a container's contents.
bool BelongsInList(const Action& action) {
  const TargetForm target = FormOf(action.verb).target;
  if (action.verb == Verb::kAnswer) return action.object != 0;
  return action.target == 0 || (target != TargetForm::kSquare && target != TargetForm::kContent);
}

Complaint ListIsComplete(const Game& game, const std::vector<Action>& legal) {
  for (const Action& probe : Probes(game)) {
    if (BelongsInList(probe) && CheckAction(game, probe) == nullptr &&
        std::ranges::find(legal, probe) == legal.end()) {
      return Spelled(probe) + " is accepted, but not listed";
    }
  }
  return std::nullopt;
}

Complaint RejectionsChangeNothing(const Game& before, const Action& action) {
  std::vector<Action> probes = Probes(before);
  probes.push_back(action);
  Game game = before;
  EventLog log{.step = before.steps + 1, .events = {Event{}}};
  Trace trace{.rolls = {TracedRoll{}}};
  for (const Action& probe : probes) {
    if (CheckAction(before, probe) == nullptr) continue;
    if (Step(game, probe, log, &trace) == nullptr) return Spelled(probe) + " is illegal, yet ran";
    if (game.dice != before.dice || log.step != before.steps + 1 || log.events.size() != 1 ||
        trace.rolls.size() != 1) {
      return Spelled(probe) + " was rejected, but touched the dice or the log";
    }
  }
  if (HashGame(game) != HashGame(before)) return "a rejected action changed the game";
  return std::nullopt;
}

Complaint PromptIsAnswerable(const Game& game) {
  const Question& question = game.schedule.question;
  if (!question.open() || question.topic == Topic::kBones) return std::nullopt;
  const std::string prompt = std::string("the prompt ") + NameOf(question.topic);
  if (game.over() || game.hero.helpless()) return prompt + " is put to a hero who cannot answer";
  const std::vector<std::string> answers = SuggestedAnswers(game);
  const auto is_accepted = [&](const std::string& answer) {
    return CheckAction(game, {.verb = Verb::kAnswer, .text = answer}) == nullptr;
  };
  if (answers.empty()) return prompt + " has no answer";
  const auto refused = std::ranges::find_if_not(answers, is_accepted);
  if (refused != answers.end()) return prompt + " rejects its own suggestion \"" + *refused + "\"";
  return std::nullopt;
}

// The places come from the game's dice, so they vary from step to step, yet replay.
template <class Reader>
Complaint DamageIsRefused(const std::string& bytes, Stream stream, Reader reads) {
  constexpr int kHeadBytes = 32;
  constexpr int kByteBits = 8;
  if (!reads(bytes)) return "is refused although it is whole";
  if (reads(bytes + '\0')) return "loads with a byte added";
  const int last = static_cast<int>(bytes.size()) - 1;
  for (const int place : {stream.Between(0, kHeadBytes), stream.Between(0, last), last}) {
    const auto index = static_cast<size_t>(std::min(place, last));
    if (reads(bytes.substr(0, index))) return "loads when cut at byte " + std::to_string(index);
    std::string flipped = bytes;
    flipped[index] = static_cast<char>(flipped[index] ^ (1 << stream.Between(0, kByteBits - 1)));
    if (reads(flipped)) return "loads with a bit flipped in byte " + std::to_string(index);
  }
  return std::nullopt;
}

}  // namespace
}  // namespace twin

std::optional<Violation> AuditSave(const Game& before, const Action& action,
                                   const Trace* steering) {
  constexpr const char* kAudit = "audit.save";
  const twin::Run expected(before, action, steering);
  absl::StatusOr<Game> reloaded = ReadSave(before.ruleset->content, WriteSave(before));
  if (!reloaded.ok()) {
    return Violation{kAudit, "the save is refused: " + std::string(reloaded.status().message())};
  }
  if (auto change = twin::PlaysAlike(before, expected, *std::move(reloaded), action, steering)) {
    return Violation{kAudit, "saving and reloading changed " + *change};
  }
  // A clone may be made over another game, whose memory it reuses.
  Game clone = expected.game;
  clone = before;
  if (auto change = twin::PlaysAlike(before, expected, std::move(clone), action, steering)) {
    return Violation{kAudit, "cloning and observing changed " + *change};
  }
  return std::nullopt;
}

std::optional<Violation> AuditRefusal(const Game& before, const Action& action,
                                      const Trace* steering) {
  std::vector<Action> legal;
  ListLegalActions(before, legal);
  twin::Complaint complaint = twin::PromptIsAnswerable(before);
  if (!complaint) complaint = twin::ListIsAccepted(before, legal);
  if (!complaint) complaint = twin::ListIsComplete(before, legal);
  if (!complaint) complaint = twin::RejectionsChangeNothing(before, action);
  if (!complaint) complaint = twin::PromptIsAnswerable(twin::Run(before, action, steering).game);
  if (!complaint) return std::nullopt;
  return Violation{"audit.refusal", *complaint};
}

std::optional<Violation> AuditDamage(const Game& before, const Action& action,
                                     const Trace* steering) {
  constexpr const char* kAudit = "audit.damage";
  const Game game = twin::Run(before, action, steering).game;
  const auto reads_save = [&](const std::string& bytes) {
    return ReadSave(game.ruleset->content, bytes).ok();
  };
  if (auto complaint = twin::DamageIsRefused(WriteSave(game), game.dice, reads_save)) {
    return Violation{kAudit, "the save " + *complaint};
  }
  if (game.bones == nullptr) return std::nullopt;
  const auto reads_bones = [&](const std::string& bytes) {
    return ReadBones(game.content(), bytes).ok();
  };
  const std::string bones = WriteBones(game.content(), *game.bones);
  if (auto complaint = twin::DamageIsRefused(bones, game.dice, reads_bones)) {
    return Violation{kAudit, "the bones file " + *complaint};
  }
  return std::nullopt;
}

std::optional<Violation> AuditTwins(EnumSet<TwinAudit> audits, const Game& before,
                                    const Action& action, const Trace* steering) {
  constexpr std::array kAudits{AuditSecret, AuditSave, AuditRefusal, AuditDamage};
  static_assert(kAudits.size() == kCountOf<TwinAudit>);
  for (const TwinAudit audit : AllOf<TwinAudit>()) {
    if (!audits.Has(audit)) continue;
    if (auto violation = kAudits[IndexOf(audit)](before, action, steering)) return violation;
  }
  return std::nullopt;
}

}  // namespace yendor::lab
