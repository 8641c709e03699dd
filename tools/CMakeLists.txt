# The bot knows the engine only by its public header.
add_library(yendor_bot STATIC)
yendor_add_folders(yendor_bot bot)
target_include_directories(yendor_bot PRIVATE . ../include)

# The commands in cli/ use the C API alone; those in cli/lab/ may reach into src/.
# main.cpp stays out of the unity build: CLI11 is slow to compile, and flags seldom change.
add_executable(yendor_cli)
yendor_add_folders(yendor_cli cli cli/replay cli/lab)
set_source_files_properties(cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(yendor_cli PRIVATE . .. ../src "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(yendor_cli PRIVATE yendor_bot yendor_lab yendor_static yendor_dependencies CLI11::CLI11
                      ZLIB::ZLIB)
target_link_options(yendor_cli PRIVATE "LINKER:--as-needed")
set_target_properties(yendor_cli PROPERTIES OUTPUT_NAME yendor EXPORT_NAME command)
add_executable(yendor::command ALIAS yendor_cli)

# The situations that `yendor fuzz` varies when it is given none.
yendor_embed_files(fuzz_samples "${PROJECT_SOURCE_DIR}/examples/*.toml"
                   "${PROJECT_SOURCE_DIR}/fuzz/starts/*.toml")

# The page that `yendor replay --html` writes.
yendor_embed_files(page_files cli/replay/page/*.html cli/replay/page/*.css cli/replay/page/*.js)
