// Listing everything that has a name.
#include <array>
#include <cstddef>

#include "audit/table.h"
#include "capi/sized.h"
#include "content/collection.h"
#include "state/action.h"
#include "turn/catalog.h"
#include "view/lists.h"
#include "view/stats.h"
#include "world/hero.h"

namespace yendor::capi {
namespace {

struct Row {
  const char* name = "";
  size_t number = 0;
  const char* parent = "";
  const char* text = "";
  const char* detail = "";
  int32_t value = 0;
};

struct Table {
  size_t size = 0;
  Row (*row)(const yd_rules& rules, size_t index) = nullptr;
};

#define YD_EVENT_FIELD(field, type) \
  Row { .name = #field, .number = offsetof(yd_event, field), .detail = #type }
constexpr std::array kEventFields{
    YD_EVENT_FIELD(kind, int32_t),       YD_EVENT_FIELD(step, uint32_t),
    YD_EVENT_FIELD(turn, int32_t),       YD_EVENT_FIELD(perceived, uint32_t),
    YD_EVENT_FIELD(amount, int32_t),     YD_EVENT_FIELD(alignment, int32_t),
    YD_EVENT_FIELD(actor_id, uint32_t),  YD_EVENT_FIELD(target_id, uint32_t),
    YD_EVENT_FIELD(item_id, uint32_t),   YD_EVENT_FIELD(item_letter, uint32_t),
    YD_EVENT_FIELD(item_count, int32_t), YD_EVENT_FIELD(from, yd_point),
    YD_EVENT_FIELD(to, yd_point),        YD_EVENT_FIELD(path_length, uint32_t),
    YD_EVENT_FIELD(rule, const char*),   YD_EVENT_FIELD(key, const char*),
    YD_EVENT_FIELD(word, const char*),   YD_EVENT_FIELD(actor, const char*),
    YD_EVENT_FIELD(target, const char*), YD_EVENT_FIELD(item, const char*)};
#undef YD_EVENT_FIELD

// Each ASCII character as a string of its own.
constexpr auto kSymbolStrings = [] {
  std::array<std::array<char, 2>, 128> strings{};
  for (size_t code = 0; code < strings.size(); ++code) strings[code][0] = static_cast<char>(code);
  return strings;
}();

const std::vector<const Rule*>& RulesIn(const yd_rules& rules) {
  return rules.all_rules.Get([&] { return RulesOf(*rules.ruleset->content); });
}

const std::vector<const Roll*>& RollsIn(const yd_rules& rules) {
  return rules.all_rolls.Get([&] { return RollsOf(*rules.ruleset->content); });
}

Row RuleRow(const yd_rules& rules, size_t index) {
  const size_t count = RulesIn(rules).size();
  const Rule& rule = index < count ? *RulesIn(rules)[index] : audit::kEntries[index - count];
  return {.name = rule.id, .text = rule.text};
}

Row RollRow(const yd_rules& rules, size_t index) {
  const Roll& roll = *RollsIn(rules)[index];
  return {.name = roll.name, .parent = roll.rule->id, .text = roll.text};
}

Row OptionRow(const yd_rules& /*rules*/, size_t index) {
  const OptionEntry& entry = AllOptions()[index];
  return {.name = NameOf(entry.option),
          .parent = entry.rule->id,
          .text = entry.guide,
          .detail = entry.nethack,
          .value = kSwitches.Has(entry.option) ? 1 : 0};
}

Row MessageRow(const yd_rules& /*rules*/, size_t index) {
  const Message& message = *AllMessages()[index];
  return {.name = message.key, .parent = NameOf(message.kind), .text = message.wording};
}

// Each table of content starts with an empty entry, which is left out.
Row MonsterRow(const yd_rules& rules, size_t index) {
  const SpeciesType& type = rules.ruleset->content->species[index + 1];
  return {.name = type.name.c_str(),
          .number = static_cast<size_t>(type.glyph),
          .text = type.title.c_str(),
          .value = type.level};
}

Row ItemRow(const yd_rules& rules, size_t index) {
  const ItemType& type = rules.ruleset->content->items[index + 1];
  return {.name = type.name.c_str(),
          .parent = NameOf(type.item_class),
          .text = type.title.c_str(),
          .value = type.weight};
}

Row RoleRow(const yd_rules& rules, size_t index) {
  const RoleType& type = rules.ruleset->content->roles[index + 1];
  return {.name = type.name.c_str(), .text = type.title.c_str()};
}

Row GodRow(const yd_rules& rules, size_t index) {
  const God& god = GodsOf(*rules.ruleset->content)[index];
  return {.name = god.name.c_str(), .parent = NameOf(god.alignment), .text = god.title.c_str()};
}

Row PieceRow(const yd_rules& rules, size_t index) {
  const Piece& piece = PiecesOf(*rules.ruleset->content)[index];
  const auto kinds = AllOf<PieceKind>();
  const PieceKind first =
      *std::ranges::find_if(kinds, [&](PieceKind kind) { return piece.kinds.Has(kind); });
  return {.name = piece.name.c_str(),
          .parent = NameOf(first),
          .text = piece.declarations->rule().text,
          .value = piece.weight};
}

Row GlyphRow(const yd_rules& rules, size_t index) {
  const view::GlyphEntry& glyph = (*rules.glyphs)[static_cast<Glyph>(index)];
  return {.name = glyph.name,
          .number = index,
          .parent = NameOf(glyph.kind),
          .detail = kSymbolStrings[glyph.symbol & 0x7f].data(),
          .value = static_cast<int32_t>(glyph.color)};
}

Row EventFieldRow(const yd_rules& /*rules*/, size_t index) { return kEventFields[index]; }

Row ButtonRow(const yd_rules& /*rules*/, size_t index) {
  return {.name = NameOfButton(static_cast<Button>(index)), .number = index};
}

template <NamedEnum Enum>
Table EnumTable() {
  return {kCountOf<Enum>, [](const yd_rules& /*rules*/, size_t index) {
            return Row{.name = NameOf(static_cast<Enum>(index)), .number = index};
          }};
}

Table TableOf(const yd_rules& rules, yd_table table) {
  const Content& content = *rules.ruleset->content;
  // clang-format off
  switch (table) {
    case YD_TABLE_RULES:         return {RulesIn(rules).size() + audit::kEntries.size(), RuleRow};
    case YD_TABLE_ROLLS:         return {RollsIn(rules).size(), RollRow};
    case YD_TABLE_OPTIONS:       return {AllOptions().size(), OptionRow};
    case YD_TABLE_MESSAGES:      return {AllMessages().size(), MessageRow};
    case YD_TABLE_MONSTERS:      return {content.species.size() - 1, MonsterRow};
    case YD_TABLE_ITEMS:         return {content.items.size() - 1, ItemRow};
    case YD_TABLE_ROLES:         return {content.roles.size() - 1, RoleRow};
    case YD_TABLE_GLYPHS:        return {size_t{kNoGlyph} + 1, GlyphRow};
    case YD_TABLE_EVENT_FIELDS:  return {kEventFields.size(), EventFieldRow};
    case YD_TABLE_VERBS:         return EnumTable<Verb>();
    case YD_TABLE_DIRECTIONS:    return EnumTable<Direction>();
    case YD_TABLE_EVENT_KINDS:   return EnumTable<EventKind>();
    case YD_TABLE_STATS:         return EnumTable<view::Stat>();
    case YD_TABLE_GAME_STATUSES: return EnumTable<GameStatus>();
    case YD_TABLE_TOPICS:        return EnumTable<Topic>();
    case YD_TABLE_ANSWER_FORMS:  return EnumTable<AnswerForm>();
    case YD_TABLE_ALIGNMENTS:    return EnumTable<Alignment>();
    case YD_TABLE_BRANCHES:      return EnumTable<Branch>();
    case YD_TABLE_CONDITIONS:    return EnumTable<Status>();
    case YD_TABLE_HUNGERS:       return EnumTable<Hunger>();
    case YD_TABLE_BURDENS:       return EnumTable<Burden>();
    case YD_TABLE_ITEM_CLASSES:  return EnumTable<ItemClass>();
    case YD_TABLE_ITEM_FLAGS:    return EnumTable<view::ItemFlag>();
    case YD_TABLE_ATTITUDES:     return EnumTable<Attitude>();
    case YD_TABLE_COLORS:        return EnumTable<Color>();
    case YD_TABLE_BUTTONS:       return {kButtons, ButtonRow};
    case YD_TABLE_GODS:          return {GodsOf(content).size(), GodRow};
    case YD_TABLE_PIECES:        return {PiecesOf(content).size(), PieceRow};
    default:                     return {};
  }
  // clang-format on
}

}  // namespace

extern "C" {

size_t yd_table_size(const yd_rules* rules, yd_table table) {
  size_t size = 0;
  Guard(nullptr, [&] {
    size = TableOf(RulesOrDefault(rules), table).size;
    return YD_OK;
  });
  return size;
}

yd_status yd_table_entry(const yd_rules* rules, yd_table table, size_t index, yd_entry* entry,
                         yd_error* error) {
  return Guard(error, [&] {
    const Table listing = TableOf(RulesOrDefault(rules), table);
    if (listing.row == nullptr) Refuse(YD_INVALID_ARGUMENT, "unknown table");
    NeedIndex(index, listing.size);
    const Row row = listing.row(RulesOrDefault(rules), index);
    return Fill(entry, "entry",
                {.number = static_cast<int32_t>(row.number),
                 .value = row.value,
                 .name = row.name,
                 .parent = row.parent,
                 .text = row.text,
                 .detail = row.detail});
  });
}

}  // extern "C"
}  // namespace yendor::capi
