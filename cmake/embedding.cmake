# Builds text files into a program, as string literals under generated/embedded.

function(yendor_read_literal source result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(READ "${source}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(${result} "\"${bytes}\"" PARENT_SCOPE)
endfunction()

# Writes LIST.inc, which has {"name", "text"}, for each file that matches a pattern.
function(yendor_embed_files list)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(entries "")
  foreach(source IN LISTS sources)
    cmake_path(GET source FILENAME name)
    yendor_read_literal("${source}" literal)
    string(APPEND entries "{\"${name}\", ${literal}},\n")
  endforeach()
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/embedded/${list}.inc"
       CONTENT "@entries@" @ONLY)
endfunction()
