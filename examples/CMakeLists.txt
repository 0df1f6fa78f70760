# Each file is one program, and passes as a test when it exits with 0. The roguelike waits for keys,
# so a script plays it.
file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(source ${examples})
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE migung::io)
  if(name STREQUAL "roguelike")
    set(player bash ${PROJECT_SOURCE_DIR}/tests/roguelike.sh)
  else()
    set(player)
  endif()
  add_test(NAME example_${name} COMMAND ${player} $<TARGET_FILE:example_${name}>)
endforeach()
