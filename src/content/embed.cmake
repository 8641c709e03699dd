# Writes the files in content/ as string literals, which content/built_in.cpp and
# content/embedded_files.cpp include.
foreach(table monsters items roles gods)
  yendor_read_literal("${PROJECT_SOURCE_DIR}/content/${table}.toml" literal)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/embedded/${table}.inc"
       CONTENT "@literal@\n" @ONLY)
endforeach()

yendor_embed_files(levels "${PROJECT_SOURCE_DIR}/content/levels/*.toml")
yendor_embed_files(hideout "${PROJECT_SOURCE_DIR}/content/hideout/*.toml")
yendor_embed_files(pieces "${PROJECT_SOURCE_DIR}/content/pieces/*/*.toml")

# Compiled alone, so that a change to content rebuilds next to nothing.
set_source_files_properties(content/built_in.cpp content/embedded_files.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
