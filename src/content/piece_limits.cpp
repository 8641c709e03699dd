#include "content/piece_limits.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace yendor {
namespace {

Point SizeWith(const Variant& variant, int Amount::* end) {
  int64_t width = variant.plan.width;
  int64_t height = variant.plan.height;
  for (const Stretch& stretch : variant.stretches) {
    width += std::ssize(stretch.columns) * (stretch.by.*end);
    height += std::ssize(stretch.rows) * (stretch.by.*end);
  }
  return {static_cast<int>(std::min<int64_t>(width, kSquares)),
          static_cast<int>(std::min<int64_t>(height, kSquares))};
}

void RequireCommonSpecies(const Content& content, Species species, const Location& where) {
  const SpeciesType& type = content[species];
  if (type.Is(Trait::kUnique) || species == Species::kGuard) {
    where.Refuse(Quoted(type.name) + " has its own place in the game, so it cannot come this way");
  }
}

void RequireCommonItem(const Content& content, const ItemSpec& item) {
  if (item.role_artifact || content[item.kind].Is(ItemTrait::kRelic) ||
      content[item.kind].Is(ItemTrait::kQuestArtifact)) {
    item.where.Refuse("a relic or a quest's artifact has its own place in the game");
  }
  if (item.kind != ItemKind::kStatue) RequireCommonSpecies(content, item.species, item.where);
  for (const ItemSpec& inner : item.contents) RequireCommonItem(content, inner);
  for (const ItemSpec& choice : item.one_of) RequireCommonItem(content, choice);
}

void RequireCommonMonster(const Content& content, const MonsterSpec& monster,
                          const Location& where) {
  if (monster.casting == Casting::kLeader || monster.casting == Casting::kNemesis) {
    where.Refuse("the leader and the nemesis belong to the Quest");
  }
  RequireCommonSpecies(content, monster.species, where);
  for (const Species species : monster.listed) RequireCommonSpecies(content, species, where);
  for (const ItemSpec& item : monster.items) RequireCommonItem(content, item);
}

bool BelongsToLayout(const ThingSpec& thing) {
  if (const auto* terrain = std::get_if<Terrain>(&thing)) return kFixtures.Has(*terrain);
  if (const auto* room = std::get_if<RoomSpec>(&thing)) return room->kind == RoomKind::kVault;
  const auto* trap = std::get_if<TrapSpec>(&thing);
  return std::holds_alternative<ExitSpec>(thing) ||
         (trap != nullptr && (trap->is_portal() || trap->into_vault ||
                              std::ranges::count(trap->kinds, TrapKind::kVibratingSquare) > 0));
}

constexpr const char* kLayoutsOwn =
    "stairs, portals, drawbridges, the gold vault and the vibrating square belong to a level";

// Beyond its own map a piece may only scatter things, so that it cannot bar any way.
void RequireOnlyScattersOutside(const Placement& entry, const BitGrid& own, bool outside) {
  if (entry.siting == Siting::kHero) entry.where.Refuse("a piece has no \"@\"");
  if (entry.siting != Siting::kOuter) outside = !(entry.squares - own).empty();
  const bool builds = std::holds_alternative<Terrain>(entry.thing) ||
                      std::holds_alternative<RoomSpec>(entry.thing) ||
                      std::holds_alternative<PieceSpec>(entry.thing);
  if (outside && (builds || entry.siting == Siting::kEvery)) {
    entry.where.Refuse(R"(outside itself a piece can only scatter things, with "in")");
  }
  if (const auto* group = std::get_if<GroupSpec>(&entry.thing)) {
    for (const Placement& inner : group->entries) RequireOnlyScattersOutside(inner, own, outside);
  }
}

void RequireFittingMap(const Piece& piece, const Variant& variant) {
  const Blueprint& plan = variant.plan;
  if (piece.kinds.Has(PieceKind::kFill) || (piece.kinds.Has(PieceKind::kPart) && piece.is_fill())) {
    if (plan.drawn())
      plan.rows.front().Refuse("a fill takes the shape of its room, so it has no map");
    if (piece.kinds.Meets({PieceKind::kShape, PieceKind::kVault, PieceKind::kAltar}) ||
        variant.fill.chances > 0) {
      piece.where.Refuse("a fill is of no other kind, and has no fill of its own");
    }
    return;
  }
  if (!plan.drawn()) piece.where.Refuse(R"(a piece needs a "map", unless it has kind = "fill")");
  if (plan.hero) plan.RowOf(*plan.hero).Refuse("a piece has no \"@\"");
  plan.bounds().ForEach([&](Point at) {
    if (kFixtures.Has(plan.TerrainAt(at))) plan.RowOf(at).Refuse(kLayoutsOwn);
  });
  const Point size = LargestSizeOf(variant);
  if (size.x > kLargestPiece.x || size.y > kLargestPiece.y) {
    plan.rows.front().Refuse(absl::StrCat("a piece is at most ", kLargestPiece.x, " by ",
                                          kLargestPiece.y, ", and this can be ", size.x, " by ",
                                          size.y));
  }
}

}  // namespace

Point SmallestSizeOf(const Variant& variant) { return SizeWith(variant, &Amount::least); }
Point LargestSizeOf(const Variant& variant) { return SizeWith(variant, &Amount::most); }

void RequireCommonplace(const Content& content, const Placement& entry) {
  if (BelongsToLayout(entry.thing)) entry.where.Refuse(kLayoutsOwn);
  if (const auto* item = std::get_if<ItemSpec>(&entry.thing)) RequireCommonItem(content, *item);
  if (const auto* monster = std::get_if<MonsterSpec>(&entry.thing)) {
    RequireCommonMonster(content, *monster, entry.where);
  }
  if (const auto* group = std::get_if<GroupSpec>(&entry.thing)) {
    for (const Placement& inner : group->entries) RequireCommonplace(content, inner);
  }
}

void RequireWithinLimits(const Content& content, const Piece& piece) {
  if (piece.kinds.empty()) piece.where.Refuse("\"kind\" needs at least one entry");
  for (const Variant& variant : piece.variants) {
    RequireFittingMap(piece, variant);
    for (const Placement& entry : variant.plan.placements) {
      RequireCommonplace(content, entry);
      RequireOnlyScattersOutside(entry, variant.plan.AreaNamed("map"), /*outside=*/false);
    }
  }
}

}  // namespace yendor
