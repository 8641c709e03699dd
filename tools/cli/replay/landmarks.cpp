#include "cli/replay/landmarks.h"

#include <algorithm>

namespace yendor::cli {

std::optional<size_t> FamilyOfRule(std::string_view rule) {
  constexpr std::array<std::string_view, kFamilies.size()> kPrefixes{"vault.", "temple.", "invoke.",
                                                                     "astral.", "bones."};
  for (size_t family = 0; family < kFamilies.size(); ++family) {
    if (rule.starts_with(kPrefixes[family])) return family;
    if (kFamilies[family] == "altar" && rule.starts_with("base.altar.")) return family;
  }
  return std::nullopt;
}

std::vector<Landmark> LandmarksIn(std::span<const Told> events) {
  std::vector<Landmark> landmarks;
  for (const Told& told : events) {
    // A priest paces on every turn, which would bury whatever else he does.
    if (told.event.kind == YD_EVENT_MOVED) continue;
    const std::optional<size_t> family = FamilyOfRule(told.event.rule);
    if (!family) continue;
    const auto known = std::ranges::find(landmarks, *family, &Landmark::family);
    if (known == landmarks.end()) {
      landmarks.push_back({*family, &told});
    } else if (known->told->message.empty() && !told.message.empty()) {
      known->told = &told;
    }
  }
  return landmarks;
}

}  // namespace yendor::cli
