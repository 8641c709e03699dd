// Versions and rulesets.
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "capi/choice.h"
#include "content/user_files.h"
#include "turn/user_content.h"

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
      Refuse(YD_BAD_INPUT, absl::StrCat("write ", NameOf(option), "=", NameOfSetting(option, false),
                                        " or ", NameOf(option), "=", NameOfSetting(option, true)));
    }
    const std::vector<std::string> names{NameOfSetting(option, false), NameOfSetting(option, true)};
    if (std::ranges::count(names, NormalizeName(setting.second)) == 0)
      RefuseName("option value", setting.second, names);
    settings[option] = NormalizeName(setting.second) == names.back();
  }
  return settings;
}

std::shared_ptr<const Content> NeedContent(const yd_rules_config& config) {
  std::vector<ContentFile> files;
  if (config.content_count > kMostContentFiles)
    Refuse(YD_BAD_INPUT, absl::StrCat("content is at most ", kMostContentFiles, " files"));
  for (size_t index = 0; index < config.content_count; ++index) {
    const yd_file& file = (&Need(config.content, "content"))[index];
    files.push_back(
        {std::string(NeedText(file.name, "name")), std::string(NeedText(file.text, "text"))});
  }
  return NeedGood(LoadUserContent(std::move(files)));
}

yd_rules MakeRules(const ScenarioOverrides& given, const std::shared_ptr<const Content>& content) {
  return {.ruleset = std::make_shared<const Ruleset>(Ruleset{given.Altered(), content}),
          .glyphs = GlyphsOf(*content),
          .given = given};
}

}  // namespace

std::shared_ptr<const view::GlyphTable> GlyphsOf(const Content& content) {
  static const auto kBuiltIn = std::make_shared<const view::GlyphTable>(*BuiltInContent());
  return content.user_files.empty() ? kBuiltIn : std::make_shared<const view::GlyphTable>(content);
}

const yd_rules& RulesOrDefault(const yd_rules* rules) {
  static const yd_rules kDefault = MakeRules({}, BuiltInContent());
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
    if (wanted.ruleset.length > 0) {
      given.preset = NeedChoice<Preset>("ruleset", NeedText(wanted.ruleset, "ruleset"));
    }
    *rules = new yd_rules(MakeRules(given, NeedContent(wanted)));
    return YD_OK;
  });
}

void yd_rules_free(yd_rules* rules) { delete rules; }

}  // extern "C"
}  // namespace yendor::capi
