// The grammar of a line. FormOf(verb) says which parts follow each verb, and since names may
// contain spaces, a line splits wherever both halves are known names.
#include "lab/script_command.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "base/text.h"

namespace yendor::lab {
namespace {

using query::SameWord;
using query::Vocabulary;
using Phrase = std::span<const std::string>;

template <class Meaning>
struct Synonym {
  std::string_view name;
  Meaning meaning;
};

constexpr auto kVerbSynonyms = std::to_array<Synonym<Verb>>({
    {"rest", Verb::kWait},       {"go", Verb::kMove},        {"walk", Verb::kMove},
    {"step", Verb::kMove},       {"fight", Verb::kAttack},   {"hit", Verb::kAttack},
    {"talk", Verb::kChat},       {"fire", Verb::kThrow},     {"say", Verb::kAnswer},
    {"pick_up", Verb::kPickup},  {"get", Verb::kPickup},     {"use", Verb::kApply},
    {"sacrifice", Verb::kOffer}, {"put_on", Verb::kWear},    {"take_off", Verb::kRemove},
    {"takeoff", Verb::kRemove},  {"unwield", Verb::kRemove}, {"drink", Verb::kQuaff},
    {"go_up", Verb::kUp},        {"move_up", Verb::kUp},     {"go_down", Verb::kDown},
    {"move_down", Verb::kDown},  {"shut", Verb::kClose},     {"take_out", Verb::kTake},
    {"buy", Verb::kPay},         {"pay_for", Verb::kPay},
});

constexpr auto kDirectionSynonyms = std::to_array<Synonym<Direction>>({
    {"north", Direction::kN},
    {"east", Direction::kE},
    {"south", Direction::kS},
    {"west", Direction::kW},
    {"northeast", Direction::kNe},
    {"southeast", Direction::kSe},
    {"southwest", Direction::kSw},
    {"northwest", Direction::kNw},
    {"me", Direction::kSelf},
    {"myself", Direction::kSelf},
});

// kNone if it is neither an enumerator nor a synonym.
template <class Meaning, size_t kCount>
Meaning MeaningOf(const std::string& name, const std::array<Synonym<Meaning>, kCount>& synonyms) {
  const auto found = std::ranges::find(synonyms, name, &Synonym<Meaning>::name);
  return found != synonyms.end() ? found->meaning
                                 : ParseEnum<Meaning>(name).value_or(Meaning::kNone);
}

std::string Joined(Phrase words) { return absl::StrJoin(words, " "); }
Verb VerbNamed(Phrase words) { return MeaningOf(NormalizeName(Joined(words)), kVerbSynonyms); }

Direction DirectionNamed(std::string_view typed) {
  std::string name = NormalizeName(typed);
  std::erase(name, '_');
  return MeaningOf(name, kDirectionSynonyms);
}

bool IsAnyOf(std::string_view word, std::initializer_list<std::string_view> options) {
  return std::ranges::any_of(options, [word](auto option) { return SameWord(word, option); });
}

Phrase WithoutFirst(Phrase words, std::initializer_list<std::string_view> fillers) {
  return words.size() > 1 && IsAnyOf(words.front(), fillers) ? words.subspan(1) : words;
}

absl::Status Misuse(const std::string& cause) { return absl::InvalidArgumentError(cause); }

// Takes a final number off the phrase, if it has one.
absl::Status TakeNumber(Phrase& words, int most, int& number) {
  if (words.empty() || words.back().find_first_not_of("+-0123456789") != std::string::npos) {
    return absl::OkStatus();
  }
  if (!absl::SimpleAtoi(words.back(), &number) || number < 1 || number > most) {
    return Misuse("the count " + Quoted(words.back()) + " should be from 1 to " +
                  std::to_string(most));
  }
  words = words.first(words.size() - 1);
  return absl::OkStatus();
}

// Reads what follows a verb.
class OrderParser {
 public:
  OrderParser(const Vocabulary& known, Verb verb)
      : known_(known), form_(FormOf(verb)), verb_(Quoted(NameOf(verb))), order_{.verb = verb} {}

  absl::StatusOr<Command> Parse(Phrase words) {
    absl::Status status;
    if (order_.verb == Verb::kWait || order_.verb == Verb::kSearch || order_.verb == Verb::kMove) {
      status = TakeNumber(words, kMostRepeats, order_.repeats);
    }
    status.Update(ParseParts(words));
    if (!status.ok()) return status;
    return std::move(order_);
  }

 private:
  absl::Status ParseParts(Phrase words) {
    const bool has_object = form_.object != ObjectForm::kNone;
    switch (form_.target) {
      case TargetForm::kNone:
        if (has_object) return ParseItem(words, form_.object_optional, order_.object);
        return words.empty() ? absl::OkStatus()
                             : Misuse(Quoted(Joined(words)) + " cannot follow " + verb_);
      case TargetForm::kItem:
      case TargetForm::kContent:
        return ParseTwoItems(words);
      default:
        return has_object ? ParseItemAndTarget(words) : ParseTarget(words);
    }
  }

  absl::Status ParseItem(Phrase words, bool optional, ItemName& name) {
    if (form_.counted) {
      if (absl::Status status = TakeNumber(words, kLargestCount, order_.count); !status.ok()) {
        return status;
      }
    }
    const std::string typed = Joined(WithoutFirst(words, {"from"}));
    const bool names_none = typed.empty() || (form_.counted ? IsAnyOf(typed, {"all", "everything"})
                                                            : IsAnyOf(typed, {"fountain", "pool"}));
    if (names_none) return optional ? absl::OkStatus() : Misuse(verb_ + " needs an item");
    std::optional<ItemName> parsed = ParseItemName(known_, typed);
    if (!parsed) return query::UnknownName("item", typed, query::ItemNames(known_));
    name = *std::move(parsed);
    return absl::OkStatus();
  }

  // `put ITEM [N] in CONTAINER`, `dip ITEM [in POTION]`, `take [ITEM [N]] from CONTAINER`.
  absl::Status ParseTwoItems(Phrase words) {
    const bool takes = form_.target == TargetForm::kContent;
    const auto link = std::ranges::find_if(words, [takes](const std::string& word) {
      return takes ? SameWord(word, "from") : IsAnyOf(word, {"in", "into"});
    });
    if (link == words.end() && order_.verb != Verb::kDip) {
      return Misuse(verb_ + (takes ? " needs \"from" : " needs \"in") + " CONTAINER\"");
    }
    const Phrase before(words.begin(), link);
    const Phrase after(link == words.end() ? link : link + 1, words.end());
    absl::Status status = ParseItem(takes ? after : before, false, order_.object);
    status.Update(ParseItem(takes ? before : after, form_.target_optional, order_.second));
    return status;
  }

  absl::Status ParseItemAndTarget(Phrase words) {
    for (size_t length = words.size(); length > 0; --length) {
      if (std::optional<ItemName> name = ParseItemName(known_, Joined(words.first(length)))) {
        order_.object = *std::move(name);
        const bool has_count =
            form_.counted && length < words.size() && absl::ascii_isdigit(words[length][0]);
        Phrase count = words.subspan(length, has_count ? 1 : 0);
        absl::Status status = TakeNumber(count, kLargestCount, order_.count);
        status.Update(ParseTarget(words.subspan(length + (has_count ? 1 : 0))));
        return status;
      }
    }
    // No item is named, and the complaint should not quote the target too.
    const bool ends_in_target = words.size() > 1 && ParseTarget(words.last(1)).ok();
    return ParseItem(words.first(words.size() - (ends_in_target ? 1 : 0)), false, order_.object);
  }

  absl::Status ParseTarget(Phrase words) {
    TargetName& target = order_.target;
    target.typed = Joined(WithoutFirst(WithoutFirst(words, {"at", "to", "with"}), {"the"}));
    if (target.typed.empty()) {
      return form_.target_optional ? absl::OkStatus() : Misuse(verb_ + " needs a direction");
    }
    target.direction = DirectionNamed(target.typed);
    if (target.direction != Direction::kNone) {
      const bool fits = IsCompass(target.direction) || form_.target != TargetForm::kCompass;
      return fits ? absl::OkStatus() : Misuse(verb_ + " needs a compass direction");
    }
    if (form_.target == TargetForm::kSquare) target.square = ParseCoordinates(target.typed);
    if (target.square) return absl::OkStatus();

    const bool takes_monster =
        order_.verb != Verb::kMove && order_.verb != Verb::kOpen && order_.verb != Verb::kClose;
    std::vector<std::string> names;
    if (takes_monster) {
      target.monster = query::ParseMonsterPattern(known_, NormalizeName(target.typed));
      if (target.monster) return absl::OkStatus();
      names = query::MonsterNames(known_);
    }
    for (const auto& synonym : kDirectionSynonyms) names.emplace_back(synonym.name);
    return query::UnknownName(takes_monster ? "target" : "direction", target.typed, names);
  }

  const Vocabulary& known_;
  VerbForm form_;
  std::string verb_;
  Order order_;
};

// Double quotes keep outer spaces, and allow escapes such as \n.
Order ParseAnswer(std::string_view typed) {
  const std::optional<std::string_view> quoted = query::Unquoted(typed);
  Order order{.verb = Verb::kAnswer, .text = std::string(quoted.value_or(typed))};
  std::string unescaped;
  if (quoted && absl::CUnescape(order.text, &unescaped)) order.text = unescaped;
  return order;
}

absl::StatusOr<Command> ParseExpectation(const Vocabulary& known, std::string_view typed,
                                         Phrase words) {
  if (words.empty()) return Misuse("\"expect\" needs a rule or a comparison");
  const Phrase id = WithoutFirst(words, {"not"});
  if (id.size() > 1 || typed.find_first_of("=!<>(") != std::string_view::npos) {
    absl::StatusOr<query::Condition> condition = query::Condition::Parse(known, typed);
    if (!condition.ok()) return condition.status();
    return *std::move(condition);
  }
  const absl::StatusOr<const Rule*> rule = query::ParseRule(known, id.front());
  if (!rule.ok()) return rule.status();
  return RuleCheck{.rule = *rule, .wanted = id.size() == words.size()};
}

// A comment may follow anything but an answer.
std::string_view WithoutComment(std::string_view line) {
  bool quoted = false;
  for (size_t index = 0; index < line.size(); ++index) {
    if (line[index] == '"') quoted = !quoted;
    const bool starts_word = index == 0 || absl::ascii_isspace(line[index - 1]);
    if (line[index] == '#' && starts_word && !quoted) return line.substr(0, index);
  }
  return line;
}

absl::Status UnknownVerb(const std::string& typed) {
  std::vector<std::string> names{"expect"};
  for (const Verb verb : AllOf<Verb>()) {
    if (verb != Verb::kNone) names.emplace_back(NameOf(verb));
  }
  for (const auto& synonym : kVerbSynonyms) names.emplace_back(synonym.name);
  return query::UnknownName("verb", typed, names);
}

bool IsLook(const Content& content, const std::string& name) {
  return ParseEnum<ItemClass>(name).value_or(ItemClass::kNone) != ItemClass::kNone ||
         std::ranges::any_of(content.items, [&](const ItemType& type) {
           return !type.appearance.empty() && SameWord(type.appearance, name);
         });
}

}  // namespace

std::optional<ItemName> ParseItemName(const Vocabulary& known, std::string_view typed) {
  ItemName item{.typed = std::string(typed)};
  const bool is_quoted = typed.size() == 3 && typed.front() == '\'' && typed.back() == '\'';
  const std::string name = NormalizeName(typed);
  if (is_quoted || (typed.size() == 1 && !known.tags.NamesItem(name))) {
    item.letter = static_cast<uint8_t>(typed[is_quoted ? 1 : 0]);
    if (absl::ascii_isalpha(item.letter) || item.letter == kPurse) return item;
    return std::nullopt;
  }
  if (typed.starts_with('@')) {
    if (absl::SimpleAtoi(item.typed.substr(1), &item.position) && item.position > 0) return item;
    return std::nullopt;
  }
  item.pattern = query::ParseItemPattern(known, name);
  if (item.pattern) return item;
  item.looks_like = name;
  if (IsLook(known.content, name)) return item;
  return std::nullopt;
}

std::optional<Point> ParseCoordinates(std::string_view typed) {
  constexpr int kFarthest = 1000;
  const std::vector<std::string> parts =
      absl::StrSplit(std::string(typed), absl::ByAnyChar(" \t,"), absl::SkipEmpty());
  const auto read = [](const std::string& part, int& number) {
    return absl::SimpleAtoi(part, &number) && number >= -kFarthest && number <= kFarthest;
  };
  int x = 0;
  int y = 0;
  if (parts.size() != 2 || !read(parts[0], x) || !read(parts[1], y)) return std::nullopt;
  return Point(x, y);
}

absl::StatusOr<Command> ParseCommand(const Vocabulary& known, std::string_view line) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  if (line.size() > kLongestLine) {
    return Misuse("a line may have at most " + std::to_string(kLongestLine) + " bytes");
  }
  if (!IsValidUtf8(line)) return Misuse("the line is not valid UTF-8");
  line = query::Trimmed(line.substr(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
  const std::vector<std::string> split = absl::StrSplit(
      std::string(WithoutComment(line)), absl::ByAnyChar(" \t\r\n\v\f"), absl::SkipEmpty());
  const Phrase words(split);
  if (words.empty()) return Command{};

  const std::string_view rest = query::Trimmed(line.substr(words.front().size()));
  if (SameWord(words.front(), "expect")) {
    return ParseExpectation(known, WithoutComment(rest), words.subspan(1));
  }
  if (VerbNamed(words.first(1)) == Verb::kAnswer) return ParseAnswer(rest);
  for (size_t length = std::min<size_t>(words.size(), 2); length > 0; --length) {
    const Verb verb = VerbNamed(words.first(length));
    if (verb != Verb::kNone) return OrderParser(known, verb).Parse(words.subspan(length));
  }
  if (IsCompass(DirectionNamed(words.front()))) return OrderParser(known, Verb::kMove).Parse(words);
  return UnknownVerb(words.front());
}

}  // namespace yendor::lab
