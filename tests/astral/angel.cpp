// The guardian angel.
#include <algorithm>

#include "state/event.h"
#include "state/game.h"
#include "support/play.h"
#include "support/rolls.h"

namespace yendor::test {
namespace {

constexpr std::string_view kBesideThePortal = R"(
level = "water"
map = '''
----
|@p|
----
'''
place = [{ at = "p", trap = "magic_portal" }]
hero.hp = 5000
hero.items = [{ item = "amulet_of_yendor" }, { item = "ring_of_conflict" }]
)";

Play Arrive(const std::string& changes) {
  return Play(kBesideThePortal, changes).Run("move e; expect level.special == astral");
}

// How many Angels a rule brought in the latest action.
int AngelsSent(const Play& play, std::string_view rule) {
  return static_cast<int>(std::ranges::count_if(play.log().events, [rule](const Event& event) {
    return event.rule->id == rule && event.message->kind == EventKind::kAppeared &&
           event.actor.species == Species::kAngel;
  }));
}

int CountTame(Play& play) {
  return static_cast<int>(std::ranges::count_if(play.game().level.monsters, &Monster::tame));
}

}  // namespace

TEST_CASE("One tame Angel appears beside any hero who arrives", "[astral.angel]") {
  Play play = Arrive("hero.record = -50");
  CHECK(AngelsSent(play, "astral.angel") == 1);
  CHECK(CountTame(play) == 1);
  const auto angel = std::ranges::find_if(play.game().level.monsters, &Monster::tame);
  CHECK(Distance(angel->at, play.game().hero.at) <= 2);  // It has had a move since.
}

TEST_CASE("In the real game the Angel needs a record above 8", "[option.guardian_angel]") {
  const auto [record, angels] = GENERATE(table<std::string, int>({{"8", 0}, {"9", 1}}));
  Play play = Arrive("options.guardian_angel = 'nethack'\nhero.record = " + record);
  CHECK(CountTame(play) == angels);
}

TEST_CASE("In the real game conflict brings hostile Angels instead", "[option.guardian_angel]") {
  const int count = GENERATE(1, 4);
  const std::string changes =
      "hero = { record = 10, properties = ['conflict'] }\n"
      "force.'astral.angel' = " +
      std::to_string(count);
  Play play = Arrive("options.guardian_angel = 'nethack'\n" + changes);
  CHECK(AngelsSent(play, "astral.angel") == count);
  CHECK(CountTame(play) == 0);
  CHECK(Arrive(changes).Said("astral.guardian_sent"));
}

TEST_CASE("Conflict later turns the guardian into 1d4 hostile Angels", "[astral.angel.conflict]") {
  const int count = GENERATE(1, 4);
  Play play = Arrive("force.'astral.angel.conflict' = " + std::to_string(count));
  play.Run("wait; expect fired(astral.angel.conflict) == 0; wear ring_of_conflict");
  if (play.Fired("astral.angel.conflict") == 0) play.Run("wait");  // It is a little slow.
  CHECK(AngelsSent(play, "astral.angel.conflict") == count);
  CHECK(CountTame(play) == 0);
}

TEST_CASE("Conflict reaches only a guardian in line of sight", "[astral.angel.conflict]") {
  const std::string scene = R"(level = "astral"
                               place = [{ at = [2, 0], monster = "angel", tame = true }]
                               hero = { hp = 5000, properties = ["conflict"] })";
  Play(scene, "map = '@|.'").Run("wait 5; expect angel.tame == 1");
  const Play in_sight = Play(scene, "map = '@....'").Run("wait");
  CHECK(OddsOf(in_sight, {.verb = Verb::kWait}, "astral.angel.conflict") == "1..4");
}

}  // namespace yendor::test
