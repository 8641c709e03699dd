// audit.roster: the keyed level's shared state, and that no faction has grown.
#include <map>

#include "audit/general.h"
#include "world/realm.h"

namespace yendor::audit::general {
namespace {

constexpr const char* kRosters = "audit.roster";

Finding RealmIsSound(const Game& game) {
  const Realm& realm = game.realm;
  if (realm.found.level == nullptr)
    return Violation{kRosters, "the content has no such keyed level"};
  const Wiring& wiring = KeyedOf(game).piece.wiring;
  const auto is_sound = [&](const Signal& signal) {
    return Within(signal.due, 0, kLargestStat) && signal.trigger <= wiring.triggers.size() &&
           (signal.name == TextId::kNone) != (signal.trigger == 0);
  };
  if (realm.waiting.size() > kMostSignals || !std::ranges::all_of(realm.waiting, is_sound) ||
      !Within(realm.alert, 0, kHighestAlert) || !Within(realm.clock, 0, kLargestStat) ||
      !Within(realm.quiet, 0, kLargestStat) || !Within(realm.left_on, 0, game.turn)) {
    return Violation{kRosters, "the alert, the clock or what is waiting is out of range"};
  }
  for (LevelId id = LevelOfMap(0); game.layout.Has(id); ++id.number) {
    if (id == game.level.id ? id == game.layout.offstage() : FindDeparted(game, id) == nullptr)
      return Violation{kRosters, "one of the maps is missing"};
  }
  return PieceInGame(game, realm.piece);
}

}  // namespace

Finding GameRealm(const Game& game, bool keeps_members) {
  if (!game.realm.exists())
    return game.realm == Realm{} ? Finding()
                                 : Violation{kRosters, "a level that was never entered has state"};
  YD_AUDIT(RealmIsSound(game));
  if (keeps_members) return std::nullopt;
  std::map<const Troop*, int> living;
  for (LevelId id = LevelOfMap(0); game.layout.Has(id); ++id.number) {
    for (const Monster& monster :
         (id == game.level.id ? game.level : FindDeparted(game, id)->level).monsters) {
      if (const Faction* faction = FactionOf(game, monster))
        ++living[faction->TroopOf(monster.species)];
    }
  }
  const std::vector<Variable>& counts = game.realm.piece.variables;
  for (const Faction& faction : KeyedOf(game).factions) {
    const auto is_relation = [&](size_t index) {
      return Within(counts[index].value, 0, kCountOf<Standing> - 1);
    };
    if (!std::ranges::all_of(faction.relations, is_relation))
      return Violation{kRosters, faction.name + " has a relation that is none"};
    for (const Troop& troop : faction.troops) {
      const int drawn = counts[troop.drawn].value;
      if (Within(drawn, 0, troop.size) &&
          Within(counts[troop.dead].value, 0, drawn - living[&troop]))
        continue;
      return Violation{kRosters, faction.name + " has more of " +
                                     game.content()[troop.species].name +
                                     " placed, free and dead than it began with"};
    }
  }
  return std::nullopt;
}

}  // namespace yendor::audit::general
