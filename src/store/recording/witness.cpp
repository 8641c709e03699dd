#include "store/recording/witness.h"

#include <utility>

#include "view/hero_events.h"
#include "view/map.h"
#include "view/names.h"
#include "view/option_names.h"
#include "view/stats.h"
#include "view/wording.h"
#include "world/item_lookup.h"

namespace yendor::store {

using view::Viewpoint;

Preface PrefaceOf(const Game& game) {
  return {.first_step = game.steps,
          .seed = game.seed,
          .name = game.texts[game.hero.name],
          .role = game.content()[game.hero.role].name,
          .ruleset = NameOf(view::CommonPreset(*game.ruleset)),
          .options = view::UncommonOptions(*game.ruleset),
          .assisted = game.assisted};
}

std::vector<GlyphLook> LooksOf(const Content& content) {
  const view::GlyphTable table(content);
  std::vector<GlyphLook> looks;
  for (Glyph glyph = 0; glyph < kNoGlyph; ++glyph) {
    const view::GlyphEntry& entry = table[glyph];
    if (entry.kind == view::GlyphKind::kUnused) continue;
    looks.push_back({.glyph = glyph,
                     .symbol = {entry.symbol},
                     .color = static_cast<uint8_t>(entry.color),
                     .kind = NameOf(entry.kind),
                     .name = entry.name});
  }
  return looks;
}

void Witness::Observe(const Game& game, const EventLog& log, Entry& entry) {
  const auto sources_of_names = [&] { return std::pair(memos_.pack.hash, memos_.item_lore.hash); };
  const auto before = sources_of_names();
  hashes_ = HashSubsystems(game, options_, memos_);
  entry.digests = DigestsOf(hashes_);
  // Naming a whole pack costs more than most steps do. In a shop, a name has a price.
  const bool may_be_renamed =
      before != sources_of_names() || !game.level.shops.empty() || near_shops_;
  near_shops_ = !game.level.shops.empty();

  view::FilterForHero(game, log, perceived_);
  for (const Viewpoint viewpoint : AllOf<Viewpoint>()) {
    Scene& scene = entry.scenes[viewpoint];
    NoteEvents(game, viewpoint == Viewpoint::kHero ? perceived_ : log, viewpoint, scene);
    view::ObserveGlyphs(game, viewpoint, scene.glyphs.cells);
    const view::Stats stats = view::ObserveStats(game, viewpoint);
    scene.stats.resize(kCountOf<view::Stat>);
    for (const view::Stat stat : AllOf<view::Stat>()) scene.stats[IndexOf(stat)] = stats[stat];
    scene.pack_changed = may_be_renamed && NotePack(game, viewpoint, scene);
  }
}

void Witness::NoteEvents(const Game& game, const EventLog& log, Viewpoint viewpoint, Scene& scene) {
  std::vector<std::string>& messages = words_[viewpoint].messages;
  messages.resize(std::max(messages.size(), log.events.size()));
  auto message = messages.begin();
  scene.paths = log.paths;
  scene.events.clear();
  for (const Event& event : log.events) {
    ToldEvent& told = scene.events.emplace_back(view::Flatten(game.content(), event));
    if (!view::IsWorded(event, viewpoint)) continue;
    message->clear();
    view::AppendWording(*message, game, event, viewpoint);
    told.message = message++->c_str();
  }
}

// Whether it has changed.
bool Witness::NotePack(const Game& game, Viewpoint viewpoint, Scene& scene) {
  std::array<view::ItemEntry, kPackLetters> items;
  const size_t count = view::ObserveInventory(game, viewpoint, items);
  std::vector<std::string>& names = words_[viewpoint].pack;
  bool changed = count != scene.pack.size();
  names.resize(count);
  scene.pack.resize(count);
  for (size_t index = 0; index < count; ++index) {
    name_.clear();
    view::AppendItemName(name_, game, *ItemNamed(game, items[index].object), viewpoint);
    changed = changed || names[index] != name_ || scene.pack[index].item != items[index];
    names[index] = name_;
    scene.pack[index] = {items[index], names[index].c_str()};
  }
  return changed;
}

}  // namespace yendor::store
