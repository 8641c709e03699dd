#include <array>
#include <map>

#include "lab/survey/measures.h"

namespace yendor::lab::survey {
namespace {

// Numbers the six orders of three different values from 1, going from west to east; or gives 0.
int OrderOf(const std::map<int, int>& values_by_column) {
  if (values_by_column.size() != 3) return 0;
  std::array<int, 3> values{};
  std::ranges::transform(values_by_column, values.begin(), [](auto entry) { return entry.second; });
  const auto [first, second, third] = values;
  if (first == second || second == third || first == third) return 0;
  return 1 + (first > second ? 2 : 0) + (first > third ? 2 : 0) + (second > third ? 1 : 0);
}

void MeasureAstral(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  std::map<int, int> gods;
  std::map<int, int> riders;
  for (const Altar& altar : game.level.altars) gods[altar.at.x] = static_cast<int>(altar.alignment);
  for (const Monster& monster : game.level.monsters) {
    if (!game.TypeOf(monster).Is(Trait::kRider)) continue;
    riders[monster.at.x] = static_cast<int>(monster.species);
  }
  ledger.Uniform({"astral.shuffle", "the order of the altars"}, OrderOf(gods), {1, 6});
  ledger.Uniform({"astral.shuffle", "the order of the Riders"}, OrderOf(riders), {1, 6});
  ledger.Uniform({"astral.shuffle", "the one less the other, modulo 6"},
                 (OrderOf(gods) - OrderOf(riders) + 6) % 6, {0, 5});

  const auto is_about = [&](Species species, int due) {
    return std::abs(CountMonsters(specimen.level(), species) - due) <= due / 10;
  };
  ledger.Always({"astral.layout", "30 priests and 24 angels, to a tenth"},
                is_about(Species::kPriest, 30) && is_about(Species::kAngel, 24));
}

void MeasurePortal(const Specimen& specimen) {
  const Level& level = specimen.level();
  specimen.ledger.Always({"plane.portal", "a Plane has one, hidden"},
                         level.exits.size() == 1 && std::ranges::none_of(level.traps, &Trap::seen));
  for (const Exit& exit : level.exits) {
    int nearest = level.landing_from_below.empty() ? 0 : kColumns;
    level.landing_from_below.ForEach(
        [&](Point at) { nearest = std::min(nearest, Distance(at, exit.at)); });
    specimen.ledger.Always({"plane.portal.use", "it is 12 or more from any arrival"}, nearest >= 12,
                           exit.at);
  }
}

void MeasureWater(const Specimen& specimen) {
  const auto& [game, expected, ledger] = specimen;
  ledger.Always({"plane.water.bubbles", "41 sea monsters"},
                CountKind(game, "giant_eel") + CountKind(game, "kraken") == 41);
  bool holds_portal = false;
  for (const Bubble& bubble : game.level.bubbles) {
    const Rectangle area = bubble.area;
    ledger.Always(
        {"plane.water.bubbles", "a bubble is 2 by 1 to 8 by 4"},
        area.width() >= 2 && area.width() <= 8 && area.height() >= 1 && area.height() <= 4,
        area.low);
    holds_portal = holds_portal || game.level.ExitAt(bubble.centre()) != nullptr;
  }
  ledger.Always({"plane.water", "the portal is at a bubble's centre"}, holds_portal);
}

}  // namespace

void MeasurePlane(const Specimen& specimen) {
  const Level& level = specimen.level();
  if (level.special == Special::kAstral) return MeasureAstral(specimen);
  MeasurePortal(specimen);
  if (level.special == Special::kWater) MeasureWater(specimen);
  if (level.special != Special::kFire) return;
  specimen.ledger.Always({"plane.fire", "40 fire traps"},
                         std::ranges::count(level.traps, TrapKind::kFireTrap, &Trap::kind) == 40);
}

}  // namespace yendor::lab::survey
