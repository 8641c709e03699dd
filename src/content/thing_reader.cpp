#include "content/thing_reader.h"

#include <algorithm>

#include "content/collection.h"
#include "content/kind_reader.h"

namespace yendor {
namespace {

constexpr int kHighestPlacedLevel = 99;

// Those that are never met at random only if the class has no others.
std::vector<Species> ReadClass(const Content& content, const Node& symbol) {
  std::vector<Species> common;
  std::vector<Species> rare;
  for (size_t index = 1; index < content.species.size(); ++index) {
    const SpeciesType& type = content.species[index];
    if (type.symbol != symbol.text[0] || type.Is(Trait::kUnique)) continue;
    (type.Is(Trait::kNeverRandom) ? rare : common).push_back(static_cast<Species>(index));
  }
  if (common.empty() && rare.empty()) {
    symbol.Refuse("no ordinary monster has the symbol " + Quoted(symbol.text));
  }
  return common.empty() ? rare : common;
}

MonsterSpec ReadCasting(const Content& content, const Node& names) {
  if (names.Is(Node::Type::kText) && names.text.size() != 1) {
    const std::string name = NormalizeName(names.text);
    for (const Casting casting : {Casting::kRandom, Casting::kLeader, Casting::kNemesis,
                                  Casting::kGuardian, Casting::kEnemy}) {
      if (name == NameOf(casting)) return {.casting = casting};
    }
    return {.species = ReadSpecies(content, names)};
  }
  MonsterSpec monster{.casting = Casting::kListed};
  for (const Node& name : RequireEntries(names)) {
    if (name.Text().size() == 1) {
      std::ranges::copy(ReadClass(content, name), std::back_inserter(monster.listed));
    } else {
      monster.listed.push_back(ReadSpecies(content, name));
    }
  }
  return monster;
}

MonsterSpec ReadMonster(const Content& content, const Node& name, TableReader& table,
                        const Rule* rule) {
  MonsterSpec monster = ReadCasting(content, name);
  table.Choice("alignment", monster.alignment);
  ReadHitPoints(table, monster.hp, monster.max_hp);
  table.Integer("level", monster.level, 0, kHighestPlacedLevel);
  if (monster.casting == Casting::kRandom)
    table.Integer("tougher", monster.tougher, -kHighestPlacedLevel, kHighestPlacedLevel);
  table.Flag("hostile", monster.hostile);
  table.Flag("partisan", monster.partisan);
  table.Flag("tame", monster.tame);
  table.Flag("asleep", monster.asleep);
  table.Integer("frozen", monster.frozen, 0, kLongestTimer);
  table.Integer("fleeing", monster.fleeing, 0, kLongestTimer);
  table.Choice("stance", monster.stance);
  if (const Node* look = table.Find("disguise")) monster.disguise = ReadItemKind(content, *look);
  monster.asleep = monster.asleep || monster.disguise != ItemKind::kNone;
  if (const Node* faction = table.Find("faction"))
    monster.faction = NormalizeName(faction->Label());
  table.Label("name", monster.name);
  monster.tag = ReadTag(table);
  monster.items = ReadItems(content, table.List("items"), rule);
  if (monster.tame && monster.hostile == true) name.Refuse("a tame monster cannot be hostile");
  if (monster.partisan &&
      (monster.tame || monster.hostile || monster.alignment == Alignment::kNone)) {
    name.Refuse(R"(a partisan needs an "alignment", and takes neither "tame" nor "hostile")");
  }
  return monster;
}

TrapKind ReadTrapKind(const Node& name) {
  const auto by_short_name = ParseEnum<TrapKind>(NormalizeName(name.Text()) + "_trap");
  return by_short_name ? *by_short_name : name.As<TrapKind>("trap");
}

TrapSpec ReadTrap(const Node& names, TableReader& table) {
  TrapSpec trap;
  if (NormalizeName(names.text) != "random") {
    for (const Node& name : RequireEntries(names)) trap.kinds.push_back(ReadTrapKind(name));
  }
  table.Flag("seen", trap.seen);
  table.Flag("into_vault", trap.into_vault);
  if (trap.into_vault && trap.kinds != std::vector{TrapKind::kTeleportTrap}) {
    names.Refuse("only a teleport_trap can lead into a vault");
  }
  if (!trap.is_portal() && std::ranges::count(trap.kinds, TrapKind::kMagicPortal) > 0) {
    names.Refuse("a magic_portal needs an entry to itself");
  }
  return trap;
}

AltarSpec ReadAltar(const Content& content, const Node& name) {
  const std::string typed = NormalizeName(name.Text());
  const Dedication dedication = ParseEnum<Dedication>(typed).value_or(Dedication::kNamed);
  if (dedication != Dedication::kNamed) return {.dedication = dedication};
  const Alignment side = ParseEnum<Alignment>(typed).value_or(Alignment::kNone);
  if (side != Alignment::kNone) return {.alignment = side};
  if (const God* god = FindGod(content, typed))
    return {.alignment = god->alignment, .god = god->name};

  std::vector<std::string> names{"lawful", "neutral", "chaotic", "moloch",
                                 "random", "hero",    "god",     "other_god"};
  for (const God& god : GodsOf(content)) names.push_back(god.name);
  name.RefuseUnknown("alignment or god", name.text, names);
}

ThingSpec ReadExit(const Node& name) {
  std::vector<std::string> names;
  for (const Branch branch : AllOf<Branch>()) names.emplace_back(NameOf(branch));
  names.insert(names.end(), {"up", "down", "portal"});
  const std::string& chosen = names[name.Choose("exit", name.Text(), names)];
  if (chosen == "portal") return TrapSpec{.kinds = {TrapKind::kMagicPortal}};
  return ExitSpec{.branch = ParseEnum<Branch>(chosen), .rises = chosen == "up"};
}

}  // namespace

ThingSpec ReadThing(const Content& content, const Node& name, TableReader& table,
                    const Citation& cites) {
  if (name.name == "monster") return ReadMonster(content, name, table, cites.rule);
  if (name.name == "item") return ReadItem(content, name, table, cites);
  if (name.name == "altar") return ReadAltar(content, name);
  if (name.name == "piece") {
    PieceSpec piece{{name.Label(), name.where}};
    table.Integer("variant", piece.variant, 1, kLargestNumber);
    return piece;
  }
  if (name.name == "engraving") return EngravingSpec{name.Label()};
  if (name.name == "trap") return ReadTrap(name, table);
  if (name.name == "exit") return ReadExit(name);
  if (name.name == "room") return ReadRoom(name, table);
  return ReadTerrain(name);
}

RoomSpec ReadRoom(const Node& kind, TableReader& table) {
  RoomSpec room{.kind = kind.As<RoomKind>("kind of room")};
  table.Flag("fill", room.fill);
  table.Choice("shop", room.shop);
  table.Flag("keeper", room.keeper);
  if (room.kind != RoomKind::kShop && (room.shop != Trade::kNone || !room.keeper)) {
    kind.Refuse(R"(only a shop takes "shop" and "keeper")");
  }
  return room;
}

std::span<const Node> RequireEntries(const Node& list) {
  if (list.List().empty()) list.Refuse(Quoted(list.key) + " needs at least one entry");
  return list.List();
}

std::string ReadTag(TableReader& table) {
  const Node* node = table.Find("tag");
  if (node == nullptr) return "";
  if (node->Label().find_first_of(" .()\"=<>!;#") != std::string::npos) {
    node->Refuse("a tag is one word, such as \"left_priest\"");
  }
  for (const char* subject : {"hero", "game", "vault", "invocation", "actor", "it", "here"}) {
    if (NormalizeName(node->text) == subject) node->Refuse(Quoted(subject) + " may not be a tag");
  }
  return node->text;
}

Terrain ReadTerrain(const Node& node) {
  const std::string name = NormalizeName(node.Text());
  if (name == "wall") return Terrain::kHorizontalWall;
  const Terrain terrain =
      ParseEnum<Terrain>(name + "_wall").value_or(Terrain::kRock) != Terrain::kRock
          ? node.Choose<Terrain>("terrain", name + "_wall")
          : node.As<Terrain>("terrain");
  if (kFumes.Has(terrain))
    node.Refuse(Quoted(name) + " lasts only a while: a trigger sets it, with \"for\"");
  if (terrain == Terrain::kAltar) node.Refuse("an altar needs a god, as in { altar = \"lawful\" }");
  return terrain;
}

void ReadHitPoints(TableReader& table, std::optional<int>& hp, std::optional<int>& max_hp) {
  table.Integer("max_hp", max_hp, 1, kLargestNumber);
  table.Integer("hp", hp, 1, max_hp.value_or(kLargestNumber));
  if (!hp) hp = max_hp;
  if (!max_hp) max_hp = hp;
}

}  // namespace yendor
