// Whatever a scenario's keys are combined into, it is refused or it passes the audits.
#include <span>

#include "content/started.h"
#include "support/play.h"

namespace yendor::test {
namespace {

constexpr std::array kJumbledSettings{
    "",
    "",
    "depth = 12",
    "level = 'astral'",
    "level = 'invocation'",
    "level = 'ludios'",
    "level = 'sanctum'\ndepth = 4",
    "level = 'castle'\ndepth = 2",
    "branch = 'planes'",
    "branch = 'vlad'\ndepth = 60",
    "branch = 'gehennom'",
    "dead = ['vlad']",
    "hero.asleep = 3",
    "hero.levitating = 3",
    "hero.items = ['amulet_of_yendor', 'candelabrum', 'boulder']"};

constexpr std::array kJumbledCells{"'@'", "'a'", "'b'", "'c'", "[5, 1]", "[6, 2]", "[40, 10]"};

constexpr std::array kJumbledThings{"monster = 'priest'",
                                    "monster = 'guard'",
                                    "monster = 'death'",
                                    "monster = 'ghost'",
                                    "monster = 'vlad'\nitems = ['candelabrum']",
                                    "monster = 'kraken'",
                                    "item = 'death corpse'",
                                    "item = 'boulder'",
                                    "item = 'amulet_of_yendor'",
                                    "item = 'vlad corpse'",
                                    "altar = 'lawful'",
                                    "trap = 'magic_portal'",
                                    "trap = 'vibrating_square'",
                                    "trap = 'hole'",
                                    "exit = 'mines'",
                                    "exit = 'ludios'",
                                    "exit = 'vlad'",
                                    "exit = 'main'",
                                    "terrain = 'water'",
                                    "terrain = 'rock'",
                                    "terrain = 'up_stair'",
                                    "terrain = 'down_stair'"};

std::string Jumble(Stream& dice) {
  const auto any_of = [&dice](std::span<const char* const> choices) {
    return std::string(choices[dice.Between(0, static_cast<int>(choices.size()) - 1)]);
  };
  std::string text = any_of(kJumbledSettings) + "\n";
  if (dice.Between(0, 3) > 0) {
    text +=
        "map = ['-------', '|@ab|c}', '-----#.']\nlegend = { a = 'floor', b = 'floor', c = 'floor' "
        "}\n";
    text += any_of(std::array{"", "room = { kind = 'vault', at = '@' }\n",
                              "room = { kind = 'temple', at = 'a' }\n"});
  }
  for (int things = dice.Between(1, 3); things > 0; --things) {
    text += "[[place]]\nat = " + any_of(kJumbledCells) + "\n";
    text += any_of(kJumbledThings) + "\n";
  }
  return text;
}

TEST_CASE("A jumbled scenario is refused with a line, or starts a sound game") {
  constexpr int kJumbles = 400;
  Stream dice;
  int started = 0;
  for (int jumble = 0; jumble < kJumbles; ++jumble) {
    const std::string text = Jumble(dice);
    INFO(text);
    const std::string refusal = RefusalOf(text);
    CHECK((refusal.empty() || refusal.starts_with("s.toml:")));
    started += refusal.empty() ? 1 : 0;
  }
  CHECK(started > kJumbles / 10);
}

TEST_CASE("A hero who starts helpless waits it out in one line") {
  Play(kHall + "hero.paralysed = 5").Run("wait; expect hero.paralysed == 0");
}

}  // namespace
}  // namespace yendor::test
