// Supplies forged bones to a sound game, which must stay sound as it plays on.

#include "store/bones_file.h"
#include "store/inspect.h"
#include "support/files.h"
#include "support/forger.h"
#include "support/player.h"
#include "support/starts.h"
#include "turn/prompts.h"

namespace yendor::fuzz {
namespace {

constexpr int kMoves = 8;
constexpr size_t kInspectionOdds = 16;

std::string ForgeBones(Choices& choices) {
  Bones record = choices.Pick(AllSamples().bones);
  Forger forger(choices, record.texts, {kColumns / 2, kRows / 2});
  for (int changes = choices.Between(1, 4); changes > 0; --changes) {
    switch (choices.Below(5)) {
      case 0:
        forger.Alter(record.level.monsters);
        break;
      case 1:
        forger.Alter(record.level.items);
        break;
      case 2:
        forger.Alter(record);
        break;
      default:
        forger.Alter(record.level);
    }
  }
  return WriteBones(*BuiltInContent(), record);
}

// Usually one that wants this very record, if there is one.
const Game& PickMourner(const Bones& record, Choices& choices) {
  std::vector<const Game*> fitting;
  for (const Game& game : AllSamples().mourners) {
    if (WantedBonesKey(game) == record.key) fitting.push_back(&game);
  }
  if (fitting.empty() || choices.OneIn(2)) return choices.Pick(AllSamples().mourners);
  return *choices.Pick(fitting);
}

void TryBones(Choices choices) {
  const std::string file =
      MakeFile(store::FileKind::kBones, choices, [&] { return ForgeBones(choices); });
  if (choices.OneIn(kInspectionOdds)) InspectFile(BuiltInContent(), file).IgnoreError();
  auto record = ReadBones(*BuiltInContent(), file);
  if (!record.ok()) return;
  Player player(PickMourner(*record, choices), choices, Player::Look);
  record->key = WantedBonesKey(player.game());
  if (!player.Give(Input::OfBones(WriteBones(*BuiltInContent(), *record)))) return;
  player.Require(AuditState(player.game()));
  for (int move = 0; move < kMoves && !player.game().over(); ++move) player.Move();
  player.Require(AuditState(player.game()));
}

}  // namespace
}  // namespace yendor::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::TryBones({data, size});
  return 0;
}
