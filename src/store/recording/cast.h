// The creatures that a track has named. Monsters act in order of id, turn after turn, so each is
// usually a short way past the one named before.
#pragma once

#include <algorithm>
#include <vector>

#include "view/plain_event.h"

namespace yendor::store {

class Cast {
 public:
  struct Member {
    view::PlainParty party;
    Point at;  // Where its latest move ended.
  };

  size_t size() const { return members_.size(); }
  const Member& operator[](size_t place) const { return members_[place]; }

  // Where it is, or would go.
  size_t PlaceOf(uint32_t id) const {
    const auto found = std::ranges::lower_bound(
        members_, id, {}, [](const Member& member) { return member.party.id; });
    return static_cast<size_t>(found - members_.begin());
  }
  bool Has(size_t place, uint32_t id) const {
    return place < size() && members_[place].party.id == id;
  }

  size_t DistanceTo(size_t place) const {
    return place >= latest_ ? place - latest_ : place + size() - latest_;
  }
  Member& Advance(size_t distance) {
    latest_ += distance;
    if (latest_ >= size()) latest_ -= size();
    return members_[latest_];
  }

  // Null if there is no room, which keeps a forged file from making this slow.
  Member* Admit(const view::PlainParty& party) {
    constexpr size_t kMostMembers = 4096;
    const size_t place = PlaceOf(party.id);
    if (!Has(place, party.id)) {
      if (size() == kMostMembers) return nullptr;
      members_.emplace(members_.begin() + static_cast<ptrdiff_t>(place));
    }
    latest_ = place;
    return &(members_[place] = {party});
  }

 private:
  std::vector<Member> members_;
  size_t latest_ = 0;
};

}  // namespace yendor::store
