# Compiler settings for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_compile_options(
  -Wall -Wextra -Wshadow
  -Wno-missing-field-initializers # Leaving fields out of a designated initializer is the point.
  -fsigned-char                   # As on x86-64, so that aarch64 gives the same results.
  "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")

# gcc 12 wrongly warns that the names which base/enum.h packs into one array lack their NULs.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)

# By default gcc clears and copies an event or a set of squares with `rep` instructions, whose
# start-up costs more than the work.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mstringop-strategy=libcall)
  # It also packs the two halves of a Point into a vector, only to take them out again.
  add_compile_options(-fno-tree-slp-vectorize)
endif()

# Sets of squares are counted all the time, and x86-64 has had an instruction for it since 2008.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mpopcnt)
endif()

if(YENDOR_SANITIZE)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  # These check every use of a pointer, which is slow to compile; ASan sees most of their faults.
  add_compile_options(-fno-sanitize=alignment,function,null,object-size,pointer-overflow,vptr)
  # Tracing comparisons would slow the targets several times over, to learn of magic numbers that
  # their mutators and dictionary already know.
  add_compile_options(-fno-sanitize-coverage=trace-cmp,stack-depth)
  add_link_options(-fsanitize=address,undefined)
endif()
