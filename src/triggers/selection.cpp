// The part of firing.h that finds what a selector matches. Rule trigger.select.
#include <algorithm>
#include <tuple>

#include "triggers/firing.h"
#include "triggers/table.h"

namespace yendor::triggers {
namespace {

auto RankOf(const Referent& thing) {
  return std::tuple(thing.square.index(), thing.item, thing.monster);
}

void PutInOrder(Matches& matches) {
  std::ranges::sort(matches, {}, RankOf);
  matches.erase(std::unique(matches.begin(), matches.end()), matches.end());
}

Referent HolderOf(const Item& item) {
  switch (item.place.holder) {
    case Holder::kHero:
      return {.hero = true};
    case Holder::kMonster:
      return {.monster = MonsterId{item.place.id}};
    case Holder::kContainer:
      return {.item = ItemId{item.place.id}};
    case Holder::kFloor:
      return {.square = item.place.at};
    case Holder::kBuried:
      break;
  }
  return {};
}

}  // namespace

Referent Firing::Local(Selector::Base base) const {
  switch (base) {
    case Selector::Base::kHero:
      return {.hero = !turn_.generating()};
    case Selector::Base::kActor:
      return occasion_.actor;
    case Selector::Base::kTarget:
      return occasion_.target;
    case Selector::Base::kItem:
      return {.item = occasion_.item};
    case Selector::Base::kMade:
      return made_;
    case Selector::Base::kHere:
      return {.square = occasion_.here};
    default:
      return it_;
  }
}

// A thing that bears no piece's number, such as one in a scenario's pack, answers to any.
bool Firing::BearsTag(TextId tag, uint8_t piece, const Selector& selector) const {
  return tag != TextId::kNone && game().texts[tag] == selector.tag &&
         (piece == 0 || piece == number());
}

bool Firing::IsOfBase(const Selector& selector, const Referent& thing) {
  using enum Selector::Base;
  const bool needs_entry = selector.base >= kTag && selector.base <= kItemKind;
  const Monster* monster = needs_entry ? MonsterOf(game(), thing) : nullptr;
  const Item* item = needs_entry ? ItemOf(game(), thing) : nullptr;
  switch (selector.base) {
    case kCreatures:
      return thing.hero || thing.monster != MonsterId::kNone;
    case kMonsters:
      return thing.monster != MonsterId::kNone;
    case kItems:
      return thing.item != ItemId::kNone;
    case kSquares:
      return thing.square.on_map();
    case kRegion:
      return placed_.region(selector.index).Has(thing.square);
    case kTag:
      return (monster != nullptr && BearsTag(monster->tag, monster->piece, selector)) ||
             (item != nullptr && BearsTag(item->tag, item->piece, selector));
    case kFaction:
      return monster != nullptr && game().texts[monster->faction] == selector.tag;
    case kSpecies:
      return monster != nullptr && IndexOf(monster->species) == selector.index;
    case kItemKind:
      return item != nullptr && selector.items.Matches(game(), *item);
    case kNamed:
      return Admits(program_.subjects[selector.index], thing);
    case kAnyOf:
      return std::ranges::any_of(selector.any_of,
                                 [&](const Selector& part) { return Admits(part, thing); });
    default:
      return thing != Referent{} && thing == Local(selector.base);
  }
}

void Firing::Gather(const Selector& selector, Matches& matches) {
  using enum Selector::Base;
  const Selector::Base base = selector.base;
  if (base <= kHere) {
    if (Local(base) != Referent{}) matches.push_back(Local(base));
  } else if (base == kNamed || base == kAnyOf) {
    for (const Selector& part : base == kNamed ? std::span(&program_.subjects[selector.index], 1)
                                               : std::span(selector.any_of)) {
      std::ranges::copy(Select(part), std::back_inserter(matches));
    }
  } else if (selector.sorts.Has(Sort::kSquare)) {
    PlacesOf(selector).ForEach([&](Point at) { matches.push_back({.square = at}); });
  } else {
    GatherThings(selector, matches);
  }
}

void Firing::GatherThings(const Selector& selector, Matches& matches) {
  using enum Selector::Base;
  const Game& state = game();
  if (selector.base == kCreatures && !turn_.generating()) matches.push_back({.hero = true});
  if (selector.sorts.Has(Sort::kMonster)) {
    Spend(state.level.monsters.size() / kLooksPerEffort);
    for (const Monster& monster : state.level.monsters) {
      if (selector.base == kTag && !BearsTag(monster.tag, monster.piece, selector)) continue;
      if (selector.base == kFaction && state.texts[monster.faction] != selector.tag) continue;
      if (selector.base != kSpecies || IndexOf(monster.species) == selector.index)
        matches.push_back({.monster = monster.id});
    }
  }
  if (selector.sorts.Has(Sort::kItem)) GatherItems(selector, matches);
}

void Firing::GatherItems(const Selector& selector, Matches& matches) {
  using enum Selector::Base;
  const Game& state = game();
  for (const Pool<Item>* pool : {&state.hero.pack, &state.level.items}) {
    if (pool == &state.hero.pack && turn_.generating()) continue;
    Spend(pool->size() / kLooksPerEffort);
    for (const Item& item : *pool) {
      if (selector.base == kTag && !BearsTag(item.tag, item.piece, selector)) continue;
      if (selector.base != kItemKind || selector.items.Matches(state, item))
        matches.push_back({.item = item.id});
    }
  }
}

// Nothing if it may be anywhere.
std::optional<BitGrid> Firing::ReachOf(const Selector& selector) {
  std::optional<BitGrid> reach;
  if (selector.radius) {
    reach = PlacesOf(selector.near.front());
    for (int left = Amount(*selector.radius, 0, kColumns); left > 0; --left) reach = reach->Grown();
  }
  for (const Selector& area : selector.within)
    reach = reach ? *reach & PlacesOf(area) : PlacesOf(area);
  return reach;
}

bool Firing::PassesFilters(const Selector& selector, const Referent& thing,
                           const std::optional<BitGrid>& reach) {
  if (reach && !reach->Has(PlaceOf(game(), thing))) return false;
  const auto admits = [&](const Selector& other) { return Admits(other, thing); };
  if (!std::ranges::all_of(selector.also, admits) || std::ranges::any_of(selector.except, admits))
    return false;
  for (const Selector& holder : selector.holder) {
    const Item* item = ItemOf(game(), thing);
    if (item == nullptr || !Admits(holder, HolderOf(*item))) return false;
  }
  if (!selector.where) return true;
  const Referent outer = std::exchange(it_, thing);
  const bool holds = Holds(*selector.where);
  it_ = outer;
  return holds;
}

void Firing::KeepSome(const Selector& selector, Matches& matches) {
  const auto size = [&] { return static_cast<int>(matches.size()); };
  if (selector.nearest) {
    const BitGrid centres = PlacesOf(selector.near.front());
    std::vector<std::pair<int, Referent>> ranked;
    for (const Referent& match : matches) {
      const Point at = PlaceOf(game(), match);
      ranked.emplace_back(Distance(at, centres.NearestTo(at)), match);
    }
    std::ranges::sort(
        ranked, {}, [](const auto& entry) { return std::pair(entry.first, RankOf(entry.second)); });
    matches.resize(centres.empty() ? 0 : static_cast<size_t>(Amount(*selector.nearest, 0, size())));
    for (size_t index = 0; index < matches.size(); ++index) matches[index] = ranked[index].second;
  }
  if (selector.random) {
    const int kept = Amount(*selector.random, 0, size());
    for (int index = 0; index < kept && kept < size(); ++index) {
      std::swap(matches[index], matches[turn_.Range(*roll_, index + 1, size()) - 1]);
    }
    matches.resize(static_cast<size_t>(kept));
  }
  PutInOrder(matches);
}

Matches Firing::Select(const Selector& selector) {
  turn_.Mark(kSelect);
  Matches matches;
  const std::optional<BitGrid> reach = ReachOf(selector);
  if (reach && selector.any_of.size() == 1 && selector.sorts == EnumSet<Sort>{Sort::kSquare}) {
    (*reach & PlacesOf(selector.any_of.front())).ForEach([&](Point at) {
      matches.push_back({.square = at});
    });
  } else {
    Gather(selector, matches);
  }
  Spend(1 + matches.size());
  PutInOrder(matches);
  // One at a time and in order, since a filter may roll dice.
  size_t kept = 0;
  for (const Referent& match : matches) {
    if (PassesFilters(selector, match, reach)) matches[kept++] = match;
  }
  matches.resize(kept);
  if (selector.random || selector.nearest) KeepSome(selector, matches);
  return matches;
}

bool Firing::Admits(const Selector& selector, const Referent& thing) {
  if (selector.base >= Selector::Base::kNamed) Spend(1);
  if (selector.random || selector.nearest) return std::ranges::count(Select(selector), thing) > 0;
  if (!IsOfBase(selector, thing)) return false;
  return selector.base != Selector::Base::kAnyOf ||
         PassesFilters(selector, thing, ReachOf(selector));
}

BitGrid Firing::PlacesOf(const Selector& selector) {
  if (selector.base == Selector::Base::kRegion) return placed_.region(selector.index);
  if (selector.base == Selector::Base::kSquares) return BitGrid::Of(kWholeMap);
  BitGrid places;
  for (const Referent& match : Select(selector)) {
    const Point at = PlaceOf(game(), match);
    if (at.on_map()) places.Add(at);
  }
  return places;
}

}  // namespace yendor::triggers
