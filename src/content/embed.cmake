# Writes the files in content/ as string literals, which content/built_in.cpp and
# content/level_files.cpp include.
foreach(table monsters items roles)
  yendor_read_literal("${PROJECT_SOURCE_DIR}/content/${table}.toml" literal)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/embedded/${table}.inc"
       CONTENT "@literal@\n" @ONLY)
endforeach()

yendor_embed_files(levels "${PROJECT_SOURCE_DIR}/content/levels/*.toml")

# Compiled alone, so that redrawing a level rebuilds next to nothing.
set_source_files_properties(content/level_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
