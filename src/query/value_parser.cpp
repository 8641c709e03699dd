// Parsing values. Reading them is in value.cpp.
#include <algorithm>
#include <array>

#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "base/text.h"
#include "query/value.h"

namespace yendor::query {
namespace {

// What the names in Fields::game start with.
constexpr std::array<const char*, 5> kRoots{"hero", "game", "level", "vault", "invocation"};
constexpr const char* kEveryMonster = "monsters";

void Extend(std::vector<std::string>& names, const std::vector<std::string>& more) {
  names.insert(names.end(), more.begin(), more.end());
}

std::vector<std::string> NamesIn(const FieldTable& table, const std::string& prefix = "") {
  std::vector<std::string> names;
  for (const NamedField& entry : table) names.push_back(prefix + entry.name);
  return names;
}

std::vector<std::string> ThingNames(const Vocabulary& known) {
  std::vector<std::string> names = MonsterNames(known);
  Extend(names, ItemNames(known));
  return names;
}

// A seed may need all 64 bits.
std::optional<int64_t> ParseNumber(const std::string& typed) {
  if (int64_t number = 0; absl::SimpleAtoi(typed, &number)) return number;
  if (uint64_t number = 0; absl::SimpleAtoi(typed, &number)) return static_cast<int64_t>(number);
  return std::nullopt;
}

}  // namespace

absl::StatusOr<Value> Value::Parse(const Vocabulary& known, std::string_view typed) {
  typed = Trimmed(typed);
  if (typed.empty()) return absl::InvalidArgumentError("a value is missing");
  Value value;
  value.name_ = Unquoted(typed).value_or(typed);
  constexpr std::string_view kInBones = "bones.";
  value.in_bones_ = SameWord(typed.substr(0, kInBones.size()), kInBones) &&
                    typed.find_first_of("(.", kInBones.size()) != std::string_view::npos;
  if (value.in_bones_) typed.remove_prefix(kInBones.size());
  absl::Status status;
  if (const std::optional<int64_t> number = ParseNumber(std::string(typed))) {
    value.number_ = *number;
  } else if (Unquoted(typed) || typed.find_first_of("(.") == std::string_view::npos) {
    value.source_ = Source::kWord;
  } else if (typed.find('(') != std::string_view::npos) {
    status = value.ParseCall(known, typed);
  } else {
    status = value.ParseMember(known, NormalizeName(typed));
  }
  if (!status.ok()) return status;
  return value;
}

absl::Status Value::ParseCall(const Vocabulary& known, std::string_view typed) {
  if (!typed.ends_with(')')) {
    return absl::InvalidArgumentError(Quoted(typed) + " should end with \")\"");
  }
  const size_t open = typed.find('(');
  const std::string function = NormalizeName(typed.substr(0, open));
  const std::string_view argument = typed.substr(open + 1, typed.size() - open - 2);
  if (function == "count") return ParseCount(known, NormalizeName(argument));
  if (function != "fired") return UnknownName("function", function, {"count", "fired"});
  const absl::StatusOr<const Rule*> rule = ParseRule(known, argument);
  source_ = Source::kFired;
  rule_ = rule.value_or(nullptr);
  return rule.status();
}

absl::Status Value::ParseCount(const Vocabulary& known, const std::string& kind) {
  if (const auto monsters = ParseMonsterPattern(known, kind); monsters || kind == kEveryMonster) {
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
  const auto found = std::ranges::find(table, member, &NamedField::name);
  if (found == table.end()) return false;
  source_ = source;
  field_ = found->field;
  return true;
}

absl::Status Value::ParseMember(const Vocabulary& known, const std::string& path) {
  const Fields& fields = known.fields;
  if (TakeField(fields.game, path, Source::kGame)) return absl::OkStatus();
  const std::string subject = path.substr(0, path.find('.'));
  const std::string member = path.substr(subject.size() + 1);

  if (const auto monsters = ParseMonsterPattern(known, subject)) {
    monsters_ = *monsters;
    const bool found =
        TakeField(fields.monster, member, Source::kMonster) ||
        (monsters_.tag.empty() && TakeField(fields.species_lore, member, Source::kSpeciesLore));
    return found ? absl::OkStatus()
                 : UnknownName("value", path, NamesIn(fields.monster, subject + "."));
  }
  if (const auto items = ParseItemPattern(known, subject)) {
    items_ = *items;
    const bool found =
        TakeField(fields.item, member, Source::kItem) ||
        (items_.tag.empty() && TakeField(fields.item_lore, member, Source::kItemLore));
    return found ? absl::OkStatus()
                 : UnknownName("value", path, NamesIn(fields.item, subject + "."));
  }
  if (std::ranges::find(kRoots, subject) != kRoots.end()) {
    return UnknownName("value", path, NamesIn(fields.game));
  }
  std::vector<std::string> names = ThingNames(known);
  names.insert(names.end(), kRoots.begin(), kRoots.end());
  return UnknownName("tag or kind", subject, names);
}

absl::Status Value::ReadAs(const Content& content, const Value& other) {
  if (!is_literal()) return absl::OkStatus();
  field_.words = other.words();
  if (words() == &kFreeText || (words() == nullptr && !is_bare_word())) return absl::OkStatus();

  if (words() == nullptr) {
    bool flag = false;
    if (!absl::SimpleAtob(name_, &flag)) {
      return absl::InvalidArgumentError(Quoted(name_) + " is not a number or a known value");
    }
    number_ = flag ? 1 : 0;
    return absl::OkStatus();
  }
  const std::vector<std::string> names = words()->list(content);
  const auto found = std::ranges::find(names, NormalizeName(name_));
  if (found != names.end()) {
    number_ = found - names.begin();
    return absl::OkStatus();
  }
  constexpr size_t kLongestList = 16;
  std::string hint = SuggestionFor(name_, names);
  if (hint.empty() && names.size() <= kLongestList) {
    hint = "; it is one of " + absl::StrJoin(names, ", ");
  }
  return absl::InvalidArgumentError(Printable(other.name()) + " is never " + Quoted(name_) + hint);
}

}  // namespace yendor::query
