// TOML as a plain tree whose every value knows its line. Whatever is wrong with it is refused
// through Location::Refuse, so call these within CatchBadInput.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum.h"
#include "content/location.h"

namespace yendor {

inline constexpr size_t kLargestDocument = size_t{1} << 20;  // In bytes.
inline constexpr size_t kMostKeys = 2000;                    // In one table.
inline constexpr int kDeepestDocument = 40;                  // Tables and lists, one in another.

struct Node {
  enum class Type : uint8_t { kTable, kList, kText, kInteger, kFlag, kOther };

  Type type = Type::kTable;
  std::string key;   // As typed. An entry of a list has the list's.
  std::string name;  // The key, normalized.
  std::string text;
  int64_t number = 0;          // An integer or a flag.
  std::vector<Node> children;  // In the order written.
  Location where;
  int last_line = 0;

  bool Is(Type wanted) const { return type == wanted; }
  [[noreturn]] void Refuse(const std::string& cause) const { where.Refuse(cause); }

  // Each refuses a value of another type, or one out of range.
  bool Flag() const;
  int Integer(int least, int most) const;
  const std::string& Text() const;
  // Text that a game may keep and show: short, and free of control characters.
  const std::string& Label() const;
  char Character() const;
  std::span<const Node> Entries() const;
  // A lone value counts as a list of one.
  std::span<const Node> List() const;
  // The lines of a text, each with its own place in the file.
  std::vector<Located<std::string>> Lines() const;

  // The index of a typed name, refusing any other as an unknown `what`.
  size_t Choose(const char* what, std::string_view typed,
                const std::vector<std::string>& names) const;
  [[noreturn]] void RefuseUnknown(const char* what, std::string_view typed,
                                  const std::vector<std::string>& names) const;

  // An enumerator by name, other than "none".
  template <NamedEnum Enum>
  Enum Choose(const char* what, std::string_view typed) const {
    const size_t first = std::string_view(NameOf(Enum{})) == "none" ? 1 : 0;
    const std::optional<Enum> chosen = ParseEnum<Enum>(NormalizeName(typed));
    if (chosen && IndexOf(*chosen) >= first) return *chosen;
    std::vector<std::string> names;
    for (size_t index = first; index < kCountOf<Enum>; ++index) {
      names.emplace_back(NameOf(static_cast<Enum>(index)));
    }
    RefuseUnknown(what, typed, names);
  }
  template <NamedEnum Enum>
  Enum As(const char* what) const {
    return Choose<Enum>(what, Text());
  }
  template <NamedEnum Enum>
  EnumSet<Enum> AsSet(const char* what) const {
    EnumSet<Enum> set;
    for (const Node& entry : List()) set.Add(entry.As<Enum>(what));
    return set;
  }
};

Node ParseDocument(std::string_view text, std::string_view file_name);

// TOML that reads back as the same tree, in the same order. Texts of many lines stay so.
std::string WriteDocument(const Node& table);
// In double quotes, with TOML's escapes.
std::string TomlString(const std::string& text);

// The values in `changes` replace those in `table`; tables are merged key by key.
void MergeDocument(Node& table, Node changes);

// Hands out a table's values by key, whatever their case, and remembers which keys were wanted.
class TableReader {
 public:
  explicit TableReader(const Node& table) : table_(table), entries_(table.Entries()) {
    constexpr size_t kUsualKeys = 32;
    wanted_.reserve(kUsualKeys);
  }

  // Null if it is absent.
  const Node* Find(std::string_view key);
  const Node& Require(std::string_view key);
  const Location& where() const { return table_.where; }
  // Refuses any key that was never asked for.
  void Finish() const;

  // Each leaves the target alone if the key is absent.
  template <class Target>
  void Integer(std::string_view key, Target& target, int least, int most) {
    if (const Node* node = Find(key)) target = node->Integer(least, most);
  }
  template <class Target>
  void Flag(std::string_view key, Target& target) {
    if (const Node* node = Find(key)) target = node->Flag();
  }
  template <class Target>
  void Label(std::string_view key, Target& target) {
    if (const Node* node = Find(key)) target = node->Label();
  }
  template <NamedEnum Enum>
  void Choice(const char* key, Enum& target) {
    if (const Node* node = Find(key)) target = node->As<Enum>(key);
  }
  template <NamedEnum Enum>
  void Set(std::string_view key, const char* what, EnumSet<Enum>& target) {
    if (const Node* node = Find(key)) target = node->AsSet<Enum>(what);
  }
  // Empty if it is absent.
  std::span<const Node> List(std::string_view key);

 private:
  const Node& table_;
  std::span<const Node> entries_;
  std::vector<std::string> wanted_;
};

}  // namespace yendor
