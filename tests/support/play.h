// Plays a scenario in a test. This header leaves the engine's types out, so that rule tests compile
// quickly and say only what a user's scenario could.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "catch2/catch.hpp"

namespace yendor {
struct Game;
struct EventLog;
}  // namespace yendor

namespace yendor::test {

// A user's content: each file's name and text.
using Files = std::vector<std::pair<std::string, std::string>>;
// Empty if it loads.
std::string RefusalOfContent(const Files& files);

// Every step is audited. Anything that goes wrong fails the test, with the transcript so far.
class Play {
 public:
  // Starts the scenario and runs its script, if it has one. The keys in `changes`, which is TOML
  // too, replace the scenario's own; tables such as `hero` and `force` are merged key by key.
  explicit Play(std::string_view scenario, std::string_view changes = "");
  // The same, for a host that has `bones` stored, as returned by Bones().
  static Play WithBones(const std::string& bones, std::string_view scenario,
                        std::string_view changes = "");
  static Play WithContent(const Files& files, std::string_view scenario,
                          std::string_view changes = "");
  Play(const Play& other);
  Play& operator=(const Play& other);
  ~Play();

  // Runs script lines, parted by newlines or by ";".
  Play& Run(std::string_view script);
  // The error that a line gives; the test fails if it gives none.
  std::string ErrorOf(std::string_view line);

  // Any value that `expect` can name.
  int64_t Number(std::string_view value) const;
  std::string Word(std::string_view value) const;

  // Of the latest action line.
  int Fired(std::string_view rule) const;
  bool Said(std::string_view message_key) const;
  // What the hero perceived of it: one "rule key: message" for each event.
  std::vector<std::string> HeroEvents() const;

  // The true map without creatures or items, or the hero's view of it, cropped to the scenario's
  // map if it has one. Rows end in "\n" with no trailing spaces.
  std::string Terrain() const;
  std::string HeroView() const;

  // The record that the game's death left, as bytes; empty if it left none.
  std::string Bones() const;

  // For the few tests that must look deeper.
  Game& game();
  const EventLog& log() const;

 private:
  struct Session;
  explicit Play(std::unique_ptr<Session> session);

  std::unique_ptr<Session> session_;
};

}  // namespace yendor::test
