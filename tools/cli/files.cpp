#include "cli/files.h"

#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

#include "absl/strings/match.h"
#include "cli/commands.h"

namespace yendor::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLargestFile = size_t{256} << 20;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::error_code LastError() { return {errno, std::generic_category()}; }

[[noreturn]] void FailOn(const fs::path& path, const char* deed, std::error_code cause) {
  throw Failure(Exit::kBadInput, path.string() + ": cannot " + deed + ": " + cause.message());
}

bool WriteAll(const fs::path& path, const char* mode, std::string_view bytes, bool durably) {
  const File file(std::fopen(path.c_str(), mode), std::fclose);
  return file != nullptr &&
         std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
         std::fflush(file.get()) == 0 && (!durably || fsync(fileno(file.get())) == 0);
}

// Writes a draft, and gives it its real name by `publish` only once it is whole.
template <class Publisher>
std::error_code WriteVia(const fs::path& path, std::string_view bytes, Publisher publish) {
  const fs::path draft = PrivateName(path);
  std::error_code problem;
  if (WriteAll(draft, "wb", bytes, true)) {
    publish(draft, problem);
  } else {
    problem = LastError();
  }
  std::error_code ignored;
  fs::remove(draft, ignored);
  return problem;
}

}  // namespace

fs::path PrivateName(const fs::path& path) {
  std::random_device entropy;
  const uint64_t token = std::uniform_int_distribution<uint64_t>()(entropy);
  return path.parent_path() / (".yendor-" + std::to_string(token));
}

std::string ReadFile(const fs::path& path) {
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (file == nullptr) FailOn(path, "read it", LastError());
  std::string bytes;
  std::array<char, size_t{1} << 16> block;
  for (size_t count = block.size(); count == block.size();) {
    count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) FailOn(path, "read it", LastError());
    bytes.append(block.data(), count);
    if (bytes.size() > kLargestFile) {
      throw Failure(Exit::kBadInput, path.string() + ": it is larger than the limit of 256 MiB");
    }
  }
  return bytes;
}

std::vector<NamedText> ReadContentFiles(const std::vector<std::string>& paths) {
  std::vector<NamedText> files;
  for (const fs::path given : paths) {
    std::error_code problem;
    if (!fs::is_directory(given, problem)) {
      files.push_back({given.filename().string(), ReadFile(given)});
      continue;
    }
    const size_t before = files.size();
    for (fs::recursive_directory_iterator entry(given, problem), end; !problem && entry != end;
         entry.increment(problem)) {
      const fs::path& path = entry->path();
      if (path.filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (absl::EndsWithIgnoreCase(path.string(), ".toml") && !entry->is_directory()) {
        files.push_back({path.lexically_relative(given).generic_string(), ReadFile(path)});
      }
    }
    if (problem) FailOn(given, "read it", problem);
    if (files.size() == before)
      throw Failure(Exit::kBadInput, given.string() + ": it holds no .toml file");
  }
  return files;
}

void WriteFile(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;
  // A device or a pipe must be written to, not replaced.
  if (fs::is_other(path, ignored)) {
    if (!WriteAll(path, "wb", bytes, false)) FailOn(path, "write it", LastError());
    return;
  }
  const fs::path target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path) : path;
  const std::error_code problem = WriteVia(
      target, bytes,
      [&](const fs::path& draft, std::error_code& cause) { fs::rename(draft, target, cause); });
  if (problem) FailOn(path, "write it", problem);
}

bool WriteNewFile(const fs::path& path, std::string_view bytes) {
  const std::error_code problem =
      WriteVia(path, bytes, [&](const fs::path& draft, std::error_code& cause) {
        fs::create_hard_link(draft, path, cause);
      });
  if (problem && problem != std::errc::file_exists) FailOn(path, "write it", problem);
  return !problem;
}

GrowingFile::GrowingFile(fs::path path) : path_(std::move(path)) {
  std::error_code ignored;
  if (fs::is_other(path_, ignored)) return;
  File file(std::fopen(path_.c_str(), "r+b"), std::fclose);
  if (file == nullptr) FailOn(path_, "add to it", LastError());
  if (flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0) {
    throw Failure(Exit::kBadInput, path_.string() + ": another game is being recorded there");
  }
  length_ = fs::file_size(path_, ignored);
  lock_ = std::move(file);
}

void GrowingFile::Append(std::string_view bytes) {
  if (bytes.empty()) return;
  std::error_code ignored;
  const bool is_file = !fs::is_other(path_, ignored);
  if (is_file) fs::resize_file(path_, length_, ignored);
  if (!WriteAll(path_, "ab", bytes, is_file)) {
    const std::error_code problem = LastError();
    if (is_file) fs::resize_file(path_, length_, ignored);
    FailOn(path_, "write it", problem);
  }
  length_ += bytes.size();
}

bool SamePlace(const fs::path& one, const fs::path& other) {
  std::error_code problem;
  const auto place = [&](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path, problem), problem);
  };
  return !one.empty() && !other.empty() && place(one) == place(other) && !problem;
}

void CheckWritable(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_other(path, ignored)) return;
  if (fs::is_directory(path, ignored))
    FailOn(path, "write it", make_error_code(std::errc::is_a_directory));
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  if (access(folder.c_str(), W_OK) != 0) FailOn(path, "write it", LastError());
}

}  // namespace yendor::cli
