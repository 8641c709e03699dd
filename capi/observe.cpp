// Observations into the caller's arrays.
#include <array>
#include <bit>

#include "capi/reports.h"
#include "view/lists.h"
#include "view/map.h"
#include "view/names.h"
#include "view/stats.h"
#include "view/wording.h"
#include "world/item_lookup.h"

namespace yendor::capi {
namespace {

using view::Viewpoint;

void ObserveMaps(const yd_game& game, Viewpoint viewpoint, const yd_observation& out) {
  const Game& state = game.state;
  const auto fill = [&](auto observe, int16_t* map) {
    if (map != nullptr) observe(state, viewpoint, view::GlyphMap(map, kSquares));
  };
  fill(view::ObserveGlyphs, out.glyphs);
  fill(view::ObserveScenery, out.terrain_layer);
  fill(view::ObserveItemLayer, out.item_layer);
  fill(view::ObserveMonsterLayer, out.monster_layer);
  if (out.in_sight != nullptr) view::ObserveSight(state, view::ByteMap(out.in_sight, kSquares));
  if (out.symbols == nullptr && out.colors == nullptr) return;

  std::array<Glyph, kSquares> own_glyphs;
  if (out.glyphs == nullptr) view::ObserveGlyphs(state, viewpoint, own_glyphs);
  const view::GlyphMap glyphs(out.glyphs != nullptr ? out.glyphs : own_glyphs.data(), kSquares);
  if (out.symbols != nullptr) {
    view::DrawSymbols(*game.glyphs, glyphs,
                      view::ByteMap(reinterpret_cast<uint8_t*>(out.symbols), kSquares));
  }
  if (out.colors != nullptr)
    view::DrawColors(*game.glyphs, glyphs, view::ByteMap(out.colors, kSquares));
}

void ObserveStats(const Game& state, Viewpoint viewpoint, yd_observation& out) {
  const view::Stats stats = view::ObserveStats(state, viewpoint);
  FillStats({&stats[view::Stat::kX], kCountOf<view::Stat>}, out);
}

void ObserveMessage(yd_game& game, Viewpoint viewpoint, yd_observation& out) {
  view::WriteMessage(game.text, game.state, game.log, viewpoint);
  FillMessage(game.text, out);
}

// `entries` is the game's own, kept so that observing allocates nothing once it has grown.
template <class Entry, class Observer, class CEntry>
uint32_t ObserveList(const Game& state, Viewpoint viewpoint, Observer observe,
                     std::vector<Entry>& entries, std::span<CEntry> out) {
  const size_t count = observe(state, viewpoint, entries);
  if (count > entries.size()) {
    entries.resize(std::max(2 * count, size_t{kPackLetters}));
    observe(state, viewpoint, entries);
  }
  for (size_t index = 0; index < std::min(count, out.size()); ++index)
    out[index] = ToC(entries[index]);
  return static_cast<uint32_t>(count);
}

void ObserveLists(yd_game& game, Viewpoint viewpoint, yd_observation& out) {
  if (out.inventory != nullptr) {
    out.inventory_count =
        ObserveList(game.state, viewpoint, view::ObserveInventory, game.item_entries,
                    std::span(out.inventory, out.inventory_capacity));
  }
  if (out.underfoot != nullptr) {
    out.underfoot_count =
        ObserveList(game.state, viewpoint, view::ObserveUnderfoot, game.item_entries,
                    std::span(out.underfoot, out.underfoot_capacity));
  }
  if (out.monsters != nullptr) {
    out.monsters_count =
        ObserveList(game.state, viewpoint, view::ObserveMonsters, game.monster_entries,
                    std::span(out.monsters, out.monsters_capacity));
  }
}

const Item& NeedItem(const yd_game* game, uint32_t object) {
  const Item* item = ItemNamed(NeedSound(game).state, object);
  if (item == nullptr) Refuse(YD_REJECTED, "there is no such item in the pack or underfoot");
  return *item;
}

yd_item_facts FactsOf(const Game& state, const Item& item, Viewpoint viewpoint) {
  const bool identified = item.known || viewpoint == Viewpoint::kAllSeeing;
  const bool recognized = identified || IsRecognized(state, item);
  const bool shows_species =
      item.species != Species::kNone && (identified || item.kind != ItemKind::kTin);
  return {.enchantment = identified ? item.enchantment : 0,
          .charges = identified ? item.charges : 0,
          .candles = item.candles,
          .kind = recognized ? state.TypeOf(item).name.c_str() : "",
          .species = shows_species ? state.content()[item.species].name.c_str() : ""};
}

}  // namespace

void Observe(yd_game& game, yd_observation& out) {
  const Viewpoint viewpoint = NeedView(out.view);
  ObserveMaps(game, viewpoint, out);
  if (out.stats != nullptr) ObserveStats(game.state, viewpoint, out);
  if (out.message != nullptr) ObserveMessage(game, viewpoint, out);
  ObserveLists(game, viewpoint, out);
}

extern "C" {

yd_status yd_game_observe(yd_game* game, yd_observation* observation, yd_error* error) {
  return Guard(error, [&] {
    NeedSound(game);
    return Amend(observation, "observation", [&](yd_observation& out) { Observe(*game, out); });
  });
}

yd_status yd_game_item_text(const yd_game* game, yd_view view, uint32_t object, yd_buffer* text,
                            yd_error* error) {
  return Guard(error, [&] {
    const Item& item = NeedItem(game, object);
    std::string name;
    view::AppendItemName(name, game->state, item, NeedView(view));
    return Fill(text, name);
  });
}

yd_status yd_game_item_facts(const yd_game* game, yd_view view, uint32_t object,
                             yd_item_facts* facts, yd_error* error) {
  return Guard(error, [&] {
    const Item& item = NeedItem(game, object);
    return Fill(facts, "facts", FactsOf(game->state, item, NeedView(view)));
  });
}

}  // extern "C"
}  // namespace yendor::capi
