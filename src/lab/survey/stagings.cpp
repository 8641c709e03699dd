#include "lab/survey/stagings.h"

#include <array>
#include <vector>

#include "lab/survey/dice_sum.h"

namespace yendor::lab::survey {
namespace {

constexpr std::string_view kTempleStage = R"(
depth = 9
map = '''
-----
|_p.|
|.@.'#
-----
'''
room = [{ kind = "temple", at = "_" }]
legend = { _ = { altar = "neutral" }, p = { monster = "priest" } }
hero = { alignment = "neutral", hp = 5000 }
force = { "base.hit.hero" = "pass", "base.missiles" = "pass" })";

constexpr std::string_view kTempleDoorStage = R"(
map = '''
----
|_p'@
----
'''
room = [{ kind = "temple", at = "_" }]
legend._ = { altar = "moloch" }
hero = { hp = 5000, items = ["dart"] }
force = { "base.missiles" = "pass" })";

constexpr std::string_view kHallStage = R"(
turn = 100
map = '''
.........
.........
....@....
.........
.........
'''
hero = { alignment = "neutral", hp = 5000, record = 0 }
force = { "base.hit.hero" = "pass" })";

constexpr std::string_view kDeathStage = R"(
map = '.@.'
hero = { strangled = 1, items = ["long_sword"] }
script = 'wait 5')";

constexpr int kUndeadDepth = 19;

int CountEvents(const Played& played, std::string_view rule) {
  return CountIf(played.events, [&](const Event& event) { return event.rule->id == rule; });
}

std::vector<Species> Summoned(const Played& played, std::string_view rule) {
  std::vector<Species> summoned;
  for (const Event& event : played.events) {
    if (event.rule->id == rule && event.message->kind == EventKind::kAppeared) {
      summoned.push_back(event.actor.species);
    }
  }
  return summoned;
}

// Null if no event has this message.
const Event* FindSaying(const Played& played, std::string_view key) {
  const auto found = std::ranges::find_if(
      played.events, [&](const Event& event) { return event.message->key == key; });
  return found != played.events.end() ? &*found : nullptr;
}

const Item& FirstInPack(const Played& played) { return *played.game.hero.pack.begin(); }

void MeasureGhost(const Played& played) {
  played.Chance("a ghost rises", !played.level().monsters.empty(), 1.0 / 5);
}

void MeasureWrathInside(const Played& played) {
  static const DiceSum kDamage(6, 6);
  static const DiceSum kBlindness(6, 50);
  const bool drew_bolt = CountEvents(played, "temple.wrath.inside") > 0;
  played.Chance("a hit draws a bolt", drew_bolt,
                played.expected.Either(Option::kTempleWrath, 1.0, 0.5));
  if (!drew_bolt) return;

  constexpr std::string_view kBolt = "temple.wrath.bolt";
  int damage = 0;
  int blindness = 0;
  for (const Event& event : played.events) {
    if (event.rule->id != kBolt) continue;
    if (event.message->kind == EventKind::kDamaged) damage = event.amount;
    if (event.word == std::string_view("blind")) blindness = std::max(blindness, event.amount);
  }
  played.ledger.Chance({kBolt, "it hits at AC 1"}, damage > 0, 18.0 / 20);
  if (damage > 0) kDamage.Record(played.ledger, {kBolt, "its damage, 6d6"}, damage);
  kBlindness.Record(played.ledger, {kBolt, "turns of blindness, 6d50"}, blindness);
}

void MeasureWrathOutside(const Played& played) {
  played.Chance("Moloch sends a bolt", CountEvents(played, played.rule) > 0,
                played.expected.Either(Option::kMolochWrath, 0.5, 0.0));
}

void MeasureClairvoyance(const Played& played) {
  const int turns_spent = played.game.turn - 1;
  played.Uniform("turns of clairvoyance",
                 played.game.hero.statuses[Status::kClairvoyant] + turns_spent, {500, 999});
}

void MeasureFirstProtection(const Played& played) {
  played.Uniform("points of the first grant", played.game.hero.protection, {2, 4});
}

void MeasureLaterProtection(const Played& played) {
  played.Chance("a point is added to 10", played.game.hero.protection > 10, 1.0 / 10);
}

// Anger 4, luck -3 and a poor record make M = 15.
void MeasurePunishment(const Played& played) {
  constexpr auto kPunishments = std::to_array<Share>({{"nothing", 2.0 / 15},
                                                      {"wisdom", 2.0 / 15},
                                                      {"curse", 2.0 / 15},
                                                      {"chain", 1.0 / 15},
                                                      {"minion", 2.0 / 15},
                                                      {"smite", 6.0 / 15}});
  const Hero& hero = played.game.hero;
  std::string_view punishment = "nothing";
  if (hero.attributes[Attribute::kWisdom] < 10) punishment = "wisdom";
  if (const int cursed = CountIf(hero.pack, [](const Item& item) { return item.cursed(); })) {
    punishment = "curse";
    played.Uniform("items cursed", cursed, {1, 6});
  }
  if (hero.chained) punishment = "chain";
  if (!played.level().monsters.empty()) punishment = "minion";
  if (played.game.over()) punishment = "smite";
  played.ledger.OneOf({played.rule, "the punishment at M = 15"}, punishment, kPunishments);
}

void MeasureAngels(const Played& played) {
  played.Uniform("hostile angels", static_cast<int>(Summoned(played, played.rule).size()), {1, 4});
}

void MeasureRising(const Played& played) {
  played.Chance("the corpse has risen at 12 turns", !played.level().monsters.empty(), 1.0 / 3);
}

void MeasureCharging(const Played& played) {
  played.Uniform("charges from a blessed scroll", FirstInPack(played).charges, {1, 3});
}

void MeasureRaising(const Played& played) {
  constexpr double kDemon = 0.10 * (kUndeadDepth - 11) / kUndeadDepth;
  constexpr double kVampire = 0.14 * (kUndeadDepth - 9) / kUndeadDepth;
  constexpr auto kRaised = std::to_array<Share>({{"demon", kDemon},
                                                 {"vampire", kVampire},
                                                 {"ghost", 0.2 - kDemon},
                                                 {"wraith", 0.2},
                                                 {"human_zombie", 0.6 - kVampire}});
  played.Chance("a master lich comes", !Summoned(played, played.rule).empty(), 1.0 / 3);
  const std::vector<Species> raised = Summoned(played, "invoke.undead");
  played.ledger.Uniform({"invoke.undead", "monsters beyond (D+1)/10"},
                        static_cast<int>(raised.size()) - (kUndeadDepth + 1) / 10, {1, 5});
  for (const Species species : raised) {
    const SpeciesType& type = played.game.content()[species];
    played.ledger.OneOf({"invoke.undead", "each, at depth 19"},
                        type.Is(Trait::kDemon) ? "demon" : std::string_view(type.name), kRaised);
  }
}

void MeasureBones(const Played& played) {
  const Game& game = played.game;
  const int chances = game.depth() / 4;
  played.Chance("a death leaves bones", game.bones != nullptr, 1.0 * chances / (chances + 1),
                {game.depth(), "depth"});
  if (game.bones == nullptr) return;
  const int cursed =
      CountIf(game.bones->level.items, [](const Item& item) { return item.cursed(); });
  played.ledger.Chance({"bones.item.cursed", "a carried stack is cursed"}, cursed > 0, 4.0 / 5);
}

void MeasureMinesBones(const Played& played) {
  played.Chance("a death at depth 3 leaves bones", played.game.bones != nullptr,
                played.expected.Either(Option::kBonesMines, 0.5, 0.0));
}

void MeasureBonesRequest(const Played& played) {
  played.Chance("a new level asks for bones", played.game.schedule.question.topic == Topic::kBones,
                1.0 / 3);
}

void MeasureGraveKill(const Played& played) {
  const int corpses = CountKind(played.game, "corpse");
  played.Chance("a troll's corpse is lost", corpses == 0,
                played.expected.Either(Option::kGraveyardCorpses, 2.0 / 3, 0.0));
  played.ledger.Chance({"base.objects", "a kill drops one"}, CountObjects(played.level()) > corpses,
                       1.0 / 6);
}

void MeasureLevelTeleport(const Played& played) {
  const int depth = played.game.depth();
  played.Chance("nothing happens", depth == 3, 1.0 / 5);
  if (depth == 3) return;
  played.ledger.Uniform({played.rule, "the depth reached from 3"}, depth, {1, 3 + 3}, 1U << 3U);
}

// A neutral hero's reach is 0, 1 or 2.
void MeasureForce(const Played& played) {
  constexpr double kEachReach = 1.0 / 4 / 3;
  constexpr auto kDepths = std::to_array<Share>({{"up 1", 3.0 / 4},
                                                 {"nowhere", kEachReach},
                                                 {"down 1", kEachReach * 1.5},
                                                 {"down 2", kEachReach * 0.5}});
  const auto index = static_cast<size_t>(played.game.depth() - 39);
  played.ledger.OneOf({played.rule, "a neutral hero's climb leads"},
                      index < kDepths.size() ? kDepths[index].word : "elsewhere", kDepths);
}

void MeasureDemand(const Played& played) {
  const Event* demand = FindSaying(played, "gehennom.demands");
  played.Uniform("the demand, of 100 gold", demand != nullptr ? demand->amount : 0,
                 {20 + 1, 20 + 80});
}

void MeasureLeniency(const Played& played) {
  played.Chance("he leaves when 10 short", played.level().monsters.empty(), 30.0 / 40);
}

void MeasureRespite(const Played& played) {
  played.Uniform("turns until he first strikes", played.game.harassed_on - played.game.turn,
                 {50, 249});
}

void MeasureHarassment(const Played& played) {
  constexpr auto kBlows = std::to_array<Share>({{"nothing", 2.0 / 6},
                                                {"curse", 1.0 / 6},
                                                {"wake", 1.0 / 6},
                                                {"summon", 1.0 / 6},
                                                {"return", 1.0 / 6}});
  std::string_view blow = "no event";
  if (FindSaying(played, "gehennom.watched") != nullptr) blow = "nothing";
  if (FirstInPack(played).cursed()) blow = "curse";
  if (FindSaying(played, "gehennom.knell") != nullptr) blow = "wake";
  if (FindSaying(played, "gehennom.summons") != nullptr) blow = "summon";
  if (FindSaying(played, "gehennom.returns") != nullptr) blow = "return";
  played.ledger.OneOf({played.rule, "his first blow"}, blow, kBlows);
}

void MeasureFloundering(const Played& played) {
  played.Chance("a step fails", CountEvents(played, played.rule) > 0, 3.0 / 4);
}

void MeasureHint(const Played& played) {
  const int hints = CountIf(played.events, [](const Event& event) {
    return std::string_view(event.message->key).starts_with("planes.amulet_");
  });
  played.Chance("the Amulet hints on a turn", hints > 0, 1.0 / 15);
}

constexpr auto kStagings = std::to_array<Staging>({
    {"temple.enter.ghost", kTempleDoorStage, "legend.p = 'floor'\nscript = 'move w'", MeasureGhost},
    {"temple.wrath.inside", kTempleStage,
     R"(hero.items = [{ item = "gray_dragon_scale_mail", worn = true }]
        script = "attack priest")",
     MeasureWrathInside},
    {"temple.wrath.outside", kTempleDoorStage,
     R"(level = "sanctum"
        legend.p = { monster = "high_priest" }
        script = "throw dart high_priest")",
     MeasureWrathOutside},
    {"temple.give.pious", kTempleStage,
     R"(hero.gold = 300
        script = "chat priest\nanswer 300")",
     MeasureClairvoyance},
    {"temple.give.protection", kTempleStage,
     R"(hero.gold = 400
        script = "chat priest\nanswer 400")",
     MeasureFirstProtection},
    {"temple.give.protection", kTempleStage,
     R"(hero = { gold = 400, protection = 10 }
        script = "chat priest\nanswer 400")",
     MeasureLaterProtection},
    {"astral.punish", kHallStage,
     R"(level = "astral"
        place = [{ at = "@", altar = "neutral" }]
        hero.wisdom = 10
        hero.items = [{ item = "fake_amulet", known = true }, { item = "long_sword", count = 6 }]
        script = "offer fake_amulet")",
     MeasurePunishment},
    {"astral.angel.conflict", kHallStage,
     R"(level = "astral"
        place = [{ at = [2, 2], monster = "angel", tame = true }]
        hero.properties = ["conflict"]
        script = "wait 3")",
     MeasureAngels},
    {"astral.rider.timer", kHallStage,
     R"(level = "astral"
        place = [{ at = [0, 0], item = "corpse", species = "death", age = 9 }]
        script = "wait 3")",
     MeasureRising},
    {"invoke.bell.charges", kHallStage,
     R"(hero.items = [{ item = "bell_of_opening", charges = 0 },
                      { item = "scroll_of_charging", buc = "blessed" }]
        script = "read scroll_of_charging\nanswer bell_of_opening")",
     MeasureCharging},
    {"invoke.raise", kHallStage,
     R"(depth = 19
        hero.items = [{ item = "book_of_the_dead", buc = "cursed" }]
        script = "read book_of_the_dead")",
     MeasureRaising},
    {"bones.odds", kDeathStage, "depth = 3", MeasureBones},
    {"bones.odds", kDeathStage, "depth = 7", MeasureBones},
    {"bones.odds", kDeathStage, "depth = 8", MeasureBones},
    {"bones.odds", kDeathStage, "depth = 16", MeasureBones},
    {"bones.odds.mines", kDeathStage, "branch = 'mines'\ndepth = 3", MeasureMinesBones},
    {"bones.load", kHallStage, "depth = 8", MeasureBonesRequest, true},
    {"room.graveyard.odds", kTempleStage,
     R"(room = [{ kind = "graveyard", at = "_" }]
        legend.p = { monster = "troll", hp = 1 }
        force."base.corpse:left" = "pass"
        script = "attack troll")",
     MeasureGraveKill},
    {"travel.levelport", kHallStage,
     R"(depth = 3
        hero.items = [{ item = "scroll_of_teleportation", buc = "cursed" }]
        script = "read scroll_of_teleportation")",
     MeasureLevelTeleport},
    {"travel.force", kHallStage,
     R"(branch = "gehennom"
        depth = 40
        map = "<@..."
        hero.items = ["amulet_of_yendor"]
        script = "move w\nup")",
     MeasureForce},
    {"demon.bribe.price", kHallStage,
     R"(place = [{ at = [3, 2], monster = "asmodeus" }]
        hero.gold = 100
        script = "chat asmodeus")",
     MeasureDemand},
    {"demon.bribe.price", kHallStage,
     R"(place = [{ at = [3, 2], monster = "asmodeus" }]
        hero.gold = 100
        force."demon.bribe.price" = 30
        script = "chat asmodeus\nanswer 40")",
     MeasureLeniency},
    {"wizard.harass", kHallStage,
     R"(place = [{ at = [3, 2], monster = "wizard_of_yendor", hp = 1 }]
        script = "attack wizard_of_yendor")",
     MeasureRespite},
    {"wizard.harass", kHallStage,
     R"(place = [{ at = [3, 2], monster = "wizard_of_yendor", hp = 1 }]
        hero.items = ["long_sword"]
        force."wizard.harass:delay" = 50
        script = "attack wizard_of_yendor\nwait 50")",
     MeasureHarassment},
    {"plane.air", kHallStage,
     R"(level = "air"
        map = ",,@,,"
        place = [{ at = "@", terrain = "air" }]
        script = "move e")",
     MeasureFloundering},
    {"plane.hint.odds", kHallStage,
     R"(level = "earth"
        place = [{ at = [0, 0], trap = "magic_portal" }]
        hero.items = [{ item = "amulet_of_yendor", worn = true }]
        script = "wait")",
     MeasureHint},
});

}  // namespace

std::span<const Staging> Stagings() { return kStagings; }

}  // namespace yendor::lab::survey
