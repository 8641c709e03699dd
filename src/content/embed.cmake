# Writes each table in content/ as a string literal, which content/built_in.cpp includes.
foreach(table monsters items roles)
  set(source "${PROJECT_SOURCE_DIR}/content/${table}.toml")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(READ "${source}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/embedded/${table}.inc"
       CONTENT "\"@bytes@\"\n" @ONLY)
endforeach()
