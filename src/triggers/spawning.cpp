// Rule do.spawn.
#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/movement/enter.h"
#include "rules/movement/traps.h"
#include "rules/temple/temple.h"
#include "triggers/firing.h"
#include "triggers/reach.h"
#include "triggers/setters.h"
#include "triggers/table.h"
#include "world/creatures.h"
#include "world/item_lookup.h"
#include "world/items.h"
#include "world/pieces.h"
#include "world/terrain.h"
#include "worldgen/blueprint_things.h"
#include "worldgen/construction.h"
#include "worldgen/roster.h"
#include "worldgen/stamp.h"

namespace yendor::triggers {
namespace {

constexpr size_t kEffortOfASpawn = 100;

// "3 east and 2 north", or "here".
std::string WayBetween(Point from, Point to) {
  const Point offset = to - from;
  std::vector<std::string> parts;
  if (offset.x != 0)
    parts.push_back(absl::StrCat(Magnitude(offset.x), offset.x > 0 ? " east" : " west"));
  if (offset.y != 0)
    parts.push_back(absl::StrCat(Magnitude(offset.y), offset.y > 0 ? " south" : " north"));
  return parts.empty() ? "here" : absl::StrJoin(parts, " and ");
}

bool IsPlain(const Game& game, const Item& item) {
  return !game.TypeOf(item).traits.Meets({ItemTrait::kRelic, ItemTrait::kArtifact}) &&
         item.kind != ItemKind::kCorpse && item.kind != ItemKind::kFakeAmulet;
}

// A plain copy has no enchantment, charges, blessing or contents.
void CopyGear(Turn& turn, const Rule& rule, Place from, const Monster& copy) {
  ForEachItemIn(turn.game(), from, [&](const Item& item) {
    if (!IsPlain(turn.game(), item) || item.kind == ItemKind::kGold) return;
    CreateItem(turn, rule, {.kind = item.kind, .species = item.species, .count = item.count},
               Place::With(copy.id));
  });
}

class Spawner {
 public:
  Spawner(Firing& firing, const Spawn& spawn)
      : firing_(firing),
        turn_(firing.turn()),
        spawn_(spawn),
        decider_(turn_, worldgen::Author::kLevelFile, firing.number()) {
    decider_.Cite(firing.rule(), firing.roll());
  }

  void Run() {
    if (spawn_.is_held) {
      for (const Referent& holder : firing_.Select(spawn_.site)) MakeAll(spawn_.entry, holder);
      return;
    }
    const BitGrid squares = firing_.PlacesOf(spawn_.site);
    if (spawn_.on_every)
      return squares.ForEach([&](Point at) { MakeAll(spawn_.entry, {.square = at}); });
    for (int left = Repeats(spawn_.entry); left > 0; --left) {
      const Point at = AnySquareOf(squares);
      if (at != kNowhere) Make(spawn_.entry, {.square = at});
    }
  }

 private:
  int Repeats(const Placement& entry) {
    int repeats = 0;
    decider_.Attempt([&] { repeats = decider_.Repeats(entry.terms, entry.where); });
    return repeats;
  }

  // One that suits the first thing that the entry may make.
  Point AnySquareOf(const BitGrid& squares) {
    firing_.Spend(kEffortOfASpawn);
    const Placement* first = &spawn_.entry;
    while (const auto* group = std::get_if<GroupSpec>(&first->thing))
      first = &group->entries.front();
    BitGrid suiting = worldgen::Suiting(turn_.game(), first->thing, Species::kNone, squares);
    if (!std::holds_alternative<MonsterSpec>(first->thing)) {
      BitGrid(suiting).ForEach([&](Point at) { suiting.Set(at, ReachesSquare(turn_.game(), at)); });
    }
    return turn_.AnyOf(firing_.roll(), suiting);
  }

  void MakeAll(const Placement& entry, const Referent& site) {
    for (int left = Repeats(entry); left > 0; --left) Make(entry, site);
  }

  void Make(const Placement& entry, const Referent& site) {
    firing_.Spend(kEffortOfASpawn);
    const auto* group = std::get_if<GroupSpec>(&entry.thing);
    decider_.Attempt([&] {
      if (group == nullptr) {
        MakeOne(entry, site);
      } else if (group->grouping != Grouping::kOneOf) {
        for (const Placement& inner : group->entries) MakeAll(inner, site);
      } else if (const Placement* chosen =
                     decider_.OneOf(group->entries, entry.terms.cites, entry.where)) {
        MakeAll(*chosen, site);
      }
    });
    RefreshItems(turn_);
  }

  void MakeOne(const Placement& entry, const Referent& site) {
    const Point at = site.square;
    if (const auto* item = std::get_if<ItemSpec>(&entry.thing)) return MakeItem(*item, site);
    if (std::holds_alternative<MonsterSpec>(entry.thing)) return MakeMonster(entry, at);
    if (!ReachesSquare(turn_.game(), at)) return;
    if (const auto* engraving = std::get_if<EngravingSpec>(&entry.thing))
      return MakeEngraving(engraving->text, at);
    std::visit(worldgen::Stamp(decider_, entry, at, /*on_map=*/true), entry.thing);
    // A hard floor stays hard.
    const Trap* trap = turn_.level().TrapAt(at);
    if (trap != nullptr && trap->kind == TrapKind::kHole &&
        !movement::LevelBelow(turn_.game()).exists())
      RemoveTrap(turn_, at);
  }

  void MakeItem(const ItemSpec& item, const Referent& site) {
    Game& game = turn_.game();
    if (ReachesHero(turn_, site)) {
      worldgen::BuildItem(decider_, item, Place::Pack());
    } else if (game.level.FindMonster(site.monster) != nullptr) {
      worldgen::BuildItem(decider_, item, Place::With(site.monster));
    } else if (const Item* holder = ItemInReach(game, site);
               holder != nullptr && CanHoldItems(game, *holder)) {
      worldgen::BuildItem(decider_, item, Place::In(holder->id));
    } else if (game.caches.clear.Has(site.square)) {
      worldgen::BuildItem(decider_, item, Place::Floor(site.square));
      movement::SettleItems(turn_, site.square);
    }
  }

  void MakeMonster(const Placement& entry, Point at) {
    if (!spawn_.original) {
      worldgen::Roster roster(turn_);
      const Monster* made = roster.Muster(decider_, entry, at);
      firing_.NoteMade({.monster = made != nullptr ? made->id : MonsterId::kNone});
      roster.File();
      return;
    }
    for (const Referent& original : firing_.Select(*spawn_.original)) MakeCopy(entry, original, at);
  }

  // The entry's own species stands in for the hero's, and for that of one who cannot be copied.
  void MakeCopy(const Placement& entry, const Referent& original, Point at) {
    firing_.Spend(kEffortOfASpawn);
    const Who model = CreatureOf(turn_, original);
    if (!model.present()) return;
    const Monster* twin = MonsterInReach(turn_.game(), original);
    Monster* copy = worldgen::BuildMonster(
        decider_, entry, twin != nullptr ? twin->species : worldgen::Cast(decider_, entry), at);
    if (copy == nullptr) return;
    copy->faction = TextId::kNone;
    firing_.NoteMade({.monster = copy->id});
    const Hero& hero = turn_.hero();
    copy->level = static_cast<int16_t>(model.is_hero() ? hero.level : model.monster()->level);
    copy->hp = model.is_hero() ? hero.hp : model.monster()->hp;
    copy->max_hp = model.is_hero() ? hero.max_hp : model.monster()->max_hp;
    if (!temple::IsPriest(*copy))
      copy->alignment = model.is_hero() ? hero.alignment : model.monster()->alignment;
    CopyGear(turn_, firing_.rule(), model.is_hero() ? Place::Pack() : Place::With(original.monster),
             *copy);
  }

  void MakeEngraving(std::string text, Point at) {
    if (spawn_.pointed) {
      const BitGrid goals = firing_.PlacesOf(*spawn_.pointed);
      if (goals.empty()) return;
      const size_t start = text.find(kWayOpens);
      text.replace(start, text.find(kWayCloses, start) + kWayCloses.size() - start,
                   WayBetween(at, goals.Nth(0)));
    }
    if (turn_.game().caches.ground.Has(at))
      Engrave(turn_.level(), at, InternContentText(turn_.game(), text));
  }

  Firing& firing_;
  Turn& turn_;
  const Spawn& spawn_;
  worldgen::Decider decider_;
};

}  // namespace

void Perform(Firing& firing, const Spawn& spawn) { Spawner(firing, spawn).Run(); }

}  // namespace yendor::triggers
