// A Script as its hosts use it.
#include <set>

#include "lab/script.h"
#include "script/scenes.h"
#include "state/hash.h"
#include "turn/step.h"

namespace yendor::test {
namespace {

using lab::CueKind;
using lab::FaultKind;
using view::Viewpoint;

struct Host {
  explicit Host(const Game& start, Viewpoint viewpoint = Viewpoint::kAllSeeing, Point origin = {})
      : game(start), script(game, {.file = "f", .origin = origin, .viewpoint = viewpoint}) {}

  std::optional<lab::Fault> Queue(std::string_view text) {
    return script.Append(game, lab::SplitScript(text));
  }

  lab::Cue Advance() {
    lab::Cue cue = script.Next(game);
    if (cue.kind != CueKind::kAct) return cue;
    REQUIRE(Step(game, cue.action, log) == nullptr);
    script.Observe(game, log);
    return cue;
  }

  lab::Cue Finish(std::string_view text = "") {
    REQUIRE_FALSE(Queue(text));
    lab::Cue cue = Advance();
    while (cue.kind == CueKind::kAct) cue = Advance();
    return cue;
  }

  Game game;
  EventLog log;
  lab::Script script;
};

// Returns the verbs that it covered.
std::set<Verb> CheckRoundTrips(const Game& game, Viewpoint viewpoint) {
  constexpr Point kOrigin(30, 5);
  std::vector<Action> actions;
  ListLegalActions(game, actions);
  std::set<Verb> verbs;
  for (const Action& action : actions) {
    const std::string line = lab::ScriptLineFor(game, action, kOrigin);
    CAPTURE(line);
    Host host(game, viewpoint, kOrigin);
    REQUIRE_FALSE(host.Queue(line));
    const lab::Cue cue = host.Advance();
    REQUIRE(cue.fault.message.empty());
    if (action.verb == Verb::kAnswer) {
      Game direct = game;
      REQUIRE(Step(direct, action, host.log) == nullptr);
      CHECK(HashGame(direct) == HashGame(host.game));
    } else {
      CHECK(cue.action == action);
    }
    verbs.insert(action.verb);
  }
  return verbs;
}

}  // namespace

TEST_CASE("A bad line stops a script before any of it is played") {
  Host host(Play(kStillRoom).game());
  const auto fault = host.Queue("wait\n\n# fine\nwiat\n");
  REQUIRE(fault);
  CHECK(fault->kind == FaultKind::kBadLine);
  CHECK(fault->message == R"(f:4: unknown verb "wiat"; did you mean "wait"?)");
  CHECK(host.Advance().kind == CueKind::kFinished);
}

TEST_CASE("A failure drops the rest of the script, and play can go on") {
  Host host(Play(kStillRoom).game());
  const std::string second = GENERATE("expect game.turn == 9", "attack far_one");
  const lab::Cue cue = host.Finish("wait\n" + second + "\nwait");
  CHECK(cue.kind == CueKind::kFailed);
  CHECK(cue.fault.kind == FaultKind::kFailed);
  CHECK(cue.fault.line == 2);
  CHECK(host.Finish("wait\nexpect game.turn == 3").kind == CueKind::kFinished);
}

TEST_CASE("An invariant is checked after every step of a count") {
  Host host(Play(kStillRoom).game());
  REQUIRE_FALSE(host.script.AddInvariants(host.game, lab::SplitScript("game.turn != 3", 9)));
  CHECK(host.Finish("wait 5").fault.message ==
        "f:9: an invariant broke on turn 3, after line 1: expected game.turn != 3, but found "
        "game.turn = 3");
  CHECK(host.game.turn == 3);
}

TEST_CASE("A copy made in the middle of a count finishes the count") {
  Host host(Play(kStillRoom).game());
  REQUIRE_FALSE(host.Queue("wait 4\nexpect game.turn == 5"));
  CHECK(host.Advance().starts_line);
  Host copy = host;
  CHECK_FALSE(copy.Advance().starts_line);
  CHECK(host.Finish().kind == CueKind::kFinished);
  CHECK(copy.Finish().kind == CueKind::kFinished);
  CHECK(HashGame(copy.game) == HashGame(host.game));
}

TEST_CASE("A script waits for bones, and checks before any action see their events") {
  constexpr const char* kGrave = R"(depth = 14
    map = '@j..'
    place = [{ at = "j", monster = "jackal" }]
    hero.hp = 1
    force = { "bones.odds" = "pass", "bones.load" = "pass" })";
  const std::string bones = Play(kGrave).Run("wait 100").Bones();
  const Play haunted = Play::WithBones(bones, kGrave, "script = 'expect count(ghost) == 1'");
  CHECK(haunted.Fired("bones.load") > 0);
  CHECK(Play::WithBones("", kGrave).Number("count(ghost)") == 0);
}

TEST_CASE("An answer is trimmed unless it is quoted") {
  const auto [line, text] = GENERATE(table<std::string, std::string>(
      {{"answer", ""}, {"answer  Zoë # 2 ", "Zoë # 2"}, {R"(answer " a ")", " a "}}));
  const query::Tags tags;
  const auto command = lab::ParseCommand(query::Vocabulary{*BuiltInContent(), tags}, line);
  REQUIRE(command.ok());
  CHECK(std::get<lab::Order>(*command).text == text);
}

TEST_CASE("For the hero, names rest only on what the hero knows") {
  Play play(kStillRoom,
            "hero.items = [{ item = 'fake_amulet' }, { item = 'wand_of_fire', tag = 'w' }]");
  const auto outcome = [&](const char* line) {
    return Host(play.game(), Viewpoint::kHero).Finish(line).kind;
  };
  CHECK(outcome("drop amulet of yendor") == CueKind::kFinished);
  CHECK(outcome("drop wand") == CueKind::kFinished);
  CHECK(outcome("attack newt") == CueKind::kFinished);
  CHECK(outcome("drop fake_amulet") == CueKind::kFailed);
  CHECK(outcome("drop wand_of_fire") == CueKind::kFailed);
  CHECK(outcome("drop w") == CueKind::kFailed);
  CHECK(outcome("attack near") == CueKind::kFailed);
  play = Play(kStillRoom, "hero.blind = 9");
  CHECK(outcome("attack newt") == CueKind::kFailed);
  CHECK(outcome("take dart from sack") == CueKind::kFinished);
}

TEST_CASE("A host can forbid peeking") {
  Play play(kStillRoom);
  lab::Script script(play.game(), {.allows_expect = false});
  CHECK(script.Append(play.game(), lab::SplitScript("expect hero.luck == 0")));
}

TEST_CASE("Every legal action has a line that means it") {
  const Viewpoint viewpoint = GENERATE(Viewpoint::kHero, Viewpoint::kAllSeeing);
  const Play start(kStillRoom, R"(hero.properties = ["teleport_control"]
    hero.items = [{ item = "dart", tag = "b" }, { item = "dart", buc = "cursed" },
      { item = "wand_of_digging" }, { item = "sack", contents = [{ item = "apple" }] },
      { item = "potion_of_water" }, { item = "helmet" }, { item = "small_shield", worn = true },
      { item = "fake_amulet" }, { item = "amulet_of_yendor", known = true },
      { item = "scroll_of_teleportation" }, { item = "scroll_of_charging" }])");
  std::set<Verb> verbs;
  for (const char* setup :
       {"", "move e", "read scroll_of_teleportation", "read scroll_of_charging"}) {
    verbs.merge(CheckRoundTrips(Play(start).Run(setup).game(), viewpoint));
  }
  for (const Verb verb : {Verb::kAnswer, Verb::kThrow, Verb::kZap, Verb::kPickup, Verb::kPut,
                          Verb::kTake, Verb::kDip, Verb::kLook, Verb::kEat, Verb::kRemove}) {
    CHECK(verbs.contains(verb));
  }
}

}  // namespace yendor::test
