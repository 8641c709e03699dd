#include "lab/fuzz/explorer.h"

#include <algorithm>
#include <array>
#include <utility>

#include "lab/fuzz/impulses.h"
#include "state/hash.h"
#include "turn/step.h"

namespace yendor::lab {
namespace {

constexpr size_t kMostCamps = 600;
constexpr int kRivalCamps = 6;
constexpr uint64_t kRareSightings = 3;
constexpr size_t kLongestGame = 2500;  // In steps. A longer one would be slow to shrink.
constexpr int kNonsenseOneIn = 40;

}  // namespace

Explorer::Explorer(const FuzzSettings& settings, std::shared_ptr<const Content> content,
                   Stream stream)
    : settings_(settings),
      whim_(stream),
      outsets_(settings, std::move(content), whim_,
               [this](const EventLog& log, const Trace& trace) { coverage_.Note(log, trace, 0); }),
      bench_{.checked = settings.audits} {}

FuzzProgress Explorer::Totals() const {
  FuzzProgress totals = totals_;
  totals.rules = coverage_.ByRule();
  return totals;
}

std::optional<Saga> Explorer::Explore(uint64_t most_steps) {
  SetOut();
  Outset& outset = *trail_.outset;
  if (const auto& breach = outset.referee.breach_at_start()) return SagaOf(trail_, *breach, {});
  if (!outset.guidance) return std::nullopt;
  player_.BeginStretch(*outset.guidance, length_ == 0);

  const auto lengths =
      length_ == 0 ? std::array{20U, 80U, 250U, 700U} : std::array{6U, 20U, 60U, 250U};
  const uint64_t last = steps() + std::min<uint64_t>(most_steps, whim_.Pick(lengths));
  const Game& game = match_.position.game;
  while (steps() < last && !game.over()) {
    const std::optional<Move> move =
        match_.awaits_bones() ? Move{} : player_.Choose(match_.position, *outset.guidance);
    if (!move) break;
    if (const std::optional<Breach> breach = Advance(*move)) {
      return SagaOf(trail_, *breach, bench_.twins);
    }
  }
  if (game.bones != nullptr) outsets_.Bury(CloseStretch(), match_);
  return std::nullopt;
}

void Explorer::SetOut() {
  if (Camp* camp = whim_.OneIn(4) ? nullptr : ChooseCamp()) {
    ++camp->visits;
    match_ = camp->match;
    trail_ = {.outset = camp->trail->outset, .before = camp->trail};
    length_ = camp->length;
  } else {
    trail_ = {.outset = outsets_.Draw()};
    match_ = trail_.outset->referee.start();
    length_ = 0;
    ++totals_.games;
  }
  // Otherwise every game from one start would meet the same luck.
  if (length_ > 0 || whim_.OneIn(2)) match_.position.game.dice = whim_.Fork();
  extreme_percent_ = whim_.Pick(std::array{0, 0, 5, 25, 70});
}

std::optional<Breach> Explorer::Advance(const Move& move) {
  const Referee& referee = trail_.outset->referee;
  const Game& game = match_.position.game;
  trail_.steps.push_back({move, game.dice, whim_.Fork(), extreme_percent_});
  if (settings_.audits && whim_.OneIn(kNonsenseOneIn)) {
    bench_.twins = {TwinAudit::kRefusal};
    if (std::optional<Breach> breach = TryNonsense()) return breach;
  }
  bench_.twins = ChooseTwins(move);
  ++totals_.steps;
  ++length_;
  if (auto breach = Tread(referee, trail_.steps.back(), match_, bench_)) return breach;

  const Coverage::Sighting rarest =
      coverage_.Note(bench_.log, bench_.trace, referee.claims().Signature(match_.position));
  if (rarest.times <= kRareSightings && !game.over() && length_ < kLongestGame) {
    PitchCamp(rarest.feature);
  }
  return std::nullopt;
}

EnumSet<TwinAudit> Explorer::ChooseTwins(const Move& move) {
  if (!settings_.audits) return {};
  EnumSet<TwinAudit> twins = trail_.outset->referee.scenario().audits;
  // Walking and waiting are most steps, and the least telling.
  const bool routine = move.action.verb == Verb::kMove || move.action.verb == Verb::kWait;
  const int interval = settings_.twin_interval;
  if (interval > 0 && whim_.OneIn(routine ? interval * 2 : (interval + 1) / 2)) {
    twins.Add(static_cast<TwinAudit>(whim_.Below(kCountOf<TwinAudit>)));
  }
  return twins;
}

std::optional<Breach> Explorer::TryNonsense() {
  Game& game = match_.position.game;
  const Action action = AnyNonsense(whim_);
  if (CheckAction(game, action) == nullptr) return std::nullopt;
  ++totals_.rejections;
  const uint64_t hash = HashGame(game);
  if (Step(game, action, bench_.log) != nullptr && HashGame(game) == hash) return std::nullopt;
  return BreachOf(Violation{"audit.refusal", "an illegal action was played, or changed the game"});
}

// Lowest for a camp whose feature is still rare, and that has had few visits.
uint64_t Explorer::Staleness(const Camp& camp) const {
  return coverage_.TimesSeen(camp.feature) * (1 + camp.visits);
}

Explorer::Camp* Explorer::ChooseCamp() {
  Camp* best = nullptr;
  for (int rival = 0; rival < kRivalCamps && !camps_.empty(); ++rival) {
    Camp& camp = camps_[whim_.Below(camps_.size())];
    if (best == nullptr || Staleness(camp) < Staleness(*best)) best = &camp;
  }
  return best;
}

void Explorer::PitchCamp(Coverage::Feature feature) {
  Camp camp{match_, CloseStretch(), length_, feature};
  if (camps_.size() < kMostCamps) {
    camps_.push_back(std::move(camp));
    return;
  }
  *std::ranges::max_element(camps_, {}, [&](const Camp& each) { return Staleness(each); }) =
      std::move(camp);
}

std::shared_ptr<const Trail> Explorer::CloseStretch() {
  auto closed = std::make_shared<const Trail>(std::move(trail_));
  trail_ = {.outset = closed->outset, .before = closed};
  return closed;
}

}  // namespace yendor::lab
