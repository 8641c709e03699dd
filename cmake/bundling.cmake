# Makes a binding's package stand alone, with copies of the libraries that a system may lack.

# Installs the target in DESTINATION, and what it loads in DESTINATION/lib.
function(yendor_bundle target destination)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
  # Unlike a RUNPATH, an RPATH also serves the libraries that the target loads.
  target_link_options(${target} PRIVATE "LINKER:--disable-new-dtags")
  install(TARGETS ${target} DESTINATION "${destination}")
  # Each is copied under the name by which it is loaded, since packages hold no links.
  install(CODE "
    file(GET_RUNTIME_DEPENDENCIES MODULES [[$<TARGET_FILE:${target}>]]
         RESOLVED_DEPENDENCIES_VAR libraries
         PRE_INCLUDE_REGEXES yendor absl flatbuffers zstd PRE_EXCLUDE_REGEXES .)
    foreach(library IN LISTS libraries)
      get_filename_component(name \"\${library}\" NAME)
      file(REAL_PATH \"\${library}\" real)
      file(INSTALL \"\${real}\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${destination}/lib\"
           RENAME \"\${name}\")
    endforeach()")
endfunction()
