add_executable(example_vault vault.c)
target_compile_options(example_vault PRIVATE -pedantic)
target_link_libraries(example_vault PRIVATE yendor::yendor)
