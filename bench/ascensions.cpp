// The suites that play parts of recorded ascensions again.
#include <zstd.h>

#include <map>
#include <memory>

#include "bench/suites.h"
#include "bench/tape.h"
#include "capi/handles.h"
#include "store/frame.h"

namespace yendor::bench {
namespace {

// Steps that begin and end on one level.
struct Stay {
  GamePointer start{nullptr, yd_game_free};
  std::vector<Deed> deeds;
};

using Stays = std::vector<Stay>;

Stays StaysIn(const std::vector<std::string>& recordings) {
  Stays stays;
  for (const std::string& path : recordings) {
    Tape tape(BytesOfFile(path));
    const GamePointer game = tape.GameAfter(0);
    stays.push_back({.start = CloneOf(game.get())});
    for (const Deed& deed : tape.Actions()) {
      deed.PlayOn(game.get());
      if (game->state.level.id == stays.back().start->state.level.id) {
        stays.back().deeds.push_back(deed);
      } else {
        stays.push_back({.start = CloneOf(game.get())});
      }
    }
  }
  return stays;
}

// The bot never goes there, so these are random walks: one from each area.
Stays StaysInHideout() {
  constexpr int kAreas = 64;
  constexpr size_t kLongestWalk = 300;
  Stays stays;
  Stream whim;
  for (int area = 1; area <= kAreas; ++area) {
    const GamePointer game =
        StartOf("level = 'hideout'\nhero = { level = 14, hp = 600 }\nstart = 'area_" +
                std::to_string(area) + "'");
    Stay& stay = stays.emplace_back(Stay{.start = CloneOf(game.get())});
    while (stay.deeds.size() < kLongestWalk && game->state.level.id == stay.start->state.level.id) {
      const auto way = static_cast<uint32_t>(whim.Between(YD_DIRECTION_N, YD_DIRECTION_NW));
      const yd_action move{.verb = YD_VERB_MOVE, .target = way};
      if (yd_game_step(game.get(), &move, nullptr) != YD_OK) break;
      stay.deeds.push_back({.action = move});
    }
  }
  return stays;
}

// Null for a place that is not measured.
const char* PlaceOf(const Level& level) {
  if (level.id == LevelId{.branch = Branch::kMain, .number = 1}) return "level_1";
  if (level.id.branch == Branch::kMines || level.id.branch == Branch::kGehennom) {
    return NameOf(level.id.branch);
  }
  constexpr EnumSet<Special> kMeasured{Special::kBigroom, Special::kCastle, Special::kAstral};
  return kMeasured.Has(level.special) ? NameOf(level.special) : nullptr;
}

// `play` takes a game and a deed.
template <class Play>
Job Replaying(const std::string& name, const std::shared_ptr<Stays>& stays, Play play) {
  return {name, [stays, play] {
            Tally tally;
            for (const Stay& stay : *stays) {
              GamePointer game = CloneOf(stay.start.get());
              for (const Deed& deed : stay.deeds) play(game, deed);
              tally.units += std::ssize(stay.deeds);
              tally.turns += game->state.turn - stay.start->state.turn;
            }
            return tally;
          }};
}

void PlayOnItself(GamePointer& game, const Deed& deed) { deed.PlayOn(game.get()); }

void PlayOnClone(GamePointer& game, const Deed& deed) {
  game = CloneOf(game.get());
  deed.PlayOn(game.get());
}

// In each game, the first stay with so many levels made.
Stays FirstWithLevels(Stays stays, size_t levels) {
  Stays found;
  for (Stay& stay : stays) {
    const Game& game = stay.start->state;
    if (game.departed == nullptr || game.departed->size() + 1 != levels) continue;
    if (found.empty() || found.back().start->state.seed != game.seed) {
      found.push_back(std::move(stay));
    }
  }
  if (found.empty()) throw std::runtime_error("no recording visits enough levels");
  return found;
}

Stays WithOneLevel(const Stays& stays) {
  Stays shallow;
  for (const Stay& stay : stays) {
    shallow.push_back({CloneOf(stay.start.get()), stay.deeds});
    shallow.back().start->state.departed = nullptr;
  }
  return shallow;
}

// Saving and loading one game, and what zstd alone takes for the same bytes.
class Archivist {
 public:
  explicit Archivist(const yd_game* game) : game_(CloneOf(game)) {
    plain_ = store::ReadOnlyPayload(store::FileKind::kSave, Save()).value();
  }

  Tally SaveAndLoad() {
    const std::string_view save = Save();
    Require(yd_game_load(game_.get(), {save.data(), save.size()}, nullptr));
    return {.units = 1};
  }

  Tally PackAndUnpack() {
    constexpr int kLevelOfSaves = 1;
    const size_t packed =
        ZSTD_compress(room_.data(), room_.size(), plain_.data(), plain_.size(), kLevelOfSaves);
    ZSTD_decompress(plain_.data(), plain_.size(), room_.data(), packed);
    return {.units = 1};
  }

  size_t plain_bytes() const { return plain_.size(); }

 private:
  std::string_view Save() {
    yd_buffer buffer{room_.data(), room_.size(), 0};
    Require(yd_game_save(game_.get(), &buffer, nullptr));
    return {room_.data(), buffer.length};
  }

  GamePointer game_;
  std::string room_ = std::string(size_t{16} << 20, '\0');
  std::string plain_;
};

}  // namespace

Suite Places(const std::vector<std::string>& recordings) {
  std::map<std::string, Stays> places;
  places["hideout"] = StaysInHideout();
  for (Stay& stay : StaysIn(recordings)) {
    const char* place = PlaceOf(stay.start->state.level);
    if (place != nullptr) places[place].push_back(std::move(stay));
  }
  Suite suite;
  for (auto& [place, stays] : places) {
    suite.jobs.push_back(Replaying(place, std::make_shared<Stays>(std::move(stays)), PlayOnItself));
  }
  return suite;
}

Suite Depths(const std::vector<std::string>& recordings) {
  constexpr size_t kLevels = 60;
  const auto deep = std::make_shared<Stays>(FirstWithLevels(StaysIn(recordings), kLevels));
  const auto shallow = std::make_shared<Stays>(WithOneLevel(*deep));
  const auto archivist = std::make_shared<Archivist>(deep->front().start.get());
  return {.jobs = {Replaying("deep_step", deep, PlayOnItself),
                   Replaying("deep_clone", deep, PlayOnClone),
                   Replaying("shallow_clone", shallow, PlayOnClone),
                   {"save_and_load", [archivist] { return archivist->SaveAndLoad(); }},
                   {"zstd", [archivist] { return archivist->PackAndUnpack(); }}},
          .sizes = {{"save", archivist->plain_bytes()}}};
}

}  // namespace yendor::bench
