// The caller's side of yd_arrays.
#pragma once

#include <cstdint>
#include <vector>

#include "yendor/yendor.h"

namespace yendor::bench {

// The keys that an agent of the NetHack Learning Environment usually reads, for so many games.
class Arrays {
 public:
  explicit Arrays(size_t rows = 1)
      : glyphs_(rows * YD_ARRAY_MAP),
        stats_(rows * YD_ARRAY_BLSTATS),
        message_(rows * YD_ARRAY_MESSAGE),
        pack_glyphs_(rows * YD_ARRAY_INVENTORY),
        letters_(rows * YD_ARRAY_INVENTORY),
        classes_(rows * YD_ARRAY_INVENTORY) {}

  yd_arrays Request() {
    return {.size = sizeof(yd_arrays),
            .glyphs = glyphs_.data(),
            .blstats = stats_.data(),
            .message = message_.data(),
            .inv_glyphs = pack_glyphs_.data(),
            .inv_letters = letters_.data(),
            .inv_oclasses = classes_.data()};
  }

  int64_t turn() const { return stats_[kTurn]; }

  template <class Visitor>
  void ForEach(Visitor visit) const {
    visit(glyphs_);
    visit(stats_);
    visit(message_);
    visit(pack_glyphs_);
    visit(letters_);
    visit(classes_);
  }

 private:
  static constexpr size_t kTurn = 20;

  std::vector<int16_t> glyphs_;
  std::vector<int64_t> stats_;
  std::vector<uint8_t> message_;
  std::vector<int16_t> pack_glyphs_;
  std::vector<uint8_t> letters_;
  std::vector<uint8_t> classes_;
};

}  // namespace yendor::bench
