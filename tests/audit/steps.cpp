#include "audit/families.h"
#include "audit/fixture.h"
#include "turn/catalog.h"
#include "world/creatures.h"
#include "world/hero.h"
#include "world/items.h"
#include "world/table.h"
#include "world/terrain.h"

namespace yendor::test {
namespace {

constexpr Message kFalls{"falls", EventKind::kDied, Sense::kSeen, ""};
constexpr Message kStrikes{"strikes", EventKind::kAttacked, Sense::kSeen, ""};

// A step made by hand, from the sound game.
struct HandStep {
  std::string Verdict() const {
    Game rested = game;
    rested.level.monsters.Sweep();
    return VerdictOf(AuditStep(before, log, rested));
  }

  Game before = SoundGame();
  Game game = before;
  EventLog log;
  Turn turn{game, log};
  const Rule& rule = world::kMap;
  Monster& newt = game.level.monsters[0];
  Monster& medusa = game.level.monsters[1];
  Point beside = game.hero.at + Point(1, 0);
};

TEST_CASE_METHOD(HandStep, "Changes that are reported pass") {
  ChangeLuck(turn, rule, -1);
  MovePurse(turn, rule, 5, Place::Floor(beside));
  CreateItem(turn, rule, NewItem(turn, ItemKind::kGold, 7), Place::Pack());
  DestroyItem(turn, rule, ItemCalled(game.hero.pack, "sack"));
  SetTerrain(turn, rule, beside, Terrain::kCorridor);
  Vanish(turn, rule, medusa);
  CHECK(Verdict() == "sound");
  CHECK(audit::CountEvents(log, "base.map", "item_unmade") == 3);
  CHECK(audit::CountEvents(log, "base.map") == std::ssize(log.events));
  CHECK(audit::CountEvents(log, "base") == 0);
}

TEST_CASE_METHOD(HandStep, "A number may not change without its event", "[audit.event]") {
  const auto stat =
      GENERATE(&Hero::record, &Hero::luck, &Hero::anger, &Hero::protection, &Hero::gold);
  ++(game.hero.*stat);
  CHECK_THAT(Verdict(), Breaks("audit.event", "changed by 1, but the events add up to 0"));
}

TEST_CASE_METHOD(HandStep, "Events and changes match", "[audit.event][audit.room]") {
  SECTION("terrain") {
    SetTerrain(turn, rule, beside, Terrain::kCorridor);
    log.events.clear();
    CHECK_THAT(Verdict(), Breaks("audit.event", "changed with no event"));
  }
  SECTION("a death") {
    turn.Emit(rule, kFalls, {.target = newt});
    CHECK_THAT(Verdict(), Breaks("audit.event", "still here"));
  }
  SECTION("the end") {
    game.status = GameStatus::kQuit;
    CHECK_THAT(Verdict(), Breaks("audit.event", "has ended"));
  }
  SECTION("a secret") {
    ChangeLuck(turn, rule, 1);
    log.events[0].perceived = true;
    CHECK_THAT(Verdict(), Breaks("audit.event", "secret"));
  }
  SECTION("a birth") {
    Monster unborn{.id = MonsterId{++game.monsters_made}, .species = Species::kSnake};
    turn.Emit(rule, world::kAppears, {.actor = unborn});
    CHECK_THAT(Verdict(), Breaks("audit.room", "never came"));
  }
}

TEST_CASE_METHOD(HandStep, "What befalls a creature has its event", "[audit.event]") {
  SECTION("a move") { MoveMonster(turn, rule, newt, beside); }
  SECTION("a change of heart") { SetAttitude(turn, rule, newt, Attitude::kPeaceful); }
  SECTION("a departure") { Vanish(turn, rule, newt); }
  SECTION("the hero's move") {
    PlaceHero(turn, beside);
    turn.Emit(rule, world::kMoves, {.actor = game.hero, .to = beside});
  }
  CHECK(Verdict() == "sound");
  log.events.clear();
  CHECK_THAT(Verdict(), Breaks("audit.event", "do not show"));
}

TEST_CASE_METHOD(HandStep, "A death that is reported is final", "[audit.interrupt]") {
  turn.Emit(rule, kFalls, {.target = game.hero});
  CHECK_THAT(Verdict(), Breaks("audit.interrupt", "whether the hero died"));
}

TEST_CASE_METHOD(HandStep, "A restriction holds whatever the rule", "[audit.route]") {
  const auto make_both = [&](Special special) {
    before.level.special = game.level.special = special;
  };
  SECTION("teleporting") {
    MoveMonster(turn, *FindRule("base.teleport"), newt, beside);
    CHECK(Verdict() == "sound");
    make_both(Special::kCastle);
    CHECK_THAT(Verdict(), Breaks("audit.route", "teleported"));
  }
  SECTION("a hole") {
    AddTrap(turn, {.at = beside, .kind = TrapKind::kHole});
    CHECK(Verdict() == "sound");
    make_both(Special::kValley);
    CHECK_THAT(Verdict(), Breaks("audit.route", "hard floor"));
  }
  SECTION("genocide") {
    game.species_lore[newt.species].genocided = true;
    CHECK_THAT(Verdict(), Breaks("audit.route", "genocided"));
  }
  SECTION("a curse") {
    ItemCalled(game.hero.pack, "helmet").worn = false;
    RefreshItems(turn);
    CHECK(Verdict() == "sound");
    ItemCalled(before.hero.pack, "helmet").buc = ItemCalled(game.hero.pack, "helmet").buc =
        Buc::kCursed;
    CHECK_THAT(Verdict(), Breaks("audit.route", "cursed helmet"));
  }
}

TEST_CASE_METHOD(HandStep, "No relic lies in lava", "[audit.winnable]") {
  MoveItem(turn, rule, ItemCalled(game.hero.pack, "bell_of_opening"), Place::Floor(beside));
  game.level.terrain[beside] = Terrain::kLava;
  CHECK_THAT(Verdict(), Breaks("audit.winnable", "in lava"));
}

TEST_CASE_METHOD(HandStep, "Totals change only by a named rule", "[audit.place]") {
  SECTION("coins") {
    ChangePurse(turn, rule, 3);
    CHECK_THAT(Verdict(), Breaks("audit.place", "coins changed by 3"));
  }
  SECTION("items") {
    ++ItemCalled(game.level.items, "dagger").count;
    CHECK_THAT(Verdict(), Breaks("audit.place", "items changed by 1"));
  }
}

TEST_CASE_METHOD(HandStep, "A step cannot lose a relic", "[audit.winnable]") {
  EraseItem(turn, rule, ItemCalled(game.hero.pack, "bell_of_opening"));
  CHECK_THAT(Verdict(), Breaks("audit.winnable", "bell_of_opening"));
}

TEST_CASE_METHOD(HandStep, "Nothing gone acts or is struck", "[audit.gone]") {
  Vanish(turn, rule, newt);
  SECTION("as the actor") { turn.Emit(rule, kStrikes, {.actor = newt, .target = game.hero}); }
  SECTION("as the target") { turn.Emit(rule, kStrikes, {.actor = game.hero, .target = newt}); }
  CHECK_THAT(Verdict(), Breaks("audit.gone", "is gone"));
}

TEST_CASE_METHOD(HandStep, "Nothing gone stays listed", "[audit.gone]") {
  Vanish(turn, rule, newt);
  CHECK_THAT(VerdictOf(AuditStep(before, log, game)), Breaks("audit.gone", "list"));
}

TEST_CASE_METHOD(HandStep, "Nothing happens after the end", "[audit.interrupt]") {
  EndGame(turn, rule, GameStatus::kQuit);
  MoveMonster(turn, *FindRule("vault.passage.closes"), newt, beside);
  CHECK(Verdict() == "sound");
  SECTION("in the same step") { turn.Emit(rule, kStrikes, {.actor = newt, .target = game.hero}); }
  SECTION("a birth") { turn.Emit(rule, world::kAppears, {.actor = newt}); }
  SECTION("in another") { before.status = GameStatus::kQuit; }
  CHECK_THAT(Verdict(), Breaks("audit.interrupt", "ended"));
}

TEST_CASE_METHOD(HandStep, "A penalty falls once, for the hero's own act", "[audit.blame]") {
  SECTION("twice") {
    ChangeRecord(turn, rule, -1);
    ChangeRecord(turn, rule, -1);
    CHECK_THAT(Verdict(), Breaks("audit.blame", "twice"));
  }
  SECTION("for another's kill") {
    turn.Emit(rule, kFalls, {.actor = GENERATE(true, false) ? Who(medusa) : Who(), .target = newt});
    RemoveMonster(turn, rule, newt);
    ChangeRecord(turn, *FindRule(GENERATE("base.align", "temple.kill", "vault.guard.killed")), -2);
    CHECK_THAT(Verdict(), Breaks("audit.blame", "another's kill"));
  }
  SECTION("by two rules") {
    turn.Emit(rule, kFalls, {.actor = game.hero, .target = newt});
    RemoveMonster(turn, rule, newt);
    ChangeRecord(turn, *FindRule("temple.kill"), -2);
    ChangeRecord(turn, *FindRule("temple.kill.k"), -15);
    CHECK(Verdict() == "sound");
    ChangeRecord(turn, world::kAlign, -14);
    CHECK_THAT(Verdict(), Breaks("audit.blame", "another rule has judged"));
  }
}

TEST_CASE_METHOD(HandStep, "A passage reverts exactly", "[audit.terrain]") {
  PassageSquare square{.at = beside, .was = Terrain::kFloor, .was_lit = true};
  SECTION("its terrain") { square.was = Terrain::kRock; }
  SECTION("its light") { square.was_lit = false; }
  before.level.vault.passage.push_back(square);
  CHECK_THAT(Verdict(), Breaks("audit.terrain", "did not revert"));
}

TEST_CASE_METHOD(HandStep, "A step stops only where the hero can go on",
                 "[audit.ends][audit.refusal]") {
  game.hero.statuses[Status::kAsleep] = 3;
  CHECK_THAT(Verdict(), Breaks("audit.ends", "work left"));
  game.schedule.question.topic = Topic::kWish;
  CHECK_THAT(Verdict(), Breaks("audit.refusal", "cannot answer"));
}

TEST_CASE_METHOD(HandStep, "A step is held to each family's invariants",
                 "[audit.vault][audit.temple][audit.astral][audit.invocation]") {
  SECTION("the vault") {
    game.level.vault.warnings = 8;
    CHECK_THAT(Verdict(), Breaks("audit.vault", ""));
  }
  SECTION("the temple") {
    newt.ministry.altar = beside;
    CHECK_THAT(Verdict(), Breaks("audit.temple", ""));
  }
  SECTION("the Astral Plane") {
    EndGame(turn, rule, GameStatus::kAscended);
    CHECK_THAT(Verdict(), Breaks("audit.astral", ""));
  }
  SECTION("the invocation") {
    ItemCalled(game.hero.pack, "bell_of_opening").charges = 6;
    CHECK_THAT(Verdict(), Breaks("audit.invocation", ""));
  }
}

TEST_CASE_METHOD(HandStep, "Counters never run backwards", "[audit.range]") {
  ++before.turn;
  CHECK_THAT(Verdict(), Breaks("audit.range", "backwards"));
}

TEST_CASE_METHOD(HandStep, "The caches are what loading would rebuild", "[audit.save]") {
  SECTION("a square") {
    newt.at = beside;
    CHECK_THAT(Verdict(), Breaks("audit.save", "`occupied`"));
  }
  SECTION("sight") {
    PlaceHero(turn, beside);
    game.caches.seen.Remove(newt.at);
    CHECK_THAT(Verdict(), Breaks("audit.save", "`seen`"));
  }
  SECTION("memory") {
    game.level.memory.scenery[beside] = SceneryOf(Terrain::kThrone);
    CHECK_THAT(Verdict(), Breaks("audit.save", "`remembered`"));
  }
  SECTION("the gear") {
    ItemCalled(game.hero.pack, "helmet").worn = false;
    CHECK_THAT(Verdict(), Breaks("audit.save", "`gear`"));
  }
}

TEST_CASE_METHOD(HandStep, "A departed level is audited when it changes, and only then") {
  auto stale = std::make_shared<DepartedLevel>(*game.departed->front());
  ++stale->hash;
  game.departed = std::make_shared<Archive>(Archive{stale});
  CHECK_THAT(Verdict(), Breaks("audit.save", "hash is stale"));
  before.departed = std::make_shared<Archive>(Archive{stale});
  CHECK(Verdict() == "sound");
}

}  // namespace
}  // namespace yendor::test
