# scripts/install-dependencies lists the Debian package for each of these.

find_package(absl REQUIRED)
find_package(CLI11 REQUIRED)
find_package(FlatBuffers REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED) # For the command alone: browsers can inflate, but few can read zstd.
find_package(zstd REQUIRED)
find_program(FLATC flatc REQUIRED)

# These two are compiled in from their headers.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_library(yendor_dependencies INTERFACE)
target_include_directories(yendor_dependencies SYSTEM INTERFACE
                           "${TOML_INCLUDE_DIR}" "${XXHASH_INCLUDE_DIR}")
target_link_libraries(yendor_dependencies INTERFACE
                      absl::flat_hash_map absl::flat_hash_set absl::statusor absl::strings
                      flatbuffers::flatbuffers nlohmann_json::nlohmann_json Threads::Threads
                      zstd::libzstd_shared)
