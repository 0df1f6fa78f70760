# shellcheck shell=bash
make test-readers
