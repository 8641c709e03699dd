// The temple that these tests share.
#pragma once

#include <string>
#include <string_view>

#include "support/play.h"

namespace yendor::test {

// The altar is at [2, 2] and the doorway at [6, 2]. Whoever is placed on `p` is beside the altar,
// and stays there, since he always heads for his own square.
inline constexpr std::string_view kTemple = R"(
room = [{ kind = "temple", at = "_" }]
hero.alignment = "lawful"
hero.level = 10
hero.hp = 2000
hero.record = 0
force."temple.priest.moves" = 5
force."base.hit.monster" = "fail"
force."base.effects:spell" = 2
force."base.hit.hero" = "pass"
force."base.missiles" = "pass"
force."base.rays" = "pass"
force."base.rays:range" = 7
)";

// Where the hero starts: each is on the priest's row, to his east.
enum class Stands { kBeside = 4, kInside = 5, kOutside = 7 };

struct Shrine {
  Stands hero = Stands::kBeside;
  std::string altar = "lawful";
  std::string priest = "monster = 'priest', hp = 900";  // Empty for none.
  std::string others;                                   // More entries for `place`.
};

inline Play Visit(const Shrine& shrine, const std::string& changes = "") {
  std::string row = "|._p..'...|";
  std::string place = "place = [{ at = '_', altar = '" + shrine.altar + "' }, " + shrine.others;
  if (shrine.priest.empty()) {
    row[3] = '.';
  } else {
    place += "{ at = 'p', " + shrine.priest + " }";
  }
  row[static_cast<size_t>(shrine.hero)] = '@';
  const std::string map =
      "map = '''\n-----------\n|.....|...|\n" + row + "\n|.....|...|\n-----------\n'''\n";
  return Play(std::string(kTemple) + map + place + "]\n", changes);
}

}  // namespace yendor::test
