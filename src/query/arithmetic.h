// Sums within a value, such as `2d6 + hero.level / 2`.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace yendor::query {

enum class Operation : uint8_t { kAdd, kSubtract, kMultiply, kDivide, kRemainder, kMost, kLeast };

struct Split {
  std::string_view left;
  Operation operation = Operation::kAdd;
  std::string_view right;
};

// At the operator that is applied last. Nothing if there is none outside brackets and quotes.
std::optional<Split> SplitAtOperator(std::string_view typed);
// What lies between the commas that are outside brackets.
std::vector<std::string_view> SplitArguments(std::string_view typed);

// It saturates. Nothing for a division by zero.
std::optional<int64_t> Calculate(int64_t left, Operation operation, int64_t right);

}  // namespace yendor::query
