# A project of a user's, which finds the installed library.
cmake_minimum_required(VERSION 3.25)
project(yendor_user LANGUAGES C)
find_package(yendor 1.0 REQUIRED)

add_executable(vault ../../examples/vault.c)
target_link_libraries(vault PRIVATE yendor::yendor)

add_executable(vectors vectors.c)
target_link_libraries(vectors PRIVATE yendor::yendor)
