// In play, a piece does without what it cannot have. Here it is built by an author who is told.
#include <algorithm>

#include "content/collection.h"
#include "lab/lint/checks.h"
#include "turn/start.h"
#include "turn/travel.h"
#include "world/sight.h"
#include "worldgen/blueprint.h"
#include "worldgen/pieces/draws.h"
#include "worldgen/pieces/laying.h"
#include "worldgen/rooms.h"

namespace yendor::lab::lint {
namespace {

constexpr uint64_t kTrials = 12;

// With a layout and a hero, and solid rock for a level.
template <class Work>
void OnBlankLevel(const std::shared_ptr<const Content>& content, uint64_t seed, Work work) {
  Game game = BlankGame(
      std::make_shared<const Ruleset>(Ruleset{AlteredBy(Preset::kExpanded), content}), seed);
  EventLog log;
  Turn turn(game, log);
  PrepareGame(turn, {.seed = seed});
  game.level.id = {.branch = Branch::kMain, .number = 1};
  RebuildCaches(game);
  const Turn::Generating generating(turn, Stream::For(seed, Purpose::kTerrain));
  work(turn);
}

template <class Work>
void Try(const std::shared_ptr<const Content>& content, uint64_t trials, Remarks& remarks,
         Work work) {
  for (uint64_t seed = 0; seed < trials; ++seed) {
    const absl::StatusOr<bool> built = CatchBadInput([&] {
      OnBlankLevel(content, seed, work);
      return true;
    });
    if (!built.ok()) remarks.Add("lint.place", std::string(built.status().message()));
  }
}

worldgen::Works LayAlone(Turn& turn, const Piece& piece) {
  const worldgen::Commission commission{.author = worldgen::Author::kLinter};
  if (!piece.is_fill()) return worldgen::LayPieceAt(turn, piece, {2, 1}, commission);
  constexpr Rectangle kFloor{.low = {10, 5}, .high = {19, 9}};
  worldgen::DigRoom(turn.level(), RoomKind::kOrdinary, kFloor, /*lit=*/true);
  RebuildCaches(turn.game());
  return worldgen::LayPieceIn(turn, piece, BitGrid::Of(kFloor), commission);
}

bool IsPlacedByAnother(const Content& content, const Piece& piece) {
  const auto places_it = [&](const Blueprint& plan) {
    return std::ranges::any_of(LeavesOf(plan.placements), [&](const Placement* entry) {
      const auto* part = std::get_if<PieceSpec>(&entry->thing);
      return part != nullptr && FindPiece(content, part->id.value) == &piece;
    });
  };
  const auto has_it = [&](const Piece& other) {
    return std::ranges::any_of(other.variants, places_it, &Variant::plan);
  };
  return std::ranges::any_of(PiecesOf(content), has_it) ||
         std::ranges::any_of(UserLevelsOf(content), places_it, &FixedLevel::blueprint) ||
         std::ranges::any_of(KeyedLevelOf(content).maps, places_it, &KeyedMap::plan);
}

// Whether any of the draws that may choose it is made on this level.
bool MayBeDrawnOn(const Layout& layout, const Piece& piece, LevelId id) {
  const int depth = layout.DepthOf(id);
  if (layout.SpecialAt(id) != Special::kNone || id.branch == Branch::kHideout ||
      !piece.Suits(id.branch, id.number, depth))
    return false;
  const bool has_rooms = id.branch == Branch::kMain || id.branch == Branch::kQuest;
  return piece.kinds.Has(PieceKind::kVault) ||
         (has_rooms && piece.kinds.Meets({PieceKind::kShape, PieceKind::kFill})) ||
         (piece.kinds.Has(PieceKind::kAltar) && id.branch == Branch::kMain &&
          worldgen::kAltarVaultDepths.Has(depth));
}

// Nothing if no level suits it.
std::optional<bool> FitsSomewhere(Turn& turn, const Piece& piece) {
  const Layout layout = turn.game().layout;
  const Piece* const wish = &piece;
  for (const Branch branch : AllOf<Branch>()) {
    for (LevelId id{.branch = branch, .number = 1}; layout.Has(id); ++id.number) {
      if (!MayBeDrawnOn(layout, piece, id)) continue;
      CreateLevel(turn, id, {&wish, 1});
      return std::ranges::any_of(turn.level().pieces, [wish](const PlacedPiece& placed) {
        return placed.found.piece == wish;
      });
    }
  }
  return std::nullopt;
}

}  // namespace

void CheckBuilding(const std::shared_ptr<const Content>& content, const Piece& piece,
                   Remarks& remarks) {
  Try(content, kTrials * piece.variants.size(), remarks, [&](Turn& turn) {
    const worldgen::Works works = LayAlone(turn, piece);
    RebuildCaches(turn.game());
    for (const auto& work : works) work->AddContents();
  });
}

void CheckBuilding(const std::shared_ptr<const Content>& content, const FixedLevel& level,
                   Remarks& remarks) {
  Try(content, kTrials, remarks, [&](Turn& turn) {
    for (const Special special : AllOf<Special>()) {
      const LevelId id = turn.game().layout.specials[special];
      if (!level.levels.Has(special) || !id.exists()) continue;
      turn.level() = {.id = id, .special = special};
      worldgen::BuildLevelFile(turn, level, worldgen::Author::kLinter);
    }
  });
}

void CheckHabitat(const std::shared_ptr<const Content>& content, const Piece& piece,
                  Remarks& remarks) {
  if (IsPlacedByAnother(*content, piece)) return;
  if (piece.kinds == EnumSet<PieceKind>{PieceKind::kPart}) {
    return remarks.Add(
        "lint.nowhere", piece.where,
        R"(no piece or level places this part; name it with "piece", or give it another "kind")");
  }
  bool suits = false;
  bool fits = false;
  for (uint64_t seed = 0; seed < kTrials && !fits; ++seed) {
    OnBlankLevel(content, seed, [&](Turn& turn) {
      const std::optional<bool> outcome = FitsSomewhere(turn, piece);
      suits = suits || outcome.has_value();
      fits = outcome.value_or(false);
    });
  }
  if (!suits)
    remarks.Add("lint.nowhere", piece.where,
                R"(no level that draws this kind of piece is in its "depth"; widen that)");
  if (suits && !fits)
    remarks.Add("lint.nowhere", piece.where,
                "no level had room for it beside its other rooms; make its map smaller");
}

}  // namespace yendor::lab::lint
