# libmigung-io: file formats, over the core's public header.
pkg_check_modules(IO_LIBRARIES REQUIRED IMPORTED_TARGET yaml-0.1 jansson cairo fontconfig glib-2.0
  libxml-2.0)

file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS *.c)
add_library(migung_io STATIC ${io_sources})
add_library(migung::io ALIAS migung_io)
target_include_directories(migung_io PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(migung_io PUBLIC migung PRIVATE PkgConfig::IO_LIBRARIES m)
set_target_properties(migung_io PROPERTIES
  OUTPUT_NAME migung-io
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
