// Writes any struct with a field list as a FlatBuffer.
#pragma once

#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "store/payloads.h"
#include "store/schema.h"

namespace yendor::store {

class Encoder {
 public:
  Encoder(const Content& content, const Texts& texts) : content_(content), texts_(&texts) {}

  // The whole frame.
  template <HasFields Root>
  std::string Finish(FileKind kind, const Root& root, Link link = {}) {
    return FinishFrame(kind, Put(root), link);
  }

 private:
  // A field's value, ready for its table: a number of so many bytes, or else an offset.
  struct Cell {
    uint64_t bits = 0;
    uint8_t bytes = 0;
    FieldOffset field = 0;

    Cell In(FieldOffset offset) const { return {bits, bytes, offset}; }
  };

  // A field at its default is left out, and a reader starts from the same default.
  template <HasFields Type>
  Cell Put(const Type& value) {
    static const Type kDefault{};
    const size_t first = cells_.size();
    auto offset = OffsetsOf<Type>().begin();
    Type::ForEachField([&](const char* name, auto member) {
      const FieldOffset field = *offset++;
      if constexpr (requires { value.*member == kDefault.*member; }) {
        if (value.*member == kDefault.*member) return;
      }
      if (field == 0) FailUnstored(Type::kTypeName, name);
      cells_.push_back(Put(value.*member).In(field));
    });
    return TableFrom(first);
  }

  template <StoredAsNumber Number>
  static Cell Put(Number number) {
    return {.bits = static_cast<uint64_t>(number), .bytes = sizeof number};
  }
  static Cell Put(Point at) { return Put(std::bit_cast<uint32_t>(at)); }

  Cell Put(std::string_view text);
  Cell Put(TextId text) { return Put((*texts_)[text]); }
  template <class Key>
    requires NamedEnum<Key> || ContentKind<Key>
  Cell Put(Key key) {
    return Put(NameOfKey(content_, key));
  }

  template <class Enum>
  Cell Put(EnumSet<Enum> set) {
    return PutEach(MembersOf(set));
  }

  template <class Enum, class Value>
  Cell Put(const EnumArray<Enum, Value>& array) {
    return PutEntries<Enum>(array);
  }
  template <class Kind, class Value>
  Cell Put(const KindArray<Kind, Value>& array) {
    return PutEntries<Kind>(array);
  }

  template <HasFields Value>
  Cell Put(const std::vector<Value>& list) {
    return PutEach(list);
  }
  template <class Value>
  Cell Put(const Pool<Value>& list) {
    return PutEach(list);
  }
  Cell Put(const std::vector<uint8_t>& bytes) { return PutPlain(bytes); }
  Cell Put(const std::vector<Point>& path) {
    return {builder_.CreateVectorOfStructs(path.data(), path.size()).o};
  }

  template <std::integral Number>
  Cell Put(const Grid<Number>& grid) {
    return PutPlain(grid.cells);
  }
  Cell Put(const Grid<Terrain>& terrain);
  Cell Put(const BitGrid& squares);

  Cell Put(const std::shared_ptr<const Archive>& archive) { return PutEach(*archive); }
  Cell Put(const std::shared_ptr<const DepartedLevel>& departed) { return Put(departed->level); }
  Cell Put(const std::shared_ptr<const Bones>& record) {
    const Texts* outer = std::exchange(texts_, &record->texts);
    const Cell cell = Put(*record);
    texts_ = outer;
    return cell;
  }

  template <class Numbers>
  Cell PutPlain(const Numbers& numbers) {
    return {builder_.CreateVector(numbers.data(), numbers.size()).o};
  }

  template <class List>
  Cell PutEach(const List& list) {
    const size_t first = cells_.size();
    for (const auto& entry : list) cells_.push_back(Put(entry));
    return ListFrom(first);
  }

  template <class Key, class Array>
  Cell PutEntries(const Array& array) {
    const size_t first = cells_.size();
    ForEachEntry<Key>(content_, array, [&](std::string_view name, const auto& value) {
      const Cell key = Put(name);
      cells_.push_back(Pair(key, Put(value)));
    });
    return ListFrom(first);
  }

  // Each takes the cells from `first` on off the stack.
  Cell TableFrom(size_t first);
  Cell ListFrom(size_t first);
  Cell Pair(Cell first, Cell second);
  std::string FinishFrame(FileKind kind, Cell root, Link link);
  [[noreturn]] static void FailUnstored(const char* type, const char* field);

  const Content& content_;
  const Texts* texts_;
  flatbuffers::FlatBufferBuilder builder_;
  // A table cannot be started until its children are finished, so its fields wait here.
  std::vector<Cell> cells_;
};

}  // namespace yendor::store
