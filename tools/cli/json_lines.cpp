#include "cli/json_lines.h"

#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "cli/api.h"

namespace yendor::cli {

Json OptionsJson(const std::string& preset, const std::string& exceptions) {
  Json options = Json::object();
  for (const yd_entry& option : ListTable(YD_TABLE_OPTIONS)) {
    const char* const classic = preset == "nethack" ? "nethack" : "guide";
    const char* const switched = preset == "expanded" ? "on" : "off";
    options[option.name] = option.value != 0 ? switched : classic;
  }
  for (const absl::string_view exception : absl::StrSplit(exceptions, ',', absl::SkipEmpty())) {
    const std::pair<std::string, std::string> setting = absl::StrSplit(exception, '=');
    options[setting.first] = setting.second;
  }
  return options;
}

std::string JsonText(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

void PrintLine(const Json& object) { std::cout << JsonText(object) << '\n'; }

std::string HashText(uint64_t hash) { return absl::StrCat(absl::Hex(hash, absl::kZeroPad16)); }

Json EventJson(const Told& told) {
  const yd_event& event = told.event;
  Json object{{"step", event.step},
              {"turn", event.turn},
              {"kind", NameIn(YD_TABLE_EVENT_KINDS, event.kind)},
              {"rule", event.rule},
              {"key", event.key},
              {"perceived", event.perceived != 0}};
  const auto add_text = [&](const char* name, std::string_view text) {
    if (!text.empty()) object[name] = text;
  };
  const auto add_number = [&](const char* name, int64_t number) {
    if (number != 0) object[name] = number;
  };
  const auto add_square = [&](const char* name, yd_point at) {
    if (at.x != 0) object[name] = {at.x, at.y};
  };
  add_text("actor", event.actor);
  add_number("actor_id", event.actor_id);
  add_text("target", event.target);
  add_number("target_id", event.target_id);
  add_text("item", event.item);
  add_number("item_id", event.item_id);
  add_number("item_count", event.item_count);
  add_square("from", event.from);
  add_square("to", event.to);
  add_number("amount", event.amount);
  add_text("word", event.word);
  add_text("alignment", event.alignment != 0 ? NameIn(YD_TABLE_ALIGNMENTS, event.alignment) : "");
  add_text("message", told.message);
  for (const yd_point at : told.path) object["path"].push_back({at.x, at.y});
  return object;
}

Json SummaryJson(const yd_game* game) {
  const auto summary = Get<yd_summary>(yd_game_summary, game);
  uint64_t hash = 0;
  Call(yd_game_hash, game, &hash);
  const std::string preset = Read(yd_game_fact, game, YD_FACT_RULESET);
  const std::string cause = Read(yd_game_fact, game, YD_FACT_CAUSE_OF_DEATH);
  return {{"kind", "summary"},
          {"status", NameIn(YD_TABLE_GAME_STATUSES, summary.status)},
          {"turn", summary.turn},
          {"steps", summary.steps},
          {"hash", HashText(hash)},
          {"seed", summary.seed},
          {"name", Read(yd_game_fact, game, YD_FACT_HERO_NAME)},
          {"role", summary.role},
          {"assisted", summary.assisted != 0},
          {"ruleset", preset},
          {"options", OptionsJson(preset, Read(yd_game_fact, game, YD_FACT_OPTIONS))},
          {"rules_revision", yd_rules_revision()},
          {"score", summary.score},
          {"cause_of_death", cause.empty() ? Json() : Json(cause)}};
}

}  // namespace yendor::cli
