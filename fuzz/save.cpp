// Feeds the loaders, and plays on with whatever they accept: it must never crash or hang the
// engine.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "starts.h"
#include "store/bones_file.h"
#include "store/frame.h"
#include "store/inspect.h"
#include "store/recording.h"
#include "store/save_file.h"
#include "turn/prompts.h"
#include "turn/start.h"
#include "turn/step.h"
#include "view/map.h"
#include "view/wording.h"

namespace yendor::fuzz {
namespace {

using store::FileKind;

constexpr int kStepsToPlay = 12;

void Observe(const Game& game, const EventLog& log) {
  std::array<Glyph, kSquares> glyphs{};
  std::string words;
  for (const view::Viewpoint viewpoint : AllOf<view::Viewpoint>()) {
    view::ObserveGlyphs(game, viewpoint, glyphs);
    view::WriteMessage(words, game, log, viewpoint);
  }
}

void PlayOn(Game& game) {
  Stream choices{HashGame(game)};
  EventLog log;
  std::vector<Action> actions;
  for (int step = 0; step < kStepsToPlay && !game.over(); ++step) {
    ListLegalActions(game, actions);
    if (actions.empty()) {
      if (SupplyBones(game, nullptr, log) != nullptr) Crash("audit.ends: a loaded game is stuck");
    } else {
      const int choice = choices.Between(0, static_cast<int>(actions.size()) - 1);
      if (Step(game, actions[choice], log) != nullptr) Crash("a legal action was rejected");
    }
    Observe(game, log);
  }
}

void TrySave(std::string_view file) {
  auto game = ReadSave(BuiltInContent(), file);
  if (!game.ok()) return;
  const auto again = ReadSave(BuiltInContent(), WriteSave(*game));
  if (!again.ok() || HashGame(*again) != HashGame(*game)) Crash("audit.save: saving changed it");
  PlayOn(*game);
}

// A game that is waiting for the bones of its fifth level.
Game Mourner() {
  EventLog log;
  Game game = NewGame(std::make_shared<Ruleset>(Ruleset{.content = BuiltInContent()}), {}, log);
  game.schedule.question = {.topic = Topic::kBones,
                            .journey = {.to = {Branch::kMain, 5}, .by = Arrival::kStairs}};
  return game;
}

void TryBones(std::string_view file) {
  auto record = ReadBones(*BuiltInContent(), file);
  if (!record.ok()) return;
  static const Game kMourner = Mourner();
  Game game = kMourner;
  record->key = WantedBonesKey(game);
  EventLog log;
  if (SupplyBones(game, &*record, log) != nullptr) Crash("sound bones were rejected");
  Observe(game, log);
  PlayOn(game);
}

// A start alone in its chunk, for fuzzed chunks to follow.
std::string FirstChunk() {
  const std::string file = Recorder(Mourner()).Bytes();
  return file.substr(0, store::ReadFrame(FileKind::kRecording, file)->size);
}

void TryRecording(std::string_view file) {
  const auto recording = ReadRecording(file);
  if (recording.ok()) Verify(BuiltInContent(), *recording).IgnoreError();
}

std::string Wrap(Wrapping wrapping, std::string_view bytes) {
  static const std::string kFirstChunk = FirstChunk();
  switch (wrapping) {
    case Wrapping::kSavePayload:
      return store::WriteFrame(FileKind::kSave, bytes);
    case Wrapping::kBonesPayload:
      return store::WriteFrame(FileKind::kBones, bytes);
    case Wrapping::kChunkPayload:
      return kFirstChunk +
             store::WriteFrame(FileKind::kRecording, bytes, store::LastChecksum(kFirstChunk));
    case Wrapping::kWholeFile:
      break;
  }
  return std::string(bytes);
}

void TryInput(std::string_view input) {
  if (input.empty()) return;
  const auto wrapping = static_cast<Wrapping>(static_cast<uint8_t>(input[0]) % kCountOf<Wrapping>);
  const std::string file = Wrap(wrapping, input.substr(1));
  TrySave(file);
  TryBones(file);
  TryRecording(file);
  InspectFile(BuiltInContent(), file).IgnoreError();
}

}  // namespace
}  // namespace yendor::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::TryInput({reinterpret_cast<const char*>(data), size});
  return 0;
}
