// The part of compiler.h that reads the entries of a `do`.
#include <algorithm>

#include "base/text.h"
#include "content/keyed.h"
#include "content/piece_limits.h"
#include "content/thing_reader.h"
#include "triggers/compiler.h"
#include "triggers/setters.h"

namespace yendor::triggers {
namespace {

constexpr std::array kEffectKeys{"set", "spawn", "remove", "move", "apply", "emit", "say", "do"};
constexpr EnumSet<Sort> kMovableSorts{Sort::kHero, Sort::kMonster, Sort::kItem};

const Node& FindEffect(const Node& node, TableReader& table) {
  const Node* effect = nullptr;
  for (const char* key : kEffectKeys) {
    const Node* found = table.Find(key);
    if (found == nullptr) continue;
    if (effect != nullptr)
      found->Refuse(Quoted(effect->key) + " and " + Quoted(found->key) + " need an entry each");
    effect = found;
  }
  if (effect != nullptr) return *effect;
  for (const char* key : {"to", "add", "for", "at", "in", "holder", "copy", "depth", "amount", "by",
                          "after", "target"}) {
    table.Find(key);
  }
  table.Finish();  // A misspelt key is the likelier mistake.
  node.Refuse("say what to do: set, spawn, remove, move, apply, emit, say or do");
}

void RequireNoKey(const Node& node, const char* key, const char* why) {
  for (const Node& child : node.children) {
    if (child.name == key) child.Refuse(why);
    RequireNoKey(child, key, why);
  }
}

void RequireSpawnable(const Placement& entry, bool is_held) {
  if (const auto* group = std::get_if<GroupSpec>(&entry.thing)) {
    for (const Placement& inner : group->entries) RequireSpawnable(inner, is_held);
    return;
  }
  const auto* item = std::get_if<ItemSpec>(&entry.thing);
  if (is_held && item == nullptr) entry.where.Refuse("only an item can have a holder");
  if (item != nullptr && item->worn) entry.where.Refuse("an item that a trigger makes is not worn");
  if (std::holds_alternative<Terrain>(entry.thing))
    entry.where.Refuse(R"(to change terrain, use "set")");
  if (std::holds_alternative<PieceSpec>(entry.thing) ||
      std::holds_alternative<RoomSpec>(entry.thing)) {
    entry.where.Refuse("rooms and pieces are laid with the level, and not by a trigger");
  }
}

// The NAME of a `{way(NAME)}` in an engraving; empty if there is none.
std::string PointedAtBy(const Placement& entry) {
  const auto* engraving = std::get_if<EngravingSpec>(&entry.thing);
  const size_t start = engraving != nullptr ? engraving->text.find(kWayOpens) : std::string::npos;
  if (start == std::string::npos) return "";
  const size_t end = engraving->text.find(kWayCloses, start);
  if (end == std::string::npos) entry.where.Refuse("a way is written as {way(NAME)}");
  return engraving->text.substr(start + kWayOpens.size(), end - start - kWayOpens.size());
}

std::variant<Working, Harm, Status> ReadWorking(const Node& what) {
  constexpr EnumSet<Harm> kNotDealt{Harm::kPhysical, Harm::kStealAmulet, Harm::kTheft};
  constexpr EnumSet<Status> kGiven{Status::kParalysed,  Status::kBlind,      Status::kConfused,
                                   Status::kStrangled,  Status::kMute,       Status::kTrapped,
                                   Status::kLevitating, Status::kClairvoyant};
  std::vector<std::string> names;
  for (const Working working : AllOf<Working>()) names.emplace_back(NameOf(working));
  for (const Harm harm : AllOf<Harm>()) {
    if (!kNotDealt.Has(harm)) names.emplace_back(NameOf(harm));
  }
  for (const Status status : AllOf<Status>()) {
    if (kGiven.Has(status)) names.emplace_back(NameOf(status));
  }
  const std::string& name = names[what.Choose("effect", what.Text(), names)];
  if (const std::optional<Working> working = ParseEnum<Working>(name)) return *working;
  if (const std::optional<Harm> harm = ParseEnum<Harm>(name)) return *harm;
  return ParseEnum<Status>(name).value_or(Status::kBlind);
}

const Setter& ReadSetter(const Node& name, const std::string& property, EnumSet<Sort> sorts) {
  std::vector<std::string> names;
  for (const Setter& setter : AllSetters()) {
    if (!setter.sorts().Meets(sorts)) continue;
    if (property == setter.name) return setter;
    names.emplace_back(setter.name);
  }
  name.Refuse(Quoted(name.text) + " cannot be set" + SuggestionFor(property, names));
}

// With its short names too, such as "wall".
Node TerrainWord(const Node& typed, bool is_passing) {
  const Terrain terrain = ParseEnum<Terrain>(NormalizeName(typed.Text())).value_or(Terrain::kRock);
  if (kFixtures.Has(terrain)) typed.Refuse("stairs and drawbridges belong to a level");
  Node word = typed;
  if (typed.text.find('.') == std::string::npos && !(is_passing && kFumes.Has(terrain))) {
    word.text = NameOf(ReadTerrain(typed));
  }
  return word;
}

}  // namespace

Steps Compiler::ReadSteps(const Node& list, const Step& outer) {
  Steps steps;
  for (const Node& entry : list.List()) steps.push_back(ReadStep(entry, outer));
  return steps;
}

Step Compiler::ReadStep(const Node& node, const Step& outer) {
  TableReader table(node);
  Step step{.rule = outer.rule, .roll = outer.roll, .where = node.where};
  ReadCitations(table, step);
  step.each = FindSelector(table, "each");
  if (const Node* times = table.Find("times")) step.times = ReadNumber(*times);
  if (const Node* condition = table.Find("if")) step.condition = ReadCondition(*condition);
  if (const Node* otherwise = table.Find("else")) {
    if (!step.condition) otherwise->Refuse(R"("else" needs an "if")");
    step.otherwise = ReadSteps(*otherwise, step);
  }
  if (const Node* number = table.Find("pick")) {
    step.pick = ReadNumber(*number);
    table.Require("do");
  }
  ReadEffect(FindEffect(node, table), table, step);
  table.Finish();
  return step;
}

// Only the file's own, since the audits know what each of the engine's rules may do.
void Compiler::ReadCitations(TableReader& table, Step& step) const {
  const Declarations* own = piece_.declarations.get();
  const Rule* outer = own != nullptr ? &own->rule() : nullptr;
  if (const Node* rule = table.Find("rule")) {
    step.rule = &ReadRule(*rule, outer);
    if (step.rule->file == nullptr) rule->Refuse(R"(a trigger cites only its own file's "rules")");
    for (const Roll& roll : step.rule->file->rolls()) {
      if (roll.rule == step.rule && roll.name == step.rule->id) step.roll = &roll;
    }
  }
  if (const Node* roll = table.Find("roll")) step.roll = &ReadRoll(*roll, outer);
}

void Compiler::ReadEffect(const Node& node, TableReader& table, Step& step) {
  if (node.name == "set") ReadSet(node, table, step);
  if (node.name == "spawn") step.effect = ReadSpawn(node, table, step);
  if (node.name == "remove") step.effect = Remove{ReadSelector(node)};
  if (node.name == "move") step.effect = ReadMove(node, table);
  if (node.name == "apply") step.effect = ReadApply(node, table);
  if (node.name == "emit") step.effect = ReadEmit(node, table);
  if (node.name == "say")
    step.effect = Say{node.Label(), FindSelector(table, "by"), FindSelector(table, "at")};
  if (node.name == "do") step.effect = ReadSteps(node, step);
}

void Compiler::ReadSet(const Node& name, TableReader& table, Step& step) {
  const Node* added = table.Find("add");
  const Node* assigned = table.Find("to");
  if ((added == nullptr) == (assigned == nullptr))
    name.Refuse(R"("set" takes either "to" or "add")");
  const std::string_view path = query::Trimmed(name.Text());
  if (NormalizeName(path).starts_with(kRelationPrefix) && assigned != nullptr) {
    step.effect = ReadRelations(name, *assigned, step);
    return;
  }
  const size_t dot = path.find('.', 1);
  if (dot == std::string_view::npos) {
    std::vector<std::string> names;
    for (const Wiring::Variable& variable : piece_.wiring.variables) names.push_back(variable.name);
    step.effect = SetVariable{.index = name.Choose("variable", path, names),
                              .value = ReadNumber(added != nullptr ? *added : *assigned),
                              .adds = added != nullptr};
    return;
  }
  SetProperty set{.things = ReadName(name, path.substr(0, dot))};
  set.setter = &ReadSetter(name, NormalizeName(path.substr(dot + 1)), set.things.sorts);
  ReadNewValue(name, table, set);
  step.effect = std::move(set);
}

// "relation.kobolds.all" stands for each of its relations, that to the hero included.
Steps Compiler::ReadRelations(const Node& name, const Node& assigned, const Step& outer) {
  const std::string path = NormalizeName(name.text);
  const std::string side = path.substr(0, path.rfind('.') + 1);
  Node number = assigned;
  number.text = std::to_string(IndexOf(assigned.As<Standing>("relation")));
  Steps steps;
  std::vector<std::string> names;
  for (const Wiring::Variable& variable : piece_.wiring.variables) {
    const auto is_meant = [&](const std::string& pair) {
      return pair == path || (path == side + "all" && pair.starts_with(side));
    };
    const std::string mirrored = MirrorOfRelation(variable.name);
    if (variable.name.starts_with(kRelationPrefix) && mirrored != variable.name &&
        (is_meant(variable.name) || is_meant(mirrored))) {
      steps.push_back(
          {.effect =
               SetVariable{.index = names.size(), .value = ReadNumber(number), .is_relation = true},
           .rule = outer.rule,
           .roll = outer.roll,
           .where = name.where});
    }
    names.push_back(variable.name);
  }
  if (steps.empty()) name.RefuseUnknown("relation", name.text, names);
  return steps;
}

void Compiler::ReadNewValue(const Node& name, TableReader& table, SetProperty& set) {
  const std::string property = set.setter->name;
  if (set.setter->takes_referent) {
    set.referent = ReadSelector(table.Require("to"));
    return;
  }
  const bool is_heros = set.setter->sorts() == EnumSet<Sort>{Sort::kHero};
  query::Value current =
      OrRefuse(query::Value::Parse(vocabulary(), (is_heros ? "hero." : "it.") + property), name);
  if (const Node* added = table.Find("add")) {
    if (current.words() != nullptr) added->Refuse("only a number can be added to");
    set.value = ReadNumber(*added);
    set.current = std::move(current);
    return;
  }
  const Node* lasting = property == "terrain" ? table.Find("for") : nullptr;
  if (lasting != nullptr) set.lasting = ReadNumber(*lasting);
  const Node& assigned = table.Require("to");
  set.value = ReadValueLike(
      property == "terrain" ? TerrainWord(assigned, lasting != nullptr) : assigned, current);
}

Spawn Compiler::ReadSpawn(const Node& entry, TableReader& table, const Step& step) {
  RequireNoKey(entry, "rule", R"("rule" goes beside "spawn", not inside it)");
  RequireNoKey(entry, "leads_to", "only a map can say where a trap leads");
  Spawn spawn{.entry = ReadLooseEntry(content_, entry, step.rule)};
  const Node* site = nullptr;
  for (const char* key : {"at", "in", "holder"}) {
    const Node* found = table.Find(key);
    if (found != nullptr && site != nullptr)
      found->Refuse(R"("spawn" takes one of "at", "in" and "holder")");
    if (found != nullptr) site = found;
  }
  spawn.site = site != nullptr ? ReadSelector(*site) : ReadName(entry, "here");
  spawn.on_every = site == nullptr || site->name != "in";
  spawn.is_held = site != nullptr && site->name == "holder";
  RequireCommonplace(content_, spawn.entry);
  const std::vector<Placement> whole{spawn.entry};
  for (const Placement* leaf : LeavesOf(whole)) {
    const auto* monster = std::get_if<MonsterSpec>(&leaf->thing);
    if (monster != nullptr && !monster->faction.empty())
      entry.Choose("faction", monster->faction, piece_.wiring.factions);
  }
  RequireSpawnable(spawn.entry, spawn.is_held);
  if (const Node* original = table.Find("copy")) {
    if (!std::holds_alternative<MonsterSpec>(spawn.entry.thing))
      original->Refuse("only a monster can be a copy");
    spawn.original = ReadSelector(*original, kCreatureSorts);
  }
  if (const std::string pointed = PointedAtBy(spawn.entry); !pointed.empty())
    spawn.pointed = ReadName(entry, pointed);
  return spawn;
}

Move Compiler::ReadMove(const Node& things, TableReader& table) {
  Move move{.things = ReadSelector(things, kMovableSorts), .to = FindSelector(table, "to")};
  if (const Node* depth = table.Find("depth")) move.depth = ReadNumber(*depth);
  if (move.to) table.Flag("walk", move.walks);
  if (move.to.has_value() == move.depth.has_value())
    things.Refuse(R"("move" takes either "to" or "depth")");
  return move;
}

Apply Compiler::ReadApply(const Node& what, TableReader& table) {
  Apply apply{.what = ReadWorking(what), .to = ReadSelector(table.Require("to"), kCreatureSorts)};
  const auto* working = std::get_if<Working>(&apply.what);
  const bool attacks = working != nullptr && *working == Working::kAttack;
  if (const Node* by = attacks ? &table.Require("by") : table.Find("by"))
    apply.by = ReadSelector(*by, kCreatureSorts);
  if (!attacks &&
      (working == nullptr || (*working != Working::kKill && *working != Working::kWander)))
    apply.amount = ReadNumber(table.Require("amount"));
  return apply;
}

Emit Compiler::ReadEmit(const Node& name, TableReader& table) {
  Emit emit{.signal = ReadSignal(name), .target = FindSelector(table, "target")};
  const Node* after = table.Find("after");
  emit.cancels = after != nullptr && NormalizeName(after->text) == "never";
  if (after != nullptr && !emit.cancels) emit.after = ReadNumber(*after);
  return emit;
}

}  // namespace yendor::triggers
