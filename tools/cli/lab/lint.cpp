// yendor lint
#include "lab/lint/lint.h"

#include <filesystem>
#include <iostream>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/json_lines.h"
#include "cli/lab/results.h"
#include "cli/terminal.h"

namespace yendor::cli {

Exit Lint(const std::vector<std::string>& paths, const GameFlags& flags, bool json) {
  std::vector<ContentFile> files;
  std::vector<ContentFile> scenarios;
  for (auto& [name, text] : ReadContentFiles(flags.content))
    files.push_back({std::move(name), std::move(text)});
  for (const std::string& path : paths) {
    for (auto& [name, text] : ReadContentFiles({path})) {
      ContentFile file{std::filesystem::is_directory(path) ? name : path, std::move(text)};
      (lab::lint::IsScenario(file) ? scenarios : files).push_back(std::move(file));
    }
  }
  const size_t checked = files.size() + scenarios.size();
  lab::lint::Remarks remarks;
  const auto content = files.empty() && !scenarios.empty()
                           ? BuiltInContent()
                           : lab::lint::LintContent(std::move(files), remarks);
  for (const ContentFile& scenario : scenarios) lab::lint::LintScenario(content, scenario, remarks);

  const bool passed = remarks.all().empty();
  for (const auto& [check, message] : remarks.all()) {
    if (json) PrintLine({{"kind", "remark"}, {"check", check}, {"message", message}});
    if (!json) std::cout << Harmless(message) << " [" << check << "]\n";
  }
  if (json) {
    PrintLine({{"kind", "summary"},
               {"passed", passed},
               {"files", checked},
               {"remarks", remarks.all().size()}});
  } else {
    std::cout << (passed ? Tinted(Tint::kGreen, "PASS") : Tinted(Tint::kRed, "FAIL")) << ": "
              << Counted(remarks.all().size(), "problem") << " in "
              << (checked == 0 ? "the built-in content" : Counted(checked, "file")) << ".\n";
  }
  return passed ? Exit::kSuccess : Exit::kFailedCheck;
}

}  // namespace yendor::cli
