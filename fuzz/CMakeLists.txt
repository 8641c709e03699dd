# cmake --preset fuzz && cmake --build --preset fuzz
# build/fuzz/fuzz_seeds build/fuzz/corpus
# build/fuzz/fuzz_actions build/fuzz/corpus/actions -max_total_time=600

add_library(yendor_fuzz_support OBJECT starts.cpp)
target_compile_definitions(yendor_fuzz_support PRIVATE YENDOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(yendor_fuzz_support PUBLIC yendor_engine)

foreach(name actions save seeds)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE yendor_fuzz_support yendor_engine)
endforeach()
target_link_options(fuzz_actions PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz_save PRIVATE -fsanitize=fuzzer)
