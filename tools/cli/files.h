// Reading and writing whole files. Each throws a Failure that names the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace yendor::cli {

std::string ReadFile(const std::filesystem::path& path);

// A file is written whole or not at all: a failure leaves any old one as it was.
void WriteFile(const std::filesystem::path& path, std::string_view bytes);
// The same, unless the file exists; then it stays, and this gives false.
bool WriteNewFile(const std::filesystem::path& path, std::string_view bytes);

// A file that is only ever added to. A failure leaves it as it was.
class GrowingFile {
 public:
  // Whatever follows the first `length` bytes is dropped when something is first added.
  GrowingFile(std::filesystem::path path, uintmax_t length)
      : path_(std::move(path)), length_(length) {}

  void Append(std::string_view bytes);

 private:
  std::filesystem::path path_;
  uintmax_t length_;
};

// Fails now if WriteFile plainly would later, so that a long game is not played in vain.
void CheckWritable(const std::filesystem::path& path);

// A hidden name beside `path` that nobody else uses, even on another machine.
std::filesystem::path PrivateName(const std::filesystem::path& path);

}  // namespace yendor::cli
