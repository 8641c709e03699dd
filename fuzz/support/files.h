// How an input to a loader's target becomes a file.
#pragma once

#include <functional>
#include <string>

#include "store/frame.h"
#include "support/choices.h"

namespace yendor::fuzz {

// The input's first byte. All but the last get past the checksums.
YD_ENUM(Making,
        kForged,    // The rest chooses a sample, and fields of it to alter.
        kPatched,   // The same, and then bytes of its last payload to overwrite.
        kPayload,   // The rest is a payload, which is compressed and framed.
        kResealed,  // The rest is a frame, whose checksums are made good.
        kVerbatim)

// `forge` makes a file from further choices.
std::string MakeFile(store::FileKind kind, Choices& choices,
                     const std::function<std::string()>& forge);

// The payload of the last frame of a sound file.
std::string LastPayload(store::FileKind kind, std::string_view file);

}  // namespace yendor::fuzz
