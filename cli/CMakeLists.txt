# The command.
file(GLOB cli_sources CONFIGURE_DEPENDS *.c)
add_executable(migung_cli ${cli_sources})
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
target_link_libraries(migung_cli PRIVATE migung_io migung PkgConfig::JANSSON)
set_target_properties(migung_cli PROPERTIES
  OUTPUT_NAME migung
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
