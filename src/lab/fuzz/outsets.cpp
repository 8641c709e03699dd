#include "lab/fuzz/outsets.h"

#include <utility>

#include "content/options.h"
#include "lab/fuzz/situations.h"

namespace yendor::lab {
namespace {

constexpr size_t kMostGraves = 24;
constexpr int kMostGenerations = 3;
constexpr int kTriesToVary = 200;

// Call it within CatchBadInput.
Guidance GuidanceFrom(const Referee& referee) {
  const Scenario& scenario = referee.scenario();
  const Game& game = referee.start().position.game;
  Guidance guidance{.moves = Moves(scenario, game, referee.tags()),
                    .tags = referee.tags(),
                    .origin = scenario.origin,
                    .lists_actions = !scenario.actions.empty(),
                    .lists_answers = !scenario.answers.empty()};
  const query::Vocabulary known = query::Vocabulary{game.content(), referee.tags()};
  for (const ScriptLine& line : scenario.script) {
    const absl::StatusOr<Command> command = ParseCommand(known, line.text);
    if (!command.ok()) {
      Location{scenario.file_name, line.line}.Refuse(std::string(command.status().message()));
    }
    if (const auto* order = std::get_if<Order>(&*command)) guidance.script.push_back(*order);
  }
  return guidance;
}

int GenerationsOf(const Trail* trail) {
  return trail == nullptr ? 0 : 1 + GenerationsOf(trail->outset->ancestor.get());
}

}  // namespace

absl::StatusOr<std::shared_ptr<Outset>> OpenOutset(Setup setup,
                                                   const std::shared_ptr<const Content>& content,
                                                   Graveyard graveyard,
                                                   const Spectator& spectator) {
  absl::StatusOr<Referee> referee = Referee::Open(setup, content, std::move(graveyard), spectator);
  if (!referee.ok()) return referee.status();
  auto outset = std::make_shared<Outset>(Outset{std::move(setup), *std::move(referee)});
  if (outset->referee.breach_at_start()) return outset;
  absl::StatusOr<Guidance> guidance = CatchBadInput([&] { return GuidanceFrom(outset->referee); });
  if (!guidance.ok()) return guidance.status();
  outset->guidance = *std::move(guidance);
  return outset;
}

Outsets::Outsets(const FuzzSettings& settings, std::shared_ptr<const Content> content, Whim& whim,
                 Spectator spectator)
    : settings_(settings),
      content_(std::move(content)),
      whim_(whim),
      spectator_(std::move(spectator)) {
  if (settings.scenario) {
    const auto& [name, text] = *settings.scenario;
    exact_ = *OpenOutset({name, text, settings.overrides}, content_, {}, spectator_);
    samples_.push_back(ParseScenarioDocument(text, name));
    return;
  }
  for (const auto& [name, text] : settings.samples) {
    samples_.push_back(ParseScenarioDocument(text, name));
  }
}

std::shared_ptr<Outset> Outsets::Draw() {
  if (exact_ != nullptr && (!settings_.vary || !exact_->guidance)) return exact_;
  for (int tries = 0; exact_ == nullptr || tries < kTriesToVary; ++tries) {
    if (std::shared_ptr<Outset> outset = TryVaried()) return outset;
  }
  return exact_;
}

std::shared_ptr<Outset> Outsets::TryVaried() {
  ScenarioOverrides overrides = VaryRules(whim_, settings_.overrides);
  const Grave* grave = nullptr;
  Node scenario;
  if (!graves_.empty() && whim_.OneIn(6)) {
    grave = &graves_[whim_.Below(graves_.size())];
    const Game& ended = grave->ended.position.game;
    scenario = HeirTo(whim_, ended);
    // Branches lie at other depths in another seed's dungeon.
    if (whim_.OneIn(2)) overrides = grave->trail->outset->setup.overrides;
  } else if (exact_ == nullptr && overrides.Altered().Meets(kSwitches) && whim_.OneIn(2)) {
    scenario = AnyPiece(whim_, *content_);
  } else if (exact_ == nullptr && (samples_.empty() || whim_.OneIn(2))) {
    scenario = AnyLevel(whim_, *content_);
  } else {
    scenario = whim_.Pick(samples_);
  }
  if (!whim_.OneIn(4)) VaryHero(whim_, *content_, scenario);
  if (overrides.Altered().Has(Option::kGods) && !whim_.OneIn(4))
    VaryPatron(whim_, *content_, scenario);

  std::shared_ptr<Outset> plain = TryOpen(scenario, overrides, grave);
  if (plain == nullptr || !plain->guidance || grave != nullptr || whim_.OneIn(2)) return plain;
  VarySurroundings(whim_, plain->referee.scenario(), plain->referee.start().position.game,
                   scenario);
  std::shared_ptr<Outset> furnished = TryOpen(scenario, overrides, grave);
  return furnished != nullptr ? furnished : plain;
}

std::shared_ptr<Outset> Outsets::TryOpen(const Node& scenario, const ScenarioOverrides& overrides,
                                         const Grave* grave) {
  Setup setup{.name = exact_ != nullptr ? exact_->setup.name : "fuzz",
              .text = WriteDocument(scenario),
              .overrides = overrides,
              .wants_bones = exact_ == nullptr};
  const absl::StatusOr<std::shared_ptr<Outset>> outset =
      OpenOutset(std::move(setup), content_,
                 grave != nullptr ? grave->ended.graveyard : Graveyard{}, spectator_);
  if (!outset.ok()) return nullptr;
  // A variation that contradicts an invariant outright says nothing about the rules.
  const std::optional<Breach>& breach = (*outset)->referee.breach_at_start();
  if (breach && breach->of_invariant) return nullptr;
  if (grave != nullptr) (*outset)->ancestor = grave->trail;
  return *outset;
}

void Outsets::Bury(std::shared_ptr<const Trail> trail, const Match& ended) {
  if (exact_ != nullptr || GenerationsOf(trail.get()) > kMostGenerations) return;
  Grave grave{std::move(trail), ended};
  if (graves_.size() < kMostGraves) {
    graves_.push_back(std::move(grave));
  } else {
    graves_[whim_.Below(kMostGraves)] = std::move(grave);
  }
}

}  // namespace yendor::lab
