#include "turn/scenario_start.h"

#include <algorithm>
#include <utility>

#include "content/collection.h"
#include "rules/assist/assist.h"
#include "rules/combat/experience.h"
#include "rules/factions/factions.h"
#include "rules/gods/patron.h"
#include "rules/items/gear.h"
#include "triggers/program.h"
#include "triggers/triggers.h"
#include "turn/catalog.h"
#include "turn/scenario_layout.h"
#include "turn/start.h"
#include "turn/travel.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/pieces.h"
#include "world/realm.h"
#include "world/referents.h"
#include "world/sight.h"
#include "world/terrain.h"
#include "worldgen/blueprint.h"
#include "worldgen/construction.h"
#include "worldgen/generate.h"
#include "worldgen/layout.h"
#include "worldgen/newcomer.h"

namespace yendor {
namespace {

std::shared_ptr<const Ruleset> RulesetFor(const Scenario& scenario,
                                          const ScenarioOverrides& overrides,
                                          std::shared_ptr<const Content> content) {
  if (scenario.wired != nullptr) triggers::ProgramOf(*content, *scenario.wired);
  return std::make_shared<const Ruleset>(
      Ruleset{AlteredIn(scenario, overrides), std::move(content), scenario.wired});
}

ForcedResult ForcedResultFrom(std::variant<bool, int> result) {
  if (const int* number = std::get_if<int>(&result)) {
    return {.forcing = Forcing::kNumber, .number = *number};
  }
  return {.forcing = std::get<bool>(result) ? Forcing::kPass : Forcing::kFail};
}

void ForceScenarioRoll(Game& game, const ForceSpec& spec) {
  const Roll* found = FindRoll(game.content(), spec.roll);
  if (found == nullptr) {
    std::vector<std::string> names;
    for (const Roll* roll : RollsOf(game.content())) names.emplace_back(roll->name);
    spec.where.Refuse("unknown roll " + Quoted(spec.roll) + SuggestionFor(spec.roll, names));
  }
  ForcedRoll& forced = game.forced.emplace_back(ForcedRoll{.roll = game.texts.Intern(found->name)});
  for (const auto result : spec.results) forced.results.push_back(ForcedResultFrom(result));
}

void WriteHistory(Game& game, const Scenario& scenario) {
  game.turn = scenario.turn;
  for (const Species species : scenario.dead) {
    game.species_lore[species] = {.born = 1, .slain = true};
  }
  for (const Species species : scenario.genocided) game.species_lore[species].genocided = true;
}

// Each level brings what rule base.hp gives on average, rounded up, without Constitution.
void AdvanceHero(Hero& hero, const HeroSpec& spec, const RoleType& role) {
  constexpr int kLastRolledLevel = 10;
  constexpr int kFlatGain = 2;
  const auto has_earned = [&spec](int level) {
    return spec.level ? level <= *spec.level : combat::ExperienceFor(level) <= spec.experience;
  };
  while (hero.level < kHighestLevel && (spec.level || spec.experience) &&
         has_earned(hero.level + 1)) {
    hero.max_hp += ++hero.level <= kLastRolledLevel ? role.hit_die / 2 + 1 : kFlatGain;
    hero.experience = combat::ExperienceFor(hero.level);
  }
  hero.experience = spec.experience.value_or(hero.experience);
  hero.max_hp = spec.max_hp.value_or(hero.max_hp);
  hero.hp = spec.hp.value_or(hero.max_hp);
}

void ShapeHero(Game& game, const HeroSpec& spec) {
  Hero& hero = game.hero;
  AdvanceHero(hero, spec, game.content()[hero.role]);
  hero.gold = spec.gold.value_or(hero.gold);
  hero.record = spec.record.value_or(hero.record);
  hero.luck = spec.luck.value_or(hero.luck);
  hero.anger = spec.anger.value_or(hero.anger);
  hero.protection = spec.protection.value_or(hero.protection);
  hero.nutrition = spec.nutrition.value_or(hero.nutrition);
  hero.prayer_timeout = spec.prayer_timeout.value_or(hero.prayer_timeout);
  for (const Attribute attribute : AllOf<Attribute>()) {
    hero.attributes[attribute] = spec.attributes[attribute].value_or(hero.attributes[attribute]);
  }
  hero.statuses = spec.statuses;
  hero.properties.Add(spec.properties);
  hero.chained = spec.chained;
  hero.converted = spec.converted;
  if (!spec.patron.empty())
    gods::Enlist(game, *FindGod(game.content(), spec.patron),
                 spec.piety.value_or(gods::kFirstPiety));
}

// Only a hero whom the leader has admitted can stand below the Quest's home.
QuestStage QuestStageOn(LevelId id, const HeroSpec& spec) {
  const bool below_home = id.branch == Branch::kQuest && id.number > 1;
  const QuestStage least = below_home ? QuestStage::kAdmitted : QuestStage::kUncalled;
  const QuestStage stage = spec.quest.value.value_or(least);
  if (stage < least) spec.quest.where.Refuse("a hero below the Quest's home must be admitted");
  return stage;
}

// The deepest that a hero must have been in order to stand on this level.
int DeepestOnTheWayTo(const Layout& layout, LevelId id) {
  if (id.branch == Branch::kPlanes) return layout.DepthOf(layout.specials[Special::kSanctum]);
  if (id.branch == Branch::kVlad) return layout.branches[Branch::kVlad].first_depth + 1;
  return layout.DepthOf(id);
}

// The up stair. On a level with none it is where one lands from below, as on the Planes, or else
// any other exit, or else the middle.
Point FirstSquareOf(const Game& game) {
  const std::vector<Exit>& exits = game.level.exits;
  const auto up = std::ranges::find(exits, ExitKind::kUp, &Exit::kind);
  if (up != exits.end() && MonsterAt(game, up->at) == nullptr) return up->at;
  const BitGrid landing = game.level.landing_from_below & SafeSquares(game);
  if (up == exits.end() && !landing.empty()) return landing.Nth(landing.Count() / 2);
  const Point near = exits.empty() ? Point(kColumns / 2, kRows / 2) : exits.front().at;
  return SafeSquares(game).NearestTo(up != exits.end() ? up->at : near);
}

void RequireFooting(const Game& game, const Location& where) {
  const Terrain terrain = game.level.terrain[game.hero.at];
  const bool floats =
      Levitates(game) || (terrain == Terrain::kWater && (Has(game, Property::kWaterWalking) ||
                                                         Has(game, Property::kMagicalBreathing)));
  if (kGround.Has(terrain) || (kLiquids.Has(terrain) && floats)) return;
  where.Refuse(std::string("the hero cannot start where the terrain is ") + NameOf(terrain));
}

// The pieces that it places with no map of its own to put them on.
std::vector<const Piece*> WishesOf(const Content& content, const Blueprint& plan) {
  std::vector<const Piece*> wishes;
  for (const Placement* entry : LeavesOf(plan.placements)) {
    const auto* piece = std::get_if<PieceSpec>(&entry->thing);
    if (piece != nullptr && entry->siting == Siting::kOuter)
      wishes.push_back(&RequirePiece(content, piece->id));
  }
  return wishes;
}

void GenerateWith(Turn& turn, LevelId id, const Blueprint& plan) {
  const std::vector<const Piece*> wishes = WishesOf(turn.content(), plan);
  FoundRealm(turn, id);
  CreateLevel(turn, id, wishes);
  factions::Arrive(turn);
  for (const Piece* wish : wishes) {
    const auto is_it = [wish](const PlacedPiece& placed) { return placed.found.piece == wish; };
    if (std::ranges::none_of(turn.level().pieces, is_it))
      plan.where.Refuse("this level has no room for " + Quoted(wish->name));
  }
}

// As near as can be to the middle of a region, that of a piece if it is the piece's id.
Point SquareToStartOn(const Game& game, const Located<std::string>& start) {
  const std::string name = query::AreaNameOf(start.value);
  BitGrid squares;
  std::vector<std::string> names;
  ForEachPieceAtHand(game, [&](const PlacedPiece& placed) {
    const std::string& id = game.texts[placed.name];
    if (squares.empty())
      squares = RegionNamed(game, placed, NormalizeName(id) == name ? "room" : name);
    names.push_back(id);
    std::ranges::copy(placed.found.piece->wiring.regions, std::back_inserter(names));
  });
  if (squares.empty())
    start.where.Refuse("this level has no region or piece " + Quoted(start.value) +
                       SuggestionFor(start.value, names));
  // Open air may be a chasm.
  const BitGrid solid =
      SafeSquares(game) - worldgen::SquaresOfKind(game.level, {Terrain::kAir}, squares);
  const BitGrid safe = solid.Meets(squares) ? solid : SafeSquares(game);
  return (safe.Meets(squares) ? safe & squares : safe).NearestTo(squares.Nth(squares.Count() / 2));
}

void BuildScenarioLevel(Turn& turn, const Scenario& scenario, LevelId id) {
  Game& game = turn.game();
  const Blueprint& map = scenario.blueprint;
  const Turn::Generating generating(turn, worldgen::StreamOf(game.seed, Purpose::kHero, id));
  game.level.id = id;
  game.level.special = game.layout.SpecialAt(id);
  game.hero.deepest = DeepestOnTheWayTo(game.layout, id);
  game.hero.quest = QuestStageOn(id, scenario.hero);
  game.invocation.open = id == game.layout.specials[Special::kSanctum];

  // The pack comes first, so that a relic in it is not generated again.
  if (scenario.hero.items) {
    worldgen::BuildPack(turn, *scenario.hero.items);
  } else if (!map.drawn()) {
    worldgen::EquipHero(turn);
    if (game.assisted) assist::Outfit(turn);
  }
  RebuildCaches(game);
  if (items::BearingOf(game).strangling && !game.hero.Is(Status::kStrangled)) {
    game.hero.statuses[Status::kStrangled] = items::kTurnsToStrangle;
  }

  if (map.drawn()) {
    game.level.drawn = true;
    game.hero.at = map.hero.value_or(kNowhere);
  } else {
    GenerateWith(turn, id, map);
    game.hero.at = FirstSquareOf(game);
  }
  game.level.spawns = scenario.spawns && !InRealm(game);
  const bool moves = !scenario.start.value.empty();
  if (moves && !map.drawn()) game.hero.at = SquareToStartOn(game, scenario.start);
  worldgen::StampBlueprint(turn, map, scenario.wired.get());
  RebuildCaches(game);
  triggers::Start(turn);
  if (moves && map.drawn()) game.hero.at = SquareToStartOn(game, scenario.start);
  RequireFooting(game, map.hero && !moves ? map.RowOf(*map.hero) : Location{scenario.file_name});
}

}  // namespace

absl::StatusOr<Game> StartScenario(const Scenario& scenario, const ScenarioOverrides& overrides,
                                   std::shared_ptr<const Content> content, bool wants_bones,
                                   EventLog& log, Trace* trace) {
  const Start start{.seed = overrides.seed.value_or(scenario.seed),
                    .name = scenario.hero.name.value_or(kDefaultHeroName),
                    .role = scenario.hero.role,
                    .alignment = scenario.hero.alignment,
                    .wants_bones = wants_bones,
                    .assisted = scenario.assisted};
  return CatchBadInput([&] {
    Game game = BlankGame(RulesetFor(scenario, overrides, std::move(content)), start.seed);
    for (const ForceSpec& roll : scenario.forced) ForceScenarioRoll(game, roll);
    log.Restart(0);
    if (trace != nullptr) trace->Restart();
    Turn turn(game, log, trace);
    PrepareGame(turn, start);
    WriteHistory(game, scenario);
    if (game.assisted && !scenario.hero.level && !scenario.hero.experience) assist::Promote(turn);
    ShapeHero(game, scenario.hero);
    BuildScenarioLevel(turn, scenario, FitLayout(game.layout, game.content(), scenario));
    BeginPlay(turn);
    return game;
  });
}

}  // namespace yendor
