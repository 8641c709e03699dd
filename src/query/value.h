// One side of a comparison: `3`, `hero.hp`, `priest.hostile`, `count(fire_trap)`, `2d6 + armed`.
// Scripts and triggers share it. docs/scenarios.md lists the forms.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "query/arithmetic.h"
#include "query/vocabulary.h"

namespace yendor::query {

// Parsing settles every name, so reading is a load, or one scan of a list.
class Value {
 public:
  // A bare word parses, but means nothing until ReadAs gives it a type.
  static absl::StatusOr<Value> Parse(const Vocabulary& known, std::string_view typed);
  // The same for one that must be a number.
  static absl::StatusOr<Value> ParseNumber(const Vocabulary& known, std::string_view typed);

  // Nothing if the value belongs to something that is not there.
  std::optional<int64_t> Read(const Context& context) const;
  // The text of a value whose words() are kFreeText, given what Read returned.
  std::string_view TextOf(const Game& game, int64_t number) const;
  // What Read finds, in digits or as a word.
  std::optional<std::string> Spell(const Context& context) const;

  // Gives a literal the type of the value that it is compared with.
  absl::Status ReadAs(const Vocabulary& known, const Value& other);

  const std::string& name() const { return name_; }
  // Who or what the value belongs to: "priest" for `priest.hp`.
  std::string owner() const {
    return name_.substr(0, name_.find('.', in_bones_ ? name_.find('.') + 1 : 0));
  }
  const Words* words() const { return field_.words; }
  bool is_literal() const { return source_ == Source::kNumber || is_bare_word(); }
  int64_t literal() const { return number_; }
  bool counts_events() const { return source_ == Source::kFired; }
  bool is_bare_word() const { return source_ == Source::kWord; }
  const std::vector<Value>& operands() const { return operands_; }

 private:
  enum class Source : uint8_t {
    kNumber,
    kWord,
    kGame,
    kMonster,
    kItem,
    kSpeciesLore,
    kItemLore,
    kMonsterCount,
    kItemCount,
    kTrapCount,
    kTerrainCount,
    kFired,
    kOperation,
    kDistance,
    kVariable,
    kRegion,  // Found by name, among the pieces at hand.
    kDice,
    kSave,
    kLocal,
    kSubject,
    kSubjectCount  // Only in a trigger.
  };

  // What a field of a subject is, for each sort of thing that the subject may turn out to be.
  struct Readings {
    Field hero;
    Field monster;
    Field item;
    Field square;
  };

  absl::Status ParseForm(const Vocabulary& known, std::string_view typed);
  absl::Status ParseWord(const Vocabulary& known, std::string_view typed);
  absl::Status ParseOperands(const Vocabulary& known, const std::vector<std::string_view>& typed,
                             Operation operation);
  absl::Status ParseCall(const Vocabulary& known, std::string_view typed);
  absl::Status ParseDistance(const Vocabulary& known, const std::vector<std::string_view>& ends);
  absl::Status ParseSave(const Vocabulary& known, const std::vector<std::string_view>& parts);
  absl::Status ParseCount(const Vocabulary& known, std::string_view typed);
  absl::Status ParseOfFaction(const Vocabulary& known, const std::string& path);
  absl::Status ParseMember(const Vocabulary& known, std::string_view typed);
  absl::Status ParseMemberOfSubject(const Fields& fields, const std::string& subject,
                                    const std::string& member);
  bool TakeField(const FieldTable& table, std::string_view member, Source source);

  std::optional<int64_t> ReadHere(const Context& context) const;
  std::optional<int64_t> ReadOperands(const Context& context) const;
  std::optional<int64_t> ReadSubject(const Context& context, Referent subject) const;
  const void* FindSubject(const Game& game) const;

  Source source_ = Source::kNumber;
  bool in_bones_ = false;  // It is read from the level that the hero's death left.
  Field field_;
  Readings readings_;
  int64_t number_ = 0;  // A literal's value, the trap or terrain to count, or a local's number.
  Dice dice_;
  const Rule* rule_ = nullptr;
  MonsterPattern monsters_;
  ItemPattern items_;
  Operation operation_ = Operation::kAdd;
  std::vector<Value> operands_;
  std::string key_;   // The name of a variable or a region.
  std::string name_;  // As typed, without quotes.
};

}  // namespace yendor::query
