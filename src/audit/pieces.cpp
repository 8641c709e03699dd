// The invariants of what triggers keep between steps.
#include <algorithm>

#include "audit/general.h"
#include "base/text.h"
#include "content/collection.h"
#include "world/pieces.h"

namespace yendor::audit::general {
namespace {

constexpr const char* kPieces = "audit.piece";

Finding PendingSignals(const PlacedPiece& placed) {
  if (placed.signals.size() > kMostSignals || placed.sightings.size() > kMostSightings ||
      !std::ranges::is_sorted(placed.signals, {}, &Signal::due) ||
      !std::ranges::is_sorted(placed.spent, {}, &SpentTrigger::trigger)) {
    return Violation{kPieces, "a piece's signals or firings are too many, or out of order"};
  }
  for (const Signal& signal : placed.signals) {
    if (signal.due < 0 || (signal.name == TextId::kNone) == (signal.trigger == 0)) {
      return Violation{kPieces, "what is pending is neither a signal nor a firing"};
    }
  }
  for (const PlacedRegion& region : placed.regions) {
    if (!(region.squares - BitGrid::Of(kWholeMap)).empty())
      return Violation{kPieces, "a region is off the map"};
  }
  return std::nullopt;
}

Finding FitsItsContent(const Game& game, const PlacedPiece& placed) {
  const Piece* piece = placed.found.piece;
  if (piece == nullptr || piece->name != game.texts[placed.name]) {
    return Violation{kPieces, "the content has no piece " + Quoted(game.texts[placed.name])};
  }
  const Wiring& wiring = piece->wiring;
  const auto is_known = [&](const Signal& signal) {
    return signal.trigger <= wiring.triggers.size();
  };
  if (placed.regions.size() != KeptRegionsOf(wiring).size() ||
      placed.variables.size() != wiring.variables.size() ||
      !std::ranges::all_of(placed.signals, is_known)) {
    return Violation{kPieces,
                     piece->name + " has other regions, variables or triggers than its content"};
  }
  return std::nullopt;
}

}  // namespace

Finding LevelPieces(const Level& level) {
  if (level.pieces.size() > kMostPlacedPieces)
    return Violation{kPieces, "a level has too many pieces"};
  for (const PlacedPiece& placed : level.pieces) YD_AUDIT(PendingSignals(placed));
  if (level.passing.empty() && level.engravings.empty()) return std::nullopt;
  BitGrid passing;
  for (const PassingTerrain& square : level.passing) {
    const bool is_plain = square.was != Terrain::kAltar && !(kFixtures | kFumes).Has(square.was);
    if (!square.at.on_map() || passing.Has(square.at) || level.terrain[square.at] != square.is ||
        !is_plain || square.is == Terrain::kAltar || kFixtures.Has(square.is)) {
      return Violation{kPieces, "the passing terrain at " + Describe(square.at) +
                                    " is not there, or cannot revert"};
    }
    passing.Add(square.at);
  }
  const auto is_on_map = [](const Engraving& engraving) { return engraving.at.on_map(); };
  if (!std::ranges::all_of(level.engravings, is_on_map))
    return Violation{kPieces, "an engraving is off the map"};
  return std::nullopt;
}

Finding PiecesInGame(const Game& game, const Level& level) {
  for (const PlacedPiece& placed : level.pieces) {
    YD_AUDIT(FitsItsContent(game, placed));
    if (placed.found.piece->wiring.is_keyed)
      return Violation{kPieces, "the keyed level is laid as a piece"};
  }
  return std::nullopt;
}

Finding PieceInGame(const Game& game, const PlacedPiece& placed) {
  YD_AUDIT(PendingSignals(placed));
  return FitsItsContent(game, placed);
}

Finding GamePatron(const Game& game) {
  const Hero& hero = game.hero;
  if (hero.patron == TextId::kNone) {
    const bool is_clear = hero.piety == 0 && game.creed == PlacedPiece{};
    return is_clear ? Finding() : Violation{kPieces, "a hero with no patron has piety or a creed"};
  }
  if (!Within(hero.piety, 1, kMostPiety)) return Violation{kPieces, "piety is out of range"};
  const std::vector<God>& gods = GodsOf(game.content());
  const auto god = std::ranges::find(gods, game.texts[hero.patron], &God::name);
  if (god == gods.end() || god->creed.get() != game.creed.found.piece) {
    return Violation{kPieces, "the hero's creed is not that of a god in the content"};
  }
  return PieceInGame(game, game.creed);
}

}  // namespace yendor::audit::general
