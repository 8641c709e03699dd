add_library(yendor_workload OBJECT workload.cpp)
target_include_directories(yendor_workload PUBLIC .. ../include)
target_link_libraries(yendor_workload PUBLIC yendor_engine)

foreach(name walker recordings triggers)
  add_executable(bench_${name} ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE yendor_workload yendor_capi yendor_engine)
endforeach()
