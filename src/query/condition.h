// What `expect`, an invariant or a goal asserts: comparisons joined by `and`, and at most one
// `implies`, as in `count(guard) > 0 and hero.gold == 0 implies guard.hostile == 0`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "query/value.h"

namespace yendor::query {

enum class Relation : uint8_t { kEqual, kUnequal, kAtMost, kAtLeast, kLess, kGreater };

// It is false, whatever the relation, if either side belongs to something that is not there.
struct Comparison {
  Value left;
  Relation relation = Relation::kEqual;
  Value right;

  bool Holds(const Context& context) const;
};

class Condition {
 public:
  static absl::StatusOr<Condition> Parse(const Vocabulary& known, std::string_view typed);

  // It neither allocates nor looks up a name.
  bool Holds(const Context& context) const;
  // Why it does not hold: "hero.hp = 3", or "no guard here".
  std::string Findings(const Context& context) const;

  // The premises, and then the claims.
  std::vector<Comparison> comparisons() const;
  const std::string& text() const { return text_; }

 private:
  std::vector<Comparison> premises_;
  std::vector<Comparison> claims_;
  std::string text_;
};

}  // namespace yendor::query
