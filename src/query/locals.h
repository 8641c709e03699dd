// The names that mean something only inside a trigger, such as `actor`. triggers/ supplies both.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/dice.h"
#include "state/placed_piece.h"

namespace yendor::query {

// While parsing. Each turns a name into a number that Locals will understand.
class LocalNames {
 public:
  virtual std::optional<size_t> FindNumber(const std::string& name) = 0;
  virtual std::optional<size_t> FindSubject(std::string_view typed) = 0;
  // For suggestions.
  virtual std::vector<std::string> Names() const = 0;

 protected:
  ~LocalNames() = default;
};

// While a trigger runs.
class Locals {
 public:
  virtual int Roll(Dice dice) = 0;
  virtual bool Saves(int level, int needed) = 0;
  virtual int64_t Number(size_t number) = 0;
  virtual Referent First(size_t subject) = 0;
  virtual int64_t Count(size_t subject) = 0;

 protected:
  ~Locals() = default;
};

}  // namespace yendor::query
