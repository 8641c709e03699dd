// yendor bot: plays whole games from consecutive seeds, and sums them up.
#include "bot/bot.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <iomanip>
#include <iostream>
#include <map>
#include <mutex>

#include "cli/api.h"
#include "cli/bones_directory.h"
#include "cli/files.h"
#include "cli/json_lines.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

constexpr size_t kMostCausesShown = 12;

// Plays games on any number of threads, and shows each in order of seed.
class Tournament {
 public:
  Tournament(const BotFlags& flags, bool json)
      : flags_(flags), json_(json), rules_(MakeRules(flags.game)), lore_(rules_.get()) {
    for (const yd_entry& role : ListTable(YD_TABLE_ROLES)) roles_.emplace_back(role.name);
    if (!flags.role.empty()) roles_ = {flags.role};
    NewGame(0);  // A bad role is refused before anything is written.
    if (!flags.bones.empty()) bones_.emplace(flags.bones);
    if (flags.record.empty()) return;
    std::error_code problem;
    std::filesystem::create_directories(flags.record, problem);
    if (problem) {
      throw Failure(Exit::kBadInput,
                    flags.record + ": cannot keep recordings there: " + problem.message());
    }
  }

  std::vector<Json> PlayAll() {
    const int jobs = flags_.trace ? 1 : std::min(flags_.jobs, flags_.games);
    std::vector<std::future<void>> workers(jobs);
    for (auto& worker : workers) worker = std::async(std::launch::async, [this] { Work(); });
    for (auto& worker : workers) worker.get();
    ShowProgress("");
    return std::move(shown_);
  }

 private:
  // The role goes by the seed, so that any one game can be played again alone.
  GameHandle NewGame(int number) const {
    const uint64_t seed = flags_.game.seed.value_or(0) + static_cast<uint64_t>(number);
    const yd_game_config config{.size = sizeof config,
                                .wants_bones = flags_.bones.empty() ? 0U : 1U,
                                .seed = seed,
                                .role = TextOf(roles_[seed % roles_.size()]),
                                .assisted = flags_.assisted ? 1U : 0U};
    return Make<GameHandle>(yd_game_new, rules_.get(), &config);
  }

  void Work() {
    try {
      for (int number = next_++; number < flags_.games; number = next_++) {
        Finish(number, PlayOne(number));
      }
    } catch (...) {
      next_ = flags_.games;
      throw;
    }
  }

  Json PlayOne(int number) {
    const GameHandle handle = NewGame(number);
    yd_game* const game = handle.get();
    if (flags_.audits) Call(yd_game_audit_steps, game, 1U);
    if (!flags_.record.empty()) Call(yd_game_record, game, 1U);
    Json result = SummaryJson(game);  // A poisoned game gives no later one.

    int bones_met = 0;
    bot::Host host{.supply_bones = [&] {
      const std::scoped_lock lock(mutex_);
      bones_met += bones_->Supply(game) ? 1 : 0;
    }};
    if (flags_.trace) host.trace = [](std::string_view line) { std::cout << line << '\n'; };
    const bot::Report report = bot::Play(lore_, game, host);

    bool left_bones = false;
    if (uint64_t hash = 0; yd_game_hash(game, &hash, nullptr) == YD_OK) {
      left_bones = Conclude(game, report);
      result = SummaryJson(game);
    }
    const auto text_or_null = [](const std::string& text) {
      return text.empty() ? Json() : Json(text);
    };
    result.update({{"deepest", report.deepest},
                   {"lives_lent", report.lives_lent},
                   {"bones_met", bones_met},
                   {"left_bones", left_bones},
                   {"given_up", text_or_null(report.given_up)},
                   {"fault", text_or_null(report.fault)}});
    return result;
  }

  // Ends a game that was given up, and writes its files. True if it left bones.
  bool Conclude(yd_game* game, const bot::Report& report) {
    if (flags_.trace) {
      PrintMap(game, YD_VIEW_ALL_SEEING);
      PrintInventory(game, YD_VIEW_ALL_SEEING);
    }
    const yd_action quit{.verb = YD_VERB_QUIT};
    if (!report.given_up.empty()) Call(yd_game_step, game, &quit);
    if (!flags_.record.empty()) {
      const uint64_t seed = Get<yd_summary>(yd_game_summary, game).seed;
      WriteFile(std::filesystem::path(flags_.record) / (std::to_string(seed) + ".recording"),
                Read(yd_game_recording, game));
    }
    const std::scoped_lock lock(mutex_);
    return bones_ && bones_->Keep(game);
  }

  void Finish(int number, Json result) {
    const std::scoped_lock lock(mutex_);
    waiting_[number] = std::move(result);
    ShowProgress("");
    while (auto next = waiting_.extract(static_cast<int>(shown_.size()))) {
      json_ ? PrintLine(next.mapped()) : PrintGame(next.mapped());
      shown_.push_back(std::move(next.mapped()));
    }
    ShowProgress(std::to_string(shown_.size() + waiting_.size()) + " of " +
                 std::to_string(flags_.games) + " games");
  }

  static void PrintGame(const Json& game) {
    std::string ending = game["status"];
    if (game["cause_of_death"].is_string()) ending = game["cause_of_death"];
    if (game["given_up"].is_string()) ending = "gave up " + game["given_up"].get<std::string>();
    if (game["fault"].is_string()) ending = "FAULT: " + game["fault"].get<std::string>();
    std::cout << "seed " << game["seed"] << ", " << game["role"].get<std::string>() << ", depth "
              << game["deepest"] << ", turn " << game["turn"] << ": "
              << Tinted(game["status"] == "ascended" ? Tint::kGreen : Tint::kPlain, ending) << '\n';
  }

  static void ShowProgress(const std::string& text) {
    if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\033[K" << text << std::flush;
  }

  const BotFlags& flags_;
  bool json_;
  Rules rules_;
  bot::Lore lore_;
  std::vector<std::string> roles_;
  std::optional<BonesDirectory> bones_;
  std::atomic<int> next_ = 0;
  std::mutex mutex_;  // For the bones, and all that follows.
  std::map<int, Json> waiting_;
  std::vector<Json> shown_;
};

// How often each text occurs under a key, the commonest first.
template <class Test>
Json Tally(const std::vector<Json>& games, const char* key, Test counts) {
  std::map<std::string, int> by_text;
  for (const Json& game : games) {
    if (game[key].is_string() && counts(game)) ++by_text[game[key]];
  }
  std::vector<std::pair<std::string, int>> rows(by_text.begin(), by_text.end());
  std::ranges::sort(rows, {}, [](const auto& row) { return std::pair(-row.second, row.first); });
  Json tally = Json::object();
  for (const auto& [text, count] : rows) tally[text] = count;
  return tally;
}

Json TotalsOf(const std::vector<Json>& games) {
  const auto count = [&](const char* key, const Json& value) {
    return std::ranges::count_if(games, [&](const Json& game) { return game[key] == value; });
  };
  std::vector<int> depths;
  int bones_met = 0;
  for (const Json& game : games) {
    depths.push_back(game["deepest"]);
    bones_met += game["bones_met"].get<int>();
  }
  std::ranges::sort(depths);
  Json by_depth = Json::object();
  for (const int depth : depths) by_depth[std::to_string(depth)] = count("deepest", depth);
  const auto all = static_cast<int64_t>(games.size());
  return {{"kind", "totals"},
          {"games", all},
          {"ascended", count("status", "ascended")},
          {"died", count("status", "died")},
          {"escaped", count("status", "escaped")},
          {"given_up", all - count("given_up", nullptr)},
          {"faults", all - count("fault", nullptr)},
          {"median_deepest", depths[(depths.size() - 1) / 2]},
          {"deepest", by_depth},
          {"wins_by_role",
           Tally(games, "role", [](const Json& game) { return game["status"] == "ascended"; })},
          {"causes_of_death", Tally(games, "cause_of_death", [](const Json&) { return true; })},
          {"bones_left", count("left_bones", true)},
          {"bones_met", bones_met}};
}

void PrintTally(const char* title, const Json& tally, size_t most) {
  if (tally.empty()) return;
  std::cout << title << ":\n";
  size_t shown = 0;
  for (const auto& [name, count] : tally.items()) {
    if (shown++ == most) break;
    std::cout << std::setw(7) << count.get<int>() << "  " << name << '\n';
  }
  if (tally.size() > most) std::cout << "         and " << tally.size() - most << " rarer\n";
}

void PrintTotals(const Json& totals, bool has_bones) {
  std::cout << '\n'
            << totals["games"] << (totals["games"] == 1 ? " game: " : " games: ")
            << totals["ascended"] << " ascended, " << totals["died"] << " died, "
            << totals["escaped"] << " escaped, " << totals["given_up"] << " given up, "
            << totals["faults"] << " with faults\n"
            << "Median deepest level: " << totals["median_deepest"] << '\n';
  if (has_bones) {
    std::cout << "Bones: " << totals["bones_left"] << " left, " << totals["bones_met"] << " met\n";
  }
  PrintTally("Games by deepest level", totals["deepest"], totals["deepest"].size());
  PrintTally("Wins by role", totals["wins_by_role"], totals["wins_by_role"].size());
  PrintTally("Causes of death", totals["causes_of_death"], kMostCausesShown);
}

}  // namespace

Exit Bot(const BotFlags& flags, bool json) {
  if (flags.trace && json) throw Failure(Exit::kBadInput, "--trace is text, so it excludes --json");
  const Json totals = TotalsOf(Tournament(flags, json).PlayAll());
  json ? PrintLine(totals) : PrintTotals(totals, !flags.bones.empty());
  return totals["faults"] == 0 ? Exit::kSuccess : Exit::kFailedCheck;
}

}  // namespace yendor::cli
