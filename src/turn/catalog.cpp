#include "turn/catalog.h"

#include <algorithm>
#include <array>

#include "rules/assist/table.h"
#include "rules/astral/table.h"
#include "rules/body/table.h"
#include "rules/bones/table.h"
#include "rules/castle/table.h"
#include "rules/combat/table.h"
#include "rules/factions/table.h"
#include "rules/gehennom/table.h"
#include "rules/gods/table.h"
#include "rules/invocation/table.h"
#include "rules/items/table.h"
#include "rules/monsters/table.h"
#include "rules/movement/table.h"
#include "rules/oracle/table.h"
#include "rules/planes/table.h"
#include "rules/quest/table.h"
#include "rules/rooms/table.h"
#include "rules/shops/table.h"
#include "rules/temple/table.h"
#include "rules/vault/table.h"
#include "triggers/table.h"
#include "world/table.h"
#include "worldgen/pieces/table.h"
#include "worldgen/table.h"

namespace yendor {
namespace {

// Each list reads all the tables with one kind of entry switched on.
#define YD_RULE(constant, ...) &YD_FAMILY::constant,
#define YD_ROLL(...)
#define YD_MESSAGE(...)
#define YD_OPTION(...)
constexpr auto kRules = std::to_array<const Rule*>({
#include "turn/tables.inc"
});

#undef YD_RULE
#undef YD_ROLL
#define YD_RULE(...)
#define YD_ROLL(constant, ...) &YD_FAMILY::constant,
constexpr auto kRolls = std::to_array<const Roll*>({
#include "turn/tables.inc"
});

#undef YD_ROLL
#undef YD_MESSAGE
#define YD_ROLL(...)
#define YD_MESSAGE(constant, ...) &YD_FAMILY::constant,
constexpr auto kMessages = std::to_array<const Message*>({
#include "turn/tables.inc"
});

#undef YD_MESSAGE
#undef YD_OPTION
#define YD_MESSAGE(...)
#define YD_OPTION(option, rule, guide, nethack) {Option::option, &YD_FAMILY::rule, guide, nethack},
constexpr auto kOptions = std::to_array<OptionEntry>({
#include "turn/tables.inc"
});

#undef YD_OPTION
#undef YD_MESSAGE
#undef YD_ROLL
#undef YD_RULE

template <class Entry>
const Entry* FindByName(std::span<const Entry* const> entries, const char* Entry::* name,
                        std::string_view wanted) {
  const auto found = std::ranges::find(entries, wanted, name);
  return found == entries.end() ? nullptr : *found;
}

}  // namespace

std::span<const Rule* const> AllRules() { return kRules; }
std::span<const Roll* const> AllRolls() { return kRolls; }
std::span<const Message* const> AllMessages() { return kMessages; }
std::span<const OptionEntry> AllOptions() { return kOptions; }

const Rule* FindRule(std::string_view id) { return FindByName(AllRules(), &Rule::id, id); }
const Roll* FindRoll(std::string_view name) { return FindByName(AllRolls(), &Roll::name, name); }
const Message* FindMessage(std::string_view key) {
  return FindByName(AllMessages(), &Message::key, key);
}

}  // namespace yendor
