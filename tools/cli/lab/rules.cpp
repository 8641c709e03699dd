// yendor rules. It prints docs/rules.md too, so that the two cannot differ.
#include <algorithm>
#include <iostream>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "base/text.h"
#include "cli/api.h"
#include "cli/json_lines.h"
#include "cli/terminal.h"

namespace yendor::cli {
namespace {

struct Article {
  std::string id;
  std::string text;
  std::vector<yd_entry> options;
  std::vector<yd_entry> rolls;

  std::string family() const { return id.substr(0, id.find('.')); }
};

std::vector<yd_entry> Belonging(std::vector<yd_entry> entries, const std::string& rule) {
  std::erase_if(entries, [&](const yd_entry& entry) { return entry.parent != rule; });
  return entries;
}

// Families come in order of first mention, each with all its rules together.
std::vector<Article> GatherArticles(const yd_rules* rules) {
  const std::vector<yd_entry> options = ListTable(YD_TABLE_OPTIONS);
  const std::vector<yd_entry> rolls = ListTable(YD_TABLE_ROLLS, rules);
  std::vector<Article> articles;
  for (const yd_entry& rule : ListTable(YD_TABLE_RULES, rules)) {
    const Article article{rule.name, rule.text, Belonging(options, rule.name),
                          Belonging(rolls, rule.name)};
    const auto last_kin =
        std::ranges::find(articles.rbegin(), articles.rend(), article.family(), &Article::family);
    articles.insert(last_kin == articles.rend() ? articles.end() : last_kin.base(), article);
  }
  return articles;
}

bool IsNamed(const Article& article, const std::string& name) {
  const auto has_name = [&](const yd_entry& entry) { return NormalizeName(entry.name) == name; };
  return NormalizeName(article.id) == name || std::ranges::any_of(article.options, has_name) ||
         std::ranges::any_of(article.rolls, has_name);
}

std::vector<Article> Select(const std::vector<Article>& articles, const std::string& typed) {
  const std::string name = NormalizeName(typed);
  std::vector<Article> chosen;
  std::ranges::copy_if(articles, std::back_inserter(chosen),
                       [&](const Article& article) { return IsNamed(article, name); });
  if (!chosen.empty()) return chosen;
  std::ranges::copy_if(articles, std::back_inserter(chosen), [&](const Article& article) {
    return NormalizeName(article.id).starts_with(name + ".");
  });
  if (!chosen.empty()) return chosen;

  std::vector<std::string> ids(articles.size());
  std::ranges::transform(articles, ids.begin(), &Article::id);
  throw Failure(Exit::kBadInput, "unknown rule \"" + typed + "\"" + SuggestionFor(typed, ids));
}

void PrintWrapped(const std::string& text, const std::string& first, const std::string& indent) {
  constexpr size_t kWidth = 80;
  std::string line = first;
  for (const absl::string_view word : absl::StrSplit(text, ' ', absl::SkipEmpty())) {
    if (line.size() + word.size() >= kWidth) std::cout << std::exchange(line, indent) << '\n';
    line.append(" ").append(word.data(), word.size());
  }
  std::cout << line << '\n';
}

const char* SettingOf(const yd_entry& option, bool altered) {
  if (option.value != 0) return altered ? "on" : "off";
  return altered ? "nethack" : "guide";
}

void PrintArticle(const Article& article) {
  std::cout << Tinted(Tint::kCyan, article.id) << '\n';
  PrintWrapped(article.text, " ", " ");
  for (const yd_entry& option : article.options) {
    std::cout << "  option " << option.name << '\n';
    for (const bool altered : {false, true}) {
      PrintWrapped(altered ? option.detail : option.text,
                   absl::StrFormat("    %-8s", SettingOf(option, altered) + std::string(":")),
                   "            ");
    }
  }
  for (const yd_entry& roll : article.rolls)
    PrintWrapped(roll.text, std::string("  roll ") + roll.name + " -", "     ");
  std::cout << '\n';
}

Json ArticleJson(const Article& article) {
  Json object{{"kind", "rule"},
              {"id", article.id},
              {"text", article.text},
              {"options", Json::array()},
              {"rolls", Json::array()}};
  for (const yd_entry& option : article.options) {
    object["options"].push_back({{"name", option.name},
                                 {SettingOf(option, false), option.text},
                                 {SettingOf(option, true), option.detail}});
  }
  for (const yd_entry& roll : article.rolls)
    object["rolls"].push_back({{"name", roll.name}, {"text", roll.text}});
  return object;
}

std::string Cell(const std::string& text) {
  return absl::StrReplaceAll(text, {{"|", "\\|"}, {"<", "&lt;"}, {"*", "\\*"}});
}

void PrintPage(const std::vector<Article>& articles) {
  std::cout << "# Rules\n\n"
               "Every event cites one of these ids. Each entry describes the `guide` preset, and "
               "its options say what\n"
               "`nethack` does instead. Ranges are inclusive and uniform, division rounds toward "
               "zero, and \"adjacent\"\n"
               "includes diagonals. DL is the level's difficulty: its depth; with the Amulet, the "
               "deepest depth reached;\n"
               "and on the Planes, the Sanctum's depth plus half the hero's level. A scenario can "
               "force any roll.\n\n"
               "`scripts/write-rules` makes this page from the `table.def` files and the content; "
               "`yendor rules "
               "ID` shows one entry.\n";
  std::string family;
  for (const Article& article : articles) {
    if (std::exchange(family, article.family()) != article.family()) {
      std::cout << "\n## " << family << "\n\n| id | rule |\n|---|---|\n";
    }
    std::cout << "| `" << article.id << "` | " << Cell(article.text);
    for (const yd_entry& option : article.options) {
      std::cout << "<br>Option `" << option.name << "`. *" << SettingOf(option, false) << ":* "
                << Cell(option.text) << " *" << SettingOf(option, true) << ":* "
                << Cell(option.detail);
    }
    for (const yd_entry& roll : article.rolls)
      std::cout << "<br>Roll `" << roll.name << "`. " << Cell(roll.text);
    std::cout << " |\n";
  }
}

}  // namespace

Exit ShowRules(const RulesFlags& flags, bool json) {
  const Rules rules = MakeRules(flags.game);
  std::vector<Article> articles = GatherArticles(rules.get());
  if (!flags.id.empty()) articles = Select(articles, flags.id);
  if (flags.markdown) {
    PrintPage(articles);
    return Exit::kSuccess;
  }
  for (const Article& article : articles)
    json ? PrintLine(ArticleJson(article)) : PrintArticle(article);
  return Exit::kSuccess;
}

}  // namespace yendor::cli
