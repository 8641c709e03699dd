file(GLOB families CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" LIST_DIRECTORIES true
     "rules/*")
list(FILTER families EXCLUDE REGEX "\\.")

# In order: a folder includes only those before it, which a test enforces.
set(layers base content state world query worldgen worldgen/pieces rules ${families} triggers turn view audit store store/recording lab)

add_library(yendor_engine OBJECT)
yendor_add_folders(yendor_engine ${layers})
target_include_directories(yendor_engine PUBLIC . "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(yendor_engine PUBLIC yendor_dependencies)
yendor_precompile(yendor_engine)

# The command has these, and the library does not. Whatever links them must link the engine too.
add_library(yendor_lab STATIC)
yendor_add_folders(yendor_lab lab/prove lab/fuzz lab/lint lab/survey)
target_include_directories(yendor_lab PUBLIC .)
target_link_libraries(yendor_lab PUBLIC yendor_dependencies)
yendor_reuse_precompiled(yendor_lab yendor_engine)

include(content/embed.cmake)
include(store/schemas.cmake)

if(YENDOR_SANITIZE)
  # Optimising its instrumented templates would take longer than all the rules do.
  set_source_files_properties(store/inspect.cpp PROPERTIES COMPILE_OPTIONS -O0
                              SKIP_PRECOMPILE_HEADERS ON)
endif()
