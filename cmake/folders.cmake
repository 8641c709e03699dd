# Adds the sources of each folder, and not of its subfolders, to a target. Under YENDOR_UNITY a
# folder is one unit, so the names in its files' unnamed namespaces must differ.
function(yendor_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    target_sources(${target} PRIVATE ${sources})
    if(sources)
      set_source_files_properties(${sources} PROPERTIES UNITY_GROUP "${group}")
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${YENDOR_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
