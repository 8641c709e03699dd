#include <cstring>

#include "store/bones_file.h"
#include "store/frame.h"
#include "store/recording/verify.h"
#include "store/save_file.h"
#include "store/schema.h"
#include "store/sessions.h"
#include "support/play.h"

#define XXH_INLINE_ALL
#include "xxhash.h"

namespace yendor::test {
namespace {

using absl::StatusCode;
using Catch::Contains;
using store::FileKind;

// Where docs/files.md puts them.
constexpr size_t kVersionAt = 4;
constexpr size_t kRevisionAt = 8;
constexpr size_t kPlainSizeAt = 16;
constexpr size_t kCheckAt = 24;

Game SmallGame() { return Play("map = '@.n'\nplace = [{ at = 'n', monster = 'newt' }]").game(); }

std::string SaveRefusal(std::string_view bytes, StatusCode code) {
  return RefusalOf(ReadSave(BuiltInContent(), bytes), code);
}

// Sets a word of the header, and both checksums to match.
std::string Forged(std::string file, size_t offset, uint32_t word) {
  std::memcpy(&file[offset], &word, sizeof word);
  const uint32_t check = XXH32(file.data(), kCheckAt, 0);
  std::memcpy(&file[kCheckAt], &check, sizeof check);
  const uint64_t checksum = XXH3_64bits(file.data(), file.size() - sizeof checksum);
  std::memcpy(&file[file.size() - sizeof checksum], &checksum, sizeof checksum);
  return file;
}

TEST_CASE("Every flipped byte and every truncation is refused", "[audit.damage]") {
  const bool is_save = GENERATE(true, false);
  const std::string file =
      is_save ? WriteSave(SmallGame())
              : WriteBones(*BuiltInContent(), *PlayFile("examples/bones.toml").end.bones);
  const auto read = [&](const std::string& bytes) {
    return is_save ? ReadSave(BuiltInContent(), bytes).status()
                   : ReadBones(*BuiltInContent(), bytes).status();
  };
  REQUIRE(read(file).ok());
  for (size_t index = 0; index < file.size(); ++index) {
    INFO("byte " << index);
    std::string flipped = file;
    flipped[index] = static_cast<char>(flipped[index] ^ (1 << index % 8));
    REQUIRE(read(flipped).code() ==
            (index < kVersionAt ? StatusCode::kInvalidArgument : StatusCode::kDataLoss));
    REQUIRE(read(file.substr(0, index)).code() ==
            (index == 0 ? StatusCode::kInvalidArgument : StatusCode::kOutOfRange));
  }
}

TEST_CASE("Each kind of bad file has its own refusal", "[audit.damage]") {
  const std::string save = WriteSave(SmallGame());
  CHECK(SaveRefusal("", StatusCode::kInvalidArgument) == "the file is empty");
  CHECK_THAT(SaveRefusal("seed = 1\n", StatusCode::kInvalidArgument), Contains("not a Yendor"));
  CHECK(SaveRefusal(save.substr(0, 99), StatusCode::kOutOfRange) == "the save is truncated");
  CHECK_THAT(SaveRefusal(save + "\n", StatusCode::kDataLoss), Contains("bytes follow its end"));
  CHECK(RefusalOf(ReadBones(*BuiltInContent(), save), StatusCode::kInvalidArgument) ==
        "the file is a save, not a bones file");
  CHECK_THAT(SaveRefusal(Forged(save, kVersionAt, 2), StatusCode::kUnimplemented),
             Contains("newer format 2"));
  CHECK_THAT(SaveRefusal(Forged(save, kPlainSizeAt, 1U << 31), StatusCode::kResourceExhausted),
             Contains("64 MiB"));
  CHECK_THAT(SaveRefusal(Forged(save, kPlainSizeAt, 1U << 20), StatusCode::kDataLoss),
             Contains("stated size"));
  CHECK_THAT(
      SaveRefusal(store::WriteFrame(FileKind::kSave, "no table here"), StatusCode::kDataLoss),
      Contains("well-formed"));
}

TEST_CASE("A sound frame does not excuse an impossible game", "[audit.damage]") {
  Game game = SmallGame();
  game.level.monsters[0].at = game.hero.at;
  CHECK_THAT(SaveRefusal(WriteSave(game), StatusCode::kDataLoss), Contains("audit.square"));
}

TEST_CASE("A name that the content lacks is refused with its field", "[audit.damage]") {
  Content content = *BuiltInContent();
  content.species[IndexOf(*content.FindSpecies("newt"))].name = "eft";
  const auto loaded = ReadSave(std::make_shared<Content>(content), WriteSave(SmallGame()));
  CHECK(RefusalOf(loaded, StatusCode::kNotFound) ==
        "the save has the unknown name \"newt\" in game.level.monsters.species");
}

TEST_CASE("A small file whose levels all share one table is refused", "[audit.damage]") {
  flatbuffers::FlatBufferBuilder builder;
  const auto table_with = [&](const char* table, const char* field, auto offset) {
    const auto start = builder.StartTable();
    builder.AddOffset(store::FindField(table, field), offset);
    return flatbuffers::Offset<void>(builder.EndTable(start));
  };
  const flatbuffers::Offset<void> level(builder.EndTable(builder.StartTable()));
  const auto game =
      table_with("Game", "departed", builder.CreateVector(std::vector(50'000, level)));
  builder.Finish(table_with("Save", "game", game), "YDSV");
  const std::string payload(builder.GetBufferPointer(),
                            builder.GetBufferPointer() + builder.GetSize());
  CHECK_THAT(
      SaveRefusal(store::WriteFrame(FileKind::kSave, payload), StatusCode::kResourceExhausted),
      Contains("game.departed"));
}

TEST_CASE("A difference under another revision of the rules has its own verdict") {
  const std::string honest = Host(SmallGame()).recorder.ready();
  store::Chunk chunk =
      Unwrap(store::ReadChunk(Unwrap(store::ReadFrame(FileKind::kRecording, honest))));
  ++chunk.hashes.rest;
  const std::string differing = store::WriteChunk(chunk, {.entries = 1});
  const auto verdict = [](const std::string& file, uint32_t revision) {
    const auto recording = Unwrap(store::Recording::Open(Forged(file, kRevisionAt, revision)));
    return Unwrap(store::Verify(*recording, BuiltInContent())).verdict;
  };
  CHECK(verdict(honest, kRulesRevision + 1) == store::Verdict::kCutShort);
  CHECK(verdict(differing, kRulesRevision) == store::Verdict::kDiffers);
  CHECK(verdict(differing, kRulesRevision + 1) == store::Verdict::kOtherRevision);
}

}  // namespace
}  // namespace yendor::test
