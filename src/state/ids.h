// Names for things in a game. Zero always means none.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/fields.h"
#include "content/vocabulary.h"

namespace yendor {

// Never reused within a game, and the same in its clones and saves.
enum class MonsterId : uint32_t { kNone };
enum class ItemId : uint32_t { kNone };

struct LevelId {
  Branch branch = Branch::kMain;
  uint8_t number = 0;  // From 1 at the branch's entrance.

  bool exists() const { return number != 0; }
  bool operator==(const LevelId&) const = default;
  YD_FIELDS(LevelId, branch, number)
};

// A name or tag, kept out of line so that monsters and items stay small and plain. Hashes and
// files hold the text, never the number.
enum class TextId : uint16_t { kNone };

inline constexpr size_t kLongestText = 256;  // In bytes.
inline constexpr size_t kMostTexts = 8192;

// Grows only, and is shared between clones until one adds to it.
class Texts {
 public:
  Texts() = default;
  // Numbers them from 1. They must differ, and none may be empty.
  explicit Texts(std::vector<std::string> texts);

  // Empty text is kNone, and so is any new text once the table holds kMostTexts.
  TextId Intern(std::string_view text);
  // kNone if it has not been interned.
  TextId Find(std::string_view text) const;
  const std::string& operator[](TextId id) const;
  // The highest id in use.
  size_t size() const { return texts_ == nullptr ? 0 : texts_->size(); }

 private:
  std::shared_ptr<const std::vector<std::string>> texts_;
};

// One value for each Species or ItemKind in the content. Hashes and files key it by name.
template <class Kind, class Value>
struct KindArray {
  std::vector<Value> values;

  Value& operator[](Kind kind) { return values[IndexOf(kind)]; }
  const Value& operator[](Kind kind) const { return values[IndexOf(kind)]; }
  bool operator==(const KindArray&) const = default;
};

}  // namespace yendor
