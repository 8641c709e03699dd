// Reads any struct with a field list from a FlatBuffer that nobody vouches for.
#pragma once

#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "store/payloads.h"
#include "store/schema.h"

namespace yendor::store {

// What comes out has known names and grids of the right size; the audits judge what it means.
class Decoder {
 public:
  // Many offsets may share one table, so a small payload can stand for a huge value. Decoding stops
  // once it has made `budget` bytes.
  Decoder(FileKind kind, const Content& content, size_t budget)
      : kind_(kind), content_(content), budget_(budget) {}

  // Absent fields keep the values that they have.
  template <HasFields Root>
  absl::Status Read(const std::string& payload, Root& root) {
    if (!IsWellFormed(kind_, payload)) {
      return Refusal(absl::StatusCode::kDataLoss, kind_, "is not a well-formed FlatBuffer");
    }
    Spend(payload.size());
    Get(*flatbuffers::GetRoot<Table>(payload.data()), root);
    return Outcome();
  }

  // What the TextIds read so far mean.
  Texts TakeTexts();

 private:
  using Table = flatbuffers::Table;
  using String = flatbuffers::String;
  template <class Entry>
  using List = flatbuffers::Vector<flatbuffers::Offset<Entry>>;

  // A field that is present.
  struct Field {
    const Table& table;
    FieldOffset offset;

    template <class Target>
    const Target& To() const {
      return *table.GetPointer<const Target*>(offset);
    }
  };

  template <HasFields Type>
  void Get(const Table& table, Type& value) {
    auto offset = OffsetsOf<Type>().begin();
    Type::ForEachField([&](const char* name, auto member) {
      const FieldOffset field = *offset++;
      if (failed() || field == 0) return;
      GetIfPresent(table, field, value.*member);
      if (failed()) path_.insert(0, std::string(".") + name);
    });
  }

  template <class Value>
  void GetIfPresent(const Table& table, FieldOffset offset, Value& value) {
    if (table.CheckField(offset)) Get(Field{table, offset}, value);
  }

  template <HasFields Type>
  void Get(Field field, Type& value) {
    Get(field.To<Table>(), value);
  }

  template <class Plain>
    requires StoredAsNumber<Plain> || std::same_as<Plain, Point>
  static void Get(Field field, Plain& value) {
    std::memcpy(&value, field.table.GetAddressOf(field.offset), sizeof value);
  }
  static void Get(Field field, bool& flag) { flag = *field.table.GetAddressOf(field.offset) != 0; }

  void Get(Field field, std::string& text);
  void Get(Field field, TextId& text);
  template <class Key>
    requires NamedEnum<Key> || ContentKind<Key>
  void Get(Field field, Key& key) {
    key = Named<Key>(field.To<String>());
  }

  template <class Enum>
  void Get(Field field, EnumSet<Enum>& set) {
    ForEach<String>(field, sizeof set, [&](const String& name) { set.Add(Named<Enum>(name)); });
  }

  template <class Enum, class Value>
  void Get(Field field, EnumArray<Enum, Value>& array) {
    GetEntries<Enum>(field, array);
  }
  template <class Kind, class Value>
  void Get(Field field, KindArray<Kind, Value>& array) {
    array.values.resize(CountKeys<Kind>(content_));
    GetEntries<Kind>(field, array);
  }

  template <HasFields Value>
  void Get(Field field, std::vector<Value>& list) {
    ForEach<Table>(field, sizeof(Value),
                   [&](const Table& entry) { Get(entry, list.emplace_back()); });
  }
  template <class Value>
  void Get(Field field, Pool<Value>& list) {
    ForEach<Table>(field, sizeof(Value), [&](const Table& entry) { Get(entry, list.Add({})); });
  }
  template <class Plain>
    requires(!HasFields<Plain>)
  void Get(Field field, std::vector<Plain>& list) {
    const size_t size = field.To<flatbuffers::Vector<uint8_t>>().size();
    if (size == 0 || !Spend(size * sizeof(Plain))) return;
    list.resize(size);
    GetExactly(field, size, list.data(), size * sizeof(Plain));
  }

  template <std::integral Number>
  void Get(Field field, Grid<Number>& grid) {
    GetExactly(field, kSquares, &grid, sizeof grid);
  }
  void Get(Field field, BitGrid& squares) {
    GetExactly(field, sizeof squares / sizeof(uint64_t), &squares, sizeof squares);
  }
  void Get(Field field, Grid<Terrain>& terrain);

  // Their hashes are left at 0.
  void Get(Field field, std::shared_ptr<const Archive>& archive);
  void Get(Field field, std::shared_ptr<const Bones>& record);

  template <class Key, class Array>
  void GetEntries(Field field, Array& array) {
    ForEach<Table>(field, sizeof array[Key{}], [&](const Table& entry) {
      Key key{};
      GetIfPresent(entry, kFirstField, key);
      GetIfPresent(entry, kSecondField, array[key]);
    });
  }

  template <class Entry, class Visitor>
  void ForEach(Field field, size_t entry_size, Visitor visit) {
    const auto& list = field.To<List<Entry>>();
    Spend(list.size() * entry_size);
    for (flatbuffers::uoffset_t index = 0; index < list.size() && !failed(); ++index) {
      visit(*list.Get(index));
    }
  }

  template <class Key>
  Key Named(const String& stored) {
    const std::string_view name(stored.data(), stored.size());
    for (size_t index = 0; index < CountKeys<Key>(content_); ++index) {
      if (NameOfKey(content_, static_cast<Key>(index)) == name) return static_cast<Key>(index);
    }
    FailUnknown(name);
    return {};
  }

  // Copies a list that must have `count` entries.
  void GetExactly(Field field, size_t count, void* destination, size_t bytes);
  bool Spend(size_t bytes);
  void Fail(std::string fault, absl::StatusCode code = absl::StatusCode::kDataLoss);
  void FailUnknown(std::string_view name);
  bool failed() const { return code_ != absl::StatusCode::kOk; }
  absl::Status Outcome() const;

  FileKind kind_;
  const Content& content_;
  size_t budget_;
  absl::flat_hash_map<std::string, TextId> text_ids_;
  absl::StatusCode code_ = absl::StatusCode::kOk;
  std::string fault_;
  std::string path_;  // To the field at fault, as ".game.hero.role".
};

// For a save or a bones file.
inline constexpr size_t kLargestState = size_t{256} << 20;

}  // namespace yendor::store
