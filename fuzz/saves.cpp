// Loads a forged save. Whatever loads must save again unchanged, and play on safely.

#include "store/inspect.h"
#include "store/save_file.h"
#include "support/files.h"
#include "support/forger.h"
#include "support/player.h"
#include "support/starts.h"

namespace yendor::fuzz {
namespace {

constexpr int kMoves = 12;
constexpr size_t kSlowCheckOdds = 16;

std::string ForgeSave(Choices& choices) {
  Game game = choices.Pick(AllSamples().games);
  Forger forger(choices, game.texts, game.hero.at);
  for (int changes = choices.Between(1, 4); changes > 0; --changes) {
    // Most of what the rules read is in a few of the game's many fields.
    switch (choices.Below(8)) {
      case 0:
        forger.Alter(game.hero);
        break;
      case 1:
        forger.Alter(game.hero.pack);
        break;
      case 2:
        forger.Alter(game.level);
        break;
      case 3:
        forger.Alter(game.level.monsters);
        break;
      case 4:
        forger.Alter(game.schedule);
        break;
      case 5:
        forger.Alter(game.level.vault);
        break;
      default:
        forger.Alter(game);
    }
  }
  return WriteSave(game);
}

void TrySave(Choices choices) {
  const std::string file =
      MakeFile(store::FileKind::kSave, choices, [&] { return ForgeSave(choices); });
  if (choices.OneIn(kSlowCheckOdds)) InspectFile(BuiltInContent(), file).IgnoreError();
  auto game = ReadSave(BuiltInContent(), file);
  if (!game.ok()) return;
  Player player(*std::move(game), choices, Player::Look);
  player.OfferBones(AllSamples().bones);
  Player::Look(player, player.game(), Input::OfReseed(0));
  if (choices.OneIn(kSlowCheckOdds)) player.Reload();
  for (int move = 0; move < kMoves && !player.game().over(); ++move) player.Move();
}

}  // namespace
}  // namespace yendor::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::TrySave({data, size});
  return 0;
}
