# shellcheck shell=bash
# The catalog gives the same results with other compilers, processors and systems.
make test-platforms
