#include "content/additions.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"

namespace yendor {
namespace {

const Node* GlyphIn(const Node& entry) {
  const std::span<const Node> keys = entry.Entries();
  const auto found = std::ranges::find(keys, "glyph", &Node::name);
  return found == keys.end() ? nullptr : &*found;
}

void GiveGlyph(Node& entry, int64_t glyph) {
  entry.children.push_back({.type = Node::Type::kInteger,
                            .key = "glyph",
                            .name = "glyph",
                            .number = glyph,
                            .where = entry.where});
}

void KeepGlyph(Node& entry, const Node& replaced) {
  const Node* old = GlyphIn(replaced);
  if (old == nullptr) return;
  const Node* own = GlyphIn(entry);
  if (own == nullptr) return GiveGlyph(entry, old->number);
  if (own->number != old->number) {
    own->Refuse(absl::StrCat(Quoted(entry.name), " keeps its glyph, ", old->number));
  }
}

void NumberNewcomers(std::span<Node> newcomers, GlyphRange glyphs) {
  std::set<int> taken;
  for (const Node& entry : newcomers) {
    if (const Node* own = GlyphIn(entry)) taken.insert(own->Integer(glyphs.first, glyphs.last));
  }
  int next = glyphs.first;
  for (Node& entry : newcomers) {
    if (GlyphIn(entry) != nullptr) continue;
    while (taken.contains(next)) ++next;
    if (next > glyphs.last) {
      entry.Refuse(
          absl::StrCat("content adds at most ", glyphs.last - glyphs.first + 1, " of these"));
    }
    GiveGlyph(entry, next++);
  }
}

void RefuseReservedName(const Node& entry) {
  if (!IsReserved(entry.name)) return;
  entry.Refuse("names that start with " + Quoted(kReservedPrefix) + " are kept for built-in kinds");
}

template <class Enum>
void RequireSameTraits(const Node& entry, EnumSet<Enum> traits, EnumSet<Enum> old,
                       std::initializer_list<Enum> fixed) {
  for (const Enum trait : fixed) {
    if (traits.Has(trait) == old.Has(trait)) continue;
    entry.Refuse(absl::StrCat("the rules need ", Quoted(entry.name),
                              old.Has(trait) ? " to have" : " to lack", " the trait ",
                              NameOf(trait)));
  }
}

}  // namespace

void MergeEntries(Node& table, std::vector<Node> entries, GlyphRange glyphs) {
  const size_t built_in = table.children.size();
  for (Node& entry : entries) {
    const auto old = std::ranges::find(table.children, entry.name, &Node::name);
    if (old == table.children.end()) {
      RefuseReservedName(entry);
      table.children.push_back(std::move(entry));
    } else {
      KeepGlyph(entry, *old);
      *old = std::move(entry);
    }
  }
  if (glyphs.last > 0) NumberNewcomers(std::span(table.children).subspan(built_in), glyphs);
}

void RequireSamePart(const Node& entry, const SpeciesType& type, const SpeciesType* old,
                     bool named) {
  const EnumSet<Trait> traits = old != nullptr ? old->traits : EnumSet<Trait>{};
  RequireSameTraits(entry, type.traits, traits, {Trait::kRider});
  if (old == nullptr) return;
  RequireSameTraits(entry, type.traits, traits,
                    {Trait::kUnique, Trait::kQuestLeader, Trait::kQuestNemesis, Trait::kDemonLord});
  if (!named && !old->Is(Trait::kUnique)) return;
  RequireSameTraits(entry, type.traits, traits,
                    {Trait::kNeverRandom, Trait::kNoGenocide, Trait::kPeaceful, Trait::kAquatic,
                     Trait::kPassesWalls, Trait::kRooted, Trait::kScenery, Trait::kCovetous});
}

void RequireSamePart(const Node& entry, const ItemType& type, const ItemType* old, bool named) {
  const EnumSet<ItemTrait> traits = old != nullptr ? old->traits : EnumSet<ItemTrait>{};
  RequireSameTraits(entry, type.traits, traits, {ItemTrait::kRelic});
  if (old == nullptr &&
      (type.item_class == ItemClass::kCoin || type.mimics == ItemKind::kAmuletOfYendor)) {
    entry.Refuse("the rules know only one kind of coin, and one imitation of the Amulet");
  }
  if (old == nullptr) return;
  if (type.item_class != old->item_class) {
    entry.Refuse(Quoted(entry.name) + " keeps its class, " + NameOf(old->item_class));
  }
  if (!named) return;
  if (type.traits != old->traits || type.slot != old->slot || type.effect != old->effect ||
      type.mimics != old->mimics || type.most_charges != old->most_charges ||
      (type.fuel > 0) != (old->fuel > 0) || (type.light_radius > 0) != (old->light_radius > 0)) {
    entry.Refuse("the rules name " + Quoted(entry.name) +
                 ", so it keeps its traits, slot, effect, charges, light and what it mimics");
  }
}

}  // namespace yendor
