#include "view/hero_events.h"

#include <algorithm>
#include <span>

#include "world/sight.h"

namespace yendor::view {
namespace {

Party PartyAsSeen(Party party) {
  if (!party.sensed) return {};
  party.id = static_cast<MonsterId>(party.known_as);
  return party;
}

// Kinds that share a glyph look alike, so the first of them stands for all.
ItemKind FirstThatLooksLike(const Content& content, ItemKind look) {
  const auto first = std::ranges::find_if(content.items, [&](const ItemType& type) {
    return type.glyph == content[look].glyph && type.appearance == content[look].appearance &&
           type.mimics == ItemKind::kNone;
  });
  const bool found = first != content.items.end() && !content[look].appearance.empty();
  return found ? static_cast<ItemKind>(first - content.items.begin()) : look;
}

Thing ThingAsSeen(const Game& game, Thing thing) {
  thing.id = ItemId::kNone;  // The gaps between ids would count the items made out of sight.
  if (thing.kind == ItemKind::kTin) thing.species = Species::kNone;
  if (!thing.recognized) {
    thing.kind = ItemKind::kNone;
    thing.look = FirstThatLooksLike(game.content(), thing.look);
  }
  return thing;
}

// `owner` is whom the square would give away.
bool KnowsSquare(const Game& game, const Event& event, Point at, const Party& owner) {
  const EventKind kind = event.message->kind;
  if (at == game.hero.at || (kind == EventKind::kTerrainChanged && Sees(game, at))) return true;
  if (owner.is_hero && kind == EventKind::kMoved) return true;
  if (owner.is_hero || !owner.present()) return Sees(game, at) || Adjacent(game.hero.at, at);
  // What a blind hero senses, telepathy places.
  return owner.sensed && (Sees(game, at) || IsBlind(game));
}

}  // namespace

std::optional<Event> AsHeroSees(const Game& game, const Event& event) {
  if (!event.perceived) return std::nullopt;
  Event seen = event;
  seen.actor = PartyAsSeen(event.actor);
  seen.target = PartyAsSeen(event.target);
  seen.item = ThingAsSeen(game, event.item);
  const Party& reached = event.target.present() ? event.target : event.actor;
  if (!KnowsSquare(game, event, event.from, event.actor)) seen.from = kNowhere;
  if (!KnowsSquare(game, event, event.to, reached)) seen.to = kNowhere;
  seen.path_start = 0;
  seen.path_length = 0;
  return seen;
}

void FilterForHero(const Game& game, const EventLog& log, EventLog& perceived) {
  perceived.Restart(log.step);
  for (const Event& event : log.events) {
    std::optional<Event> seen = AsHeroSees(game, event);
    if (!seen) continue;
    const size_t start = perceived.paths.size();
    for (const Point at : std::span(log.paths).subspan(event.path_start, event.path_length)) {
      if (Sees(game, at)) perceived.paths.push_back(at);
    }
    seen->path_length = static_cast<uint16_t>(perceived.paths.size() - start);
    if (seen->path_length > 0) seen->path_start = static_cast<uint32_t>(start);
    perceived.events.push_back(*seen);
  }
}

}  // namespace yendor::view
