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

# Most units would otherwise spend a third of their time reading the same headers.
function(yendor_precompile target)
  if(YENDOR_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <functional> <map> <memory>
                              <optional> <span> <string> <variant> <vector>
                              <absl/container/flat_hash_map.h> <absl/status/statusor.h>
                              <absl/strings/str_cat.h> <absl/strings/str_split.h> ${ARGN})
  endif()
endfunction()

function(yendor_reuse_precompiled target source)
  if(YENDOR_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM ${source})
  endif()
endfunction()
