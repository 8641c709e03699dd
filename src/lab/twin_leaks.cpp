// audit.secret: plays each step in twins of the game, and compares what their heroes learn.

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "lab/twin.h"
#include "lab/twin_run.h"
#include "lab/twin_secrets.h"
#include "world/item_lookup.h"
#include "world/sight.h"

namespace yendor::lab {
namespace twin {
namespace {

constexpr view::Viewpoint kHero = view::Viewpoint::kHero;
constexpr size_t kMostSubjects = 64;
constexpr int kMostPinnings = 6;
// An alarm or a sudden frenzy tells that another monster is near, and does not name it.
constexpr auto kSignsOfOthers =
    std::to_array<std::string_view>({"faction.alert", "monsters.rages"});

// What is at hand or beside the hero, and the level's monsters, altars, traps and doors nearby.
std::vector<Subject> SubjectsIn(const Game& game) {
  constexpr int kNearby = 8;
  const Point hero = game.hero.at;
  const Level& level = game.level;
  std::vector<Subject> subjects;
  BitGrid::Of(Rectangle::Around(hero, kNearby, kNearby)).ForEach([&](Point at) {
    const Terrain terrain = level.terrain[at];
    if (at == hero || Adjacent(hero, at) || game.caches.trapped.Has(at) ||
        kShutDoors.Has(terrain) || terrain == Terrain::kSecretDoor || terrain == Terrain::kAltar) {
      subjects.push_back({.at = at});
    }
  });
  for (const Item& item : game.hero.pack) subjects.push_back({.item = item.id});
  for (const Item& item : level.items) {
    const Point at = SquareOf(game, item);
    if (at == hero || Adjacent(hero, at)) subjects.push_back({.item = item.id});
  }
  for (const Monster& monster : level.monsters) subjects.push_back({.monster = monster.id});
  subjects.resize(std::min(subjects.size(), kMostSubjects));
  return subjects;
}

bool IsUnder(const Event& event, std::span<const std::string_view> names) {
  const std::string_view id = event.rule->id;
  return std::ranges::any_of(names, [&](std::string_view name) {
    return event.message->key == name ||
           (id.starts_with(name) && (id.size() == name.size() || id[name.size()] == '.'));
  });
}

bool Involves(const Event& event, const Subject& subject) {
  if (std::ranges::count(subject.kin, event.item.id) > 0) return true;
  if (subject.item != ItemId::kNone) return event.item.id == subject.item;
  if (subject.monster == MonsterId::kNone) return event.to == subject.at;
  return event.actor.id == subject.monster || event.target.id == subject.monster;
}

bool MayReveal(const Run& run, const Secret& secret, const Subject& subject) {
  const Monster* monster = run.game.level.FindMonster(subject.monster);
  if (monster != nullptr && Senses(run.game, *monster)) return true;
  const auto reveals = [&](const Event& event) {
    if (IsUnder(event, secret.revealing_rules)) return true;
    // Content's triggers may show whatever they can read.
    if (event.rule->file != nullptr && event.message->kind != EventKind::kNoticed) return true;
    if (std::string_view(event.message->key).starts_with("triggers.") && event.perceived)
      return true;
    if (subject.monster != MonsterId::kNone && IsUnder(event, kSignsOfOthers)) return true;
    const bool sensed = subject.monster != MonsterId::kNone &&
                        (event.actor.id == subject.monster ? event.actor : event.target).sensed;
    return Involves(event, subject) && (sensed || secret.revealing_deeds.Has(event.message->kind));
  };
  return std::ranges::any_of(run.log.events, reveals);
}

// Its square tells one doer from another. Ids would not do, as a twin's may be shifted.
struct MonstersDeed {
  const Message* message = nullptr;
  Point from;
  Point to;

  bool operator==(const MonstersDeed&) const = default;
};

// What the other monsters did, and where.
std::vector<MonstersDeed> MonstersDeeds(const Run& run, const Subject& subject) {
  constexpr EnumSet<EventKind> kDeeds{EventKind::kMoved,    EventKind::kAppeared,
                                      EventKind::kAttacked, EventKind::kMissed,
                                      EventKind::kItemUsed, EventKind::kFlew};
  std::vector<MonstersDeed> deeds;
  for (const Event& event : run.log.events) {
    if (kDeeds.Has(event.message->kind) && event.actor.id != MonsterId::kNone &&
        event.actor.id != subject.monster) {
      deeds.push_back({event.message, event.from, event.to});
    }
  }
  return deeds;
}

using RollsByName = std::map<std::string_view, std::vector<TracedRoll>>;

RollsByName SortRolls(const Run& run) {
  RollsByName rolls;
  for (const TracedRoll& roll : run.trace.rolls) rolls[roll.roll->name].push_back(roll);
  return rolls;
}

// Makes a roll always come out as it did this once, unless the rules make it certain.
bool Pin(Game& game, const TracedRoll& roll) {
  const int face = roll.result != 0 ? 1 : kLargestStat;
  const ForcedRoll pin{.roll = game.texts.Intern(roll.roll->name),
                       .results = {{Forcing::kNumber, roll.out_of != 0 ? face : roll.result}}};
  const auto old = std::ranges::find(game.forced, pin.roll, &ForcedRoll::roll);
  if (old == game.forced.end()) {
    game.forced.push_back(pin);
    return true;
  }
  if (old->results.size() == 1) return false;
  *old = pin;
  return true;
}

// A die drawn for a secret shifts every later roll, which tells the hero nothing. So each roll that
// fell differently in the two runs is pinned in both games. False if none was left to pin.
bool PinStrayRolls(const Run& one, const Run& other, Game& game, Game& twin) {
  const RollsByName others = SortRolls(other);
  bool pinned = false;
  for (const auto& [name, rolls] : SortRolls(one)) {
    const auto found = others.find(name);
    if (found == others.end() ||
        std::ranges::equal(rolls, found->second, {}, &TracedRoll::result, &TracedRoll::result)) {
      continue;
    }
    Pin(twin, rolls.front());
    pinned = Pin(game, rolls.front()) || pinned;
  }
  return pinned;
}

// A choice among squares or things cannot be pinned if the secret changes how many there are.
bool DrewFromOtherRanges(const Run& one, const Run& other) {
  const RollsByName others = SortRolls(other);
  return std::ranges::any_of(SortRolls(one), [&](const auto& named) {
    const auto found = others.find(named.first);
    return found != others.end() && found->second.size() == named.second.size() &&
           !std::ranges::equal(named.second, found->second, {}, &TracedRoll::high,
                               &TracedRoll::high);
  });
}

// A step, and what the hero has learned by its end.
struct Telling {
  Telling(const Game& game, const Action& action, const Trace* steering)
      : run(game, action, steering),
        events(Transcript(run.game, run.log, kHero)),
        outlook(run.game, kHero) {}

  std::optional<std::string> Against(const Telling& other) const {
    const std::optional<std::string> contrast = Contrast(events, other.events);
    return contrast ? contrast : outlook.Against(other.outlook);
  }

  Run run;
  std::vector<std::string> events;
  Outlook outlook;
};

class Trial {
 public:
  Trial(const Game& game, const Action& action, const Trace* steering)
      : game_(game),
        action_(action),
        steering_(steering),
        outlook_(game, kHero),
        telling_(game, action, steering) {}

  std::optional<std::string> FindLeak(Game& twin, const Secret& secret,
                                      const Subject& subject) const {
    if (auto tell = outlook_.Against({twin, kHero})) return "before the step: " + *tell;
    std::optional<Game> pinned;
    std::optional<Telling> retold;
    for (int pinnings = 0; pinnings <= kMostPinnings; ++pinnings) {
      const Telling& one = retold ? *retold : telling_;
      if (MayReveal(one.run, secret, subject)) break;
      const Telling other(twin, action_, steering_);
      const std::optional<std::string> tell = one.Against(other);
      if (!tell || MayReveal(other.run, secret, subject)) break;
      if (!pinned) pinned = game_;
      if (PinStrayRolls(one.run, other.run, *pinned, twin)) {
        retold.emplace(*pinned, action_, steering_);
        continue;
      }
      const bool steered = secret.steers_monsters &&
                           MonstersDeeds(one.run, subject) != MonstersDeeds(other.run, subject);
      if (steered || DrewFromOtherRanges(one.run, other.run)) break;
      return "in the step: " + *tell;
    }
    return std::nullopt;
  }

 private:
  const Game& game_;
  const Action& action_;
  const Trace* steering_;
  Outlook outlook_;
  Telling telling_;
};

std::string NameOfSubject(const Game& game, const Subject& subject) {
  if (const Item* item = FindItem(game, subject.item)) return game.TypeOf(*item).name;
  if (const Monster* monster = game.level.FindMonster(subject.monster)) {
    return game.TypeOf(*monster).name;
  }
  return std::to_string(subject.at.x) + ", " + std::to_string(subject.at.y);
}

}  // namespace
}  // namespace twin

std::optional<Violation> AuditSecret(const Game& before, const Action& action,
                                     const Trace* steering) {
  if (before.over()) return std::nullopt;
  const twin::Trial trial(before, action, steering);
  Game varied = before;
  for (const twin::Subject& candidate : twin::SubjectsIn(before)) {
    for (const twin::Secret& secret : twin::AllSecrets()) {
      twin::Subject subject = candidate;
      if (!secret.vary(varied, subject)) continue;
      RebuildCaches(varied);
      TakeIn(varied);
      if (const std::optional<std::string> leak = trial.FindLeak(varied, secret, subject)) {
        const std::string about = twin::NameOfSubject(before, candidate);
        return Violation{"audit.secret", secret.name + (" (" + about + ") shows " + *leak)};
      }
      varied = before;
    }
  }
  return std::nullopt;
}

}  // namespace yendor::lab
