// Answering prompts, and obeying the vault's guard.
#include "bot/goals.h"

namespace yendor::bot {
namespace {

// Those that lay curses come first, since curses are the only lasting harm to an assisted hero.
constexpr std::array kNuisances{"master lich", "lich", "mind flayer", "nothing"};
constexpr std::array kKillers{"soldier ant", "killer bee", "rothe", "nothing"};

std::string Suggestion(const yd_game* game, uint32_t number) {
  std::array<char, 256> text;
  yd_buffer buffer{text.data(), text.size(), 0};
  yd_game_suggestion(game, number, &buffer, nullptr);
  return {text.data(), buffer.length};
}

std::string LetterOf(const Item* item) {
  return {item != nullptr ? static_cast<char>(item->object) : '-'};
}

const Item* ChooseToIdentify(const Mind& mind) {
  for (const ItemClass wanted :
       {ItemClass::kRing, ItemClass::kScroll, ItemClass::kWand, ItemClass::kPotion}) {
    const Item* item = FindIn(mind.senses.pack, [&](const Item& any) {
      return any.item_class == wanted && any.kind.empty();
    });
    if (item != nullptr) return item;
  }
  return nullptr;
}

// Rule base.charge: a second charging would destroy a wand of wishing.
const Item* ChooseToCharge(Mind& mind) {
  Memory& memory = mind.memory;
  const Item* wand = mind.senses.Carried("wand_of_wishing");
  if (wand != nullptr && !memory.wand_recharged) {
    memory.wand_recharged = true;
    memory.wishes_spent = false;
    return wand;
  }
  const Item* bell = mind.senses.Carried("bell_of_opening");
  if (bell == nullptr) return FindIn(mind.senses.pack, IsAttackWand);
  --memory.bell_rings;
  return bell;
}

std::string ChooseVictim(Mind& mind) {
  const auto& victims = mind.assisted() ? kNuisances : kKillers;
  return victims[std::min<size_t>(mind.memory.genocides++, victims.size() - 1)];
}

}  // namespace

std::string ChooseAnswer(Mind& mind, const yd_game* game) {
  yd_prompt prompt{.size = sizeof prompt};
  yd_game_prompt(game, &prompt, nullptr);
  const std::string_view topic = mind.lore.TopicName(prompt.topic);
  if (topic == "wish") return mind.wish.empty() ? "blessed +3 gray dragon scale mail" : mind.wish;
  if (topic == "genocide") return ChooseVictim(mind);
  if (topic == "identify_what") return LetterOf(ChooseToIdentify(mind));
  if (topic == "charge_what") return LetterOf(ChooseToCharge(mind));
  if (topic == "level_teleport_where") return std::to_string(mind.senses.level().depth);
  if (topic == "bribe") return Suggestion(game, prompt.suggestions);  // The whole toll.
  // The first suggestion is the meek one: the true name, "no", no gold, or staying put.
  return Suggestion(game, 1);
}

bool IsEscorted(const Mind& mind) { return mind.senses.turn() < mind.level().escorted_until; }

bool FollowGuard(Mind& mind) {
  if (!IsEscorted(mind)) return false;
  if (mind.senses.stat(YD_STAT_GOLD) > 0) return mind.Do(YD_VERB_DROP, YD_OBJECT_PURSE);
  // In the dark he is out of sight after one step, and exploring leads the same way.
  const Creature* guard = FindIn(mind.senses.creatures, [](const Creature& creature) {
    return creature.species->name == "guard";
  });
  if (guard == nullptr) return Explore(mind, kNearby);
  const Square leader = guard->at;
  if (Distance(mind.at(), leader) == 1) return mind.Wait();
  const Square beside =
      mind.paths().Nearest([&](Square at) { return Distance(at, leader) == 1; }, kLastResort);
  return beside != kNowhere && Walk(mind, beside);
}

}  // namespace yendor::bot
