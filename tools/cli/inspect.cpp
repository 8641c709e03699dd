// yendor inspect
#include <iostream>

#include "cli/api.h"
#include "cli/files.h"
#include "cli/json_lines.h"

namespace yendor::cli {

Exit Inspect(const std::string& file, bool json) {
  const std::string bytes = ReadFile(file);
  const std::string text =
      AboutFile(file, [&] { return Read(yd_inspect, nullptr, TextOf(bytes)); });
  std::cout << Json::parse(text).dump(json ? -1 : 2, ' ', true) << '\n';
  return Exit::kSuccess;
}

}  // namespace yendor::cli
