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

// Fails now if WriteFile plainly would later, so that a long game is not played in vain.
void CheckWritable(const std::filesystem::path& path);

// A name beside `path` that only this process uses.
std::filesystem::path PrivateName(const std::filesystem::path& path);

}  // namespace yendor::cli
