# The core: C11 over libc alone, as a static and a shared library.
file(GLOB core_sources CONFIGURE_DEPENDS */*.c)

add_library(migung STATIC ${core_sources})
add_library(migung_shared SHARED ${core_sources})
add_library(migung::migung ALIAS migung)
add_library(migung::shared ALIAS migung_shared)

foreach(target migung migung_shared)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES
    C_EXTENSIONS OFF
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

target_compile_definitions(migung_shared PRIVATE MIGUNG_EXPORTS)
set_target_properties(migung_shared PROPERTIES
  EXPORT_COMPILE_COMMANDS OFF # or linters would read each source twice
  OUTPUT_NAME migung
  ARCHIVE_OUTPUT_NAME migung_shared
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR})
