// Settles what a blueprint leaves to the dice. Use it within CatchBadInput.
#pragma once

#include <span>
#include <vector>

#include "content/blueprint.h"
#include "content/god.h"
#include "world/turn.h"

namespace yendor::worldgen {

// A scenario is refused for what cannot be. A level file, which must build whatever has happened in
// the game, does without; and so do a piece and a trigger. The linter builds as they do, but is
// told.
enum class Author : uint8_t { kScenario, kLevelFile, kLinter };

class Decider {
 public:
  // `piece` is the number of the placed piece whose tags its things bear.
  Decider(Turn& turn, Author author, uint8_t piece = 0)
      : turn_(turn), author_(author), piece_(piece) {}

  Turn& turn() const { return turn_; }
  Author author() const { return author_; }
  bool strict() const { return author_ == Author::kScenario; }
  uint8_t piece() const { return piece_; }
  // For whom its piece was drawn; null if for none.
  const God* god() const;

  // For entries that cite none of their own, in place of those of their file.
  void Cite(const Rule& rule, const Roll& roll) {
    rule_ = &rule;
    roll_ = &roll;
  }
  const Rule& RuleOf(const Citation& cites) const;
  const Roll& RollOf(const Citation& cites, Decision decision) const;

  // Lets a refusal through only to an author who is there to read it.
  template <class Work>
  void Attempt(Work work) const {
    try {
      work();
    } catch (const BadInput&) {
      if (author_ != Author::kLevelFile) throw;
    }
  }

  // How often an entry is made, by its `when`, `number` and `chance`.
  int Repeats(const Terms& terms, const Location& where);
  int Settle(Amount amount, const Citation& cites, Decision decision) const;
  // An index into the weights, of which one must be above 0.
  size_t Choose(std::span<const int> weights, const Citation& cites) const;

  // One of the entries whose `when` holds, by weight. Null if there is none.
  template <class Entry>
  const Entry* OneOf(const std::vector<Entry>& entries, const Citation& cites,
                     const Location& where) {
    Spend(std::ssize(entries), where);
    std::vector<int> weights;
    for (const Entry& entry : entries)
      weights.push_back(Holds(entry.terms.when) ? entry.terms.weight : 0);
    if (std::ranges::count(weights, 0) == std::ssize(weights)) return nullptr;
    return &entries[Choose(weights, cites)];
  }

  // Evenly, from a list that is not empty.
  template <class Value>
  Value AnyOf(const std::vector<Value>& values, const Citation& cites) const {
    return values[Settle({1, static_cast<int>(values.size())}, cites, Decision::kChoice) - 1];
  }

 private:
  bool Holds(const Proviso& proviso) const;
  // Nested entries multiply, so their work is bounded as a whole.
  void Spend(int64_t decisions, const Location& where);

  Turn& turn_;
  Author author_;
  uint8_t piece_;
  const Rule* rule_ = nullptr;
  const Roll* roll_ = nullptr;
  int64_t decisions_ = 0;
};

// A square that one or more things share.
struct Site {
  Point at;                         // Nowhere while a random one is still to be drawn.
  const Placement* area = nullptr;  // The entry whose `in` it is drawn from; null if it is fixed.
  std::vector<const ThingSpec*> things;
};

// One thing to build, once.
struct Order {
  const Placement* entry = nullptr;
  size_t site = 0;
};

struct Orders {
  std::vector<Site> sites;
  std::vector<Order> orders;  // As written.
};

// Unfolds every group, and every entry that is made more than once.
Orders SettleOrders(Decider& decider, const std::vector<Placement>& placements);

}  // namespace yendor::worldgen
