// Alters any struct with a field list, keeping it fit to be written to a file. So a forged file is
// well formed, and only the audits stand between it and the rules.
#pragma once

#include <algorithm>
#include <concepts>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "store/payloads.h"
#include "support/choices.h"

namespace yendor::fuzz {

class Forger {
 public:
  // Most squares that it picks are close to `focus`.
  Forger(Choices& choices, Texts& texts, Point focus)
      : choices_(choices), texts_(&texts), focus_(focus) {}

  // Changes one thing, somewhere within the value.
  template <HasFields Type>
  void Alter(Type& value) {
    size_t fields = 0;
    Type::ForEachField([&](const char* /*name*/, auto /*member*/) { ++fields; });
    size_t countdown = choices_.Below(fields);
    Type::ForEachField([&](const char* /*name*/, auto member) {
      if (countdown-- == 0) Alter(value.*member);
    });
  }

  template <store::StoredAsNumber Number>
  void Alter(Number& number) {
    const uint64_t base = choices_.OneIn(4) ? static_cast<uint64_t>(number) : 0;
    number = static_cast<Number>(base + static_cast<uint64_t>(choices_.Number()));
  }
  static void Alter(bool& flag) { flag = !flag; }
  void Alter(std::string& text) { text = choices_.Text(); }
  void Alter(TextId& text) { text = texts_->Intern(choices_.Text()); }
  void Alter(Point& at) {
    at = choices_.OneIn(8) ? kNowhere : Square();
    if (choices_.OneIn(8)) Alter(choices_.OneIn(2) ? at.x : at.y);
  }

  template <class Key>
    requires NamedEnum<Key> || store::ContentKind<Key>
  void Alter(Key& key) {
    key = static_cast<Key>(choices_.Below(store::CountKeys<Key>(*BuiltInContent())));
  }

  template <class Enum>
  void Alter(EnumSet<Enum>& set) {
    const auto member = choices_.Any<Enum>();
    set.Has(member) ? set.Remove(member) : set.Add(member);
  }
  template <class Enum, class Value>
  void Alter(EnumArray<Enum, Value>& array) {
    Alter(array[choices_.Any<Enum>()]);
  }
  template <class Kind, class Value>
  void Alter(KindArray<Kind, Value>& array) {
    Alter(array.values[choices_.Below(array.values.size())]);
  }
  template <class Value>
  void Alter(Grid<Value>& grid) {
    Alter(grid[Square()]);
  }
  void Alter(BitGrid& squares) {
    const Point at = Square();
    squares.Set(at, !squares.Has(at));
  }

  template <class Value>
  void Alter(std::vector<Value>& list) {
    if (list.empty()) {
      Alter(list.emplace_back());
      return;
    }
    const auto entry = list.begin() + static_cast<ptrdiff_t>(choices_.Below(list.size()));
    if (!choices_.OneIn(4)) {
      Alter(*entry);
    } else if (choices_.OneIn(2)) {
      list.erase(entry);
    } else {
      Alter(list.emplace_back(Value(*entry)));
    }
  }
  template <class Value>
  void Alter(Pool<Value>& pool) {
    std::vector<Value> list(pool.begin(), pool.end());
    Alter(list);
    pool = {};
    for (const Value& entry : list) pool.Add(entry);
  }

  void Alter(DepartedLevel& departed) { Alter(departed.level); }
  template <class Value>
  void Alter(std::shared_ptr<const Value>& shared) {
    Value copy = shared == nullptr ? Value{} : *shared;
    Texts* const outer = texts_;
    if constexpr (std::same_as<Value, Bones>) texts_ = &copy.texts;
    Alter(copy);
    texts_ = outer;
    shared = std::make_shared<const Value>(std::move(copy));
  }

 private:
  Point Square() {
    if (choices_.OneIn(4)) return Point::FromIndex(choices_.Between(0, kSquares - 1));
    const int x = std::clamp(focus_.x + choices_.Between(-3, 3), 0, kColumns - 1);
    return {x, std::clamp(focus_.y + choices_.Between(-2, 2), 0, kRows - 1)};
  }

  Choices& choices_;
  Texts* texts_;
  Point focus_;
};

}  // namespace yendor::fuzz
