# Generates the verifiers and the embedded binary schemas that store/schema.cpp includes. They
# assert the exact version of FlatBuffers, so they are made at build time.
set(schemas "${PROJECT_SOURCE_DIR}/schemas")
set(generated "${PROJECT_BINARY_DIR}/generated/schemas")
set(headers state save save_bfbs recording recording_bfbs)
list(TRANSFORM headers PREPEND "${generated}/")
list(TRANSFORM headers APPEND "_generated.h")

add_custom_command(
  OUTPUT ${headers}
  COMMAND "${FLATC}" --cpp -o "${generated}" state.fbs
  COMMAND "${FLATC}" --cpp --bfbs-gen-embed -o "${generated}" save.fbs recording.fbs
  DEPENDS "${schemas}/state.fbs" "${schemas}/save.fbs" "${schemas}/recording.fbs"
  WORKING_DIRECTORY "${schemas}"
  VERBATIM)
add_custom_target(yendor_generated DEPENDS ${headers})
add_dependencies(yendor_engine yendor_generated)
