# migung_add_libraries(TARGET FILE_NAME SOURCE...)
#
# Adds the static library TARGET and the shared library TARGET_shared, both called FILE_NAME.
function(migung_add_libraries target file_name)
  set(shared ${target}_shared)
  add_library(${target} STATIC ${ARGN})

  # The two share their object files, except on Windows, where a static library that exports would
  # make every program export too, and in Xcode, which builds no library from objects alone.
  if(WIN32 OR CYGWIN OR XCODE)
    add_library(${shared} SHARED ${ARGN})
    target_compile_definitions(${shared} PRIVATE MIGUNG_EXPORTS)
  else()
    add_library(${shared} SHARED $<TARGET_OBJECTS:${target}>)
    add_dependencies(${shared} ${target})
    target_compile_definitions(${target} PRIVATE MIGUNG_EXPORTS)
  endif()

  # Or gcc would inline no exported function, in case another library replaces it.
  target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

  foreach(library ${target} ${shared})
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                               PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    set_target_properties(${library} PROPERTIES
      OUTPUT_NAME ${file_name}
      ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endforeach()

  set_target_properties(${shared} PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    ARCHIVE_OUTPUT_NAME ${file_name}_shared) # a DLL's import library, beside the static one

  # Inside another project, the shared library is built only if that project links it.
  if(NOT migung_is_top_level AND NOT MIGUNG_INSTALL_RULES)
    set_target_properties(${shared} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()
