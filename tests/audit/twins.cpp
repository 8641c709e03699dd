#include "audit/fixture.h"
#include "lab/twin.h"
#include "turn/step.h"
#include "world/sight.h"

namespace yendor::test {
namespace {

constexpr Action kWaiting{.verb = Verb::kWait};

constexpr const char* kHouseOfSecrets = R"(
  depth = 5
  map = '''
----S------
|<.a@.+.n.|
|_....|...|
-----------
'''
  place = [{ at = "_", altar = "neutral" }, { at = "a", trap = "pit" }, { at = "n", monster = "newt" }]
  hero.hp = 20
  hero.max_hp = 40
  hero.items = [{ item = "fake_amulet" }, { item = "dart", count = 3 }, { item = "wand_of_digging" }]
)";

// The same game, under content in which the real Amulet differs.
template <class Edit>
Game WithAmulet(Game game, Edit edit) {
  auto content = std::make_shared<Content>(game.content());
  edit(content->items[IndexOf(ItemKind::kAmuletOfYendor)]);
  auto ruleset = std::make_shared<Ruleset>(*game.ruleset);
  ruleset->content = content;
  game.ruleset = ruleset;
  return game;
}

TEST_CASE("A script passes every two-run audit",
          "[audit.secret][audit.save][audit.refusal][audit.damage]") {
  Play play(kHouseOfSecrets, R"(audits = ["secret", "save", "refusal", "damage"])");
  play.Run("search; drop dart 1; pickup; move e; move e; zap wand_of_digging nw");
  CHECK(play.Fired("base.dig") > 0);
}

TEST_CASE("A secret may not show before a step, or in one", "[audit.secret]") {
  Play play(kHouseOfSecrets);
  CHECK(VerdictOf(lab::AuditSecret(play.game(), kWaiting)) == "sound");

  const Game heavy = WithAmulet(play.game(), [](ItemType& type) { type.weight = 5000; });
  CHECK_THAT(VerdictOf(lab::AuditSecret(heavy, kWaiting)),
             Breaks("audit.secret", "Amulet is real.* before the step: the stat burden"));

  const Game healing = WithAmulet(play.game(), [](ItemType& type) {
    type.traits.Add(ItemTrait::kWorksCarried);
    type.properties.Add(Property::kRegeneration);
  });
  CHECK_THAT(VerdictOf(lab::AuditSecret(healing, kWaiting)),
             Breaks("audit.secret", "Amulet is real.* in the step: .*base.regen"));
}

TEST_CASE("A secret door keeps its look when the wall beside it goes", "[audit.secret]") {
  Play play(kHouseOfSecrets);
  Level& level = play.game().level;
  const Point door = play.game().hero.at + Point(0, -1);
  level.terrain[door + Point(-1, 0)] = level.terrain[door + Point(1, 0)] = Terrain::kDoorway;
  CHECK(ApparentTerrain(level, door) == Terrain::kHorizontalWall);
}

TEST_CASE("An ally's move does not tell that its way was blocked", "[audit.secret]") {
  Play play(R"(
    map = '''
--------
|@.nd..|
--------
'''
    place = [{ at = "n", monster = "newt", hostile = false, frozen = 100 },
             { at = "d", monster = "jackal", tame = true }]
    force."base.behave:wander" = 2
  )");
  play.Run("wait; expect jackal.x == 5; expect base.ally; expect not base.behave");
}

TEST_CASE("What a save leaves out may not matter", "[audit.save]") {
  Play play(kHouseOfSecrets, R"(audits = ["save"])");
  ++play.game().caches.gear.armor;
  CHECK_THAT(play.ErrorOf("wait"),
             Catch::Contains("audit.save: saving and reloading changed the stat armor_class"));
}

TEST_CASE("A prompt needs a hero who can answer", "[audit.refusal]") {
  Game game = SoundGame();
  game.schedule.question.topic = Topic::kWish;
  CHECK(VerdictOf(lab::AuditRefusal(game, kWaiting)) == "sound");
  game.hero.statuses[Status::kAsleep] = 3;
  CHECK_THAT(VerdictOf(lab::AuditRefusal(game, kWaiting)),
             Breaks("audit.refusal", "cannot answer"));
}

TEST_CASE("Only damage makes a file unreadable", "[audit.damage]") {
  Game game = SoundGame();
  CHECK(VerdictOf(lab::AuditDamage(game, kWaiting)) == "sound");
  game.hero.luck = 99;
  CHECK_THAT(VerdictOf(lab::AuditDamage(game, kWaiting)), Breaks("audit.damage", "it is whole"));
}

TEST_CASE("An unknown audit gets a suggestion") {
  const auto scenario = ParseScenario(*BuiltInContent(), R"(audits = ["secrets"])", "typo.toml");
  CHECK_THAT(std::string(scenario.status().message()),
             Catch::StartsWith("typo.toml:1") && Catch::Contains("\"secret\""));
}

}  // namespace
}  // namespace yendor::test
