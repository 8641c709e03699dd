# `pip install .` builds this as part of the whole project. The tests build it alone, against an
# installed library.
cmake_minimum_required(VERSION 3.25)
project(yendor_python LANGUAGES CXX)
include(../../cmake/bundling.cmake)

if(PROJECT_IS_TOP_LEVEL)
  find_package(yendor REQUIRED)
  install(IMPORTED_RUNTIME_ARTIFACTS yendor::command RUNTIME DESTINATION yendor)
else()
  yendor_bundle(yendor_cli yendor)
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
find_package(nanobind REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native NB_SUPPRESS_WARNINGS ${sources})
target_compile_features(_native PRIVATE cxx_std_20)
target_link_libraries(_native PRIVATE yendor::yendor Python::NumPy)
set_target_properties(_native PROPERTIES UNITY_BUILD ON LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
yendor_bundle(_native yendor)
