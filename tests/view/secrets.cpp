// Two games that differ only in a secret must look the same to the hero.
#include <array>
#include <sstream>

#include "lab/script_action.h"
#include "support/play.h"
#include "turn/step.h"
#include "view/hero_events.h"
#include "view/lists.h"
#include "view/map.h"
#include "view/names.h"
#include "view/stats.h"
#include "view/wording.h"
#include "world/item_lookup.h"

namespace yendor::test {
namespace {

constexpr view::Viewpoint kHeroEyes = view::Viewpoint::kHero;

void ListEvents(std::ostream& out, const Game& game, const EventLog& log) {
  EventLog seen;
  view::FilterForHero(game, log, seen);
  for (const Event& event : seen.events) {
    std::string wording;
    view::AppendWording(wording, game, event, kHeroEyes);
    out << event.rule->id << ' ' << event.message->key << ' ' << event.word << ' ' << event.amount
        << ' ' << NameOf(event.alignment) << ' ' << event.from.index() << ' ' << event.to.index()
        << ' ' << IndexOf(event.actor.id) << ' ' << IndexOf(event.target.id) << ' '
        << IndexOf(event.item.id) << ' ' << IndexOf(event.item.kind) << ' '
        << IndexOf(event.item.look) << ' ' << event.item.recognized << ' ' << wording << '\n';
  }
}

void ListItems(std::ostream& out, const Game& game) {
  for (const auto observe : {view::ObserveInventory, view::ObserveUnderfoot}) {
    std::array<view::ItemEntry, kPackLetters> items{};
    const size_t count = observe(game, kHeroEyes, items);
    for (const view::ItemEntry& item : std::span(items).first(count)) {
      std::string name;
      view::AppendItemName(name, game, *ItemNamed(game, item.object), kHeroEyes);
      out << item.object << ' ' << item.glyph << ' ' << +item.flags << ' ' << name << '\n';
    }
  }
}

// All that a host can show the hero.
std::string Impression(Play& play) {
  const Game& game = play.game();
  std::ostringstream out;
  std::array<Glyph, kSquares> glyphs{};
  view::ObserveGlyphs(game, kHeroEyes, glyphs);
  for (const Glyph glyph : glyphs) {
    if (glyph != GlyphOfScenery(SceneryOf(Terrain::kRock))) out << glyph << ' ';
  }
  const view::Stats stats = view::ObserveStats(game, kHeroEyes);
  for (const view::Stat stat : AllOf<view::Stat>()) out << stats[stat] << ' ';
  std::array<view::MonsterEntry, 4> monsters{};
  out << view::ObserveMonsters(game, kHeroEyes, monsters) << ' ' << monsters[0].id << '\n';
  ListItems(out, game);
  ListEvents(out, game, play.log());
  std::vector<Action> actions;
  ListLegalActions(game, actions);
  for (const Action& action : actions) out << lab::ScriptLineFor(game, action, {}) << "; ";
  return play.HeroView() + out.str();
}

void CheckAlike(const std::string& scenario, const std::string& one, const std::string& other,
                std::initializer_list<const char*> lines) {
  Play first(scenario, one);
  Play second(scenario, other);
  CHECK(Impression(first) == Impression(second));
  for (const char* line : lines) {
    CAPTURE(line);
    CHECK(Impression(first.Run(line)) == Impression(second.Run(line)));
  }
}

constexpr const char* kTwoCells = R"(
map = '''
--------
|@..|..|
--------
'''
)";

}  // namespace

TEST_CASE("An Astral altar does not show its god", "[astral.hidden]") {
  CheckAlike(std::string(kTwoCells) + "level = 'astral'",
             "place = [{ at = [2, 1], altar = 'lawful' }]",
             "place = [{ at = [2, 1], altar = 'chaotic' }]", {"look e", "move e", "look"});
}

TEST_CASE("A fake Amulet looks like the real one") {
  CheckAlike(kTwoCells, "hero.items = [{ item = 'amulet_of_yendor' }]",
             "hero.items = [{ item = 'fake_amulet' }]",
             {"wield a", "drop a", "look", "move e", "look w", "move w", "pickup"});
}

TEST_CASE("Glass looks like the gem that it copies") {
  CheckAlike(kTwoCells, "hero.items = [{ item = 'ruby' }]", "hero.items = [{ item = 'red_glass' }]",
             {"drop a", "look", "pickup"});
}

TEST_CASE("A curse does not show") {
  CheckAlike(kTwoCells, "hero.items = [{ item = 'helmet' }]",
             "hero.items = [{ item = 'helmet', buc = 'cursed' }]", {"drop a", "pickup", "wear a"});
}

TEST_CASE("A secret door looks like the wall around it") {
  CheckAlike(kTwoCells, "", "place = [{ at = [4, 1], terrain = 'secret_door' }]",
             {"move e 2", "look e", "wait"});
}

TEST_CASE("A monster out of sight leaves no trace") {
  const std::string newt = "{ at = [3, 1], monster = 'newt', frozen = 99 }]";
  CheckAlike(kTwoCells, "place = [" + newt, "place = [{ at = [6, 1], monster = 'jackal' }, " + newt,
             {"wait", "look 6 1", "look newt", "move e"});
}

}  // namespace yendor::test
