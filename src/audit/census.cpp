#include <algorithm>
#include <vector>

#include "audit/general.h"

namespace yendor::audit::general {
namespace {

class Census {
 public:
  explicit Census(const Game& game)
      : game_(game), kinds_(game.content().items.size()), species_(game.content().species.size()) {
    Count(game.hero.pack);
    Count(game.level);
    if (game.departed == nullptr) return;
    for (const auto& departed : *game.departed) Count(departed->level);
  }

  Finding Ids() {
    if (HasRepeats(item_ids_)) return Violation{kPlace, "one item is in two places"};
    if (HasRepeats(monster_ids_)) return Violation{kPlace, "one monster is on two levels"};
    return std::nullopt;
  }

  Finding Relics() const {
    for (size_t index = 0; index < kinds_.size(); ++index) {
      const ItemType& type = game_.content().items[index];
      const int count = kinds_[index];
      if (count > 1 && type.Is(ItemTrait::kArtifact)) {
        return Violation{kPlace, type.name + " exists more than once"};
      }
      if (!type.Is(ItemTrait::kRelic)) continue;
      const int expected = game_.item_lore.values[index].generated ? 1 : 0;
      // An offering uses the Amulet up, and ends the game.
      if (count > expected || (count < expected && !game_.over())) {
        return Violation{kWinnable, type.name + " exists " + std::to_string(count) +
                                        " times, not " + std::to_string(expected)};
      }
    }
    return std::nullopt;
  }

  Finding Uniques() const {
    for (size_t index = 0; index < species_.size(); ++index) {
      const SpeciesType& type = game_.content().species[index];
      if (species_[index] == 0 || !type.Is(Trait::kUnique)) continue;
      if (species_[index] > 1) return Violation{kPlace, type.name + " exists more than once"};
      if (game_.species_lore.values[index].born == 0) {
        return Violation{kPlace, type.name + " exists, but could be generated again"};
      }
    }
    return std::nullopt;
  }

 private:
  template <class Id>
  static bool HasRepeats(std::vector<Id>& ids) {
    std::ranges::sort(ids);
    return std::ranges::adjacent_find(ids) != ids.end();
  }

  void Count(const Pool<Item>& items) {
    for (const Item& item : items) {
      item_ids_.push_back(item.id);
      ++kinds_[IndexOf(item.kind)];
    }
  }

  void Count(const Level& level) {
    Count(level.items);
    for (const Monster& monster : level.monsters) {
      monster_ids_.push_back(monster.id);
      if (!monster.duplicate) ++species_[IndexOf(monster.species)];
    }
  }

  const Game& game_;
  std::vector<int> kinds_;
  std::vector<int> species_;
  std::vector<ItemId> item_ids_;
  std::vector<MonsterId> monster_ids_;
};

}  // namespace

Finding GameCensus(const Game& game) {
  Census census(game);
  YD_AUDIT(census.Ids());
  YD_AUDIT(census.Relics());
  return census.Uniques();
}

}  // namespace yendor::audit::general
