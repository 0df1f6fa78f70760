# The command. All but its main is a library, from which packaging/ also makes the man page.
pkg_check_modules(CLI_LIBRARIES REQUIRED IMPORTED_TARGET jansson glib-2.0)
find_package(OpenMP REQUIRED COMPONENTS C)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM cli_sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(migung_commands STATIC ${cli_sources})
target_include_directories(migung_commands PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(migung_commands PUBLIC migung_io
                      PRIVATE PkgConfig::CLI_LIBRARIES OpenMP::OpenMP_C)

add_executable(migung_cli main.c)
target_link_libraries(migung_cli PRIVATE migung_commands)
set_target_properties(migung_cli PROPERTIES
  OUTPUT_NAME migung
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
