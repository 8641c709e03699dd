#include "store/recording/standard.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "store/recording/difference.h"
#include "turn/start.h"
#include "view/option_names.h"

namespace yendor::store {

std::optional<std::string> FaultOfStart(const Game& start) {
  if (start.assisted) return "the game is assisted";
  if (!start.content().user_files.empty()) return "it has content of a user's own";
  if (!start.forced.empty())
    return "it starts with a forced roll, " + start.texts[start.forced.front().roll];
  if (const std::string options = view::UncommonOptions(*start.ruleset); !options.empty()) {
    return "its options are not one preset's: " + options;
  }
  if (start.steps > 0)
    return absl::StrCat("the start is edited: it is step ", start.steps, " of a game");

  EventLog log;
  const Game rebuilt = NewGame(start.ruleset,
                               {.seed = start.seed,
                                .name = start.texts[start.hero.name],
                                .role = start.hero.role,
                                .wants_bones = start.wants_bones},
                               log);
  if (start.future_seed != rebuilt.future_seed) return "it was reseeded before it began";
  const std::string subsystem = FirstDifferingField(HashSubsystems(start), HashSubsystems(rebuilt));
  if (subsystem.empty()) return std::nullopt;
  return "the start is edited: it differs in `" + subsystem +
         "` from the new game of its seed, role, name and preset";
}

std::optional<std::string> FaultOfInput(const Game& before, const Input& input,
                                        std::span<const std::string_view> bones) {
  if (input.kind == InputKind::kReseed) return "the game was reseeded";
  if (input.kind == InputKind::kForce) return "a roll was forced, " + input.text;
  // Asking for bones takes a roll, so this would be a way to shift the dice.
  if (input.kind == InputKind::kWantBones && input.wanted != before.wants_bones) {
    return "bones were switched on or off";
  }
  const std::string_view file = AsText(input.bones);
  if (file.empty() || std::ranges::find(bones, file) != bones.end()) return std::nullopt;
  return "it used bones that the organiser did not supply";
}

}  // namespace yendor::store
