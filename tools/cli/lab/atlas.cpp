#include "cli/lab/atlas.h"

#include <algorithm>
#include <map>

#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "cli/lab/overrides.h"
#include "cli/lab/results.h"
#include "content/collection.h"
#include "content/fixed_level.h"
#include "turn/start.h"
#include "turn/travel.h"
#include "view/map.h"
#include "worldgen/generate.h"

namespace yendor::cli {
namespace {

constexpr int kSeedsToSuggestFrom = 1000;

Role RoleNamed(const Content& content, const std::string& typed) {
  if (const std::optional<Role> role = content.FindRole(typed)) return *role;
  throw Failure(Exit::kBadInput,
                "unknown role " + Quoted(typed) + SuggestionFor(typed, NamesIn(content.roles)));
}

[[noreturn]] void RefuseLevelName(const std::string& typed, const std::string& number) {
  std::vector<std::string> names;
  for (const Special special : AllOf<Special>()) {
    if (special != Special::kNone) names.emplace_back(NameOf(special));
  }
  for (const Branch branch : AllOf<Branch>())
    names.push_back(absl::StrCat(NameOf(branch), ":", number));
  const std::string suggestion = SuggestionFor(typed, names);
  throw Failure(
      Exit::kBadInput,
      "unknown level " + Quoted(typed) +
          (suggestion.empty() ? "; name a special level such as oracle, or one such as mines:3"
                              : suggestion));
}

}  // namespace

Atlas::Atlas(const DungeonFlags& flags)
    : ruleset_(RulesetFrom(flags.game)),
      role_(RoleNamed(*ruleset_->content, flags.role)),
      blank_(Prepared(flags.game.seed.value_or(0))),
      glyphs_(*ruleset_->content) {}

Game Atlas::Prepared(uint64_t seed) const {
  Game game = BlankGame(ruleset_, seed);
  EventLog log;
  Turn turn(game, log);
  PrepareGame(turn, {.seed = seed, .role = role_});
  return game;
}

std::vector<LevelId> Atlas::Levels() const {
  std::vector<LevelId> levels;
  for (const Branch branch : AllOf<Branch>()) {
    for (LevelId id{.branch = branch, .number = 1}; layout().Has(id); ++id.number)
      if (id != layout().offstage()) levels.push_back(id);
  }
  return levels;
}

LevelId Atlas::FindSpecial(Special special) const {
  if (layout().specials[special].exists()) return layout().specials[special];
  if (special == Special::kHideout)
    throw Failure(Exit::kBadInput, "this ruleset has no hideout; try --option hideout=on");
  std::string problem = absl::StrCat("the dungeon of seed ", seed(), " has no ", NameOf(special));
  for (uint64_t ahead = 1; ahead <= kSeedsToSuggestFrom; ++ahead) {
    if (!Prepared(seed() + ahead).layout.specials[special].exists()) continue;
    absl::StrAppend(&problem, "; try --seed ", seed() + ahead);
    break;
  }
  throw Failure(Exit::kBadInput, problem);
}

LevelId Atlas::Find(const std::string& typed) const {
  const std::optional<Special> special = ParseEnum<Special>(NormalizeName(typed));
  if (special && special != Special::kNone) return FindSpecial(*special);

  const size_t colon = typed.find(':');
  const std::optional<Branch> branch =
      colon == std::string::npos ? Branch::kMain
                                 : ParseEnum<Branch>(NormalizeName(typed.substr(0, colon)));
  int number = 0;
  const bool is_numbered = absl::SimpleAtoi(typed.substr(colon + 1), &number);
  if (!branch || !is_numbered) RefuseLevelName(typed, is_numbered ? std::to_string(number) : "1");
  if (branch == Branch::kLudios) FindSpecial(Special::kLudios);
  if (branch == Branch::kHideout) FindSpecial(Special::kHideout);
  const int length = layout().branches[*branch].length - (branch == Branch::kHideout ? 1 : 0);
  if (number < 1 || number > length) {
    throw Failure(Exit::kBadInput, absl::StrCat("with seed ", seed(), ", ", NameOf(*branch),
                                                " has levels 1 to ", length));
  }
  return {.branch = *branch, .number = static_cast<uint8_t>(number)};
}

Sheet Atlas::DrawWith(const std::string& typed, const std::optional<std::string>& level) const {
  const Piece* piece = FindPiece(blank_.content(), typed);
  if (piece == nullptr) {
    std::vector<std::string> names;
    for (const Piece& other : PiecesOf(blank_.content())) names.push_back(other.name);
    throw Failure(Exit::kBadInput, "unknown piece " + Quoted(typed) + SuggestionFor(typed, names));
  }
  for (const LevelId id : level ? std::vector{Find(*level)} : Levels()) {
    const bool suits = layout().SpecialAt(id) == Special::kNone &&
                       piece->Suits(id.branch, id.number, layout().DepthOf(id));
    if (!level && !suits) continue;
    Sheet sheet = Draw(id, {&piece, 1});
    if (std::ranges::count(sheet.pieces, piece->name) > 0) return sheet;
  }
  throw Failure(Exit::kBadInput,
                (level ? "that level has no room for " : "no level of this seed suits ") +
                    Quoted(piece->name));
}

Sheet Atlas::Draw(LevelId id, std::span<const Piece* const> wishes) const {
  Sheet sheet{.game = blank_};
  EventLog log;
  Trace trace;
  Turn turn(sheet.game, log, &trace);
  CreateLevel(turn, id, wishes);
  for (const PlacedPiece& placed : sheet.level().pieces)
    sheet.pieces.push_back(placed.found.piece->name);
  for (const auto& file : VariantsOf(blank_.content(), sheet.level().special, role_)) {
    for (const Rule* rule : file->rules) {
      const bool applied = std::ranges::count(trace.marks, rule) > 0;
      if (applied && std::ranges::count(sheet.pieces, rule->id) == 0)
        sheet.pieces.emplace_back(rule->id);
    }
  }
  return sheet;
}

Grid<view::GlyphEntry> Atlas::Looks(const Sheet& sheet, bool things) const {
  Grid<Glyph> glyphs;
  (things ? view::ObserveGlyphs : view::ObserveScenery)(sheet.game, view::Viewpoint::kAllSeeing,
                                                        glyphs.cells);
  Grid<view::GlyphEntry> looks;  // Column 0 stays blank, though the absent hero is there.
  kWholeMap.ForEach([&](Point at) { looks[at] = glyphs_[glyphs[at]]; });
  return looks;
}

std::vector<LegendEntry> Atlas::Legend(const Sheet& sheet) const {
  const Game& game = sheet.game;
  std::vector<LegendEntry> legend;
  const auto tally = [&](Glyph glyph, const std::string& kind, int count) {
    const std::string name = absl::StrReplaceAll(kind, {{"_", " "}});
    const auto found = std::ranges::find(legend, name, &LegendEntry::name);
    (found != legend.end() ? *found : legend.emplace_back(LegendEntry{glyphs_[glyph], name}))
        .count += count;
  };
  for (const Monster& monster : game.level.monsters)
    tally(view::GlyphOf(game, monster), game.TypeOf(monster).name, 1);
  for (const Item& item : game.level.items) {
    if (item.place.holder == Holder::kFloor)
      tally(view::GlyphOf(game, item), game.TypeOf(item).name, item.count);
  }
  for (const Trap& trap : game.level.traps)
    tally(GlyphOfScenery(SceneryOf(trap.kind)), NameOf(trap.kind), 1);
  std::ranges::sort(legend, {}, [](const LegendEntry& entry) {
    return std::tie(entry.look.kind, entry.look.symbol, entry.name);
  });
  return legend;
}

std::string LabelOf(LevelId id) {
  return id.exists() ? absl::StrCat(NameOf(id.branch), ":", int{id.number}) : "out";
}

std::string HeadingOf(const Sheet& sheet) {
  std::string heading = LabelOf(sheet.level().id);
  if (sheet.level().special != Special::kNone)
    absl::StrAppend(&heading, ", ", NameOf(sheet.level().special));
  return absl::StrCat(heading, ", depth ", sheet.game.depth(), ", seed ", sheet.game.seed);
}

std::vector<std::string> SpecialRoomsOf(const Level& level) {
  std::vector<std::string> kinds;
  for (const Room& room : level.rooms) {
    if (room.kind != RoomKind::kOrdinary) kinds.emplace_back(NameOf(room.kind));
  }
  return kinds;
}

std::string NotesOn(const Level& level) {
  std::map<std::string, int> counts;
  for (const std::string& kind : SpecialRoomsOf(level)) ++counts[kind];
  std::vector<std::string> notes;
  if (level.maze) notes.emplace_back("maze");
  for (const PlacedPiece& placed : level.pieces) ++counts[placed.found.piece->name];
  for (const auto& [kind, count] : counts)
    notes.push_back(count == 1 ? kind : absl::StrCat(kind, " x", count));
  return absl::StrJoin(notes, ", ");
}

}  // namespace yendor::cli
