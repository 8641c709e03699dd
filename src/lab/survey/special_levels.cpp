#include <array>
#include <functional>
#include <vector>

#include "lab/survey/measures.h"

namespace yendor::lab::survey {
namespace {

// How many of a kind of monster or item a level holds.
struct Stock {
  Special level;
  std::string_view rule;
  std::string_view kind;
  int count = 1;
  bool or_more = false;  // Its random contents may add to them.
};

constexpr bool kOrMore = true;
constexpr auto kStocks = std::to_array<Stock>({
    {Special::kOracle, "oracle.layout", "oracle"},
    {Special::kMinetown, "town.contents", "watchman", 4},
    {Special::kMinetown, "town.contents", "watch_captain"},
    {Special::kMinesend, "minesend.cache", "luckstone", 1, kOrMore},
    {Special::kMinesend, "minesend.cache", "emerald", 3, kOrMore},
    {Special::kMinesend, "minesend.cache", "diamond", 2, kOrMore},
    {Special::kMinesend, "minesend.cache", "ruby", 2, kOrMore},
    {Special::kMinesend, "minesend.cache", "amethyst", 2, kOrMore},
    {Special::kLudios, "ludios.contents", "croesus"},
    {Special::kLudios, "ludios.contents", "diamond", 3, kOrMore},
    {Special::kLudios, "ludios.contents", "emerald", 3, kOrMore},
    {Special::kLudios, "ludios.contents", "ruby", 3, kOrMore},
    {Special::kLudios, "ludios.contents", "amethyst", 3, kOrMore},
    {Special::kLudios, "ludios.count", "giant_eel", 4},
    {Special::kMedusa, "medusa.contents", "medusa"},
    {Special::kMedusa, "medusa.layout", "stone_golem", 4, kOrMore},
    {Special::kCastle, "castle.layout", "red_dragon", 4},
    {Special::kAsmodeus, "lair.fixed", "asmodeus"},
    {Special::kBaalzebub, "lair.fixed", "baalzebub"},
    {Special::kJuiblex, "lair.juiblex", "juiblex"},
    {Special::kOrcus, "lair.orcus", "orcus"},
    {Special::kOrcus, "lair.orcus", "wand_of_death", 1, kOrMore},
    {Special::kOrcus, "lair.orcus", "shopkeeper", 0},
    {Special::kVladBottom, "vlad.contents", "long_sword", 1, kOrMore},
    {Special::kVladBottom, "vlad.contents", "lock_pick", 1, kOrMore},
    {Special::kVladBottom, "vlad.contents", "elven_cloak", 1, kOrMore},
    {Special::kVladBottom, "vlad.contents", "blindfold", 1, kOrMore},
    {Special::kVladMiddle, "vlad.contents", "amulet_of_life_saving", 1, kOrMore},
    {Special::kVladMiddle, "vlad.contents", "amulet_of_strangulation", 1, kOrMore},
    {Special::kVladMiddle, "vlad.contents", "water_walking_boots", 1, kOrMore},
    {Special::kVladMiddle, "vlad.contents", "crystal_plate_mail", 1, kOrMore},
    {Special::kVladMiddle, "vlad.contents", "spellbook_of_invisibility", 1, kOrMore},
    {Special::kSanctum, "sanctum.layout", "priest", 9},
    {Special::kEarth, "plane.earth", "earth_elemental", 27},
    {Special::kEarth, "plane.earth", "pick_axe", 1, kOrMore},
    {Special::kEarth, "plane.earth", "wand_of_digging", 1, kOrMore},
    {Special::kAir, "plane.air", "air_elemental", 11},
    {Special::kFire, "plane.fire", "fire_elemental", 19},
    {Special::kWater, "plane.water.bubbles", "water_elemental", 19},
    {Special::kAstral, "astral.altars", "high_priest", 3},
});

void MeasureStocks(const Specimen& specimen) {
  for (const Stock& stock : kStocks) {
    if (stock.level != specimen.level().special) continue;
    const int count = CountKind(specimen.game, stock.kind);
    specimen.ledger.Chance({stock.rule, stock.or_more ? "the least count" : "the count"},
                           stock.or_more ? count >= stock.count : count == stock.count, 1,
                           {stock.count, stock.kind});
  }
}

// A variant shows only in the map, which the rules leave open, so this reads the roll.
void MeasureVariant(const Specimen& specimen, const Trace& trace, std::string_view rule) {
  const auto roll = std::ranges::find(trace.rolls, std::string_view("level.fixed:variant"),
                                      [](const TracedRoll& traced) { return traced.roll->name; });
  specimen.ledger.Uniform({rule, "the variant"}, roll != trace.rolls.end() ? roll->result : 0,
                          {1, 2});
}

int CountOutsideRooms(const Level& level, Species species) {
  return CountIf(level.monsters, [&](const Monster& monster) {
    const RoomKind room = RoomKindAt(level, monster.at);
    return monster.species == species && room != RoomKind::kBarracks && room != RoomKind::kZoo;
  });
}

void MeasureOracle(const Specimen& specimen) {
  const int statues = CountIf(specimen.level().items, [](const Item& item) {
    return item.kind == ItemKind::kStatue && item.species == Species::kPlainsCentaur;
  });
  specimen.ledger.Always({"oracle.price", "8 centaur statues and 4 fountains"},
                         statues == 8 && CountSquares(specimen.level(), Terrain::kFountain) == 4);
}

void MeasureBigroom(const Specimen& specimen) {
  const Level& level = specimen.level();
  specimen.ledger.Always(
      {"bigroom.count", "28 monsters, 15 objects and 6 traps"},
      level.monsters.size() == 28 && CountObjects(level) == 15 && CountTraps(level) == 6);
}

void MeasureRogueLimits(const Specimen& specimen) {
  const Game& game = specimen.game;
  const Level& level = game.level;
  const int barred_items = CountIf(level.items, [&](const Item& item) {
    return !IsLoose(item) || item.kind == ItemKind::kStatue ||
           game.TypeOf(item).Is(ItemTrait::kContainer);
  });
  const int barred_monsters = CountIf(level.monsters, [&](const Monster& monster) {
    const char symbol = game.TypeOf(monster).symbol;
    return monster.species != Species::kGhost && (symbol < 'A' || symbol > 'Z');
  });
  const int furniture = CountSquares(level, Terrain::kFountain) +
                        CountSquares(level, Terrain::kAltar) +
                        CountSquares(level, Terrain::kThrone);
  specimen.ledger.Always({"rogue.limits", "it has nothing that is barred"},
                         barred_items + barred_monsters + furniture == 0 &&
                             CountRooms(level, RoomKind::kOrdinary) == std::ssize(level.rooms));
}

void MeasureGhostPile(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  const Monster* ghost = FindMonster(game.level, Species::kGhost);
  ledger.Always({"rogue.ghost", "there is a ghost"}, ghost != nullptr);
  if (ghost == nullptr) return;
  std::vector<ItemKind> pile;
  for (const Item& item : game.level.items) {
    if (item.place != Place::Floor(ghost->at)) continue;
    pile.push_back(item.kind);
    if (item.kind == ItemKind::kArrow) {
      ledger.Uniform({"rogue.ghost", "arrows"}, item.count,
                     expected.Either<Span>(Option::kRoguePile, {10, 25}, {25, 34}));
    }
    if (item.kind == ItemKind::kFoodRation) {
      ledger.Uniform({"rogue.ghost", "rations"}, item.count,
                     expected.Either<Span>(Option::kRoguePile, {1, 1}, {1, 7}));
    } else if (item.kind != ItemKind::kFakeAmulet) {
      ledger.Chance({"rogue.ghost.odds", "a piece of gear is cursed"}, item.cursed(), 3.0 / 4);
    }
  }
  for (const auto& [kind, odds] : {std::pair(ItemKind::kBow, 1.0),
                                   {ItemKind::kArrow, 1.0},
                                   {ItemKind::kMace, 0.5},
                                   {ItemKind::kTwoHandedSword, 0.5},
                                   {ItemKind::kRingMail, 0.5},
                                   {ItemKind::kPlateMail, 0.5},
                                   {ItemKind::kFoodRation, 0.75},
                                   {ItemKind::kFakeAmulet, 0.5}}) {
    ledger.Chance({"rogue.ghost.odds", "the pile has it"}, std::ranges::count(pile, kind) == 1,
                  odds, {.word = game.content()[kind].name});
  }
}

void MeasureTown(const Specimen& specimen) {
  const Level& level = specimen.level();
  for (const Trade trade : {Trade::kCandle, Trade::kTool, Trade::kFood, Trade::kGeneral}) {
    const int shops = CountIf(level.rooms, [&](const Room& room) { return room.shop == trade; });
    specimen.ledger.Chance({"town.contents", "it has a shop"}, shops == 1,
                           trade == Trade::kCandle ? 1 : 0.9, {.word = NameOf(trade)});
  }
  specimen.ledger.Always({"town.extra", "a temple and 2 fountains"},
                         CountRooms(level, RoomKind::kTemple) == 1 && level.altars.size() == 1 &&
                             CountSquares(level, Terrain::kFountain) == 2);
  constexpr auto kGods =
      std::to_array<Share>({{"lawful", 1.0 / 3}, {"neutral", 1.0 / 3}, {"chaotic", 1.0 / 3}});
  for (const Altar& altar : level.altars) {
    specimen.ledger.OneOf({"town.extra", "the temple's god"}, NameOf(altar.alignment), kGods);
  }
}

void MeasureMinesEnd(const Specimen& specimen) {
  specimen.ledger.Chance({"minesend.cellar", "it has 6 booze"},
                         CountKind(specimen.game, "potion_of_booze") >= 6, 0.5);
  specimen.ledger.Always({"minesend.cache", "it has no down stair"},
                         CountSquares(specimen.level(), Terrain::kDownStair) == 0);
}

void MeasureQuest(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  const Level& level = game.level;
  const RoleType& role = game.content()[game.hero.role];
  const int all = static_cast<int>(level.monsters.size());
  if (level.special == Special::kQuestHome) {
    return ledger.Always({"quest.home", "the leader and 8 peaceful guardians"},
                         CountMonsters(level, role.leader) == 1 &&
                             CountIf(level.monsters, std::mem_fn(&Monster::peaceful)) == 1 + 8);
  }
  ledger.Always({"quest.home", "20 enemies"}, all - CountMonsters(level, role.nemesis) == 20);
  if (level.special != Special::kQuestGoal) return;
  const Monster* nemesis = FindMonster(level, role.nemesis);
  ledger.Always({"quest.goal", "the nemesis has the Bell and the artifact"},
                Carries(nemesis, FindItem(game, "bell_of_opening")) &&
                    Carries(nemesis, FindItem(game, game.content()[role.artifact].name)));
}

void MeasureLudios(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  const Level& level = game.level;
  for (const Item& item : level.items) {
    if (item.kind != ItemKind::kGold || !IsLoose(item)) continue;
    if (RoomKindAt(level, item.place.at) == RoomKind::kZoo) continue;
    ledger.Uniform({"ludios.count", "a treasury square's gold"}, item.count, {600, 899});
    ledger.Chance({"ludios.count", "a treasury square is trapped"},
                  level.TrapAt(item.place.at) != nullptr, 1.0 / 3);
  }
  ledger.Always({"ludios.count", "a zoo, a barracks, 16 soldiers and 4 dragons"},
                CountRooms(level, RoomKind::kZoo) == 1 &&
                    CountRooms(level, RoomKind::kBarracks) == 1 &&
                    CountOutsideRooms(level, Species::kSoldier) == 16 &&
                    CountOutsideRooms(level, Species::kRedDragon) == 4);
  ledger.Always({"ludios.portal", "the fort has one exit"}, level.exits.size() == 1);
}

// The two variants have 3/4 and 1/4 of a shield, and the reverse of boots.
void MeasureMedusa(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  bool has_shield = false;
  bool has_boots = false;
  for (const Item& item : game.level.items) {
    const Item* container = ContainerOf(game.level, item);
    if (container == nullptr || container->kind != ItemKind::kStatue) continue;
    has_shield = has_shield || (game.TypeOf(item).name == "shield_of_reflection" && item.cursed());
    has_boots = has_boots || game.TypeOf(item).name == "levitation_boots";
  }
  ledger.Chance({"medusa.contents", "a statue holds the cursed shield"}, has_shield, 0.5);
  ledger.Chance({"medusa.layout", "a statue holds the boots"}, has_boots, 0.5);
  ledger.Chance({"medusa.layout", "it holds both"}, has_shield && has_boots, 3.0 / 4 / 4);
}

void MeasureCastle(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  const Level& level = game.level;
  const int trapdoors =
      CountIf(level.traps, [](const Trap& trap) { return trap.kind == TrapKind::kTrapdoor; });
  const int courtiers = CountIf(level.monsters, [&](const Monster& monster) {
    return RoomKindAt(specimen.level(), monster.at) == RoomKind::kThrone;
  });
  ledger.Always({"castle.layout", "5 trapdoors and 2 barracks"},
                trapdoors == 5 && CountRooms(level, RoomKind::kBarracks) == 2);
  ledger.Always({"castle.layout", "27 courtiers and 16 soldiers"},
                courtiers == 27 && CountOutsideRooms(level, Species::kSoldier) == 16);
  for (const ItemClass store :
       {ItemClass::kArmor, ItemClass::kWeapon, ItemClass::kGem, ItemClass::kFood}) {
    const int stacks = CountIf(level.items, [&](const Item& item) {
      return IsLoose(item) && specimen.game.TypeOf(item).item_class == store;
    });
    ledger.Chance({"castle.layout", "a store has 14 items"}, stacks == 14, 1,
                  {.word = NameOf(store)});
  }

  int wands = 0;
  for (const Item& item : level.items) {
    const Point at = SquareOf(level, item);
    if (game.TypeOf(item).name != "wand_of_wishing" ||
        RoomKindAt(level, at) == RoomKind::kBarracks) {
      continue;
    }
    ++wands;
    ledger.Uniform({"castle.contents", "the wand's charges"}, item.charges, {1, 3});
    ledger.Uniform({"castle.layout", "the wand's corner"},
                   1 + (at.x > kColumns / 2 ? 1 : 0) + (at.y > kRows / 2 ? 2 : 0), {1, 4});
  }
  ledger.Always({"castle.contents", "a wand of wishing"}, wands == 1);
}

}  // namespace

void MeasureSpecialLevel(const Specimen& specimen, const Trace& trace) {
  MeasureStocks(specimen);
  const Branch branch = specimen.level().id.branch;
  if (branch == Branch::kQuest) return MeasureQuest(specimen);
  if (branch == Branch::kGehennom || branch == Branch::kVlad) return MeasureGehennom(specimen);
  if (branch == Branch::kPlanes) return MeasurePlane(specimen);
  switch (specimen.level().special) {
    case Special::kOracle:
      return MeasureOracle(specimen);
    case Special::kBigroom:
      return MeasureBigroom(specimen);
    case Special::kRogue:
      MeasureRogueLimits(specimen);
      return MeasureGhostPile(specimen);
    case Special::kMinetown:
      MeasureVariant(specimen, trace, "town.contents");
      return MeasureTown(specimen);
    case Special::kMinesend:
      MeasureVariant(specimen, trace, "minesend.cache");
      return MeasureMinesEnd(specimen);
    case Special::kLudios:
      return MeasureLudios(specimen);
    case Special::kMedusa:
      MeasureVariant(specimen, trace, "medusa.layout");
      return MeasureMedusa(specimen);
    case Special::kCastle:
      return MeasureCastle(specimen);
    default:
      return;
  }
}

}  // namespace yendor::lab::survey
