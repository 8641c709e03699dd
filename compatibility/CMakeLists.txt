# The client takes the frozen header from beside it, and runs against today's shared library.
add_executable(frozen_client client.c)
target_compile_options(frozen_client PRIVATE -pedantic)
target_link_libraries(frozen_client PRIVATE yendor::yendor)
add_test(NAME compatibility.client COMMAND frozen_client)
