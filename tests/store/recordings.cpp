#include "store/bones_file.h"
#include "store/frame.h"
#include "store/sessions.h"
#include "support/play.h"
#include "turn/prompts.h"

namespace yendor::test {
namespace {

Verification Verified(const Recording& recording) {
  return Unwrap(Verify(BuiltInContent(), recording));
}

// Plays and records at once, as a host does.
struct Host {
  explicit Host(const Game& start) : game(start), recorder(start) {}

  void Give(const Input& input) {
    REQUIRE(ApplyInput(game, input, log).ok());
    recorder.Add(input, game, log);
  }

  Game game;
  EventLog log;
  Recorder recorder;
};

TEST_CASE("Every example's recording reads back whole, and verifies") {
  const std::string path = GENERATE(from_range(ScenariosIn("examples")));
  INFO(path);
  const Session session = PlayFile(path);
  const Recording recording = Unwrap(ReadRecording(session.recording));
  CHECK_FALSE(recording.cut_short);
  CHECK(recording.steps == session.steps);
  const Verification result = Verified(recording);
  CHECK(result.verdict == Verdict::kVerified);
  CHECK(result.matched == session.steps.size());
  CHECK(result.hash == HashGame(session.end));
}

TEST_CASE("A recording keeps answers, facts and words") {
  const Recording recording = Unwrap(ReadRecording(PlayFile("examples/vault.toml").recording));
  const auto answer = std::ranges::find(recording.steps, "Nobody",
                                        [](const RecordedStep& step) { return step.input.text; });
  REQUIRE(answer != recording.steps.end());
  const auto lie = std::ranges::find(answer->events, "record", &RecordedEvent::word);
  REQUIRE(lie != answer->events.end());
  CHECK(lie->rule == "vault.name.lie");
  CHECK(lie->amount == -1);
  CHECK(lie->message == "Your record changes by -1.");
  CHECK(lie->hero_message.empty());
}

TEST_CASE("Bones, reseeds and forced rolls are recorded and played again") {
  const Game dead = PlayFile("examples/bones.toml").end;
  Host host(Play("depth = 13\nmap = '@>'\nscript = 'move e'").game());
  host.Give(Input::OfWantBones(true));
  host.Give(Input::OfForce("bones.load", {{Forcing::kPass}}));
  host.Give(Input::OfReseed(7));
  host.Give(Input::Of({.verb = Verb::kDown}));
  Bones record = *dead.bones;
  record.key = WantedBonesKey(host.game);
  host.Give(Input::OfBones(WriteBones(dead.content(), record)));
  host.Give(Input::OfForce("bones.load", {}));
  CHECK(host.game.level.from_bones);
  CHECK(host.game.forced.empty());

  const Verification result = Verified(Unwrap(ReadRecording(host.recorder.Bytes())));
  CHECK(result.verdict == Verdict::kVerified);
  CHECK(result.hash == HashGame(host.game));
}

TEST_CASE("Verifying names the first step, subsystem and event that differ") {
  Host host(Play("map = '@....'").game());
  for (int step = 0; step < 3; ++step) {
    host.Give(Input::Of({.verb = Verb::kMove, .target = IndexOf(Direction::kE)}));
  }
  Recording recording = Unwrap(ReadRecording(host.recorder.Bytes()));
  RecordedStep& second = recording.steps[1];

  SECTION("another action") {
    second.input.target = IndexOf(Direction::kW);
    const Verification result = Verified(recording);
    CHECK(result.verdict == Verdict::kDiffers);
    CHECK(result.matched == 1);
    CHECK(result.subsystem == "hero");
    CHECK(result.recorded == second.events[0]);
    CHECK(result.explanation == "at step 2, event 1, " + second.events[0].rule + " (" +
                                    second.events[0].key +
                                    "), differs in `to`, and the state differs in `hero`");
  }
  SECTION("an event that no longer happens") {
    second.events.push_back({.rule = "old.rule", .key = "old_message"});
    const Verification result = Verified(recording);
    CHECK(result.subsystem.empty());
    CHECK_FALSE(result.simulated.has_value());
    CHECK_THAT(result.explanation, Catch::EndsWith("old.rule (old_message) and is now no event"));
  }
  SECTION("an action that is now rejected") {
    second.input.verb = Verb::kAnswer;
    CHECK_THAT(Verified(recording).explanation, Catch::StartsWith("at step 2, the input is now"));
  }
  SECTION("another revision of the rules") {
    ++recording.rules_revision;
    CHECK(Verified(recording).verdict == Verdict::kVerified);
    ++second.hashes.monsters;
    CHECK(Verified(recording).verdict == Verdict::kOtherRevision);
    CHECK(Verified(recording).subsystem == "monsters");
  }
  SECTION("other words for the same facts") {
    second.events[0].message = "You stride on.";
    CHECK(Verified(recording).verdict == Verdict::kVerified);
  }
}

TEST_CASE("A recording opens up to its last whole chunk, but not with one altered",
          "[audit.damage]") {
  Host host(Play("map = '@'").game());
  for (int step = 0; step < 260; ++step) host.Give(Input::Of({.verb = Verb::kWait}));
  const std::string file = host.recorder.Bytes();
  const auto end_of_chunk_at = [&](size_t at) {
    const uint64_t chain = at == 0 ? 0 : store::LastChecksum(file.substr(0, at));
    return at + Unwrap(store::ReadFrame(store::FileKind::kRecording, file.substr(at), chain)).size;
  };
  const size_t first = end_of_chunk_at(0);
  const size_t second = end_of_chunk_at(first);

  for (const size_t size : {second, second + 2, second + 30, file.size() - 1}) {
    const Recording recording = Unwrap(ReadRecording(file.substr(0, size)));
    CHECK(recording.cut_short);
    CHECK(recording.steps.size() == 256);
  }
  CHECK(Verified(Unwrap(ReadRecording(file.substr(0, first)))).verdict == Verdict::kCutShort);
  RefusalOf(ReadRecording(file.substr(0, first - 1)), absl::StatusCode::kOutOfRange);

  RefusalOf(ReadRecording(file.substr(0, first) + file.substr(second)),
            absl::StatusCode::kDataLoss);
  RefusalOf(ReadRecording(file + file), absl::StatusCode::kDataLoss);
  for (const size_t index : {first, first + 12, second - 1}) {
    std::string altered = file;
    altered[index] = static_cast<char>(~altered[index]);
    RefusalOf(ReadRecording(altered), absl::StatusCode::kDataLoss);
  }
}

}  // namespace
}  // namespace yendor::test
