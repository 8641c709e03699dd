file(GLOB families CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" LIST_DIRECTORIES true
     "rules/*")
list(FILTER families EXCLUDE REGEX "\\.")

# In order: a folder includes only those before it, which a test enforces.
set(layers base content state query world worldgen rules ${families} turn view audit store store/recording lab lab/prove lab/fuzz lab/survey)

add_library(yendor_engine OBJECT)
yendor_add_folders(yendor_engine ${layers})
target_include_directories(yendor_engine PUBLIC . "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(yendor_engine PUBLIC yendor_dependencies)

include(content/embed.cmake)
include(store/schemas.cmake)

if(YENDOR_SANITIZE)
  # Optimising its instrumented templates would take longer than all the rules do.
  set_source_files_properties(store/inspect.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
