// Shell completion scripts, written from a plain description of the command line.
#pragma once

#include <string>
#include <vector>

namespace yendor::cli {

struct FlagOutline {
  std::vector<std::string> names;  // With their dashes.
  std::string description;
  bool takes_value = false;
  bool takes_path = false;
  std::vector<std::string> choices;
};

struct CommandOutline {
  std::string name;
  std::string description;
  std::vector<FlagOutline> flags;
  bool takes_operands = false;
  std::vector<std::string> operand_choices;  // With none, an operand completes as a file name.
};

struct ProgramOutline {
  std::vector<FlagOutline> flags;  // Those that come before the command.
  std::vector<CommandOutline> commands;
};

// The words between the braces of a type in the help, as in "TEXT:{hero,all}".
std::vector<std::string> ChoicesOfType(const std::string& type);

// `shell` is "bash", "zsh" or "fish".
std::string CompletionScript(const std::string& shell, const ProgramOutline& program);

}  // namespace yendor::cli
