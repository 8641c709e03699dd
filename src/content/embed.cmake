# Writes the files in content/ as string literals, which content/built_in.cpp and
# content/level_files.cpp include.
function(yendor_read_literal source result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(READ "${source}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(${result} "\"${bytes}\"" PARENT_SCOPE)
endfunction()

foreach(table monsters items roles)
  yendor_read_literal("${PROJECT_SOURCE_DIR}/content/${table}.toml" literal)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/embedded/${table}.inc"
       CONTENT "@literal@\n" @ONLY)
endforeach()

file(GLOB level_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/levels/*.toml")
set(levels "")
foreach(source IN LISTS level_files)
  cmake_path(GET source FILENAME name)
  yendor_read_literal("${source}" literal)
  string(APPEND levels "{\"${name}\", ${literal}},\n")
endforeach()
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/embedded/levels.inc" CONTENT "@levels@" @ONLY)

# Compiled alone, so that redrawing a level rebuilds next to nothing.
set_source_files_properties(content/level_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
