# libmigung-io: file formats, over the core's public header.
set(migung_io_modules yaml-0.1 jansson>=2.13 cairo fontconfig glib-2.0 libxml-2.0)
set(migung_io_modules ${migung_io_modules} PARENT_SCOPE) # for the package files
pkg_check_modules(IO_LIBRARIES REQUIRED IMPORTED_TARGET ${migung_io_modules})

file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS *.c)
migung_add_libraries(migung_io migung-io ${io_sources})
add_library(migung::io ALIAS migung_io)
add_library(migung::io_shared ALIAS migung_io_shared)

# Once installed, the other libraries are found by packaging/migung-config.cmake.in.
target_link_libraries(migung_io PUBLIC migung PRIVATE m
                      $<BUILD_INTERFACE:PkgConfig::IO_LIBRARIES>
                      $<INSTALL_INTERFACE:PkgConfig::migung_io_needs>)
target_link_libraries(migung_io_shared PUBLIC migung_shared PRIVATE m PkgConfig::IO_LIBRARIES)
