// yendor replay --verify
#include <algorithm>
#include <array>
#include <filesystem>
#include <iostream>
#include <map>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli/files.h"
#include "cli/replay/replay.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

constexpr std::array kVerdicts{"verified", "differs", "other_revision", "cut_short",
                               "not_standard"};

std::vector<std::string> ReadAllBones(const std::string& directory) {
  std::vector<std::string> files;
  if (directory.empty()) return files;
  std::error_code problem;
  for (const auto& entry : std::filesystem::directory_iterator(directory, problem)) {
    if (entry.path().extension() == ".bones") files.push_back(ReadFile(entry.path()));
  }
  if (problem) throw Failure(Exit::kBadInput, directory + ": cannot read it: " + problem.message());
  return files;
}

Json MentionJson(const yd_mention& event) {
  if (event.rule[0] == '\0') return {};
  return {{"rule", event.rule}, {"key", event.key}, {"message", event.message}};
}

void PrintMention(const char* label, const yd_mention& event) {
  const std::string words = event.message[0] != '\0' ? event.message : event.key;
  std::cout << label
            << Harmless(event.rule[0] == '\0' ? "no event" : words + "  [" + event.rule + "]")
            << '\n';
}

// The rule that now acts where it did not, or else the one that no longer does.
std::string RuleToBlame(const yd_verification& result) {
  if (result.is.rule[0] != '\0') return result.is.rule;
  return result.was.rule[0] != '\0' ? result.was.rule : "(no event)";
}

class Tribunal {
 public:
  Tribunal(const ReplayFlags& flags, bool json)
      : rules_(MakeRules(flags.other_rules)),
        bones_(ReadAllBones(flags.bones)),
        standard_(flags.standard),
        json_(json) {}

  Exit Judge(const std::string& file) {
    Reel reel(file);
    yd_verification result{.size = sizeof result};
    const std::string cause = AboutFile(file, [&] { return Check(reel, result); });
    if (result.verdict == YD_VERDICT_DIFFERS || result.verdict == YD_VERDICT_OTHER_REVISION) {
      files_by_rule_[RuleToBlame(result)].push_back(file);
    }
    json_ ? PrintJson(reel, result, cause) : Print(file, result, cause);
    if (result.verdict != YD_VERDICT_VERIFIED) return Exit::kFailedCheck;
    ++verified_;
    return Exit::kSuccess;
  }

  void SumUp(size_t files) const {
    for (const auto& [rule, names] : files_by_rule_) {
      if (json_) {
        PrintLine({{"kind", "group"}, {"rule", rule}, {"files", names}});
      } else {
        std::cout << Harmless(absl::StrCat(names.size(), " first differ at ", rule, ": ",
                                           absl::StrJoin(names, " ")))
                  << '\n';
      }
    }
    if (!json_) std::cout << verified_ << " verified, " << files - verified_ << " not\n";
  }

 private:
  // Gives the cause of any verdict but the first.
  std::string Check(const Reel& reel, yd_verification& result) const {
    std::vector<yd_text> bones(bones_.size());
    std::ranges::transform(bones_, bones.begin(), TextOf);
    const yd_verify_config config{.size = sizeof config,
                                  .standard = standard_ ? 1U : 0U,
                                  .bones = bones.data(),
                                  .bones_count = bones.size()};
    yd_error error{};
    const yd_status status =
        yd_recording_verify(reel.recording(), rules_.get(), &config, &result, &error);
    if (status != YD_OK && status != YD_CHECK_FAILED) ThrowFailure(error);
    return error.message;
  }

  static void Print(const std::string& file, const yd_verification& result,
                    const std::string& cause) {
    const bool passed = result.verdict == YD_VERDICT_VERIFIED;
    std::cout << Tinted(passed ? Tint::kGreen : Tint::kRed, kVerdicts.at(result.verdict)) << ' '
              << Harmless(file) << ": "
              << (passed ? absl::StrCat("to step ", result.step, ", hash ", HashText(result.hash))
                         : Harmless(cause))
              << '\n';
    if (result.was.rule[0] != '\0' || result.is.rule[0] != '\0') {
      PrintMention("  was: ", result.was);
      PrintMention("  now: ", result.is);
    }
    if (result.reworded > 0)
      std::cout << "  Steps that are now worded otherwise: " << result.reworded << '\n';
  }

  static void PrintJson(Reel& reel, const yd_verification& result, const std::string& cause) {
    reel.Seek(result.step);
    Json summary = RecordedSummary(reel, result.step);
    summary.update({{"verdict", kVerdicts.at(result.verdict)},
                    {"hash", HashText(result.hash)},
                    {"reworded", result.reworded}});
    if (result.verdict != YD_VERDICT_VERIFIED) {
      summary.update({{"cause", cause},
                      {"subsystem", result.subsystem},
                      {"was", MentionJson(result.was)},
                      {"now", MentionJson(result.is)}});
    }
    PrintLine(summary);
  }

  Rules rules_;
  std::vector<std::string> bones_;
  bool standard_;
  bool json_;
  size_t verified_ = 0;
  std::map<std::string, std::vector<std::string>> files_by_rule_;
};

}  // namespace

Exit VerifyAll(const ReplayFlags& flags, bool json) {
  Tribunal tribunal(flags, json);
  Exit worst = Exit::kSuccess;
  for (const std::string& file : flags.files) {
    try {
      worst = std::max(worst, tribunal.Judge(file));
    } catch (const Failure& failure) {
      worst = std::max(worst, Complain(failure));
    }
  }
  if (flags.files.size() > 1) tribunal.SumUp(flags.files.size());
  return worst;
}

}  // namespace yendor::cli
