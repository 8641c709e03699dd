# yendor_changed is the command with one rule changed, as a later release might change it: a lie to
# the vault's guard costs 2 points of record, not 1. Its vault family comes before the library's on
# the link line, so the library's is never taken.
set(family "${PROJECT_SOURCE_DIR}/src/rules/vault")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${family}/arrival.cpp")
file(READ "${family}/arrival.cpp" source)
string(REPLACE "kNameLie, -1)" "kNameLie, -2)" source "${source}")
file(CONFIGURE OUTPUT changed_arrival.cpp CONTENT "@source@" @ONLY)

file(GLOB unchanged CONFIGURE_DEPENDS "${family}/*.cpp")
list(REMOVE_ITEM unchanged "${family}/arrival.cpp")
add_executable(yendor_changed changed_arrival.cpp ${unchanged} $<TARGET_OBJECTS:yendor_cli>)
add_dependencies(yendor_changed yendor_cli)
target_include_directories(yendor_changed PRIVATE "${PROJECT_SOURCE_DIR}/src")
get_target_property(libraries yendor_cli LINK_LIBRARIES)
target_link_libraries(yendor_changed PRIVATE ${libraries})
set_target_properties(yendor_changed PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      EXPORT_COMPILE_COMMANDS OFF)
