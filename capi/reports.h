// Events and observations in C's terms, which a game and a playback report alike.
#pragma once

#include <span>

#include "capi/sized.h"
#include "view/lists.h"
#include "view/plain_event.h"

namespace yendor::capi {

yd_event ToC(const view::PlainEvent& event, uint32_t steps_before);
yd_item ToC(const view::ItemEntry& entry);
yd_monster ToC(const view::MonsterEntry& entry);

yd_status FillPath(std::span<const Point> path, yd_point* squares, size_t capacity);
void FillStats(std::span<const int32_t> stats, yd_observation& out);
void FillMessage(std::string_view message, yd_observation& out);

// As much as fits, and a NUL.
void FillCut(std::string_view text, std::span<char> out);

}  // namespace yendor::capi
