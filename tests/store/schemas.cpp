// Holds the field lists and schemas/ to each other.

#include <set>
#include <string>

#include "absl/strings/ascii.h"
#include "catch2/catch.hpp"
#include "store/payloads.h"
#include "store/recording/chunk.h"
#include "store/schema.h"

namespace yendor::test {
namespace {

using store::ContentKind;
using store::StoredAsNumber;

// Spells types as the schemas do, and checks each struct's table on the way.
class SchemaWalk {
 public:
  explicit SchemaWalk(const reflection::Schema& schema) : schema_(schema) {}

  template <HasFields Type>
  std::string Spell(const Type& /*value*/) {
    if (seen_.insert(Type::kTypeName).second) CheckTable<Type>();
    return Type::kTypeName;
  }

 private:
  template <HasFields Type>
  void CheckTable() {
    INFO("table " << Type::kTypeName);
    const reflection::Object& table = TableNamed(Type::kTypeName);
    const Type fresh{};
    std::set<std::string> listed;
    Type::ForEachField([&](const char* name, auto member) {
      listed.insert(name);
      this->CheckField(table, name, fresh.*member);
    });
    for (const reflection::Field* field : *table.fields()) {
      if (!field->deprecated() && !listed.contains(field->name()->str())) {
        FAIL_CHECK("YD_FIELDS lacks " << Type::kTypeName << "." << field->name()->str());
      }
    }
  }

  template <class Value>
  void CheckField(const reflection::Object& table, const char* name, const Value& fresh) {
    const std::string type = Spell(fresh);
    const reflection::Field* field = table.fields()->LookupByKey(name);
    if (field == nullptr) {
      FAIL_CHECK("schemas/ lacks `" << name << ": " << type << ";` in " << table.name()->str());
      return;
    }
    INFO("field " << name);
    CHECK(SpellStored(field->type()->base_type(), *field->type()) == type);
    if constexpr (StoredAsNumber<Value>) {
      CHECK(field->default_integer() == static_cast<int64_t>(fresh));
    } else if constexpr (NamedEnum<Value>) {
      const auto* absent =
          field->attributes() ? field->attributes()->LookupByKey("absent") : nullptr;
      CHECK((absent != nullptr ? absent->value()->str() : "none") == NameOf(fresh));
    } else if constexpr (requires { fresh == Value{}; }) {
      CHECK(static_cast<bool>(fresh == Value{}));
    }
  }

  const reflection::Object& TableNamed(const std::string& name) const {
    const auto* table = schema_.objects()->LookupByKey(("yendor.file." + name).c_str());
    if (table == nullptr) FAIL("schemas/ lacks table " << name);
    return *table;
  }

  std::string SpellStored(reflection::BaseType base, const reflection::Type& type) const {
    if (base == reflection::Vector) return "[" + SpellStored(type.element(), type) + "]";
    if (base == reflection::Obj) {
      const std::string name = schema_.objects()->Get(type.index())->name()->str();
      return name.substr(name.rfind('.') + 1);
    }
    return absl::AsciiStrToLower(reflection::EnumNameBaseType(base));
  }

  template <StoredAsNumber Number>
  static std::string Spell(Number /*number*/) {
    constexpr std::array kNames{"byte", "short", "int", "long"};
    if (std::same_as<Number, bool>) return "bool";
    return (std::is_signed_v<Number> ? "" : "u") +
           std::string(kNames[std::countr_zero(sizeof(Number))]);
  }
  template <class Text>
    requires NamedEnum<Text> || ContentKind<Text> || std::same_as<Text, TextId> ||
             std::same_as<Text, std::string>
  static std::string Spell(const Text& /*text*/) {
    return "string";
  }
  static std::string Spell(Point /*at*/) { return "Point"; }
  static std::string Spell(const BitGrid& /*squares*/) { return "[ulong]"; }
  std::string Spell(const std::shared_ptr<const Archive>& /*archive*/) { return ListOf<Level>(); }
  std::string Spell(const std::shared_ptr<const Bones>& /*record*/) { return Spell(Bones{}); }
  std::string Spell(const Grid<Terrain>& /*terrain*/) {
    return CheckPair("TerrainGrid", "legend", "cells");
  }

  template <class Enum>
  static std::string Spell(EnumSet<Enum> /*set*/) {
    return "[string]";
  }
  template <class Value>
  std::string Spell(const Grid<Value>& /*grid*/) {
    return ListOf<Value>();
  }
  template <class Value>
  std::string Spell(const std::vector<Value>& /*list*/) {
    return ListOf<Value>();
  }
  template <class Value>
  std::string Spell(const Pool<Value>& /*list*/) {
    return ListOf<Value>();
  }
  template <class Key, class Value>
  std::string Spell(const EnumArray<Key, Value>& /*array*/) {
    return EntriesOf<Value>();
  }
  template <class Key, class Value>
  std::string Spell(const KindArray<Key, Value>& /*array*/) {
    return EntriesOf<Value>();
  }

  template <class Value>
  std::string ListOf() {
    return "[" + Spell(Value{}) + "]";
  }

  template <class Value>
  std::string EntriesOf() {
    const std::string name = "Named" + (std::integral<Value> ? "Number" : Spell(Value{}));
    CheckField(TableNamed(name), "name", std::string());
    CheckField(TableNamed(name), "value", Value{});
    return "[" + CheckPair(name, "name", "value") + "]";
  }

  static std::string CheckPair(const std::string& table, const char* first, const char* second) {
    CHECK(store::FindField(table, first) == store::kFirstField);
    CHECK(store::FindField(table, second) == store::kSecondField);
    return table;
  }

  const reflection::Schema& schema_;
  std::set<std::string> seen_;
};

TEST_CASE("The schemas and the field lists agree on every name, type and default") {
  CHECK(SchemaWalk(*store::AllSchemas()[0]).Spell(store::Save{}) == "Save");
  CHECK(SchemaWalk(*store::AllSchemas()[1]).Spell(store::Chunk{}) == "Chunk");
}

}  // namespace
}  // namespace yendor::test
