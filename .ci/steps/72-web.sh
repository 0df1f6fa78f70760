# shellcheck shell=bash
make test-web
