#include "worldgen/decider.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "content/collection.h"
#include "worldgen/table.h"

namespace yendor::worldgen {
namespace {

constexpr int kMostDecisions = 50'000;
constexpr size_t kNoSite = std::numeric_limits<size_t>::max();

std::vector<Point> WestToEast(const BitGrid& squares) {
  std::vector<Point> points;
  squares.ForEach([&points](Point at) { points.push_back(at); });
  std::ranges::sort(points, {}, [](Point at) { return std::pair(at.x, at.y); });
  return points;
}

class Unfolder {
 public:
  explicit Unfolder(Decider& decider) : decider_(decider) {}

  Orders Take() && { return std::move(result_); }

  // `outer` is the site of the group around it, which the reader has made sure of if it is needed.
  void Unfold(const Placement& entry, size_t outer) {
    const auto* group = std::get_if<GroupSpec>(&entry.thing);
    if (group != nullptr && group->grouping == Grouping::kShuffle) {
      if (entry.squares.Count() != std::ssize(group->entries)) {
        entry.where.Refuse("a shuffle's squares must not be stretched");
      }
      for (int left = Repeats(entry); left > 0; --left) Deal(entry, *group);
    } else if (entry.siting == Siting::kEvery) {
      entry.squares.ForEach([&](Point at) { MakeAll(entry, AddSite({.at = at})); });
    } else if (entry.siting == Siting::kAny) {
      for (int left = Repeats(entry); left > 0; --left) Make(entry, AddSite({.area = &entry}));
    } else if (entry.siting == Siting::kHero || outer == kNoSite) {
      // The second is a piece that a scenario with no map leaves to the generator.
      MakeAll(entry, AddSite({.at = decider_.turn().hero().at}));
    } else {
      MakeAll(entry, outer);
    }
  }

 private:
  int Repeats(const Placement& entry) { return decider_.Repeats(entry.terms, entry.where); }

  size_t AddSite(Site site) {
    result_.sites.push_back(std::move(site));
    return result_.sites.size() - 1;
  }

  void MakeAll(const Placement& entry, size_t site) {
    for (int left = Repeats(entry); left > 0; --left) Make(entry, site);
  }

  void Make(const Placement& entry, size_t site) {
    const auto* group = std::get_if<GroupSpec>(&entry.thing);
    if (group == nullptr) {
      result_.sites[site].things.push_back(&entry.thing);
      result_.orders.push_back({.entry = &entry, .site = site});
    } else if (group->grouping == Grouping::kAll) {
      for (const Placement& inner : group->entries) Unfold(inner, site);
    } else if (const Placement* chosen =
                   decider_.OneOf(group->entries, entry.terms.cites, entry.where)) {
      Unfold(*chosen, site);
    }
  }

  // One roll numbers the orders as a dictionary would.
  void Deal(const Placement& entry, const GroupSpec& group) {
    std::vector<const Placement*> deck;
    int orders = 1;
    for (const Placement& card : group.entries) {
      deck.push_back(&card);
      orders *= static_cast<int>(deck.size());
    }
    int rank = decider_.Settle({1, orders}, entry.terms.cites, Decision::kChoice) - 1;
    for (const Point at : WestToEast(entry.squares)) {
      orders /= static_cast<int>(deck.size());
      const auto card = deck.begin() + rank / orders;
      rank %= orders;
      Unfold(**card, AddSite({.at = at}));
      deck.erase(card);
    }
  }

  Decider& decider_;
  Orders result_;
};

}  // namespace

const Rule& Decider::RuleOf(const Citation& cites) const {
  if (rule_ != nullptr) return *rule_;
  return cites.rule != nullptr ? *cites.rule : kFixedLevel;
}

const Roll& Decider::RollOf(const Citation& cites, Decision decision) const {
  constexpr std::array kUsual{&kEntryChance, &kEntryNumber, &kEntryChoice, &kEntryCount,
                              &kEntrySquare};
  if (cites.rolls[decision] != nullptr) return *cites.rolls[decision];
  if (roll_ != nullptr) return *roll_;
  const Declarations* file = cites.rule != nullptr ? cites.rule->file : nullptr;
  return file != nullptr ? file->roll() : *kUsual[IndexOf(decision)];
}

const God* Decider::god() const {
  const TextId name = piece_ != 0 ? turn_.level().pieces[piece_ - 1].god : TextId::kNone;
  return name != TextId::kNone ? FindGod(turn_.content(), turn_.game().texts[name]) : nullptr;
}

int Decider::Repeats(const Terms& terms, const Location& where) {
  const int number = Holds(terms.when) ? Settle(terms.number, terms.cites, Decision::kNumber) : 0;
  Spend(std::max(number, 1), where);
  const auto [chances, out_of] = terms.odds;
  if (chances == out_of) return number;
  int passed = 0;
  for (int left = number; left > 0; --left) {
    if (turn_.Chance(RollOf(terms.cites, Decision::kChance), chances, out_of)) ++passed;
  }
  return passed;
}

int Decider::Settle(Amount amount, const Citation& cites, Decision decision) const {
  if (amount.least == amount.most) return amount.least;
  if (amount.dice.count > 0) {
    return amount.least - amount.dice.count + turn_.Sum(RollOf(cites, decision), amount.dice);
  }
  return turn_.Range(RollOf(cites, decision), amount.least, amount.most);
}

size_t Decider::Choose(std::span<const int> weights, const Citation& cites) const {
  int rest =
      Settle({1, std::accumulate(weights.begin(), weights.end(), 0)}, cites, Decision::kChoice);
  size_t index = 0;
  while ((rest -= weights[index]) > 0) ++index;
  return index;
}

bool Decider::Holds(const Proviso& proviso) const {
  const auto is_set = [this](const std::pair<Option, bool>& wanted) {
    return turn_.game().ruleset->altered_options.Has(wanted.first) == wanted.second;
  };
  return std::ranges::all_of(proviso.options, is_set) && proviso.depths.Has(turn_.game().depth()) &&
         (proviso.roles.empty() || std::ranges::count(proviso.roles, turn_.hero().role) > 0) &&
         (proviso.levels == EnumSet<Special>{} || proviso.levels.Has(turn_.level().special));
}

void Decider::Spend(int64_t decisions, const Location& where) {
  decisions_ += decisions;
  if (decisions_ > kMostDecisions) {
    where.Refuse("a file's entries may be tried at most " + std::to_string(kMostDecisions) +
                 " times in all; lower a \"number\", or use \"in\" for \"at\"");
  }
}

Orders SettleOrders(Decider& decider, const std::vector<Placement>& placements) {
  Unfolder unfolder(decider);
  for (const Placement& entry : placements) unfolder.Unfold(entry, kNoSite);
  return std::move(unfolder).Take();
}

}  // namespace yendor::worldgen
