#include "lab/survey/survey.h"

#include <atomic>
#include <chrono>
#include <future>

#include "lab/survey/atlas.h"
#include "lab/survey/measures.h"
#include "lab/survey/plays.h"
#include "turn/start.h"
#include "turn/travel.h"
#include "worldgen/generate.h"

namespace yendor::lab::survey {
namespace {

constexpr std::chrono::milliseconds kBetweenReports(200);

// What the threads share.
class Surveyor {
 public:
  explicit Surveyor(const Settings& settings)
      : settings_(settings),
        ruleset_(std::make_shared<const Ruleset>(settings.ruleset)),
        plays_(settings.ruleset, settings.expected) {}

  Ledger Work() {
    Ledger ledger;
    for (uint64_t index = taken_++; index < settings_.seeds; index = taken_++) {
      SurveyDungeon(settings_.first_seed + index, ledger);
      plays_.Measure(settings_.first_seed + index, ledger);
      ++done_;
    }
    return ledger;
  }

  uint64_t done() const { return done_; }
  uint64_t levels() const { return levels_; }

 private:
  // All its levels are built in one game, so that each knows which uniques and relics exist.
  void SurveyDungeon(uint64_t seed, Ledger& ledger) {
    Game game = BlankGame(ruleset_, seed);
    EventLog log;
    Turn turn(game, log);
    const auto role = static_cast<Role>(1 + seed % (game.content().roles.size() - 1));
    PrepareGame(turn, {.seed = seed, .role = role});
    ledger.MoveTo({.seed = seed});
    MeasureLayout({game, settings_.expected, ledger});

    Atlas atlas;
    for (const Branch branch : AllOf<Branch>()) {
      for (LevelId id{.branch = branch, .number = 1}; game.layout.Has(id); ++id.number) {
        // Its other maps are the same for every seed, and are the linter's to check.
        if (branch == Branch::kHideout && id.number > 1) break;
        ++levels_;
        ledger.MoveTo({.seed = seed, .level = id, .special = game.layout.SpecialAt(id)});
        try {
          SurveyLevel(game, id, atlas, ledger);
        } catch (const std::exception& problem) {
          ledger.Breach({"win.connected", "a level can be built"}, problem.what());
        }
      }
    }
    atlas.Travel(seed, ledger);
  }

  void SurveyLevel(Game& game, LevelId id, Atlas& atlas, Ledger& ledger) const {
    const bool is_special = game.layout.SpecialAt(id) != Special::kNone;
    EventLog log;
    Trace trace;
    Turn turn(game, log, is_special || game.on(Option::kThemedRooms) ? &trace : nullptr);
    CreateLevel(turn, id);
    if (settings_.on_level) settings_.on_level(game.level);

    const Specimen specimen{game, settings_.expected, ledger};
    is_special ? MeasureSpecialLevel(specimen, trace) : MeasurePieces(specimen, trace);
    if (!is_special) MeasureMazeOdds(specimen);
    // What pieces bring would blur the counts of an ordinary level.
    if (!is_special && game.level.pieces.empty()) MeasureOrdinaryLevel(specimen);
    atlas.Add(specimen);
  }

  const Settings& settings_;
  std::shared_ptr<const Ruleset> ruleset_;
  StagedPlays plays_;
  std::atomic<uint64_t> taken_ = 0;
  std::atomic<uint64_t> done_ = 0;
  std::atomic<uint64_t> levels_ = 0;
};

}  // namespace

Report Survey(const Settings& settings) {
  Surveyor surveyor(settings);
  std::vector<std::future<Ledger>> workers;
  workers.reserve(settings.jobs);
  for (int job = 0; job < settings.jobs; ++job) {
    workers.push_back(std::async(std::launch::async, [&surveyor] { return surveyor.Work(); }));
  }

  Ledger total;
  for (std::future<Ledger>& worker : workers) {
    while (worker.wait_for(kBetweenReports) != std::future_status::ready) {
      if (settings.on_progress) settings.on_progress(surveyor.done());
    }
    total.Merge(worker.get());
  }
  return {.levels = surveyor.levels(), .comparisons = total.Judge()};
}

}  // namespace yendor::lab::survey
