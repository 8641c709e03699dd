#include "capi/reports.h"

namespace yendor::capi {

yd_event ToC(const view::PlainEvent& event, uint32_t steps_before) {
  return {.kind = event.kind,
          .step = steps_before,
          .turn = event.turn,
          .perceived = event.perceived ? 1U : 0U,
          .amount = event.amount,
          .alignment = event.alignment,
          .actor_id = event.actor.id,
          .target_id = event.target.id,
          .item_id = event.item.id,
          .item_letter = event.item.letter,
          .item_count = event.item.count,
          .from = ToC(event.from),
          .to = ToC(event.to),
          .path_length = event.path_length,
          .rule = event.rule,
          .key = event.key,
          .word = event.word,
          .actor = event.actor.kind,
          .target = event.target.kind,
          .item = event.item.kind};
}

yd_item ToC(const view::ItemEntry& entry) {
  return {entry.object, entry.count, entry.glyph, static_cast<uint16_t>(entry.item_class),
          entry.flags};
}

yd_monster ToC(const view::MonsterEntry& entry) {
  return {entry.id, ToC(entry.at), entry.glyph, static_cast<int16_t>(entry.attitude),
          entry.hp, entry.max_hp};
}

yd_status FillPath(std::span<const Point> path, yd_point* squares, size_t capacity) {
  if (path.size() > capacity) Refuse(YD_SHORT_BUFFER, "the path is longer than the array");
  if (!path.empty()) {
    std::ranges::transform(path, &Need(squares, "squares"), [](Point at) { return ToC(at); });
  }
  return YD_OK;
}

void FillStats(std::span<const int32_t> stats, yd_observation& out) {
  out.stats_count = static_cast<uint32_t>(stats.size());
  std::copy_n(stats.begin(), std::min(out.stats_count, out.stats_capacity), out.stats);
}

void FillMessage(std::string_view message, yd_observation& out) {
  out.message_length = static_cast<uint32_t>(message.size());
  if (out.message_capacity > 0) FillCut(message, {out.message, out.message_capacity});
}

void FillCut(std::string_view text, std::span<char> out) {
  out[CutToFit(text, out.size() - 1).copy(out.data(), out.size())] = '\0';
}

}  // namespace yendor::capi
