#include "combat/arena.h"
#include "content/content.h"

namespace yendor::test {
namespace {

TEST_CASE("Every species can fight the hero and its neighbors under the audits", "[base.behave]") {
  const std::vector<SpeciesType>& all = BuiltInContent()->species;
  for (size_t index = 1; index < all.size(); ++index) {
    const std::string& name = all[index].name;
    INFO(name);
    Play play = Arena({Placing({At(3, 2, "tag = 'foe', hostile = true, monster = '" + name + "'"),
                                At(4, 2, "monster = 'cockatrice', tame = true"),
                                At(4, 1, "monster = 'hell_hound'")}),
                       "seed = " + std::to_string(index), "hero.luck = 10",
                       index % 2 == 0 ? "hero.properties = ['conflict']" : "",
                       R"(hero.items = [{ item = 'vorpal_blade', worn = true },
                                        { item = 'amulet_of_life_saving', worn = true }])"});
    for (int round = 0; round < 12 && play.Word("game.status") == "playing"; ++round) {
      play.Run("attack e");
    }
    CHECK(play.Number("fired(base.hit.hero)") > 0);
  }
}

}  // namespace
}  // namespace yendor::test
