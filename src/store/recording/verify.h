// Plays a recording's inputs again from its start, and compares everything that it stores.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "content/scenario.h"
#include "store/recording/difference.h"
#include "store/recording/recording.h"

namespace yendor::store {

// kOtherRevision is a difference in a step recorded under another revision of the rules. These
// numbers are public: only append.
YD_ENUM(Verdict, kVerified, kDiffers, kOtherRevision, kCutShort, kNotStandard)

struct Scrutiny {
  bool standard = false;
  std::span<const std::string_view> bones;  // Those that a standard game may use.
  ScenarioOverrides other_rules;            // Its options replace the recorded ones.
};

struct Verification {
  Verdict verdict = Verdict::kVerified;
  uint32_t step = 0;      // Where it stopped: the first that differs, or else the last.
  uint32_t reworded = 0;  // Steps whose facts agree, but not their words.
  uint64_t hash = 0;      // Of the game there.
  Difference difference;  // Unless it is verified, the explanation is of the verdict.
};

// It fails only if the file cannot be read.
absl::StatusOr<Verification> Verify(const Recording& recording,
                                    const std::shared_ptr<const Content>& content,
                                    const Scrutiny& scrutiny = {});

}  // namespace yendor::store
