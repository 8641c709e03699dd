// xxHash, compiled in.
#pragma once

#define XXH_INLINE_ALL
// With gcc on Arm, xxHash 0.8.1 otherwise reads through packed structs. That breaks the rules of
// aliasing, and the optimiser then hashes numbers before they have been stored.
#define XXH_FORCE_MEMORY_ACCESS 0
#include "xxhash.h"  // IWYU pragma: export
