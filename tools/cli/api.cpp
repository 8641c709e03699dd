#include "cli/api.h"

#include "cli/files.h"

namespace yendor::cli {

void ThrowFailure(const yd_error& error) {
  if (error.status == YD_FAULT) {
    throw Failure(Exit::kFailedCheck, std::string("internal fault: ") + error.message);
  }
  const bool is_check = error.status == YD_CHECK_FAILED || error.status == YD_REJECTED;
  throw Failure(is_check ? Exit::kFailedCheck : Exit::kBadInput, error.message);
}

RecordingHandle OpenRecording(const std::string& file) {
  const std::string bytes = ReadFile(file);
  return AboutFile(file, [&] { return Make<RecordingHandle>(yd_recording_open, TextOf(bytes)); });
}

Rules MakeRules(const GameFlags& flags) {
  std::string options;
  for (const std::string& option : flags.options) options += option + ",";
  const std::vector<NamedText> texts = ReadContentFiles(flags.content);
  std::vector<yd_file> files;
  files.reserve(texts.size());
  for (const NamedText& file : texts) files.push_back({TextOf(file.name), TextOf(file.text)});
  const yd_rules_config config{.size = sizeof config,
                               .ruleset = TextOf(flags.ruleset),
                               .options = TextOf(options),
                               .content = files.data(),
                               .content_count = files.size()};
  return Make<Rules>(yd_rules_new, &config);
}

std::vector<yd_entry> ListTable(yd_table table, const yd_rules* rules) {
  std::vector<yd_entry> entries(yd_table_size(rules, table));
  for (size_t index = 0; index < entries.size(); ++index) {
    entries[index] = Get<yd_entry>(yd_table_entry, rules, table, index);
  }
  return entries;
}

const char* NameIn(yd_table table, int64_t number) {
  if (number < 0 || static_cast<size_t>(number) >= yd_table_size(nullptr, table)) return "unknown";
  return Get<yd_entry>(yd_table_entry, nullptr, table, static_cast<size_t>(number)).name;
}

}  // namespace yendor::cli
