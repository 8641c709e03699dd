#include "bot/paths.h"

#include <functional>

namespace yendor::bot {
namespace {

constexpr int kSquareBits = 11;
constexpr int kShortCutCost = 14;  // Eight turns, in the steps of a fast hero.

}  // namespace

void Paths::Restart(const Lore& lore, const Senses& senses, const LevelMemory& level,
                    const Means& means) {
  senses_ = &senses;
  level_ = &level;
  means_ = means;
  boulder_ = lore.boulder();
  costs_.fill(kAnyCost);
  costs_[senses.at()] = 0;
  queue_.assign(1, senses.at());
  settled_.clear();
}

std::vector<Square> Paths::WayTo(Square at) const {
  std::vector<Square> way;
  for (; costs_[at] != 0; at = previous_[at]) way.push_back(at);
  std::ranges::reverse(way);
  return way;
}

int Paths::CostOfDigging(Square at) const {
  if (!means_.digs || level_->snags[at] == Snag::kHard) return kAnyCost;
  if (level_->snags[at] == Snag::kProbablyHard) return 4 * kLastResort;
  return means_.digs_short_cuts ? kShortCutCost : kLastResort;
}

int Paths::CostOfTile(Square at) const {
  switch (level_->TileAt(at)) {
    case Tile::kRock:
    case Tile::kWall:
      return CostOfDigging(at);
    case Tile::kDrawbridge:
      return kAnyCost;
    case Tile::kSecretDoor:
    case Tile::kSecretCorridor:
      return 8;
    case Tile::kClosedDoor:
      return level_->snags[at] == Snag::kLocked ? 6 : 2;
    case Tile::kTrap:
      return means_.hardy ? 8 : 40;
    case Tile::kTeleporter:
      return means_.hardy ? 2 : kLastResort;
    case Tile::kHole:
      return means_.levitates ? 40 : 3 * kLastResort;
    case Tile::kLiquid:
      if (means_.levitates) return senses_->Is(Condition::kLevitating) ? 2 : 10;
      return means_.hardy ? 6 * kLastResort : kAnyCost;  // One may crawl out on the far side.
    default:
      return 1;
  }
}

int Paths::CostOfOccupant(Square at) const {
  switch (level_->occupants[at]) {
    case Occupant::kNone:
      return 0;
    case Occupant::kHostile:
      return at == means_.wounded ? 3 : 8;
    case Occupant::kParalysing:
      return means_.hardy ? 5 : 60;
    default:
      return 8 + means_.impatience;
  }
}

int Paths::CostOfEntering(Square at) const {
  const int cost = CostOfTile(at) + CostOfOccupant(at);
  if (senses_->items[at] != boulder_) return cost;
  if (means_.digs) return cost + kShortCutCost;
  return level_->snags[at] == Snag::kStuckBoulder ? kAnyCost : cost + 6;
}

// Dijkstra's algorithm, one square at a time.
bool Paths::SettleNext() {
  if (queue_.empty()) return false;
  std::ranges::pop_heap(queue_, std::greater());
  const auto at = static_cast<Square>(queue_.back() % (1U << kSquareBits));
  queue_.pop_back();
  settled_.push_back(at);
  const Tile tile = level_->TileAt(at);
  if (tile == Tile::kPortal && costs_[at] != 0) return true;  // No way leads past one.

  // A square costs the same from every side, so the first way to it is the cheapest.
  for (const Heading heading : kCompass) {
    const Square next = heading.From(at);
    if (next == kNowhere || costs_[next] != kAnyCost) continue;
    if (heading.diagonal() && (IsDoor(tile) || IsDoor(level_->TileAt(next)))) continue;
    const int cost = costs_[at] + CostOfEntering(next);
    if (cost >= kAnyCost) continue;
    costs_[next] = cost;
    previous_[next] = static_cast<int16_t>(at);
    queue_.push_back(static_cast<uint32_t>(cost) << kSquareBits | static_cast<uint32_t>(next));
    std::ranges::push_heap(queue_, std::greater());
  }
  return true;
}

}  // namespace yendor::bot
