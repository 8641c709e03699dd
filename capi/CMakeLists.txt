add_library(yendor_capi OBJECT)
yendor_add_folders(yendor_capi .)
target_include_directories(yendor_capi PUBLIC ../include PRIVATE ..)
target_compile_definitions(yendor_capi PRIVATE YENDOR_VERSION="${PROJECT_VERSION}")
target_link_libraries(yendor_capi PRIVATE yendor_engine)
# exports.map hides everything but the API.
set_target_properties(yendor_capi PROPERTIES CXX_VISIBILITY_PRESET default)

add_library(yendor SHARED)
add_library(yendor_static STATIC)
foreach(library yendor yendor_static)
  target_sources(${library} PRIVATE $<TARGET_OBJECTS:yendor_capi> $<TARGET_OBJECTS:yendor_engine>)
  target_include_directories(${library} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  target_link_libraries(${library} PRIVATE yendor_dependencies)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME yendor LINKER_LANGUAGE CXX)
endforeach()

set_target_properties(yendor PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                      LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_options(yendor PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
                    "LINKER:--as-needed")
add_library(yendor::yendor ALIAS yendor)
