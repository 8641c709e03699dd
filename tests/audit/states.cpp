#include "audit/fixture.h"
#include "state/hash.h"

namespace yendor::test {
namespace {

// Each check breaks a fresh copy of the sound game.
#define CHECK_STATE(change, audit, words)                          \
  {                                                                \
    Game game = SoundGame();                                       \
    [[maybe_unused]] Hero& hero = game.hero;                       \
    [[maybe_unused]] Level& level = game.level;                    \
    [[maybe_unused]] Monster& newt = level.monsters[0];            \
    change;                                                        \
    CHECK_THAT(VerdictOf(AuditState(game)), Breaks(audit, words)); \
  }

Item& AddCopy(Game& game, Item item) {
  item.id = ItemId{++game.items_made};
  item.place = Place::Floor(game.hero.at);
  return game.level.items.Add(item);
}

template <class Change>
void ChangeDeparted(Game& game, Change change, bool rehash = true) {
  auto departed = std::make_shared<DepartedLevel>(*game.departed->front());
  change(departed->level);
  if (rehash) departed->hash = HashLevel(game, departed->level);
  game.departed = std::make_shared<Archive>(Archive{departed});
}

TEST_CASE("A sound state passes without its caches") {
  Game game = SoundGame();
  game.caches = {};
  CHECK(VerdictOf(AuditState(game)) == "sound");
}

TEST_CASE("Every creature has a fit square to itself", "[audit.square]") {
  CHECK_STATE(newt.at = level.monsters[1].at, "audit.square", "no square to itself");
  CHECK_STATE(newt.at = kNowhere, "audit.square", "no square to itself");
  CHECK_STATE(newt.at = hero.at, "audit.square", "the hero's square");
  CHECK_STATE(level.terrain[newt.at] = Terrain::kRock, "audit.square", "terrain");
  CHECK_STATE(level.terrain[newt.at] = Terrain::kLava, "audit.square", "terrain");
  CHECK_STATE(level.terrain[hero.at] = Terrain::kRock, "audit.square", "in rock");
  CHECK_STATE(level.terrain[hero.at] = Terrain::kWater, "audit.square", "in water");
  CHECK_STATE(hero.at = kNowhere, "audit.square", "no square");

  Game game = SoundGame();
  game.level.terrain[game.hero.at] = Terrain::kWater;
  SECTION("but one who levitates may be over water") {
    game.hero.statuses[Status::kLevitating] = 5;
  }
  SECTION("and the dead may be anywhere") { game.status = GameStatus::kDied; }
  CHECK(VerdictOf(AuditState(game)) == "sound");
}

TEST_CASE("Every item and unique is in exactly one place", "[audit.place]") {
  CHECK_STATE(level.items.Add(level.items[0]), "audit.place", "twice");
  CHECK_STATE(ItemCalled(level.items, "gold").id = hero.pack[0].id, "audit.place", "two places");
  CHECK_STATE(ItemCalled(level.items, "dagger").place.at = hero.at, "audit.place", "two places");
  CHECK_STATE(level.items[0].place = Place::Pack(), "audit.place", "not in the pack");
  CHECK_STATE(hero.pack[0].place = Place::Floor(hero.at), "audit.place", "does not belong");
  CHECK_STATE(hero.pack[0].place = Place::In(hero.pack[0].id), "audit.place", "too deep");
  CHECK_STATE(ItemCalled(hero.pack, "helmet").letter = 'a', "audit.place", "letter");
  CHECK_STATE(ItemCalled(hero.pack, "apple").worn = true, "audit.place", "worn inside");
  CHECK_STATE(newt.species = Species::kMedusa, "audit.place", "medusa exists more than once");
  CHECK_STATE(game.species_lore[Species::kMedusa].born = 0, "audit.place", "generated again");
  CHECK_STATE(std::swap(newt, level.monsters[1]), "audit.place", "out of order");
  CHECK_STATE(level.id = game.departed->front()->level.id;
              level.exits[0].to = {}, "audit.place", "kept twice");
}

TEST_CASE("A relic exists once, or is yet to be generated", "[audit.winnable]") {
  CHECK_STATE(hero.pack.Remove(ItemCalled(hero.pack, "bell_of_opening")), "audit.winnable",
              "0 times, not 1");
  CHECK_STATE(AddCopy(game, ItemCalled(hero.pack, "bell_of_opening")), "audit.winnable", "2 times");
  CHECK_STATE(AddCopy(game, {.kind = ItemKind::kCandelabrum}), "audit.winnable", "1 times, not 0");
}

TEST_CASE("Every reference points to something that exists", "[audit.reference][audit.terrain]") {
  CHECK_STATE(level.monsters.Remove(level.monsters[1]), "audit.reference", "held by a monster");
  CHECK_STATE(hero.pack.Remove(ItemCalled(hero.pack, "sack")), "audit.reference", "missing");
  CHECK_STATE(ItemCalled(hero.pack, "sack").kind = ItemKind::kRock, "audit.reference",
              "holds nothing");
  CHECK_STATE(level.altars.clear(), "audit.reference", "no god");
  CHECK_STATE(level.altars[0].at = hero.at, "audit.reference", "lacks its stone");
  CHECK_STATE(level.exits.clear(), "audit.reference", "no exit");
  CHECK_STATE(level.exits[0].at = hero.at, "audit.reference", "no stair");
  CHECK_STATE(level.exits[0].to.number = 99, "audit.reference", "no other level");
  CHECK_STATE(level.traps.push_back(level.traps[0]), "audit.reference", "not alone");
  CHECK_STATE(level.terrain[level.traps[0].at] = Terrain::kRock, "audit.terrain", "solid stone");
  CHECK_STATE(level.rooms.clear(), "audit.reference", "room does not exist");
  CHECK_STATE(level.id.number = 99, "audit.reference", "not in the layout");
  CHECK_STATE(level.vault.phase = GuardPhase::kWaiting, "audit.reference", "guard");
  CHECK_STATE(newt.ministry.home.number = 99, "audit.reference", "home");
  CHECK_STATE(newt.known_as = game.monsters_known + 1, "audit.reference", "never given");
  CHECK_STATE(game.layout.specials[Special::kOracle].number = 99, "audit.reference", "oracle");
  CHECK_STATE(game.item_lore[ItemKind::kDart].look = ItemKind::kGold, "audit.reference", "dart");
}

TEST_CASE("Pending work can be carried out", "[audit.gone][audit.ends][audit.interrupt]") {
  CHECK_STATE(hero.held_by = newt.id; level.monsters.Remove(newt), "audit.gone", "holds the hero");
  CHECK_STATE(game.schedule.question.topic = Topic::kDonation, "audit.gone", "prompt");
  CHECK_STATE(game.schedule.question.topic = Topic::kGuardName, "audit.reference", "not asking");
  CHECK_STATE(game.schedule.question.topic = Topic::kBones, "audit.reference", "bones");
  CHECK_STATE(game.schedule.agenda.resize(1), "audit.reference", "question");
  CHECK_STATE(game.schedule.agenda.push_back({Errand::kTravel}), "audit.reference", "journey");
  CHECK_STATE(game.schedule.agenda.resize(kLongestAgenda + 1), "audit.ends", "agenda");
  CHECK_STATE(hero.statuses[Status::kParalysed] = kLargestStat, "audit.ends", "paralysed");
  CHECK_STATE(hero.occupation.ends_on = kLargestStat, "audit.ends", "task");
  CHECK_STATE(hero.occupation.task = Task::kDigging, "audit.interrupt", "not carried");
  CHECK_STATE(hero.hp = 0, "audit.interrupt", "dead hero");
  CHECK_STATE(game.status = GameStatus::kQuit;
              game.schedule.question.topic = Topic::kWish, "audit.interrupt", "has ended");
}

TEST_CASE("Every number and index is in range", "[audit.range]") {
  CHECK_STATE(hero.record = INT32_MIN, "audit.range", "Game.hero.record");
  CHECK_STATE(hero.role = Role{999}, "audit.range", "Game.hero.role");
  CHECK_STATE(hero.name = TextId{999}, "audit.range", "Game.hero.name");
  CHECK_STATE(hero.name = game.texts.Intern("\xff"), "audit.range", "Game.hero.name");
  CHECK_STATE(game.item_lore.values.pop_back(), "audit.range", "Game.item_lore");
  CHECK_STATE(game.items_made = 0, "audit.range", "Game.hero.pack.id");
  CHECK_STATE(newt.species = Species{9999}, "audit.range", "Level.monsters.species");
  CHECK_STATE(newt.attitude = Attitude{9}, "audit.range", "Level.monsters.attitude");
  CHECK_STATE(newt.goal = Point(80, 0), "audit.range", "Level.monsters.goal");
  CHECK_STATE(newt.hp = 0, "audit.range", "newt");
  CHECK_STATE(hero.luck = 11, "audit.range", "luck");
  CHECK_STATE(hero.gold = -1, "audit.range", "gold");
  CHECK_STATE(hero.points = -kLargestStat, "audit.range", "points");
  CHECK_STATE(hero.statuses[Status::kBlind] = -1, "audit.range", "blind");
  CHECK_STATE(level.items[0].count = 0, "audit.range", "count");
  CHECK_STATE(level.terrain[hero.at] = Terrain{99}, "audit.range", "terrain");
  CHECK_STATE(level.terrain[kNowhere] = Terrain::kFloor, "audit.range", "column 0");
  CHECK_STATE(level.lit.Add({100, 3}), "audit.range", "off the map");
  CHECK_STATE(level.memory.scenery[hero.at] = 127, "audit.range", "remembered square");
  CHECK_STATE(level.memory.item_glyphs[hero.at] = -1, "audit.range", "remembered glyph");
  CHECK_STATE(game.layout.branches[Branch::kMines].first_depth = -3, "audit.range", "mines");
  CHECK_STATE(game.forced[0].next = 1, "audit.range", "forced");
  CHECK_STATE(game.turn = 0, "audit.range", "");
}

TEST_CASE("Departed levels are audited too", "[audit.square][audit.save]") {
  const auto flood = [](Level& left) { left.terrain[left.exits[0].at] = Terrain::kWater; };
  CHECK_STATE(ChangeDeparted(game, flood), "audit.reference", "no stair");
  const auto darken = [](Level& left) { left.spawns = !left.spawns; };
  CHECK_STATE(ChangeDeparted(game, darken, false), "audit.save", "hash is stale");
}

TEST_CASE("Bones are as little trusted as a save", "[audit.bones]") {
  Play play(R"(
    depth = 9
    map = "@V"
    place = [{ at = "V", monster = "vampire" }]
    force = { "bones.odds" = "pass" }
    hero.hp = 1
    script = "wait 50"
  )");
  REQUIRE(play.game().bones != nullptr);
  Bones record = *play.game().bones;
  const auto verdict = [&] { return VerdictOf(AuditBones(*BuiltInContent(), record)); };
  CHECK(verdict() == "sound");
  SECTION("its key") {
    record.key = "../main-9";
    CHECK_THAT(verdict(), Breaks("audit.bones", "key"));
  }
  SECTION("its level") {
    record.texts = {};
    CHECK_THAT(verdict(), Breaks("audit.range", "name"));
  }
  SECTION("the other families' invariants") {
    SECTION("temple") {
      record.level.altars.push_back(
          {.at = record.level.monsters[0].at, .alignment = Alignment::kLawful});
      record.level.terrain[record.level.monsters[0].at] = Terrain::kAltar;
      record.level.monsters[0].ministry.altar = record.level.monsters[0].at;
      CHECK_THAT(verdict(), Breaks("audit.temple", "other than a priest"));
    }
    SECTION("astral") {
      Item tin{.id = ItemId{1}, .kind = ItemKind::kTin};
      tin.species = Species::kFamine;
      tin.place = Place::Floor(record.level.monsters[0].at);
      record.level.items.Add(tin);
      CHECK_THAT(verdict(), Breaks("audit.astral", "tin"));
    }
  }
  SECTION("its family's own invariants") {
    record.level.monsters[0].attitude = Attitude::kTame;
    CHECK_THAT(verdict(), Breaks("audit.bones", ""));
  }
}

}  // namespace
}  // namespace yendor::test
