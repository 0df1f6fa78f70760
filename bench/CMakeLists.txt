# Each bench_*.c is one program, linked with the other files here and with the peer, libtcod.
find_package(PkgConfig REQUIRED)
pkg_check_modules(TCOD REQUIRED IMPORTED_TARGET libtcod)

file(GLOB bench_programs CONFIGURE_DEPENDS bench_*.c)
file(GLOB bench_shared CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM bench_shared ${bench_programs})
add_library(bench_support STATIC ${bench_shared})
target_link_libraries(bench_support PUBLIC migung $<TARGET_NAME_IF_EXISTS:migung_io>
                      PkgConfig::TCOD m)

foreach(source ${bench_programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE bench_support)
endforeach()

# This one times the command itself.
if(TARGET migung_cli)
  add_dependencies(bench_sweep migung_cli)
  target_compile_definitions(bench_sweep PRIVATE COMMAND_PATH="$<TARGET_FILE:migung_cli>")
endif()

# This one loads two cores side by side.
target_link_libraries(bench_release PRIVATE ${CMAKE_DL_LIBS})
