// The commands, and the flags that main.cpp gathers for them.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace yendor::cli {

// In order of gravity, so that the worst of several is their maximum.
enum class Exit : uint8_t { kSuccess = 0, kFailedCheck = 1, kBadInput = 2 };

// Ends a command, or one file's share of it.
class Failure : public std::runtime_error {
 public:
  Failure(Exit exit, const std::string& message) : std::runtime_error(message), exit_(exit) {}

  Exit exit() const { return exit_; }

 private:
  Exit exit_;
};

// What every command that plays takes. Each overrides the file's own.
struct GameFlags {
  std::optional<uint64_t> seed;
  std::string ruleset;
  std::vector<std::string> options;
  std::vector<std::string> content;  // Directories, or single files.
};

struct PlayFlags {
  GameFlags game;
  std::vector<std::string> files;
  std::string record;
  std::string resume;
  std::string save;
  std::string bones;
  std::string view;  // "hero", "all", or empty for the command's default.
  std::string name;  // These three are for a new game.
  std::string role;
  std::string alignment;
  bool quiet = false;
};

struct ReplayFlags {
  std::vector<std::string> files;
  std::string view;
  std::vector<std::string> rules;  // These two filter the transcript.
  std::vector<std::string> kinds;
  std::optional<uint32_t> at;
  std::string save;
  std::string html;
  std::string asciicast;
  bool verify = false;
  bool standard = false;
  std::string bones;
  GameFlags other_rules;
};

struct RulesFlags {
  GameFlags game;
  std::string id;
  bool markdown = false;
};

struct DungeonFlags {
  GameFlags game;
  std::optional<std::string> level;
  std::string piece;
  bool gallery = false;
  bool key = false;
  bool measure = false;
  std::string svg;
  std::string role = "valkyrie";
};

struct BotFlags {
  GameFlags game;
  std::string role;
  std::string bones;
  std::string record;
  int games = 1;
  int jobs = 1;
  bool assisted = false;
  bool audits = false;
  bool trace = false;
};

struct FuzzFlags {
  GameFlags game;
  std::string file;
  std::string out;
  uint64_t steps = 1'000'000;
  uint64_t shrink_steps = 2'000'000;
  int jobs = 1;
  int two_run_every = 500;
  bool vary = false;
  bool no_audits = false;
};

struct SurveyFlags {
  GameFlags game;
  uint64_t seeds = 1000;
  int jobs = 1;
  std::string against;  // A preset, or empty for the rules that are surveyed.
};

struct ProveFlags {
  GameFlags game;
  std::string file;
  std::string out;
  std::optional<int> depth;
  int memory = 1024;  // In MiB.
  int narrow = 10;
  int branches = 1000;
  bool after_script = false;
};

Exit Run(const PlayFlags& flags, bool json);
Exit Play(const PlayFlags& flags, bool json);
Exit Replay(const ReplayFlags& flags, bool json);
Exit Diff(const std::string& one, const std::string& other, bool json);
Exit Lint(const std::vector<std::string>& paths, const GameFlags& flags, bool json);
Exit Inspect(const std::string& file, bool json);
Exit Bot(const BotFlags& flags, bool json);
Exit Fuzz(const FuzzFlags& flags, bool json);
Exit Prove(const ProveFlags& flags, bool json);
Exit ShowDungeon(const DungeonFlags& flags, bool json);
Exit Survey(const SurveyFlags& flags, bool json);
Exit ShowRules(const RulesFlags& flags, bool json);

// Prints it on standard error, and gives its exit status.
Exit Complain(const Failure& failure);

}  // namespace yendor::cli
