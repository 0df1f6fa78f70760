# shellcheck shell=bash
# The core gives the same dungeons and refusals as each release, built from the history.
make guard
