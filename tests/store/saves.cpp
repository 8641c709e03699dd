#include "state/hash.h"
#include "store/bones_file.h"
#include "store/recording/difference.h"
#include "store/save_file.h"
#include "store/sessions.h"
#include "support/play.h"
#include "turn/step.h"

namespace yendor::test {
namespace {

Game Reloaded(const Game& game) { return Unwrap(ReadSave(BuiltInContent(), WriteSave(game))); }

// Gives both games the input, one of them after reloading it.
void RequireSameStep(Game& straight, Game& reloaded, const Input& input) {
  INFO("step " << straight.steps);
  reloaded = Reloaded(reloaded);
  const auto play = [&](Game& game, store::Witness& witness) {
    EventLog log;
    REQUIRE(ApplyInput(game, input, log).ok());
    store::Entry entry;
    witness.Observe(game, log, entry);
    return entry;
  };
  store::Witness one(straight.ruleset->altered_options);
  store::Witness other(reloaded.ruleset->altered_options);
  const store::Entry expected = play(straight, one);
  const store::Entry found = play(reloaded, other);
  REQUIRE(store::CompareEntries(expected, found).value_or(store::Difference{}).explanation == "");
  REQUIRE(store::HaveSameWords(expected, found));
  REQUIRE(HashGame(reloaded) == HashGame(straight));
}

TEST_CASE("Reloading after every step changes no event and no hash", "[audit.save]") {
  const std::string path = GENERATE(from_range(ScenariosIn("examples")));
  INFO(path);
  const Session straight = PlayFile(path);
  Game game = straight.start;
  Game twin = game;
  for (const Input& input : straight.inputs) RequireSameStep(twin, game, input);
  CHECK(HashGame(Reloaded(game)) == HashGame(straight.end));
}

TEST_CASE("A reloaded game keeps pace with its twin in random play", "[audit.save]") {
  const std::string path = GENERATE(from_range(ScenariosIn("fuzz/starts")));
  INFO(path);
  Game twin = PlayFile(path).end;
  twin.wants_bones = false;
  Game game = twin;
  Stream choices{1};
  std::vector<Action> actions;
  for (int step = 0; step < 25 && !twin.over(); ++step) {
    ListLegalActions(twin, actions);
    RequireSameStep(twin, game, Input::Of(actions[choices.Next() % actions.size()]));
  }
}

TEST_CASE("A save keeps the options, forced rolls, names and departed levels") {
  Play play(R"(
    seed = "18446744073709551615"
    depth = 2
    map = "@>"
    options.vault_leave = "nethack"
    force = { "base.hit.hero" = ["fail", 3, "pass"] }
    hero.name = "Åsa <b>"
    script = "move e\ndown"
  )");
  const Game game = Reloaded(play.game());
  CHECK(game.seed == UINT64_MAX);
  CHECK(game.ruleset->altered_options == EnumSet<Option>{Option::kVaultLeave});
  CHECK(game.texts[game.hero.name] == "Åsa <b>");
  REQUIRE(game.forced.size() == 1);
  CHECK(game.texts[game.forced[0].roll] == "base.hit.hero");
  CHECK(game.forced[0].results[1] == ForcedResult{Forcing::kNumber, 3});
  REQUIRE(FindDeparted(game, {Branch::kMain, 2}) != nullptr);
  CHECK(FindDeparted(game, {Branch::kMain, 2})->level == play.game().departed->front()->level);
  CHECK(game.level == play.game().level);
}

TEST_CASE("Zero survives a save where the default is not zero") {
  Play play("map = '@'\nhero.prayer_timeout = 0\nhero.nutrition = 0");
  const Game game = Reloaded(play.game());
  CHECK(game.hero.prayer_timeout == 0);
  CHECK(game.hero.nutrition == 0);
  CHECK_FALSE(game.level.spawns);
}

TEST_CASE("Bones come back as they were, alone or inside the dead hero's save") {
  const Game dead = PlayFile("examples/bones.toml").end;
  REQUIRE(dead.bones != nullptr);
  const std::string bytes = WriteBones(dead.content(), *dead.bones);
  const Bones record = Unwrap(ReadBones(dead.content(), bytes));
  CHECK(record.key == dead.bones->key);
  CHECK(std::ranges::any_of(record.level.monsters, [&](const Monster& monster) {
    return record.texts[monster.name] == "Brynhild";
  }));
  CHECK(WriteBones(dead.content(), record) == bytes);
  CHECK(WriteBones(dead.content(), *Reloaded(dead).bones) == bytes);
}

// The kinds that the rules name keep their places, and nothing may refer to one that moves.
std::shared_ptr<const Content> ReorderedContent() {
  Content content = *BuiltInContent();
  std::swap(content.species[IndexOf(*content.FindSpecies("newt"))],
            content.species[IndexOf(*content.FindSpecies("jackal"))]);
  std::swap(content.items[IndexOf(*content.FindItem("wand_of_fire"))],
            content.items[IndexOf(*content.FindItem("luckstone"))]);
  return std::make_shared<const Content>(std::move(content));
}

TEST_CASE("The order of the content tables changes neither a save nor the hash") {
  Play play(R"(
    map = "@..n"
    place = [{ at = "n", monster = "newt" }]
    hero.items = [{ item = "wand_of_fire" }]
  )");
  const Game game = Unwrap(ReadSave(ReorderedContent(), WriteSave(play.game())));
  CHECK(game.level.monsters[0].species != play.game().level.monsters[0].species);
  CHECK(game.TypeOf(game.level.monsters[0]).name == "newt");
  CHECK(game.TypeOf(game.hero.pack[0]).name == "wand_of_fire");
  CHECK(HashGame(game) == HashGame(play.game()));
}

}  // namespace
}  // namespace yendor::test
