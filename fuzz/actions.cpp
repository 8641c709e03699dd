// The input chooses a start, furnishes it further, and then makes one move after another. Every
// step is audited, and an exception is a crash.

#include <algorithm>

#include "support/player.h"
#include "support/starts.h"
#include "turn/scenario_start.h"

namespace yendor::fuzz {
namespace {

constexpr int kMostMoves = 150;
constexpr int kMostScriptedSteps = 60;
constexpr size_t kReloadOdds = 128;

YD_ENUM(Furnishing, kCarried, kLying, kMonster, kTrap, kTerrain, kStatus, kProperty, kStanding)

// Adds anything at all to a scenario. Starting it refuses whatever could not be.
class Furnisher {
 public:
  Furnisher(Scenario& scenario, Choices& choices) : scenario_(scenario), choices_(choices) {}

  void AddSomething() {
    HeroSpec& hero = scenario_.hero;
    switch (choices_.Any<Furnishing>()) {
      case Furnishing::kCarried:
        if (!hero.items) hero.items.emplace();
        hero.items->push_back(AnyItem());
        break;
      case Furnishing::kLying:
        scenario_.blueprint.placements.push_back({.thing = AnyItem()});
        break;
      case Furnishing::kMonster:
        PlaceNearby(AnyMonster());
        break;
      case Furnishing::kTrap:
        PlaceNearby(TrapSpec{.kinds = {choices_.Any<TrapKind>()}, .seen = choices_.OneIn(2)});
        break;
      case Furnishing::kTerrain:
        PlaceNearby(choices_.Pick(kObstacles));
        break;
      case Furnishing::kStatus:
        hero.statuses[choices_.Pick(kAfflictions)] = choices_.Between(1, 20);
        break;
      case Furnishing::kProperty:
        hero.properties.Add(choices_.Any<Property>());
        break;
      case Furnishing::kStanding:
        ChangeStanding(hero);
        break;
    }
  }

 private:
  static constexpr std::array kObstacles{Terrain::kWater,      Terrain::kLava,
                                         Terrain::kFountain,   Terrain::kThrone,
                                         Terrain::kLockedDoor, Terrain::kOpenDoor};
  static constexpr std::array kAfflictions{Status::kBlind,  Status::kConfused,  Status::kStunned,
                                           Status::kMute,   Status::kStoning,   Status::kSick,
                                           Status::kAsleep, Status::kLevitating};

  template <class Kind, class Table>
  Kind AnyOf(const Table& table) {
    return static_cast<Kind>(1 + choices_.Below(table.size() - 1));
  }

  ItemSpec AnyItem() {
    const Content& content = *BuiltInContent();
    ItemSpec item{.kind = AnyOf<ItemKind>(content.items), .buc = choices_.Any<Buc>()};
    if (choices_.OneIn(8)) item.kind = ItemKind::kCorpse;
    if (content[item.kind].Is(ItemTrait::kStacks)) item.count = choices_.Between(1, 8);
    if (item.kind == ItemKind::kCorpse || item.kind == ItemKind::kStatue ||
        item.kind == ItemKind::kTin) {
      item.species = AnyOf<Species>(content.species);
    }
    if (item.kind == ItemKind::kGold) item.buc = Buc::kUncursed;
    return item;
  }

  MonsterSpec AnyMonster() {
    MonsterSpec monster{.species = AnyOf<Species>(BuiltInContent()->species),
                        .tame = choices_.OneIn(6)};
    if (choices_.OneIn(3)) monster.hp = 1;
    if (choices_.OneIn(3)) monster.items.push_back(AnyItem());
    return monster;
  }

  void PlaceNearby(ThingSpec thing) {
    Blueprint& map = scenario_.blueprint;
    if (!map.drawn() || !map.hero) return;
    const Point step = choices_.Pick(kSteps);
    const Point at = *map.hero + step + (choices_.OneIn(3) ? step : Point{});
    if (!map.bounds().Contains(at) || map.TerrainAt(at) != Terrain::kFloor) return;
    map.placements.push_back({.siting = Siting::kEvery,
                              .squares = BitGrid::Of({.low = at, .high = at}),
                              .thing = std::move(thing)});
  }

  void ChangeStanding(HeroSpec& hero) {
    hero.role = AnyOf<Role>(BuiltInContent()->roles);
    hero.record = choices_.Between(-20, 20);
    hero.luck = choices_.Between(-10, 10);
    hero.anger = choices_.OneIn(4) ? choices_.Between(1, 5) : 0;
    hero.nutrition = choices_.Pick(std::array{900, 1, 60, 1990});
    hero.prayer_timeout = choices_.Pick(std::array{0, 0, 150, 1000});
    hero.chained = choices_.OneIn(8);
    if (hero.hp && choices_.OneIn(4)) hero.hp = std::min(*hero.hp, choices_.Between(1, 5));
  }

  Scenario& scenario_;
  Choices& choices_;
};

Scenario PickScenario(Choices& choices) {
  // The generated levels are many, and slow, so they get only some of the turns.
  Scenario scenario =
      Starts()[choices.Below(choices.OneIn(6) ? Starts().size() : StartTexts().size())];
  scenario.seed += choices.Byte();
  Furnisher furnisher(scenario, choices);
  for (int things = choices.Between(0, 7); things > 0; --things) furnisher.AddSomething();
  const uint64_t flipped = choices.Bits(sizeof flipped);
  for (const Option option : AllOf<Option>()) {
    if (((flipped >> IndexOf(option)) & 1U) != 0) scenario.options[option] = true;
  }
  return scenario;
}

void TryActions(Choices choices) {
  const Scenario scenario = PickScenario(choices);
  EventLog log;
  auto game = StartScenario(scenario, {}, BuiltInContent(), choices.OneIn(2), log);
  if (!game.ok()) return;
  Player player(*std::move(game), choices, Player::Audit);
  player.OfferBones(AllSamples().bones);
  player.Require(AuditState(player.game()));
  player.FollowScript(scenario, log, choices.OneIn(4) ? 0 : choices.Between(1, kMostScriptedSteps));
  for (int move = 0; move < kMostMoves && !player.game().over() && !choices.spent(); ++move) {
    choices.OneIn(kReloadOdds) ? player.Reload() : player.Move();
  }
}

}  // namespace
}  // namespace yendor::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  yendor::fuzz::TryActions({data, size});
  return 0;
}
