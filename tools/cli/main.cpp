// The yendor command: its flags, and nothing else.
#include <charconv>
#include <iostream>

#include "CLI/CLI.hpp"
#include "cli/commands.h"
#include "cli/completions.h"
#include "yendor/yendor.h"

namespace yendor::cli {
namespace {

// CLI11 would read "010" as octal and "-1" as the largest seed.
uint64_t ParseSeed(const std::string& text) {
  uint64_t seed = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, problem] = std::from_chars(text.data(), end, seed);
  if (problem != std::errc{} || stop != end) {
    throw CLI::ValidationError("--seed", "must be a whole number from 0 to 18446744073709551615");
  }
  return seed;
}

void AddRulesFlags(CLI::App& command, GameFlags& flags) {
  // The engine refuses other names, in its own words; the braces are for help and completion.
  command.add_option("--ruleset", flags.ruleset, "The preset for every option")
      ->type_name("NAME:{guide,nethack,expanded}");
  command
      .add_option("--option", flags.options,
                  "One option, as in vault_leave=nethack; may be repeated")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
}

void AddContentFlag(CLI::App& command, GameFlags& flags) {
  command
      .add_option("--content", flags.content,
                  "Add the monsters, items, gods, pieces and levels in this directory")
      ->type_name("DIR")
      ->allow_extra_args(false);
}

void AddGameFlags(CLI::App& command, GameFlags& flags) {
  command
      .add_option_function<std::string>(
          "--seed", [&flags](const std::string& text) { flags.seed = ParseSeed(text); }, "The seed")
      ->type_name("N");
  AddRulesFlags(command, flags);
  AddContentFlag(command, flags);
}

void AddViewFlag(CLI::App& command, std::string& view) {
  command.add_option("--view", view, "Show what the hero knows, or everything")
      ->check(CLI::IsMember({"hero", "all"}));
}

void AddPlayFlags(CLI::App& command, PlayFlags& flags) {
  AddGameFlags(command, flags.game);
  command.add_option("--record", flags.record, "Write a recording")->type_name("FILE");
  command.add_option("--save", flags.save, "Save the game at the end")->type_name("FILE");
  command.add_option("--bones", flags.bones, "Leave and find bones in this directory")
      ->type_name("DIR");
  AddViewFlag(command, flags.view);
}

void AddReplayFlags(CLI::App& command, ReplayFlags& flags) {
  command.add_option("file", flags.files, "Recordings")->required();
  AddViewFlag(command, flags.view);
  command.add_option("--rule", flags.rules, "Show only events of this rule, or family of rules")
      ->type_name("ID")
      ->allow_extra_args(false);
  command.add_option("--kind", flags.kinds, "Show only events of this kind, such as died")
      ->type_name("KIND")
      ->allow_extra_args(false);
  CLI::Option* at = command.add_option("--at", flags.at, "Show the map, status and pack at a step")
                        ->type_name("STEP")
                        ->excludes("--rule", "--kind");
  command.add_option("--save", flags.save, "Save the game at that step, to play on from it")
      ->type_name("FILE")
      ->needs(at);
  command.add_option("--html", flags.html, "Write a page that plays it")
      ->type_name("FILE")
      ->excludes("--rule", "--kind", "--at");
  command.add_option("--asciicast", flags.asciicast, "Write it for a terminal player")
      ->type_name("FILE")
      ->excludes("--rule", "--kind", "--at");
  CLI::Option* verify =
      command.add_flag("--verify", flags.verify, "Play each again, and compare everything stored")
          ->excludes("--rule", "--kind", "--at", "--html", "--asciicast", "--view");
  AddRulesFlags(command, flags.other_rules);
  for (const char* name : {"--ruleset", "--option"}) {
    command.get_option(name)->excludes("--rule", "--kind", "--at", "--html", "--asciicast",
                                       "--view");
  }
  CLI::Option* standard =
      command
          .add_flag("--standard", flags.standard, "Also check that it is a fair tournament game")
          ->needs(verify)
          ->excludes("--ruleset", "--option");
  command.add_option("--bones", flags.bones, "The bones that a standard game may use")
      ->type_name("DIR")
      ->needs(standard);
}

void AddDungeonFlags(CLI::App& command, DungeonFlags& flags) {
  command.add_option("--level", flags.level, "Show one level's map, as in oracle, mines:3 or 5")
      ->type_name("NAME");
  command.add_option("--piece", flags.piece, "Show a level that has this piece, as in piece.cross")
      ->type_name("ID");
  command.add_flag("--key", flags.key, "Write the hideout's areas and rosters as Markdown")
      ->needs("--level");
  command.add_flag("--measure", flags.measure, "Show the linter's measures of the level")
      ->needs("--level")
      ->excludes("--key");
  command.add_flag("--gallery", flags.gallery, "Show every piece, as Markdown")
      ->excludes("--level", "--piece");
  command.add_option("--svg", flags.svg, "Write the diagram or the map as a picture too")
      ->type_name("FILE");
  AddGameFlags(command, flags.game);
  command.add_option("--role", flags.role, "Whose Quest it is")
      ->type_name("NAME")
      ->capture_default_str();
}

void AddBotFlags(CLI::App& command, BotFlags& flags) {
  command.add_option("--games", flags.games, "Games to play, from consecutive seeds")
      ->check(CLI::Range(1, 1'000'000))
      ->capture_default_str();
  command
      .add_option("--jobs", flags.jobs, "Threads to play on; without --bones it changes no result")
      ->check(CLI::Range(1, 1024));
  AddGameFlags(command, flags.game);
  command.add_option("--role", flags.role, "Every hero's role; by default, each role in turn")
      ->type_name("NAME");
  command.add_flag("--assisted", flags.assisted,
                   "Play a hero who cannot die and sees the whole map");
  command.add_flag("--audits", flags.audits, "Check the invariants at every step");
  command.add_option("--bones", flags.bones, "Leave and find bones in this directory")
      ->type_name("DIR");
  command
      .add_option("--record", flags.record, "Write each game's SEED.recording in this directory")
      ->type_name("DIR");
  command.add_flag("--trace", flags.trace, "Show each change of goal, and the last map and pack");
}

void AddFuzzFlags(CLI::App& command, FuzzFlags& flags) {
  CLI::Option* scenario =
      command.add_option("scenario", flags.file, "The start and its invariants; by default, any");
  const CLI::Range step_count(int64_t{1}, int64_t{1'000'000'000'000});
  command.add_option("--steps", flags.steps, "Steps to play in all")
      ->check(step_count)
      ->capture_default_str();
  command
      .add_option("--shrink-steps", flags.shrink_steps, "Steps to spend on a round of shrinking")
      ->check(step_count)
      ->capture_default_str();
  command.add_option("--jobs", flags.jobs, "Threads to play on; it changes no result")
      ->check(CLI::Range(1, 1024));
  AddGameFlags(command, flags.game);
  command.add_option("--out", flags.out, "Write the shrunk counterexample")->type_name("FILE");
  command.add_flag("--vary", flags.vary, "Vary the scenario's hero, surroundings and options too")
      ->needs(scenario);
  command.add_option("--two-run-every", flags.two_run_every, "Steps between two-run audits, or 0")
      ->check(CLI::Range(0, 1'000'000))
      ->capture_default_str();
  command.add_flag("--no-audits", flags.no_audits, "Check nothing, to measure what checks cost");
}

void AddProveFlags(CLI::App& command, ProveFlags& flags) {
  command.add_option("scenario", flags.file, "The start, its invariants and its goal")->required();
  command.add_option("--depth", flags.depth, "Moves to search; by default the file's proof_depth")
      ->check(CLI::Range(0, 10'000));
  AddGameFlags(command, flags.game);
  command.add_option("--out", flags.out, "Write the counterexample, or else the way to the goal")
      ->type_name("FILE");
  command.add_flag("--after-script", flags.after_script, "Search from the end of the script");
  const auto add_limit = [&](const char* name, int& limit, const char* text, int least, int most) {
    command.add_option(name, limit, text)->check(CLI::Range(least, most))->capture_default_str();
  };
  add_limit("--memory", flags.memory, "Stop when the states take so many MiB", 1, 1 << 20);
  add_limit("--narrow", flags.narrow, "Try only the ends of a range of more values", 2, 10'000);
  add_limit("--branches", flags.branches, "Most outcomes to try for one step", 1, 100'000);
}

void AddSurveyFlags(CLI::App& command, SurveyFlags& flags) {
  command.add_option("--seeds", flags.seeds, "Dungeons to build, from --seed upward")
      ->check(CLI::Range(1, 1'000'000))
      ->capture_default_str();
  command.add_option("--jobs", flags.jobs, "Threads to build on; it changes no result")
      ->check(CLI::Range(1, 1024));
  AddGameFlags(command, flags.game);
  command.add_option("--against", flags.against, "Compare with this preset's numbers instead")
      ->check(CLI::IsMember({"guide", "nethack", "expanded"}));
}

struct Flags {
  bool json = false;
  PlayFlags play;
  ReplayFlags replay;
  std::vector<std::string> compared;
  std::string inspected;
  std::vector<std::string> linted;
  GameFlags lint;
  BotFlags bot;
  FuzzFlags fuzz;
  ProveFlags prove;
  SurveyFlags survey;
  RulesFlags rules;
  DungeonFlags dungeon;
  std::string shell;
};

void AddCommands(CLI::App& app, Flags& flags, Exit& exit) {
  const auto add = [&](const char* name, const char* description, auto perform) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(name, description);
    command.add_flag("--json", flags.json, "Write JSON Lines");
    command.callback([&exit, perform] { exit = perform(); });
    return command;
  };

  CLI::App& run = add("run", "Play scenarios' scripts, and total the results",
                      [&flags] { return Run(flags.play, flags.json); });
  run.add_option("scenario", flags.play.files, "Scenario files")->required();
  AddPlayFlags(run, flags.play);
  run.add_flag("-q,--quiet", flags.play.quiet, "Show only the results");

  CLI::App& play = add("play", "Play script lines from standard input; a new game by default",
                       [&flags] { return Play(flags.play, flags.json); });
  play.add_option("file", flags.play.files, "A scenario (.toml) or a save")->expected(0, 1);
  AddPlayFlags(play, flags.play);
  play.add_option("--resume", flags.play.resume,
                  "Go on with a recorded game, and with its recording")
      ->type_name("FILE")
      ->excludes("file", "--record");
  play.add_option("--name", flags.play.name, "A new hero's name");
  play.add_option("--role", flags.play.role, "A new hero's role")->type_name("NAME");
  play.add_option("--alignment", flags.play.alignment, "A new hero's alignment")
      ->type_name("NAME:{lawful,neutral,chaotic}");

  AddReplayFlags(add("replay", "Show recordings, or check them against the rules",
                     [&flags] { return Replay(flags.replay, flags.json); }),
                 flags.replay);

  add("diff", "Show where two recordings, saves or bones files first differ",
      [&flags] { return Diff(flags.compared[0], flags.compared[1], flags.json); })
      .add_option("file", flags.compared, "The two files")
      ->required()
      ->expected(2);

  add("inspect", "Show a save, recording or bones file as JSON",
      [&flags] { return Inspect(flags.inspected, flags.json); })
      .add_option("file", flags.inspected, "The file")
      ->required();

  AddBotFlags(add("bot", "Play whole games, and sum them up",
                  [&flags] { return Bot(flags.bot, flags.json); }),
              flags.bot);

  AddFuzzFlags(add("fuzz", "Play at random under the audits, and shrink any failure",
                   [&flags] { return Fuzz(flags.fuzz, flags.json); }),
               flags.fuzz);

  AddProveFlags(add("prove", "Search every action and roll for a broken invariant, or a goal",
                    [&flags] { return Prove(flags.prove, flags.json); }),
                flags.prove);

  AddDungeonFlags(add("dungeon", "Show a seed's branches and levels, or one level's map",
                      [&flags] { return ShowDungeon(flags.dungeon, flags.json); }),
                  flags.dungeon);

  AddSurveyFlags(add("survey", "Build many dungeons, and compare them with the rules' odds",
                     [&flags] { return Survey(flags.survey, flags.json); }),
                 flags.survey);

  CLI::App& lint = add("lint", "Check content and scenarios for mistakes",
                       [&flags] { return Lint(flags.linted, flags.lint, flags.json); });
  lint.add_option("path", flags.linted, "Directories or files; by default, the built-in content");
  AddContentFlag(lint, flags.lint);
  CLI::App& rules = add("rules", "Show the rule reference, with options and rolls",
                        [&flags] { return ShowRules(flags.rules, flags.json); });
  rules.add_option("id", flags.rules.id, "A rule, a roll, an option, or a family such as vault");
  AddContentFlag(rules, flags.rules.game);
  rules.add_flag("--markdown", flags.rules.markdown, "Write it as a page of the manual");
}

CommandOutline OutlineCommand(const CLI::App& command) {
  CommandOutline outline{.name = command.get_name(), .description = command.get_description()};
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_positional()) {
      outline.takes_operands = true;
      outline.operand_choices = ChoicesOfType(option->get_type_name());
      continue;
    }
    FlagOutline& flag = outline.flags.emplace_back();
    for (const std::string& name : option->get_snames()) flag.names.push_back("-" + name);
    for (const std::string& name : option->get_lnames()) flag.names.push_back("--" + name);
    flag.description = option->get_description();
    flag.takes_value = option->get_items_expected_max() > 0;
    flag.takes_path = option->get_type_name() == "FILE" || option->get_type_name() == "DIR";
    flag.choices = ChoicesOfType(option->get_type_name());
  }
  return outline;
}

ProgramOutline OutlineProgram(const CLI::App& app) {
  ProgramOutline outline{.flags = OutlineCommand(app).flags};
  // Without a filter, CLI11 gives only the command that was typed.
  for (const CLI::App* command : app.get_subcommands([](const CLI::App*) { return true; })) {
    outline.commands.push_back(OutlineCommand(*command));
  }
  return outline;
}

void AddCompletionsCommand(CLI::App& app, std::string& shell) {
  CLI::App& command = *app.add_subcommand("completions", "Write a shell's completion script");
  command.add_option("shell", shell, "The shell")
      ->required()
      ->check(CLI::IsMember({"bash", "zsh", "fish"}));
  command.callback([&app, &shell] { std::cout << CompletionScript(shell, OutlineProgram(app)); });
}

Exit Main(int count, char** arguments) {
  CLI::App app("Yendor: a deterministic rules engine for a NetHack-style dungeon.", "yendor");
  app.footer("Exit status: 0 for success, 1 for a failed check, 2 for bad usage or input.");
  app.set_version_flag("--version", std::string("yendor ") + yd_version() + " (rules revision " +
                                        std::to_string(yd_rules_revision()) + ")");
  app.require_subcommand(0, 1);
  Flags flags;
  Exit exit = Exit::kSuccess;
  app.add_flag("--json", flags.json, "Write JSON Lines");
  AddCommands(app, flags, exit);
  AddCompletionsCommand(app, flags.shell);
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& problem) {
    return app.exit(problem) == 0 ? Exit::kSuccess : Exit::kBadInput;
  } catch (const Failure& failure) {
    return Complain(failure);
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return Exit::kBadInput;
  }
  return std::cout.flush() ? exit : Complain({Exit::kBadInput, "cannot write to standard output"});
}

}  // namespace
}  // namespace yendor::cli

int main(int count, char** arguments) {
  try {
    return static_cast<int>(yendor::cli::Main(count, arguments));
  } catch (const std::exception& problem) {
    std::cerr << "yendor: " << problem.what() << '\n';
    return static_cast<int>(yendor::cli::Exit::kBadInput);
  }
}
