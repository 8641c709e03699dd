// Rules key.time and key.token.
#include "rules/factions/factions.h"
#include "rules/factions/table.h"
#include "world/dispatch.h"
#include "world/item_lookup.h"
#include "world/realm.h"
#include "world/terrain.h"

namespace yendor::factions {
namespace {

constexpr int kTurnsPerPresence = 600;

void Enqueue(Game& game, const Signal& signal) {
  std::vector<Signal>& signals = game.realm.piece.signals;
  if (signals.size() < kMostSignals)
    signals.insert(std::ranges::upper_bound(signals, signal.due, {}, &Signal::due), signal);
  game.caches.listening.next_due = 0;
}

void StopClock(Game& game) {
  Realm& realm = game.realm;
  realm.left_on = game.turn;
  std::erase_if(realm.piece.signals, [&](Signal signal) {
    if (signal.trigger != 0 || signal.occasion.target.hero || realm.waiting.size() >= kMostSignals)
      return false;
    signal.due = std::max(signal.due - game.turn, 0);
    realm.waiting.push_back(signal);
    return true;
  });
}

// The other maps are dated anew, so that they do not catch up on the time away.
void RestartClock(Game& game) {
  const int away = game.turn - std::exchange(game.realm.left_on, 0);
  for (size_t map = 0; map < KeyedOf(game).maps.size(); ++map) {
    const DepartedLevel* departed = FindDeparted(game, LevelOfMap(map));
    if (departed == nullptr) continue;
    Level level = departed->level;
    level.left_on = std::min(level.left_on + away, game.turn);
    FileLevel(game, std::move(level));
  }
}

void ReleaseWaiting(Game& game) {
  const std::vector<uint8_t>& maps = KeyedOf(game).piece.wiring.maps_of_triggers;
  std::erase_if(game.realm.waiting, [&](Signal signal) {
    if (signal.trigger != 0 && maps[signal.trigger - 1] != game.level.id.number) return false;
    if (signal.trigger == 0) signal.due = std::min(signal.due + game.turn, kLargestStat);
    Enqueue(game, signal);
    return true;
  });
}

void OpenGates(Turn& turn) {
  const Game& game = turn.game();
  for (const KeyedArea& area : KeyedOf(game).areas) {
    if (area.token == ItemKind::kNone || area.map != MapOf(game)) continue;
    if (std::ranges::none_of(
            game.hero.pack, [&](const Item& item) { return item.worn && item.kind == area.token; }))
      continue;
    for (const Point step : kSteps) {
      const Point at = game.hero.at + step;
      if (!area.gates.Has(at) || !IsSolid(game.level.terrain[at])) continue;
      SetTerrain(turn, kToken, at, Terrain::kOpenDoor);
      turn.Emit(kToken, kGateOpens, {.to = at});
    }
  }
}

void Announce(Game& game, const char* signal) {
  Enqueue(game, {.name = game.texts.Intern(signal)});
}

}  // namespace

void Arrive(Turn& turn) {
  Game& game = turn.game();
  if (!game.realm.exists()) return;
  RefitRealm(game);
  game.realm.piece.sightings.clear();
  if (!InRealm(game)) return;
  turn.Mark(kTime);
  if (game.realm.left_on != 0) RestartClock(game);
  ReleaseWaiting(game);
  HeedRelations(turn, kRelations);
  RollPresence(turn);
  Announce(game, "arrival");
  Announce(game, "presence");
}

void Depart(Turn& turn, LevelId to) {
  DismissIdle(turn);
  turn.game().realm.runner = MonsterId::kNone;
  if (to.branch != Branch::kHideout) StopClock(turn.game());
}

void EndTurn(Turn& turn) {
  Realm& realm = turn.game().realm;
  realm.clock = realm.clock % kLargestStat + 1;
  OpenGates(turn);
  KeepWatch(turn);
  PickFights(turn);
  const int every = KeyedOf(turn.game()).wanderers.every;
  if (every > 0 && realm.clock % every == 0) RollWanderers(turn);
  if (realm.clock % kTurnsPerPresence != 0) return;
  RollPresence(turn);
  Announce(turn.game(), "presence");
}

}  // namespace yendor::factions
