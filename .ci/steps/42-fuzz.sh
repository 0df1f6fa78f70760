# shellcheck shell=bash
# Every fuzz target builds, passes its first inputs, and survives a few seconds of changed ones.
# The seed is fixed, so that a failure comes again.
make fuzz FUZZ_SECONDS=4 FUZZ_SEED=1
