#include "view/plain_event.h"

#include "view/names.h"

namespace yendor::view {
namespace {

PlainParty Flatten(const Content& content, const Party& party) {
  const auto id = static_cast<uint32_t>(party.id);
  if (party.is_hero) return {id, "hero"};
  return {id, party.present() ? content[party.species].name.c_str() : ""};
}

const char* KindOrLook(const Content& content, const Thing& thing) {
  if (thing.kind != ItemKind::kNone) return content[thing.kind].name.c_str();
  return thing.look != ItemKind::kNone ? AppearanceOf(content[thing.look]).c_str() : "";
}

}  // namespace

PlainEvent Flatten(const Content& content, const Event& event) {
  return {.rule = event.rule->id,
          .key = event.message->key,
          .word = event.word,
          .kind = static_cast<uint8_t>(event.message->kind),
          .alignment = static_cast<uint8_t>(event.alignment),
          .perceived = event.perceived,
          .turn = event.turn,
          .amount = event.amount,
          .actor = Flatten(content, event.actor),
          .target = Flatten(content, event.target),
          .item = {.id = static_cast<uint32_t>(event.item.id),
                   .letter = event.item.letter,
                   .count = event.item.count,
                   .kind = KindOrLook(content, event.item)},
          .from = event.from,
          .to = event.to,
          .path_start = event.path_start,
          .path_length = event.path_length};
}

}  // namespace yendor::view
