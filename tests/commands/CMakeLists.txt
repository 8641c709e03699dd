# The command line as users meet it, and checks on the project as a whole.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(changed_rule.cmake)

file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "test_*.py")
foreach(module IN LISTS modules)
  string(REGEX REPLACE "^test_|\\.py$" "" name "${module}")
  add_test(NAME commands.${name} COMMAND Python3::Interpreter -B -m unittest ${module}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(commands.${name} PROPERTIES ENVIRONMENT "YENDOR_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
