#include "view/hero_events.h"

#include <algorithm>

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

}  // namespace

std::optional<Event> AsHeroSees(const Game& game, const Event& event) {
  if (!event.perceived) return std::nullopt;
  Event seen = event;
  seen.actor = PartyAsSeen(event.actor);
  seen.target = PartyAsSeen(event.target);
  seen.item = ThingAsSeen(game, event.item);
  if (!event.knew_from) seen.from = kNowhere;
  if (!event.knew_to) seen.to = kNowhere;
  seen.path_start = 0;
  seen.path_length = 0;
  seen.seen_length = 0;
  return seen;
}

void FilterForHero(const Game& game, const EventLog& log, EventLog& perceived) {
  perceived.Restart(log.step);
  for (const Event& event : log.events) {
    std::optional<Event> seen = AsHeroSees(game, event);
    if (!seen) continue;
    if (event.seen_length > 0) {
      const auto first = log.paths.begin() + event.path_start + event.path_length;
      seen->path_start = static_cast<uint32_t>(perceived.paths.size());
      seen->path_length = event.seen_length;
      perceived.paths.insert(perceived.paths.end(), first, first + event.seen_length);
    }
    perceived.events.push_back(*seen);
  }
}

}  // namespace yendor::view
