// Which pieces a level got. Their weights and depths are the content's, so a user's are surveyed
// too; how those turn into odds is worked out here from the rules' text.
#include <algorithm>

#include "content/collection.h"
#include "lab/survey/measures.h"
#include "world/pieces.h"

namespace yendor::lab::survey {
namespace {

using Pieces = std::vector<const Piece*>;

Pieces EligibleOn(const Game& game, PieceKind kind) {
  Pieces eligible;
  for (const Piece& piece : PiecesOf(game.content())) {
    if (piece.kinds.Has(kind) &&
        piece.Suits(game.level.id.branch, game.level.id.number, game.depth()))
      eligible.push_back(&piece);
  }
  return eligible;
}

double ShareOf(const Piece& piece, const Pieces& among) {
  double total = 0;
  for (const Piece* other : among) total += other->weight;
  return std::ranges::count(among, &piece) > 0 ? piece.weight / total : 0;
}

double ShareOfAltarVaults(const Game& game, const Piece& piece, const Pieces& altars) {
  double left = 1;
  for (const Piece* other : altars) {
    const double replaced = left * other->replaces.chances / other->replaces.out_of;
    if (other == &piece && replaced > 0) return replaced;
    left -= replaced;
  }
  double share = 0;
  const std::vector<God>& gods = GodsOf(game.content());
  for (const God& god : gods) {
    Pieces rows = altars;
    std::erase_if(rows, [&](const Piece* row) {
      return row->replaces.chances > 0 ||
             (!row->gods.empty() && std::ranges::count(row->gods, god.name) == 0);
    });
    share += ShareOf(piece, rows) / static_cast<double>(gods.size());
  }
  return left * share;
}

void MeasureVaults(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  const bool has_altars = expected.on(Option::kGods) && game.level.id.branch == Branch::kMain &&
                          game.depth() >= 2 && game.depth() <= 12;
  const Pieces vaults = EligibleOn(game, PieceKind::kVault);
  const Pieces altars = has_altars ? EligibleOn(game, PieceKind::kAltar) : Pieces{};
  for (const Piece& piece : PiecesOf(game.content())) {
    if (!piece.kinds.Meets({PieceKind::kVault, PieceKind::kAltar})) continue;
    const bool is_altar = std::ranges::count(altars, &piece) > 0;
    const double odds =
        1 - (1 - 0.2 * ShareOf(piece, vaults)) *
                (1 - (is_altar ? 0.25 * ShareOfAltarVaults(game, piece, altars) : 0));
    const bool is_here = CountIf(game.level.pieces, [&](const PlacedPiece& placed) {
                           return placed.found.piece == &piece;
                         }) > 0;
    ledger.Chance({piece.name, odds > 0 ? "a level that suits it has it" : "another level has it"},
                  is_here, odds);
  }
}

void MeasureDraw(const Specimen& specimen, std::string_view what, const Piece& drawn,
                 const Pieces& eligible) {
  specimen.ledger.Always({"shape.roll", "a shape or a fill suits its level"},
                         std::ranges::count(eligible, &drawn) > 0);
  for (const Piece* piece : eligible)
    specimen.ledger.Chance({piece->name, what}, piece == &drawn, ShareOf(*piece, eligible));
}

// A room's fill is the next piece after its shape, parts aside.
const Piece* FillAfter(const Level& level, size_t shape) {
  for (size_t index = shape + 1; index < level.pieces.size(); ++index) {
    const Piece* piece = level.pieces[index].found.piece;
    if (!piece->kinds.Has(PieceKind::kPart))
      return piece->kinds.Has(PieceKind::kFill) ? piece : nullptr;
  }
  return nullptr;
}

std::vector<TracedRoll> RollsNamed(const Trace& trace, std::string_view name) {
  std::vector<TracedRoll> rolls;
  std::ranges::copy_if(trace.rolls, std::back_inserter(rolls),
                       [&](const TracedRoll& traced) { return traced.roll->name == name; });
  return rolls;
}

// A fill may change the light, so the number of choices tells whether the room was lit.
Pieces FillsAmong(const Game& game, const TracedRoll& draw) {
  Pieces fills = EligibleOn(game, PieceKind::kFill);
  int total = 0;
  for (const Piece* fill : fills) total += fill->weight;
  if (draw.high < total) std::erase_if(fills, [](const Piece* fill) { return fill->needs_light; });
  return fills;
}

void MeasureShapes(const Specimen& specimen, const Trace& trace) {
  const auto& [game, expected, ledger] = specimen;
  const std::vector<TracedRoll> fill_draws = RollsNamed(trace, "shape.contents:fill");
  size_t filled = 0;
  size_t themed = 0;
  for (size_t index = 0; index < game.level.pieces.size(); ++index) {
    const Piece& shape = *game.level.pieces[index].found.piece;
    if (!shape.kinds.Has(PieceKind::kShape)) continue;
    ++themed;
    MeasureDraw(specimen, "a themed room has this shape", shape,
                EligibleOn(game, PieceKind::kShape));
    const Piece* fill = FillAfter(game.level, index);
    const Odds odds = shape.variants.front().fill;
    ledger.Chance({"shape.contents", "a shape has a fill"}, fill != nullptr,
                  1.0 * odds.chances / odds.out_of, {100 * odds.chances / odds.out_of, "in 100"});
    if (fill != nullptr && filled < fill_draws.size())
      MeasureDraw(specimen, "a fill is this one", *fill, FillsAmong(game, fill_draws[filled++]));
  }
  double weight = 0;
  for (const Piece& piece : PiecesOf(game.content()))
    weight += piece.kinds.Has(PieceKind::kShape) ? piece.weight : 0;
  const size_t rooms = RollsNamed(trace, "shape.roll").size();
  for (size_t room = 0; room < rooms; ++room)
    ledger.Chance({"shape.roll", "a room is themed"}, room < themed, weight / (1000 + weight));
}

}  // namespace

void MeasurePieces(const Specimen& specimen, const Trace& trace) {
  if (specimen.expected.on(Option::kSetPieces)) MeasureVaults(specimen);
  if (specimen.expected.on(Option::kThemedRooms)) MeasureShapes(specimen, trace);
  const Level& level = specimen.level();
  const bool may_have_any =
      specimen.expected.on(Option::kSetPieces) || specimen.expected.on(Option::kThemedRooms);
  if (!may_have_any && !level.pieces.empty())
    specimen.ledger.Breach({"piece.roll", "the classic dungeon has no pieces"}, "");
  for (const PlacedPiece& placed : level.pieces) {
    const BitGrid squares = RegionNamed(specimen.game, placed, "map");
    const auto is_inside = [&](const Exit& exit) { return squares.Has(exit.at); };
    specimen.ledger.Always({"piece.roll", "no piece holds an exit"},
                           std::ranges::none_of(level.exits, is_inside));
  }
}

}  // namespace yendor::lab::survey
