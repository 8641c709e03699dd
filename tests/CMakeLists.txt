find_package(Catch2 2 REQUIRED)
# Debian's package has this ready built, and conda-forge's only the headers.
if(NOT TARGET Catch2::Catch2WithMain)
  file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(yendor_catch_main STATIC "${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp")
  target_link_libraries(yendor_catch_main PUBLIC Catch2::Catch2)
  add_library(Catch2::Catch2WithMain ALIAS yendor_catch_main)
endif()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" LIST_DIRECTORIES true "*")
list(FILTER folders EXCLUDE REGEX "\\.|^support$")

# Tests take far longer to optimise than to run.
add_compile_options(-O0)

add_library(yendor_test_support OBJECT)
yendor_add_folders(yendor_test_support support)
target_include_directories(yendor_test_support PUBLIC .)
target_compile_definitions(yendor_test_support PUBLIC YENDOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(yendor_test_support PUBLIC yendor_engine Catch2::Catch2WithMain)
yendor_precompile(yendor_test_support <catch2/catch.hpp>)
# An executable's units would be compiled otherwise, and could not share those headers.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set_target_properties(yendor_test_support PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# One program for each folder, so that work on one family rebuilds little. A folder that needs
# something else has a CMakeLists.txt of its own.
foreach(folder IN LISTS folders)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
    continue()
  endif()
  add_executable(test_${folder})
  yendor_add_folders(test_${folder} ${folder})
  target_link_libraries(test_${folder} PRIVATE yendor_test_support yendor_lab yendor_engine)
  yendor_reuse_precompiled(test_${folder} yendor_test_support)
  add_test(NAME ${folder} COMMAND test_${folder})
endforeach()
