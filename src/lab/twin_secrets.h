// The secrets that audit.secret varies, and the rules that may give each of them away.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/rulebook.h"
#include "state/game.h"

namespace yendor::lab::twin {

// What a secret is about. Only one of the first three parts is set.
struct Subject {
  Point at;
  ItemId item = ItemId::kNone;
  MonsterId monster = MonsterId::kNone;
  std::vector<ItemId> kin;  // Items that share the secret, so that any of them may reveal it.
};

struct Secret {
  const char* name;
  // Turns a game into its twin, leaving the caches stale. False, with nothing changed, if the
  // subject has no such secret. It may name the monster that it makes.
  bool (*vary)(Game& game, Subject& subject);
  // These rules may reveal it whenever they apply. Each stands for its sub-rules too; a
  // message key stands for that one part of a rule.
  std::span<const std::string_view> revealing_rules;
  // So may an event of these kinds under any rule, if it involves the subject itself.
  EnumSet<EventKind> revealing_deeds;
  // Monsters know of it, so they may act otherwise in plain sight.
  bool steers_monsters = false;
};

std::span<const Secret> AllSecrets();

}  // namespace yendor::lab::twin
