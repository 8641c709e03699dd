#include "lab/twin_run.h"

#include <algorithm>
#include <span>
#include <utility>

#include "absl/strings/str_cat.h"
#include "turn/prompts.h"
#include "turn/step.h"
#include "view/hero_events.h"
#include "view/map.h"
#include "view/names.h"
#include "view/wording.h"
#include "world/item_lookup.h"

namespace yendor::lab::twin {
namespace {

constexpr uint32_t kMostPileProbes = 3;

std::vector<uint32_t> NamesAtHand(const Game& game) {
  std::vector<uint32_t> names{0, kPurse};
  for (const Item& item : game.hero.pack) {
    if (item.letter != 0) names.push_back(item.letter);
  }
  std::ranges::sort(names);
  for (uint32_t position = 0; position < kMostPileProbes; ++position) {
    names.push_back(kFirstUnderfoot + position);
  }
  return names;
}

std::vector<uint32_t> NumbersBelow(size_t limit) {
  std::vector<uint32_t> numbers(limit);
  for (uint32_t number = 0; number < limit; ++number) numbers[number] = number;
  return numbers;
}

std::vector<uint32_t> SquaresAround(Point centre) {
  std::vector<uint32_t> squares{0};
  BitGrid::Of(Rectangle::Around(centre, 1, 1)).ForEach([&](Point at) {
    squares.push_back(kFirstSquare + at.index());
  });
  return squares;
}

std::string Spelled(Point at) { return absl::StrCat("(", at.x, ", ", at.y, ")"); }

std::string Spelled(const Game& game, const Party& party) {
  if (!party.present()) return "-";
  return absl::StrCat(party.is_hero ? "hero" : game.content()[party.species].name, "#",
                      IndexOf(party.id), game.texts[party.name]);
}

std::string Spelled(const Game& game, const Thing& thing) {
  const Content& content = game.content();
  return absl::StrCat(thing.count, " ", content[thing.kind].name, "#", IndexOf(thing.id), " glyph ",
                      content[thing.look].glyph, " ", content[thing.species].name, " letter ",
                      int{thing.letter});
}

std::string Spelled(const Game& game, const EventLog& log, const Event& event,
                    view::Viewpoint viewpoint) {
  std::string line = absl::StrCat(event.rule->id, " ", event.message->key, " \"");
  view::AppendWording(line, game, event, viewpoint);
  absl::StrAppend(&line, "\" turn ", event.turn, ", ", Spelled(game, event.actor), " on ",
                  Spelled(game, event.target), ", item ", Spelled(game, event.item), ", ",
                  Spelled(event.from), " to ", Spelled(event.to), ", ", event.amount, " ",
                  event.word, " ", game.texts[event.text], " ", NameOf(event.alignment),
                  event.perceived ? "" : " unperceived");
  for (const Point at : std::span(log.paths).subspan(event.path_start, event.path_length)) {
    line += Spelled(at);
  }
  return line;
}

template <class Entry>
void AppendObserved(size_t (*observe)(const Game&, view::Viewpoint, std::span<Entry>),
                    const Game& game, view::Viewpoint viewpoint, std::vector<Entry>& entries) {
  const size_t start = entries.size();
  entries.resize(start + observe(game, viewpoint, {}));
  observe(game, viewpoint, std::span(entries).subspan(start));
}

}  // namespace

Run::Run(Game before, const Action& action, const Trace* steering) : game(std::move(before)) {
  if (steering != nullptr) trace = *steering;
  trace.Restart();
  rejection = Step(game, action, log, &trace);
}

std::vector<Action> Probes(const Game& game) {
  const std::vector<uint32_t> nothing = NumbersBelow(2);
  const std::vector<uint32_t> numbers = NumbersBelow(kCountOf<Direction> + 1);
  const std::vector<uint32_t> names = NamesAtHand(game);
  const std::vector<uint32_t> squares = SquaresAround(game.hero.at);
  std::vector<Action> probes;
  for (const Verb verb : AllOf<Verb>()) {
    const VerbForm form = FormOf(verb);
    const auto* objects = form.object == ObjectForm::kNone ? &nothing : &names;
    if (form.object == ObjectForm::kSuggestion) objects = &numbers;
    const auto* targets = form.target == TargetForm::kNone ? &nothing : &numbers;
    if (form.target == TargetForm::kItem) targets = &names;
    if (form.target == TargetForm::kSquare) targets = &squares;
    for (const uint32_t target : *targets) {
      if (form.object == ObjectForm::kNone) probes.push_back({.verb = verb, .target = target});
    }
    // Every pair would be too many, so each object takes the targets in turn, step by step.
    for (const uint32_t object : *objects) {
      const uint32_t target = (*targets)[(size_t{game.steps} + object) % targets->size()];
      probes.push_back({.verb = verb, .object = object});
      if (target != 0) probes.push_back({.verb = verb, .object = object, .target = target});
    }
  }
  return probes;
}

std::string Spelled(const Action& action) {
  return absl::StrCat(IndexOf(action.verb) < kCountOf<Verb> ? NameOf(action.verb) : "no verb",
                      ", object ", action.object, ", target ", action.target);
}

std::vector<std::string> Transcript(const Game& game, const EventLog& log,
                                    view::Viewpoint viewpoint) {
  EventLog perceived;
  if (viewpoint == view::Viewpoint::kHero) view::FilterForHero(game, log, perceived);
  const EventLog& shown = viewpoint == view::Viewpoint::kHero ? perceived : log;
  std::vector<std::string> lines;
  lines.reserve(shown.events.size());
  for (const Event& event : shown.events) lines.push_back(Spelled(game, shown, event, viewpoint));
  return lines;
}

std::optional<std::string> Contrast(const std::vector<std::string>& one,
                                    const std::vector<std::string>& other) {
  const auto [left, right] = std::ranges::mismatch(one, other);
  if (left == one.end() && right == other.end()) return std::nullopt;
  return absl::StrCat("[", left == one.end() ? "nothing" : *left, "] against [",
                      right == other.end() ? "nothing" : *right, "]");
}

Outlook::Outlook(const Game& game, view::Viewpoint viewpoint)
    : stats_(view::ObserveStats(game, viewpoint)), probes_(Probes(game)) {
  view::ObserveGlyphs(game, viewpoint, layers_[0]);
  view::ObserveScenery(game, viewpoint, layers_[1]);
  view::ObserveItemLayer(game, viewpoint, layers_[2]);
  view::ObserveMonsterLayer(game, viewpoint, layers_[3]);
  AppendObserved(view::ObserveInventory, game, viewpoint, items_);
  AppendObserved(view::ObserveUnderfoot, game, viewpoint, items_);
  AppendObserved(view::ObserveMonsters, game, viewpoint, monsters_);
  if (game.schedule.question.open()) words_ = SuggestedAnswers(game);
  words_.push_back(view::CauseOfDeath(game));
  for (const view::ItemEntry& entry : items_) {
    view::AppendItemName(words_.emplace_back(), game, *ItemNamed(game, entry.object), viewpoint);
  }
  // A name's number is private, and changes when a game is reloaded.
  for (view::MonsterEntry& entry : monsters_) {
    words_.emplace_back(game.texts[std::exchange(entry.name, TextId::kNone)]);
  }
  rejections_.reserve(probes_.size());
  for (const Action& probe : probes_) {
    const Rejection rejection = CheckAction(game, probe);
    rejections_.emplace_back(rejection != nullptr ? rejection : "legal");
  }
  ListLegalActions(game, legal_);
}

std::optional<std::string> Outlook::Against(const Outlook& other) const {
  for (size_t layer = 0; layer < layers_.size(); ++layer) {
    if (layers_[layer] == other.layers_[layer]) continue;
    const auto index =
        std::ranges::mismatch(layers_[layer], other.layers_[layer]).in1 - layers_[layer].begin();
    return "the map at " + Spelled(Point::FromIndex(static_cast<int>(index)));
  }
  for (const view::Stat stat : AllOf<view::Stat>()) {
    if (stats_[stat] != other.stats_[stat]) return absl::StrCat("the stat ", NameOf(stat));
  }
  if (auto words = Contrast(words_, other.words_)) return words;
  if (items_ != other.items_ || probes_ != other.probes_) return "the list of items";
  if (monsters_ != other.monsters_) return "the list of monsters";
  const auto [mine, theirs] = std::ranges::mismatch(rejections_, other.rejections_);
  if (mine != rejections_.end()) {
    return absl::StrCat(Spelled(probes_[mine - rejections_.begin()]), ": [", std::string(*mine),
                        "] against [", std::string(*theirs), "]");
  }
  if (legal_ != other.legal_) return "the legal actions";
  return std::nullopt;
}

}  // namespace yendor::lab::twin
