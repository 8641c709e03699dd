// Reading and writing whole files. Each throws a Failure that names the file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace yendor::cli {

std::string ReadFile(const std::filesystem::path& path);

struct NamedText {
  std::string name;
  std::string text;
};

// Every .toml file in these directories, at any depth, but for hidden ones; and any file given
// itself. Names count from the directory, so that a save tells nothing of where that is.
std::vector<NamedText> ReadContentFiles(const std::vector<std::string>& paths);

// A file is written whole or not at all: a failure leaves any old one as it was.
void WriteFile(const std::filesystem::path& path, std::string_view bytes);
// The same, unless the file exists; then it stays, and this gives false.
bool WriteNewFile(const std::filesystem::path& path, std::string_view bytes);

// A file that is only ever added to, by one process at a time. A failure leaves it as it was.
class GrowingFile {
 public:
  // Fails if another process has it.
  explicit GrowingFile(std::filesystem::path path);

  // Whatever follows the first `length` bytes is dropped when something is next added.
  void KeepOnly(uintmax_t length) { length_ = length; }
  void Append(std::string_view bytes);

 private:
  std::filesystem::path path_;
  uintmax_t length_ = 0;
  std::shared_ptr<std::FILE> lock_;
};

// Whether two paths lead to one place, though nothing need be there yet. An empty one leads
// nowhere.
bool SamePlace(const std::filesystem::path& one, const std::filesystem::path& other);

// Fails now if WriteFile plainly would later, so that a long game is not played in vain.
void CheckWritable(const std::filesystem::path& path);

// A hidden name beside `path` that nobody else uses, even on another machine.
std::filesystem::path PrivateName(const std::filesystem::path& path);

}  // namespace yendor::cli
