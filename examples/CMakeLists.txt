# Each file is one program, and passes as a test when it exits with 0.
file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(source ${examples})
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE migung::io)
  add_test(NAME example_${name} COMMAND example_${name})
endforeach()
