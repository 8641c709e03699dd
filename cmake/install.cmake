# What `cmake --install` gives: the header, both libraries, the command, the schemas, a CMake package
# and a pkg-config file.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(DIRECTORY include/yendor TYPE INCLUDE)
install(DIRECTORY schemas DESTINATION "${CMAKE_INSTALL_DATADIR}/yendor")
install(TARGETS yendor yendor_cli EXPORT yendor INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(TARGETS yendor_static)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/yendor")
install(EXPORT yendor NAMESPACE yendor:: FILE yendor-config.cmake DESTINATION "${package}")
write_basic_package_version_file(yendor-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/yendor-config-version.cmake" DESTINATION "${package}")

# Named outright, since `Requires.private` would also pass on their compiler flags, which cgo refuses.
find_package(PkgConfig REQUIRED)
pkg_check_modules(linked REQUIRED QUIET absl_flat_hash_map absl_statusor absl_strings libzstd)
list(JOIN linked_LIBRARIES " -l" static_libraries)
file(RELATIVE_PATH up_to_prefix "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/")
configure_file(cmake/yendor.pc.in yendor.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/yendor.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
