# The command.
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS *.c)
add_executable(migung_cli ${cli_sources})
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
find_package(OpenMP REQUIRED COMPONENTS C)
target_include_directories(migung_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(migung_cli PRIVATE migung_io migung PkgConfig::JANSSON OpenMP::OpenMP_C)
set_target_properties(migung_cli PROPERTIES
  OUTPUT_NAME migung
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
