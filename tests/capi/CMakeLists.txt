# These see only the public header and the shared library, as a host does.
add_executable(test_capi)
yendor_add_folders(test_capi .)
target_compile_definitions(test_capi PRIVATE YENDOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_capi PRIVATE yendor::yendor Catch2::Catch2WithMain Threads::Threads)
add_test(NAME capi COMMAND test_capi)
