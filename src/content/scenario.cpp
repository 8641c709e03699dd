#include "content/scenario.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "content/collection.h"
#include "content/kind_reader.h"
#include "content/thing_reader.h"

namespace yendor {
namespace {

constexpr int kDeepestScenario = 90;  // Leaves room for Gehennom below.
constexpr int kLongestHelplessness = 1000;
constexpr size_t kLongestRollName = 64;

// TOML's integers stop at 2^63 - 1, but a seed may be twice that; so a long one is read as text.
std::string QuoteLongSeed(std::string_view text) {
  constexpr size_t kFewestDigits = 19;
  std::string quoted(text);
  for (size_t start = 0; start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    const size_t equals = line.find('=');
    const size_t first = line.find_first_not_of(" \t", equals + 1);
    const size_t end = std::min(line.find_first_not_of("0123456789", first), line.size());
    if (first < end && end - first >= kFewestDigits &&
        NormalizeName(line.substr(0, equals)) == "seed") {
      return quoted.insert(start + end, "\"").insert(start + first, "\"");
    }
    start += line.size() + 1;
  }
  return quoted;
}

Node ParseScenarioText(std::string_view text, std::string_view file_name) {
  if (text.size() > kLargestDocument) return ParseDocument(text, file_name);  // Which refuses it.
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  return ParseDocument(QuoteLongSeed(text), file_name);
}

uint64_t ReadSeed(const Node& node) {
  if (node.Is(Node::Type::kInteger) && node.number >= 0) return static_cast<uint64_t>(node.number);
  uint64_t seed = 0;
  if (!absl::SimpleAtoi(node.text, &seed)) {
    node.Refuse(absl::StrCat("\"seed\" must be a whole number from 0 to ", UINT64_MAX));
  }
  return seed;
}

void ReadRules(TableReader& file, Scenario& scenario) {
  if (const Node* seed = file.Find("seed")) scenario.seed = ReadSeed(*seed);
  file.Choice("ruleset", scenario.preset);
  const Node* options = file.Find("options");
  if (options == nullptr) return;
  for (const Node& entry : options->Entries()) {
    const auto option = entry.Choose<Option>("option", entry.key);
    scenario.options[option] = ReadSetting(option, entry);
  }
}

void ReadWhereabouts(TableReader& file, Scenario& scenario) {
  if (const Node* branch = file.Find("branch")) {
    scenario.branch = {branch->As<Branch>("branch"), branch->where};
  }
  if (const Node* depth = file.Find("depth")) {
    scenario.depth = {depth->Integer(1, kDeepestScenario), depth->where};
  }
  if (const Node* level = file.Find("level")) {
    scenario.level = {level->As<Special>("level"), level->where};
  }
}

void ReadHistory(const Content& content, TableReader& file, Scenario& scenario) {
  file.Integer("turn", scenario.turn, 1, kLargestNumber);
  for (const Node& entry : file.List("dead")) {
    const SpeciesType& type = content[scenario.dead.emplace_back(ReadSpecies(content, entry))];
    if (!type.Is(Trait::kUnique)) entry.Refuse(Quoted(type.name) + " is not a unique monster");
    if (type.Is(Trait::kRider))
      entry.Refuse("a Rider does not stay dead; place its corpse instead");
  }
  for (const Node& entry : file.List("genocided")) {
    const SpeciesType& type = content[scenario.genocided.emplace_back(ReadSpecies(content, entry))];
    if (type.Is(Trait::kNoGenocide)) entry.Refuse(Quoted(type.name) + " is immune to genocide");
  }
}

void ReadStatuses(TableReader& table, HeroSpec& hero) {
  // These run out within one step, which must be bounded.
  constexpr EnumSet<Status> kHelpless{Status::kAsleep, Status::kParalysed, Status::kFainted,
                                      Status::kPraying};
  for (const Status status : AllOf<Status>()) {
    const Node* turns = table.Find(NameOf(status));
    if (turns == nullptr) continue;
    if (status == Status::kSwallowed) turns->Refuse("only a monster can swallow the hero");
    hero.statuses[status] =
        turns->Integer(0, kHelpless.Has(status) ? kLongestHelplessness : kLargestNumber);
  }
}

void ReadPatron(const Content& content, TableReader& table, HeroSpec& hero) {
  const Node* patron = table.Find("patron");
  const Node* piety = table.Find("piety");
  if (patron == nullptr && piety != nullptr) piety->Refuse("piety needs a \"patron\"");
  if (patron == nullptr) return;
  const God& god = ReadGod(content, *patron);
  if (hero.alignment != Alignment::kNone && hero.alignment != god.alignment) {
    patron->Refuse(god.title + " is " + NameOf(god.alignment) + ", and the hero is not");
  }
  hero.alignment = god.alignment;
  hero.patron = god.name;
  table.Integer("piety", hero.piety, 1, kMostPiety);
}

HeroSpec ReadHero(const Content& content, const Node& node) {
  TableReader table(node);
  HeroSpec hero;
  table.Label("name", hero.name);
  if (const Node* role = table.Find("role")) hero.role = ReadRole(content, *role);
  if (const Node* side = table.Find("alignment")) hero.alignment = ReadHeroAlignment(*side);
  table.Integer("level", hero.level, 1, 30);
  table.Integer("experience", hero.experience, 0, kLargestNumber);
  ReadHitPoints(table, hero.hp, hero.max_hp);
  table.Integer("gold", hero.gold, 0, kLargestNumber);
  table.Integer("record", hero.record, -kLargestNumber, kLargestNumber);
  table.Integer("luck", hero.luck, -10, 10);
  table.Integer("anger", hero.anger, 0, kLargestNumber);
  table.Integer("protection", hero.protection, 0, 100);
  table.Integer("nutrition", hero.nutrition, -1000, 100'000);
  table.Integer("prayer_timeout", hero.prayer_timeout, 0, kLargestNumber);
  for (const Attribute attribute : AllOf<Attribute>()) {
    table.Integer(NameOf(attribute), hero.attributes[attribute], 3, 18);
  }
  ReadStatuses(table, hero);
  ReadPatron(content, table, hero);
  table.Set("properties", "property", hero.properties);
  table.Flag("chained", hero.chained);
  table.Flag("converted", hero.converted);
  if (const Node* stage = table.Find("quest")) {
    hero.quest = {stage->As<QuestStage>("stage of the Quest"), stage->where};
    if (hero.quest.value == QuestStage::kBanished) stage->Refuse("a hero cannot start banished");
  }
  if (const Node* items = table.Find("items")) hero.items = ReadItems(content, items->List());
  table.Finish();
  return hero;
}

std::variant<bool, int> ReadForcedResult(const Node& node) {
  if (node.Is(Node::Type::kInteger)) return node.Integer(-kLargestNumber, kLargestNumber);
  const std::string word = NormalizeName(node.text);
  if (word != "pass" && word != "fail") {
    node.Refuse("a forced roll is \"pass\", \"fail\", a number, or a list of those");
  }
  return word == "pass";
}

// A roll's name without quotes is a dotted key, which TOML reads as tables within tables.
void ReadForced(const Node& table, const std::string& prefix, std::vector<ForceSpec>& forced) {
  for (const Node& entry : table.Entries()) {
    if (entry.Is(Node::Type::kTable)) {
      ReadForced(entry, prefix + entry.name + ".", forced);
      continue;
    }
    ForceSpec roll{.roll = prefix + entry.name, .where = entry.where};
    for (const Node& result : entry.List()) roll.results.push_back(ReadForcedResult(result));
    if (roll.results.empty()) entry.Refuse("a forced roll needs at least one result");
    if (roll.roll.size() > kLongestRollName) entry.Refuse("unknown roll " + Quoted(roll.roll));
    std::erase_if(forced, [&roll](const ForceSpec& other) { return other.roll == roll.roll; });
    if (forced.size() == kMostKeys) entry.Refuse("too many rolls are forced");
    forced.push_back(std::move(roll));
  }
}

enum class Comments : uint8_t { kKeep, kDrop };

// One text of many lines, or a list of texts.
std::vector<ScriptLine> ReadScriptLines(std::span<const Node> texts, Comments comments) {
  std::vector<ScriptLine> lines;
  for (const Node& text : texts) {
    for (const auto& [typed, where] : text.Lines()) {
      const std::string line(absl::StripAsciiWhitespace(typed));
      if (line.empty() || (line[0] == '#' && comments == Comments::kDrop)) continue;
      lines.push_back({.text = line, .line = where.line});
    }
  }
  return lines;
}

void ReadPlay(TableReader& file, Scenario& scenario) {
  if (const Node* force = file.Find("force")) ReadForced(*force, "", scenario.forced);
  scenario.script = ReadScriptLines(file.List("script"), Comments::kKeep);
  scenario.invariants = ReadScriptLines(file.List("invariant"), Comments::kDrop);
  file.Set("audits", "audit", scenario.audits);
  scenario.proof_state = ReadScriptLines(file.List("proof_state"), Comments::kDrop);
  scenario.goal = ReadScriptLines(file.List("goal"), Comments::kDrop);
  scenario.actions = ReadScriptLines(file.List("actions"), Comments::kDrop);
  file.Integer("proof_depth", scenario.proof_depth, 0, kDeepestProof);
  for (const Node& answer : file.List("answers")) {
    const bool is_amount = answer.Is(Node::Type::kInteger);
    scenario.answers.push_back(is_amount ? std::to_string(answer.number) : answer.Text());
  }
}

void FrameMap(Scenario& scenario) {
  const Blueprint& map = scenario.blueprint;
  if (!map.drawn()) return;
  if (!map.hero && scenario.start.value.empty())
    map.rows.front().Refuse("the map needs an \"@\" for the hero");
  scenario.size = {map.width, map.height};
  scenario.origin = map.origin;
}

// A save keeps this much of a scenario, if it has triggers.
Node WithoutPlay(const Node& document) {
  Node kept{.where = document.where};
  for (const Node& entry : document.children) {
    if (entry.name == "hero" || std::ranges::count(kBlueprintKeys, entry.name) > 0 ||
        std::ranges::count(kWiringKeys, entry.name) > 0) {
      kept.children.push_back(entry);
    }
  }
  return kept;
}

Scenario ReadScenario(const Content& content, const Node& document) {
  TableReader file(document);
  Scenario scenario{.file_name = document.where.file};
  if (const Node* title = file.Find("title")) scenario.title = title->Text();
  ReadRules(file, scenario);
  ReadWhereabouts(file, scenario);
  ReadHistory(content, file, scenario);
  if (const Node* hero = file.Find("hero")) scenario.hero = ReadHero(content, *hero);
  ReadPlay(file, scenario);
  file.Flag("assisted", scenario.assisted);
  const Node* spawns = file.Find("spawns");
  if (const Node* start = file.Find("start")) scenario.start = {start->Text(), start->where};
  for (const char* key : kWiringKeys) file.Find(key);

  // A misspelt "place" is better reported as such than as a character that nothing names.
  for (const char* key : kBlueprintKeys) file.Find(key);
  file.Finish();
  scenario.blueprint = ReadBlueprint(content, file);
  scenario.spawns = spawns != nullptr ? spawns->Flag() : !scenario.blueprint.drawn();
  scenario.wired = ReadWiringOfMap("scenario", WithoutPlay(document), scenario.blueprint);
  FrameMap(scenario);
  return scenario;
}

}  // namespace

absl::StatusOr<Scenario> ParseScenario(const Content& content, std::string_view text,
                                       std::string_view file_name, std::string_view changes) {
  return CatchBadInput(
      [&] { return ReadScenario(content, ParseScenarioDocument(text, file_name, changes)); });
}

Node ParseScenarioDocument(std::string_view text, std::string_view file_name,
                           std::string_view changes) {
  Node document = ParseScenarioText(text, file_name);
  MergeDocument(document, ParseScenarioText(changes, std::string(file_name) + " (changes)"));
  return document;
}

}  // namespace yendor
