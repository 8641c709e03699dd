#include "triggers/compiler.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/text.h"
#include "triggers/table.h"

namespace yendor::triggers {
namespace {

constexpr size_t kMostSelectors = 128;
constexpr size_t kMostSignalNames = 256;

std::string TextOfValue(const Node& node) {
  const bool is_number = node.Is(Node::Type::kInteger) || node.Is(Node::Type::kFlag);
  return is_number ? std::to_string(node.number) : node.Text();
}

bool IsTriple(const Node& node) {
  if (!node.Is(Node::Type::kList) || node.children.size() != 3) return false;
  const std::string& sign = node.children[1].text;
  return !sign.empty() && sign.find_first_not_of("=!<> ") == std::string::npos;
}

std::string TextOfComparison(const Node& node) {
  if (node.Is(Node::Type::kText)) return node.text;
  if (!IsTriple(node)) node.Refuse(R"(a comparison is written as ["d6", "<=", 4] or "d6 <= 4")");
  return absl::StrJoin(node.children, " ",
                       [](std::string* out, const Node& part) { out->append(TextOfValue(part)); });
}

EnumSet<Deed> ReadActs(const Node& list) {
  std::vector<std::string> names{"drink"};
  for (const Deed deed : AllOf<Deed>()) {
    if (deed >= Deed::kAny) names.emplace_back(NameOf(deed));
  }
  EnumSet<Deed> deeds;
  for (const Node& name : list.List()) {
    deeds.Add(
        ParseEnum<Deed>(names[name.Choose("action", name.Text(), names)]).value_or(Deed::kQuaff));
  }
  return deeds;
}

// The value of the one key that says what sort of event it is.
const Node& FindCue(const Node& node, TableReader& table) {
  const Node* cue = nullptr;
  for (const char* key : {"signal", "enter", "leave", "see", "die", "act"}) {
    const Node* found = table.Find(key);
    if (found != nullptr && cue != nullptr) found->Refuse("a trigger is on one sort of event");
    if (found != nullptr) cue = found;
  }
  if (cue != nullptr) return *cue;
  for (const char* key : {"actor", "target", "item", "at", "success", "by"}) table.Find(key);
  table.Finish();
  node.Refuse(R"("on" needs one of signal, enter, leave, see, die and act)");
}

}  // namespace

std::optional<size_t> Compiler::FindNumber(const std::string& name) {
  const auto& variables = piece_.wiring.variables;
  const auto found = std::ranges::find(variables, name, &Wiring::Variable::name);
  if (found != variables.end()) return found - variables.begin();
  const std::optional<Reading> reading = ParseEnum<Reading>(name);
  return reading ? std::optional(variables.size() + IndexOf(*reading)) : std::nullopt;
}

std::optional<size_t> Compiler::FindSubject(std::string_view typed) {
  std::optional<Selector> selector = FindOwnName(typed);
  if (!selector) return std::nullopt;
  if (selector->base == Selector::Base::kNamed) return selector->index;
  program_.subjects.push_back(*std::move(selector));
  return program_.subjects.size() - 1;
}

std::vector<std::string> Compiler::Names() const {
  const Wiring& wiring = piece_.wiring;
  std::vector<std::string> names{"hero",      "actor",    "target", "item",    "it",     "here",
                                 "creatures", "monsters", "items",  "squares", "amount", "success"};
  for (const auto* more : {&selector_names_, &wiring.monster_tags, &wiring.item_tags,
                           &wiring.regions, &wiring.factions}) {
    names.insert(names.end(), more->begin(), more->end());
  }
  for (const Wiring::Variable& variable : wiring.variables) names.push_back(variable.name);
  return names;
}

query::Value Compiler::ReadNumber(const Node& node) {
  return OrRefuse(query::Value::ParseNumber(vocabulary(), TextOfValue(node)), node);
}

query::Value Compiler::ReadValueLike(const Node& node, const query::Value& other) {
  query::Value value = OrRefuse(query::Value::Parse(vocabulary(), TextOfValue(node)), node);
  const absl::Status status = value.ReadAs(vocabulary(), other);
  if (!status.ok()) node.Refuse(std::string(status.message()));
  if (value.words() != other.words())
    node.Refuse(Quoted(value.name()) + " is the wrong sort of value");
  return value;
}

query::Condition Compiler::ReadCondition(const Node& node) {
  const std::span<const Node> parts = IsTriple(node) ? std::span(&node, 1) : node.List();
  std::vector<std::string> texts;
  for (const Node& part : parts) texts.push_back(TextOfComparison(part));
  absl::StatusOr<query::Condition> condition =
      query::Condition::Parse(vocabulary(), absl::StrJoin(texts, " and "));
  // To find the line at fault.
  for (size_t index = 0; !condition.ok() && index < parts.size(); ++index) {
    OrRefuse(query::Condition::Parse(vocabulary(), texts[index]), parts[index]);
  }
  return OrRefuse(std::move(condition), node);
}

size_t Compiler::ReadSignal(const Node& node) {
  Node name = node;
  name.key = node.Text();
  RequirePlainName(name, "signal");
  std::vector<std::string>& signals = program_.signals;
  const auto index =
      static_cast<size_t>(std::ranges::find(signals, NormalizeName(name.key)) - signals.begin());
  if (index == kMostSignalNames)
    node.Refuse(absl::StrCat("a file has at most ", kMostSignalNames, " signals"));
  if (index == signals.size()) signals.push_back(NormalizeName(name.key));
  return index;
}

std::vector<size_t> Compiler::ReadRegions(const Node& node) const {
  const std::vector<std::string>& names = piece_.wiring.regions;
  std::vector<size_t> regions;
  for (const Node& name : node.List()) {
    const auto found = std::ranges::find(names, query::AreaNameOf(name.Text()));
    if (found == names.end()) name.RefuseUnknown("region", name.text, names);
    regions.push_back(static_cast<size_t>(found - names.begin()));
  }
  if (regions.empty()) node.Refuse(Quoted(node.key) + " needs a region");
  return regions;
}

void Compiler::ReadCue(const Node& node, Trigger& trigger) {
  TableReader table(node);
  const Node& cue = FindCue(node, table);
  const Deed deed = ParseEnum<Deed>(cue.name).value_or(Deed::kAny);
  trigger.deeds = deed == Deed::kAny ? ReadActs(cue) : EnumSet<Deed>{deed};
  if (deed == Deed::kSignal) trigger.signal = ReadSignal(cue);
  if (deed == Deed::kEnter || deed == Deed::kLeave) {
    trigger.regions = ReadRegions(cue);
  } else if (const Node* place = table.Find("at")) {
    trigger.regions = ReadRegions(*place);
  }
  if (trigger.deeds.Has(Deed::kAny) && trigger.regions.empty()) cue.Refuse(R"("any" needs "at")");
  trigger.actor = FindSelector(table, "actor");
  if (deed == Deed::kSee && !trigger.actor) trigger.actor = FindOwnName("hero");
  trigger.target =
      deed == Deed::kSee || deed == Deed::kDie ? ReadSelector(cue) : FindSelector(table, "target");
  trigger.item = FindSelector(table, "item");
  table.Flag("success", trigger.success);
  table.Set("by", "manner", trigger.manners);
  table.Finish();
}

void Compiler::ReadTrigger(const Node& node) {
  Trigger& trigger = program_.triggers.emplace_back();
  trigger.number = static_cast<uint16_t>(program_.triggers.size());
  trigger.label = absl::StrCat(piece_.name, "#", trigger.number);
  trigger.mark = {.id = trigger.label.c_str(), .text = ""};

  TableReader table(node);
  for (const char* key : {"on", "once", "if", "do", "else", "rule", "roll"}) table.Find(key);
  table.Finish();
  ReadCue(table.Require("on"), trigger);
  table.Flag("once", trigger.once);
  if (piece_.wiring.is_keyed) trigger.map = piece_.wiring.maps_of_triggers[trigger.number - 1];
  Step& body = trigger.body = {.roll = &kTriggerDice, .where = node.where};
  if (const Declarations* own = piece_.declarations.get()) {
    body.rule = &own->rule();
    body.roll = &own->roll();
  }
  ReadCitations(table, body);
  if (const Node* condition = table.Find("if")) body.condition = ReadCondition(*condition);
  body.effect = ReadSteps(table.Require("do"), body);
  if (const Node* otherwise = table.Find("else")) body.otherwise = ReadSteps(*otherwise, body);

  for (const Deed deed : AllOf<Deed>()) {
    if (trigger.deeds.Has(deed)) program_.by_deed[deed].push_back(&trigger);
  }
}

Program Compiler::Compile() && {
  const std::vector<Node>& selectors = piece_.wiring.selectors;
  if (selectors.size() > kMostSelectors) {
    selectors.back().Refuse(absl::StrCat("a file has at most ", kMostSelectors, " selectors"));
  }
  // Each may name only those before it, so none can name itself.
  program_.subjects.resize(selectors.size());
  for (const Node& entry : selectors) {
    Selector selector = ReadSelector(entry);
    program_.subjects[selector_names_.size()] = std::move(selector);
    selector_names_.push_back(NormalizeName(entry.key));
  }
  for (const Node& trigger : piece_.wiring.triggers) ReadTrigger(trigger);
  return std::move(program_);
}

const Program& ProgramOf(const Content& content, const Piece& piece) {
  return piece.wiring.program.Get([&] { return Compiler(content, piece).Compile(); });
}

}  // namespace yendor::triggers
