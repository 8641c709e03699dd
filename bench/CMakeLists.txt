add_library(yendor_workload OBJECT workload.cpp)
target_include_directories(yendor_workload PUBLIC .. ../include)
target_link_libraries(yendor_workload PUBLIC yendor_engine)

add_executable(bench_walker walker.cpp)
target_link_libraries(bench_walker PRIVATE yendor_workload yendor_capi yendor_engine)
