# The command.
file(GLOB cli_sources CONFIGURE_DEPENDS *.c)
add_executable(migung_cli ${cli_sources})
target_link_libraries(migung_cli PRIVATE migung_io migung)
set_target_properties(migung_cli PROPERTIES
  OUTPUT_NAME migung
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
