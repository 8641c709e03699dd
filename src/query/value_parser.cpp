// Parsing values. Reading them is in value.cpp.
#include <algorithm>
#include <array>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/text.h"
#include "content/keyed.h"
#include "content/terms.h"
#include "query/value.h"

namespace yendor::query {
namespace {

// What the names in Fields::game start with.
constexpr std::array<const char*, 5> kRoots{"hero", "game", "level", "vault", "invocation"};
constexpr const char* kEveryMonster = "monsters";
// It bounds the nesting too.
constexpr size_t kLongestValue = 400;

void Extend(std::vector<std::string>& names, const std::vector<std::string>& more) {
  names.insert(names.end(), more.begin(), more.end());
}

std::vector<std::string> NamesIn(const FieldTable& table, const std::string& prefix = "") {
  std::vector<std::string> names;
  for (const NamedField& entry : table) names.push_back(prefix + entry.name);
  return names;
}

std::vector<std::string> ThingNames(const Vocabulary& known) {
  std::vector<std::string> names =
      known.locals != nullptr ? known.locals->Names() : known.tags.regions;
  Extend(names, MonsterNames(known));
  Extend(names, ItemNames(known));
  return names;
}

// A seed may need all 64 bits.
std::optional<int64_t> ParseDigits(const std::string& typed) {
  if (int64_t number = 0; absl::SimpleAtoi(typed, &number)) return number;
  if (uint64_t number = 0; absl::SimpleAtoi(typed, &number)) return static_cast<int64_t>(number);
  return std::nullopt;
}

Field FieldNamed(const FieldTable& table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &NamedField::name);
  return found != table.end() ? found->field : Field{};
}

}  // namespace

absl::StatusOr<Value> Value::Parse(const Vocabulary& known, std::string_view typed) {
  typed = Trimmed(typed);
  if (typed.empty()) return absl::InvalidArgumentError("a value is missing");
  if (typed.size() > kLongestValue) {
    return absl::InvalidArgumentError(
        absl::StrCat("a value may have at most ", kLongestValue, " bytes"));
  }
  Value value;
  value.name_ = Unquoted(typed).value_or(typed);
  absl::Status status = value.ParseForm(known, typed);
  if (!status.ok()) return status;
  return value;
}

absl::StatusOr<Value> Value::ParseNumber(const Vocabulary& known, std::string_view typed) {
  absl::StatusOr<Value> value = Parse(known, typed);
  if (!value.ok()) return value;
  if (value->words() != nullptr)
    return absl::InvalidArgumentError(Quoted(value->name()) + " is a word, not a number");
  absl::Status status = value->ReadAs(known, Value{});
  if (!status.ok()) return status;
  return value;
}

absl::Status Value::ParseForm(const Vocabulary& known, std::string_view typed) {
  if (const std::optional<int64_t> number = ParseDigits(std::string(typed))) {
    number_ = *number;
    return absl::OkStatus();
  }
  if (const std::optional<Split> split = SplitAtOperator(typed)) {
    return ParseOperands(known, {split->left, split->right}, split->operation);
  }
  if (Unquoted(typed) || typed.find_first_of("(.") == std::string_view::npos)
    return ParseWord(known, typed);
  constexpr std::string_view kInBones = "bones.";
  in_bones_ = known.locals == nullptr && SameWord(typed.substr(0, kInBones.size()), kInBones) &&
              typed.find_first_of("(.", kInBones.size()) != std::string_view::npos;
  if (in_bones_) typed.remove_prefix(kInBones.size());
  return typed.find('(') != std::string_view::npos ? ParseCall(known, typed)
                                                   : ParseMember(known, typed);
}

absl::Status Value::ParseWord(const Vocabulary& known, std::string_view typed) {
  key_ = NormalizeName(typed);
  source_ = known.tags.NamesVariable(key_) ? Source::kVariable : Source::kWord;
  if (known.locals == nullptr) return absl::OkStatus();
  if (const std::optional<Dice> dice = ParseDice(typed)) {
    source_ = Source::kDice;
    dice_ = *dice;
  } else if (const std::optional<size_t> local = known.locals->FindNumber(key_)) {
    source_ = Source::kLocal;
    number_ = static_cast<int64_t>(*local);
  }
  return absl::OkStatus();
}

absl::Status Value::ParseOperands(const Vocabulary& known,
                                  const std::vector<std::string_view>& typed, Operation operation) {
  source_ = Source::kOperation;
  operation_ = operation;
  for (const std::string_view part : typed) {
    absl::StatusOr<Value> operand = ParseNumber(known, part);
    if (!operand.ok()) return operand.status();
    operands_.push_back(*std::move(operand));
  }
  return absl::OkStatus();
}

absl::Status Value::ParseCall(const Vocabulary& known, std::string_view typed) {
  if (!typed.ends_with(')'))
    return absl::InvalidArgumentError(Quoted(typed) + " should end with \")\"");
  const size_t open = typed.find('(');
  const std::string function = NormalizeName(typed.substr(0, open));
  const std::string_view argument = typed.substr(open + 1, typed.size() - open - 2);
  if (function.empty()) return ParseOperands(known, {argument}, Operation::kAdd);
  if (function == "count") return ParseCount(known, Trimmed(argument));
  if (function == "max") return ParseOperands(known, SplitArguments(argument), Operation::kMost);
  if (function == "min") return ParseOperands(known, SplitArguments(argument), Operation::kLeast);
  if (function == "saves") return ParseSave(known, SplitArguments(argument));
  if (function == "distance") return ParseDistance(known, SplitArguments(argument));
  if (function != "fired")
    return UnknownName("function", function, {"count", "distance", "fired", "max", "min", "saves"});
  if (known.locals != nullptr)
    return absl::InvalidArgumentError("only a script can count events; use a variable");
  const absl::StatusOr<const Rule*> rule = ParseRule(known, argument);
  source_ = Source::kFired;
  rule_ = rule.value_or(nullptr);
  return rule.status();
}

absl::Status Value::ParseDistance(const Vocabulary& known,
                                  const std::vector<std::string_view>& ends) {
  if (ends.size() != 2) return absl::InvalidArgumentError("a distance is between two things");
  const std::string from(ends[0]);
  const std::string to(ends[1]);
  absl::Status status = ParseOperands(known, {from + ".x", from + ".y", to + ".x", to + ".y"}, {});
  source_ = Source::kDistance;
  return status;
}

// Rule key.save.
absl::Status Value::ParseSave(const Vocabulary& known, const std::vector<std::string_view>& parts) {
  const std::vector<std::string> kinds{"poison", "paralysis", "wand", "breath", "spell"};
  constexpr std::array kNeeded{14, 14, 16, 17, 17};
  if (known.locals == nullptr || parts.size() != 2)
    return absl::InvalidArgumentError("a trigger rolls a saving throw as saves(actor, poison)");
  const auto kind = std::ranges::find(kinds, NormalizeName(parts[1]));
  if (kind == kinds.end()) return UnknownName("saving throw", parts[1], kinds);
  absl::Status status = ParseOperands(known, {std::string(parts[0]) + ".level"}, {});
  source_ = Source::kSave;
  number_ = kNeeded[kind - kinds.begin()];
  return status;
}

absl::Status Value::ParseCount(const Vocabulary& known, std::string_view typed) {
  const std::string kind = NormalizeName(typed);
  if (const auto subject =
          known.locals != nullptr ? known.locals->FindSubject(typed) : std::nullopt) {
    source_ = Source::kSubjectCount;
    number_ = static_cast<int64_t>(*subject);
  } else if (const auto monsters = ParseMonsterPattern(known, kind);
             monsters || kind == kEveryMonster) {
    source_ = Source::kMonsterCount;
    monsters_ = monsters.value_or(MonsterPattern{});
  } else if (const auto items = ParseItemPattern(known, kind)) {
    source_ = Source::kItemCount;
    items_ = *items;
  } else if (const auto trap = ParseEnum<TrapKind>(kind)) {
    source_ = Source::kTrapCount;
    number_ = static_cast<int64_t>(*trap);
  } else if (const auto terrain = ParseEnum<Terrain>(kind)) {
    source_ = Source::kTerrainCount;
    number_ = static_cast<int64_t>(*terrain);
  } else {
    std::vector<std::string> names = ThingNames(known);
    Extend(names, kWordsOf<TrapKind>.list(known.content));
    Extend(names, kWordsOf<Terrain>.list(known.content));
    names.emplace_back(kEveryMonster);
    return UnknownName("tag or kind", kind, names);
  }
  return absl::OkStatus();
}

bool Value::TakeField(const FieldTable& table, std::string_view member, Source source) {
  const Field found = FieldNamed(table, member);
  if (found.read == nullptr) return false;
  source_ = source;
  field_ = found;
  return true;
}

absl::Status Value::ParseOfFaction(const Vocabulary& known, const std::string& path) {
  if (path.starts_with(kRelationPrefix)) field_.words = &kWordsOf<Standing>;
  for (const std::string& name : {path, MirrorOfRelation(path)}) {
    if (absl::Status status = ParseWord(known, name); !is_bare_word()) return status;
  }
  return UnknownName("value", path,
                     known.locals != nullptr ? known.locals->Names() : known.tags.variables);
}

absl::Status Value::ParseMember(const Vocabulary& known, std::string_view typed) {
  const Fields& fields = AllFields();
  const std::string path = NormalizeName(typed);
  if (TakeField(fields.game, path, Source::kGame)) return absl::OkStatus();

  if (path.starts_with(kRelationPrefix) || path.starts_with(kRosterPrefix)) {
    return ParseOfFaction(known, path);
  }
  // The subject may be the map's symbol ".".
  const size_t dot = std::min(typed.find('.', 1), typed.size() - 1);
  const std::string subject = AreaNameOf(typed.substr(0, dot));
  const std::string member = NormalizeName(typed.substr(dot + 1));
  if (const auto local =
          known.locals != nullptr ? known.locals->FindSubject(subject) : std::nullopt) {
    source_ = Source::kSubject;
    number_ = static_cast<int64_t>(*local);
    return ParseMemberOfSubject(fields, subject, member);
  }
  const auto refuse = [&](const FieldTable& table) {
    return UnknownName("value", path, NamesIn(table, subject + "."));
  };
  const std::string thing = NormalizeName(subject);
  if (const auto monsters = ParseMonsterPattern(known, thing)) {
    monsters_ = *monsters;
    const bool found =
        TakeField(fields.monster, member, Source::kMonster) ||
        (monsters_.tag.empty() && TakeField(fields.species_lore, member, Source::kSpeciesLore));
    return found ? absl::OkStatus() : refuse(fields.monster);
  }
  if (const auto items = ParseItemPattern(known, thing)) {
    items_ = *items;
    const bool found =
        TakeField(fields.item, member, Source::kItem) ||
        (items_.tag.empty() && TakeField(fields.item_lore, member, Source::kItemLore));
    return found ? absl::OkStatus() : refuse(fields.item);
  }
  if (subject == "here" || known.tags.NamesRegion(subject)) {
    key_ = subject;
    return TakeField(fields.square, member, Source::kRegion) ? absl::OkStatus()
                                                             : refuse(fields.square);
  }
  if (std::ranges::find(kRoots, subject) != kRoots.end())
    return UnknownName("value", path, NamesIn(fields.game));
  std::vector<std::string> names = ThingNames(known);
  names.insert(names.end(), kRoots.begin(), kRoots.end());
  return UnknownName("tag or kind", subject, names);
}

absl::Status Value::ParseMemberOfSubject(const Fields& fields, const std::string& subject,
                                         const std::string& member) {
  readings_ = {.hero = FieldNamed(fields.game, "hero." + member),
               .monster = FieldNamed(fields.monster, member),
               .item = FieldNamed(fields.item, member),
               .square = FieldNamed(fields.square, member)};
  for (Field* reading : {&readings_.monster, &readings_.item, &readings_.square, &readings_.hero}) {
    if (field_.read == nullptr) field_ = *reading;
    if (reading->words != field_.words) *reading = {};
  }
  if (field_.read != nullptr) return absl::OkStatus();
  std::vector<std::string> names;
  for (const FieldTable* table : {&fields.monster, &fields.item, &fields.square}) {
    Extend(names, NamesIn(*table, subject + "."));
  }
  return UnknownName("value", subject + "." + member, names);
}

absl::Status Value::ReadAs(const Vocabulary& known, const Value& other) {
  if (!is_literal()) return absl::OkStatus();
  field_.words = other.words();
  if (words() == &kFreeText || (words() == nullptr && !is_bare_word())) return absl::OkStatus();
  if (words() == nullptr && name_.find_first_of("+*/%") != std::string::npos) {
    return absl::InvalidArgumentError(Quoted(name_) +
                                      " needs a space on each side of its operator");
  }
  if (words() == nullptr) {
    bool flag = false;
    if (!absl::SimpleAtob(name_, &flag)) {
      const std::vector<std::string> names =
          known.locals != nullptr ? known.locals->Names() : known.tags.variables;
      return absl::InvalidArgumentError(Quoted(name_) + " is not a number or a known value" +
                                        SuggestionFor(name_, names));
    }
    number_ = flag ? 1 : 0;
    return absl::OkStatus();
  }
  const std::vector<std::string> names = words()->list(known.content);
  const auto found = std::ranges::find(names, NormalizeName(name_));
  if (found != names.end()) {
    number_ = found - names.begin();
    return absl::OkStatus();
  }
  constexpr size_t kLongestList = 16;
  std::string hint = SuggestionFor(name_, names);
  if (hint.empty() && names.size() <= kLongestList)
    hint = "; it is one of " + absl::StrJoin(names, ", ");
  return absl::InvalidArgumentError(Printable(other.name()) + " is never " + Quoted(name_) + hint);
}

}  // namespace yendor::query
