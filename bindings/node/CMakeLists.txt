# scripts/build-bindings builds this against an installed library, with the headers that came with
# Node itself.
cmake_minimum_required(VERSION 3.25)
project(yendor_node LANGUAGES CXX)
include(../../cmake/bundling.cmake)

find_package(yendor REQUIRED)
execute_process(COMMAND node --print "path.resolve(process.execPath, '../../include')"
                OUTPUT_VARIABLE beside_node OUTPUT_STRIP_TRAILING_WHITESPACE)
find_path(NODE_INCLUDE_DIR node_api.h HINTS "${beside_node}" PATH_SUFFIXES node REQUIRED)

add_library(addon MODULE src/addon.cpp)
set_target_properties(addon PROPERTIES PREFIX "" SUFFIX ".node" CXX_VISIBILITY_PRESET hidden)
target_compile_features(addon PRIVATE cxx_std_20)
target_include_directories(addon SYSTEM PRIVATE "${NODE_INCLUDE_DIR}")
target_link_libraries(addon PRIVATE yendor::yendor)
yendor_bundle(addon dist)
