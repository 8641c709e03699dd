#include "cli/lab/field_changes.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace yendor::cli {
namespace {

// Monsters and items are paired by id, and levels by place, so that one more of them is one change.
Json KeyedById(const Json& value) {
  const auto has_id = [](const Json& entry) { return entry.is_object() && entry.contains("id"); };
  if (!value.is_array() || !std::ranges::all_of(value, has_id)) return value;
  Json keyed = Json::object();
  for (const Json& entry : value) {
    std::string key = "#";
    for (const Json& part : entry["id"])
      key += part.is_string() ? part.get<std::string>() : part.dump();
    keyed[key] = entry;
  }
  return keyed;
}

}  // namespace

void ListChanges(const std::string& path, const Json& first, const Json& second,
                 std::vector<FieldChange>& changes) {
  if (first == second) return;
  const Json one = KeyedById(first);
  const Json other = KeyedById(second);
  const size_t before = changes.size();
  if (one.is_object() && other.is_object()) {
    Json both = one;
    both.update(other);
    for (const auto& field : both.items()) {
      const std::string& key = field.key();
      const bool joins = path.empty() || key.starts_with('#');
      ListChanges(path + (joins ? "" : ".") + key, one.value(key, Json()), other.value(key, Json()),
                  changes);
    }
  } else if (one.is_array() && other.is_array() && one.size() == other.size() &&
             !one.front().is_number()) {
    for (size_t index = 0; index < one.size(); ++index) {
      ListChanges(absl::StrCat(path, "[", index, "]"), one[index], other[index], changes);
    }
  }
  if (changes.size() == before) changes.push_back({path, first, second});
}

}  // namespace yendor::cli
