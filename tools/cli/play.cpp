// yendor play
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <iostream>

#include "absl/strings/ascii.h"

#include "cli/files.h"
#include "cli/session.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

void PrintPlayHelp() {
  std::cout
      << "  One line for each action, such as \"move ne 3\", \"attack jackal\", \"quaff f\" or\n"
         "  \"answer yes\". \"inventory\" lists the pack, and the end of input stops. Verbs:\n ";
  for (const yd_entry& verb : ListTable(YD_TABLE_VERBS)) {
    if (verb.number != 0) std::cout << ' ' << verb.name << (verb.number % 12 == 0 ? "\n " : "");
  }
  std::cout << '\n';
}

GameHandle NewGameFor(const yd_rules* rules, const PlayFlags& flags) {
  const yd_game_config config{.size = sizeof config,
                              .wants_bones = flags.bones.empty() ? 0U : 1U,
                              .seed = flags.game.seed.value_or(0),
                              .name = TextOf(flags.name),
                              .role = TextOf(flags.role),
                              .alignment = TextOf(flags.alignment)};
  return Make<GameHandle>(yd_game_new, rules, &config);
}

GameHandle OpenSave(const std::string& file, const PlayFlags& flags) {
  if (!flags.game.ruleset.empty() || !flags.game.options.empty()) {
    throw Failure(Exit::kBadInput,
                  file + ": a save keeps its own rules; leave out --ruleset and --option");
  }
  const std::string bytes = ReadFile(file);
  GameHandle game =
      AboutFile(file, [&] { return Make<GameHandle>(yd_game_open, nullptr, TextOf(bytes)); });
  if (flags.game.seed) Call(yd_game_reseed, game.get(), *flags.game.seed);
  if (!flags.bones.empty()) Call(yd_game_want_bones, game.get(), 1U);
  return game;
}

Session ResumeSession(const PlayFlags& flags, const yd_script_config& script, Display display) {
  if (flags.game.seed ||
      !(flags.game.ruleset + flags.name + flags.role + flags.alignment).empty() ||
      !flags.game.options.empty()) {
    throw Failure(Exit::kBadInput, "--resume keeps the recorded game's seed, rules and hero");
  }
  GrowingFile file(flags.resume);
  const RecordingHandle recording = OpenRecording(flags.resume);
  file.KeepOnly(Get<yd_recording_facts>(yd_recording_describe, recording.get()).whole_length);
  GameHandle game = AboutFile(flags.resume, [&] {
    return Make<GameHandle>(yd_recording_resume, recording.get(), nullptr);
  });
  if (!flags.bones.empty()) Call(yd_game_want_bones, game.get(), 1U);
  Session session(std::move(game), script, flags, display);
  session.AppendTo(std::move(file));
  return session;
}

Session OpenSession(const PlayFlags& flags, Display display) {
  const Rules rules = MakeRules(flags.game);
  // A new game is played blind; a file is usually a test, whose lines name things outright.
  yd_script_config script{.size = sizeof script,
                          .view = flags.files.empty() ? YD_VIEW_HERO : YD_VIEW_ALL_SEEING,
                          .file_name = TextOf("stdin")};
  if (!flags.resume.empty()) return ResumeSession(flags, script, display);
  if (flags.files.empty()) return {NewGameFor(rules.get(), flags), script, flags, display};
  if (!(flags.name + flags.role + flags.alignment).empty()) {
    throw Failure(Exit::kBadInput, "--name, --role and --alignment are for a new game");
  }
  const std::string& file = flags.files.front();
  if (!IsScenarioFile(file)) return {OpenSave(file, flags), script, flags, display};
  const ScenarioHandle scenario = LoadScenario(rules.get(), file);
  script.scenario = scenario.get();
  return {StartGame(scenario.get(), flags), script, flags, display};
}

volatile std::sig_atomic_t interrupted = 0;

// Ctrl-C, or a closed terminal, ends the input and keeps the game. A second one kills as usual.
void StopOnSignals() {
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { interrupted = 1; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
}

// A mistake costs only its own line.
Exit PlayLine(Session& session, const Display& display, const std::string& line, int number) {
  const std::string word = absl::AsciiStrToLower(absl::StripAsciiWhitespace(line));
  if (!display.json && (word == "help" || word == "?")) {
    PrintPlayHelp();
    return Exit::kSuccess;
  }
  if (!display.json && (word == "inventory" || word == "i")) {
    PrintInventory(session.game(), display.view);
    return Exit::kSuccess;
  }
  const uint32_t steps = Get<yd_summary>(yd_game_summary, session.game()).steps;
  Exit exit = Exit::kSuccess;
  try {
    session.Append(line, number);
    session.PlayQueue();
  } catch (const Failure& failure) {
    exit = Complain(failure);
  }
  const bool played = Get<yd_summary>(yd_game_summary, session.game()).steps != steps;
  if (played && !display.json) PrintMap(session.game(), display.view);
  return exit;
}

}  // namespace

Exit Play(const PlayFlags& flags, bool json) {
  const bool interactive = isatty(STDIN_FILENO) != 0 && !json;
  Display display = DisplayFor(flags, json, json ? YD_VIEW_ALL_SEEING : YD_VIEW_HERO);
  display.echoes = !interactive && !json;
  Session session = OpenSession(flags, display);
  session.Begin();
  if (!json) PrintMap(session.game(), display.view);
  const auto prompt = Get<yd_prompt>(yd_game_prompt, session.game());
  if (!json && prompt.form != YD_ANSWER_NONE) std::cout << "  " << prompt.question << '\n';
  if (interactive) std::cout << "  Type \"help\" for the verbs.\n";

  StopOnSignals();
  Exit worst = Exit::kSuccess;
  std::string line;
  for (int number = 1; !(interactive && session.over()); ++number) {
    // A person's lines are slow to come and dear to lose.
    constexpr int kLinesAtRisk = 50;
    session.StreamRecording(interactive && number % kLinesAtRisk == 0);
    std::cout << (interactive ? "> " : "") << std::flush;
    if (interrupted != 0 || !std::getline(std::cin, line)) break;
    worst = std::max(worst, PlayLine(session, display, line, number));
  }
  session.WriteFiles();
  session.ShowSummary(Json::object());
  // A person has seen each mistake and gone on; a pipe has not.
  return interactive ? Exit::kSuccess : worst;
}

}  // namespace yendor::cli
