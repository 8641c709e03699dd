// Every table, in the order of the reference. YD_FAMILY is the namespace of its constants.

#define YD_FAMILY vault
#include "rules/vault/table.def"
#undef YD_FAMILY

#define YD_FAMILY temple
#include "rules/temple/table.def"
#undef YD_FAMILY

#define YD_FAMILY astral
#include "rules/astral/table.def"
#undef YD_FAMILY

#define YD_FAMILY invocation
#include "rules/invocation/table.def"
#undef YD_FAMILY

#define YD_FAMILY bones
#include "rules/bones/table.def"
#undef YD_FAMILY

#define YD_FAMILY planes
#include "rules/planes/table.def"
#undef YD_FAMILY

#define YD_FAMILY gehennom
#include "rules/gehennom/table.def"
#undef YD_FAMILY

#define YD_FAMILY world
#include "world/table.def"
#undef YD_FAMILY

#define YD_FAMILY body
#include "rules/body/table.def"
#undef YD_FAMILY

#define YD_FAMILY movement
#include "rules/movement/table.def"
#undef YD_FAMILY

#define YD_FAMILY combat
#include "rules/combat/table.def"
#undef YD_FAMILY

#define YD_FAMILY monsters
#include "rules/monsters/table.def"
#undef YD_FAMILY

#define YD_FAMILY items
#include "rules/items/table.def"
#undef YD_FAMILY

#define YD_FAMILY shops
#include "rules/shops/table.def"
#undef YD_FAMILY

#define YD_FAMILY gods
#include "rules/gods/table.def"
#undef YD_FAMILY

#define YD_FAMILY assist
#include "rules/assist/table.def"
#undef YD_FAMILY

#define YD_FAMILY rooms
#include "rules/rooms/table.def"
#undef YD_FAMILY

#define YD_FAMILY oracle
#include "rules/oracle/table.def"
#undef YD_FAMILY

#define YD_FAMILY quest
#include "rules/quest/table.def"
#undef YD_FAMILY

#define YD_FAMILY castle
#include "rules/castle/table.def"
#undef YD_FAMILY

#define YD_FAMILY worldgen
#include "worldgen/table.def"
#undef YD_FAMILY
#define YD_FAMILY worldgen
#include "worldgen/pieces/table.def"
#undef YD_FAMILY

#define YD_FAMILY triggers
#include "triggers/table.def"
#undef YD_FAMILY

#define YD_FAMILY factions
#include "rules/factions/table.def"
#undef YD_FAMILY
