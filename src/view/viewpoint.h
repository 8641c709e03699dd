// Whose eyes a name, an event or an observation is for.
#pragma once

#include "base/enum.h"

namespace yendor::view {

// Nothing made for kHero rests on what the hero does not know.
YD_ENUM(Viewpoint, kHero, kAllSeeing)

}  // namespace yendor::view
