#include "content/load.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_replace.h"
#include "content/additions.h"
#include "content/document.h"
#include "content/type_reader.h"
#include "content/user_files.h"

namespace yendor {
namespace {

// The kinds that the rules name, as enumerations that know those names.
#define YD_EXPANDED_ENUM(Type, ...) YD_ENUM(Type, __VA_ARGS__)
YD_EXPANDED_ENUM(NamedSpecies, YD_NAMED_SPECIES)
YD_EXPANDED_ENUM(NamedItem, YD_NAMED_ITEMS)
YD_EXPANDED_ENUM(NamedRole, YD_NAMED_ROLES)
#undef YD_EXPANDED_ENUM

// A file's entries by id: null for "none", those that the rules name, then the rest as written.
using TableEntries = std::vector<const Node*>;

template <NamedEnum Named>
TableEntries NumberEntries(const Node& file) {
  TableEntries entries(kCountOf<Named>);
  for (const Node& entry : file.Entries()) {
    const std::optional<Named> named = ParseEnum<Named>(entry.name);
    if (named && *named != Named::kNone) {
      entries[IndexOf(*named)] = &entry;
    } else {
      entries.push_back(&entry);
    }
  }
  for (const Named named : AllOf<Named>()) {
    if (named != Named::kNone && entries[IndexOf(named)] == nullptr) {
      file.Refuse("the rules need an entry named " + Quoted(NameOf(named)));
    }
  }
  return entries;
}

template <class Type>
Type ReadNames(const Node& entry) {
  const bool is_plain =
      entry.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  if (entry.name.empty() || !is_plain) {
    entry.Refuse("a name holds only ASCII letters, digits and underscores, unlike " +
                 Quoted(entry.key));
  }
  TableReader table(entry);
  Type type{.name = entry.name, .title = absl::StrReplaceAll(entry.name, {{"_", " "}})};
  table.Label("title", type.title);
  for (const Node& alias : table.List("aliases")) {
    type.aliases.push_back(NormalizeName(alias.Label()));
  }
  const std::string title = NormalizeName(type.title);
  if (title != type.name && std::ranges::count(type.aliases, title) == 0) {
    type.aliases.push_back(title);
  }
  return type;
}

template <class Type>
std::vector<Type> NameTypes(const TableEntries& entries) {
  std::vector<Type> types{Type{.name = "none", .title = "none"}};
  std::set<std::string> taken{"none"};
  for (size_t id = 1; id < entries.size(); ++id) {
    const auto claim = [&](const std::string& name) {
      if (!taken.insert(name).second) entries[id]->Refuse("the name " + Quoted(name) + " is taken");
    };
    const Type& type = types.emplace_back(ReadNames<Type>(*entries[id]));
    claim(type.name);
    if (!IsReserved(type.name)) std::ranges::for_each(type.aliases, claim);
  }
  // A user may have had a later kind's everyday name first.
  const auto is_taken = [&](const std::string& alias) { return !taken.insert(alias).second; };
  for (Type& type : types) {
    if (IsReserved(type.name)) std::erase_if(type.aliases, is_taken);
  }
  return types;
}

template <class Type>
void ReadTypes(const Content& content, const TableEntries& entries, std::vector<Type>& types) {
  for (size_t id = 1; id < entries.size(); ++id) {
    TableReader table(*entries[id]);
    table.Find("title");  // ReadNames took these two.
    table.Find("aliases");
    ReadType(content, table, types[id]);
    table.Finish();
  }
}

// Each FaultIn says what is wrong with a type in the light of all the others, or else nothing.
std::string FaultIn(const Content& content, const SpeciesType& type) {
  const auto first = std::ranges::find(content.species, type.glyph, &SpeciesType::glyph);
  if (&*first != &type) return "has the same glyph as " + Quoted(first->name);
  if (type.Is(Trait::kUnique) && !type.Is(Trait::kNeverRandom)) {
    return "is unique, so it must be never_random";
  }
  const ItemType& left = content[type.leaves];
  if (left.Is(ItemTrait::kRelic) || left.Is(ItemTrait::kArtifact)) {
    return "may not leave a relic or an artifact";
  }
  return "";
}

// Two kinds share a glyph only if the hero cannot tell them apart.
bool LookAlike(const ItemType& one, const ItemType& other) {
  return !one.appearance.empty() && one.appearance == other.appearance &&
         one.symbol == other.symbol && one.color == other.color && !one.Is(ItemTrait::kShuffled) &&
         !other.Is(ItemTrait::kShuffled);
}

std::string FaultIn(const Content& content, const ItemType& type) {
  const auto first = std::ranges::find(content.items, type.glyph, &ItemType::glyph);
  if (&*first != &type && !LookAlike(*first, type)) {
    return "has the same glyph as " + Quoted(first->name) + ", but another appearance";
  }
  if (type.Is(ItemTrait::kShuffled) && type.appearance.empty()) {
    return "is shuffled, so it needs an appearance";
  }
  if ((type.frequency == 0) != type.Is(ItemTrait::kNeverRandom)) {
    return "needs either a frequency or the trait never_random";
  }
  const bool exists_once = type.Is(ItemTrait::kRelic) || type.Is(ItemTrait::kArtifact);
  if (exists_once && (type.frequency > 0 || type.Is(ItemTrait::kStacks))) {
    return "exists once, so it may neither stack nor come at random";
  }
  if (type.Is(ItemTrait::kContainer) && type.Is(ItemTrait::kStacks)) {
    return "is a container, so it may not stack";
  }
  const ItemType& base = content[type.base];
  if (type.Is(ItemTrait::kArtifact) != (type.base != ItemKind::kNone) ||
      base.Is(ItemTrait::kArtifact) || base.Is(ItemTrait::kRelic)) {
    return "needs a plain item as its base if it is an artifact, and none if it is not";
  }
  const ItemType& model = content[type.mimics];
  if (type.mimics != ItemKind::kNone &&
      (model.mimics != ItemKind::kNone || model.weight != type.weight ||
       model.item_class != type.item_class || model.slot != type.slot)) {
    return "must mimic a true item of its own weight, class and slot";
  }
  return "";
}

std::string FaultIn(const Content& content, const RoleType& type) {
  constexpr size_t kMostStartingItems = 26;
  if (!content[type.leader].Is(Trait::kQuestLeader)) return "needs a quest_leader as its leader";
  if (!content[type.nemesis].Is(Trait::kQuestNemesis)) {
    return "needs a quest_nemesis as its nemesis";
  }
  if (!content[type.artifact].Is(ItemTrait::kQuestArtifact)) {
    return "needs a quest_artifact as its artifact";
  }
  if (type.items.size() > kMostStartingItems) {
    return "starts with more than " + std::to_string(kMostStartingItems) + " items";
  }
  EnumArray<Slot, int> worn;
  for (const StartingItem& item : type.items) {
    const Slot slot = content[item.kind].slot;
    if (item.worn && ++worn[slot] > RoomIn(slot)) {
      return std::string("wears too much in the slot ") + NameOf(slot);
    }
  }
  return "";
}

template <class Type>
void CheckTypes(const Content& content, const TableEntries& entries,
                const std::vector<Type>& types) {
  for (size_t id = 1; id < entries.size(); ++id) {
    const std::string fault = FaultIn(content, types[id]);
    if (!fault.empty()) entries[id]->Refuse(Quoted(types[id].name) + " " + fault);
  }
}

// Rule base.objects may draw any class but these.
void CheckRandomClasses(const Content& content, const Node& file) {
  EnumSet<ItemClass> supplied{ItemClass::kNone, ItemClass::kCoin, ItemClass::kStone};
  for (const ItemType& type : content.items) {
    if (type.frequency > 0) supplied.Add(type.item_class);
  }
  for (const ItemClass item_class : AllOf<ItemClass>()) {
    if (supplied.Has(item_class)) continue;
    file.Refuse("no item of the class " + Quoted(NameOf(item_class)) + " has a frequency");
  }
}

template <class Named, class Type>
void CheckParts(const TableEntries& entries, const std::vector<Type>& types,
                const std::vector<Type>& built_in) {
  for (size_t id = 1; id < entries.size(); ++id) {
    const auto old = std::ranges::find(built_in, types[id].name, &Type::name);
    RequireSamePart(*entries[id], types[id], old == built_in.end() ? nullptr : &*old,
                    id < kCountOf<Named>);
  }
}

Content ReadContent(const ContentTexts& texts, std::vector<ContentFile> files) {
  std::ranges::sort(files, {},
                    [](const ContentFile& file) { return std::tie(file.name, file.text); });
  UserFiles added = SortUserFiles(files);
  Node monster_file = ParseDocument(texts.monsters, "built-in monsters.toml");
  Node item_file = ParseDocument(texts.items, "built-in items.toml");
  Node role_file = ParseDocument(texts.roles, "built-in roles.toml");
  MergeEntries(monster_file, std::move(added.monsters), kUserSpeciesGlyphs);
  MergeEntries(item_file, std::move(added.items), kUserItemGlyphs);
  MergeEntries(role_file, std::move(added.roles));
  const TableEntries monsters = NumberEntries<NamedSpecies>(monster_file);
  const TableEntries items = NumberEntries<NamedItem>(item_file);
  const TableEntries roles = NumberEntries<NamedRole>(role_file);

  Content content{.species = NameTypes<SpeciesType>(monsters),
                  .items = NameTypes<ItemType>(items),
                  .roles = NameTypes<RoleType>(roles)};
  ReadTypes(content, items, content.items);
  ReadTypes(content, monsters, content.species);
  ReadTypes(content, roles, content.roles);

  CheckTypes(content, items, content.items);
  CheckTypes(content, monsters, content.species);
  CheckTypes(content, roles, content.roles);
  CheckRandomClasses(content, item_file);
  for (size_t id = 1; id < content.items.size(); ++id) {
    content.kinds_by_class[content.items[id].item_class].push_back(static_cast<ItemKind>(id));
  }
  if (!files.empty()) {
    CheckParts<NamedItem>(items, content.items, BuiltInContent()->items);
    CheckParts<NamedSpecies>(monsters, content.species, BuiltInContent()->species);
  }
  content.collection = std::make_shared<const Collection>(std::move(added.collection));
  content.user_files = std::move(files);
  return content;
}

}  // namespace

absl::StatusOr<Content> LoadContent(const ContentTexts& texts, std::vector<ContentFile> files) {
  return CatchBadInput([&] { return ReadContent(texts, std::move(files)); });
}

}  // namespace yendor
