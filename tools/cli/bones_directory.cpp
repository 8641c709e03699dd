#include "cli/bones_directory.h"

#include <utility>

#include "cli/api.h"
#include "cli/files.h"

namespace yendor::cli {
namespace {

// Gives its new name, which replaces no record that was set aside before.
std::string SetAside(const std::filesystem::path& claimed, const std::filesystem::path& path) {
  for (int number = 1;; ++number) {
    std::string aside = path.string() + ".damaged" + (number > 1 ? std::to_string(number) : "");
    std::error_code problem;
    std::filesystem::create_hard_link(claimed, aside, problem);
    if (problem == std::errc::file_exists) continue;
    if (problem) return claimed.string();
    std::filesystem::remove(claimed, problem);
    return aside;
  }
}

}  // namespace

BonesDirectory::BonesDirectory(std::filesystem::path directory) : directory_(std::move(directory)) {
  std::error_code problem;
  std::filesystem::create_directories(directory_, problem);
  if (problem) {
    throw Failure(Exit::kBadInput,
                  directory_.string() + ": cannot keep bones there: " + problem.message());
  }
}

std::filesystem::path BonesDirectory::PathFor(const yd_game* game, yd_fact key) const {
  return directory_ / (Read(yd_game_fact, game, key) + ".bones");
}

bool BonesDirectory::Supply(yd_game* game) const {
  const std::filesystem::path path = PathFor(game, YD_FACT_WANTED_BONES_KEY);
  const std::filesystem::path claimed = PrivateName(path);
  std::error_code problem;
  std::filesystem::rename(path, claimed, problem);
  if (!problem) {
    try {
      const std::string bytes = ReadFile(claimed);
      if (bytes.empty()) throw Failure(Exit::kBadInput, "the file is empty");
      Call(yd_game_supply_bones, game, TextOf(bytes));
      std::filesystem::remove(claimed, problem);
      return true;
    } catch (const Failure& failure) {
      const std::string aside = SetAside(claimed, path);
      if (failure.exit() != Exit::kBadInput) throw;
      Complain({Exit::kSuccess,
                "warning: " + path.string() + ": " + failure.what() + "; set aside as " + aside});
    }
  }
  Call(yd_game_supply_bones, game, yd_text{});
  return false;
}

bool BonesDirectory::Keep(const yd_game* game) const {
  if (Get<yd_summary>(yd_game_summary, game).left_bones == 0) return false;
  return WriteNewFile(PathFor(game, YD_FACT_LEFT_BONES_KEY), Read(yd_game_take_bones, game));
}

}  // namespace yendor::cli
