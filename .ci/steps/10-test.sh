# shellcheck shell=bash
# The tests, the examples and the manual's code, under ASan and UBSan.
make test
