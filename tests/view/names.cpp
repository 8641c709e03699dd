#include "view/names.h"

#include "support/play.h"
#include "turn/catalog.h"
#include "view/wording.h"

namespace yendor::test {
namespace {

using view::Viewpoint;

constexpr const char* kCloset = "map = '@.'";

std::string NameOfCarried(const std::string& item, Viewpoint viewpoint = Viewpoint::kHero) {
  Play play(kCloset, "hero.items = [{ " + item + " }]");
  std::string name;
  view::AppendItemName(name, play.game(), *play.game().hero.pack.begin(), viewpoint);
  return name;
}

std::string Worded(const Game& game, const char* wording, Event event,
                   Viewpoint viewpoint = Viewpoint::kHero) {
  const Message message{"test", EventKind::kNoticed, Sense::kFelt, wording};
  event.message = &message;
  event.perceived = true;
  std::string text;
  view::AppendWording(text, game, event, viewpoint);
  return text;
}

}  // namespace

TEST_CASE("An item's name says what the hero knows of it") {
  const auto [item, name] = GENERATE(table<std::string, std::string>({
      {"item = 'apple'", "an apple"},
      {"item = 'unicorn_horn'", "a unicorn horn"},
      {"item = 'dart', count = 3, buc = 'cursed', enchantment = 2", "3 darts"},
      {"item = 'royal_jelly', count = 2", "2 lumps of royal jelly"},
      {"item = 'ruby', count = 2, known = true", "2 uncursed rubies"},
      {"item = 'ruby'", "a red gem"},
      {"item = 'axe', known = true, enchantment = -1, worn = true", "an uncursed -1 axe (wielded)"},
      {"item = 'helmet', worn = true, name = 'Lid'", "a helmet named Lid (worn)"},
      {"item = 'wand_of_fire', known = true, charges = 1", "an uncursed wand of fire (1 charge)"},
      {"item = 'corpse', species = 'newt'", "a newt corpse"},
      {"item = 'corpse', species = 'medusa'", "the corpse of Medusa"},
      {"item = 'statue', species = 'newt'", "a statue of a newt"},
      {"item = 'tin', species = 'newt'", "a tin"},
      {"item = 'fake_amulet'", "the Amulet of Yendor"},
      {"item = 'fake_amulet', known = true", "an uncursed imitation Amulet"},
      {"item = 'excalibur'", "Excalibur"},
      {"item = 'candelabrum', candles = 7", "the Candelabrum of Invocation (7 candles)"},
  }));
  CHECK(NameOfCarried(item) == name);
}

TEST_CASE("The all-seeing view names an item as it is") {
  CHECK(NameOfCarried("item = 'wand_of_fire', charges = 4, buc = 'blessed'",
                      Viewpoint::kAllSeeing) == "a blessed wand of fire (4 charges)");
}

TEST_CASE("Wording agrees with whoever it names") {
  Play play(kCloset);
  Game& game = play.game();
  const Party hero{.is_hero = true, .sensed = true};
  const Party guard{.species = Species::kGuard, .sensed = true};
  const Party unseen{.species = Species::kMedusa};
  const Party ghost{
      .species = Species::kGhost, .name = game.texts.Intern("Ann\x1b"), .sensed = true};
  const char* const blow = "{Actor} [hit|hits] {target}.";
  CHECK(Worded(game, blow, {.actor = hero, .target = guard}) == "You hit the guard.");
  CHECK(Worded(game, blow, {.actor = guard, .target = hero}) == "The guard hits you.");
  CHECK(Worded(game, blow, {.actor = unseen, .target = ghost}) ==
        "Something hits Ann\uFFFD's ghost.");
  CHECK(Worded(game, blow, {.actor = unseen, .target = hero}, Viewpoint::kAllSeeing) ==
        "Medusa hits you.");
  CHECK(Worded(game, "{Actor}'s {word}: {amount}",
               {.word = "max_hp", .amount = -3, .actor = hero}) == "Your max hp: -3");
  const Thing darts{.count = 2, .kind = ItemKind::kDart, .recognized = true};
  CHECK(Worded(game, "{Item} [fall|falls].", {.item = darts}) == "2 darts fall.");
}

TEST_CASE("Every message in the tables can be worded") {
  Play play(kCloset);
  for (const Message* message : AllMessages()) {
    CAPTURE(message->key);
    CHECK(Worded(play.game(), message->wording, {}).find_first_of("{}[]|") == std::string::npos);
  }
}

TEST_CASE("A death has its cause in words") {
  Play play("map = '@V'\nplace = [{ at = 'V', monster = 'jackal' }]\nhero.hp = 1");
  CHECK(view::CauseOfDeath(play.game()).empty());
  CHECK(view::CauseOfDeath(play.Run("wait 100").game()) == "killed by a jackal");
}

}  // namespace yendor::test
