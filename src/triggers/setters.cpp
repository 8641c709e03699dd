#include "triggers/setters.h"

#include <algorithm>

#include "content/thing_reader.h"
#include "rules/factions/factions.h"
#include "rules/gods/patron.h"
#include "rules/movement/enter.h"
#include "triggers/firing.h"
#include "triggers/reach.h"
#include "triggers/table.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/realm.h"
#include "world/sight.h"
#include "world/terrain.h"

namespace yendor::triggers {
namespace {

constexpr int kBestAim = 100;

template <class Number>
void Store(Number& field, int value, int least, int most) {
  field = static_cast<Number>(std::clamp(value, least, most));
}

// The hero.

template <int32_t Hero::* kStat, void (*kChange)(Turn&, const Rule&, int)>
void SetStat(const Writing& writing) {
  kChange(writing.turn, writing.rule, writing.value - writing.turn.hero().*kStat);
}

void SetAttribute(const Writing& writing) {
  const auto attribute = static_cast<Attribute>(writing.key);
  ChangeAttribute(writing.turn, writing.rule, attribute,
                  writing.value - writing.turn.hero().attributes[attribute]);
}

void SetMember(EnumSet<Property>& properties, const Writing& writing) {
  const auto property = static_cast<Property>(writing.key);
  writing.value != 0 ? properties.Add(property) : properties.Remove(property);
}

void SetHeroAlignment(const Writing& writing) {
  const auto alignment = static_cast<Alignment>(writing.value);
  if (alignment == Alignment::kNone || alignment == Alignment::kMoloch) return;
  gods::Realign(writing.turn, writing.rule, alignment);
}

// Monsters.

template <int16_t Monster::* kTimer>
void SetTimer(const Writing& writing, Monster& monster) {
  Store(monster.*kTimer, writing.value, 0, kLongestTimer);
}

template <Attitude kIfSo, Attitude kIfNot>
void SetAttitudeByFlag(const Writing& writing, Monster& monster) {
  SetAttitude(writing.turn, writing.rule, monster, writing.value != 0 ? kIfSo : kIfNot);
}

void SetMonsterAttitude(const Writing& writing, Monster& monster) {
  SetAttitude(writing.turn, writing.rule, monster, static_cast<Attitude>(writing.value));
}

void SetMostHitPoints(const Writing& writing, Monster& monster) {
  Store(monster.max_hp, writing.value, 1, kLargestStat);
  monster.hp = std::min(monster.hp, monster.max_hp);
}

void SetStance(const Writing& writing, Monster& monster) {
  monster.stance = static_cast<Stance>(writing.value);
  if (monster.post == kNowhere) monster.post = monster.at;
}

void SetQuarry(const Writing& writing, Monster& monster) {
  if (writing.referent.monster == monster.id) return;
  monster.quarry = writing.referent.monster;
  if (monster.quarry != MonsterId::kNone) monster.stance = Stance::kHunting;
}

// Items.

void SetBuc(const Writing& writing, Item& item) {
  if (item.kind == ItemKind::kGold) return;
  Estrange(writing.turn, item);
  item.buc = static_cast<Buc>(writing.value);
}

void SetCharges(const Writing& writing, Item& item) {
  constexpr int kMostCharges = 99;
  if (writing.turn.TypeOf(item).most_charges > 0)
    Store(item.charges, writing.value, 0, kMostCharges);
}

void SetEnchantment(const Writing& writing, Item& item) {
  constexpr int kStrongest = 20;
  if (item.kind == ItemKind::kGold) return;
  Estrange(writing.turn, item);
  Store(item.enchantment, writing.value, -kStrongest, kStrongest);
}

void SetItemLit(const Writing& writing, Item& item) {
  const bool can_burn = item.fuel > 0 && item.place.holder != Holder::kContainer &&
                        item.place.holder != Holder::kBuried;
  item.lit = writing.value != 0 && can_burn;
}

// Squares.

void SetSquareTerrain(const Writing& writing, Point at) {
  Level& level = writing.turn.level();
  const auto terrain = static_cast<Terrain>(writing.value);
  const auto earlier = std::ranges::find(level.passing, at, &PassingTerrain::at);
  const Terrain was = earlier != level.passing.end() ? earlier->was : level.terrain[at];
  if (kFumes.Has(terrain) &&
      (writing.lasting == 0 || !(kFloors.Has(was) || was == Terrain::kCorridor)))
    return;
  if (!ChangeTerrain(writing.turn, writing.rule, at, terrain) || level.terrain[at] != terrain)
    return;
  std::erase_if(level.passing, [at](const PassingTerrain& other) { return other.at == at; });
  if (writing.lasting == 0 || terrain == was) return;
  // This turn is the first of them, unless it is as good as over.
  const int turns = writing.lasting - (writing.turn.log().hearing.turn_is_ending ? 0 : 1);
  level.passing.push_back({.at = at,
                           .is = terrain,
                           .was = was,
                           .ends_on = std::min(writing.turn.now() + turns, kLargestStat)});
}

void SetSquareLit(const Writing& writing, Point at) {
  if (writing.turn.level().lit.Has(at) == (writing.value != 0)) return;
  writing.turn.level().lit.Set(at, writing.value != 0);
  RefreshSight(writing.turn);
}

void SetTrapFound(const Writing& writing, Point at) {
  if (writing.value != 0) RevealTrap(writing.turn, at);
}

std::vector<Setter> ListSetters() {
  std::vector<Setter> setters{
      {.name = "piety", .hero = SetStat<&Hero::piety, gods::ChangePiety>},
      {.name = "luck", .hero = SetStat<&Hero::luck, ChangeLuck>},
      {.name = "record", .hero = SetStat<&Hero::record, ChangeRecord>},
      {.name = "anger", .hero = SetStat<&Hero::anger, ChangeAnger>},
      {.name = "alignment",
       .hero = SetHeroAlignment,
       .monster =
           [](const Writing& writing, Monster& monster) {
             monster.alignment = static_cast<Alignment>(writing.value);
           }},
      {.name = "mark",
       .hero = [](const Writing& writing) { writing.turn.hero().mark = writing.value; },
       .monster = [](const Writing& writing, Monster& monster) { monster.mark = writing.value; }},
      {.name = "aim",
       .hero =
           [](const Writing& writing) {
             Store(writing.turn.hero().aim, writing.value, -kBestAim, kBestAim);
           },
       .monster = [](const Writing& writing,
                     Monster& monster) { Store(monster.aim, writing.value, -kBestAim, kBestAim); }},
      {.name = "asleep",
       .monster = [](const Writing& writing,
                     Monster& monster) { monster.asleep = writing.value != 0; }},
      {.name = "hp",
       .monster = [](const Writing& writing,
                     Monster& monster) { Store(monster.hp, writing.value, 1, monster.max_hp); }},
      {.name = "max_hp", .monster = SetMostHitPoints},
      {.name = "attitude", .monster = SetMonsterAttitude},
      {.name = "hostile", .monster = SetAttitudeByFlag<Attitude::kHostile, Attitude::kPeaceful>},
      {.name = "peaceful", .monster = SetAttitudeByFlag<Attitude::kPeaceful, Attitude::kHostile>},
      {.name = "frozen", .monster = SetTimer<&Monster::frozen>},
      {.name = "fleeing", .monster = SetTimer<&Monster::fleeing>},
      {.name = "trapped", .monster = SetTimer<&Monster::trapped>},
      {.name = "stance", .monster = SetStance},
      {.name = "post",
       .monster =
           [](const Writing& writing, Monster& monster) {
             monster.post = PlaceOf(writing.turn.game(), writing.referent);
           },
       .takes_referent = true},
      {.name = "goal",
       .monster =
           [](const Writing& writing, Monster& monster) {
             monster.goal = PlaceOf(writing.turn.game(), writing.referent);
           },
       .takes_referent = true},
      {.name = "quarry", .monster = SetQuarry, .takes_referent = true},
      {.name = "buc", .item = SetBuc},
      {.name = "charges", .item = SetCharges},
      {.name = "enchantment", .item = SetEnchantment},
      {.name = "locked",
       .item =
           [](const Writing& writing, Item& item) {
             item.locked = writing.value != 0 && writing.turn.TypeOf(item).Is(ItemTrait::kLockable);
           }},
      {.name = "lit", .item = SetItemLit, .square = SetSquareLit},
      {.name = "terrain", .square = SetSquareTerrain},
      {.name = "undiggable",
       .square = [](const Writing& writing,
                    Point at) { writing.turn.level().undiggable.Set(at, writing.value != 0); }},
      {.name = "trap_found", .square = SetTrapFound}};
  for (const Attribute attribute : AllOf<Attribute>()) {
    setters.push_back({.name = NameOf(attribute), .hero = SetAttribute, .key = IndexOf(attribute)});
  }
  for (const Property property :
       {Property::kFireResistance, Property::kColdResistance, Property::kShockResistance,
        Property::kSleepResistance, Property::kPoisonResistance, Property::kAcidResistance,
        Property::kTelepathy, Property::kMagicalBreathing}) {
    setters.push_back(
        {.name = NameOf(property),
         .hero = [](const Writing& writing) { SetMember(writing.turn.hero().properties, writing); },
         .monster = [](const Writing& writing,
                       Monster& monster) { SetMember(monster.properties, writing); },
         .key = IndexOf(property)});
  }
  return setters;
}

void Write(const Setter& setter, const Writing& writing, const Referent& thing) {
  Turn& turn = writing.turn;
  Details details{.to = PlaceOf(turn.game(), thing), .amount = writing.value, .word = setter.name};
  if (setter.hero != nullptr && ReachesHero(turn, thing)) {
    turn.Emit(writing.rule, kThingSet, details);
    setter.hero(writing);
  } else if (Monster* monster = MonsterInReach(turn.game(), thing);
             monster != nullptr && setter.monster != nullptr) {
    details.target = *monster;
    turn.Emit(writing.rule, kThingSet, details);
    setter.monster(writing, *monster);
  } else if (Item* item = ItemInReach(turn.game(), thing);
             item != nullptr && setter.item != nullptr) {
    details.item = item;
    turn.Emit(writing.rule, kThingSet, details);
    setter.item(writing, *item);
    RefreshItems(turn);
  } else if (setter.square != nullptr && ReachesSquare(turn.game(), thing.square)) {
    setter.square(writing, thing.square);
  }
}

}  // namespace

EnumSet<Sort> Setter::sorts() const {
  EnumSet<Sort> sorts;
  if (hero != nullptr) sorts.Add(Sort::kHero);
  if (monster != nullptr) sorts.Add(Sort::kMonster);
  if (item != nullptr) sorts.Add(Sort::kItem);
  if (square != nullptr) sorts.Add(Sort::kSquare);
  return sorts;
}

std::span<const Setter> AllSetters() {
  static const std::vector<Setter> kSetters = ListSetters();
  return kSetters;
}

bool ChangeTerrain(Turn& turn, const Rule& rule, Point at, Terrain terrain) {
  Game& game = turn.game();
  if (!ReachesSquare(game, at) || terrain == Terrain::kAltar || kFixtures.Has(terrain))
    return false;
  const Monster* occupant = MonsterAt(game, at);
  if (!kGround.Has(terrain)) {
    if (at == game.hero.at && (IsSolid(terrain) || !ReachesHero(turn, {.hero = true})))
      return false;
    if (occupant != nullptr && MonsterInReach(game, {.monster = occupant->id}) == nullptr)
      return false;
    if ((game.caches.ground - BitGrid::Of({.low = at, .high = at})).empty()) return false;
  }
  if (game.level.terrain[at] == terrain) return true;
  SetTerrain(turn, rule, at, terrain);
  if (IsSolid(terrain)) Evict(turn, rule, at);
  if (!kLiquids.Has(terrain)) return true;
  if (Monster* monster = MonsterAt(game, at)) movement::SettleMonster(turn, *monster);
  movement::SettleItems(turn, at);
  if (at == game.hero.at) movement::SettleHero(turn);
  return true;
}

void Perform(Firing& firing, const SetVariable& set) {
  const std::optional<int64_t> value = firing.Read(set.value);
  if (!value) return;
  int32_t& variable = firing.placed().variables[set.index].value;
  variable = static_cast<int32_t>(
      query::Calculate(*value, query::Operation::kAdd, set.adds ? variable : 0).value_or(0));
  const char* const name = firing.placed().found.piece->wiring.variables[set.index].name.c_str();
  firing.turn().Emit(firing.rule(), kVariableSet, {.amount = variable, .word = name});
  if (set.is_relation && InRealm(firing.game()))
    factions::HeedRelations(firing.turn(), firing.rule());
}

void Perform(Firing& firing, const SetProperty& set) {
  constexpr size_t kEffortOfAWrite = 10;
  for (const Referent& thing : firing.Select(set.things)) {
    if (firing.turn().over()) return;
    firing.Spend(kEffortOfAWrite);
    Writing writing{.turn = firing.turn(), .rule = firing.rule(), .key = set.setter->key};
    if (set.referent) {
      const Matches choices = firing.Select(*set.referent);
      if (!choices.empty()) writing.referent = choices.front();
    } else if (const std::optional<int64_t> value =
                   set.value ? firing.Read(*set.value) : std::nullopt) {
      const int64_t current = set.current ? firing.ReadOf(*set.current, thing).value_or(0) : 0;
      writing.value =
          static_cast<int>(query::Calculate(*value, query::Operation::kAdd, current).value_or(0));
    } else {
      continue;
    }
    if (set.lasting) writing.lasting = firing.Amount(*set.lasting, 1, kLongestTimer);
    Write(*set.setter, writing, thing);
  }
}

}  // namespace yendor::triggers
