#include "support/starts.h"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "content/embedded_files.h"
#include "store/recording/recorder.h"
#include "support/player.h"
#include "turn/scenario_start.h"
#include "turn/step.h"

namespace yendor::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int kLongestScript = 100;
constexpr int kRandomMoves = 10;
constexpr int kRecordedSteps = 6;

std::string ReadSource(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(fs::path(YENDOR_SOURCE_DIR) / path).rdbuf();
  return text.str();
}

Scenario Parsed(const std::string& text, const std::string& changes = "") {
  auto scenario = ParseScenario(*BuiltInContent(), text, text.substr(0, text.find('\n')), changes);
  if (!scenario.ok()) Crash(scenario.status().ToString());
  return *std::move(scenario);
}

Game Started(const Scenario& scenario, bool wants_bones, EventLog& log) {
  auto game = StartScenario(scenario, {}, BuiltInContent(), wants_bones, log);
  if (!game.ok()) Crash(game.status().ToString());
  return *std::move(game);
}

// What the hero would leave by turning to stone here.
void AddBones(Game game, Samples& samples) {
  EventLog log;
  ApplyInput(game, Input::OfForce("bones.odds", {ForcedResult{}}), log).IgnoreError();
  for (int tries = 0; tries < 3 && !game.over(); ++tries) {
    game.hero.statuses[samples.bones.size() % 4 == 0 ? Status::kStoning : Status::kSick] = 1;
    Step(game, {.verb = Verb::kWait}, log);
  }
  if (game.bones != nullptr) samples.bones.push_back(*game.bones);
}

void AddMourner(Scenario scenario, Samples& samples) {
  std::erase_if(scenario.forced, [](const ForceSpec& spec) { return spec.roll == "bones.load"; });
  scenario.forced.push_back({.roll = "bones.load", .results = {true}});
  EventLog log;
  Game game = Started(scenario, true, log);
  if (game.schedule.question.topic == Topic::kBones) samples.mourners.push_back(std::move(game));
}

void AddSamples(const Scenario& scenario, Samples& samples) {
  const auto watch = [&](const Player& player, const Game& before, const Input& /*input*/) {
    const Game& game = player.game();
    if (game.schedule.question.topic == Topic::kBones) samples.mourners.push_back(game);
    if (game.schedule.question.topic != before.schedule.question.topic ||
        game.level.id != before.level.id || game.level.vault.phase != before.level.vault.phase ||
        game.invocation != before.invocation || game.over()) {
      samples.games.push_back(game);
    }
  };
  EventLog log;
  Choices noise(scenario.title);
  noise.TakeRest();
  Player player(Started(scenario, false, log), noise, watch);
  samples.games.push_back(player.game());
  player.FollowScript(scenario, log, kLongestScript);
  AddBones(player.game(), samples);
  if (!scenario.blueprint.drawn()) return;
  for (int move = 0; move < kRandomMoves && !player.game().over(); ++move) player.Move();
}

std::string Recorded(const Scenario& scenario) {
  EventLog log;
  Choices noise(scenario.title);
  noise.TakeRest();
  const Game start = Started(scenario, true, log);
  store::Recorder recorder(start);
  Player player(start, noise, [&](const Player& self, const Game& /*before*/, const Input& input) {
    recorder.Add(input, self.game(), self.log());
  });
  player.OfferBones(AllSamples().bones);
  player.FollowScript(scenario, log, kRecordedSteps);
  player.Give(Input::OfForce("bones.odds", {ForcedResult{}}));
  player.Give(Input::OfReseed(1));
  player.Give(Input::OfWantBones(false));
  if (!player.game().over()) player.Move();
  return recorder.Rest(&player.game());
}

}  // namespace

std::vector<std::string> ScenariosIn(const fs::path& folder) {
  std::vector<fs::path> paths;
  for (const auto& entry : fs::directory_iterator(fs::path(YENDOR_SOURCE_DIR) / folder)) {
    if (entry.path().extension() == ".toml") paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  std::vector<std::string> texts(paths.size());
  std::ranges::transform(paths, texts.begin(), ReadSource);
  return texts;
}

const std::vector<std::string>& StartTexts() {
  static const auto kTexts = [] {
    std::vector<std::string> texts = ScenariosIn("examples");
    std::ranges::move(ScenariosIn("fuzz/starts"), std::back_inserter(texts));
    return texts;
  }();
  return kTexts;
}

const std::vector<std::string>& ContentTexts() {
  static const std::vector<std::string> kTexts = [] {
    const std::string others =
        "\f[grue]\nsymbol = 'g'\nlevel = 2\nspeed = 9\nattacks = ['touch d4 cold']\ntraits = "
        "['flies']\n"
        "\f[wicker_rod]\nclass = 'wand'\neffect = 'fire'\ncharges = [1, 3]\ndice = "
        "'2d6'\nfrequency = 5\n";
    std::vector<std::string> texts;
    for (const EmbeddedFile& file : BuiltInPieceFiles()) texts.emplace_back(file.text);
    texts.push_back(texts.front() + others);
    texts.push_back(texts.front() + "\f\f\f" + std::string(BuiltInGodsFile().text));
    return texts;
  }();
  return kTexts;
}

const std::vector<Scenario>& Starts() {
  static const auto kStarts = [] {
    std::vector<Scenario> starts;
    for (const std::string& text : StartTexts()) starts.push_back(Parsed(text));
    const std::string explorer = ReadSource("fuzz/starts/explorer.toml");
    for (const Special special : AllOf<Special>()) {
      if (special == Special::kNone) continue;
      starts.push_back(Parsed(explorer, std::string("level = '") + NameOf(special) + "'"));
    }
    return starts;
  }();
  return kStarts;
}

const Samples& AllSamples() {
  static const auto kSamples = [] {
    Samples samples;
    for (const Scenario& scenario : Starts()) {
      AddSamples(scenario, samples);
      AddMourner(scenario, samples);
    }
    if (samples.bones.empty() || samples.mourners.empty()) Crash("no start has to do with bones");
    return samples;
  }();
  return kSamples;
}

const std::vector<std::string>& SampleRecordings() {
  static const auto kFiles = [] {
    std::vector<std::string> files;
    for (const Scenario& scenario : Starts()) {
      if (scenario.blueprint.drawn()) files.push_back(Recorded(scenario));
    }
    return files;
  }();
  return kFiles;
}

}  // namespace yendor::fuzz
