# What `cmake --install` lays down. No file names the prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/migung)
set(data_folder ${CMAKE_INSTALL_DATADIR}/migung)

# Installs the static and shared library TARGET, called NAME, with its header and package files.
function(install_libraries target name)
  install(TARGETS ${target} ${target}_shared EXPORT ${name}-targets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${name}-targets NAMESPACE migung:: DESTINATION ${cmake_folder})
  install(FILES ${PROJECT_SOURCE_DIR}/include/${target}.h TYPE INCLUDE)

  file(RELATIVE_PATH lib_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  list(JOIN migung_io_modules " " io_modules)
  string(REPLACE ">=" " >= " io_modules "${io_modules}") # a .pc file needs the spaces
  configure_file(${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# Installs FILE in FOLDER, after the program PROGRAM has written it, given the other arguments.
function(install_written file folder program)
  add_custom_command(OUTPUT ${file} COMMAND ${program} ${ARGN} ${file} DEPENDS ${program} VERBATIM)
  add_custom_target(migung_write_${file} ALL DEPENDS ${file})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder})
endfunction()

set_target_properties(migung_shared PROPERTIES EXPORT_NAME shared)
install_libraries(migung migung)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

configure_file(migung-config.cmake.in migung-config.cmake @ONLY)
write_basic_package_version_file(migung-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/migung-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/migung-config-version.cmake
        DESTINATION ${cmake_folder})

if(NOT MIGUNG_TOOLS)
  return()
endif()

# The shared libmigung-io finds the core beside itself. The command holds both, statically.
set_target_properties(migung_io PROPERTIES EXPORT_NAME io)
set_target_properties(migung_io_shared PROPERTIES
  EXPORT_NAME io_shared
  INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
install_libraries(migung_io migung-io)
install(TARGETS migung_cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/recipes DESTINATION ${data_folder})

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  file(GLOB describe_sources CONFIGURE_DEPENDS describe/*.c)
  add_executable(migung_describe ${describe_sources})
  target_link_libraries(migung_describe PRIVATE migung_commands)

  set(share ${CMAKE_INSTALL_DATADIR})
  install_written(migung.1 ${CMAKE_INSTALL_MANDIR}/man1 migung_describe man)
  install_written(migung.bash ${share}/bash-completion/completions migung_describe bash)
  install_written(_migung ${share}/zsh/site-functions migung_describe zsh)
  install_written(migung.fish ${share}/fish/vendor_completions.d migung_describe fish)
  install_written(migung.schema.json ${data_folder} migung_cli options --format schema --output)
endif()

if(migung_is_top_level)
  include(deb.cmake)
endif()
