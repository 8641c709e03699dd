cmake_minimum_required(VERSION 3.25)
project(yendor VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A deterministic rules engine for a NetHack-style dungeon")

option(YENDOR_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(YENDOR_FUZZERS "Build the libFuzzer targets, and everything under ASan and UBSan" OFF)
option(YENDOR_UNITY "Compile each folder as one unit, which is several times quicker" ON)

include(cmake/settings.cmake)
include(cmake/dependencies.cmake)
include(cmake/folders.cmake)

add_subdirectory(src)
add_subdirectory(capi)
add_subdirectory(tools)
add_subdirectory(examples)
add_subdirectory(bench)
if(YENDOR_FUZZERS)
  add_subdirectory(fuzz)
endif()
if(YENDOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
