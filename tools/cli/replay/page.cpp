// A recording as one web page: the files of page/, with the game packed inside. All that comes from
// the recording is in base 64, so none of it can ever be taken for markup.
#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "cli/replay/landmarks.h"
#include "cli/replay/replay.h"
#include "cli/replay/track.h"

namespace yendor::cli {
namespace {

struct PageFile {
  const char* name;
  const char* text;
};

constexpr PageFile kPageFiles[] = {
#include "embedded/page_files.inc"
};

// page.html, with the files that it refers to in place of the references.
std::string WholePage() {
  std::string page;
  std::vector<std::pair<std::string, std::string>> inlined;
  for (const auto& [name, text] : kPageFiles) {
    if (std::string_view(name) == "page.html") page = text;
    inlined.emplace_back(absl::StrCat("<script src=\"", name, "\">"),
                         absl::StrCat("<script>\n", text));
    inlined.emplace_back(absl::StrCat("<link rel=\"stylesheet\" href=\"", name, "\" />"),
                         absl::StrCat("<style>\n", text, "</style>"));
  }
  return absl::StrReplaceAll(page, inlined);
}

Json NamesJson() {
  Json names{{"families", kFamilies}};
  for (const auto& [key, table] :
       std::initializer_list<std::pair<const char*, yd_table>>{{"stats", YD_TABLE_STATS},
                                                               {"branches", YD_TABLE_BRANCHES},
                                                               {"alignments", YD_TABLE_ALIGNMENTS},
                                                               {"conditions", YD_TABLE_CONDITIONS},
                                                               {"hungers", YD_TABLE_HUNGERS},
                                                               {"burdens", YD_TABLE_BURDENS}}) {
    for (const yd_entry& entry : ListTable(table)) names[key].push_back(entry.name);
  }
  return names;
}

Json LooksJson(const Reel& reel, const Mentions& mentions) {
  Json looks = Json::array();
  for (int32_t glyph = 0; glyph <= YD_GLYPH_NONE; ++glyph) {
    if (!mentions.glyphs[glyph]) continue;
    const auto look = Get<yd_entry>(yd_recording_glyph, reel.recording(), glyph);
    looks.push_back({{"glyph", glyph},
                     {"symbol", std::string(1, look.detail[0])},
                     {"color", look.value},
                     {"name", look.name},
                     {"kind", look.parent}});
  }
  return looks;
}

// Today's words for each rule that the game cites, with its options as the game had them.
Json CitedRulesJson(const Json& settings, const Mentions& mentions) {
  const std::vector<yd_entry> options = ListTable(YD_TABLE_OPTIONS);
  Json rules = Json::array();
  for (const yd_entry& rule : ListTable(YD_TABLE_RULES)) {
    if (!mentions.rules.contains(rule.name)) continue;
    Json entry{{"id", rule.name}, {"text", rule.text}, {"options", Json::array()}};
    if (const auto family = FamilyOfRule(rule.name)) entry["family"] = kFamilies[*family];
    for (const yd_entry& option : options) {
      if (std::string_view(option.parent) != rule.name) continue;
      const Json& setting = settings[option.name];
      entry["options"].push_back({{"name", option.name},
                                  {"setting", setting},
                                  {"text", setting == "nethack" ? option.detail : option.text}});
    }
    rules.push_back(std::move(entry));
  }
  return rules;
}

// The part of the map that is ever used.
Json ExtentJson(const Mentions& mentions) {
  int left = YD_COLUMNS;
  int top = YD_ROWS;
  int right = 0;
  int bottom = 0;
  for (int square = 0; square < YD_SQUARES; ++square) {
    if (!mentions.squares[square]) continue;
    left = std::min(left, square % YD_COLUMNS);
    top = std::min(top, square / YD_COLUMNS);
    right = std::max(right, square % YD_COLUMNS + 1);
    bottom = std::max(bottom, square / YD_COLUMNS + 1);
  }
  return {{"left", left}, {"top", top}, {"right", right}, {"bottom", bottom}};
}

}  // namespace

std::string MakePage(Reel& reel, yd_view view) {
  Mentions mentions;
  Track hero(YD_VIEW_HERO, mentions);
  Track all(YD_VIEW_ALL_SEEING, mentions);
  reel.ForEachStep([&](uint32_t step) {
    hero.Add(reel, step);
    all.Add(reel, step);
  });

  Json game = RecordedSummary(reel, reel.facts().last_step);
  game.erase("file");  // The page is for sharing, and a path is private.
  game["seed"] = absl::StrCat(reel.facts().seed);  // JavaScript would round the number.
  const Json contents{{"game", game},
                      {"view", view == YD_VIEW_HERO ? "hero" : "all"},
                      {"first", reel.facts().first_step},
                      {"last", reel.facts().last_step},
                      {"stepsInBlock", kStepsInBlock},
                      {"rulesRevision", yd_rules_revision()},
                      {"names", NamesJson()},
                      {"looks", LooksJson(reel, mentions)},
                      {"rules", CitedRulesJson(game["options"], mentions)},
                      {"extent", ExtentJson(mentions)},
                      {"levels", all.levels()},
                      {"landmarks", {{"hero", hero.landmarks()}, {"all", all.landmarks()}}}};
  return absl::StrReplaceAll(WholePage(), {{"@CONTENTS@", Packed(JsonText(contents))},
                                           {"@HERO_BLOCKS@", hero.blocks()},
                                           {"@ALL_BLOCKS@", all.blocks()}});
}

}  // namespace yendor::cli
