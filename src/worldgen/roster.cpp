#include "worldgen/roster.h"

#include "world/creatures.h"
#include "world/dispatch.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/pieces.h"
#include "world/realm.h"
#include "world/seals.h"
#include "world/table.h"
#include "worldgen/blueprint_things.h"

namespace yendor::worldgen {
namespace {

// The entry's tag and posture are for this appearance; its gear is issued once.
void Brief(Decider& decider, const Troop& troop, const MonsterSpec& spec, Monster& member) {
  Game& game = decider.turn().game();
  const std::string& tag =
      spec.tag.empty() ? std::get<MonsterSpec>(troop.entry.thing).tag : spec.tag;
  member.tag = InternContentText(game, NormalizeName(tag));
  member.asleep = spec.asleep;
  member.frozen = static_cast<int16_t>(spec.frozen);
  member.stance = spec.stance == Stance::kFree ? Stance::kPosted : spec.stance;
  member.post = member.at;
  for (const ItemSpec& issue : spec.items) {
    bool has_it = false;
    ForEachItemIn(game, Place::With(member.id),
                  [&](const Item& item) { has_it = has_it || item.kind == issue.kind; });
    if (!has_it) BuildItems(decider, {&issue, 1}, Place::With(member.id));
  }
}

}  // namespace

Level NewOffstage(const Game& game) {
  Level level{.id = game.layout.offstage(), .drawn = true, .spawns = false, .left_on = game.turn};
  kWholeMap.ForEach([&](Point at) { level.terrain[at] = Terrain::kFloor; });
  return level;
}

const Level& Roster::offstage() const {
  return changed_ ? *changed_ : FindDeparted(turn_.game(), turn_.game().layout.offstage())->level;
}

Level& Roster::ChangeOffstage() {
  return changed_ ? *changed_ : changed_.emplace(Level(offstage()));
}

void Roster::File() {
  if (!changed_) return;
  FileLevel(turn_.game(), *std::exchange(changed_, std::nullopt));
  RefreshItems(turn_);
}

Monster* Roster::Muster(Decider& decider, const Placement& entry, Point at) {
  Game& game = turn_.game();
  const auto& spec = std::get<MonsterSpec>(entry.thing);
  const std::optional<size_t> index =
      InRealm(game) ? KeyedOf(game).FindFaction(spec.faction) : std::nullopt;
  if (!index || KeyedOf(game).factions[*index].troops.empty())
    return BuildMonster(decider, entry, Cast(decider, entry), at);
  const Faction& faction = KeyedOf(game).factions[*index];
  const Troop* troop = faction.TroopOf(spec.species);
  if (troop == nullptr || !CanBeBorn(game, spec.species)) return nullptr;
  const BitGrid free = SquaresFor(game, game.content()[spec.species]);
  if (!free.Has(at)) at = OnSameSide(game.level, free, at).NearestTo(at);
  if (!at.on_map()) return nullptr;
  Monster* member = Recall(decider.RuleOf(entry.terms.cites), faction, *troop, spec.species, at);
  if (member == nullptr) member = Recruit(decider, *troop, spec.species, at);
  if (member == nullptr) return nullptr;
  member->faction = game.texts.Intern(faction.name);
  if (!member->provoked) member->attitude = AttitudeOf(game, faction);
  Brief(decider, *troop, spec, *member);
  return member;
}

// It gets a new id, since monsters are kept in order of id.
Monster* Roster::Recall(const Rule& rule, const Faction& faction, const Troop& troop,
                        Species species, Point at) {
  Game& game = turn_.game();
  const TextId name = game.texts.Find(faction.name);
  const auto is_free = [&](const Monster& absent) {
    return absent.faction == name && troop.Supplies(absent.species);
  };
  if (std::ranges::none_of(offstage().monsters, is_free)) return nullptr;
  Level& wings = ChangeOffstage();
  Monster& absent = *std::ranges::find_if(wings.monsters, is_free);
  Monster back = absent;
  back.id = MonsterId{++game.monsters_made};
  back.species = species;
  back.at = at;
  std::vector<Item> gear;
  LiftItems(wings, Place::With(absent.id), gear);
  for (Item& item : gear) {
    if (item.place == Place::With(absent.id)) item.place = Place::With(back.id);
    game.level.items.Add(item);
  }
  wings.monsters.Remove(absent);
  Monster& member = game.level.monsters.Add(back);
  game.caches.occupied.Add(at);
  turn_.Emit(rule, world::kAppears, {.actor = member, .to = at});
  return &member;
}

Monster* Roster::Recruit(Decider& decider, const Troop& troop, Species species, Point at) {
  if (turn_.game().realm.piece.variables[troop.drawn].value >= troop.size) return nullptr;
  Monster* member = BuildMonster(decider, troop.entry, species, at);
  if (member != nullptr) ++turn_.game().realm.piece.variables[troop.drawn].value;
  return member;
}

void Roster::Dismiss(const Rule& rule, Monster& member) {
  Level& wings = ChangeOffstage();
  BitGrid free = BitGrid::Of(kWholeMap);
  for (const Monster& absent : wings.monsters) free.Remove(absent.at);
  std::vector<Item> gear;
  LiftItems(turn_.level(), Place::With(member.id), gear);
  for (const Item& item : gear) wings.items.Add(item);
  Monster& absent = wings.monsters.Add(member);
  absent.at = free.Nth(0);
  absent.frozen = absent.fleeing = absent.trapped = absent.berserk = absent.points = 0;
  absent.disguise = ItemKind::kNone;
  Uproot(absent, wings.id);
  RestoreIdOrder(wings.monsters);
  Vanish(turn_, rule, member);
}

}  // namespace yendor::worldgen
