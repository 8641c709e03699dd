// What the opaque handles hold.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/lazy.h"
#include "content/scenario.h"
#include "lab/script.h"
#include "store/recording/recorder.h"
#include "turn/buttons.h"
#include "turn/start.h"
#include "view/glyph_table.h"
#include "view/lists.h"
#include "yendor/yendor.h"

struct yd_rules {
  std::shared_ptr<const yendor::Ruleset> ruleset;
  std::shared_ptr<const yendor::view::GlyphTable> glyphs;
  // Listing these reads all the content.
  yendor::Lazy<std::vector<const yendor::Rule*>> all_rules;
  yendor::Lazy<std::vector<const yendor::Roll*>> all_rolls;
  yendor::ScenarioOverrides given;  // What the config said outright.
};

struct yd_game {
  // Not an aggregate, or gcc would clear all of it before copying the state in.
  explicit yd_game(const yendor::Game& original) : state(original) {}  // NOLINT(*-pass-by-value)
  explicit yd_game(yendor::Game&& original) : state(std::move(original)) {}

  yendor::Game state;
  yendor::EventLog log;
  std::shared_ptr<const yendor::view::GlyphTable> glyphs;
  bool poisoned = false;
  uint64_t edition = 1;     // Rises whenever the log changes.
  uint64_t stepped_at = 0;  // See WarmIfCold.

  // What buttons have done since the latest step.
  yendor::Chord held;
  yendor::Rejection rejection = nullptr;

  std::unique_ptr<yendor::store::Recorder> recorder;
  std::unique_ptr<yendor::Game> before;  // Only while steps are audited.

  // Kept between calls for the sake of their memory.
  yendor::EventLog hero_log;
  uint64_t hero_log_edition = 0;
  std::string text;
  std::vector<yendor::Action> actions;
  std::vector<yendor::view::ItemEntry> item_entries;
  std::vector<yendor::view::MonsterEntry> monster_entries;
};

struct yd_scenario {
  yendor::Scenario scenario;
  yd_rules rules;
};

struct yd_script {
  yendor::lab::Script script;
  uint64_t observed_edition = 0;
  std::string cue_text;
};

struct yd_recording {
  std::shared_ptr<const yendor::store::Recording> recording;
};

struct yd_playback {
  yendor::store::Playback playback;
};

namespace yendor::capi {

// The default rules for null.
const yd_rules& RulesOrDefault(const yd_rules* rules);

// It points into the content, which must outlive it.
std::shared_ptr<const view::GlyphTable> GlyphsOf(const Content& content);

// A handle for a game, with the events of its start.
std::unique_ptr<yd_game> Adopt(const yd_rules& rules, Game state, EventLog log = {});

// After the state has been replaced.
yd_status Renew(yd_game& game);

Start NeedStart(const Content& content, const yd_game_config* config);

// Each of these is the whole of one step: it plays, records and audits.
yd_status Play(yd_game& game, const Action& action, yd_error* error);
yd_status PlayInput(yd_game& game, const Input& input, yd_error* error);

Button NeedButton(int64_t button);
yd_status Press(yd_game& game, Button button, yd_error* error);

void Observe(yd_game& game, yd_observation& out);
void Observe(const yd_playback& playback, yd_observation& out);

void NeedStep(const store::Recording& recording, uint32_t step);

}  // namespace yendor::capi
