// Rule faction.alert.
#include "rules/factions/factions.h"
#include "rules/factions/table.h"
#include "world/realm.h"
#include "world/sight.h"

namespace yendor::factions {
namespace {

constexpr int kTurnsToCalm = 500;
constexpr size_t kPostsDoubled = 2;

bool Watches(const Game& game, const Monster& monster) {
  const Faction* faction = FactionOf(game, monster);
  return faction != nullptr && faction->watches && !monster.tame();
}

void SetAlert(Turn& turn, int level) {
  turn.game().realm.alert = level;
  turn.Emit(kAlert, kAlertChanges, {.amount = level});
}

Point MiddleOf(const KeyedArea& area) { return area.squares.Nth(area.squares.Count() / 2); }

std::vector<const KeyedArea*> PostsByNearness(const Game& game, Point to) {
  std::vector<const KeyedArea*> posts;
  for (const KeyedArea& area : KeyedOf(game).areas) {
    if (area.post && area.map == MapOf(game)) posts.push_back(&area);
  }
  std::ranges::sort(posts, {}, [to](const KeyedArea* post) {
    return std::pair(SquaredDistance(to, MiddleOf(*post)), post);
  });
  return posts;
}

void SendRunner(Turn& turn, Monster& runner) {
  Game& game = turn.game();
  for (const KeyedArea* post : PostsByNearness(game, runner.at)) {
    if (post->squares.Has(runner.at) ||
        RelationOf(game, *FactionOf(game, runner), post->owner.value_or(0)) != Standing::kAllied)
      continue;
    runner.stance = Stance::kMarching;
    runner.post = MiddleOf(*post);
    game.realm.runner = runner.id;
    return turn.Emit(kAlert, kRunsForHelp, {.actor = runner});
  }
}

// One of the rank and file runs, if there is any.
void RouseArea(Turn& turn, Point at) {
  Game& game = turn.game();
  const KeyedArea* area = KeyedOf(game).AreaAt(MapOf(game), at);
  Monster* runner = nullptr;
  for (Monster& monster : game.level.monsters) {
    if ((monster.at != at && (area == nullptr || !area->squares.Has(monster.at))) ||
        !Watches(game, monster))
      continue;
    monster.asleep = false;
    const bool is_ranker = FactionOf(game, monster)->troops.empty() ||
                           FactionOf(game, monster)->troops.front().Supplies(monster.species);
    if (monster.hostile() && monster.frozen == 0 && (runner == nullptr || is_ranker))
      runner = &monster;
  }
  if (runner != nullptr) SendRunner(turn, *runner);
}

void RouseAll(Turn& turn) {
  Game& game = turn.game();
  game.realm.runner = MonsterId::kNone;
  SetAlert(turn, kHighestAlert);
  turn.Emit(kAlert, kShouts);
  for (Monster& monster : game.level.monsters) {
    if (Watches(game, monster)) monster.asleep = false;
  }
  DoublePosts(turn);
}

// Its own, whether or not they are there now.
std::vector<Monster*> GuardsOf(Game& game, const KeyedArea& post) {
  const Faction& owner = KeyedOf(game).factions[post.owner.value_or(0)];
  std::vector<Monster*> guards;
  for (Monster& monster : game.level.monsters) {
    if (post.squares.Has(monster.post) && monster.species == owner.troops.front().species &&
        FactionOf(game, monster) == &owner)
      guards.push_back(&monster);
  }
  return guards;
}

void Reinforce(Turn& turn, const KeyedArea& post, std::span<const KeyedArea* const> others) {
  Game& game = turn.game();
  auto wanted = static_cast<int>(GuardsOf(game, post).size());
  BitGrid places = post.squares & game.caches.ground;
  for (const Monster& monster : game.level.monsters) places.Remove(monster.post);
  for (size_t index = others.size(); index-- > 0;) {
    if (others[index]->steadfast || others[index]->owner != post.owner) continue;
    for (Monster* guard : GuardsOf(game, *others[index])) {
      if (wanted == 0 || places.empty()) return;
      guard->post = places.NearestTo(MiddleOf(post));
      guard->stance = Stance::kMarching;
      places.Remove(guard->post);
      --wanted;
    }
  }
  MusterRanks(turn, kAlert, KeyedOf(game).factions[post.owner.value_or(0)], wanted,
              places - game.caches.in_line, Stance::kPosted);
}

}  // namespace

void DoublePosts(Turn& turn) {
  const std::vector<const KeyedArea*> posts =
      PostsByNearness(turn.game(), turn.game().realm.sighting);
  const size_t doubled = std::min(kPostsDoubled, posts.size());
  for (size_t index = 0; index < doubled; ++index)
    Reinforce(turn, *posts[index], std::span(posts).subspan(doubled));
}

void RaiseAlarm(Turn& turn, Point at, int level) {
  Game& game = turn.game();
  Realm& realm = game.realm;
  realm.quiet = 0;
  if (realm.alert == kHighestAlert || game.level.FindMonster(realm.runner) != nullptr) {
    if (level < kHighestAlert || realm.alert == kHighestAlert) return;
  }
  realm.sighting = game.hero.at.on_map() ? game.hero.at : at;
  realm.sighting_map = game.level.id.number;
  if (level == kHighestAlert) return RouseAll(turn);
  if (realm.alert == 0) SetAlert(turn, 1);
  RouseArea(turn, at);
}

void KeepWatch(Turn& turn) {
  Game& game = turn.game();
  Realm& realm = game.realm;
  // One who finds no way there stays the runner, so that he does not set out again every turn.
  Monster* runner = game.level.FindMonster(realm.runner);
  if (runner == nullptr) realm.runner = MonsterId::kNone;
  if (runner != nullptr && runner->stance == Stance::kPosted) {
    if (Distance(runner->at, runner->post) <= 1) return RouseAll(turn);
    runner->stance = Stance::kFree;
  }
  if (game.caches.in_line.Meets(game.caches.occupied)) {
    for (const Monster& monster : game.level.monsters) {
      if (monster.hostile() && !monster.helpless() && InLineOfSight(game, monster.at) &&
          Watches(game, monster))
        return RaiseAlarm(turn, monster.at, 1);
    }
  }
  if (realm.alert == 0 || ++realm.quiet < kTurnsToCalm) return;
  realm.quiet = 0;
  realm.runner = MonsterId::kNone;
  SetAlert(turn, realm.alert - 1);
}

}  // namespace yendor::factions
