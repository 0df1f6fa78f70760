# The core: C11 over libc alone, as a static and a shared library.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.c)

migung_add_libraries(migung migung ${core_sources})
add_library(migung::migung ALIAS migung)
add_library(migung::shared ALIAS migung_shared)
set_target_properties(migung migung_shared PROPERTIES C_EXTENSIONS OFF)

# A sanitized build also checks the invariants of base/invariant.h.
if(MIGUNG_SANITIZE)
  target_compile_definitions(migung PRIVATE MG_VALIDATE)
endif()
