#include "worldgen/pieces/draws.h"

#include <algorithm>

#include "content/collection.h"
#include "worldgen/pieces/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kPlainRoomWeight = 1000;

std::vector<const Piece*> EligiblePieces(const Game& game, PieceKind kind) {
  std::vector<const Piece*> eligible;
  for (const Piece& piece : PiecesOf(game.content())) {
    const LevelId id = game.level.id;
    if (piece.kinds.Has(kind) && piece.Suits(id.branch, id.number, game.depth()))
      eligible.push_back(&piece);
  }
  return eligible;
}

// A fill needs a room, so it gets the first shape that is always filled.
std::optional<Sketch> SketchWish(Turn& turn, const Piece& wish) {
  if (!wish.is_fill()) return DrawSketch(turn, wish, nullptr, Facing::kAny);
  for (const Piece& shape : PiecesOf(turn.content())) {
    const Odds fill = shape.variants.front().fill;
    if (!shape.kinds.Has(PieceKind::kShape) || fill.chances < fill.out_of) continue;
    Sketch sketch = DrawSketch(turn, shape, nullptr, Facing::kAny);
    sketch.fill = &wish;
    return sketch;
  }
  return std::nullopt;
}

std::optional<Sketch> DrawVault(Turn& turn) {
  if (!turn.Chance(kHasPiece, 1, 5)) return std::nullopt;
  turn.Mark(kPieceDepth);
  const std::vector<const Piece*> eligible = EligiblePieces(turn.game(), PieceKind::kVault);
  if (eligible.empty()) return std::nullopt;
  return DrawSketch(turn, DrawByWeight(turn, kWhichPiece, eligible), nullptr, Facing::kAny);
}

std::optional<Sketch> DrawAltarVault(Turn& turn) {
  const Game& game = turn.game();
  if (game.level.id.branch != Branch::kMain || !kAltarVaultDepths.Has(game.depth()))
    return std::nullopt;
  if (!game.on(Option::kGods) || !turn.Chance(kHasAltarPiece, 1, 4)) return std::nullopt;

  std::vector<const Piece*> rows = EligiblePieces(game, PieceKind::kAltar);
  for (const Piece* piece : rows) {
    const Odds share = piece->replaces;
    if (share.chances > 0 && turn.Chance(kReplacesAltarPiece, share.chances, share.out_of)) {
      return DrawSketch(turn, *piece, nullptr, Facing::kAny);
    }
  }
  const std::vector<God>& gods = GodsOf(game.content());
  const God& god = gods[turn.Range(kWhichGod, 1, static_cast<int>(gods.size())) - 1];
  std::erase_if(rows, [&](const Piece* piece) {
    return piece->replaces.chances > 0 ||
           (!piece->gods.empty() && std::ranges::count(piece->gods, god.name) == 0);
  });
  if (rows.empty()) return std::nullopt;
  return DrawSketch(turn, DrawByWeight(turn, kWhichPiece, rows), &god, Facing::kAny);
}

}  // namespace

std::vector<Sketch> DrawVaults(Turn& turn, Wishes wishes) {
  std::vector<Sketch> sketches;
  const auto add = [&sketches](std::optional<Sketch> sketch) {
    if (sketch) sketches.push_back(*std::move(sketch));
  };
  for (const Piece* wish : wishes) add(SketchWish(turn, *wish));
  if (!turn.game().on(Option::kSetPieces) || turn.level().special != Special::kNone)
    return sketches;
  turn.Mark(kPieceRoll);
  add(DrawVault(turn));
  add(DrawAltarVault(turn));
  return sketches;
}

std::vector<Sketch> DrawShapes(Turn& turn, int rooms) {
  std::vector<Sketch> sketches;
  if (!turn.game().on(Option::kThemedRooms) || turn.level().special != Special::kNone)
    return sketches;
  int themed = 0;
  for (const Piece& piece : PiecesOf(turn.content())) {
    themed += piece.kinds.Has(PieceKind::kShape) ? piece.weight : 0;
  }
  for (int room = 0; room < rooms; ++room) {
    if (!turn.Chance(kIsThemed, themed, kPlainRoomWeight + themed)) {
      turn.Mark(kPlainShape);
      continue;
    }
    turn.Mark(kShapeRoll);
    const std::vector<const Piece*> eligible = EligiblePieces(turn.game(), PieceKind::kShape);
    if (eligible.empty()) break;
    sketches.push_back(
        DrawSketch(turn, DrawByWeight(turn, kWhichShape, eligible), nullptr, Facing::kAny));
  }
  return sketches;
}

const Piece* DrawFill(Turn& turn, const Sketch& shape, bool lit) {
  if (shape.fill != nullptr) return shape.fill;
  const Odds odds = shape.variant->fill;
  if (odds.chances == 0) return nullptr;
  turn.Mark(kShapeContents);
  if (odds.chances < odds.out_of && !turn.Chance(kTakesFill, odds.chances, odds.out_of))
    return nullptr;
  std::vector<const Piece*> eligible = EligiblePieces(turn.game(), PieceKind::kFill);
  std::erase_if(eligible, [lit](const Piece* fill) { return fill->needs_light && !lit; });
  return eligible.empty() ? nullptr : &DrawByWeight(turn, kWhichFill, eligible);
}

}  // namespace yendor::worldgen
