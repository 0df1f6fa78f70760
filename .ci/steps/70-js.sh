# shellcheck shell=bash
# The JavaScript package agrees with the command, and works from its packed tarball.
make test-js
