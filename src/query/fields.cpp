#include "query/fields.h"

#include <algorithm>
#include <string_view>
#include <type_traits>

namespace yendor::query {
namespace {

template <auto kTable>
constexpr Words kContentWords{[](const Content& content) {
  std::vector<std::string> names;
  for (const auto& type : content.*kTable) names.push_back(type.name);
  return names;
}};

template <class Scalar>
constexpr const Words* WordsFor() {
  if constexpr (NamedEnum<Scalar>) return &kWordsOf<Scalar>;
  if constexpr (std::is_same_v<Scalar, Species>) return &kContentWords<&Content::species>;
  if constexpr (std::is_same_v<Scalar, ItemKind>) return &kContentWords<&Content::items>;
  if constexpr (std::is_same_v<Scalar, Role>) return &kContentWords<&Content::roles>;
  if constexpr (std::is_same_v<Scalar, TextId>) return &kFreeText;
  return nullptr;
}

// Walks a sample subject, and names each member by its path: "ministry.altar.x".
class Surveyor {
 public:
  template <class Subject>
  static FieldTable Survey(const std::string& prefix) {
    const auto sample = std::make_unique<const Subject>();
    Surveyor surveyor(sample.get());
    surveyor.VisitMembers(prefix, *sample);
    return std::move(surveyor.table_);
  }

 private:
  explicit Surveyor(const void* sample) : sample_(static_cast<const std::byte*>(sample)) {}

  template <class Struct>
  void VisitMembers(const std::string& prefix, const Struct& value) {
    Struct::ForEachField(
        [&](const char* name, auto member) { Visit(prefix + name, value.*member); });
  }

  // Maps, and whatever else is no single value, have no names.
  template <class Member>
  void Visit(const std::string& name, const Member& member) {
    if constexpr (HasFields<Member>) {
      VisitMembers(name + ".", member);
    } else if constexpr (std::is_integral_v<Member> || std::is_enum_v<Member>) {
      Field field = Computed<Member, [](const Context&, Member value) { return value; }>();
      field.words = WordsFor<Member>();
      Add(name, &member, field);
    } else if constexpr (requires { member.size(); }) {
      Add(name + ".count", &member,
          Computed<Member, [](const Context&, const Member& list) { return list.size(); }>());
    } else if constexpr (requires { member.get(); }) {
      Add(name, &member,
          Computed<Member, [](const Context&, const Member& held) { return held != nullptr; }>());
    }
  }

  void Visit(const std::string& name, const Point& point) {
    Add(name + ".x", &point, Computed<Point, [](const Context& context, Point at) {
          return at.x - context.origin.x;
        }>());
    Add(name + ".y", &point, Computed<Point, [](const Context& context, Point at) {
          return at.y - context.origin.y;
        }>());
  }

  template <class Enum, class Element>
  void Visit(const std::string& name, const EnumArray<Enum, Element>& array) {
    for (const Enum key : AllOf<Enum>()) Visit(name + "." + NameOf(key), array[key]);
  }

  template <class Enum>
  void Visit(const std::string& name, const EnumSet<Enum>& set) {
    const Field::Reader has = [](const Context&, const void* member, size_t key) -> int64_t {
      return static_cast<const EnumSet<Enum>*>(member)->Has(static_cast<Enum>(key));
    };
    for (const Enum key : AllOf<Enum>()) {
      Add(name + "." + NameOf(key), &set, {.read = has, .key = IndexOf(key)});
    }
  }

  void Add(const std::string& name, const void* member, Field field) {
    field.offset = static_cast<size_t>(static_cast<const std::byte*>(member) - sample_);
    table_.push_back({.name = name, .field = field});
  }

  const std::byte* sample_;
  FieldTable table_;
};

// Gives every name that starts with `prefix` a second one that starts with `shorter`.
void Abbreviate(FieldTable& table, std::string_view prefix, const std::string& shorter) {
  FieldTable added;
  for (const auto& [name, field] : table) {
    if (name.starts_with(prefix)) added.push_back({shorter + name.substr(prefix.size()), field});
  }
  table.insert(table.end(), added.begin(), added.end());
}

int64_t HasProperty(const Context& context, const void* /*game*/, size_t key) {
  const auto property = static_cast<Property>(key);
  const Game& game = context.game;
  return game.hero.properties.Has(property) || game.caches.gear.properties.Has(property) ? 1 : 0;
}

FieldTable GameFields() {
  FieldTable table = Surveyor::Survey<Game>("game.");
  Abbreviate(table, "game.hero.", "hero.");
  for (const char* part : {"hero.at.", "hero.statuses.", "hero.attributes.", "hero.donations."}) {
    Abbreviate(table, part, "hero.");
  }
  Abbreviate(table, "game.level.", "level.");
  Abbreviate(table, "game.level.vault.", "vault.");
  Abbreviate(table, "game.invocation.", "invocation.");
  Abbreviate(table, "game.schedule.question.topic", "game.prompt");
  const Field depth =
      Computed<Game, [](const Context&, const Game& game) { return game.depth(); }>();
  for (const std::string owner : {"hero.", "game.", "level."}) {
    Abbreviate(table, "game.level.id.branch", owner + "branch");
    table.push_back({owner + "depth", depth});
  }
  for (const Property property : AllOf<Property>()) {
    table.push_back(
        {std::string("hero.") + NameOf(property), {.read = HasProperty, .key = IndexOf(property)}});
  }
  return table;
}

template <class Subject, bool (Subject::*kTest)() const>
Field Flag() {
  return Computed<Subject,
                  [](const Context&, const Subject& subject) { return (subject.*kTest)(); }>();
}

FieldTable MonsterFields() {
  FieldTable table = Surveyor::Survey<Monster>("");
  Abbreviate(table, "at.", "");
  Abbreviate(table, "ministry.", "");
  table.push_back({"hostile", Flag<Monster, &Monster::hostile>()});
  table.push_back({"peaceful", Flag<Monster, &Monster::peaceful>()});
  table.push_back({"tame", Flag<Monster, &Monster::tame>()});
  table.push_back({"helpless", Flag<Monster, &Monster::helpless>()});
  return table;
}

int64_t AgeOf(const Context& context, const Item& item) {
  return int64_t{context.game.turn} - item.died_on;
}

FieldTable ItemFields() {
  FieldTable table = Surveyor::Survey<Item>("");
  Abbreviate(table, "place.holder", "holder");
  table.push_back({"cursed", Flag<Item, &Item::cursed>()});
  table.push_back({"blessed", Flag<Item, &Item::blessed>()});
  table.push_back(
      {"unpaid",
       Computed<Item, [](const Context&, const Item& item) { return item.shop != 0; }>()});
  table.push_back({"age", Computed<Item, AgeOf>()});
  return table;
}

}  // namespace

Fields StateFields() {
  return {.game = GameFields(),
          .monster = MonsterFields(),
          .item = ItemFields(),
          .species_lore = Surveyor::Survey<SpeciesLore>(""),
          .item_lore = Surveyor::Survey<ItemLore>("")};
}

}  // namespace yendor::query
