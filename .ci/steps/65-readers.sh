#!/usr/bin/env bash
make test-readers
