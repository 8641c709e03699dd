# A program of its own, since it replaces operator new.
add_executable(test_allocation allocation_test.cpp)
target_link_libraries(test_allocation PRIVATE yendor_workload yendor_capi yendor_engine
                      Catch2::Catch2WithMain)
add_test(NAME allocation COMMAND test_allocation)
