#include "cli/completions.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace yendor::cli {
namespace {

// ---- bash ----

constexpr const char* kBashOpening = R"script(# Written by `yendor completions bash`.
_yendor() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command='' word flags='' choices files=''
  # Bash splits --view=all into three words.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == -* ]] || { command=$word && break; }
  done
  case $command in
)script";

constexpr const char* kBashClosing = R"script(  esac
  if [[ $current == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$current")
  elif [[ $files ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$current")
  else
    mapfile -t COMPREPLY < <(compgen -W "${choices-$flags}" -- "$current")
  fi
}
complete -F _yendor yendor
)script";

std::string BashOffer(const std::vector<std::string>& choices, bool files) {
  return files ? "files=1" : absl::StrCat("choices='", absl::StrJoin(choices, " "), "'");
}

std::string BashCase(const CommandOutline& command) {
  std::vector<std::string> names;
  std::string cases;
  for (const FlagOutline& flag : command.flags) {
    names.insert(names.end(), flag.names.begin(), flag.names.end());
    if (!flag.takes_value) continue;
    absl::StrAppend(&cases, "        ", absl::StrJoin(flag.names, " | "), ") ",
                    BashOffer(flag.choices, flag.takes_path), " ;;\n");
  }
  const std::string operand =
      command.takes_operands ? BashOffer(command.operand_choices, command.operand_choices.empty())
                             : ":";
  return absl::StrCat("    '", command.name, "')\n      flags='", absl::StrJoin(names, " "),
                      "'\n      case $previous in\n", cases, "        *) ", operand,
                      " ;;\n      esac\n      ;;\n");
}

std::string BashScript(const ProgramOutline& program) {
  // Until a command is typed, the program is like a nameless one whose operands are commands.
  CommandOutline start{.flags = program.flags, .takes_operands = true};
  std::string cases;
  for (const CommandOutline& command : program.commands) {
    start.operand_choices.push_back(command.name);
    cases += BashCase(command);
  }
  return absl::StrCat(kBashOpening, BashCase(start), cases, kBashClosing);
}

// ---- zsh ----

constexpr const char* kZshOpening = R"script(#compdef yendor
# Written by `yendor completions zsh`.
_yendor() {
  local curcontext=$curcontext state state_descr line
  local -A opt_args
)script";

// The file may be autoloaded from $fpath, as the function's body, or sourced.
constexpr const char* kZshClosing = R"script(  esac
}
if [[ $funcstack[1] == _yendor ]]; then
  _yendor "$@"
else
  compdef _yendor yendor
fi
)script";

std::string ZshQuoted(const std::string& text) {
  return absl::StrCat("'", absl::StrReplaceAll(text, {{"'", "'\\''"}}), "'");
}

std::string ZshOffer(const std::vector<std::string>& choices, bool files) {
  return files ? "_files" : absl::StrCat("(", absl::StrJoin(choices, " "), ")");
}

std::string ZshFlags(const std::vector<FlagOutline>& flags) {
  std::string text;
  for (const FlagOutline& flag : flags) {
    const std::string description = absl::StrReplaceAll(flag.description, {{"]", "\\]"}});
    const std::string rest =
        flag.takes_value
            ? absl::StrCat("=[", description, "]:value:", ZshOffer(flag.choices, flag.takes_path))
            : absl::StrCat("[", description, "]");
    for (const std::string& name : flag.names) {
      // Without the star, zsh would not offer --option a second time.
      absl::StrAppend(&text, " \\\n        ", ZshQuoted(absl::StrCat("*", name, rest)));
    }
  }
  return text;
}

std::string ZshCase(const CommandOutline& command) {
  std::string text = absl::StrCat("    ", command.name, ")\n      _arguments");
  text += ZshFlags(command.flags);
  if (command.takes_operands) {
    absl::StrAppend(&text, " \\\n        '*:operand:",
                    ZshOffer(command.operand_choices, command.operand_choices.empty()), "'");
  }
  return text + "\n      ;;\n";
}

std::string ZshScript(const ProgramOutline& program) {
  std::string commands;
  std::string cases;
  for (const CommandOutline& command : program.commands) {
    absl::StrAppend(&commands, "    ", ZshQuoted(command.name + ":" + command.description), "\n");
    cases += ZshCase(command);
  }
  return absl::StrCat(kZshOpening, "  local -a subcommands=(\n", commands, "  )\n  _arguments -C",
                      ZshFlags(program.flags),
                      " \\\n        '1:command:{_describe command subcommands}' '*::word:->words'\n"
                      "  [[ $state == words ]] || return\n  case $words[1] in\n",
                      cases, kZshClosing);
}

// ---- fish ----

std::string FishQuoted(const std::string& text) {
  return absl::StrCat("'", absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"'", "\\'"}}), "'");
}

constexpr const char* kFishOpening = R"script(# Written by `yendor completions fish`.
function __yendor_command_is
    set -l words (commandline -opc)[2..]
    set -l operands (string match -v -- '-*' $words)
    test "$operands[1]" = "$argv[1]"
end
complete -c yendor -f
)script";

std::string FishStart(const std::string& command) {
  return absl::StrCat("complete -c yendor -n '__yendor_command_is ", command, "'");
}

std::string FishOffer(const std::vector<std::string>& choices, bool files) {
  return files ? " -F" : absl::StrCat(" -f -a '", absl::StrJoin(choices, " "), "'");
}

std::string FishFlags(const std::string& command, const std::vector<FlagOutline>& flags) {
  std::string text;
  for (const FlagOutline& flag : flags) {
    text += FishStart(command);
    for (const std::string& name : flag.names) {
      text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    if (flag.takes_value) absl::StrAppend(&text, " -r", FishOffer(flag.choices, flag.takes_path));
    absl::StrAppend(&text, " -d ", FishQuoted(flag.description), "\n");
  }
  return text;
}

std::string FishScript(const ProgramOutline& program) {
  std::string text = kFishOpening + FishFlags("", program.flags);
  for (const CommandOutline& command : program.commands) {
    absl::StrAppend(&text, FishStart(""), " -a ", command.name, " -d ",
                    FishQuoted(command.description), "\n", FishFlags(command.name, command.flags));
    if (command.takes_operands) {
      absl::StrAppend(&text, FishStart(command.name),
                      FishOffer(command.operand_choices, command.operand_choices.empty()), "\n");
    }
  }
  return text;
}

}  // namespace

std::vector<std::string> ChoicesOfType(const std::string& type) {
  const size_t opening = type.find('{');
  if (opening == std::string::npos) return {};
  const std::string listing = type.substr(opening + 1, type.find('}') - opening - 1);
  return absl::StrSplit(listing, ',');
}

std::string CompletionScript(const std::string& shell, const ProgramOutline& program) {
  if (shell == "zsh") return ZshScript(program);
  return shell == "fish" ? FishScript(program) : BashScript(program);
}

}  // namespace yendor::cli
