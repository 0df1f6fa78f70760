# One Debian package of all that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/deb-layout.cmake")
set(CPACK_PACKAGE_CONTACT "The migung authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dungeon generator and pathfinder")
set(CPACK_PACKAGE_DESCRIPTION "${PROJECT_DESCRIPTION}.
This package holds the command, the C libraries and their headers.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON) # which also runs ldconfig on installing
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # Depends is read from the binaries
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
# Only a program built against libmigung-io needs these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libyaml-dev, libjansson-dev (>= 2.13), libcairo2-dev, libfontconfig-dev, libglib2.0-dev, libxml2-dev")

include(CPack)
