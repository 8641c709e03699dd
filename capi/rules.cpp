// Versions and rulesets.
#include "absl/strings/str_split.h"
#include "capi/choice.h"

namespace yendor::capi {
namespace {

OptionSettings ParseOptions(std::string_view text) {
  OptionSettings settings;
  for (const absl::string_view part :
       absl::StrSplit(absl::string_view(text.data(), text.size()), ',', absl::SkipWhitespace())) {
    const std::pair<std::string, std::string> setting =
        absl::StrSplit(part, absl::MaxSplits('=', 1));
    const auto option = NeedChoice<Option>("option", setting.first);
    if (NormalizeName(setting.second).empty()) {
      Refuse(YD_BAD_INPUT,
             std::string("write ") + NameOf(option) + "=guide or " + NameOf(option) + "=nethack");
    }
    settings[option] = NeedChoice<Preset>("option value", setting.second);
  }
  return settings;
}

yd_rules MakeRules(const ScenarioOverrides& given, std::shared_ptr<const view::GlyphTable> glyphs) {
  Ruleset ruleset{.content = BuiltInContent()};
  for (const Option option : AllOf<Option>()) {
    ruleset.Set(option, given.options[option].value_or(given.preset.value_or(Preset::kGuide)));
  }
  return {.ruleset = std::make_shared<const Ruleset>(std::move(ruleset)),
          .glyphs = std::move(glyphs),
          .given = given};
}

}  // namespace

const yd_rules& RulesOrDefault(const yd_rules* rules) {
  static const yd_rules kDefault =
      MakeRules({}, std::make_shared<view::GlyphTable>(*BuiltInContent()));
  return rules != nullptr ? *rules : kDefault;
}

extern "C" {

const char* yd_version(void) { return YENDOR_VERSION; }
uint32_t yd_rules_revision(void) { return kRulesRevision; }

yd_status yd_rules_new(const yd_rules_config* config, yd_rules** rules, yd_error* error) {
  return Guard(error, [&] {
    Need(rules, "rules");
    const yd_rules_config wanted = ConfigOrDefault(config);
    ScenarioOverrides given{.options = ParseOptions(NeedText(wanted.options, "options"))};
    if (wanted.preset.length > 0) {
      given.preset = NeedChoice<Preset>("ruleset", NeedText(wanted.preset, "preset"));
    }
    *rules = new yd_rules(MakeRules(given, RulesOrDefault(nullptr).glyphs));
    return YD_OK;
  });
}

void yd_rules_free(yd_rules* rules) { delete rules; }

}  // extern "C"
}  // namespace yendor::capi
