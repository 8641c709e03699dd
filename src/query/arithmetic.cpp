#include "query/arithmetic.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "content/terms.h"
#include "query/vocabulary.h"
#include "state/hero.h"

namespace yendor::query {
namespace {

// In the order of Operation.
constexpr std::string_view kOperators = "+-*/%";

template <class Visitor>
void ForEachOutermost(std::string_view typed, Visitor visit) {
  int depth = 0;
  bool quoted = false;
  for (size_t index = 0; index < typed.size(); ++index) {
    if (typed[index] == '"') quoted = !quoted;
    if (quoted) continue;
    if (typed[index] == '(') ++depth;
    if (depth == 0) visit(index);
    if (typed[index] == ')') --depth;
  }
}

// Names may hold hyphens and a map's symbols, so an operator stands between spaces, or after dice.
bool IsOperatorAt(std::string_view typed, size_t index) {
  if (index == 0 || index + 1 == typed.size()) return false;
  if (absl::ascii_isspace(typed[index - 1])) return absl::ascii_isspace(typed[index + 1]);
  const std::string_view before = typed.substr(0, index);
  return ParseDice(before.substr(before.find_last_of(' ') + 1)).has_value();
}

}  // namespace

std::optional<Split> SplitAtOperator(std::string_view typed) {
  std::optional<Split> split;
  ForEachOutermost(typed, [&](size_t index) {
    const size_t sign = kOperators.find(typed[index]);
    if (sign == std::string_view::npos || !IsOperatorAt(typed, index)) return;
    const auto operation = static_cast<Operation>(sign);
    if (split && split->operation <= Operation::kSubtract && operation > Operation::kSubtract)
      return;
    split = {typed.substr(0, index), operation, typed.substr(index + 1)};
  });
  return split;
}

std::vector<std::string_view> SplitArguments(std::string_view typed) {
  std::vector<std::string_view> arguments;
  size_t start = 0;
  ForEachOutermost(typed, [&](size_t index) {
    if (typed[index] != ',') return;
    arguments.push_back(Trimmed(typed.substr(start, index - start)));
    start = index + 1;
  });
  arguments.push_back(Trimmed(typed.substr(start)));
  return arguments;
}

std::optional<int64_t> Calculate(int64_t left, Operation operation, int64_t right) {
  const auto limited = [](int64_t number) {
    return std::clamp<int64_t>(number, -kLargestStat, kLargestStat);
  };
  left = limited(left);
  right = limited(right);
  switch (operation) {
    case Operation::kAdd:
      return limited(left + right);
    case Operation::kSubtract:
      return limited(left - right);
    case Operation::kMultiply:
      return limited(left * right);
    case Operation::kDivide:
      return right == 0 ? std::nullopt : std::optional(left / right);
    case Operation::kRemainder:
      return right == 0 ? std::nullopt : std::optional(left % right);
    case Operation::kMost:
      return std::max(left, right);
    case Operation::kLeast:
      return std::min(left, right);
  }
  return std::nullopt;
}

}  // namespace yendor::query
