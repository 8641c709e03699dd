#include "bot/mind.h"

#include "bot/goals.h"

namespace yendor::bot {

Mind::Mind(const Lore& known, yd_game* game, const Host& host)
    : lore(known), game_(game), host_(host) {
  yd_summary summary{.size = sizeof summary};
  yd_game_summary(game, &summary, nullptr);
  assisted_ = summary.assisted != 0;
  senses.Observe(lore, game, true);
  memory.Update(lore, senses, {});
}

void Mind::Settle(yd_status status, const yd_error& error, const yd_action& action) {
  ++steps_;
  paths_are_fresh_ = false;
  if (status == YD_REJECTED) throw GivingUp(std::string("an illegal action: ") + error.message);
  if (status < YD_OK) throw EngineFault(error.message);
  const bool is_routine =
      action.verb == YD_VERB_MOVE || action.verb == YD_VERB_SEARCH || action.verb == YD_VERB_ATTACK;
  senses.Observe(lore, game_, !is_routine);
  memory.pack_changed = memory.pack_changed || !is_routine;
  if (status == YD_NEEDS_BONES) {
    memory.Update(lore, senses, action);
    host_.supply_bones ? host_.supply_bones()
                       : static_cast<void>(yd_game_supply_bones(game_, {}, nullptr));
    senses.Observe(lore, game_, true);
    // A portal was stepped on before the wait, and is now underfoot.
    memory.Update(lore, senses, {.verb = action.verb});
  } else {
    memory.Update(lore, senses, action);
  }
  if (senses.stat(YD_STAT_STATUS) != YD_GAME_PLAYING) throw GameOver();
}

bool Mind::Do(uint32_t verb, uint32_t object, uint32_t target, int count) {
  yd_error error;
  const yd_action action{verb, object, target, count};
  Settle(yd_game_step(game_, &action, &error), error, action);
  while (senses.stat(YD_STAT_PROMPT) != 0) {
    const std::vector<yd_event> earlier = senses.events;
    const std::string answer = ChooseAnswer(*this, game_);
    Settle(yd_game_answer(game_, {answer.data(), answer.size()}, &error), error, {});
    senses.events.insert(senses.events.begin(), earlier.begin(), earlier.end());
  }
  return true;
}

Paths& Mind::paths() {
  if (!paths_are_fresh_) paths_.Restart(lore, senses, level(), MeansOf(*this));
  paths_are_fresh_ = true;
  return paths_;
}

}  // namespace yendor::bot
