# scripts/fuzz builds and runs these; docs/libfuzzer.md describes them.

add_library(yendor_fuzz_support OBJECT)
yendor_add_folders(yendor_fuzz_support support)
target_compile_definitions(yendor_fuzz_support PRIVATE YENDOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(yendor_fuzz_support PUBLIC .)
target_link_libraries(yendor_fuzz_support PUBLIC yendor_engine yendor_capi)

set(fuzzers actions api saves bones recordings scenarios content)
foreach(name IN LISTS fuzzers ITEMS seeds)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE yendor_fuzz_support yendor_engine yendor_capi)
endforeach()
foreach(name IN LISTS fuzzers)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

# Their own branches are not worth exploring, and they compile far sooner without.
list(TRANSFORM fuzzers PREPEND fuzz_)
foreach(target IN LISTS fuzzers ITEMS fuzz_seeds yendor_fuzz_support)
  target_compile_options(${target} PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
endforeach()
