// Writing a recording as a stream, and opening what is left of one.
#include "store/bones_file.h"
#include "store/recording/restore.h"
#include "store/recording/verify.h"
#include "store/sessions.h"
#include "support/play.h"
#include "turn/prompts.h"

namespace yendor::test {
namespace {

using store::Recording;

std::shared_ptr<const Recording> Opened(std::string_view file) {
  return Unwrap(Recording::Open(file));
}

store::Verdict VerdictOn(std::string_view file) {
  const store::Verification result = Unwrap(store::Verify(*Opened(file), BuiltInContent()));
  UNSCOPED_INFO(result.difference.explanation);
  return result.verdict;
}

// Walking and eating would take longer to test, and would prove no more.
Host Idler() { return Host(Play("map = '@'\nhero = { nutrition = 30000, hp = 900 }").game()); }

TEST_CASE("Every scenario's recording reads back whole, and verifies") {
  const std::string path =
      GENERATE(from_range(ScenariosIn("examples")), from_range(ScenariosIn("fuzz/starts")));
  INFO(path);
  const Session session = PlayFile(path);
  const auto recording = Opened(session.recording);
  CHECK_FALSE(recording->cut_short());
  REQUIRE(recording->last_step() == session.inputs.size());
  store::Playback playback(recording);
  for (uint32_t step = 1; step <= recording->last_step(); ++step) {
    REQUIRE(playback.Seek(step).ok());
    REQUIRE(playback.entry().input == session.inputs[step - 1]);
  }
  const store::Verification result = Unwrap(store::Verify(*recording, BuiltInContent()));
  CHECK(result.verdict == store::Verdict::kVerified);
  CHECK(result.reworded == 0);
  CHECK(result.hash == HashGame(session.end));
}

TEST_CASE("Bones, reseeds and forced rolls are recorded and played again") {
  const Game dead = PlayFile("examples/bones.toml").end;
  Host host(Play("depth = 13\nmap = '@>'\nscript = 'move e'").game());
  host.Give(Input::OfWantBones(true));
  host.Give(Input::OfForce("bones.load", {{Forcing::kPass}}));
  host.recorder.Seal();
  host.Give(Input::OfReseed(7));
  host.Give(Input::Of({.verb = Verb::kDown}));
  Bones record = *dead.bones;
  record.key = WantedBonesKey(host.game);
  host.Give(Input::OfBones(WriteBones(dead.content(), record)));
  host.Give(Input::OfForce("bones.load", {}));
  CHECK(host.game.level.from_bones);
  CHECK(host.game.forced.empty());

  const auto recording = Opened(host.File());
  CHECK(recording->first_step() == 1);
  store::Playback playback(recording);
  REQUIRE(playback.Seek(2).ok());
  CHECK(playback.entry().changes.size() == 3);
  const store::Verification result = Unwrap(store::Verify(*recording, BuiltInContent()));
  CHECK(result.verdict == store::Verdict::kVerified);
  CHECK(result.hash == HashGame(host.game));
}

TEST_CASE("The game can be restored at any step, around chunks and snapshots too") {
  const std::vector<uint32_t> steps{0, 1, 1023, 1024, 1025, 4095, 4096, 4097, 5120};
  Host host = Idler();
  std::vector<uint64_t> hashes;
  for (const uint32_t step : steps) {
    host.Wait(static_cast<int>(step - host.game.steps));
    hashes.push_back(HashGame(host.game));
  }
  const auto recording = Opened(host.File());
  CHECK_FALSE(Unwrap(store::ReadChunk(recording->frames()[4])).snapshot.empty());
  for (size_t index = 0; index < steps.size(); ++index) {
    INFO(steps[index]);
    CHECK(HashGame(Unwrap(store::RestoreGame(*recording, BuiltInContent(), steps[index]))) ==
          hashes[index]);
  }
}

TEST_CASE("A recording that is cut short opens up to its last whole chunk, and can go on",
          "[audit.damage]") {
  Host host = Idler();
  const size_t start = host.recorder.ready().size();
  host.Wait(3);
  host.recorder.Seal();
  const size_t sealed = host.recorder.ready().size();
  host.Wait(2);
  const std::string file = host.File();
  RefusalOf(Recording::Open(file.substr(0, start - 1)), absl::StatusCode::kOutOfRange);

  for (const size_t size : {start, start + 2, start + 30, sealed - 1, sealed, sealed + 5,
                            file.size() - 1, file.size()}) {
    INFO(size);
    const auto recording = Opened(file.substr(0, size));
    CHECK(recording->cut_short() == (size < file.size()));
    CHECK(recording->last_step() == (size < sealed ? 0 : size < file.size() ? 3 : 5));
  }
  CHECK(VerdictOn(file.substr(0, sealed + 9)) == store::Verdict::kCutShort);

  const size_t kept = file.size() - GENERATE(0, 1);
  const auto recording = Opened(file.substr(0, kept));
  Host resumed(Unwrap(store::RestoreGame(*recording, BuiltInContent(), recording->last_step())));
  resumed.recorder = store::Recorder(*recording, resumed.game);
  resumed.Wait(static_cast<int>(9 - resumed.game.steps));
  host.Wait(4);
  CHECK(HashGame(resumed.game) == HashGame(host.game));
  CHECK(VerdictOn(file.substr(0, recording->whole_size()) + resumed.File()) ==
        store::Verdict::kVerified);
}

TEST_CASE("A recording with a chunk altered, dropped or repeated is refused", "[audit.damage]") {
  Host host = Idler();
  const size_t first = host.recorder.ready().size();
  host.Wait(3);
  host.recorder.Seal();
  const size_t second = host.recorder.ready().size();
  const std::string file = host.File();

  RefusalOf(Recording::Open(file.substr(0, first) + file.substr(second)),
            absl::StatusCode::kDataLoss);
  RefusalOf(Recording::Open(file + file), absl::StatusCode::kDataLoss);
  for (size_t index = first; index < second; ++index) {
    std::string altered = file;
    altered[index] = static_cast<char>(~altered[index]);
    RefusalOf(Recording::Open(altered), absl::StatusCode::kDataLoss);
  }
}

TEST_CASE("A small recording that unpacks to a huge one is refused unread") {
  std::string file = Idler().recorder.ready();
  const std::string zeros(40 << 20, '\0');
  for (int chunk = 0; chunk < 2; ++chunk) {
    file += store::WriteFrame(store::FileKind::kRecording, zeros, {store::LastChecksum(file)});
  }
  CHECK(file.size() < 100'000);
  RefusalOf(Recording::Open(file), absl::StatusCode::kResourceExhausted);
}

}  // namespace
}  // namespace yendor::test
