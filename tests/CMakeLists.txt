# Each test_*.c is one cmocka program, linked with everything in support/. Each test_*.sh drives
# the command, whose path is its argument.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC migung_io migung PkgConfig::CMOCKA m)

file(GLOB test_programs CONFIGURE_DEPENDS test_*.c)
foreach(source ${test_programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

file(GLOB test_scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${test_scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME ${name} COMMAND bash ${script} $<TARGET_FILE:migung_cli>)
endforeach()

if(MIGUNG_SANITIZE)
  set(sanitize_flag -fsanitize=${MIGUNG_SANITIZE})
endif()
add_test(NAME manual
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh $<TARGET_FILE:migung_cli> ${CMAKE_C_COMPILER}
          ${sanitize_flag} -I${PROJECT_SOURCE_DIR}/include
          $<TARGET_FILE:migung_io> $<TARGET_FILE:migung> ${IO_LIBRARIES_LDFLAGS} -lm)

pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo)
target_link_libraries(test_output_pictures PRIVATE PkgConfig::CAIRO)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
target_link_libraries(test_tiled PRIVATE PkgConfig::JANSSON)
target_link_libraries(test_secrets PRIVATE PkgConfig::JANSSON)

pkg_check_modules(UVTT_READER REQUIRED IMPORTED_TARGET cairo jansson glib-2.0)
target_link_libraries(test_tabletop PRIVATE PkgConfig::UVTT_READER)

# CI runs the soak at length, optimised. These short runs put it under the sanitizers.
add_executable(soak soak/soak.c)
target_link_libraries(soak PRIVATE test_support)
add_test(NAME soak_varied COMMAND soak varied 1000)
add_test(NAME soak_ordinary COMMAND soak ordinary 200)

find_package(Threads REQUIRED)
target_link_libraries(test_paths PRIVATE Threads::Threads)

add_executable(replay catalog/replay.c catalog/digests.c)
target_link_libraries(replay PRIVATE migung)
add_test(NAME catalog
  COMMAND bash -o pipefail -c "\"$0\" <\"$1\" | diff -U1 \"$1\" -" $<TARGET_FILE:replay>
          ${CMAKE_CURRENT_SOURCE_DIR}/catalog/catalog.txt)

# `make guard` builds these against each release. Here they only meet the warnings and the linter.
add_library(guard_sources OBJECT guard/cases.c guard/journeys.c guard/witness.c)
target_link_libraries(guard_sources PRIVATE test_support)

target_sources(test_threads PRIVATE catalog/digests.c)
target_link_libraries(test_threads PRIVATE Threads::Threads)

# These two take the place of the core's own: an arena that allocates for every piece, and a default
# allocator that the test can watch.
add_library(watched_memory OBJECT ../src/base/arena.c ../src/base/memory.c)
target_include_directories(watched_memory PRIVATE ../include ../src)
target_compile_definitions(watched_memory PRIVATE MG_ARENA_BLOCK_SIZE=0 malloc=default_malloc)
set_target_properties(watched_memory PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_sources(test_no_memory PRIVATE catalog/digests.c $<TARGET_OBJECTS:watched_memory>)

# A filled-in flow is judged before any floor is made of it.
target_include_directories(test_flow_proof PRIVATE ../src)
