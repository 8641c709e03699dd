// One exact situation and a script to play in it, as plain data. docs/scenarios.md has the format,
// and turn/scenario_start.h makes a game of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "content/blueprint.h"
#include "content/ruleset.h"

namespace yendor {

struct Node;

inline constexpr int kDeepestProof = 10'000;

// Trimmed, and never blank. A script's comments are kept.
struct ScriptLine {
  std::string text;
  int line = 0;  // In the file.
};

// An empty optional means as for a new hero of the role.
struct HeroSpec {
  std::optional<std::string> name;
  Role role = Role::kValkyrie;
  Alignment alignment = Alignment::kNone;
  std::optional<int> level;
  std::optional<int> experience;
  std::optional<int> hp;
  std::optional<int> max_hp;
  std::optional<int> gold;
  std::optional<int> record;
  std::optional<int> luck;
  std::optional<int> anger;
  std::optional<int> protection;
  std::optional<int> nutrition;
  std::optional<int> prayer_timeout;
  std::string patron;
  std::optional<int> piety;
  EnumArray<Attribute, std::optional<int>> attributes;
  EnumArray<Status, int> statuses;
  EnumSet<Property> properties;  // Besides the role's own.
  bool chained = false;
  bool converted = false;
  Located<std::optional<QuestStage>> quest;
  std::optional<std::vector<ItemSpec>> items;  // Instead of the role's own.
};

struct ForceSpec {
  std::string roll;
  std::vector<std::variant<bool, int>> results;  // True is "pass". Never empty.
  Location where;
};

// The audits that need two runs of a step; see lab/twin.h.
YD_ENUM(TwinAudit, kSecret, kSave, kRefusal, kDamage)

struct Scenario {
  std::string title;
  std::string file_name;
  uint64_t seed = 0;
  Preset preset = Preset::kGuide;
  OptionSettings options;

  Located<std::optional<Branch>> branch;
  Located<std::optional<int>> depth;
  Located<Special> level;
  int turn = 1;
  bool spawns = true;
  bool assisted = false;
  std::vector<Species> dead;
  std::vector<Species> genocided;
  HeroSpec hero;
  std::vector<ForceSpec> forced;

  Blueprint blueprint;
  std::shared_ptr<const Piece> wired;  // Null if it has no triggers.
  Located<std::string> start;          // A region to start in, on a level that is generated.
  // The square of the map's [0, 0], and its width and height. With no map, the whole grid.
  Point origin;
  Point size{kColumns, kRows};

  std::vector<ScriptLine> script;
  std::vector<ScriptLine> invariants;
  EnumSet<TwinAudit> audits;
  std::vector<ScriptLine> goal;
  std::vector<ScriptLine> proof_state;  // The only values that tell the prover's states apart.
  std::vector<ScriptLine> actions;
  std::vector<std::string> answers;
  std::optional<int> proof_depth;  // In moves.
};

// What a command line says in place of the file. A preset replaces the file's options too.
struct ScenarioOverrides {
  std::optional<uint64_t> seed;
  std::optional<Preset> preset;
  OptionSettings options;

  // On top of what a file says, or else of `guide`.
  EnumSet<Option> Altered(EnumSet<Option> otherwise = {}) const {
    return WithSettings(preset ? AlteredBy(*preset) : otherwise, options);
  }
};

inline EnumSet<Option> AlteredIn(const Scenario& scenario, const ScenarioOverrides& overrides) {
  return overrides.Altered(WithSettings(AlteredBy(scenario.preset), scenario.options));
}

// The keys in `changes`, which is TOML too, replace the text's own, and tables are merged key by
// key. An error reads "file:line: cause".
absl::StatusOr<Scenario> ParseScenario(const Content& content, std::string_view text,
                                       std::string_view file_name, std::string_view changes = "");

// The same as a tree, unchecked. Call it within CatchBadInput.
Node ParseScenarioDocument(std::string_view text, std::string_view file_name,
                           std::string_view changes = "");

}  // namespace yendor
