// Rule assist.start.
#include <array>

#include "rules/assist/assist.h"
#include "rules/assist/table.h"
#include "rules/combat/experience.h"
#include "world/items.h"

namespace yendor::assist {
namespace {

// Apart from the streams of an ordinary hero, and from the dice of play.
constexpr uint32_t kAssistanceStream = 2;

struct Gift {
  const char* kind;
  int8_t enchantment;
};

constexpr auto kGifts = std::to_array<Gift>({{"katana", 7},
                                             {"ring_mail", 3},
                                             {"cloak_of_magic_resistance", 3},
                                             {"shield_of_reflection", 3},
                                             {"helmet", 3},
                                             {"gloves", 3},
                                             {"speed_boots", 3}});

Stream StreamFor(const Game& game) {
  return Stream::For(game.seed, Purpose::kHero, kAssistanceStream);
}

}  // namespace

void Promote(Turn& turn) {
  const Turn::Generating generating(turn, StreamFor(turn.game()));
  turn.Mark(kStart);
  while (turn.hero().level < kHighestLevel) combat::GainLevel(turn, kStart);
}

void Outfit(Turn& turn) {
  const Turn::Generating generating(turn, StreamFor(turn.game()));
  for (Item& item : turn.hero().pack) {
    if (item.worn) DestroyItem(turn, kStart, item);
  }
  for (const Gift& gift : kGifts) {
    const std::optional<ItemKind> kind = turn.content().FindItem(gift.kind);
    if (!kind) continue;
    Item item = NewItem(turn, *kind);
    item.enchantment = gift.enchantment;
    item.buc = Buc::kBlessed;
    item.known = item.buc_known = true;
    CreateItem(turn, kStart, item, Place::Pack())->worn = true;
  }
}

}  // namespace yendor::assist
