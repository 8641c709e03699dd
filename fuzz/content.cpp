// Takes any text as a user's content. Whatever loads is laid on a level and played, under the
// audits.
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "audit/audit.h"
#include "content/collection.h"
#include "support/player.h"
#include "support/starts.h"
#include "support/text.h"
#include "turn/scenario_start.h"
#include "turn/user_content.h"

namespace yendor::fuzz {
namespace {

constexpr int kMoves = 24;

std::vector<ContentFile> FilesIn(const std::string& text) {
  constexpr std::array kNames{"piece.toml", "monsters.toml", "items.toml", "gods.toml",
                              "other.toml"};
  const std::vector<std::string> parts = absl::StrSplit(text, '\f');
  std::vector<ContentFile> files;
  for (size_t index = 0; index < std::min(parts.size(), kNames.size()); ++index)
    files.push_back({kNames[index], parts[index]});
  return files;
}

void Play(const std::shared_ptr<const Content>& content, const std::string& keys, Choices& noise) {
  const God& patron = GodsOf(*content)[noise.Below(GodsOf(*content).size())];
  const auto scenario =
      ParseScenario(*content,
                    absl::StrCat("ruleset = 'expanded'\nseed = ", noise.Below(100),
                                 "\nhero.hp = 200\nhero.patron = '", patron.name, "'\n", keys),
                    "start.toml");
  if (!scenario.ok()) return;
  EventLog log;
  auto game = StartScenario(*scenario, {}, content, false, log);
  if (!game.ok()) return;
  Player player(*std::move(game), noise, Player::Audit);
  player.Require(AuditState(player.game()));
  for (int move = 0; move < kMoves && player.game().status == GameStatus::kPlaying; ++move)
    player.Move();
}

void TryContent(const std::string& text) {
  const auto content = LoadUserContent(FilesIn(text));
  if (!content.ok()) return;
  Choices noise(text);
  noise.TakeRest();
  for (const Piece& piece : PiecesOf(**content)) {
    if (std::ranges::count((*content)->user_files, piece.where.file, &ContentFile::name) == 0)
      continue;
    Play(*content,
         absl::StrCat("depth = 4\nplace = [{ piece = '", piece.name, "' }]\nstart = '", piece.name,
                      "'"),
         noise);
  }
  for (const FixedLevel& level : UserLevelsOf(**content)) {
    for (const Special special : AllOf<Special>()) {
      if (level.levels.Has(special))
        Play(*content, absl::StrCat("level = '", NameOf(special), "'"), noise);
    }
  }
}

}  // namespace
}  // namespace yendor::fuzz

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  return yendor::fuzz::MutateText(data, size, most, seed, yendor::fuzz::ContentTexts(),
                                  LLVMFuzzerMutate);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::TryContent({data, data + size});
  return 0;
}
