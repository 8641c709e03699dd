#include "lab/survey/measures.h"

namespace yendor::lab::survey {
namespace {

void MeasureValley(const Specimen& specimen) {
  const Level& level = specimen.level();
  const int altars = CountIf(level.altars, [&](const Altar& altar) {
    return altar.alignment == Alignment::kMoloch &&
           RoomKindAt(level, altar.at) == RoomKind::kTemple;
  });
  specimen.ledger.Always({"valley.layout", "3 graveyards and a temple of Moloch"},
                         CountRooms(level, RoomKind::kGraveyard) == 3 && altars == 1);
}

void MeasureWizard(const Specimen& specimen) {
  const Monster* wizard = FindMonster(specimen.level(), Species::kWizardOfYendor);
  const Item* book = FindItem(specimen.game, "book_of_the_dead");
  const bool is_with_him =
      wizard != nullptr && book != nullptr &&
      book->place == specimen.expected.Either(Option::kBookLocation, Place::With(wizard->id),
                                              Place::Floor(wizard->at));
  specimen.ledger.Always(
      {"wizard.contents", "he sleeps, sealed in with the cursed Book"},
      is_with_him && wizard->asleep && book->cursed() && specimen.level().sealed.Has(wizard->at));
}

void MeasureFake(const Specimen& specimen) {
  const Game& game = specimen.game;
  const Level& level = game.level;
  const int portals =
      CountIf(level.exits, [](const Exit& exit) { return exit.kind == ExitKind::kPortal; });
  const int amulets = CountIf(level.items, [&](const Item& item) {
    return game.TypeOf(item).item_class == ItemClass::kAmulet && level.sealed.Has(item.place.at);
  });
  const bool has_portal = level.special == Special::kFakePortal;
  specimen.ledger.Always({"fake.contents", "the portal, or else an amulet"},
                         portals == (has_portal ? 1 : 0) && portals + amulets == 1);
  specimen.ledger.Always({"fake.layout", "a lich, a vampire lord and a kraken"},
                         CountKind(game, "lich") > 0 && CountKind(game, "vampire_lord") > 0 &&
                             CountKind(game, "kraken") > 0);
}

void MeasureVibratingSquare(const Specimen& specimen) {
  const Level& level = specimen.level();
  specimen.ledger.Always({"place.fake", "the square's level is a plain maze with one stair"},
                         level.maze && level.rooms.empty() && level.exits.size() == 1 &&
                             CountSquares(level, Terrain::kDownStair) == 0);
  int hidden = 0;
  for (const Trap& trap : level.traps) {
    if (trap.kind != TrapKind::kVibratingSquare || level.exits.empty()) continue;
    hidden += trap.seen ? 0 : 1;
    const Point at = trap.at;
    const int across = std::abs(at.x - level.exits.front().at.x);
    const int down = std::abs(at.y - level.exits.front().at.y);
    specimen.ledger.Always({"square.place", "it is bare floor, in bounds and clear of the stair"},
                           level.terrain[at] == Terrain::kFloor &&
                               std::ranges::count(level.traps, at, &Trap::at) == 1 && at.x >= 7 &&
                               at.x <= 73 && at.y >= 6 && at.y <= 16 &&
                               std::max(across, down) > 11 && across != 0 && down != 0 &&
                               across != down,
                           at);
  }
  specimen.ledger.Always({"square.find", "there is one, and it is hidden"}, hidden == 1);
}

void MeasureSanctum(const Specimen& specimen) {
  const Game& game = specimen.game;
  const Level& level = game.level;
  specimen.ledger.Always(
      {"sanctum.contents", "the high priest has the Amulet"},
      Carries(FindMonster(level, Species::kHighPriest), FindItem(game, "amulet_of_yendor")));
  const int demons = CountIf(level.monsters, [&](const Monster& monster) {
    return game.TypeOf(monster).Is(Trait::kDemon);
  });
  const Room* temple = level.FindRoom(RoomKind::kTemple);
  specimen.ledger.Always(
      {"sanctum.layout", "5 demons, a graveyard and one secret door"},
      demons == 5 && CountRooms(level, RoomKind::kGraveyard) == 1 && temple != nullptr &&
          CountSquares(level, Terrain::kSecretDoor, temple->floor.Grown(1, 1)) == 1);
}

}  // namespace

void MeasureGehennom(const Specimen& specimen) {
  const Level& level = specimen.level();
  switch (level.special) {
    case Special::kValley:
      return MeasureValley(specimen);
    case Special::kVladTop:
      return specimen.ledger.Always(
          {"vlad.contents", "Vlad has the Candelabrum"},
          Carries(FindMonster(level, Species::kVlad), FindItem(specimen.game, "candelabrum")));
    case Special::kWizardTop:
      return MeasureWizard(specimen);
    case Special::kWizardMiddle:
      return specimen.ledger.Always({"wizard.contents", "the middle floor has a zoo"},
                                    CountRooms(level, RoomKind::kZoo) == 1);
    case Special::kFakePortal:
    case Special::kFakeAmulet:
      return MeasureFake(specimen);
    case Special::kInvocation:
      return MeasureVibratingSquare(specimen);
    case Special::kSanctum:
      return MeasureSanctum(specimen);
    default:
      return;
  }
}

}  // namespace yendor::lab::survey
