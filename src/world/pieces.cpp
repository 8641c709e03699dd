#include "world/pieces.h"

#include <algorithm>

#include "content/collection.h"

namespace yendor {
namespace {

bool HasRoomForNames(const Game& game, const Wiring& wiring) {
  constexpr size_t kOtherNames = 3;  // Its own, its god's, and `start`.
  return game.texts.size() + wiring.regions.size() + wiring.variables.size() + kOtherNames <=
         kMostTexts / 2;
}

// The entry of that name, or else `fresh` under it.
template <class Entry>
Entry Recovered(Texts& texts, const std::vector<Entry>& old, const std::string& name, Entry fresh) {
  fresh.name = texts.Intern(name);
  const auto found = std::ranges::find(old, fresh.name, &Entry::name);
  return found != old.end() ? *found : fresh;
}

}  // namespace

TextId InternContentText(Game& game, std::string_view text) {
  const bool has_room = game.texts.size() < kMostTexts / 2 && text.size() <= kLongestText;
  return has_room ? game.texts.Intern(text) : game.texts.Find(text);
}

std::optional<PlacedPiece> NewPlacedPiece(Game& game, const Piece& piece, const Blueprint& plan) {
  if (!HasRoomForNames(game, piece.wiring)) return std::nullopt;
  PlacedPiece placed{.name = game.texts.Intern(piece.name), .found = {&piece}};
  for (const std::string& name : KeptRegionsOf(piece.wiring)) {
    placed.regions.push_back(
        {game.texts.Intern(name), plan.AreaNamed(name) & BitGrid::Of(kWholeMap)});
  }
  for (const Wiring::Variable& variable : piece.wiring.variables) {
    placed.variables.push_back({game.texts.Intern(variable.name), variable.first_value});
  }
  if (!piece.wiring.triggers.empty())
    placed.signals.push_back({.name = game.texts.Intern("start")});
  return placed;
}

uint8_t AddPlacedPiece(Game& game, const Piece& piece, const Blueprint& plan) {
  std::vector<PlacedPiece>& pieces = game.level.pieces;
  std::optional<PlacedPiece> placed;
  if (pieces.size() < kMostPlacedPieces) placed = NewPlacedPiece(game, piece, plan);
  if (!placed) return 0;
  pieces.push_back(*std::move(placed));
  return static_cast<uint8_t>(pieces.size());
}

BitGrid RegionNamed(const Game& game, const PlacedPiece& placed, std::string_view name) {
  if (placed.found.regions != nullptr) {
    const std::vector<std::string>& names = placed.found.piece->wiring.regions;
    const auto found = std::ranges::lower_bound(names, name);
    return found != names.end() && *found == name ? placed.region(found - names.begin())
                                                  : BitGrid{};
  }
  for (const PlacedRegion& region : placed.regions) {
    if (game.texts[region.name] == name) return region.squares;
  }
  return {};
}

bool RefitPlacedPiece(Game& game, PlacedPiece& placed) {
  const Piece* piece = placed.found.piece = FindWired(*game.ruleset, game.texts[placed.name]);
  if (piece == nullptr ||
      game.texts.size() + piece->wiring.regions.size() + piece->wiring.variables.size() >
          kMostTexts)
    return false;
  const Wiring& wiring = piece->wiring;
  const std::vector<PlacedRegion> regions = std::exchange(placed.regions, {});
  for (const std::string& name : KeptRegionsOf(wiring)) {
    placed.regions.push_back(Recovered(game.texts, regions, name, {}));
  }
  const std::vector<Variable> variables = std::exchange(placed.variables, {});
  for (const auto& [name, first_value] : wiring.variables) {
    placed.variables.push_back(Recovered(game.texts, variables, name, {.value = first_value}));
  }
  const auto is_lost = [&](const auto& entry) { return entry.trigger > wiring.triggers.size(); };
  std::erase_if(placed.spent, is_lost);
  std::erase_if(placed.signals, is_lost);
  std::erase_if(placed.sightings, is_lost);
  return true;
}

}  // namespace yendor
