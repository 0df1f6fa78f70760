# Each fuzz_*.c is one libFuzzer target. Without MIGUNG_FUZZ they are only compiled, which any
# compiler can do, so that warnings and linters reach them.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz_*.c)

pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
add_library(fuzz_shared STATIC fuzz.c dungeon_properties.c recipe_properties.c)
target_link_libraries(fuzz_shared PUBLIC migung_io migung PkgConfig::GLIB)

foreach(source ${fuzz_sources})
  get_filename_component(name ${source} NAME_WE)
  if(MIGUNG_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_link_libraries(${name} PRIVATE fuzz_shared)
endforeach()

target_link_libraries(fuzz_sweep PRIVATE migung_commands)
target_sources(fuzz_dungeon PRIVATE dungeon_edits.c)
