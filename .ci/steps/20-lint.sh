# shellcheck shell=bash
make lint
