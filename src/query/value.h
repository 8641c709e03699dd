// One side of a comparison: `3`, `hero.hp`, `priest.hostile`, `count(fire_trap)`, `fired(RULE)`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "query/vocabulary.h"

namespace yendor::query {

// Parsing settles every name, so reading is a load, or one scan of a list.
class Value {
 public:
  // A bare word parses, but means nothing until ReadAs gives it a type.
  static absl::StatusOr<Value> Parse(const Vocabulary& known, std::string_view typed);

  // Nothing if the value belongs to a monster or item that is not there.
  std::optional<int64_t> Read(const Context& context) const;
  // The text of a value whose words() are kFreeText, given what Read returned.
  std::string_view TextOf(const Game& game, int64_t number) const;
  // What Read finds, in digits or as a word.
  std::optional<std::string> Spell(const Context& context) const;

  // Gives a literal the type of the value that it is compared with.
  absl::Status ReadAs(const Content& content, const Value& other);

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
    kFired
  };

  absl::Status ParseCall(const Vocabulary& known, std::string_view typed);
  absl::Status ParseCount(const Vocabulary& known, const std::string& kind);
  absl::Status ParseMember(const Vocabulary& known, const std::string& path);
  bool TakeField(const FieldTable& table, std::string_view member, Source source);
  std::optional<int64_t> ReadHere(const Context& context) const;
  const void* FindSubject(const Game& game) const;

  Source source_ = Source::kNumber;
  bool in_bones_ = false;  // It is read from the level that the hero's death left.
  Field field_;
  int64_t number_ = 0;  // A literal's value, or the trap or terrain to count.
  const Rule* rule_ = nullptr;
  MonsterPattern monsters_;
  ItemPattern items_;
  std::string name_;  // As typed, without quotes.
};

}  // namespace yendor::query
