// The rules and rolls that a file of content declares, as a family's table does for code.
#pragma once

#include <deque>
#include <string>

#include "base/rulebook.h"

namespace yendor {

// Events and traces point into it, so it never moves.
class Declarations {
 public:
  Declarations(const std::string& id, const std::string& text) {
    AddRule(id, text);
    rolls_.push_back({&rule(), rule().id, "Whatever it leaves to the dice under no other name."});
  }
  ~Declarations() = default;
  Declarations(const Declarations&) = delete;
  Declarations& operator=(const Declarations&) = delete;

  void AddRule(const std::string& id, const std::string& text) {
    rules_.push_back({Keep(id), Keep(text), this});
  }
  void AddRuleWithRoll(const std::string& id, const std::string& text) {
    AddRule(id, text);
    rolls_.push_back({&rules_.back(), rules_.back().id, "Whatever it leaves to the dice."});
  }
  void AddRoll(const std::string& part, const std::string& text) {
    rolls_.push_back({&rule(), Keep(rule().id + (":" + part)), Keep(text)});
  }

  // The file's own rule, and the roll that is named after it.
  const Rule& rule() const { return rules_.front(); }
  const Roll& roll() const { return rolls_.front(); }
  const std::deque<Rule>& rules() const { return rules_; }
  const std::deque<Roll>& rolls() const { return rolls_; }

 private:
  const char* Keep(std::string text) { return texts_.emplace_back(std::move(text)).c_str(); }

  std::deque<std::string> texts_;
  std::deque<Rule> rules_;
  std::deque<Roll> rolls_;
};

}  // namespace yendor
