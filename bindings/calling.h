// Calling the C API from C++, for the bindings that are written in it.
#pragma once

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "yendor/yendor.h"

namespace yendor::binding {

// A status of the bindings' own, far from any that the library may add.
inline constexpr yd_status kClosed = -100;

class Failure : public std::runtime_error {
 public:
  Failure(yd_status status, const std::string& message)
      : std::runtime_error(message), status_(status) {}

  yd_status status() const { return status_; }

 private:
  yd_status status_;
};

inline yd_text TextOf(std::string_view text) { return {text.data(), text.size()}; }

inline yd_status Check(yd_status status, const yd_error& error) {
  if (status < YD_OK) throw Failure(status, error.message);
  return status;
}

// For a function whose last parameter is the error.
template <class Function, class... Arguments>
yd_status Call(Function function, Arguments... arguments) {
  yd_error error;
  return Check(function(arguments..., &error), error);
}

// For one that fills a struct with a `size`.
template <class Struct, class Function, class... Arguments>
Struct Get(Function function, Arguments... arguments) {
  Struct result{.size = sizeof result};
  Call(function, arguments..., &result);
  return result;
}

// For one that fills a list, after saying how long it is.
template <class Fill>
auto Grow(auto list, Fill fill) {
  yd_error error;
  size_t length = 0;
  yd_status status = fill(list, length, error);
  if (status == YD_SHORT_BUFFER) {
    list.resize(length);
    status = fill(list, length, error);
  }
  Check(status, error);
  list.resize(length);
  return list;
}

// For one that fills a buffer. A good guess at the size saves doing its work twice.
template <size_t kGuess = 512, class Function, class... Arguments>
std::string Read(Function function, Arguments... arguments) {
  return Grow(std::string(kGuess, '\0'), [&](std::string& bytes, size_t& length, yd_error& error) {
    yd_buffer buffer{bytes.data(), bytes.size(), 0};
    const yd_status status = function(arguments..., &buffer, &error);
    length = buffer.length;
    return status;
  });
}

inline constexpr size_t kUsualFile = size_t{1} << 16;

inline std::vector<yd_action> LegalActions(yd_game* game) {
  constexpr size_t kUsualActions = 512;
  return Grow(std::vector<yd_action>(kUsualActions),
              [&](auto& actions, size_t& count, yd_error& error) {
                return yd_game_legal_actions(game, actions.data(), actions.size(), &count, &error);
              });
}

inline std::vector<std::string> Suggestions(const yd_game* game) {
  std::vector<std::string> texts(Get<yd_prompt>(yd_game_prompt, game).suggestions);
  for (uint32_t index = 0; index < texts.size(); ++index)
    texts[index] = Read(yd_game_suggestion, game, index + 1);
  return texts;
}

// A recording from a later version may hold numbers that this one cannot name.
inline std::string NameIn(yd_table table, int32_t number) {
  const bool known = static_cast<size_t>(number) < yd_table_size(nullptr, table);
  return known ? Get<yd_entry>(yd_table_entry, nullptr, table, number).name
               : std::to_string(number);
}

// A failed verification is a verdict, and its message comes with it.
inline std::pair<yd_verification, std::string> Verify(const yd_recording* recording,
                                                      const yd_verify_config& config) {
  yd_verification result{.size = sizeof result};
  yd_error error{};
  const yd_status status = yd_recording_verify(recording, nullptr, &config, &result, &error);
  if (status != YD_CHECK_FAILED) Check(status, error);
  return {result, error.message};
}

// Owns a handle until it is closed. Fetch it afresh for each call: whenever the host's own code has
// run, it may have closed it.
template <class Raw, void (*kFree)(Raw*)>
class Handle {
 public:
  // For a function that gives a new handle through the parameter before the error.
  template <class Function, class... Arguments>
  static Handle Make(Function function, Arguments... arguments) {
    Raw* made = nullptr;
    Call(function, arguments..., &made);
    Handle handle;
    handle.raw_.reset(made);
    return handle;
  }

  Raw* get() const {
    if (raw_ == nullptr) throw Failure(kClosed, "it has been closed");
    return raw_.get();
  }
  void Close() { raw_.reset(); }

 private:
  struct Freer {
    void operator()(Raw* raw) const { kFree(raw); }
  };

  std::unique_ptr<Raw, Freer> raw_;
};

using Rules = Handle<yd_rules, yd_rules_free>;
using Game = Handle<yd_game, yd_game_free>;
using Scenario = Handle<yd_scenario, yd_scenario_free>;
using Script = Handle<yd_script, yd_script_free>;
using Recording = Handle<yd_recording, yd_recording_free>;
using Playback = Handle<yd_playback, yd_playback_free>;

// Each file's name and text.
using Files = std::vector<std::pair<std::string, std::string>>;

inline Rules MakeRules(std::string_view ruleset, std::string_view options, const Files& content) {
  std::vector<yd_file> files;
  files.reserve(content.size());
  for (const auto& [name, text] : content) files.push_back({TextOf(name), TextOf(text)});
  const yd_rules_config config{sizeof config, TextOf(ruleset), TextOf(options), files.data(),
                               files.size()};
  return Rules::Make(yd_rules_new, &config);
}

// A game and a playback are read alike, by different functions.
template <class Source>
struct Reader;

template <>
struct Reader<Game> {
  static constexpr auto kEventCount = yd_game_event_count;
  static constexpr auto kEvent = yd_game_event;
  static constexpr auto kEventText = yd_game_event_text;
  static constexpr auto kEventPath = yd_game_event_path;
  static constexpr auto kObserve = yd_game_observe;
  static constexpr auto kItemText = yd_game_item_text;
};

template <>
struct Reader<Playback> {
  static constexpr auto kEventCount = yd_playback_event_count;
  static constexpr auto kEvent = yd_playback_event;
  static constexpr auto kEventText = yd_playback_event_text;
  static constexpr auto kEventPath = yd_playback_event_path;
  static constexpr auto kObserve = yd_playback_observe;
  static constexpr auto kItemText = yd_playback_item_text;
};

// These two are copies, so they stay whole whatever the host does while it converts them.
struct Event {
  yd_event facts;  // Its text is in the strings below.
  std::string rule, key, word, actor, target, item, message;
  std::vector<yd_point> path;
};

struct Observation {
  std::vector<int16_t> glyphs;
  std::string symbols;
  std::vector<uint8_t> colors;
  std::vector<int32_t> stats;
  std::string message;
  std::vector<std::pair<yd_item, std::string>> inventory;
};

template <class Source>
std::vector<Event> EventsOf(const Source& source, yd_view view) {
  using Of = Reader<Source>;
  std::vector<Event> events;
  const size_t count = Of::kEventCount(source.get(), view);
  for (size_t index = 0; index < count; ++index) {
    const auto facts = Get<yd_event>(Of::kEvent, source.get(), view, index);
    std::vector<yd_point> path(facts.path_length);
    Call(Of::kEventPath, source.get(), view, index, path.data(), path.size());
    events.push_back({facts, facts.rule, facts.key, facts.word, facts.actor, facts.target,
                      facts.item, Read(Of::kEventText, source.get(), view, index),
                      std::move(path)});
  }
  return events;
}

template <class Source>
Observation ObservationOf(const Source& source, yd_view view) {
  constexpr uint32_t kMostStats = 256;
  constexpr uint32_t kMostLetters = 52;
  Observation seen{std::vector<int16_t>(YD_SQUARES), std::string(YD_SQUARES, ' '),
                   std::vector<uint8_t>(YD_SQUARES), std::vector<int32_t>(kMostStats)};
  std::vector<yd_item> pack(kMostLetters);
  yd_observation request{.size = sizeof request,
                         .view = view,
                         .glyphs = seen.glyphs.data(),
                         .symbols = seen.symbols.data(),
                         .colors = seen.colors.data(),
                         .stats = seen.stats.data(),
                         .inventory = pack.data(),
                         .stats_capacity = kMostStats,
                         .inventory_capacity = kMostLetters};
  // The first pass mostly suffices, and otherwise tells how long the message is.
  for (uint32_t room = 512; request.message_length >= request.message_capacity;
       room = request.message_length + 1) {
    seen.message.resize(room);
    request.message = seen.message.data();
    request.message_capacity = room;
    Call(Reader<Source>::kObserve, source.get(), &request);
  }
  seen.message.resize(request.message_length);
  seen.stats.resize(std::min(request.stats_count, kMostStats));
  pack.resize(std::min(request.inventory_count, kMostLetters));
  for (const yd_item& item : pack) {
    seen.inventory.emplace_back(item,
                                Read(Reader<Source>::kItemText, source.get(), view, item.object));
  }
  return seen;
}

}  // namespace yendor::binding
