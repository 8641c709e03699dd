// Verifying recordings that have been forged, with every checksum made good.
#include <functional>

#include "store/recording/verify.h"
#include "store/save_file.h"
#include "store/sessions.h"
#include "support/play.h"
#include "turn/start.h"

namespace yendor::test {
namespace {

using Catch::Contains;
using store::Chunk;
using store::Entry;
using store::Verdict;
using store::Verification;
using view::Viewpoint;

Verification Judged(std::string_view file, const store::Scrutiny& scrutiny = {}) {
  return Unwrap(store::Verify(*Unwrap(store::Recording::Open(file)), BuiltInContent(), scrutiny));
}

// Reads the file and writes it afresh, with one step's entry and every chunk open to change.
std::string Rewritten(
    const std::string& file, uint32_t step, const std::function<void(Entry&)>& edit_entry,
    const std::function<void(Chunk&)>& edit_chunk = [](Chunk&) {}) {
  const auto recording = Unwrap(store::Recording::Open(file));
  std::string forged;
  for (size_t index = 0; index < recording->frames().size(); ++index) {
    const auto& frame = recording->frames()[index];
    const auto reader = Unwrap(recording->Read(index, store::ChunkReader::Scenes::kRead));
    const Chunk& old = reader->chunk();
    store::ChunkWriter writer;
    writer.chunk() = {
        .preface = old.preface, .looks = old.looks, .snapshot = old.snapshot, .last = old.last};
    for (uint32_t next = frame.first_step; next < frame.end_step(); ++next) {
      REQUIRE(reader->Next().ok());
      Entry entry = reader->entry();
      if (next == step) edit_entry(entry);
      writer.Add(entry, old.hashes);
    }
    edit_chunk(writer.chunk());
    forged += store::WriteChunk(writer.chunk(),
                                {forged.empty() ? 0 : store::LastChecksum(forged), frame.entries});
  }
  return forged;
}

std::string ThreeStepsEast() {
  Host host(Play("map = '@....'").game());
  for (int step = 0; step < 3; ++step) {
    host.Give(Input::Of({.verb = Verb::kMove, .target = IndexOf(Direction::kE)}));
  }
  return host.File();
}

Verification WithSecondStep(const std::function<void(Entry&)>& edit) {
  return Judged(Rewritten(ThreeStepsEast(), 2, edit));
}

Verification WithChunks(const std::function<void(Chunk&)>& edit) {
  return Judged(Rewritten(ThreeStepsEast(), 0, [](Entry&) {}, edit));
}

TEST_CASE("Verifying names the first step, subsystem and event that differ") {
  const Verification result =
      WithSecondStep([](Entry& entry) { entry.input.target = IndexOf(Direction::kW); });
  CHECK(result.verdict == Verdict::kDiffers);
  CHECK(result.step == 2);
  CHECK(result.difference.subsystem == "hero");
  CHECK_THAT(
      result.difference.explanation,
      Catch::Matches(
          R"(at step 2, event 1, base\.\w+ \(moves\), differs in `to`, and the state differs in `hero`)"));
}

TEST_CASE("Verifying compares everything that is stored") {
  const auto cause = [](const Verification& result) {
    CHECK(result.verdict == Verdict::kDiffers);
    return result.difference.explanation;
  };
  const auto step = [&](const std::function<void(Entry&)>& edit) {
    return cause(WithSecondStep(edit));
  };
  CHECK_THAT(
      step([](Entry& entry) {
        entry.scenes[Viewpoint::kAllSeeing].events.push_back({{.rule = "old.rule", .key = "old"}});
      }),
      Contains("old.rule (old) and is now no event"));
  CHECK_THAT(step([](Entry& entry) { entry.scenes[Viewpoint::kHero].events.clear(); }),
             Contains("in the hero's view"));
  CHECK_THAT(step([](Entry& entry) { entry.scenes[Viewpoint::kHero].glyphs[Point(3, 4)] = 7; }),
             Contains("the map differs at (3, 4)"));
  CHECK_THAT(step([](Entry& entry) { entry.scenes[Viewpoint::kAllSeeing].stats[11] = 999; }),
             Contains("`score` was 999"));
  CHECK_THAT(step([](Entry& entry) { ++entry.digests[2]; }),
             Contains("at step 2, the state differs in `monsters`"));
  CHECK_THAT(step([](Entry& entry) { entry.input.verb = IndexOf(Verb::kAnswer); }),
             Contains("at step 2, the input is now rejected"));
  CHECK_THAT(cause(WithChunks([](Chunk& chunk) { chunk.hashes.map ^= uint64_t{1} << 60U; })),
             Contains("`map`"));
  CHECK_THAT(cause(WithChunks([](Chunk& chunk) { chunk.preface.name = "Someone else"; })),
             Contains("`name`"));

  CHECK_THAT(cause(WithChunks([](Chunk& chunk) { chunk.cause_of_death = "glory"; })),
             Contains("a death that did not happen"));

  const std::string richer = WriteSave(Play("map = '@....'\nhero.gold = 9").game());
  CHECK_THAT(cause(WithChunks([&](Chunk& chunk) {
               if (chunk.last) chunk.snapshot.assign(richer.begin(), richer.end());
             })),
             Contains("its snapshot differs in `hero`"));
}

TEST_CASE("Other words for the same facts are counted, and are no difference") {
  const Verification result = WithSecondStep(
      [](Entry& entry) { entry.scenes[Viewpoint::kHero].events[0].message = "You stride on."; });
  CHECK(result.verdict == Verdict::kVerified);
  CHECK(result.reworded == 1);
}

TEST_CASE("A step with too few stats, or far too many words, is malformed") {
  const auto refusal = [](const std::string& file) {
    return RefusalOf(store::Verify(*Unwrap(store::Recording::Open(file)), BuiltInContent()),
                     absl::StatusCode::kDataLoss);
  };
  const std::string long_message(4096, 'a');
  CHECK_THAT(refusal(Rewritten(ThreeStepsEast(), 0,
                               [](Entry& entry) { entry.scenes[Viewpoint::kHero].stats.clear(); })),
             Contains("malformed"));
  CHECK_THAT(refusal(Rewritten(ThreeStepsEast(), 2,
                               [&](Entry& entry) {
                                 entry.scenes[Viewpoint::kHero].events.resize(
                                     4100, {{}, long_message.c_str()});
                               })),
             Contains("malformed"));
}

Game FreshGame(Start start = {}, EnumSet<Option> altered_options = {}) {
  EventLog log;
  start.seed = 5;
  return NewGame(std::make_shared<Ruleset>(Ruleset{altered_options, BuiltInContent()}), start, log);
}

// Each of these follows the rules, so only the standard check can tell.
std::string CheatIn(const std::string& file, std::span<const std::string_view> bones = {}) {
  CHECK(Judged(file).verdict == Verdict::kVerified);
  const Verification result = Judged(file, {.standard = true, .bones = bones});
  CHECK(result.verdict ==
        (result.difference.explanation.empty() ? Verdict::kVerified : Verdict::kNotStandard));
  return result.difference.explanation;
}

std::string CheatFrom(const Game& start, const std::vector<Input>& changes = {}) {
  Host host(start);
  host.Wait(2);
  for (const Input& change : changes) host.Give(change);
  host.Wait(1);
  return CheatIn(host.File());
}

TEST_CASE("A standard game begins as its seed, role, name and preset say") {
  CHECK(CheatFrom(FreshGame({.name = "Zoë", .wants_bones = true})).empty());
  CHECK_THAT(CheatFrom(FreshGame({.assisted = true})), Contains("assisted"));
  CHECK_THAT(CheatFrom(FreshGame({}, {Option::kVaultLeave})), Contains("vault_leave=nethack"));
  CHECK_THAT(CheatFrom(FreshGame({.alignment = Alignment::kChaotic})),
             Contains("the start is edited"));

  Game game = FreshGame();
  EventLog log;
  SECTION("more gold") {
    game.hero.gold += 1000;
    CHECK_THAT(CheatFrom(game), Contains("the start is edited: it differs in `hero`"));
  }
  SECTION("other dice") {
    game.dice.Next();
    CHECK_THAT(CheatFrom(game), Contains("the start is edited: it differs in `rest`"));
  }
  SECTION("a late start") {
    REQUIRE(ApplyInput(game, Input::Of({.verb = Verb::kWait}), log).ok());
    CHECK_THAT(CheatFrom(game), Contains("it is step 1 of a game"));
  }
  SECTION("a reseed") {
    Reseed(game, 9);
    CHECK_THAT(CheatFrom(game), Contains("reseeded"));
  }
  SECTION("a forced roll") {
    REQUIRE(ApplyInput(game, Input::OfForce("bones.odds", {ForcedResult{}}), log).ok());
    CHECK_THAT(CheatFrom(game), Contains("forced roll, bones.odds"));
  }
}

TEST_CASE("A standard game has no reseed or forced roll, and is whole") {
  CHECK_THAT(CheatFrom(FreshGame(), {Input::OfReseed(1)}),
             Contains("at step 3, the game was reseeded"));
  CHECK_THAT(CheatFrom(FreshGame(), {Input::OfForce("bones.odds", {ForcedResult{}})}),
             Contains("a roll was forced"));
  CHECK_THAT(CheatFrom(FreshGame(), {Input::OfWantBones(true)}), Contains("switched on or off"));
  Host host(FreshGame());
  host.Wait(2);
  const auto redraw = [](Chunk& chunk) {
    for (store::GlyphLook& look : chunk.looks) look.symbol = "X";
  };
  CHECK_THAT(
      CheatIn(Rewritten(host.File(), 0, [](Entry&) {}, redraw)), Contains("words or glyphs"));
  host.recorder.Seal();
  CHECK(Judged(host.recorder.ready(), {.standard = true}).verdict == Verdict::kCutShort);
}

TEST_CASE("A standard game does not pass with content of its own") {
  auto content = std::make_shared<Content>(*BuiltInContent());
  for (SpeciesType& species : content->species) species.speed = 0;
  EventLog log;
  Host host(NewGame(std::make_shared<Ruleset>(Ruleset{{}, content}), {.seed = 5}, log));
  host.Wait(300);
  CHECK(Judged(host.File(), {.standard = true}).verdict != Verdict::kVerified);
}

}  // namespace
}  // namespace yendor::test
